# A mid-century spy poster, in flat colour on night blue.
cardgen: 1

fonts:
  regular: FiraSansCondensed-Regular.ttf
  bold: FiraSansCondensed-Bold.ttf
  italic: FiraSansCondensed-Italic.ttf
  bold-italic: FiraSansCondensed-BoldItalic.ttf
  title: FiraSansCondensed-Bold.ttf
  word: FiraSansCondensed-Bold.ttf
corners: 1
wording: usual

colours:
  white: "#ffffff"
  black: "#000000"
  night: "#16243c"
  cream: "#f7eed9"
  gold: "#eeb43c"
  ivory: "#fffaf0"
  dusk: "#414f69"
  town: "#31486f"
  coal: "#141416"
  soot: "#15171f"
  sand: "#e3d2a9"
  # Each person in the cast has their own of these.
  skin: "#ebb98f"
  hair: "#1b1a22"
  coat: "#23242c"
  trim: gold
  hat: soot
  # For the cast to choose from.
  fair: "#f6d2b4"
  warm: "#ebb98f"
  tan: "#d39a68"
  brown: "#a96b42"
  deep: "#7d4a2d"
  jet: "#1b1a22"
  chestnut: "#4d2c1c"
  copper: "#b4501f"
  blonde: "#e2ae45"
  silver: "#b9bcc4"
  navy: "#1c2b48"
  camel: "#c79a55"
  slate: "#59647a"
  charcoal: "#23242c"
  olive: "#8d8b58"
  clay: "#a8795a"
  linen: "#b9ad96"
  chalk: "#f1eee6"

# The paints of any team, nation or kind of card, mixed from its colour, `hue`.
hue:
  colour: night
  ground: ground(hue)  # a large area
  wash: washed(hue, 0.16)  # a middling area
  over: inks(by_tone(hue, 0.6, ivory, night), strong(hue), black)  # text on either
  ink: inks(strong(hue), strong(hue), black)  # text on a light ground
  keyline: keyline(strong(hue))
  shade: flourish(mix(hue, black, 0.08))
  glow: flourish(mix(hue, white, 0.14))
  emblem: hue.ink  # where a nation has no picture
  emblem_ground: card.ground
  icon: hue.over  # on a space of the board
  key_ring: inks(hue.glow, hue.ink, hue.ink)
  tile: hue.wash
  tile_rays: hue.shade
  tile_disc: card.ground
  back_rays: flourish(mix(hue, by_tone(hue, 0.2, '#2f6fd0', black), 0.22))
  back_lines: inks(mix(hue, gold, 0.8), mix(strong(hue), white, 0.4), '#707070')
  note: hue.ground
  note_edge: flourish(hue)
  note_rings: flourish(mix(hue, night, 0.13))
  note_lines: inks(mix(hue, night, 0.55), mix(hue, night, 0.3), '#777777')
  column: hue.ground  # of a scorecard
  pawn: inks(hue.wash, mix(hue, white, 0.55), hue.wash)
  pawn_ink: inks(hue.over, night, hue.over)
  pawn_number: hue.ground
  band: hue.wash  # behind the title of a card of one's own
  on_band: hue.over
  tint: washed(mix(ivory, hue, 0.16), 0.45)  # behind its figures and pictures

hues:
  field: night  # boards, the box, and the edges of tiles and keys
  card: cream
  highlight: gold
  feature: "#cb3227"  # headings, the key stand and the die
  plain: {colour: cream, wash: card.ground, over: ink, keyline: field.keyline}
  # In black and white each team's tiles have their own grey, so that they differ from across the table.
  red: {colour: "#cb3227", tile: "inks(hue.wash, hue.wash, '#b4b4b4')"}
  blue: {colour: "#1c62b8", tile: "inks(hue.wash, hue.wash, white)"}
  green: {colour: "#1ea283", tile: "inks(hue.wash, hue.wash, '#dcdcdc')"}
  bystander: {colour: sand, wash: hue.ground, tile_disc: ground('#b9cbd0')}
  # The assassin stays dark in every ink mode: it is the one cell that must never be missed.
  assassin:
    colour: coal
    wash: solid(hue)
    over: by_tone(hue, 0.6, white, black)
    keyline: solid('#59627a')
    tile_rays: hue.glow
  shady: {colour: coal, wash: "washed('#2b2b33', 0.16)", icon: accent}
  moves: "#14626b"
  gifts: "#7c1f2e"
  note_1: "#93c79b"
  note_2: "#94bce6"
  note_3: "#eea283"
  note_4: "#d3bf8f"
  note_5: "#bfa5da"
  note_6: "#efcb5c"

