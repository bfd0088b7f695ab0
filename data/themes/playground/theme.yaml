# Animal detectives in bright, soft shapes, for children.
cardgen: 1
extends: poster

fonts:
  regular: NunitoInfant-Medium.ttf
  bold: NunitoInfant-Bold.ttf
  italic: NunitoInfant-MediumItalic.ttf
  bold-italic: NunitoInfant-BoldItalic.ttf
  title: NunitoInfant-Black.ttf
  word: NunitoInfant-ExtraBold.ttf
corners: 1.8
wording: gentle

colours:
  night: "#2f2858"
  dusk: "#453e70"
  cream: "#fff6dc"
  gold: "#ffcd3c"
  ivory: white
  sand: "#ffdf9e"
  sky: "#a9e1f8"
  lawn: "#9fdb7a"
  violet: "#6a4fc0"
  berry: "#b3246b"
  # Each animal in the cast has its own of these, and a `coat`, a `trim` and a `hat`.
  fur: ginger
  marking: cocoa
  sleeve: coat
  # For the cast to choose from.
  ginger: "#f78a3b"
  honey: "#f9c463"
  toffee: "#d79b5c"
  chestnut: "#b5713f"
  cocoa: "#7a4a35"
  biscuit: "#f8dfba"
  snow: "#fffdf8"
  pebble: "#bdb9cc"
  dove: "#b3c1de"
  slate: "#575580"
  piglet: "#ffc4c8"
  lime: "#8fd45a"
  lemon: "#ffe25e"
  camel: "#e6b66e"
  plum: "#8d5fc9"
  lilac: "#c7a8f0"
  pink: "#ff8fb8"
  teal: "#27b5b0"
  mint: "#a5e8cd"
  coral: "#ff7d66"
  denim: "#79aee6"

hue:
  over: inks(by_tone(hue, 0.6, white, night), strong(hue), black)
  wash: washed(hue, 0.12)
  shade: flourish(mix(hue, black, 0.07))
  key_ring: hue.ink
  halo: flourish(mix(hue, white, 0.78))  # behind an animal
  tile_disc: inks(hue.halo, white, white)
  confetti: flourish(mix(hue, white, 0.5))
  moon: none  # only the bear's tile has one
  garden: none  # and only a neighbour's has this
  trail: flourish(mix(hue, white, 0.16))
  # A pale hue gets a darker back, or the front would show through.
  back_ground: ground(by_tone(hue, 0.6, hue, violet))
  back_lines: inks(mix(by_tone(hue, 0.6, hue, violet), night, 0.45), mix(by_tone(hue, 0.6, hue, plum), white, 0.46), '#909090')
  back_paws: inks(gold, mix(by_tone(hue, 0.6, hue, plum), white, 0.5), '#a0a0a0')
  back_lenses: inks(sky, mix(by_tone(hue, 0.6, hue, plum), white, 0.35), '#808080')
  back_stars: inks(pink, mix(pink, white, 0.45), '#b0b0b0')
  seal: ground(mix(by_tone(hue, 0.6, hue, violet), night, 0.6))
  seal_lines: inks(night, hue.back_lenses, hue.back_lines)
  note_rings: flourish(mix(hue, white, 0.35))
  pawn: inks(hue.wash, mix(hue, white, 0.55), hue.wash)
  pawn_ink: none  # pawn.svg has a head of its own, in place of the emblem
  pawn_coat: inks(mix(hue, white, 0.25), hue.pawn, hue.pawn)
  pawn_number: ink
  note_lines: inks(mix(hue, night, 0.55), mix(hue, night, 0.2), '#777777')
  tint: washed(mix(white, hue, 0.16), 0.5)

hues:
  field: {colour: sky, over: ink, keyline: "keyline('#5aa7cc')"}
  feature: "#d6337f"
  red: "#e03a3a"
  blue: "#2470d6"
  green: "#1fa97c"
  bystander: {colour: sand, tile_disc: ground(cream), confetti: flourish(white), garden: flourish(lawn)}
  # The bear sleeps under a night sky.
  assassin: {colour: night, tile_disc: none, confetti: none, moon: "inks(lemon, lemon, white)"}
  shady: {colour: violet, wash: "washed(hue, 0.12)", icon: "inks(gold, hue.ink, black)"}
  moves: "#0f8f8f"
  gifts: "#d6337f"
  note_1: "#b2e696"
  note_2: "#a9dcf7"
  note_3: "#ffbd9e"
  note_4: "#ffc2da"
  note_5: "#d4bdf7"
  note_6: "#ffe073"

