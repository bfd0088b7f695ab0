about: A word, and those that may not be said
size: poker
front:
  padding: 5
  gap: 1.6
  align: centre
  column:                         # a box whose slots are all empty gives up its room
    - {scene: card_frame, bleed: 0}
    - slot: title
      fill: hue.band              # `hue` is the colour of the card's kind
      line: hue.keyline
      radius: 1.2
      height: 19
      padding: [1, 2]
      colour: hue.on_band
      style: word
      size: 21pt
      smallest: 9pt
      lines: 2
      valign: middle
    - when: list
      gap: 2
      padding: [0.6, 4, 0]
      row:
        - {grow: 1, height: 0.2, fill: hue.ink}
        - {icon: prohibit, height: 5, colour: hue.ink}
        - {grow: 1, height: 0.2, fill: hue.ink}
    - grow: 1
      padding: [0, 4]
      divider: hue.tint
      thickness: 0.35
      valign: middle
      column:
        - {each: list, slot: list, tallest: 9.5, size: 14pt, valign: middle}
    - {unless: list, grow: 1, needs: 6, stack: [{scene: card_rule, width: 36, height: 6}]}
    - gap: 1.2
      colour: hue.ink
      row:
        - {slot: kind, as: symbol, height: 2.6}
        - {slot: kind, style: bold, size: 7pt, lines: 1, case: upper, valign: middle}
    - {slot: page, colour: soft_ink, style: italic, size: 7pt, lines: 1}
back:                             # no frame near the cut, since backs drift in a printer
  hue: field
  padding: 7
  valign: middle
  gap: 4.5
  column:
    - {scene: secret_back, fill: hue.ground, bleed: 3}
    - {emblem: chat-circle-slash, height: 26}    # or the deck's logo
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
