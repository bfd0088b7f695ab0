# Spy Alley, with a password at $10.
cardgen: 1
game: spy-alley

# A nation may also have a `name` and a `picture`. An emblem is a name from `cardgen list icons`, or a file.
nations:
  french: {colour: purple, emblem: chef-hat}
  german: {colour: orange, emblem: castle-turret}
  spanish: {colour: yellow, emblem: guitar}
  italian: {colour: green, emblem: pizza}
  american: {colour: blue, emblem: star}
  russian: {colour: red, emblem: snowflake}

prices: {password: 10, disguise: 5, code_book: 15, key: 30}
confiscation: {password: 5, disguise: 5, code_book: 10, key: 25, wild: 50}
payouts: {start: 15, small: 10, large: 20}
toll: 5

money:  # `written: N €` would set the currency
  notes: {5: 24, 10: 30, 20: 24}
  small_change: 30      # notes of 1, printed only if some amount needs them
  start_per_player: 10  # each player starts with this much for every player in the game

move_cards: {1: 6, 2: 6, 3: 6, 4: 6, 5: 6, 6: 6}
gifts:
  each_nation: {disguise: 3, code_book: 2, key: 1}
  wild: 4

# None is a nation's colour, so that a pawn hints at nothing.
pawns: [black, white, grey, brown, pink, teal]

board:
  columns: 6
  rows: 8
  ring:  # clockwise from the top left corner, which is space 0
    - start
    - password: russian
    - move card
    - shop: disguise
    - password: american
    - move card
    - another turn
    - free gift
    - collect: small
    - password: italian
    - shop: key
    - password: spanish
    - move card
    - black market
    - alley entrance
    - border crossing
    - move back: 2
    - password: german
    - shop: code_book
    - move card
    - free gift
    - password: french
    - move card
    - black market
  alley:  # from the entrance
    - collect: large
    - spy eliminator
    - embassy: french
    - embassy: german
    - confiscate
    - embassy: spanish
    - embassy: italian
    - embassy: american
    - embassy: russian
  rejoins: 22
