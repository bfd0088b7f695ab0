cardgen: 1
game: custom
title: Beeline
subtitle: For 2 to 4 busy bees
accent: "#9a5b0c"
cover: art/cover.svg
logo: art/bee.svg
icons: {honey: art/honey.svg, hive: art/hive.svg}
parts:
  flights:                        # cards, from a spreadsheet
    table: flights.csv
    template: game
    fields: {cost: Spaces}
    colours: {Flight: "#173e97", Weather: "#1c6a5d", Trick: "#b63026"}
  flowers:                        # tiles, which lie face down
    shape: hexagon
    size: 50x50
    back: Beeline
    colours: {clover: "#2f6b3a", poppy: "#7c1f2b", sunflower: "#1f4f8f", web: "#3d3550"}
    rows:
      - {title: "Clover {honey}", picture: clover, kind: clover, copies: 7}
      - {title: "Poppy {honey}{honey}", picture: poppy, kind: poppy, copies: 5}
      - {title: "Sunflower {honey}{honey}{honey}", picture: sunflower, kind: sunflower, copies: 3}
      - {title: Web, picture: web, kind: web, copies: 3}
  bees:                           # two-sided tokens
    shape: circle
    size: 28x28
    rows:
      - {title: Ada, picture: bee, back: "{honey}<br>Ada", colour: "#2f6db5"}
      - {title: Bob, picture: bee, back: "{honey}<br>Bob", colour: "#b63026"}
      - {title: Cyd, picture: bee, back: "{honey}<br>Cyd", colour: "#1c6a5d"}
      - {title: Dot, picture: bee, back: "{honey}<br>Dot", colour: "#6d4aa0"}
  honey:                          # one-sided counters
    template: token
    size: 18x18
    back: none
    rows: [{title: "1", copies: 20}, {title: "5", colour: "#5a3410", copies: 8}]
  meadow:
    board: art/meadow.svg
    size: 340x250
rules: rules.md
box: lidded
