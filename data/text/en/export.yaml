# What `cardgen export` says, and the hints on objects in Tabletop Simulator.
summary:
  images:
    one: "{count} image"
    other: "{count} images"
png:
  images: Each image is one face at {dpi} dpi, with {bleed} mm of bleed on every side.
  table: "{table} pairs each front with its back, and gives sizes and quantities."
# The sheet that goes with an order. A shop's products keep their English names.
order:
  heading: "{title}: an order for {shop}"
  steps:
    decks: Make a deck at the shop for each part below. If it sells only certain numbers of cards, take the next one up.
    upload: Upload the images as they are, without cropping them. They include the bleed.
  product:
    one: "{part}: {count} card on “{product}”, {size} mm."
    other: "{part}: {count} cards on “{product}”, {size} mm."
  split: "{part}: {count} cards on “{product}”, {size} mm, in {decks} decks, as one holds at most {most}."
  fronts:
    one: "Front: {count} image of {pixels} pixels, in {folder}"
    other: "Fronts: {count} images of {pixels} pixels, in {folder}"
  shared_back: "Back: the same for every card, {file}"
  own_backs: "Backs: one for each front, under the same number, in {folder}"
  deck: "Deck {number}: {count} cards, from {first} to {last}"
  copies:
    one: "Copies: {copies} of {file}"
    other: "Copies: {copies} of each of the {count} fronts with {mark} in their names"
  flip:
    assumed: >-
      The backs assume that the shop's cards turn over from side to side, like a page of a book. If the shop says that
      they turn over from top to bottom, give every back half a turn.
    turned: >-
      Wide cards lie on their side in the images: a front's top is on the right, and its back's top is on the left.
      That is on purpose, and puts both tops at the same edge of the card.
  seed: The seed is {seed}. Keep {file}, which prints the same pieces again.
  home: "To print at home: {parts}."
  run: This command makes them to match the ordered cards. Run it where you ran the export, and add --paper letter if you need it.
  untried: cardgen's figures for this shop are second-hand, and were never tried with a real order. Look at the shop's proofs before you pay.
  checked: Checked every card. {sheet} says how to order them, and what to print at home.
  included: The shop's decks of cards do not suit them, so they are ready to print in {file}.
cricut:
  upload: In Design Space, upload each image as a Print Then Cut image, with its ground left clear, and choose {paper} as the page size.
  size: Type in the width that ends the image's name, in inches or centimetres, and keep its proportions locked. Print from Design Space, with Add Bleed on.
  copies: Make a sheet with -x3 in its name three times, and so on.
  backs: Design Space places each print by itself, so a back would miss its front. Print and cut the “back” sheets too, on thin or sticker paper, and stick each card to the one from the same place on its “front” sheet. Backs that only decorate can be left off.
  folds: The machine scores nothing, so fold along the printed lines.
  untried: This has never been tried on a machine. Cut one sheet of plain paper first, and measure a card.
tts:
  set: Set {number}
  load: Copy {file} into Tabletop Simulator's “Saves/Saved Objects” folder, and spawn it from Objects > Saved Objects.
  local: >-
    Leave the images where they are. Only this computer can see them. To play online, spawn the game, choose
    Modding > Cloud Manager > Upload All, and save it; or host them yourself and export again with --base-url.
  upload: Upload the images to {url} under their own names.
hint:
  read: Hold Alt to read. Flip for the other side.
  shuffle: Shuffle before play.
  pairs: Shuffle, take out one pair of cards, and deal one to each player's hand.