paints:
  paper: white
  ink: inks(night, dusk, black)  # text on a light ground
  soft_ink: inks('#6f6553', '#5f6672', '#555555')
  rule: inks('#cdbd97', '#b5bac2', '#b0b0b0')  # thin lines on a light ground
  light: inks(cream, dusk, black)  # text on the field
  accent: inks(gold, '#a8740a', black)  # highlights on the field
  dim: inks('#56709e', '#9aa6bb', '#a0a0a0')  # quiet lines on the field
  heading: feature.ink
  stripe: washed(cream, 0.5)  # every other row of a table
  title: light  # on the box, the board and the rules
  title_shadow: hue.shade
  cut: black
  fold: "#9aa0ac"  # shows on dark and light panels alike
  glue: inks('#e4e4e4', '#f0f0f0', '#f0f0f0')
  back_icon: ink
  back_ring: accent
  logo_plate: paper
  logo_dark_plate: inks(night, dusk, dusk)  # for a pale logo
  photo_border: ivory
  photo_line: keyline(dusk)
  tabletop: washed(mix(cream, sand, 0.25), 0.3)  # in the rules
  bag: town  # on a virtual table
  # The word game.
  word: ink
  word_turned: inks('#5b4a33', '#6b7280', '#666666')
  word_edge: ground('#e6d3a6')
  plate: paper
  plate_line: rule
  plate_turned: flourish('#f3e7c9')
  plate_turned_line: inks(rule, none, none)
  plain_back_icon: light
  mat_place: ground('#223555')
  # Spy Alley.
  alley: washed(gold, 0.9)
  coins: inks('#b07a0c', '#b07a0c', black)
  empty_square: inks('#cdbd97', '#c5c9d0', '#c0c0c0')
  # This theme's own scenes and drawings.
  night_rays: flourish('#1d2f4d')
  board_rays: flourish('#1b2c49')
  place_rays: flourish('#1e304e')
  far_town: washed(town, 0.1)
  far_windows: flourish('#4b6592')
  near_town: washed('#0d1626', 0.2)
  board_town: washed(town, 0.12)
  banner_town: flourish(town)
  banner_windows: flourish(gold)
  pale_town: washed(sand, 0.3)
  lit_window: washed('#f3cd72', 0.25)
  # The cast.
  outline: keyline('#2a3040')
  skin_paint: washed(skin, 0.4)
  skin_shade: flourish(mix(skin, '#5a2a1a', 0.16))
  neck: washed(mix(skin, '#5a2a1a', 0.25), 0.45)
  nose: washed(mix(skin, '#4a1c10', 0.42), 0.8)
  mouth: nose
  lips: "#b3202a"
  glint: "#8d97ad"
  hair_paint: washed(hair, 0.62)
  hat_paint: washed(hat, 0.4)
  coat_paint: washed(coat, 0.2)
  coat_shade: flourish(mix(coat, soot, 0.16))
  lapel: washed(mix(coat, by_tone(coat, 0.3, white, soot), 0.17), 0.2)
  hood: washed(mix(coat, white, 0.1), 0.5)
  tie: washed(trim, 0.7)

# Named in fonts/Phosphor-Fill.txt.
icons:
  emblem: detective
  key: key
  timer: hourglass-medium
  password: password
  disguise: sunglasses
  code_book: book-bookmark
  wild: sparkle
  any_nation: asterisk
  start: arrow-fat-right
  move card: footprints
  another turn: dice-five
  free gift: gift
  black market: briefcase
  border crossing: barricade
  spy eliminator: crosshair
  confiscate: hand-grabbing
  safe house: house-line
  collect: coins
  move back: arrow-u-up-left
  embassy: bank
  marker: check-fat
  # For Spy Alley's own nations, unless a deck gives them other emblems.
  french: chef-hat
  german: castle-turret
  spanish: guitar
  italian: pizza
  american: star
  russian: snowflake

