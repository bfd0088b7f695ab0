# Spy Alley with no spies: four pirate crews, their own emblems, and a board arranged to be fair to them.
cardgen: 1
extends: spy-alley
title: Smugglers’ Cove
theme: look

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
  # The theme's rules speak of houses.
  cover.blurb: Everyone at the table sails with a crew, and nobody knows which. Gather your own kit, buy the others’ to cover your tracks, and slip into your hideout before someone names you.
  aid.win.how: Land on your own hideout with your crew’s four items, or be the last pirate left.
  rules.aim.goal: You sail with one crew, and only you know which. Collect its four items ({items}), and then land on its hideout. Everyone sees what you collect, so buy other crews’ items too, or they will name you first.
  rules.aim.nations: These are the crews. Each has its own colour and emblem.
  rules.buying.mark: You never have to buy, and there is no credit or trading. Mark each item that you get on your scorecard, with a pencil tick or a coin. You may hold one of each item of each crew, and so may everyone else.
  rules.buying.password.text: Each of these spaces sells the shanty of the crew that it shows.
  rules.buying.shop.text: Buy as many of that item as you like, of whichever crews you choose.
  rules.buying.black_market.text: Buy one item of any of the four kinds and any crew, at its usual price.
  rules.guessing.name: Name an opponent and a crew aloud. They must say truly whether you are right, without showing their card. If you are right, they are out. If you are wrong, you are out. The loser’s pawn leaves the board.
  rules.winning.embassy: Land on your own hideout, by exact count, while you hold your crew’s four items. Show your identity, and you have won. Passing it, or already standing there, is not enough.
