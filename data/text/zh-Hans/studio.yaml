tagline: 粘贴词语，预览卡牌，下载整套游戏。
skip: 跳到表单
form: 你的游戏
close: 关闭
undo: 撤销
redo: 重做
done: 完成
use: 改用 {value}
waiting: 正在计算…
remove: 移除“{name}”
removed: 已移除“{name}”。
drop: 把文件拖放到这里
reading: 正在读取第 {number} 个文件，共 {count} 个…
private: 任何内容都不会离开这台电脑。输入保存在此浏览器中。
nav: {make: 制作游戏, check: 检查文件, language: 页面语言}
games:
  heading: 我的游戏
  none: 还没有游戏。只要做了修改，游戏就会保存在这里。
  new: 新建游戏
  open: 打开
  open_one: 打开“{name}”
  name: “{name}”的名称
  delete: 删除“{name}”
  deleted: 已删除“{name}”。
  elsewhere: 已在另一个标签页中打开
  out_of_reach: 另一个标签页已打开或删除了这个游戏。未做任何更改。
  open_copy: 打开副本
  copy_of: "{name}（副本）"
  earlier: 以前的版本
  bin: 已删除的游戏
  bin_hint: 已删除的游戏会在这里保留 {days} 天。
  restore: 恢复
  erase: 永久删除
  erase_sure: 要永久删除“{name}”吗？此操作无法撤销。
  changed_unseen: 已放入“{name}”，也就是你开始操作时显示的游戏。
game: {heading: 游戏, goal: 制作内容, title: 标题, language: 打印语言}
words:
  heading: 词语
  label: 粘贴你自己的词语
  example: "灯塔\n奶奶的三轮车\n煎饼\n……每行一个，或用逗号分隔"
  box: 文本框
  built_in: 添加自己的词语之前，游戏使用自带的 {count} 个词。
  only_photos: 添加词语之前，游戏只有图片卡。
  count: 共 {count} 个词。
  drop: 拖入或选择词表、电子表格或照片
  struck: 已划掉 {count} 个。
  read: 查看读取到的词语
  strike: 点击词语可将它划掉，再点一次即可恢复。
  first: 只显示前 {count} 个。
  bundled: 添加自带词表或主题词包
  for_children: "{language}（儿童版）"
  other_language: 其他语言…
  photos: 共 {count} 张照片。点击照片可调整裁剪范围。
  removed_photos: 已移除全部照片。
  choose_again: 重新选择
  remove_photos: 移除全部照片
columns:
  column: 词语
  back_column: 印在背面
  hint_column: 词语下方的提示
  none: 无
  where: 按此列筛选
  every_row: 保留所有行
look:
  heading: 外观
  theme: 主题
  present: 做成礼物
  subtitle: 副标题
  dedication: 赠言
  cover: 封面照片
  logo: 标志
  add_cover: 添加封面照片
  add_logo: 添加标志
  teams: 各队的名称、颜色和照片
  items: 道具和格子的名称与徽记
  playing: "{name}：参加游戏"
  colour: "{name}：颜色"
  name: "{name}：名称"
  emblem: "{name}：徽记"
  photo: "{name}：添加照片"
  photos: "{name}：添加照片"
  spare_tiles: 没有照片的身份牌
  guests: "{name}：没有照片的人"
  guests_hint: 没有照片的人，每行一个名字
  from_files: 在每张照片下印上文件名
  accent: 点缀色
  usual_accent: 恢复主题颜色
photo:
  open: 查看“{name}”
  drag: 拖动方框，框住要打印的部分。
  across: 左右位置
  down: 上下位置
  whole: 打印整张照片
  remove: 移除这张照片
  whose: “{name}”是谁的照片？
  nobody: 不用这张
  skipped: 已跳过 {count} 个不是照片的文件：{names}
  cards: 图片卡
  what_for: 这些照片用在哪里？
  what_for_one: "{name} 用在哪里？"
  none: 都不用
  dropped_on: 用于“{name}”，也就是你拖入文件时显示的游戏。
  name: 印在照片下的名字
dropped:
  photos: "{place}：已添加 {count} 张照片。"
  left_out: 有 {count} 张照片未使用。
  layout: 布局已改为“{layout}”，即 {columns} × {rows} 张方形卡，密钥卡也随之改变。
  goal: 只做密钥卡时用不到这些内容，所以已改选“{goal}”。
  font: 游戏现在使用字体 {name}。
  replaced: "{name} 已替换之前的同名文件。"
  awaited: 已补上游戏缺少的文件：{names}。
  new_game: 原来的游戏用不到 {names}，所以新建了一个“{game}”游戏。
