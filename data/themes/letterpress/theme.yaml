# Fine rules and leaves, in black and one accent colour on ivory or bare paper. It shows no people.
cardgen: 1
extends: poster
fonts:
  regular: Alegreya-Regular.ttf
  bold: Alegreya-Bold.ttf
  italic: Alegreya-Italic.ttf
  bold-italic: Alegreya-BoldItalic.ttf
  title: Alegreya-Medium.ttf
  word: Alegreya-Bold.ttf
corners: 0.3
wording: neutral

colours:
  black_ink: "#222222"  # neutral, so that a printer needs no coloured ink for it
  ivory: "#fffcf5"

# A hue is one more ink on the press: strong in lines and lettering, and only ever a tint on an area.
hue:
  colour: feature
  deep: by_tone(hue, 0.45, hue, mix(strong(hue), black, 0.2))
  ink: inks(hue.deep, hue.deep, black)
  ground: ground(by_tone(hue, 0.6, mix(white, hue, 0.09), mix(white, hue, 0.22)))
  wash: washed(by_tone(hue, 0.6, mix(white, hue, 0.17), mix(white, hue, 0.4)), 0.55)
  over: hue.ink
  keyline: hue.ink
  ornament: inks(hue.deep, hue.deep, '#444444')
  ornament_tint: ground(mix(white, hue, 0.2))
  emblem_ground: ground(ivory)
  key_ring: hue.ink
  tile: washed(by_tone(hue, 0.6, mix(white, hue, 0.07), mix(white, hue, 0.18)), 0.7)
  tile_disc: paper
  back_tint: ground(mix(white, hue, 0.2))
  back_lines: solid(mix(hue.deep, white, 0.1))
  note: ground(mix(white, hue, 0.16))
  note_edge: solid(mix(hue, black, 0.35))
  note_rings: washed(mix(white, hue, 0.7), 0.6)
  note_lines: hue.note_edge
  column: hue.ground
  pawn: washed(mix(white, hue, 0.4), 0.7)
  pawn_ink: hue.ink
  pawn_number: paper
  band: inks(hue.deep, mix(white, hue, 0.1), '#eeeeee')
  on_band: inks(ivory, hue.deep, black)
  tint: washed(mix(white, hue, 0.11), 0.6)

hues:
  feature: {colour: "#87622a", ground: ground(ivory)}  # the accent
  field: {colour: feature, ground: paper, wash: paper}
  card: {colour: ivory, ground: ground(hue), wash: hue.ground, over: ink}
  highlight: {colour: feature}
  plain: {colour: ivory, ground: card.ground, wash: card.ground, over: ink, keyline: feature.keyline}
  # In black and white each team's tiles have their own grey, so that they differ from across the table.
  red: {colour: "#b3302f", tile: "inks(hue.ground, hue.wash, '#d4d4d4')"}
  blue: {colour: "#1f559c", tile: "inks(hue.ground, hue.wash, white)"}
  green: {colour: "#17866b", tile: "inks(hue.ground, hue.wash, '#e8e8e8')"}
  bystander:
    colour: "#d9c9a3"
    deep: mix(hue, black, 0.55)
    wash: ground(mix(white, hue, 0.1))
    tile: hue.wash
    tile_disc: paper
    keyline: solid(mix(hue, black, 0.3))
  # Dark in every ink: it is the one cell that must never be missed.
  assassin: {colour: black_ink, tile: hue.wash, keyline: hue.wash}
  shady: {colour: black_ink, wash: "washed('#efefef', 0.6)", icon: ink}
  moves: "#2c6670"
  gifts: "#8c3446"

paints:
  ink: inks(black_ink, '#333333', black)
  soft_ink: "#5c5c5c"
  rule: solid(mix(feature.deep, white, 0.45))
  light: ink
  accent: feature.ink
  dim: rule
  stripe: washed(mix(ivory, feature, 0.05), 0.6)
  title: ink
  title_shadow: none
  glue: "#f0f0f0"
  back_icon: hue.ink
  back_ring: hue.ink
  logo_dark_plate: feature.ink
  photo_border: paper
  photo_line: hue.ornament
  tabletop: stripe
  bag: feature
  # The word game.
  word_turned: "#5c5c5c"
  word_edge: paper
  plate: none
  plate_line: none
  plate_turned: none
  plate_turned_line: none
  plain_back_icon: accent
  mat_place: paper
  # Spy Alley.
  alley: washed(mix(white, feature, 0.75), 0.8)
  coins: accent
  empty_square: rule

