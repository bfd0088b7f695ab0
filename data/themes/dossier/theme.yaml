# Case files on bare white paper, with little ink.
cardgen: 1
extends: poster
fonts:
  regular: CasefileType-Regular.ttf
  bold: CasefileType-Bold.ttf
  italic: CasefileType-Italic.ttf
  bold-italic: CasefileType-BoldItalic.ttf
  title: SairaStencilOne-Regular.ttf
  word: CasefileType-Bold.ttf
corners: 0.2

# Blacks and greys are neutral, so that a printer needs no coloured ink for them.
colours:
  black_ink: "#1c1c1c"
  red_ink: "#c8322a"
  pencil: "#808080"
  # Each person in the cast has their own of these.
  skin: fair
  hair: black_ink
  coat: white
  hat: white
  lips: "#b8352c"
  # For the cast to choose from.
  fair: "#fdf3ea"
  warm: "#f8e6d4"
  tan: "#ecd0b2"
  brown: "#d6b08c"
  deep: "#b98f6c"
  straw: "#f3e0a6"
  rust: "#d9a273"
  snow: "#f6f6f6"
  plum: "#7d4038"
  ash: "#e0e0e0"
  smoke: "#b4b4b4"
  buff: "#f0e4c6"
  leather: "#cdb08c"
  mustard: "#f1dc9e"

# A hue is a stamp's ink: strong in lines and symbols, and only ever a tint on an area.
hue:
  colour: black_ink
  ground: paper
  deep: by_tone(hue, 0.45, hue, mix(strong(hue), black, 0.16))
  ink: inks(hue.deep, hue.deep, black)
  wash: washed(by_tone(hue, 0.6, mix(white, hue, 0.16), mix(white, hue, 0.4)), 0.55)
  over: hue.ink
  keyline: hue.ink
  emblem_ground: hue.wash
  key_ring: none
  tile: hue.wash
  stamp_edge: inks(hue, hue, '#b0b0b0')  # grey, so that the assassin stands out
  seal: washed(hue, 0.85)
  seal_ground: washed(mix(white, hue, 0.2), 0.4)
  backdrop: ground(mix(white, hue, 0.05))
  chart: inks(mix(white, strong(hue), 0.5), mix(white, strong(hue), 0.4), '#a8a8a8')
  smudge: washed(mix(white, hue.deep, 0.3), 0.7)
  hatching: washed(mix(white, strong(hue), 0.22), 0.8)
  back_tint: flourish(mix(white, hue, 0.05))
  back_lines: solid(mix(hue, pencil, 0.6))
  note: ground(mix(white, hue, 0.16))
  note_edge: solid(mix(hue, black, 0.35))
  note_rings: washed(mix(white, hue, 0.8), 0.6)
  note_lines: hue.note_edge
  column: hue.wash
  pawn: washed(hue, 0.45)
  pawn_ink: inks(by_tone(hue, 0.6, white, black_ink), black_ink, black)
  pawn_number: inks(by_tone(hue, 0.6, black_ink, white), white, white)
  tint: washed(mix(white, hue, 0.07), 0.7)

hues:
  field: {colour: black_ink, wash: paper, seal: feature.seal, seal_ground: feature.seal_ground}
  card: white
  highlight: {colour: "#e6b422", wash: "washed('#fcf0bd', 0.5)", over: ink, keyline: ink}
  feature: {colour: red_ink, ground: manila}
  plain: {colour: white, wash: paper, over: ink, keyline: ink}
  # In black and white each team's tiles have their own grey, so that they differ from across the table.
  red: {colour: red_ink, smudge: none, tile: "inks(hue.wash, hue.wash, '#cccccc')"}
  blue: {colour: "#1c5cb8", smudge: none, tile: "inks(hue.wash, hue.wash, white)"}
  green: {colour: "#14997a", smudge: none, tile: "inks(hue.wash, hue.wash, '#e6e6e6')"}
  bystander:
    colour: "#dcc895"
    wash: ground(mix(white, hue, 0.14))
    over: inks(mix(hue, black, 0.58), mix(hue, black, 0.58), black)
    keyline: solid(mix(hue, black, 0.3))
    stamp_edge: none
    smudge: washed(mix(white, hue.deep, 0.28), 0.7)
  # Blacked out in every ink: it is the one cell that must never be missed.
  assassin: {colour: black_ink, keyline: line, stamp_edge: hue.wash, smudge: none}
  shady: {colour: black_ink, wash: paper, icon: ink}
  moves: "#1f6f7a"
  gifts: "#b0433a"