paints:
  ink: inks(night, slate, black)
  soft_ink: inks('#6b6088', '#6b6088', '#555555')
  rule: inks('#f2c65c', '#c3bdd6', '#b0b0b0')
  light: ink  # the field is pale here
  accent: inks(berry, berry, black)
  dim: inks('#6db6d9', '#9cc6dc', '#a0a0a0')
  title_shadow: flourish(white)
  fold: "#7d7896"
  back_icon: inks(gold, plum, '#404040')
  back_ring: inks(gold, gold, '#909090')
  tabletop: washed('#e2f5d3', 0.3)
  bag: plum
  word_turned: inks('#5d5486', '#78719e', '#666666')
  word_edge: ground(gold)
  plate_line: inks(none, '#f2c65c', '#b0b0b0')
  plate_turned: flourish('#fff0c2')
  plate_turned_line: none
  mat_place: ground('#e6f6fd')
  alley: washed('#ffa6c9', 0.6)
  coins: inks('#e0629a', '#e0629a', black)
  empty_square: inks('#c9c3dd', '#c9c3dd', '#c0c0c0')
  # This theme's own scenes and drawings. To save ink, scenery becomes a sketch.
  sketch: inks(none, '#a9a2c6', '#909090')
  string: inks(plum, '#a9a2c6', '#909090')
  cloud: paper
  key_panel: flourish(white)
  deckchair: flourish('#ffdb66')
  green_ground: flourish(lawn)
  board_ground: flourish('#c4eba6')
  grass: inks(lawn, mix(lawn, white, 0.82), white)
  far_grass: ground('#c4eba6')
  verge: washed(lawn, 0.18)
  village_green: washed(lawn, 0.2)
  place_hill: flourish('#c4eba6')
  place_cloud: flourish(white)
  tuft: flourish(lawn)
  petal: flourish(white)
  meadow_petal: flourish('#e0f6cd')
  pollen: flourish(gold)
  pond: washed(sky, 0.4)
  leaves: washed('#4fba6f', 0.25)
  blossom: washed('#ffb0cd', 0.3)
  bark: washed(chestnut, 0.35)
  fruit: washed(coral, 0.6)
  sunshine: washed(gold, 0.4)
  rainbow_1: washed('#ff8a8a', 0.25)
  rainbow_2: washed('#ffb866', 0.25)
  rainbow_3: washed('#ffe873', 0.25)
  rainbow_4: washed('#8fdca0', 0.25)
  rainbow_5: washed('#b79bf0', 0.25)
  playhouse: ground(sand)
  roof: washed(coral, 0.4)
  lit_window: ground('#e6f6fd')
  window_frame: inks(white, '#a9a2c6', '#909090')
  # The cast.
  outline: inks(night, dusk, black)
  pupil: inks(night, night, black)
  fur_paint: washed(fur, 0.38)
  marking_paint: washed(marking, 0.5)
  patch_paint: washed(mix(fur, marking, 0.35), 0.45)
  muzzle: ground('#fff8ea')
  blush: inks('#ffa3ad', '#ffd0d5', '#e2e2e2')
  rosy: washed('#f2708a', 0.6)
  snout: washed(piglet, 0.5)
  beak: washed('#ffa22e', 0.55)
  comb: washed('#f2545b', 0.5)
  horn: washed(sand, 0.5)
  coat_paint: washed(coat, 0.22)
  sleeve_paint: washed(sleeve, 0.22)
  lapel: washed(mix(coat, white, 0.35), 0.2)
  tweed: washed(mix(coat, night, 0.3), 0.5)
  tie: washed(trim, 0.5)
  hat_paint: washed(hat, 0.35)
  hat_shade: washed(mix(hat, night, 0.16), 0.4)
  hat_tweed: washed(mix(hat, night, 0.3), 0.6)
  red_wool: washed(red, 0.6)
  blue_wool: washed(blue, 0.6)
  brass: washed(gold, 0.6)
  glass: washed('#d8f4ff', 0.5)
  handle: washed(slate, 0.6)
  beam: washed(lemon, 0.5)
  straw: washed('#f7d58a', 0.4)
  stalk: washed('#4fba6f', 0.6)
  pillow: inks('#d9ccf7', white, white)
  pup_fur: washed(biscuit, 0.4)
  pup_ears: washed(chestnut, 0.5)
  pup_patch: washed(toffee, 0.4)
  pup_hat: washed(gold, 0.4)
  pup_brim: washed(ginger, 0.5)

icons:
  emblem: paw-print
  password: chat-circle-dots
  disguise: mask-happy
  code_book: book-open-text
  move card: sneaker-move
  black market: basket
  border crossing: traffic-cone
  spy eliminator: binoculars
  confiscate: hand-palm
  safe house: tent
  collect: piggy-bank
  embassy: house
  marker: paw-print