icons:
  emblem: flower
  password: seal
  disguise: feather
  code_book: book-open
  black market: storefront
  border crossing: bridge
  spy eliminator: magnifying-glass
  confiscate: hand-coins
  safe house: coffee
  french: moon
  spanish: sun
  italian: clover
  russian: flame

scenes:
  secret_back:
    - {repeat: trellis, pitch: 11}
  medallion:
    - {disc: 112, paint: paper}
    - {disc: 106, paint: back_ring, width: 1.6}
    - {disc: 98, paint: back_ring, width: 0.6}
  plain_back:
    - {picture: fleuron, area: [30, 81, 70, 93]}
    - {picture: fleuron, area: [30, 7, 70, 19]}
  plain_medallion:
    - {picture: wreath, size: 124}
  word_card:
    - {panel: 3, paint: accent, width: 0.3}
    - {panel: 3.7, paint: rule, width: 0.12}
  tile:
    - {disc: 86, paint: hue.tile_disc}
    - {disc: 86, paint: hue.keyline, width: 0.6}
  monogram:
    - {picture: wreath, size: 82}
  mat_place:
    - {picture: fleuron, area: [28, 76, 72, 88]}
  place_medallion: []
  banner:
    - {fill: card.ground}
    - {panel: 1.2, paint: accent, width: 0.15}
  lid:
    - {fill: card.ground}
    - {panel: 5, paint: accent, width: 0.7}
    - {panel: 6.4, paint: accent, width: 0.2}
  lid_head:
    - {picture: fleuron}
  divider:
    - {picture: fleuron}
  cover_over:
    - {panel: 0, radius: 0.68, paint: accent, width: 0.35}
  lid_wall:
    - {fill: card.ground}
  wall_medallion:
    - {disc: 100, paint: hue.ornament, width: 1.5}
  base:
    - {fill: card.ground}
    - {fill: accent, area: [0, 21.6, 100, 21.9]}
    - {fill: accent, area: [0, 22.5, 100, 22.6]}
  base_wall:
    - {picture: fleuron, area: [30, 40, 70, 60]}
  board:
    - {fill: card.ground}
  board_spare: []
  deck_place:
    - {corners: corner, inset: 2, length: 13}
  special_space: []
  identity:
    - {disc: 88, paint: paper}
    - {disc: 88, paint: hue.ornament, width: 0.5}
  note:
    - {rings: 1.3, from: 12.6, paint: hue.note_rings, width: 0.14}
  card_frame:
    - {panel: 3, paint: hue.ornament, width: 0.45}
    - {panel: 3.8, paint: hue.ornament, width: 0.12}
  card_corners:
    - {corners: corner, inset: 4.6, length: 11}
  card_art:
    - {fill: hue.tint}
    - {rays: 60, paint: hue.ornament_tint}
  card_medallion:
    - {disc: 90, paint: card.ground}
    - {disc: 90, paint: hue.ornament, width: 0.5}
    - {picture: wreath, size: 84}
  card_rule:
    - {picture: fleuron}

# Plants stand where other themes have people, each in the colour of its team.
cast:
  agents:
    - {emblem: olive}
    - {emblem: daisy}
    - {emblem: fern}
    - {emblem: tulip}
    - {emblem: berries}
    - {emblem: wheat}
    - {emblem: ginkgo}
    - {emblem: lavender}
    - {emblem: oak}
    - {emblem: blossom}
    - {emblem: eucalyptus}
    - {emblem: bells}
    - {emblem: olive}
  bystanders:
    - {emblem: dandelion}
    - {emblem: feather}
    - {emblem: dandelion}
  assassins:
    - {emblem: thistle}
  double_agents:
    - {emblem: two-sprigs}