paints:
  ink: inks(black_ink, '#333333', black)
  soft_ink: "#5c5c5c"
  rule: "#9a9a9a"
  light: ink
  title: stamp
  title_shadow: none
  accent: ink
  dim: rule
  stripe: washed('#faf4e2', 0.5)
  glue: "#f0f0f0"
  back_icon: line
  back_ring: hue.ink
  logo_dark_plate: "#404040"
  photo_border: paper
  photo_line: "#6e6e6e"
  tabletop: manila
  bag: "#c9ad6e"
  # The word game.
  word_turned: "#4d4d4d"
  word_edge: paper
  plate: none
  plate_line: none
  plate_turned: none
  plate_turned_line: none
  plain_back_icon: ink
  mat_place: paper
  # Spy Alley.
  alley: inks(red_ink, mix(white, red_ink, 0.6), '#707070')
  empty_square: "#bdbdbd"
  # This theme's own scenes and drawings.
  line: inks(black_ink, black_ink, black)
  stamp: inks(red_ink, red_ink, black)
  pale_stamp: washed(mix(white, blue, 0.62), 0.7)
  label_edge: washed('#404040', 0.7)  # in no team's colour
  manila: washed('#f6e9c6', 0.4)
  pale_manila: flourish('#f9f0d8')
  ruled: washed('#a9c6e8', 0.7)
  squares: washed('#c4d8ef', 0.7)
  steel: "#e2e2e2"
  tape_edge: "#bfae80"
  stain: flourish('#ecdcc4')
  # The cast.
  skin_paint: washed(skin, 0.6)
  skin_shade: flourish(mix(skin, '#5a3a2a', 0.13))
  hair_paint: washed(hair, 0.8)
  hair_shine: by_tone(hair, 0.4, white, black_ink)
  coat_paint: washed(coat, 0.5)
  hat_paint: washed(hat, 0.5)
  tie: washed(mustard, 0.6)

scenes:
  secret_back:
    - {panel: -10, paint: hue.back_tint}
    - {picture: whorl, area: [-18, -18, 118, 118], fit: fill}
  medallion:
    - {picture: back-seal, size: 114}
  plain_back:
    - {picture: ruled, area: [6, 16, 94, 84], fit: stretch}
    - {picture: fingerprint, size: 36, at: [84, 70], turn: 20}
  plain_medallion:
    - {disc: 130, paint: paper}
    - {picture: seal, size: 124}
  word_card:
    - {picture: ruled, area: [5.9, 9, 94.1, 43], fit: stretch}
    - {picture: paper-clip, area: [85.6, 4, 103.6, 30]}
  word_plate:  # a gummed label
    - {panel: -0.2, bevel: 2.2, paint: label_edge, width: 0.55}
    - {panel: 0.7, bevel: 1.7, paint: label_edge, width: 0.18}
  key_card:
    - {repeat: squared, pitch: 90}
    - {picture: paper-clip, area: [-3, 6, 17, 26]}
  cell_over:
    - {picture: cell-stamp}
  tile:
    - {picture: mugshot, within: focus}
  monogram:
    - {disc: 72, paint: paper}
    - {picture: seal, size: 82}
  symbol_over:  # a bystander has no symbol, and leaves a fingerprint
    - {picture: fingerprint, size: 76, turn: 14}
    - {picture: symbol-stamp}
  tile_over:
    - {picture: paper-clip, size: 30, at: [86, 12], turn: -6}
  mat:
    - {panel: -10, paint: pale_manila}
  mat_place:
    - {picture: ruled, area: [0, 34, 100, 84], fit: stretch}
    - {picture: photo-corners, fit: stretch}
  place_medallion:
    - {disc: 104, paint: paper}
    - {disc: 96, paint: dim, width: 2.6}
    - {disc: 86, paint: dim, width: 0.9}
  banner:
    - {fill: pale_manila}
    - {picture: fingerprint, size: 60, at: [68.5, 64], turn: 24}
  lid:
    - {picture: folder, fit: stretch}
  lid_head:
    - {picture: redacted, area: [1.4, 0, 55.8, 100]}
  lid_spare:
    - {picture: coffee-ring, size: 74, at: [20, 62]}
    - {picture: redacted, area: [2, 16, 98, 62]}
    - {picture: postmark, area: [52, 56, 100, 99], turn: -7}
  cover_over:
    - {picture: paper-clip, size: 26, at: [9, 8], turn: 7}
  title:
    - {panel: -3, radius: 3, paint: paper}
    - {panel: -3, radius: 3, paint: stamp, width: 1.2}
  title_over:
    - {repeat: wear, pitch: 40, area: [-2.4, -5, 102.4, 105]}
  lid_wall:
    - {fill: manila, area: [0, 84, 100, 100]}
  wall_medallion:
    - {disc: 102, paint: paper}
    - {picture: seal, size: 116}
  base:
    - {fill: pale_manila, area: [0, 0, 100, 22]}
    - {fill: ink, area: [0, 21.8, 100, 22.05]}
    - {picture: postmark, size: 26, at: [86, 76], turn: -10}
  base_wall:
    - {fill: pale_manila, area: [0, 84, 100, 100]}
    - {picture: redacted, area: [8, 30, 92, 70]}
  board:
    - {repeat: squared, pitch: 90}
  board_spare:
    - {picture: coffee-ring, size: 92, at: [48, 52]}
    - {picture: fingerprint, size: 56, at: [58, 56], turn: -20}
  deck_place:
    - {fill: hue.backdrop}
  special_space:
    - {repeat: hatching, pitch: 44}
  identity:
    - {picture: mugshot, size: 94, at: [50, 53]}
  identity_over:
    - {picture: paper-clip, size: 28, at: [20, 12], turn: 8}
  small_card:
    - {picture: ruled, area: [0, 42, 100, 78], fit: stretch}
  note:
    - {rings: 1.3, from: 12.6, paint: hue.note_rings, width: 0.16}
  card_frame:
    - {panel: 3.2, bevel: 2.2, paint: hue.ink, width: 0.5}
    - {panel: 4.1, bevel: 1.7, paint: hue.ink, width: 0.15}
  card_corners:
    - {picture: paper-clip, size: 24, at: [86, 10], turn: -6}
  card_art:
    - {repeat: squared, pitch: 90}
  card_medallion:
    - {disc: 80, paint: paper}
    - {disc: 80, paint: hue.ink, width: 2}
    - {disc: 72, paint: hue.ink, width: 0.6}
  card_rule:
    - {fill: rule, area: [10, 48, 90, 52]}

