title: 宾果
parts:
  tickets: 宾果卡
  caller: 主持人用表
ticket:
  free: 免费格
  name: 姓名
  number: 第 {number} 号
caller:
  call: 按表上的顺序逐个报出，并打上勾。再玩一局时，可以把纸条剪开，放进袋子里抽。
  clue: 每次读一条提示，不要读下面的答案，并打上勾。也可以把纸条剪开，放进袋子里抽。
  mark: 卡上有这一格的玩家用笔或棋子做记号。免费格算作已做记号。
  win: 最先连满一行、一列或一条对角线的人喊“宾果！”请对照打过的勾核对。
  win_straight: 最先连满一行或一列的人喊“宾果！”请对照打过的勾核对。
assembly:
  cut: 沿裁切标记把宾果卡裁开。
  hand_out: 给每位玩家一张卡，再发一支笔或一些棋子。
summary:
  took: 已读取 {count} 个词或图片，从“{first}”到“{last}”。
  seed: 随机种子为 {seed}。用 --seed {seed} 可以再次生成这些宾果卡。
form:
  about: 用词语或照片
  heading: 宾果卡
  count: 卡的张数
  cells: 每张卡的格数
