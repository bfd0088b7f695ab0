# Printed text that every game shares. {gaps} are filled in by cardgen.
and: "{first} and {last}"
comma: ", "
parts:
  guide: Parts list
  rules: Rules
  box-lid: Box lid
  box-base: Box base
stock:
  card: Card, 200–250 g/m²
  paper: Paper, 80–120 g/m²
sheet:
  number: sheet {sheet} of {sheets}
  shared: "{part} {sheet}/{sheets}"
  apart: cut the blocks apart first
  cut_file: cut file {name}
  cut_file_at: cut file {name}, at X {x}, Y {y} mm
  seed: seed {seed}
  front: front
  back: back
  fold: fold on the dashed line
  backs_of: "{part} (backs)"
  ruler: "{length} mm at actual size"
  glue: glue sheet {sheet} over this strip
  join: Trim each sheet along its joins, but keep the grey strips. Glue the next sheet over each strip so that the half diamonds meet, as the map shows.
box:
  glue: glue
  cut: cut
  fold: score and fold
  contents: In the box
  homemade: An unofficial, homemade edition for personal use. Made with cardgen.
guide:
  subtitle: Start here · print, cut and play
  on_screen: Start here
  part: Part
  pieces: Pieces
  size: Size, mm
  sheets: Sheets
  cuts: Cuts
  ink: Ink
  pages: Pages
  paper: Print on
  total: In all
  optional: "* optional"
  shared: † Its last sheet is shared with other parts.
  printing: Printing
  assembly: Assembly
cost:
  takes: It all takes {amounts}.
  saves: "{option} would save most. It saves {amounts}."
  sheets:
    one: "{count} sheet"
    other: "{count} sheets"
  cuts:
    one: "{count} straight cut"
    other: "{count} straight cuts"
  ink:
    one: about as much ink as {count} page of text
    other: about as much ink as {count} pages of text
  margin:
    one: If your printer can print that near the edge, {option} takes {count} sheet instead of {now}.
    other: If your printer can print that near the edge, {option} takes {count} sheets instead of {now}.
printing:
  scale: Print on {paper} at actual size (100%), not “fit to page”. The ruler on each sheet shows whether you did.
  one_side: Print on one side only.
  long: Print on both sides, flipping on the long edge.
  short: Print on both sides, flipping on the short edge.
  blanks: Blank pages keep one-sided parts off each other’s backs, so do not skip them.
  manual: Print pages {fronts} on one side. Turn the sheets of pages {again} over on their long edge and feed them again, in the same order, for pages {backs}. Each footer names its sheet.
  fold: Print on one side only. Fold each sheet of the {parts}, and no others, on its dashed line, ink outwards. Glue it shut before you cut.
  single: Print on one side only. Every face that play needs is a piece of its own, so use card that does not show through.
  shop: For a print shop. Each page is one face at its finished size, with {bleed} mm of bleed and a TrimBox.
  shop_pairs: Each front is followed by its back, and they share their top edge.
  shop_manual: The fronts come first, and then their backs in the same order.
  trial: Try one two-sided sheet on plain paper first. If its back misses its front, run “cardgen calibrate”.
  shared: Where parts share a sheet, cut between their blocks first, and then cut up each block.
  screen: For a screen or a projector. Show the PDF full screen, one page at a time.
  two_files: "Print {precut} on {stock}. It holds: {parts}. The other parts cannot take the size of that card, so print {plain} on plain sheets."
  not_precut: "These do not have the size of {stock}, so print them on plain sheets: {parts}."
  precut_trial: Before you load the {stock}, print one page on plain paper and hold the two together against a light.
  in_file: "{file}: {advice}"
  silhouette: "In Silhouette Studio’s Print & Cut panel, choose Type 1 registration marks: length {length} mm, thickness {line} mm, inset {inset} mm. Open the cut file that a sheet’s footer names, from the -cuts folder. Import a DXF “As-Is”, select all, group it, and centre it on the page unless the footer gives its place. Cut the red lines, and only score the blue."
  svg: Each sheet’s footer names its SVG in the -cuts folder, which has the size of the whole sheet. Line the two up by the top left corner. Cut the red lines, and only score the blue.
  four_marks: These sheets have the four marks of a Cameo 5 Alpha, so choose that style in place of Type 1.
  same_cuts: "Sheets with the same cuts can share one cut file: {groups}."
  same_cuts_group: "{name} (sheets {sheets})"
  by_hand: "These are too large for the machine’s marks, so cut them by hand: {parts}."
  cut_the_rest: "These are not pre-cut, so cut them by hand, in line with the cut marks: {parts}."
summary:
  wrote: Wrote {path}
  sheets:
    one: "{count} sheet"
    other: "{count} sheets"
  new_deck: "Wrote {path}. Edit it, then run: cardgen build {path}"
  new_theme: "Wrote {path}. Edit it, then run: cardgen build --theme {folder}"
  new_template: "Wrote {path}. Edit it, then run: cardgen cards YOUR-TABLE --template {path}"
  imported:
    one: "Wrote {path}, with {count} word. Look it over, then run: cardgen build {path}"
    other: "Wrote {path}, with {count} words. Look them over, then run: cardgen build {path}"
  saved: Saved your printer's settings in {path}
  reprinted: These are pieces of the run recorded in {path}
  seed: Seed {seed}. Use --seed {seed} to deal these keys again.
  checked: Checked every page. Print {file} for the whole game.
  checked_for_screen: Checked every page. {file} has the whole game.
  screens: {one: "{count} page", other: "{count} pages"}
calibration:
  title: Printer calibration
  print: Print on ordinary {paper} paper at actual size (100%), and follow the steps on the back.
  by_hand: Print page 1. Turn the sheet over on its long edge, feed it again, and print page 2.
  front_note: This is the front. The instructions are on the back.
  upside_down: Upside down. Feed the sheet with its other end first.
  steps:
    heading: Printer calibration
    scale:
      lead: Scale.
      text: Each long bar on the front must measure 150 mm. If it does not, print again at actual size (100%).
    flip:
      lead: Flip.
      text: Hold this side towards you, upright, against a light. The front's black triangle shows through beside the --sides value that suits how this sheet was printed.
    drift:
      lead: Drift.
      text: On each scale, find the one line that continues straight into a line from the front. Its number is X or Y in mm.
    save:
      lead: Save.
      text: Run “cardgen calibrate --back-offset X,Y --save” with that --sides value, and print the new sheet. Both scales should then meet at their boxed number.
  applied: This sheet already has the offset {offset}. The scales include it.
# Where a paper goes by another name.
millimetres: "{size} mm"
papers: {letter: Letter, legal: Legal, tabloid: Tabloid, screen: "Screen (16:9)"}