# Each person is a face and some clothes from cast/, in their own colours. Women and men take turns.
cast:
  agents:
    - parts: [wear-mac, headscarf]
      colours: {skin: fair, coat: buff, hat: white}
    - parts: [wear-trench, fedora]
      colours: {skin: tan, coat: buff, hat: ash}
    - parts: [wear-pearls, wave]
      colours: {skin: fair, hair: straw, coat: black_ink}
    - parts: [wear-trench, fur-hat]
      colours: {skin: fair, coat: smoke, hat: ash}
    - parts: [wear-jersey, beret]
      colours: {skin: fair, hat: ash}
    - parts: [wear-rollneck, sailor]
      colours: {skin: warm, hair: rust, coat: ash, hat: smoke}
    - parts: [wear-pearls, chignon]
      colours: {skin: tan, coat: smoke}
    - parts: [wear-tails, eyepatch]
      colours: {skin: warm, coat: white}
    - parts: [wear-flyer, flyer]
      colours: {skin: fair, hair: rust, coat: buff, hat: leather}
    - parts: [wear-suit, flat-top]
      colours: {skin: deep, coat: ash}
    - parts: [wear-rollneck, wireless]
      colours: {skin: warm, hair: snow, coat: smoke}
    - parts: [wear-suit, bowler]
      colours: {skin: fair, hair: snow, coat: buff}
    - parts: [wear-rollneck, afro]
      colours: {skin: deep, coat: mustard, lips: plum}
    - parts: [wear-suit, turban]
      colours: {skin: brown, coat: white, hat: mustard}
    - parts: [wear-mac, fringe, placard]
      colours: {skin: warm, coat: smoke}
    - parts: [wear-jersey, boxer, placard]
      colours: {skin: tan}
  bystanders:
    - parts: [wear-blouse, granny]
      colours: {skin: fair, hair: snow, coat: ash}
    - parts: [wear-whites, cook]
      colours: {skin: warm}
    - parts: [wear-blouse, nurse]
      colours: {skin: deep, coat: white, lips: plum}
    - parts: [wear-shirt, postman]
      colours: {skin: fair, hair: rust, coat: ash, hat: ash}
    - parts: [wear-blouse, plaits]
      colours: {skin: fair, hair: straw, coat: smoke}
    - parts: [wear-shirt, tourist]
      colours: {skin: tan, coat: mustard, hat: white}
    - parts: [wear-fur, curlers]
      colours: {skin: warm, hair: rust, coat: ash}
    - parts: [wear-braces, professor]
      colours: {skin: fair, hair: snow, coat: smoke}
    - parts: [wear-rollneck, student]
      colours: {skin: tan, coat: white, hat: ash}
    - parts: [wear-shirt, builder]
      colours: {skin: deep, coat: white, hat: mustard}
    - parts: [wear-pearls, sunday-hat]
      colours: {skin: brown, hair: snow, lips: plum, coat: ash, hat: buff}
    - parts: [wear-braces, paperboy]
      colours: {skin: tan, coat: leather, hat: ash}
    - parts: [wear-blouse, beehive]
      colours: {skin: warm, hair: rust, coat: mustard}
    - parts: [wear-suit, grandad]
      colours: {skin: brown, hair: snow, coat: white}
  assassins:
    - parts: [wear-cloak, widow]
      colours: {skin: white}
    - parts: [wear-cloak, shadow]
      colours: {skin: white}
  double_agents:
    - parts: [wear-halves, two-faced]
      colours: {skin: warm}