controls:
  button: 工作室里的“{button}”
  field: “{field}：{value}”
  trial: 先用普通纸试印一张双面。如果正反面对不齐，请在工作室里打开“{fold}”。
  flip: 把这一面正对自己，对着光看。正面的黑色三角形透在哪一项旁边，就在工作室的“{field}”里选哪一项。
  save: 在工作室的“{field}”里填入 X,Y，再打印一张。这时两条刻度都应在带框的数字处对齐。
calibration:
  heading: 对齐正反面
  hint: 如果正反面对不齐，请打印这张纸并对着光看，再把读出的两个数字填在这里。
  sheet: 校准页
emblems:
  heading: 选择徽记
  search: 搜索
  example: 猫、火箭、音乐…
  none: 没有找到，换个词试试。
  own: 使用自己的图片
keys:
  heading: 密钥卡
  layout: 布局
  custom: 自定义…
  rows: 行数
  columns: 列数
  agents: 特工
  bystanders: 路人
  assassins: 杀手
  count: 张数
  games: 局数
  seed: 随机种子
  deal: 重新生成
  plain: 完全随机生成，不做均衡
  spelled: 这个游戏文件已指定 {count} 张密钥卡，将原样打印。
class:
  heading: 用于班级或社团
  sets: 套数（每桌一套）
  blanks: 空白词语卡
  avoid: 避开已有的密钥卡或词语
  avoid_hint: 选择以前下载的 PDF 或压缩包，也可以是密钥文件或词表。新密钥卡会与其中的明显不同，其中的词语也不再使用。
nations:
  heading: 国家
  hint: 勾选参加游戏的国家，为它们设定颜色、徽记和名称，还可以配上照片。
  add: 添加国家
  numbered: 国家 {number}
  fair: 调整口令和大使馆的位置，让各国机会均等
prices: {heading: 价格, prices: 购买价, confiscation: 没收价, currency: 货币, written: 写法}
simulation:
  heading: 模拟试玩
  median: 半数对局在 {count} 轮以内结束。
  p90: 九成对局在 {count} 轮以内结束。
  unfinished: 有 {count} 局未分胜负。
  wins: 各国胜率
  method: 由模拟玩家对局，并非真人。共 {games} 局，每局 {players} 人。竖线表示机会均等时的胜率，± 为 95% 置信水平下的误差。
parts:
  heading: 选择配件
  part: 配件
  sheets: 张数
  cuts: 刀数
  whole: 合计
  essential: 只选必需的
  every: 全选
  hint: 墨量是估算值，按普通文字的页数计。小配件会共用纸张，所以合计可能少于各项之和。
  try_ink: 使用省墨模式。
  try_parts: 只打印必需的配件。
  try_margin: 把页边距设为 {value} 毫米。
  try_sides: 手动翻面。
  try_bleed: 不留出血。
  saves: 可省下：{saved}。
  saved_sheets: "{count} 张纸"
  saved_cuts: "{count} 刀裁切"
  saved_ink: 约合 {count} 页文字的墨水
printing:
  heading: 打印
  paper: 纸张
  ink: 用墨
  sides: 单双面
  projected: 在屏幕上显示词阵，只打印队长卡
  cutting: 预切卡纸、切割机和印厂
  precut_hint: 要用名片纸等预切卡纸，请在“纸张”中选择。
  cutter: 切割机
  marks: 裁切线
  order: "{shop} 下单文件"
  more: 更多选项
  margin: 页边距/毫米
  bleed: 出血/毫米
  back_offset: 背面偏移 X,Y/毫米
  tag: 语言代码
  case: 字母大小写
  usual_size: 常规尺寸
  size: "{size} 毫米"
  stock: "{name} · {size} 毫米"
papers: {screen: 屏幕}
advice:
  grids_paper: 按实际大小（100%）单面打印两个 PDF。纸张：{paper}。把队长卡裁开，别让队员看到。
  grids_screen: 全屏显示 grids.pdf。只需按实际大小（100%）单面打印队长卡。纸张：{paper}。
  grids_codes: 词阵和对应的队长卡印有相同的编号。
  order: 解压后请阅读 {file}，其中说明了在印厂如何选择。
  cricut: 解压后请阅读 {file}，其中说明了在 Design Space 里如何操作。
  home: 请自己打印 {file}。其中是游戏的其余配件，尺寸与卡牌相配，第一页有打印说明。
