title: 我的游戏
parts:
  cards: 卡牌
  box: 牌盒
  slip: 更换清单
box:
  homemade: 由 cardgen 制作。
own_rules:
  pieces: 游戏配件
  icons: 图标说明
card:
  page: "第 {number} 张，共 {pages} 张"
assembly:
  cards: "沿标记剪下卡牌，并按卡背分类。"
  board: "如果棋盘分印在几张纸上，请按页脚的图示拼好。胶干后，对准边缘的短虚线折叠。"
  rules: "把规则书折成能放进盒子的大小。"
  tuck: "剪下牌盒，对准两端的短虚线压出折痕。把长粘贴边粘在另一端侧面的内侧，折入底部的小耳，再把没有标记的底盖粘在有标记的底盖上。顶盖插入即可，不用粘。"
  box: "如果盒盖和盒底分印在几张纸上，也先拼好。分别剪下，对准两端的短虚线压出折痕，折起四壁，把粘贴边粘在内侧。"
  slip: 从游戏中取出更换清单所列的配件，再放入新的配件。
  shapes: 用剪刀沿每个圆形和六边形剪下。想要厚一些的标记，可先把纸贴在硬纸板上。
summary:
  cards:
    other: "{part}：{count} 张，使用模板 {template}。"
  tokens:
    other: "{part}：{count} 个标记，使用模板 {template}。"
  tiles:
    other: "{part}：{count} 块板块，使用模板 {template}。"
  slots: "栏位：{slots}。"
  left_out: "未使用的列：{columns}。"
  flags:
    template: "可用 --template 更换。"
    slots: "可用 --field 栏位=列 更改。"
    left_out: "如需打印，请用 --field 为它指定栏位。"
patch:
  version: 第 {version} 版的改动
  take_out: 取出
  put_in: 放入
  blank: 空白卡牌
  marks: 新卡牌的正面印有 {mark}。首次打印的卡牌没有标记。
  same: 自第 {version} 版以来没有改动，无需打印。
  summary: 第 {version} 版：放入 {added} 件，取出 {removed} 件。详见更换清单。
  checked: 已检查每一页。打印 {file} 即可得到全部改动。
starter:
  icons: 之后可在任何文字中写 {sample}
  template: "`cardgen list` 会列出其他模板"
  rows: "也可以用表格，如 table: cards.xlsx"
  fields: 每个栏位对应的列，或写 none
  left_out: 未使用：{columns}
  tokens: 标记：rectangle、circle 或 hexagon
  rules: 一个 Markdown 文件，会排成规则书
  box: 也可以是 lidded 或 none
  storm: 暴风雨
  storm_text: 每人弃一张牌。
  harvest: 丰收
  harvest_text: 抽**两**张牌。
