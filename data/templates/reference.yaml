about: Spells, recipes, long text
size: poker
front:
  padding: [5, 5, 4.6]
  gap: 1.2
  column:                         # a box whose slots are all empty gives up its room
    - {scene: card_frame, bleed: 0}
    - slot: title
      fill: hue.band              # `hue` is the colour of the card's kind
      line: hue.keyline
      radius: 1.2
      height: 8
      padding: [0.8, 1.5]
      colour: hue.on_band
      style: word
      size: 12pt
      smallest: 9pt
      lines: 2
      align: centre
      valign: middle
    - across: 2
      fill: hue.tint
      radius: 1.2
      divider: card.ground
      thickness: 0.4
      align: centre
      row:
        - each: stats             # once for each of the slot's columns
          padding: [0.4, 1]
          valign: middle
          column:
            - {slot: stats, as: heading, colour: hue.ink, style: bold, size: 6pt, case: upper}
            - {slot: stats, size: 8pt, smallest: 7pt}
    - unless: page                # a monogram and ornament take what a short text leaves
      needs: 27
      grow: 2
      line: hue.ink
      radius: 1.2
      stack:
        - {scene: card_art, radius: 1.2}
        - {scene: card_medallion}
        - {slot: title, as: initial, colour: hue.ink, style: title}
    - {slot: text, padding: [0.4, 0.6, 0], size: 9pt, align: auto}
    - grow: 1
      needs: 9
      stack: [{scene: card_rule, width: 32, height: 5}]
    - {grow: 0.001}
    - gap: 1.2
      colour: hue.ink
      align: centre
      row:
        - {slot: kind, as: symbol, height: 2.6}
        - {slot: kind, style: bold, size: 7pt, lines: 1, case: upper, valign: middle}
        - {when: [kind, page], grow: 1}
        - {slot: page, colour: soft_ink, style: italic, size: 7pt, lines: 1, valign: middle}
back:                             # no frame near the cut, since backs drift in a printer
  hue: field
  padding: 7
  valign: middle
  gap: 4.5
  column:
    - {scene: secret_back, fill: hue.ground, bleed: 3}
    - {emblem: book-open-text, height: 26}    # or the deck's logo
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
