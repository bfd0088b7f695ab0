# The text of the studio's page. {gaps} are filled in by cardgen.
tagline: Paste your words, see the cards, download the game.
skip: Skip to the form
form: Your game
close: Close
undo: Undo
redo: Redo
done: Done
use: Use {value}
waiting: Working it out…
remove: Remove {name}
removed: Removed {name}.
drop: Drop your files
reading: Reading file {number} of {count}…
private: Nothing leaves this computer. What you enter is kept in this browser.
nav: {make: Make a game, check: Check a file, language: Language of this page}
games:
  heading: My games
  none: Nothing yet. A game is kept here as soon as you change it.
  new: New game
  open: Open
  open_one: Open {name}
  name: Name for {name}
  delete: Delete {name}
  deleted: Deleted {name}.
  elsewhere: Open in another tab
  out_of_reach: Another tab has that game open, or has removed it. Nothing was changed.
  open_copy: Open a copy
  copy_of: "{name} (copy)"
  earlier: Earlier versions
  bin: Deleted games
  bin_hint: A deleted game stays here for {days} days.
  restore: Restore
  erase: Delete for good
  erase_sure: Delete {name} for good? This cannot be undone.
  changed_unseen: That went into {name}, the game that was on the screen when you began.
game: {heading: Game, goal: What to make, title: Title, language: Printed in}
words:
  heading: Words
  label: Paste your own words
  example: "lighthouse\ngrandma's car\npancake\n…one on each line, or with commas"
  box: the text box
  built_in: The game has its {count} built-in words until you add your own.
  only_photos: The game has only picture cards until you add words.
  count: {one: "{count} word in all.", other: "{count} words in all."}
  drop: Drop or choose a list, a spreadsheet or photos
  struck: {one: "{count} is struck out.", other: "{count} are struck out."}
  read: See the words that were read
  strike: Click a word to strike it out, and again to put it back.
  first: "Only the first {count} are shown."
  bundled: Add a built-in list or pack
  for_children: "{language}, for children"
  other_language: Another language…
  photos: {one: "{count} photo. Click it to move its crop.", other: "{count} photos. Click one to move its crop."}
  removed_photos: Removed all photos.
  choose_again: Choose again
  remove_photos: Remove all photos
columns:
  column: Words
  back_column: On the back
  hint_column: Hint under the word
  none: Nothing
  where: Keep only some rows, by
  every_row: Keep every row
look:
  heading: Look
  theme: Theme
  present: Make it a present
  subtitle: Subtitle
  dedication: Dedication
  cover: Cover photo
  logo: Logo
  add_cover: Add a cover photo
  add_logo: Add a logo
  teams: Team names, colours and photos
  items: Names and emblems of items and spaces
  # {name} is a team, a nation, an item or a space.
  playing: "{name}: in the game"
  colour: "{name}: colour"
  name: "{name}: name"
  emblem: "{name}: emblem"
  photo: "{name}: add a photo"
  photos: "{name}: add photos"
  spare_tiles: Tiles with no photo
  guests: "{name}: people with no photo"
  guests_hint: People with no photo, one name on each line
  from_files: Print each file’s name under its photo
  accent: Accent colour
  usual_accent: Use the theme’s own
photo:
  open: Look at {name}
  drag: Drag the frame over what should be printed.
  across: Left to right
  down: Top to bottom
  whole: Print the whole photo
  remove: Remove this photo
  whose: Whose photo is {name}?
  nobody: Leave it out
  skipped: {one: "Skipped {count} file that is no photo: {names}", other: "Skipped {count} files that are no photos: {names}"}
  cards: Picture cards
  what_for: What are these photos for?
  what_for_one: What is {name} for?
  none: Leave them out
  dropped_on: For {name}, the game that was on the screen when you dropped the files.
  name: Name to print under it
dropped:
  photos: {one: "{place}: added {count} photo.", other: "{place}: added {count} photos."}
  left_out: {one: "{count} photo was left out.", other: "{count} photos were left out."}
  layout: The layout is now “{layout}”, with {columns} × {rows} square cards, and the keys follow it.
  goal: Keys alone would not show that, so “{goal}” is now chosen.
  font: The game now uses the font {name}.
  replaced: "{name} took the place of the earlier file of that name."
  awaited: "The game now has what it was missing: {names}."
  new_game: The game that was open has no place for {names}, so this is a new game of {game}.
