// cardgen's key cards: 67×67 mm with a patterned back, eight to an A4 sheet. The keys arrive already dealt.
#import "sheet.typ": *
#set text(font: "Fira Sans", stretch: 75%, weight: "bold", fallback: false)

#let side = 67mm
#let middle = side / 2
#let pitch = 10.2mm
#let lamp = 4.2mm
#let light = rgb("#fffaf0")
#let gold = rgb("#eeb43c")
#let colours = (R: red, B: blue, N: rgb("#e3d2a9"), A: rgb("#141416"))

// Centred on the origin.
#let role-symbol(letter, size) = place(top + left, if letter == "R" {
  curve(fill: light, ..diamond(0mm, 0mm, 0.36 * size))
} else if letter == "B" {
  disc(0mm, 0mm, 0.24 * size, stroke: 0.16 * size + light)
} else if letter == "A" {
  let reach = 0.26 * size
  segments(0.14 * size + white, (((-reach, -reach), (reach, reach)), ((-reach, reach), (reach, -reach))))
})

#let roles = colours.pairs().map(((letter, colour)) => {
  let size = 0.91 * pitch
  (letter, stored(pitch, pitch, {
    at((pitch - size) / 2, (pitch - size) / 2, rect(width: size, height: size, radius: 0.12 * size, fill: colour))
    at(pitch / 2, pitch / 2, role-symbol(letter, size))
  }))
})

// Every role in every place, ready made: a key only picks 25 of them.
#let cells = range(25).map(index => {
  let (x, y) = (8mm + calc.rem(index, 5) * pitch, 8mm + calc.quo(index, 5) * pitch)
  roles.map(((letter, cell)) => (letter, at(x, y, cell))).to-dict()
})

#let frame(letter) = stored(side, side, {
  let (near, far, corner) = (5.1mm, 61.9mm, 2.94mm)
  let ring = (
    (near + corner, far), (near, far - corner), (near, near + corner), (near + corner, near),
    (far - corner, near), (far, near + corner), (far, far - 0.9 * lamp),
  )
  place(top + left, curve(
    stroke: 0.38mm + colours.at(letter).lighten(14%), curve.move((far - 2.3 * lamp, far)), ..ring.map(curve.line),
  ))
  let length = 0.42 * side
  let bar = box(width: length, height: lamp, radius: lamp / 2, fill: colours.at(letter), {
    let dashes = ((0.7 * lamp, length / 2 - 0.9 * lamp), (length / 2 + 0.9 * lamp, length - 0.7 * lamp))
    segments((paint: light, thickness: 0.42mm, cap: "round"), dashes.map(ends => ends.map(x => (x, lamp / 2))))
    at(length / 2, lamp / 2, role-symbol(letter, lamp))
  })
  for (turn, (x, y)) in ((middle, near), (far, middle), (middle, far), (near, middle)).enumerate() {
    at(x - length / 2, y - lamp / 2, rotate(turn * 90deg, bar))
  }
})
#let frames = (red: frame("R"), blue: frame("B"))

#let back = stored(side, side, {
  let polar(degrees) = (middle + 62mm * calc.sin(degrees * 1deg), middle - 62mm * calc.cos(degrees * 1deg))
  let rays = range(24).map(n => closed(((middle, middle), polar(n * 15 - 3.75), polar(n * 15 + 3.75))))
  place(top + left, curve(fill: rgb("#1c345d"), ..rays.flatten()))
  let diamonds = range(1, 31).map(n => diamond(middle, middle, n * 2.2mm))
  place(top + left, curve(stroke: 0.25mm + rgb("#c3973c"), ..diamonds.flatten()))
  disc(middle, middle, 18.76mm, fill: night, stroke: 0.5mm + gold)
  disc(middle, middle, 16.75mm, fill: gold)
  icon("\u{e2d6}", middle, middle, 22.6mm)
})

#let front(key, number) = box(width: side, height: side, {
  place(top + left, frames.at(key.starts))
  for (letter, choices) in key.grid.codepoints().zip(cells) { choices.at(letter) }
  place(right + bottom, dx: -3.3mm, dy: -4.2mm, text(size: 2.5mm, fill: rgb("#f7eed9"), str(number)))
})

#sheets(
  json(sys.inputs.data).enumerate(start: 1).map(((number, key)) => (front(key, number), back)),
  cell: (width: side, height: side),
  columns: 2,
  rows: 4,
  ground: night,
  caption: "Codenames · Key cards · seed 1",
)