scenes:
  secret_back:
    - {panel: -10, paint: hue.back_ground}
    - {rings: 1.3, paint: hue.back_lines, width: 0.3}
    - {repeat: clues, pitch: 30}
  medallion:
    - {picture: seal}
  plain_back:
    - {repeat: deckchair, pitch: 96}
  plain_medallion:
    - {picture: rosette, size: 116}
  word_card:
    - {repeat: deckchair, pitch: 96}
  key_card:
    - {panel: -0.5, within: focus, radius: 2.6, paint: key_panel}
  tile:
    - {picture: tile, within: focus}
  mat:
    - {panel: 5.25, radius: 5.4, paint: green_ground}
  mat_place:
    - {picture: mat-place, fit: fill}
  place_medallion:
    - {disc: 86, paint: place_cloud}
  banner:
    - {picture: hills, fit: fill}
  lid:
    - {picture: rainbow, within: focus, area: [0, -1.85, 100, 100]}
    - {picture: lid, fit: fill}
  lid_wall:
    - {repeat: verge, pitch: 80, at: [50, 90], area: [0, 80.2, 100, 100]}
  base_wall:
    - {repeat: bunting, pitch: 78, at: [50, 50], area: [0, 35, 100, 65]}
  board:
    - {fill: board_ground}
    - {repeat: meadow, pitch: 44}
  board_spare:
    - {picture: village, within: focus}
  deck_place:
    - {repeat: trail, pitch: 26}
  special_space:
    - {repeat: trail, pitch: 26}
  identity:
    - {picture: tile, size: 100, at: [50, 52]}
  note:
    - {rings: 4, from: 14, paint: hue.note_rings, width: 2}
  card_frame:
    - {panel: 2.2, radius: 4.2, paint: hue.ground}
    - {panel: 4, radius: 2.8, paint: card.ground}
    - {panel: 3.2, radius: 3.4, paint: hue.keyline, width: 0.5}
  card_corners:
    - {panel: 5.4, radius: 2, paint: hue.confetti, width: 0.5, dash: [1.2, 1.2]}
  card_art:
    - {fill: hue.tint}
    - {rings: 3.4, paint: hue.confetti, width: 1.2}
  card_medallion:
    - {picture: rosette, size: 94}
    - {disc: 66, paint: paper}
  card_rule:
    - {disc: 30, at: [38, 50], paint: rule}
    - {disc: 46, paint: hue.ink}
    - {disc: 30, at: [62, 50], paint: rule}

