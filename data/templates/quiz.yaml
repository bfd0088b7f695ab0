about: Questions, with answers on the back
size: poker
stands: sideways
front:
  padding: [5, 6]
  column:
    - {scene: card_frame, bleed: 0}
    - grow: 1
      divider: rule
      thickness: 0.15
      column:
        - each: group             # once for each row that has the same `group`
          grow: 1
          padding: [0.5, 0]
          gap: 2.5
          row:
            - {slot: kind, as: symbol, badge: circle, height: 6.4, padding: 1.5}
            - {unless: kind, icon: question-mark, badge: circle, height: 6.4, padding: 1.2}
            - grow: 1
              valign: middle
              column:
                - {slot: kind, colour: hue.ink, style: bold, size: 7pt, case: upper}
                - {slot: text, size: 12pt}
    - {slot: page, colour: soft_ink, style: italic, size: 7pt, lines: 1, align: centre}
back:                             # answers are small, so that they cannot be read from across the table
  hue: field
  padding: [7, 8]
  valign: middle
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
      padding: [1.5, 4]
      divider: rule
      column:
        - each: group
          grow: 1
          padding: [0.3, 0]
          gap: 2.5
          row:
            - {slot: kind, as: symbol, height: 3.6, hue: kind, colour: hue.ink}
            - {slot: back, grow: 1, size: 10pt, style: bold, valign: middle, when: kind}
            - {slot: back, grow: 1, size: 10pt, style: bold, valign: middle, align: centre, unless: kind}
        - {slot: page, colour: soft_ink, style: italic, size: 7pt, lines: 1, align: centre}
    - {unless: back, emblem: question, height: 22}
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
      align: centre