scenes:
  secret_back:
    - {rays: 24, paint: hue.back_rays}
    - {diamonds: 2.2, paint: hue.back_lines, width: 0.25}
  medallion:  # under the icon on a secret back
    - {disc: 100, paint: hue.ground}
    - {disc: 100, paint: back_ring, width: 1.3393}
    - {disc: 89.2857, paint: highlight.ground}
  plain_back:
    - {rays: 24, paint: plate_turned}
  plain_medallion:
    - {disc: 100, paint: field.ground}
    - {disc: 88, paint: accent, width: 1.5}
  word_card: []
  word_plate: []  # under the upright word
  key_card: []
  cell_over: []  # on each cell of a key
  tile:
    - {rays: 18, at: [50, 45], paint: hue.tile_rays}
    - {disc: 84, at: [50, 45], paint: hue.tile_disc}
  monogram:  # on a tile, under the letters
    - {disc: 94, paint: card.ground}
    - {disc: 84, paint: hue.emblem, width: 1}
  symbol_over: []  # on a tile's symbol
  tile_over: []
  mat: []
  mat_place:
    - {rays: 18, paint: place_rays}
  place_medallion:
    - {disc: 100, paint: mat_place}
    - {disc: 100, paint: dim, width: 1.1111}
  banner:
    - {rays: 36, at: [83.1224, 100], paint: night_rays}
    - {skyline: 6.4, from: 0, area: [63.0802, 40.588, 100, 100], paint: banner_town, windows: banner_windows}
  lid:  # the focus is the cover picture, or else the lower half, where the faces are
    - {rays: 40, at: [50, 70], paint: night_rays}
    - {disc: 66, at: [50, 34], paint: highlight.wash}
    - {skyline: 10.8, from: 3, within: focus, area: [0, 11.926, 100, 100], paint: far_town, windows: far_windows}
    - {skyline: 13.5, from: 0, within: focus, area: [0, 52.741, 100, 100], paint: near_town, windows: gold}
  lid_head: []  # above the words, if they leave room
  lid_spare: []  # between the words and the theme's own people
  cover_over: []  # on a cover picture
  title: []  # under the title and the lines below it, on the lid and the board
  title_over: []  # on the title alone
  divider:  # over a dedication
    - {fill: accent, area: [25, 47, 75, 53]}
  lid_wall: []
  wall_medallion: []  # under each icon on the lid's walls
  base: []
  base_wall:
    - {skyline: 11.4, from: 0, area: [0, 45, 100, 100], paint: pale_town, windows: paper}
  board:
    - {rays: 36, paint: board_rays}
  board_spare:  # what the alley and the decks leave of the middle; the focus is its foot
    - {skyline: 11, from: 4, within: focus, paint: board_town, windows: gold}
  deck_place:
    - {rays: 16, paint: hue.shade}
  special_space:
    - {rays: 16, paint: hue.shade}
  identity:
    - {rays: 18, paint: hue.shade}
    - {disc: 84, at: [50, 52], paint: card.ground}
  identity_over: []
  small_card: []  # move cards and free gifts
  note:
    - {rings: 1.5, from: 12.6, paint: hue.note_rings, width: 0.3}
  card_frame:  # of a card of one's own, no more than 4.5 mm inside the cut
    - {panel: 2.4, radius: 2, paint: hue.ground}
    - {panel: 4, radius: 1.4, paint: card.ground}
    - {panel: 3.2, radius: 1.8, paint: hue.keyline, width: 0.4}
  card_corners:  # on one that has only a few words
    - {panel: 5.2, bevel: 3, paint: hue.ink, width: 0.2}
  card_art:  # in place of its picture
    - {fill: hue.wash}
    - {rays: 20, paint: hue.glow}
  card_medallion:  # under the monogram there
    - {disc: 74, paint: card.ground}
    - {disc: 68, paint: hue.ink, width: 0.8}
  card_rule:  # between its texts
    - {fill: hue.ink, area: [14, 47, 42, 53]}
    - {fill: hue.ink, area: [58, 47, 86, 53]}
    - {disc: 36, paint: hue.ink}

