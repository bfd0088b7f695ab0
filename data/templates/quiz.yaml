about: Questions, with answers on the back
size: poker
stands: sideways
front:
  padding: [5, 6]
  column:
    - {scene: card_frame, bleed: 0}
    - {scene: card_corners, bleed: 0, unless: group}
    - unless: group               # one question has the card to itself
      grow: 1
      padding: [1.5, 5]
      gap: 2
      valign: middle
      align: centre
      column:
        - {slot: kind, as: symbol, badge: circle, height: 7.5, padding: 1.7}
        - {unless: kind, icon: question, height: 9, colour: hue.ink}
        - {slot: kind, colour: hue.ink, style: bold, size: 8pt, case: upper}
        - {slot: text, size: 16pt}
    - when: group
      grow: 1
      divider: rule
      thickness: 0.15
      column:
        - each: group             # once for each row that has the same `group`
          grow: 1
          padding: [0.5, 0]
          gap: 2.5
          row:
            - {slot: kind, as: symbol, badge: circle, height: 6.4, padding: 1.5}
            - {slot: group, as: number, unless: kind, badge: circle, height: 6.4, padding: 0.2, size: 11pt}
            - grow: 1
              valign: middle
              column:
                - {slot: kind, colour: hue.ink, style: bold, size: 7pt, case: upper}
                - {slot: text, size: 12pt}
    - {slot: page, colour: soft_ink, style: italic, size: 7pt, lines: 1, align: centre}
back:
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
      valign: middle
      column:
        - {slot: back, unless: group, style: bold, size: 16pt, align: auto}
        - {scene: card_rule, unless: group, needs: 7, width: 32}
        - when: group
          grow: 1
          divider: rule
          thickness: 0.15
          column:
            - each: group
              grow: 1
              padding: [0.3, 0]
              gap: 2.5
              row:
                - {slot: kind, as: symbol, height: 3.6, hue: kind, colour: hue.ink}
                - {slot: group, as: number, unless: kind, width: 3.6, colour: heading, size: 10pt, align: centre, valign: middle}
                - {slot: back, grow: 1, style: bold, size: 11pt, valign: middle}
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
