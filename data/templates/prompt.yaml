about: Party prompts and charades, from a plain list
size: poker
front:
  padding: [7, 7, 6]
  gap: 2
  align: centre
  column:                         # a box whose slots are all empty gives up its room
    - {scene: card_frame, bleed: 0}
    - {scene: card_corners, bleed: 0}
    - {height: 9, stack: [{slot: kind, as: symbol, height: 4.5, colour: hue.ink}], when: kind}
    - {height: 9, unless: kind}
    - grow: 1
      valign: middle
      gap: 3
      column:
        - {slot: text, style: word, size: 18pt}
        - {scene: card_rule, needs: 5, width: 32}
    - height: 9
      padding: [0, 9]
      valign: middle
      column:
        - {slot: kind, colour: hue.ink, style: bold, size: 7pt, lines: 2, case: upper}
        - {slot: page, colour: soft_ink, style: italic, size: 7pt, lines: 1}
    - {height: 9, unless: [kind, page]}
back:                             # no frame near the cut, since backs drift in a printer
  hue: field
  padding: 7
  valign: middle
  gap: 4.5
  column:
    - {scene: secret_back, fill: hue.ground, bleed: 3}
    - {emblem: quotes, height: 26}    # or the deck's logo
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
