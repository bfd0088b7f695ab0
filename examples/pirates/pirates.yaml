# Spy Alley with no spies: four pirate crews, their own emblems, and a board arranged to be fair to them.
cardgen: 1
extends: spy-alley
title: Smugglers’ Cove
theme: letterpress

playing: [french, german, spanish, italian]
nations:
  french: {name: Parrots, colour: "#b3261e", emblem: art/parrot.svg}
  german: {name: Krakens, colour: "#4a2a7a", emblem: art/kraken.svg}
  spanish: {name: Sharks, colour: "#3f9fd8", emblem: art/shark.svg}
  italian: {name: Turtles, colour: "#d9b520", emblem: art/turtle.svg}
board: {arrange: fair}
cover: art/ship.svg

items:
  password: {name: Shanty, icon: music-notes}
  disguise: {name: Eye patch, icon: art/eye-patch.svg}
  code_book: {name: Chart, icon: map-trifold}
  key: {name: Cutlass, icon: art/cutlass.svg}
  wild: {name: Lucky charm, icon: clover}
spaces:
  start: Set sail
  alley: The Cove
  alley entrance: Cove mouth
  embassy: Hideout
  move card: {name: Fair wind, icon: wind}
  free gift: {name: Flotsam, icon: treasure-chest}
  confiscate: {name: Plunder, icon: skull}
  spy eliminator: {name: Crow’s nest, icon: binoculars}
  black market: {name: Tavern, icon: beer-stein}
  border crossing: {name: Harbour dues, icon: lighthouse}
  safe house: {name: Calm water, icon: anchor}
  move back: {name: Drift back, icon: waves}

money: {written: N doubloons}
text:
  cover.tagline: Every pirate flies a false flag.
  cards.bank: Ship’s purse
  labels.embassy.named: "{nation}’ {space}"
  labels.password.named: "{nation}’ {item}"
