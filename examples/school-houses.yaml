# Spy Alley for four school houses, with house points for money.
cardgen: 1
extends: spy-alley
title: House Spies

playing: [french, spanish, italian, russian]
board: {arrange: fair}
nations:
  french: {name: Comets, colour: "#3f51b5", emblem: shooting-star}
  spanish: {name: Hares, colour: "#f2b632", emblem: rabbit}
  italian: {name: Oaks, colour: "#1d5c45", emblem: tree}
  russian: {name: Flames, colour: "#e85a3a", emblem: fire}

prices: {password: 5, key: 20}
money:
  written: N pts
