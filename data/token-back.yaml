# The one back that tokens share when their part gives words for it.
size: 20x20
back:
  hue: field
  padding: 3
  align: centre
  valign: middle
  column:
    - {scene: secret_back, fill: hue.ground, bleed: 3}
    - slot: deck
      width: fit
      radius: 0.6
      padding: [0.5, 0.7]
      fill: card.ground
      line: back_ring
      thickness: 0.15
      colour: heading
      style: title
      size: 12pt