# Each person is some of the drawings in cast/, in their own colours. Women and men take turns.
cast:
  agents:
    - parts: [woman, trench-woman, hair-bob, shades-woman]
      colours: {skin: fair, hair: jet, coat: camel, trim: navy}
    - parts: [man, trench-man, hair-parted, mouth-set, shades-man, hat-fedora]
      colours: {skin: tan, hair: jet, coat: slate, trim: gold, hat: charcoal}
    - parts: [woman, rollneck-woman, hair-curls, shades-woman]
      colours: {skin: deep, hair: jet, coat: navy, trim: gold}
    - parts: [man, suit-man, hair-parted, mouth-set, shades-man]
      colours: {skin: fair, hair: blonde, coat: charcoal, trim: gold}
    - parts: [woman, trench-woman, hair-flip, shades-woman, hat-beret]
      colours: {skin: warm, hair: copper, coat: navy, trim: gold}
    - parts: [man, trench-man, hair-cropped, moustache, mouth-set, shades-man]
      colours: {skin: deep, hair: jet, coat: camel, trim: navy}
    - parts: [woman, suit-woman, hair-long, shades-woman, hat-wide]
      colours: {skin: tan, hair: chestnut, coat: charcoal, trim: gold, hat: navy}
    - parts: [man, rollneck-man, hair-bald, beard, mouth-set, shades-man]
      colours: {skin: warm, hair: chestnut, coat: charcoal, trim: gold, mouth: "#f2d8c0"}
    - parts: [woman, rollneck-woman, hair-flip, shades-woman]
      colours: {skin: fair, hair: blonde, coat: charcoal, trim: gold}
    - parts: [man, suit-man, hair-cropped, mouth-set, shades-man, hat-fedora]
      colours: {skin: brown, hair: jet, coat: navy, trim: gold, hat: camel}
    - parts: [woman, trench-woman, hair-bun, shades-woman]
      colours: {skin: brown, hair: jet, coat: slate, trim: gold}
    - parts: [man, suit-man, hair-parted, moustache, mouth-set, shades-man, hat-bowler]
      colours: {skin: fair, hair: copper, coat: slate, trim: navy}
    - parts: [woman, trench-woman, hair-long, shades-woman, hat-fedora]
      colours: {skin: warm, hair: jet, coat: charcoal, trim: gold, hat: camel}
    - parts: [man, trench-man, hair-parted, beard, mouth-set, shades-man]
      colours: {skin: tan, hair: silver, coat: navy, trim: gold, mouth: "#f2d8c0"}
    - parts: [woman, suit-woman, hair-bob, shades-woman]
      colours: {skin: tan, hair: silver, coat: navy, trim: gold}
    - parts: [man, rollneck-man, hair-cropped, mouth-set, shades-man, hat-beret]
      colours: {skin: warm, hair: jet, coat: slate, trim: gold}
  bystanders:
    - parts: [woman, collar-woman, hair-bun, glasses]
      colours: {skin: fair, hair: silver, coat: clay, trim: chalk}
    - parts: [man, collar-man, hair-cropped, moustache, mouth-smile, eyes, hat-toque]
      colours: {skin: warm, hair: chestnut, coat: linen, trim: clay, hat: chalk}
    - parts: [woman, collar-woman, hair-curls, eyes]
      colours: {skin: brown, hair: chestnut, coat: olive, trim: chalk}
    - parts: [man, suit-man, hair-bald, moustache, mouth-smile, glasses]
      colours: {skin: fair, hair: silver, coat: clay, trim: olive}
    - parts: [woman, collar-woman, hair-flip, eyes, hat-wide]
      colours: {skin: warm, hair: chestnut, coat: linen, trim: clay, hat: camel}
    - parts: [man, suit-man, hair-cropped, mouth-smile, eyes, hat-cap]
      colours: {skin: deep, hair: jet, coat: olive, trim: gold, hat: olive}
    - parts: [woman, rollneck-woman, hair-bob, glasses]
      colours: {skin: tan, hair: jet, coat: camel, trim: chalk}
    - parts: [man, rollneck-man, hair-parted, beard, mouth-smile, eyes]
      colours: {skin: tan, hair: copper, coat: linen, trim: clay, mouth: "#f2d8c0"}
    - parts: [woman, collar-woman, hair-bun, eyes, hat-toque]
      colours: {skin: deep, hair: jet, coat: linen, trim: clay, hat: chalk}
    - parts: [man, collar-man, hair-curls, mouth-smile, glasses]
      colours: {skin: brown, hair: jet, coat: camel, trim: chalk}
    - parts: [woman, rollneck-woman, hair-long, eyes, hat-beret]
      colours: {skin: fair, hair: copper, coat: olive, trim: chalk, hat: clay}
    - parts: [man, suit-man, hair-parted, mouth-smile, eyes, hat-bowler]
      colours: {skin: fair, hair: blonde, coat: linen, trim: clay, hat: clay}
    - parts: [woman, suit-woman, hair-bob, eyes, hat-cap]
      colours: {skin: warm, hair: blonde, coat: clay, trim: gold, hat: clay}
    - parts: [man, collar-man, hair-parted, mouth-smile, glasses]
      colours: {skin: warm, hair: jet, coat: olive, trim: chalk}
  assassins:
    - parts: [woman, cloak-woman, hair-long, glare, hat-wide]
      colours: {skin: "#59607a", hair: jet, coat: charcoal, trim: "#cb3227"}
    - parts: [man, cloak-man, hair-cropped, mouth-smile, glare, hat-fedora]
      colours: {skin: "#59607a", hair: jet, coat: charcoal, trim: "#cb3227"}
  double_agents:
    - parts: [man, suit-man, hair-parted, moustache, mouth-set, mask]
      colours: {skin: warm, hair: jet, coat: charcoal, trim: gold}
