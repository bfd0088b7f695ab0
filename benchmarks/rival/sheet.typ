// What every sheet carries besides its cards: bleed, cut lines, a ruler and a footer.
// Content that repeats is bound once, so that Typst lays it out once.

#let night = rgb("#16243c")
#let red = rgb("#cb3227")
#let blue = rgb("#1c62b8")
#let paper = (width: 210mm, height: 297mm)

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

// Pages share a tiling, where plain content is written out at each use. That speeds Typst up on large jobs.
#let stored(width, height, art) = rect(width: width, height: height, fill: tiling(size: (width, height), art))

#let disc(x, y, radius, ..style) = at(x - radius, y - radius, circle(radius: radius, ..style))

#let closed(points) = (curve.move(points.first()), ..points.slice(1).map(curve.line), curve.close(mode: "straight"))

#let diamond(x, y, radius) = closed(((x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)))

#let segments(stroke, pairs) = place(top + left, curve(
  stroke: stroke,
  ..pairs.map(((from, to)) => (curve.move(from), curve.line(to))).flatten(),
))

#let icon(glyph, x, y, size) = at(x - size / 2, y - size / 2, text(
  font: "Phosphor-Fill", size: size, fill: night, top-edge: 0.94em, glyph,
))

#let note(body) = text(size: 2.5mm, weight: "regular", fill: rgb("#444444"), body)

#let ruler = {
  let tick(n) = if calc.rem(n, 10) == 0 { 3mm } else if calc.rem(n, 5) == 0 { 2mm } else { 1.1mm }
  let ticks = range(51).map(n => ((n * 1mm, 3.6mm), (n * 1mm, 3.6mm - tick(n))))
  segments(0.12mm, (..ticks, ((0mm, 3.6mm), (50mm, 3.6mm))))
  at(52mm, 1.1mm, note[50 mm at actual size])
}

// `cards` is a list of (front, back). Backs are mirrored for a flip on the long edge.
#let sheets(cards, cell: none, columns: none, rows: none, ground: none, caption: none, footer-at-side: false) = {
  let origin = ((paper.width - columns * cell.width) / 2, (paper.height - rows * cell.height) / 2)
  let (x, y) = origin
  let spots(mirrored) = range(columns * rows).map(index => {
    let column = calc.rem(index, columns)
    (x + cell.width * if mirrored { columns - 1 - column } else { column }, y + cell.height * calc.quo(index, columns))
  })
  let cuts(reach) = (
    ..range(columns + 1).map(n => x + n * cell.width).map(cut => ((cut, y - reach), (cut, paper.height - y + reach))),
    ..range(rows + 1).map(n => y + n * cell.height).map(cut => ((x - reach, cut), (paper.width - x + reach, cut))),
  )
  let bleed = at(x - 3mm, y - 3mm, rect(
    width: columns * cell.width + 6mm, height: rows * cell.height + 6mm, fill: ground,
  ))
  // The bleed covers the middle of the long lines, which leaves the cut marks.
  let sides = (
    (name: "front", spots: spots(false), under: segments(0.15mm, cuts(5mm)) + bleed, over: segments(0.1mm + rgb("#8a8f99"), cuts(3mm))),
    (name: "back", spots: spots(true), under: bleed, over: none),
  )
  let footer(words) = {
    let strip(length) = box(width: length, height: 4mm, ruler + place(right + horizon, note(words)))
    if footer-at-side { at(9mm, 5mm, rotate(90deg, origin: top + left, strip(287mm))) } else { at(5mm, 288mm, strip(200mm)) }
  }
  let piles = cards.chunks(columns * rows)
  for (number, pile) in piles.enumerate(start: 1) {
    for (face, side) in sides.enumerate() {
      page(..paper, margin: 0mm, {
        side.under
        for (card, spot) in pile.zip(side.spots) { at(..spot, card.at(face)) }
        side.over
        footer(caption + " · sheet " + str(number) + " of " + str(piles.len()) + " · " + side.name)
      })
    }
  }
}
