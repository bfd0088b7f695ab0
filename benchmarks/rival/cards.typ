// A card for each row of a CSV file. Its text shrinks from 8 pt, by half a point at a time, until it fits.
#import "sheet.typ": at, disc, sheets, stored

#let cell = (width: 63.5mm, height: 88.9mm)
#let (ivory, wine) = (rgb("#fffcf5"), rgb("#7b2d3b"))
#let hues = ("#173e97", "#b63026", "#1c6a5d", "#b27b10", "#4d3975", "#c55883", "#4683d7", "#542a2a").map(rgb)
#let (headings, ..rows) = csv(sys.inputs.data)
#let kinds = rows.map(row => row.at(1)).dedup()
#set text(font: "Alegreya", size: 8pt)
#set par(leading: 0.5em, spacing: 0.8em)

#let frames = hues.map(hue => stored(cell.width, cell.height, {
  at(3mm, 3mm, rect(width: 57.5mm, height: 82.9mm, stroke: 0.35mm + hue))
  at(3.8mm, 3.8mm, rect(width: 55.9mm, height: 81.3mm, stroke: 0.12mm + hue))
  at(5mm, 5mm, rect(width: 53.5mm, height: 8mm, radius: 1.2mm, fill: hue))
  at(5mm, 14.2mm, rect(width: 53.5mm, height: 13.6mm, radius: 1.2mm, fill: hue.lighten(88%)))
}))

#let back = stored(cell.width, cell.height, {
  for n in range(88) { disc(calc.rem(n, 8) * 8mm + 3.75mm, calc.quo(n, 8) * 8mm + 4.5mm, 3mm, stroke: 0.5mm + wine) }
  disc(31.75mm, 37mm, 13mm, fill: ivory, stroke: wine)
  at(18mm, 55mm, rect(width: 27.5mm, fill: ivory, stroke: wine, align(center, text(14pt, wine)[Spells])))
})

#let middle(x, y, width, height, body) = at(x, y, box(width: width, height: height, align(center + horizon, body)))

#let shrunk(body, width, height) = context {
  let size = 8pt
  while measure(block(width: width, text(size, body))).height > height { size -= 0.5pt }
  block(width: width, text(size, body))
}

#let emphasised(typed) = typed.split("**").enumerate().map(((n, words)) => if calc.odd(n) { strong(words) } else { words })

#let front((name, kind, ..stats, effect)) = {
  let index = kinds.position(one => one == kind)
  let hue = hues.at(index)
  at(0mm, 0mm, frames.at(index))
  middle(5mm, 5mm, 53.5mm, 8mm, text(12pt, ivory, weight: "bold", name))
  for (n, stat) in stats.enumerate() {
    let label = text(6pt, hue, weight: "bold", upper(headings.at(n + 2)))
    middle(5mm + calc.rem(n, 2) * 26.75mm, 14.2mm + calc.quo(n, 2) * 6.8mm, 26.75mm, 6.8mm, label + linebreak() + stat)
  }
  at(5.6mm, 29.4mm, shrunk(effect.split("\n").map(one => par(emphasised(one).join())).join(), 52.3mm, 50.6mm))
  middle(5mm, 81.2mm, 53.5mm, 3mm, text(7pt, hue, weight: "bold", upper(kind)))
}

#sheets(rows.map(row => (box(..cell, front(row)), back)), cell: cell, columns: 3, rows: 3, ground: ivory, caption: "Spells")
