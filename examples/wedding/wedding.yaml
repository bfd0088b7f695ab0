# A wedding present: the couple on the lid, their friends by name on the tiles, and their monogram on the keys.
cardgen: 1
extends: codenames
theme: letterpress
accent: bronze
title: Anna & Tom
subtitle: 12 June
dedication: |
  For the two people
  who never needed a clue.
cover: us.jpg
logo: monogram.svg

# Guests with no photo get their initials, and the theme's flowers fill the tiles that are left.
roles:
  red:
    name: Team Anna
    colour: ruby
    pictures: {file: her-friends, names: from-files}
    guests: [Aunt Edith, Grandpa Joe]
  blue:
    name: Team Tom
    colour: steel blue
    pictures: {file: his-friends, names: from-files}
    guests: [Opa Heinz, Maya]
  bystander: {name: Plus-one}
  assassin: {name: The caterer}

text:
  cover: {teams: {tagline: Two families. One table.}}

words: [
  ring, cake, veil, toast, band, bouquet, aisle, speech, tie, train,
  date, match, bell, rice, dance, heart, guest, knot, lace, rose,
  vow, suit, best man, confetti, honeymoon, first dance, camera, menu, marquee, champagne,
]
