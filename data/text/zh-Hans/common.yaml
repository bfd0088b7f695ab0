and: "{first}和{last}"
comma: 、
parts:
  guide: 配件清单
  rules: 规则书
  box-lid: 盒盖
  box-base: 盒底
stock:
  card: 卡纸，200–250 克
  paper: 普通纸，80–120 克
sheet:
  number: 第 {sheet} 张，共 {sheets} 张
  shared: "{part} {sheet}/{sheets}"
  apart: 先把各区块裁开
  cut_file: 切割文件 {name}
  cut_file_at: 切割文件 {name}，位于 X {x}、Y {y} 毫米
  seed: 种子 {seed}
  front: 正面
  back: 背面
  fold: 沿虚线对折
  backs_of: "{part}（背面）"
  ruler: 实际大小为 {length} 毫米
  glue: 把第 {sheet} 张粘在这一条上
  join: 沿拼接线裁边，保留灰色粘贴条。按图示把下一张粘在粘贴条上，让两个半菱形对齐。
box:
  glue: 涂胶
  cut: 剪开
  fold: 压痕后折叠
  contents: 盒内配件
  homemade: 非官方自制版，仅供个人使用。由 cardgen 制作。
guide:
  subtitle: 从这里开始·打印、裁剪、开玩
  on_screen: 从这里开始
  part: 配件
  pieces: 数量
  size: 尺寸/毫米
  sheets: 张数
  cuts: 刀数
  ink: 墨量
  pages: 页码
  paper: 用纸
  total: 合计
  optional: "* 可选"
  shared: † 最后一张纸与其他配件共用。
  printing: 打印
  assembly: 制作
cost:
  takes: 总共需要：{amounts}。
  saves: 用 {option} 最省，可省下：{amounts}。
  sheets: "{count} 张纸"
  cuts: "{count} 次直线裁切"
  ink: 大约能印 {count} 页文字的墨水
  margin: 如果打印机能印得这么靠边，用 {option} 只需 {count} 张纸，而不是 {now} 张。
printing:
  scale: 用 {paper} 纸按实际大小（100%）打印，不要选“适合页面”。可以用每张纸上的标尺核对。
  one_side: 单面打印。
  long: 双面打印，长边翻转。
  short: 双面打印，短边翻转。
  blanks: 请勿跳过空白页，否则单面的配件会印到彼此的背面。
  manual: 先单面打印第 {fronts} 页。再把第 {again} 页的纸沿长边翻面，按原顺序放回，打印第 {backs} 页。页脚标明了每张纸的内容。
  fold: 单面打印。只把{parts}的各张纸沿虚线对折，图案朝外，粘牢后再裁切。
  single: 单面打印。游戏要用的每一面都是单独的一件，请用不透光的卡纸。
  shop: 供印刷店使用。每页是成品尺寸的一面，带 {bleed} 毫米出血和成品框（TrimBox）。
  shop_pairs: 每个正面之后紧跟它的背面，两者的上边相同。
  shop_manual: 先是所有正面，再是顺序相同的背面。
  trial: 先用普通纸试印一张双面的。如果正反面没有对齐，请运行“cardgen calibrate”。
  shared: 几种配件共用一张纸时，先把各区块裁开，再逐块裁切。
  screen: 供屏幕或投影仪使用。全屏显示 PDF，每次一页。
  two_files: 用 {stock} 打印 {precut}，其中有：{parts}。其他配件不适合这种卡纸的尺寸，请用未预切的纸打印 {plain}。
  not_precut: 以下配件与 {stock} 的尺寸不同，请用未预切的纸打印：{parts}。
  precut_trial: 放入 {stock} 之前，先用普通纸印一页，把两张纸叠起来对光核对。
  in_file: "{file}：{advice}"
  silhouette: 在 Silhouette Studio 的 Print & Cut 面板中选择 Type 1 对位标记：长度 {length} 毫米，线宽 {line} 毫米，内缩 {inset} 毫米。从 -cuts 文件夹打开页脚所写的切割文件。导入 DXF 时选“As-Is”，全选后编组；页脚没有注明位置的，在页面上居中。红线切断，蓝线只压痕。
  svg: 每张纸的页脚写有对应的 SVG 文件名。文件在 -cuts 文件夹中，与整张纸一样大。把两者的左上角对齐。红线切断，蓝线只压痕。
  four_marks: 这些纸张带有 Cameo 5 Alpha 的四个标记，请选择该样式，而不是 Type 1。
  same_cuts: 切割线相同的纸张可以共用一个切割文件：{groups}。
  same_cuts_group: "{name}（第 {sheets} 张）"
  by_hand: 以下配件太大，放不下切割机的对位标记，请手工裁切：{parts}。
  cut_the_rest: 以下配件没有预切，请沿裁切标记手工裁开：{parts}。
summary:
  wrote: 已写入 {path}
  sheets: "{count} 张纸"
  new_deck: 已写入 {path}。编辑后运行：cardgen build {path}
  new_theme: 已写入 {path}。编辑后运行：cardgen build --theme {folder}
  new_template: "已写入 {path}。编辑后运行：cardgen cards 你的表格 --template {path}"
  imported: 已写入 {path}，共 {count} 个词。核对后运行：cardgen build {path}
  saved: 打印机设置已保存到 {path}
  reprinted: 这些配件出自 {path} 所记录的那一次生成
  seed: 随机种子为 {seed}。用 --seed {seed} 可以再次生成这些密钥卡。
  checked: 已检查每一页。打印 {file} 即可得到整套游戏。
  checked_for_screen: 已检查每一页。整套游戏都在 {file} 里。
  screens: "{count} 页"
calibration:
  title: 打印机校准
  print: 用普通 {paper} 纸按实际大小（100%）打印，再按背面的步骤操作。
  by_hand: 先打印第 1 页，把纸沿长边翻面后放回，再打印第 2 页。
  front_note: 这是正面，说明在背面。
  upside_down: 上下颠倒了。请把纸掉个头再放入。
  steps:
    heading: 打印机校准
    scale:
      lead: 比例：
      text: 正面的每条长线都应是 150 毫米。如果不是，请按实际大小（100%）重新打印。
    flip:
      lead: 翻面：
      text: 让这一面朝向自己，拿正，对着光看。正面的黑色三角形透在哪个 --sides 值旁边，这次的打印方式就该用哪个值。
    drift:
      lead: 偏移：
      text: 在每组刻度上，找出恰好与正面的线连成直线的那一条。它的数字就是 X 或 Y，单位为毫米。
    save:
      lead: 保存：
      text: 加上该 --sides 值运行“cardgen calibrate --back-offset X,Y --save”，再打印新的校准页。两组刻度都应在带框的数字处对齐。
  applied: 本页已应用偏移量 {offset}，刻度已把它计算在内。
# As printers' dialogs name them.
millimetres: "{size} 毫米"
papers: {letter: Letter, legal: Legal, tabloid: Tabloid, screen: "屏幕（16:9）"}
