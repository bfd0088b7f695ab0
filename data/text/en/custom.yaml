# Printed text of a game of one's own.
title: My game
parts:
  cards: Cards
  box: Tuck box
  slip: Patch slip
box:
  homemade: Made with cardgen.
own_rules:
  pieces: The pieces
  icons: Key to the icons
card:
  page: "{number} of {pages}"
assembly:
  cards: "Cut out the cards along the marks, and sort them by their backs."
  board: "If the board is on several sheets, join them as their footers show, and let the glue dry. Fold it between the short dashes at its edges."
  rules: "Fold the rules to fit the box."
  tuck: "Cut out the tuck box, and score from dash to dash. Glue the long tab inside the far side, fold in the lower ears, and glue the plain foot over the marked one. The lid only tucks in."
  box: "If the lid and the base are on several sheets, join those too. Cut each out, score from dash to dash, fold the walls, and glue the tabs inside."
  slip: Take out of the game what the patch slip lists, and put the new pieces in.
  shapes: Cut round each circle and hexagon with scissors. For thick tokens, glue the sheet to cardboard first.
summary:
  cards:
    one: "{part}: {count} card, on the template {template}."
    other: "{part}: {count} cards, on the template {template}."
  tokens:
    one: "{part}: {count} token, on the template {template}."
    other: "{part}: {count} tokens, on the template {template}."
  tiles:
    one: "{part}: {count} tile, on the template {template}."
    other: "{part}: {count} tiles, on the template {template}."
  slots: "Slots: {slots}."
  left_out: "Left out: {columns}."
  flags:
    template: "Choose another with --template."
    slots: "Change one with --field SLOT=COLUMN."
    left_out: "To print one, give it a slot with --field."
patch:
  version: Changes for version {version}
  take_out: Take out
  put_in: Put in
  blank: Blank card
  marks: The new cards have {mark} on their fronts. Cards from the first printing have no mark.
  same: Nothing has changed since version {version}, so there is nothing to print.
  summary: "Version {version}: {added} to put in, and {removed} to take out. The slip lists them."
  checked: Checked every page. Print {file} for the whole patch.
starter:
  icons: then write {sample} in any text
  template: "`cardgen list` shows the others"
  rows: "or a spreadsheet, as in table: cards.xlsx"
  fields: the column for each slot, or none
  left_out: "Left out: {columns}"
  tokens: "tokens: rectangle, circle or hexagon"
  rules: a Markdown file, set as a leaflet
  box: or lidded, or none
  storm: Storm
  storm_text: Everyone discards a card.
  harvest: Harvest
  harvest_text: Draw **two** cards.
