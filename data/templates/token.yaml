about: Coins, counters and tiles
size: 20x20
front: &face
  padding: 3
  align: centre
  column:                         # a box whose slots are all empty gives up its room
    - {at: [1.2, 1.2], width: 17.6, height: 17.6, shape: circle, fill: hue.band, line: hue.keyline}
    - {at: [2.1, 2.1], width: 15.8, height: 15.8, shape: circle, line: hue.on_band, thickness: 0.15}
    - {slot: picture, unless: title, at: [2.6, 2.6], width: 14.8, height: 14.8, shape: circle, colour: hue.on_band}
    - when: title
      grow: 1
      padding: [0.9, 0.9]
      valign: middle
      colour: hue.on_band
      style: word
      column:
        - {slot: picture, height: 6, tallest: 8.5, width: 8.5, shape: circle}
        - {slot: title, when: picture, size: 8pt, lines: 1}
        - {slot: title, unless: picture, size: 24pt}
back: *face                       # a token has no wrong way up
