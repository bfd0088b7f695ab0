# A phrase sets names apart. `natural`, at the end, rewords it for the bundled names.
title: 间谍小巷
amount: "${number}"
parts:
  board: 棋盘
  identities: 身份卡
  scorecards: 记录卡
  markers: 标记
  moves: 移动卡
  gifts: 礼物卡
  money: 钞票
  pawns: 棋子
  die: 骰子
  aids: 提示卡
nations: {french: 法国, german: 德国, spanish: 西班牙, italian: 意大利, american: 美国, russian: 俄罗斯}
items: {password: 口令, disguise: 伪装, code_book: 密码本, key: 钥匙, wild: 万能卡}
shops: {disguise: 伪装店, code_book: 密码本店, key: 钥匙店}
spaces:
  start: 起点
  move_card: 移动卡
  another_turn: 再来一回合
  free_gift: 免费礼物
  black_market: 黑市
  alley_entrance: 小巷入口
  border_crossing: 边境
  spy_eliminator: 间谍猎手
  confiscate: 没收道具
  safe_house: 安全屋
  collect: 领钱
  move_back: 后退
  embassy: 大使馆
  alley: 小巷
# The space after a nation's name is where its line ends.
labels:
  border_crossing: "{space}：付费"
  move_back: "{space} {steps} 格"
  embassy: {usual: "{nation} {space}", named: "{nation} {space}"}
  password: {usual: "{nation} {item}", named: "{nation} {item}"}
cards:
  identity: 绝密
  mission: 集齐本国的四件道具，再停在本国的{embassy}。
  move: 前进
  gift: 免费礼物
  any: 任意道具
  bank: 秘密经费
  aid: 规则速查
table: {item: 道具, buy: 购买, confiscate: 没收}
cover:
  tagline: 谁也别信，骗过所有人
  two_players: 2 人·8 岁及以上
  players: 2 至 {most} 人·8 岁及以上
  blurb: 在座的都是间谍，却没人知道彼此为谁效力。集齐自己的装备，再买些别国的来掩人耳目，赶在被人识破之前溜进你的大使馆。
die:
  cut: 沿实线剪下，在虚线上压出折痕。
  fold: 折成立方体，图案朝外，灰色粘贴边朝里。
  glue: 逐个粘好粘贴边，最后合上四点的那一面。也可以直接用普通骰子。
assembly:
  cut: 从正面对准裁切线，裁下卡牌和钞票。
  markers: 标记可以不裁。用铅笔在记录卡上打勾，碰到桌子也不怕；用硬币代替也行。
  board: 如果棋盘分印在几张纸上，请按页脚的图示拼好。胶干后，对准边缘的短虚线折叠。
  pawns: 把每枚棋子沿虚线折成帐篷形，再把白色一端粘在灰色一端下面。
  die: 没有骰子的话就做一个，步骤见骰子所在的那张纸。
  own_die: 再备一个普通骰子，以及填记录卡用的铅笔和橡皮。
  box: 如果盒盖和盒底分印在几张纸上，也先拼好。分别剪下，对准两端的短虚线压出折痕，折起四壁，把粘贴边粘在内侧。
aid:
  turn:
    heading: 轮到你时，任选一项
    roll: {lead: 掷骰子, text: 并移动。}
    card: {lead: 打出, text: 移动卡，代替掷骰子。}
    guess: {lead: 指认, text: 身份。猜错或被猜中的人出局。}
  board:
    heading: 棋盘上
    start: {lead: "{start}：", text: "经过或停下，领取 {salary}。"}
    shop: {lead: 商店：, text: 购买该道具，数量不限。}
    black_market: {lead: "{black_market}：", text: 购买任意一件道具。}
    border_crossing: {lead: "{border_crossing}：", text: "经过或停下，支付 {toll}。"}
    spy_eliminator: {lead: "{spy_eliminator}：", text: 可指认小巷里的每名对手一次，猜错不受罚。}
  win:
    heading: 如何获胜
    how: 带着本国的四件道具停在本国的{embassy}，或成为最后一名间谍。