controls:
  button: The studio’s “{button}”
  field: "“{field}: {value}”"
  trial: Try one two-sided sheet on plain paper first. If its back misses its front, open “{fold}” in the studio.
  flip: Hold this side towards you, upright, against a light. The front’s black triangle shows through beside what to choose under “{field}” in the studio.
  save: Type X,Y into “{field}” in the studio, and print a new sheet. Both scales should then meet at their boxed number.
calibration:
  heading: Line up fronts and backs
  hint: If the backs miss their fronts, print this sheet and hold it against a light. It tells you two numbers to type here.
  sheet: Calibration sheet
emblems:
  heading: Choose an emblem
  search: Search
  example: cat, rocket, music…
  none: Nothing is called that. Try another word.
  own: Use a picture of my own
keys:
  heading: Keys
  layout: Layout
  custom: My own…
  rows: Rows
  columns: Columns
  agents: Agents
  bystanders: Bystanders
  assassins: Assassins
  count: Key cards
  games: Games
  seed: Seed
  deal: Deal again
  plain: Deal plain shuffles, not a balanced set
  spelled:
    one: This deck spells out its key, so exactly that one is printed.
    other: This deck spells out its {count} keys, so exactly those are printed.
class:
  heading: For a class or a club
  sets: Sets, one for each table
  blanks: Blank word cards
  avoid: Avoid keys or words that I have
  avoid_hint: Choose an earlier download, as a PDF or a zip, or a key file or word list. New keys stay far from its keys, and its words are left out.
nations:
  heading: Nations
  hint: Tick those that play. Give each a colour, an emblem, a name and, if you like, a photo.
  add: Add a nation
  numbered: Nation {number}
  fair: Move passwords and embassies to even out the nations’ chances
prices: {heading: Prices, prices: To buy, confiscation: To confiscate, currency: Currency, written: Written as}
simulation:
  heading: See how it plays
  median: {one: Half the games take 1 round., other: "Half the games take up to {count} rounds."}
  p90: {one: Nine in ten take 1 round., other: "Nine in ten take up to {count} rounds."}
  unfinished: {one: 1 game had no winner., other: "{count} games had no winner."}
  wins: Wins by nation
  method: "Played by model players, not by people. Games: {games}. Players: {players}. The line marks an even share, and ± is the 95% margin of error."
parts:
  heading: Choose the parts
  part: Part
  sheets: Sheets
  cuts: Cuts
  whole: In all
  essential: Only what play needs
  every: Every part
  hint: Ink is an estimate, counted in pages of plain text. Small parts share sheets, so the total may be less than the sum.
  # A tip is one of these links, and then `saves` with a list of what it saves.
  try_ink: Use little ink.
  try_parts: Print only what play needs.
  try_margin: Use a margin of {value} mm.
  try_sides: Turn the sheets over by hand.
  try_bleed: Print without bleed.
  saves: That saves {saved}.
  saved_sheets: {one: "{count} sheet", other: "{count} sheets"}
  saved_cuts: {one: "{count} cut", other: "{count} cuts"}
  saved_ink: {one: "the ink of {count} page of text", other: "the ink of {count} pages of text"}
printing:
  heading: Printing
  paper: Paper
  ink: Ink
  sides: Sides
  projected: Show the grids on a screen, and print only the spymasters' cards
  cutting: Pre-cut card, cutting machines and print shops
  precut_hint: For pre-cut card, such as business cards, choose it as the paper.
  cutter: Cutting machine
  marks: Cut marks
  order: Files for {shop}
  more: More options
  margin: Margin, mm
  bleed: Bleed, mm
  back_offset: Move backs X,Y, mm
  tag: Language tag
  case: Letters
  usual_size: Usual size
  size: "{size} mm"
  stock: "{name} · {size} mm"
