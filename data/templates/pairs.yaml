about: Memory, from words or a folder of photos
size: square
twin: back                        # each row makes two cards, and the second shows its `back` if it has one
front:
  padding: 5
  gap: 1
  align: centre
  column:                         # a box whose slots are all empty gives up its room
    - {scene: card_frame, bleed: 0}
    - {scene: card_corners, bleed: 0, unless: picture}
    - {slot: picture, height: 50%, grow: 1, fill: hue.tint, radius: 1.2, colour: hue.ink}
    - {slot: title, when: picture, style: word, size: 16pt, lines: 2}
    - {slot: title, unless: picture, grow: 1, padding: [10, 3], style: word, size: 28pt, valign: middle}
    - {slot: kind, as: symbol, height: 5, padding: [0, 0, 1.4], colour: hue.ink}
    - {slot: page, colour: soft_ink, style: italic, size: 7pt, lines: 1}
back:                             # no frame near the cut, since backs drift in a printer
  hue: field
  padding: 7
  valign: middle
  gap: 4.5
  column:
    - {scene: secret_back, fill: hue.ground, bleed: 3}
    - {emblem: puzzle-piece, height: 24}    # or the deck's logo
    - slot: deck                  # the game's title, or the words given with --back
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
      align: centre