rules:
  table: {bank: 银行, scorecard: 记录卡, identity: 身份卡, money: 钞票, player: 每位玩家}
  aim:
    heading: 游戏目标
    goal: 你是某国的间谍，只有你知道是哪一国。集齐该国的四件道具（{items}），再停在该国的{embassy}。你收集了什么，人人都看得见，所以也要买些别国的道具，否则会先被识破。
    nations: 以下是各个国家，每国都有自己的颜色和徽记。
  setup:
    heading: 游戏准备
    players: 可供 2 至 {players} 人游戏。每人把一枚棋子放在“{start}”，再把一张记录卡摆在大家看得见的地方。
    two_players: 两人游戏。每人把一枚棋子放在“{start}”，再把一张记录卡摆在对方看得见的地方。
    pawns: 棋子随意挑选，它的颜色与你的身份无关。
    identities: 洗匀身份卡，每人发一张，面朝下，各自悄悄查看。多余的收起来，谁也不能看。
    money: 有几名玩家，每人就领几份 {each}，例如 {players} 人游戏时每人领 {full_table}。其余归银行。银行的钱用完了就记账，它欠你的钱照样可以花。
    open_money: 钱要放在大家看得见的地方。
    decks: 其他牌堆分别洗匀，面朝下放在棋盘上的相应位置。
    first: 每人掷一次骰子，点数最大的先走，并列的重掷。之后按顺时针轮流。
  turn:
    heading: 轮到你时，任选一项
    roll: {lead: 掷骰子：, text: 按点数走足步数，执行所停格子的效果。}
    card: {lead: 打出移动卡：, text: 不掷骰子，按卡上的数字走足步数，执行格子的效果，然后弃掉这张卡。}
    guess: {lead: 指认：, text: 猜任意一名对手的身份，不论对方在哪里。本回合不移动。}
    moving: 沿箭头前进。多枚棋子可以同在一格。每次经过或停在“{start}”，从银行领取 {salary}。
  buying:
    heading: 购买道具
    mark: 买不买由你，但不能赊账或交易。每得到一件道具，就在记录卡上用铅笔打勾或放一枚硬币。每个国家的每种道具，每人最多持有一件，不同玩家可以持有相同的道具。
    markers: 也可以用打印的标记。
    password: {lead: "{password}：", text: 每格只出售格上那个国家的这件道具。}
    shop: {lead: "{shops}：", text: 购买该种道具，国家和数量不限。}
    black_market: {lead: "{black_market}：", text: 按原价购买一件道具，四种任选，国家不限。}
  spaces:
    heading: 其他格子
    collect: {lead: "{collect}：", text: 停在这里，从银行领取格上的金额。}
    move_card: {lead: "{move_card}：", text: 抽一张，面朝上留到以后的回合使用。持有数量不限。}
    free_gift: {lead: "{free_gift}：", text: 抽一张卡，记下卡上的道具，然后弃掉。如果已有这件道具，就什么也得不到。}
    wild: {lead: "{wild}：", text: 这种礼物卡要面朝上留着。不必声明它代表什么：获胜时，每张可顶替一件你缺少的道具。它和道具一样可以被没收，即使没收的人已有一张。}
    another_turn: {lead: "{another_turn}：", text: 立即再进行一个完整的回合，也可以用来指认。}
    border_after_entrance: {lead: "{border_crossing}：", text: "到达时向银行支付 {toll}，不论停下还是继续走，都只付一次。钱不够就必须改走小巷。"}
    border_elsewhere: {lead: "{border_crossing}：", text: "到达时向银行支付 {toll}，不论停下还是继续走，都只付一次。钱不够又无法改走小巷，就有多少付多少。"}
    move_back: {lead: "{move_back}：", text: 沿外圈后退相应的格数，执行所到格子的效果。途中不付钱，也不领钱。}
    safe_house: {lead: "{safe_house}：", text: 这里什么也不会发生。}
    discards: 弃牌面朝上，放在各自的牌堆旁边。
    decks: 牌堆抽完后，把它的弃牌洗成新牌堆。没有弃牌就不抽。
  alley:
    heading: 小巷
    where: 穿过棋盘中间的那条路，标有“{alley}”的路牌。
    entrance: {lead: "{alley_entrance}：", text: 经过时可以拐进小巷；从这一格出发则必须拐进去。小巷是单行道，通回外圈。入口本身不算在小巷里。}
    spy_eliminator: {lead: "{spy_eliminator}：", text: 可以对小巷里的每名对手各指认一次。猜错不受罚，猜中则照常处理。}
    confiscate: {lead: "{confiscate}：", text: 可以从任意一名对手那里拿走一件你没有的道具，不论对方在哪里。对方不能拒绝，并失去该道具。你要按价格表“没收”一栏付钱给对方。}
    embassy: {lead: "{embassy}：", text: 没有效果，除非它属于你的国家，而且你已满足获胜条件。}
  guessing:
    heading: 指认身份
    name: 大声说出一名对手和一个国家。对方必须如实回答对错，但不亮出身份卡。猜中，对方出局；猜错，你出局。出局者的棋子移出棋盘。
    spoils: 留下的一方得到出局者的钱、卡牌和道具，重复的道具只算一件。然后查看出局者的身份卡，从两个身份中秘密保留一个，另一张收起来，不给别人看。
    three_nations: 只有三个国家时，猜中的机会至少有一半，留下的一方还会知道最后一个身份。
    two_nations: 只有两个国家时，你一开始就知道对手的身份，所以谁先指认谁就获胜。
    few_nations: 即使只有两人，也要从全部身份卡中发牌。
  winning:
    heading: 获胜
    embassy: 持有本国的四件道具，并恰好停在本国的{embassy}，亮出身份即可获胜。只是经过，或原本就站在那里，都不算。
    last: 成为最后一名间谍也能获胜。
  example:
    heading: 第一次虚张声势
    story: 你有机会购买“{disguise}”。本国的那件要 {price}，但只买它就会暴露身份。花 {twice} 买两件，对手就猜不透你需要哪一件了。