deck:
  open: 打开游戏文件或压缩包
  open_folder: 打开文件夹
  opened: 已打开“{name}”。
  paper: 纸张：{made}，与制作时相同。
  other_paper: 纸张：{here}，按你在这里的选择。制作时用的是：{made}。
  kept: 游戏文件中的其他设置，将原样保留
preview:
  parts: 要预览的配件
  ready: 可以打印 · {sheets}
  faults: "{count} 处需要修改"
  doubts: "{count} 处需要留意"
  sheets: "{count} 张纸"
  pages: "{count} 页"
  pieces: "{count} 件"
  sheet: 第 {number} 张，共 {total} 张
  page: 第 {number} 页，共 {total} 页
  previous: 上一张
  next: 下一张
  front: 正面
  back: 背面
  joined: 拼合效果
  part_alone: 单独打印此配件：
  enlarge: 放大
  enlarged: 放大后的页面
download:
  zip: 或打包下载全部内容，以后还能编辑
  part: 只下载此配件
  making: 正在生成并检查每一页…
  done: 已下载 {name}。每一页都通过了检查。
  ordered: 已下载 {name}。
zip:
  print: 打印 {file} 即可得到整套游戏。旁边的其他 PDF 各含一种配件。
  print_all: 请打印 {folder} 文件夹中的 PDF。
  again: 要用 cardgen {version} 再次生成相同的 PDF，请在此文件夹中运行：
  reopen: 要修改游戏，把压缩包拖到工作室页面上即可。
  print_both: 整套游戏分为两个文件：{precut} 印在预切卡纸上，{file} 印在普通纸上。旁边的其他 PDF 各含一种配件。
check:
  heading: 检查文件
  about: 检查 cardgen 生成的 PDF 是否适合打印，或一套密钥卡是否有效、公平。
  drop: 拖入或选择 PDF、密钥文件、游戏文件或压缩包
  checking: 正在检查“{name}”…
  done: 共 {count} 个，通过 {passed} 个。
  passed: 通过
  failed: 未通过
  unchecked: 未检查
  heat: 身份分布是否均匀
  heat_hint: 在 {count} 张密钥卡中，每一格出现各种身份的次数。颜色越均匀，这套卡就越公平。
severity: {error: 错误, warning: 警告, note: 提示}
place: {line: "第 {line} 行", page: "第 {page} 页", show: "查看第 {line} 行"}
failures:
  unreachable: 程序已停止。请重新运行“cardgen studio”并刷新页面，你输入的内容不会丢失。
  unexpected: 操作未能完成。终端里可能有原因说明。
  lost: 浏览器里已没有这个文件。请移除后重新添加。
  too_large: 文件超过了 {size} MB 的上限。
  unreadable: 无法读取这个文件，请重新选择。
  unsaved: 浏览器不允许保存你的内容，刷新后就会丢失。请下载压缩包留存。
