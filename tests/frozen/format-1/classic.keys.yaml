# Dealt by cardgen. The next run replaces this file, unless you edit it or rename it. Seal: 2308aee67412
cardgen: 1
game: codenames
layout: classic
seed: 7
keys:
  - starts: red
    grid:
      - R B R R R
      - R R A N B
      - N N N R R
      - N B N B N
      - B R B B B
  - starts: red
    grid:
      - R R B N R
      - B B B R R
      - N R B N B
      - R B R N B
      - R N N N A
  - starts: blue
    grid:
      - N N N A B
      - B R R R N
      - B B R B N
      - B N B R B
      - N R B R R
  - starts: blue
    grid:
      - B B B B N
      - N N N B A
      - R R B R B
      - N R N B R
      - R B R R N