wordings:
  renamed:
    spaces/alley_entrance: "{alley}入口"
    cover/blurb: 在座的人人都有秘密。集齐自己的装备，再买些别人的来掩人耳目，赶在被人识破之前溜进你的{embassy}。
    aid/turn/card/text: "“{move_card}”卡，代替掷骰子。"
    aid/board/spy_eliminator/text: 可指认“{alley}”里的每名对手一次，猜错不受罚。
    rules/turn/card/lead: 打出“{move_card}”卡：
    rules/spaces/wild/text: 这种“{free_gift}”卡要面朝上留着。不必声明它代表什么：获胜时，每张可顶替一件你缺少的道具。别人可以用“{confiscate}”把它拿走，即使那人已有一张。
    rules/spaces/border_after_entrance/text: 到达时向银行支付 {toll}，不论停下还是继续走，都只付一次。钱不够就必须改走“{alley}”。
    rules/spaces/border_elsewhere/text: 到达时向银行支付 {toll}，不论停下还是继续走，都只付一次。钱不够又无法改走“{alley}”，就有多少付多少。
    rules/alley/entrance/text: 经过时可以拐进“{alley}”；从这一格出发则必须拐进去。那是一条单行道，通回外圈。这一格本身不算在内。
    rules/alley/spy_eliminator/text: 可以对“{alley}”里的每名对手各指认一次。猜错不受罚，猜中则照常处理。
    rules/alley/confiscate/text: 可以从任意一名对手那里拿走一件你没有的道具，不论对方在哪里。对方不能拒绝，并失去该道具。你按“{confiscate}”一栏的价格付钱给对方。
  gentle:
    spaces: {black_market: 集市小摊, spy_eliminator: 间谍侦察员}
  neutral:
    title: 秘密小巷
    nations: {french: 月亮, german: 高塔, spanish: 太阳, italian: 三叶草, american: 星星, russian: 火焰}
    items: {password: 印章, disguise: 羽毛笔, code_book: 书}
    shops: {disguise: 羽毛笔店, code_book: 书店}
    spaces: {black_market: 集市, border_crossing: 小桥, spy_eliminator: 揭开面具, confiscate: 收购道具, safe_house: 休息, embassy: 会馆}
    cards:
      identity: 你是谁？
      mission: 集齐自家的四件道具，再停在自家的{embassy}。
      bank: 银行
    table: {confiscate: 收购}
    cover:
      tagline: 守住你的秘密，猜出别人的
      blurb: 在座的各属一个家族，却没人知道彼此的来历。集齐自己的装备，再买些别家的来掩人耳目，赶在被人识破之前溜进你的会馆。
    aid:
      win:
        how: 带着自家的四件道具停在自家的{embassy}，或成为最后一名玩家。
    rules:
      aim:
        goal: 你属于某个家族，只有你知道是哪一个。集齐该家族的四件道具（{items}），再停在该家族的{embassy}。你收集了什么，人人都看得见，所以也要买些别家的道具，否则会先被识破。
        nations: 以下是各个家族，每个家族都有自己的颜色和徽记。
      buying:
        mark: 买不买由你，但不能赊账或交易。每得到一件道具，就在记录卡上用铅笔打勾或放一枚硬币。每个家族的每种道具，每人最多持有一件，不同玩家可以持有相同的道具。
        password: {lead: "{password}：", text: 每格只出售格上那个家族的这件道具。}
        shop: {lead: "{shops}：", text: 购买该种道具，家族和数量不限。}
        black_market: {lead: "{black_market}：", text: 按原价购买一件道具，四种任选，家族不限。}
      spaces:
        wild: {lead: "{wild}：", text: 这种礼物卡要面朝上留着。不必声明它代表什么：获胜时，每张可顶替一件你缺少的道具。它和道具一样可以被收购，即使收购的人已有一张。}
      alley:
        confiscate: {lead: "{confiscate}：", text: 可以从任意一名对手那里拿走一件你没有的道具，不论对方在哪里。对方不能拒绝，并失去该道具。你要按价格表“收购”一栏付钱给对方。}
        embassy: {lead: "{embassy}：", text: 没有效果，除非它属于你的家族，而且你已满足获胜条件。}
      guessing:
        name: 大声说出一名对手和一个家族。对方必须如实回答对错，但不亮出身份卡。猜中，对方出局；猜错，你出局。出局者的棋子移出棋盘。
        three_nations: 只有三个家族时，猜中的机会至少有一半，留下的一方还会知道最后一个身份。
        two_nations: 只有两个家族时，你一开始就知道对手的身份，所以谁先指认谁就获胜。
      winning:
        embassy: 持有自家的四件道具，并恰好停在自家的{embassy}，亮出身份即可获胜。只是经过，或原本就站在那里，都不算。
        last: 成为最后一名玩家也能获胜。
      example:
        story: 你有机会购买“{disguise}”。自家的那件要 {price}，但只买它就会暴露身份。花 {twice} 买两件，对手就猜不透你需要哪一件了。
# A stretch of a phrase above, with what its gaps hold, and what is printed in its place.
natural:
  "“{start=起点}”": "起点"
  "{shops=伪装店、密码本店、钥匙店}：": "伪装店、密码本店和钥匙店："
  "{shops=羽毛笔店、书店、钥匙店}：": "羽毛笔店、书店和钥匙店："
  "{?password=口令}那个国家的这件道具": "那个国家的口令"
  "{?password=印章}那个家族的这件道具": "那个家族的印章"
  "穿过棋盘中间的那条路，标有“{alley=小巷}”的路牌。": "小巷就是穿过棋盘中间的那条路。"
  "你有机会购买“{disguise=伪装}”。": "你来到了伪装店。"
  "你有机会购买“{disguise=羽毛笔}”。": "你来到了羽毛笔店。"