papers: {screen: A screen}
advice:
  grids_paper: "Print both PDFs on one side, at 100%. Paper: {paper}. Cut the spymasters' cards apart, and keep them from the players."
  grids_screen: "Show grids.pdf full screen. Print only the spymasters' cards, on one side, at 100%. Paper: {paper}."
  grids_codes: A grid and its spymasters' card carry the same code.
  order: Unpack the zip and read {file}. It says what to choose at the shop.
  cricut: Unpack the zip and read {file}. It says what to do in Design Space.
  home: Print {file} yourself. It holds the rest of the game, sized to match the cards, and its first page says how.
deck:
  open: Open a deck or zip
  open_folder: Open a folder
  opened: Opened {name}.
  paper: "Paper: {made}, as it was made."
  other_paper: "Paper: {here}, as you chose here. It was made for: {made}."
  kept: Also in this deck, and kept as it is
preview:
  parts: Part to show
  ready: Ready to print · {sheets}
  faults: {one: "{count} thing to fix", other: "{count} things to fix"}
  doubts: {one: "{count} thing to look at", other: "{count} things to look at"}
  sheets: {one: "{count} sheet", other: "{count} sheets"}
  pages: {one: "{count} page", other: "{count} pages"}
  pieces: {one: "{count} piece", other: "{count} pieces"}
  sheet: Sheet {number} of {total}
  page: Page {number} of {total}
  previous: Previous sheet
  next: Next sheet
  front: Front
  back: Back
  joined: Put together
  part_alone: "To print this part alone:"
  enlarge: Enlarge
  enlarged: The sheet, enlarged
download:
  zip: or everything as a zip, to edit later
  part: Download only this part
  making: Making and checking every page…
  done: Downloaded {name}. Every page passed the check.
  ordered: Downloaded {name}.
zip:
  print: Print {file} for the whole game. The other PDFs beside it hold one part each.
  print_all: Print the PDFs in the folder {folder}.
  again: "To make the same PDFs again with cardgen {version}, run this in this folder:"
  reopen: To change the game, drop the zip on the studio’s page.
  print_both: "The whole game is in two files: print {precut} on the pre-cut card, and {file} on plain sheets. The other PDFs beside them hold one part each."
check:
  heading: Check a file
  about: Find out whether a PDF made by cardgen is fit to print, or whether a set of keys is valid and fair.
  drop: Drop or choose a PDF, a key file, a deck or a zip
  checking: Checking {name}…
  done: "Passed: {passed} of {count}."
  passed: Passed
  failed: Failed
  unchecked: Not checked
  heat: How evenly the roles fall
  heat_hint:
    one: How often each cell has each role, on this one key.
    other: How often each cell has each role, over {count} keys. The flatter the colour, the fairer the set.
severity: {error: Error, warning: Warning, note: Note}
place: {line: "line {line}", page: "page {page}", show: "Show line {line}"}
failures:
  unreachable: The studio has stopped. Run “cardgen studio” again and reload; what you entered is kept.
  unexpected: The studio could not do that. Its terminal may say why.
  lost: This browser no longer has the file. Remove it, and add it again.
  too_large: The file is larger than the limit of {size} MB.
  unreadable: The file cannot be read. Choose it again.
  unsaved: This browser refuses to store your work, so a reload would lose it. Download the zip to keep it.
