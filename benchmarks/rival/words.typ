// cardgen's word cards: 68×45 mm, a word on each side, sixteen to an A4 sheet.
#import "sheet.typ": *
#set text(font: "Fira Sans", stretch: 75%, weight: "bold", fallback: false)

#let soft = rgb("#6f6553")
#let type-size = 9.4mm
#let room = (width: 55.6mm, height: 13.7mm)

#let plate(y, fill) = at(4mm, y, rect(
  width: 60mm, height: 15.9mm, radius: 2.2mm, fill: fill, stroke: 0.25mm + rgb("#cdbd97"),
))
#let art = stored(68mm, 45mm, {
  plate(4mm, rgb("#f3e7c9"))
  plate(25.1mm, white)
  segments(
    (paint: soft, thickness: 0.22mm, cap: "round"),
    (((11.5mm, 22.5mm), (29.5mm, 22.5mm)), ((38.5mm, 22.5mm), (56.5mm, 22.5mm))),
  )
  icon("\u{e83e}", 34mm, 22.5mm, 4.4mm)
  place(top + left, curve(fill: red, ..diamond(6mm, 22.5mm, 1mm)))
  disc(8.6mm, 22.5mm, 0.8mm, fill: blue)
})

#let lettered(word, size) = {
  place(center + horizon, dy: 10.55mm, text(size: size, fill: night, word))
  place(center + horizon, dy: -10.55mm, rotate(180deg, text(size: size, fill: rgb("#5b4a33"), word)))
}

// Seven capitals always fit, so only longer words are measured and shrunk.
#let fitted(word) = if word.len() <= 7 { lettered(word, type-size) } else {
  lettered(word, type-size * calc.min(1, room.width / measure(text(size: type-size, word)).width))
}

#let face(word, number, turn) = at(-11.5mm, 11.5mm, rotate(turn, box(width: 68mm, height: 45mm, {
  place(top + left, art)
  fitted(upper(word))
  place(right + horizon, dx: -5mm, text(size: 2.2mm, fill: soft, str(number)))
})))

#let pairs = read(sys.inputs.data).trim().split("\n").chunks(2).enumerate(start: 1)
// One context for all the measuring is cheaper than one for each word.
#context sheets(
  pairs.map(((number, (front, back))) => (face(front, number, 90deg), face(back, number, -90deg))),
  cell: (width: 45mm, height: 68mm),
  columns: 4,
  rows: 4,
  ground: rgb("#e6d3a6"),
  caption: "Codenames · Word cards",
  footer-at-side: true,
)
