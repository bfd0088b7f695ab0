reading_of:
  heading: 查看表格的读取结果
  rows: 开头几行
  hint: 打开表头所在行的开关。
  is_headings: 第 {number} 行是表头
  separator: 列分隔符
  found: 自动识别：{name}
  find: 自动识别
  and_by: 再按此列筛选
cards:
  heading: 卡牌
  paste: 粘贴电子表格中的行
  paste_hint: 第一行是表头，之后每行一张卡
  drop: 拖入或选择电子表格及其图片
  examples: 或修改示例：
  parts: 要编辑的配件
  name: 此配件的名称
  edited: 已在此编辑
  choose_newer: 换成较新的版本
  newer: "{name} 已替换旧版本，你的设置都已保留。"
  edits_replaced: 在此表格中输入的内容也被替换了。
  pasted_over: 粘贴的内容现在是“{name}”的表格。
  added: “{name}”已成为游戏的新配件。
  add_tab: 添加为另一组卡牌
  unused_files: 未使用这些文件：{names}
  changes: 只下载有变化的部分
  changes_hint: 与旧版本相比新增或改动的卡牌，附一张应取出卡牌的清单。
  changes_since: 下载 {name} 之后新增或改动的卡牌，附一张应取出卡牌的清单。
  no_changes: 不用了
  template: 模板
  slots: 各栏位使用哪一列
  more: 尺寸、卡背和颜色
  size: 尺寸
  own_size: 宽 × 高（毫米）
  shape: 形状
  back_words: 卡背文字
  back_picture: 或用图片
  add_back_picture: 添加卡背图片
  as_typed: 按输入原样打印，不处理粗体、斜体和图标
  card_each: 每张做一张新卡
  for_rows: 表格中提到的图片
  backs: 卡背
grid:
  views: 显示内容
  table: 表格
  sheets: 打印页
  label: 卡牌，每行一张
  row: 行
  at_row: 第 {row} 行
  heading: "{column} 列的表头"
  cell: "{column}，第 {row} 行"
  not_printed: 不打印
  unused: 此行不打印。
  add: 添加一行
  copy: 复制此行
  remove: 删除此行
  removed: 已删除第 {row} 行。
  column: 添加一列
  remove_column: 删除此列
  removed_column: 已删除“{name}”列。
  icon: 插入图标
  picture: 为此行选择图片
  hint: 按 Shift+Enter 换行。可输入 **粗体** 或 *斜体*，也可把图片拖到某一行上。
  empty: 此行还没有生成卡牌。
  show: 查看
  no_picture_slot: 此模板不显示图片。请选择带图片的模板。
extras:
  heading: 游戏的其他部分
  add: 添加到游戏
  more_cards: 更多卡牌
  new_card: 新卡牌
  tokens: 标记
  board: 棋盘
  rules: 规则
  rules_hint: "标题以 # 开头，列表项以短横线开头。"
  first_rules: "用一句话介绍这个游戏。\n\n# 准备\n\n- 洗牌。\n- 给每位玩家发五张。\n\n# 轮到你时\n\n打出一张牌，再抽一张。\n"
  box: 盒子
  thickness: 单张卡厚度（毫米）
  sleeves: 卡牌装有卡套
of_cards:
  ambiguous-list: 卡牌在哪个工作表或列表中？
  unknown-list: 所选的工作表已不存在。卡牌在哪一个中？
  maybe-header: 此行被当作了一张卡。它是表头吗？
  no-match: 没有符合筛选条件的行。请重新选择。
names:
  game:
    custom: 自制卡牌
  about:
    custom: 用电子表格制作
  separator:
    comma: 逗号
    semicolon: 分号
    tab: 制表符
    bar: 竖线（|）
    space: 空格
    dash: 短横线（-）
    colon: 冒号
    equals: 等号
    none: 无
  template:
    game: 游戏
    reference: 资料
    stats: 数据
    forbidden: 禁词
    quiz: 问答
    flash: 闪卡
    prompt: 题目
    pairs: 配对
    token: 标记
  slot:
    title: 标题
    text: 文字
    back: 背面
    picture: 图片
    kind: 类型
    cost: 费用
    value: 分值
    flavour: 引言
    stats: 数据
    list: 列表
    group: 分组
    copies: 张数
    colour: 颜色
  shape:
    rectangle: 矩形
    circle: 圆形
    hexagon: 六边形
  box:
    tuck: 牌盒
    lidded: 带盖的盒子
    none: 不要盒子
