about: Flashcards
size: poker
stands: sideways
front:
  padding: [6, 7]
  gap: 1.5
  align: centre
  column:                         # a box whose slots are all empty gives up its room
    - {scene: card_frame, bleed: 0}
    - {scene: card_corners, bleed: 0, unless: [picture, page]}
    - {slot: picture, height: 40%, grow: 100, fit: whole, colour: hue.ink}
    - {slot: title, when: picture, grow: 1, style: word, size: 21pt, valign: middle}
    - {slot: title, unless: picture, grow: 1, padding: [5, 3], style: word, size: 32pt, valign: middle}
    - gap: 1.2
      colour: hue.ink
      row:
        - {slot: kind, as: symbol, height: 2.6}
        - {slot: kind, style: bold, size: 7pt, lines: 1, case: upper, valign: middle}
    - {slot: page, colour: soft_ink, style: italic, size: 7pt, lines: 1}
back:
  hue: field
  padding: [7, 8]
  valign: middle
  align: centre
  gap: 2.5
  column:
    - {scene: secret_back, fill: hue.ground, bleed: 3}
    - when: back
      grow: 1
      shape: notched
      radius: 2
      fill: card.ground
      line: back_ring
      thickness: 0.35
      padding: [2.5, 4]
      valign: middle
      gap: 1.5
      column:
        - {slot: back, size: 24pt, align: auto}
        - {scene: card_rule, needs: 5, width: 32}
        - {slot: page, colour: soft_ink, style: italic, size: 7pt, lines: 1}
    - {unless: back, emblem: lightbulb-filament, height: 22}
    - slot: deck                  # the game's title, or the words given with --back
      unless: back
      width: fit
      shape: notched
      radius: 1.2
      padding: [1.6, 4]
      fill: card.ground
      line: back_ring
      thickness: 0.35
      colour: heading
      style: title
      size: 14pt
      lines: 2
