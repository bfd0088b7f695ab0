# Dealt by cardgen. The next run replaces this file, unless you edit it or rename it. Seal: 7aa7f235b8fc
cardgen: 1
game: codenames
layout: duet
seed: 7
keys:
  - grid:
      - N N N N N
      - A G G G N
      - N A G N G
      - G G N N N
      - G A G N N
    back:
      - N G N G A
      - G N N G N
      - N N G N N
      - G G N N A
      - A N G G N
  - grid:
      - G G A G G
      - N N N N G
      - A N N N N
      - N N G G G
      - N N N G A
    back:
      - G N G N N
      - N G G N N
      - G G N G A
      - N N G A N
      - N G N N A