# A team's tiles have every other agent on their fronts, so the odd and the even ones each hold every kind of animal.
cast:
  agents:
    - {parts: [fox, cape, eyes, deerstalker, magnifier], colours: {fur: ginger, marking: cocoa, coat: teal, trim: lemon, hat: camel}}
    - {parts: [rabbit, trench-coat, eyes, magnifier-raised], colours: {fur: snow, coat: camel, trim: plum}}
    - {parts: [owl, waistcoat, bowler, notebook], colours: {fur: chestnut, coat: teal, trim: pink, hat: plum, sleeve: snow}}
    - {parts: [cat, scarf, eyes, flat-cap, torch], colours: {fur: honey, marking: ginger, coat: plum, trim: mint, hat: teal}}
    - {parts: [mouse, jumper, spectacles, little-bowler, big-key], colours: {fur: pebble, coat: lemon, trim: coral, hat: teal}}
    - {parts: [monkey, jumper, eyes, flat-cap, binoculars], colours: {fur: chestnut, marking: biscuit, coat: snow, trim: teal, hat: lemon}}
    - {parts: [frog, trench-coat, perched-trilby, magnifier], colours: {fur: lime, coat: lemon, trim: pink, hat: plum}}
    - {parts: [lion, waistcoat, monocle, bowler, magnifier], colours: {fur: honey, marking: chestnut, coat: plum, trim: lemon, hat: slate, sleeve: snow}}
    - {parts: [elephant, scarf, eyes, trilby, notebook], colours: {fur: dove, coat: teal, trim: lemon, hat: camel}}
    - {parts: [dog, cape, eyes, deerstalker, magnifier], colours: {fur: biscuit, marking: chestnut, coat: coral, trim: lemon, hat: teal}}
    - {parts: [tiger, trench-coat, eyes, trilby, magnifier-raised], colours: {fur: ginger, marking: cocoa, coat: mint, trim: lemon, hat: plum}}
    - {parts: [penguin, scarf, eyes, deerstalker, magnifier], colours: {fur: slate, coat: lemon, trim: pink, hat: mint}}
    - {parts: [cat, trench-coat, eyes-wink, beret, magnifier], colours: {fur: pebble, marking: slate, coat: pink, trim: plum, hat: plum}}
    - {parts: [fox, waistcoat, spectacles, trilby, notebook], colours: {fur: ginger, marking: cocoa, coat: plum, trim: lemon, hat: teal, sleeve: snow}}
    - {parts: [dog, trench-coat, eyes, trilby, camera], colours: {fur: toffee, marking: cocoa, coat: lilac, trim: teal, hat: slate}}
    - {parts: [owl, cape, deerstalker, magnifier], colours: {fur: toffee, coat: plum, trim: lemon, hat: mint}}
    - {parts: [rabbit, scarf, eyes, little-bowler, torch], colours: {fur: biscuit, coat: teal, trim: coral, hat: plum}}
    - {parts: [frog, waistcoat, perched-bowler, binoculars], colours: {fur: lime, coat: coral, trim: lemon, hat: plum}}
    - {parts: [lion, cape, eyes, deerstalker, big-key], colours: {fur: honey, marking: ginger, coat: lilac, trim: lemon, hat: teal}}
    - {parts: [mouse, cape, eyes, little-trilby, magnifier-raised], colours: {fur: biscuit, coat: mint, trim: pink, hat: plum}}
    - {parts: [penguin, waistcoat, monocle, bowler, torch], colours: {fur: slate, coat: teal, trim: coral, hat: lemon, sleeve: snow}}
    - {parts: [elephant, jumper, spectacles, beret, big-key], colours: {fur: dove, coat: lemon, trim: snow, hat: coral}}
    - {parts: [monkey, trench-coat, eyes, deerstalker, magnifier-raised], colours: {fur: chestnut, marking: biscuit, coat: lemon, trim: teal, hat: lilac}}
    - {parts: [tiger, scarf, eyes-wink, flat-cap, camera], colours: {fur: ginger, marking: cocoa, coat: plum, trim: lemon, hat: teal}}
  bystanders:
    - {parts: [pig, apron, eyes, chef-hat, wave], colours: {fur: piglet, marking: pink, coat: mint, trim: coral}}
    - {parts: [sheep, frock, eyes, flower], colours: {fur: biscuit, coat: lilac, trim: snow, hat: pink}}
    - {parts: [cow, dungarees, eyes, apple], colours: {fur: snow, marking: toffee, coat: denim, trim: lemon, sleeve: trim}}
    - {parts: [duck, jumper, eyes, balloon], colours: {fur: lemon, coat: snow, trim: denim, hat: coral}}
    - {parts: [hedgehog, dungarees, eyes, apple], colours: {fur: biscuit, marking: chestnut, coat: teal, trim: snow, sleeve: trim}}
    - {parts: [hen, apron, eyes-happy, wave], colours: {fur: snow, coat: lilac, trim: pink}}
    - {parts: [sheep, scarf, spectacles, wave], colours: {fur: biscuit, coat: mint, trim: coral}}
    - {parts: [pony, dungarees, eyes, wave], colours: {fur: toffee, marking: cocoa, coat: denim, trim: snow, sleeve: trim}}
    - {parts: [duck, frock, eyes, hair-bow, ice-cream], colours: {fur: lemon, coat: mint, trim: snow, hat: pink}}
    - {parts: [pig, dungarees, eyes-happy, straw-hat, flower], colours: {fur: piglet, marking: pink, coat: denim, trim: snow, hat: coral, sleeve: trim}}
    - {parts: [pony, jumper, eyes, ice-cream], colours: {fur: toffee, marking: cocoa, coat: lilac, trim: snow, hat: mint}}
    - {parts: [cow, frock, eyes, daisy, wave], colours: {fur: snow, marking: toffee, coat: coral, trim: snow, hat: lilac}}
    - {parts: [hen, frock, eyes, balloon], colours: {fur: snow, coat: denim, trim: snow, hat: lilac}}
    - {parts: [hedgehog, frock, eyes-happy, daisy, flower], colours: {fur: biscuit, marking: chestnut, coat: pink, trim: snow, hat: snow}}
  assassins:
    - {parts: [bear, nightcap], colours: {fur: chestnut, marking: biscuit, coat: plum, trim: lemon, hat: denim}}
    - {parts: [bear, nightcap], colours: {fur: toffee, marking: biscuit, coat: teal, trim: snow, hat: pink}}
  double_agents:
    - {parts: [raccoon, coat, two-scarves, eyes, trilby], colours: {fur: pebble, marking: slate, coat: camel, trim: lemon, hat: plum}}