# These replace the command line's messages that speak of flags, folders or a deck's keys.
problems:
  ambiguous-column: Which column holds the words?
  unknown-column: There is no column '{typed}'. Which one holds the words?
  unknown-side-column: There is no column '{typed}'. Choose again.
  ambiguous-list: Which list holds the words?
  unknown-list: There is no list '{typed}'. Which one holds the words?
  other-column: Column {column} ({text}) was left out.
  other-list: The list '{text}' was left out.
  maybe-header: "'{word}' was kept as a word."
  two-languages: Columns {first} and {second} were read as separate words. Does one translate the other?
  maybe-definitions: Lines such as '{word}' were kept whole. Is the second part a translation or a meaning?
  all-columns: The wide gaps were taken for columns, and every column was read.
  one-column: This list has only one column. Choose again.
  all-skipped: There are no words below the rows that were skipped. Choose again.
  no-match: No row with a word matches the filter. Choose again.
  where-blank: "Rows with nothing in column {column} were left out: {count} ({text})."
  maybe-bullet: The marks in front of words such as '{word}' were taken for bullets.
  encoding: The file is not UTF-8, so it was read as {encoding}. If letters look wrong, save it as UTF-8.
  not-text: This file cannot be read as a list of words. Save it as a spreadsheet, or as plain text in UTF-8.
  too-few-words:
    one: There is {count} word, and the grid needs {cells}. Add {more} more, or choose a smaller layout.
    other: There are {count} words, and the grid needs {cells}. Add {more} more, or choose a smaller layout.
  too-few-pictures:
    one: There is {count} photo, and the grid needs {cells}. Add {more} more, or choose a smaller layout.
    other: There are {count} photos, and the grid needs {cells}. Add {more} more, or choose a smaller layout.
  avoided-too-many: Without the words to avoid, only {count} of {listed} are left, and the grid needs {cells}. Add more words.
  nothing-to-avoid: This file has no keys or words that apply here, so it changes nothing.
  no-blanks: There are no word cards, so no blank ones are added.
  no-pictures: There are no photos, so the square cards carry words.
  bundled-words: This key file names no words, so the game has the built-in ones until you add your own.
  fair: These keys are a fair set.
  not-fair: These keys fall short of a fair set, but can be played. A balanced set is as fair as the layout allows.
  keys-are-fixed: This deck spells out its keys, so exactly those are printed.
  cropped: The crop loses {percent}% of this photo. Click the photo to move the crop, or to print it whole.
  cropped-as-asked: The crop that you chose loses {percent}% of this photo.
  subfolder: This subfolder was left out. To use its photos, drop it on this page.
  picture-count: There are {count} photos here, and there must be 1 to {limit}.
  missing-glyph: No font has the character {character} in '{word}'. Remove it, or drop a font that has it on this page.
  small-on-card: "'{word}' is hard to read on the spymasters' card. Shorten it."
  page-too-large: A page would be larger than the limit of {limit} mm. Choose a smaller size, or another paper.
  size-of-stock: The cards of {stock} measure {size} mm. Choose the usual size, or plain paper.
  cutter-needs-paper: A cutting machine needs sheets of plain paper. Choose A4 or Letter, or no machine.
  cannot-fold: Only plain paper that is cut by hand can be folded and glued. Choose another way to print the sides.
  stock-in-margin: The cards of {stock} reach into the margin. Make the margin smaller, or move the backs less.
  nothing-to-order: None of the chosen parts is a deck of cards that {shop} prints.
  near-the-cut: "{part}: text lies nearer the cut than the shop asks for. Try another size."
  number: Type a whole number from {least} to {most}.
  too-long: This is longer than {limit} characters. Shorten it.
  value: "'{typed}' cannot be used here. Write it like {example}."
  empty: This cannot be left empty.
  item-count: This has {count} entries, and needs {least} to {most}.
  missing-file: "'{typed}' did not come with this deck. Drop it on this page."
  emblem: There is no emblem '{typed}'. Choose another.
  unused-role: This layout has no such team, so its name, colour and photos are not printed.
  layout-teams: Give two or three numbers of agents, one for each team.
  layout-order: The team that starts must have the most agents. Put the largest number first.
  nation-count: Tick 2 to {limit} nations.
  same-colour: "{one} and {other} have the same colour, so players may confuse them. Change one."
  same-emblem: "{one} and {other} have the same emblem, so players may confuse them. Change one."
  same-name: "{one} and {other} have the same name, so players may confuse them. Change one."
  pawn-colour: A pawn has this colour, which would hint at who is who. Choose another.
  not-on-board: "{nation}: the board lacks its password or its embassy. Untick it, or add a nation with the button instead."
  too-few-nations: Too few nations are in the game. Tick more.
  too-many-nations: Too many nations are in the game. Untick some.
  beyond-the-bank: The whole bank holds {total}, so nobody can pay {amount}. Lower it.
  unpayable: Notes of {notes} cannot pay {amount}. Change the amount.
  endless-games: About {share}% of games would never end. Make the items cheaper.
  long-games: Games will drag, and can take up to {count} times as long as usual. Make the items cheaper.
  favoured: "{nation} is favoured: in a trial with model players it won {share}% of the games, where {even}% is an even share."
  cricut-paper: A Cricut needs A4 or Letter. Choose one of them as the paper.
  cricut-parts: None of the chosen parts is a set of cards that a Cricut can cut.
  few-pictures: Tiles with no photo show drawn strangers ({count} of them). You can choose monograms or repeats instead.
  arrange: The board was laid out for the usual nations. With these, some may win more often; tick the box to even that out.
  copies: "'{typed}' is not a number of copies. Write one from 0 to {limit}, or give the copies another column."
  board-shape: The picture has another shape than the board, so it leaves blank edges. Use the size {size}.
  too-many-cards: This makes more than {limit} cards. Use fewer copies, or keep only some rows.
  too-many-rows: The table has more than {limit} rows. Split it in two.
  no-cards: No row makes a card. Give a row some text and at least one copy, or choose other columns.
  no-such-heading: The template needs a column that is headed '{typed}'. Add one.
  empty-rules: The rules are empty. Write some, or remove them.
  picture-address: "'{typed}' is not fetched, so its frame is empty. Save the picture, and drop it on this page."
  empty-frame: There is no picture '{typed}', so its frame is empty. Drop it on this page.
  several-tuck-boxes: The cards take several tuck boxes. For one box that holds them all, choose a box with a lid.
  board-outside: A tuck box does not hold the board. For a box that does, choose one with a lid.
  long-back: "'{typed}' does not fit on the backs. Give them shorter words, or choose a larger size."
  no-room-for-row: Row {row} has no room on a card of {size} mm. Choose a larger size, or another template.
  unsplit: The lines were not split into columns. Does '{separator}' part them?
  long-definition: "'{word}' is longer than the limit of {limit} characters. Is its second part a definition?"
  other-ink: The earlier cards were printed with another choice of ink, so the backs of these will stand out.
