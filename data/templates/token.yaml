about: Coins, counters and tiles
size: 20x20
front: &face
  padding: 3
  align: centre
  colour: hue.on_band
  style: word
  column:                         # a box whose slots are all empty gives up its room
    - &ground {at: [1.2, 1.2], width: 17.6, height: 17.6, shape: piece, radius: 1.6, fill: hue.band, line: hue.keyline}
    - &ring {at: [2.1, 2.1], width: 15.8, height: 15.8, shape: piece, radius: 0.9, line: hue.on_band, thickness: 0.15}
    - &picture {slot: picture, unless: title, at: [2.6, 2.6], width: 14.8, height: 14.8, shape: piece, radius: 0.5}
    - &words
      when: title
      grow: 1
      valign: middle
      column:
        - {when: kind, height: 0.8}
        - {slot: picture, height: 4, tallest: 9, grow: 1, fit: whole}
        - {slot: title, when: picture, size: 7pt, lines: 1}
        - {slot: title, unless: picture, size: 24pt}
    - &symbol                     # set into the ring, where every shape has room
      slot: kind
      as: symbol
      at: [8.5, 0.9]
      width: 3
      height: 3
      badge: circle
      padding: 0.45
      fill: card.ground
      line: hue.ink
      thickness: 0.15
      colour: hue.ink
back:                             # both sides are alike, unless a row has a back of its own
  <<: *face
  column:
    - *ground
    - *ring
    - {<<: *picture, unless: [title, back]}
    - {<<: *words, unless: back}
    - {when: [back, kind], height: 0.8}
    - {slot: back, grow: 1, valign: middle, size: 24pt}
    - *symbol
