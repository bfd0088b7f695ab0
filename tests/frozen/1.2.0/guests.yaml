extends: codenames
theme: letterpress
spare_tiles: monograms
roles:
  red: {name: Priya, colour: sage, pictures: [{file: lime.png, name: Sam}], guests: [Opa Heinz]}
