about: Comparing figures
size: poker
front:
  padding: 5
  gap: 1.4
  column:                         # a box whose slots are all empty gives up its room
    - {scene: card_frame, bleed: 0}
    - slot: title
      fill: hue.band              # `hue` is the colour of the card's kind
      line: hue.keyline
      radius: 1.2
      height: 10
      padding: [0.8, 2]
      colour: hue.on_band
      style: word
      size: 14pt
      smallest: 9pt
      lines: 2
      align: centre
      valign: middle
    - {slot: picture, height: 24%, tallest: 36%, grow: 1, fill: hue.tint, line: hue.ink, radius: 1.2, colour: hue.ink}
    - unless: [picture, page]     # a monogram stands in for a picture, if the figures leave room
      needs: 16
      tallest: 33%
      grow: 1
      line: hue.ink
      radius: 1.2
      stack:
        - {scene: card_art, radius: 1.2}
        - {scene: card_medallion}
        - {slot: title, as: initial, colour: hue.ink, style: title}
    - gap: 1.4
      align: centre
      colour: hue.ink
      row:
        - {slot: kind, as: symbol, height: 2.8}
        - {slot: kind, style: bold, size: 8pt, lines: 1, case: upper, valign: middle}
        - {slot: kind, as: symbol, height: 2.8}
    - grow: 1
      gap: 0.7
      valign: middle
      column:
        - each: stats             # once for each of the slot's columns
          tallest: 7.5
          fill: hue.tint
          radius: 1.2
          padding: [0.2, 2]
          gap: 2
          row:
            - {slot: stats, as: heading, colour: hue.ink, size: 10pt, valign: middle}
            - {slot: stats, grow: 1, style: bold, size: 11pt, align: end, valign: middle}
    - {slot: page, colour: soft_ink, style: italic, size: 7pt, lines: 1, align: centre}
back:                             # no frame near the cut, since backs drift in a printer
  hue: field
  padding: 7
  valign: middle
  gap: 4.5
  column:
    - {scene: secret_back, fill: hue.ground, bleed: 3}
    - {emblem: trophy, height: 26}    # or the deck's logo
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