choices:
  all: All of them
  use: Use it instead
  skip: Skip it as a heading
  backs: Put the second on the back
  first: Print only the first part
names:
  game: {codenames: Codenames, spy-alley: Spy Alley}
  about: {codenames: Words and clues, spy-alley: Bluff on a board}
  goal: {game: A whole game, grids: Ready grids, keys: Only keys}
  about_goal:
    game: Cards, keys, tiles, rules and a box, to print and cut out.
    grids: A page for each game, to print or to project, with nothing to lay out.
    keys: Fresh key cards for a game that you already have.
  download: {game: Download the game, grids: Download the grids, keys: Download the keys}
  theme: {poster: Poster, dossier: Dossier, letterpress: Letterpress, playground: Playground}
  pack: {animals: Animals, food: Food, places: Places, school: School, science: Science, sport: Sport, winter-holidays: Winter holidays}
  cutter: {none: None, silhouette: Silhouette, silhouette-alpha: Silhouette Cameo 5 Alpha, svg: "Another, from SVG"}
  marks: {lines: Lines, corners: Short ticks, none: None}
  layout: {classic: Classic, pictures: Pictures, easy: "Easy, with no assassin", three-teams: Three teams, duet: "Duet, for two"}
  paper: {a4: A4, letter: Letter, legal: Legal, a3: A3, tabloid: Tabloid, card: For a print shop}
  ink: {colour: Full colour, low: Little ink, mono: Black and white}
  case: {upper: Capitals, typed: As typed}
  sides:
    long: Both sides, flipped on the long edge
    short: Both sides, flipped on the short edge
    manual: Both sides, turned over by hand
    fold: One side, folded and glued
    single: One side, with no backs
  item: {password: Password, disguise: Disguise, code_book: Code book, key: Key, wild: Wild card}
  role: {red: Red agents, blue: Blue agents, green: Green agents, bystander: Bystanders, assassin: Assassins}
  spare_tiles:
    drawings: Drawings
    monograms: Monograms
    repeats: Repeat the photos
