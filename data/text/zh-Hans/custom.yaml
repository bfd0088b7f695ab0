title: 我的游戏
parts:
  cards: 卡牌
card:
  page: "第 {number} 张，共 {pages} 张"
assembly:
  cards: "沿标记剪下卡牌，并按牌背分类。"
summary:
  template:
    other: "{part}：{count} 张，使用模板 {template}。可用 --template 更换。"
  slots: "栏位：{slots}。可用 --field 栏位=列 更改。"
  left_out: "未使用的列：{columns}。如需打印，请用 --field 为它指定栏位。"
