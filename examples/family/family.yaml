# Spy Alley for one household: each nation is somebody who lives there.
cardgen: 1
extends: spy-alley
title: The Okafor Files
subtitle: Winter holidays
dedication: One of us ate the last biscuit.

playing: [french, german, spanish, italian, american]
board: {arrange: fair}
nations:
  french: {name: Grandma, emblem: flower, picture: grandma.jpg}
  german: {name: The cat, emblem: cat}
  spanish: {name: Zara, emblem: soccer-ball, picture: zara.jpg}
  italian: {name: Mum, emblem: bicycle, picture: mum.jpg}
  american: {name: Dad, emblem: coffee, picture: {file: dad.jpg, focus: top}}

items:
  password: {name: Wi-Fi code, icon: wifi-high}
  disguise: {name: Woolly hat, icon: beanie}
  code_book: {name: Recipe book, icon: cooking-pot}
  key: {name: Remote control, icon: television}
spaces:
  black market: {name: Corner shop, icon: storefront}
  safe house: {name: Sofa, icon: couch}
  embassy: Room

money: {written: N sweets}
text:
  labels.embassy.named: "{nation}’s {space}"
