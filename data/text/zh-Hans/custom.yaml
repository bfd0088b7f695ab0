title: 我的游戏
parts:
  cards: 卡牌
  box: 牌盒
box:
  homemade: 由 cardgen 制作。
own_rules:
  pieces: 游戏配件
  icons: 图标说明
card:
  page: "第 {number} 张，共 {pages} 张"
assembly:
  cards: "沿标记剪下卡牌，并按牌背分类。"
  board: "如果棋盘分印在几张纸上，请按页脚的图示拼好。胶干后，对准边缘的短虚线折叠。"
  rules: "把规则书折成能放进盒子的大小。"
  tuck: "剪下牌盒，对准两端的短虚线压出折痕。把长粘贴边粘在另一端侧面的内侧，折入底部的小耳，再把没有标记的底盖粘在有标记的底盖上。顶盖插入即可，不用粘。"
  box: "如果盒盖和盒底分印在几张纸上，也先拼好。分别剪下，对准两端的短虚线压出折痕，折起四壁，把粘贴边粘在内侧。"
summary:
  template:
    other: "{part}：{count} 张，使用模板 {template}。可用 --template 更换。"
  slots: "栏位：{slots}。可用 --field 栏位=列 更改。"
  left_out: "未使用的列：{columns}。如需打印，请用 --field 为它指定栏位。"
