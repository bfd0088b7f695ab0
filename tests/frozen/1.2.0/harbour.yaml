cardgen: 1
game: custom
title: Harbour Run
accent: burgundy
icons: {gold: coins}
parts:
  cargo: {table: cargo.csv, template: game, fields: {text: Effect, picture: Art}, colours: {Ship: navy}, back: Cargo}
  ports: {template: tag.yaml, rows: [{title: Cádiz, kind: Port, Toll: "47"}]}
  coins: {shape: circle, size: 20x20, rows: [{title: "5", copies: 3}]}
  map: {board: map.svg, size: 100x100}
rules: rules.md
box: {kind: tuck, card_thickness: 0.6}
