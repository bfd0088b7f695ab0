summary:
  images: "{count} 张图片"
png:
  images: 每张图片是一面，分辨率 {dpi} dpi，四边各有 {bleed} 毫米出血。
  table: "{table} 列出了每个正面对应的背面，以及尺寸和数量。"
order:
  heading: "{title}：{shop} 订单"
  steps:
    decks: 在印厂为下列每种配件各建一副牌。如果只能选固定的张数，就选多一档的。
    upload: 按原样上传图片，不要裁剪。图片已含出血。
  product: "{part}：{count} 张，选“{product}”，{size} 毫米。"
  split: "{part}：{count} 张，选“{product}”，{size} 毫米。每副最多 {most} 张，所以分成 {decks} 副。"
  fronts: 正面：{count} 张图片，{pixels} 像素，位于 {folder}
  shared_back: 背面：所有卡牌相同，{file}
  own_backs: 背面：与正面一一对应，编号相同，位于 {folder}
  deck: 第 {number} 副：{count} 张，从 {first} 到 {last}
  copies: 份数：文件名含 {mark} 的 {count} 个正面，各印 {copies} 份
  flip:
    assumed: 背面按左右翻面（像翻书一样）制作。如果印厂说明是上下翻面，请把每个背面旋转 180 度。
    turned: 横版卡牌在图片中是侧放的：正面的上边朝右，背面的上边朝左。这是有意的，印好后两面的上边才会在同一侧。
  seed: 随机种子为 {seed}。请保留 {file}，用它可以再次打印同样的配件。
  home: 需要在家打印：{parts}。
  run: 下面的命令会生成与所订卡牌配套的这些配件。请在导出时所在的目录运行，需要时加上 --paper letter。
  untried: cardgen 中这家印厂的数据来自二手资料，未经真实订单验证。付款前请查看印厂的校样。
  checked: 已检查每张卡牌。{sheet} 说明了如何下单，以及哪些需要在家打印。
  included: 印厂的牌组产品不适合这些配件，它们已排好在 {file} 中，可直接打印。
cricut:
  upload: 在 Design Space 中把每张图片作为 Print Then Cut 图像上传，保持背景透明，页面尺寸选 {paper}。
  size: 按图片文件名末尾的数字输入宽度（英寸或厘米），并保持比例锁定。从 Design Space 打印，并打开 Add Bleed。
  copies: 文件名中带 -x3 的要做三份，依此类推。
  backs: Design Space 会自行安排每次打印的位置，所以背面对不准正面。请用薄纸或贴纸把“back”页也打印并切好，再把每张卡贴到对应“front”页同一位置的卡上。纯装饰的背面可以不做。
  folds: 机器不会压痕，请沿印好的线折叠。
  untried: 以上做法从未在机器上试过。请先用普通纸切一张，再量一量卡片。
tts:
  set: 第 {number} 套
  load: 把 {file} 复制到 Tabletop Simulator 的“Saves/Saved Objects”文件夹，再从 Objects > Saved Objects 载入。
  local: 请勿移动图片。只有这台电脑能看到它们。如要联机，请载入游戏，选择 Modding > Cloud Manager > Upload All，然后保存；也可以自行托管图片，再用 --base-url 重新导出。
  upload: 把图片上传到 {url}，文件名保持不变。
hint:
  read: 按住 Alt 阅读，翻面可看另一面。
  shuffle: 游戏前请洗牌。
  pairs: 洗牌后取出一对卡牌，给每位玩家的手牌各发一张。