problems:
  ambiguous-column: 词语在哪一列？
  unknown-column: 没有“{typed}”这一列。词语在哪一列？
  unknown-side-column: 没有“{typed}”这一列。请重新选择。
  ambiguous-list: 词语在哪个列表里？
  unknown-list: 没有“{typed}”这个列表。词语在哪个列表里？
  other-column: 未使用第 {column} 列（{text}）。
  other-list: 未使用列表“{text}”。
  maybe-header: “{word}”已当作词语保留。
  two-languages: "第 {first} 列和第 {second} 列已分别读作词语。其中一列是另一列的翻译吗？"
  maybe-definitions: “{word}”这样的行已整行保留。后半部分是翻译或释义吗？
  all-columns: 已把较宽的空白当作分列，并读取了每一列。
  one-column: 这份词表只有一列。请重新选择。
  all-skipped: 跳过的行下面没有词语。请重新选择。
  no-match: 含有词语的行都不符合筛选条件。请重新选择。
  where-blank: 已略去第 {column} 列为空的 {count} 行（{text}）。
  maybe-bullet: “{word}”等词语前面的符号已当作项目符号。
  encoding: 文件不是 UTF-8 编码，已按 {encoding} 读取。如果出现乱码，请另存为 UTF-8。
  not-text: 无法把这个文件读作词表。请另存为电子表格或 UTF-8 纯文本。
  too-few-words: 现有 {count} 个词，而布局需要 {cells} 个。请再添加 {more} 个，或选择更小的布局。
  too-few-pictures: 现有 {count} 张照片，而布局需要 {cells} 张。请再添加 {more} 张，或选择更小的布局。
  avoided-too-many: 去掉要避开的词后，{listed} 个词只剩 {count} 个，而布局需要 {cells} 个。请再添加一些。
  nothing-to-avoid: 这个文件里没有适用的密钥卡或词语，所以不起作用。
  no-blanks: 没有词语卡，所以不会添加空白卡。
  no-pictures: 没有照片，所以方形卡牌上印的是词语。
  bundled-words: 这个密钥文件不含词语。添加自己的词语之前，游戏使用自带的词。
  fair: 这套密钥卡是公平的。
  not-fair: 这套密钥卡不够公平，但可以玩。经过均衡的一套能在该布局下做到尽量公平。
  keys-are-fixed: 这个游戏文件已指定密钥卡，将原样打印。
  cropped: 这张照片会被裁掉 {percent}%。点击照片可调整裁剪范围，或改为整张打印。
  cropped-as-asked: 按你选的范围，这张照片会被裁掉 {percent}%。
  subfolder: 未使用这个子文件夹。要用其中的照片，请把它拖到本页面上。
  picture-count: 这里有 {count} 张照片，应为 1 至 {limit} 张。
  missing-glyph: 所有字体都缺少“{word}”中的字符 {character}。请删去它，或把含有该字符的字体拖到本页面上。
  small-on-card: “{word}”在队长卡上很难看清，请改短一些。
  page-too-large: 页面会超过 {limit} 毫米的上限。请选择更小的尺寸或其他纸张。
  size-of-stock: "{stock} 的卡片尺寸为 {size} 毫米。请选择常规尺寸或未预切的纸。"
  cutter-needs-paper: 切割机需要未预切的纸。请选择 A4 或 Letter，或不用切割机。
  cannot-fold: 只有手工裁切的未预切纸才能对折粘合。请在“单双面”中另选一种。
  stock-in-margin: "{stock} 的卡片伸进了页边距。请减小页边距或背面偏移。"
  nothing-to-order: 所选配件中没有 {shop} 能印的卡牌。
  near-the-cut: "{part}：文字离裁切线太近，不符合印厂的要求。请换个尺寸试试。"
  number: 请输入 {least} 至 {most} 之间的整数。
  too-long: 超过了 {limit} 个字符，请改短一些。
  value: 这里不能用“{typed}”。请照这样写：{example}。
  empty: 此项不能为空。
  item-count: 这里有 {count} 项，应为 {least} 至 {most} 项。
  missing-file: 游戏文件没有附带“{typed}”。请把它拖到本页面上。
  emblem: 没有“{typed}”这个徽记，请另选一个。
  unused-role: 当前布局没有这一队，所以不会打印它的名称、颜色和照片。
  layout-teams: 请填两个或三个特工人数，每队一个。
  layout-order: 先手队的特工必须最多。请把最大的数写在最前面。
  nation-count: 请勾选 2 至 {limit} 个国家。
  same-colour: “{one}”和“{other}”的颜色相同，容易混淆。请更改其中一个。
  same-emblem: “{one}”和“{other}”的徽记相同，容易混淆。请更改其中一个。
  same-name: “{one}”和“{other}”的名称相同，容易混淆。请更改其中一个。
  pawn-colour: 有一枚棋子也是这个颜色，会让人联想到玩家的身份。请另选一种。
  not-on-board: 棋盘上缺少“{nation}”的口令或大使馆。请取消勾选，或改用“添加国家”按钮。
  too-few-nations: 参加游戏的国家太少，请多勾选几个。
  too-many-nations: 参加游戏的国家太多，请取消勾选几个。
  beyond-the-bank: 银行总共只有 {total}，没人付得起 {amount}。请调低金额。
  unpayable: 用面额为 {notes} 的钞票凑不出 {amount}。请更改金额。
  endless-games: 约有 {share}% 的对局永远分不出胜负。请调低道具价格。
  long-games: 对局会很拖沓，最长可达平时的 {count} 倍。请调低道具价格。
  favoured: “{nation}”占优势：模拟试玩中它的胜率为 {share}%，而机会均等时应为 {even}%。
  cricut-paper: Cricut 需要 A4 或 Letter 纸，请选择其中一种。
  cricut-parts: 所选配件中没有 Cricut 能裁切的卡牌。
  few-pictures: 有 {count} 张没有照片的身份牌画的是陌生人。可以改用姓名首字，或重复使用照片。
  arrange: 棋盘是按默认的国家排布的。换成现在这些国家，有的可能更容易获胜；勾选此项即可拉平。
  copies: “{typed}”不是张数。请填写 0 到 {limit} 的数字，或为张数另选一列。
  board-shape: 图片与棋盘的比例不同，会留下空白边。请使用尺寸 {size}。
  too-many-cards: 卡牌将超过 {limit} 张。请减少张数，或只保留部分行。
  too-many-rows: 表格超过了 {limit} 行。请把它拆成两个。
  no-cards: 没有任何一行能生成卡牌。请给某一行填上文字和至少一张的张数，或另选列。
  no-such-heading: 模板需要表头为“{typed}”的一列。请添加。
  empty-rules: 规则是空的。请填写或删除。
  picture-address: 不会下载“{typed}”，所以图框是空的。请保存图片后拖到本页面。
  empty-frame: 缺少图片“{typed}”，所以图框是空的。请把它拖到本页面。
  several-tuck-boxes: 这些卡牌需要多个牌盒。想用一个盒子装下，请选择带盖的盒子。
  board-outside: 牌盒装不下棋盘。想装下它，请选择带盖的盒子。
  long-back: 卡背放不下“{typed}”。请缩短文字，或选择更大的尺寸。
  no-room-for-row: "{size} 毫米的卡牌放不下第 {row} 行。请选择更大的尺寸或其他模板。"
  unsplit: 各行没有分成列。它们是由“{separator}”分隔的吗？
  long-definition: “{word}”超过了 {limit} 个字符的上限。它的后半部分是释义吗？
  other-ink: 之前的卡牌是用另一种用墨设置打印的，因此这些卡牌的背面会显得不同。
