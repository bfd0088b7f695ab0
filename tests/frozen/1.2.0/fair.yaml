extends: spy-alley
playing: [french, german, italian, russian]
nations:
  french: {emblem: map.svg}
spaces: {alley: Plank}
board: {arrange: fair}