choices:
  all: 全部
  use: 改用这个
  skip: 当作标题跳过
  backs: 把后者印在背面
  first: 只打印前半部分
names:
  game: {codenames: 行动代号, spy-alley: 间谍小巷}
  about: {codenames: 给线索，猜词语, spy-alley: 棋盘上斗心计}
  goal: {game: 整套游戏, grids: 现成词阵, keys: 仅密钥卡}
  about_goal:
    game: 卡牌、密钥卡、身份牌、规则书和盒子，打印后裁开即可。
    grids: 每局一页，可打印或投影，不用摆牌。
    keys: 给你已有的游戏添一套新的密钥卡。
  download: {game: 下载游戏, grids: 下载词阵, keys: 下载密钥卡}
  theme: {poster: 海报, dossier: 档案, letterpress: 活版印刷, playground: 游乐场}
  pack: {animals: 动物, food: 食物, places: 地点, school: 学校, science: 科学, sport: 体育, winter-holidays: 冬季节日}
  cutter: {none: 不使用, silhouette: Silhouette, silhouette-alpha: Silhouette Cameo 5 Alpha, svg: 其他（用 SVG）}
  marks: {lines: 整条线, corners: 角线, none: 无}
  layout: {classic: 经典, pictures: 图片版, easy: 简单（无杀手）, three-teams: 三队, duet: 双人合作}
  paper: {a4: A4, letter: Letter, legal: Legal, a3: A3, tabloid: Tabloid, card: 供印刷店使用}
  ink: {colour: 全彩, low: 省墨, mono: 黑白}
  case: {upper: 全部大写, typed: 保持原样}
  sides:
    long: 双面，长边翻转
    short: 双面，短边翻转
    manual: 双面，手动翻面
    fold: 单面，对折粘合
    single: 单面，不印背面
  item: {password: 口令, disguise: 伪装, code_book: 密码本, key: 钥匙, wild: 万能卡}
  role: {red: 红色特工, blue: 蓝色特工, green: 绿色特工, bystander: 路人, assassin: 杀手}
  spare_tiles:
    drawings: 插画
    monograms: 姓名首字
    repeats: 重复使用照片
