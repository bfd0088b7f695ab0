# More text of the studio's page: tables, and cards of one's own.
reading_of:
  heading: See how the table was read
  rows: The first rows
  hint: Switch on the row that holds the headings.
  is_headings: Row {number} holds the headings
  separator: Columns are parted by
  found: "As found: {name}"
  find: Whatever is found
  and_by: And by
cards:
  heading: Cards
  paste: Paste rows from a spreadsheet
  paste_hint: One row for each card, under a row of headings
  drop: Drop or choose a spreadsheet, with its pictures
  examples: "Or edit an example:"
  parts: Part to work on
  name: Name of this part
  edited: edited here
  choose_newer: Replace it with a newer copy
  newer: "{name} took the place of the earlier copy, and your choices were kept."
  edits_replaced: It also replaced what was typed into the table here.
  pasted_over: What you pasted is now the table of “{name}”.
  added: “{name}” is a new part of the game.
  add_tab: Add it as more cards
  unused_files: "These files were not used: {names}"
  changes: Download only what changed
  changes_hint: The new and changed cards since the earlier copy, with a slip that lists those to take out.
  changes_since: The new and changed cards since you downloaded {name}, with a slip that lists those to take out.
  no_changes: No, thanks
  template: Template
  slots: Which column goes where
  more: Size, backs and colours
  size: Size
  own_size: Width × height, mm
  shape: Shape
  back_words: Words on the backs
  back_picture: Or a picture
  add_back_picture: Add a picture for the backs
  as_typed: Print every cell as typed, with no bold, italics or icons
  card_each: A new card for each
  for_rows: Pictures that the table names
  backs: The backs of the cards
grid:
  views: What to show
  table: Table
  sheets: Sheets
  label: The cards, one on each row
  row: Row
  at_row: row {row}
  heading: Heading of column {column}
  cell: "{column}, row {row}"
  not_printed: not printed
  unused: This row is left out.
  add: Add a row
  copy: Copy the row
  remove: Remove the row
  removed: Removed row {row}.
  column: Add a column
  remove_column: Remove the column
  removed_column: Removed the column “{name}”.
  icon: Insert an icon
  picture: Choose a picture for the row
  hint: Shift+Enter starts a new line. Type **bold** or *italic*, or drop a picture on a row.
  empty: This row makes no card yet.
  show: Show it
  no_picture_slot: This template shows no picture. Choose one that does.
extras:
  heading: The rest of the game
  add: Add to the game
  more_cards: More cards
  new_card: New card
  tokens: Tokens
  board: Board
  rules: Rules
  rules_hint: "Start a heading with #, and each item of a list with a dash."
  first_rules: "Say in a sentence what the game is about.\n\n# Setting up\n\n- Shuffle the cards.\n- Deal five to each player.\n\n# On your turn\n\nPlay a card, and draw another.\n"
  box: Box
  thickness: One card’s thickness, mm
  sleeves: The cards are in sleeves
# These replace the wordings that speak of words, by the code of the problem.
of_cards:
  ambiguous-list: Which tab or list holds the cards?
  unknown-list: The chosen tab or list is gone. Which one holds the cards?
  maybe-header: This row was kept as a card. Does it hold the headings?
  no-match: No row matches the filter. Choose again.
names:
  game:
    custom: Your own cards
  about:
    custom: From a spreadsheet
  separator:
    comma: Commas
    semicolon: Semicolons
    tab: Tabs
    bar: Bars ( | )
    space: Spaces
    dash: Dashes ( - )
    colon: Colons
    equals: Equals signs
    none: Nothing
  template:
    game: Game
    reference: Reference
    stats: Figures
    forbidden: Forbidden words
    quiz: Quiz
    flash: Flashcard
    prompt: Prompt
    pairs: Pairs
    token: Token
  slot:
    title: Title
    text: Text
    back: Back
    picture: Picture
    kind: Kind
    cost: Cost
    value: Value
    flavour: Flavour
    stats: Figures
    list: List
    group: Group
    copies: Copies
    colour: Colour
  shape:
    rectangle: Rectangle
    circle: Circle
    hexagon: Hexagon
  box:
    tuck: A tuck box
    lidded: A box with a lid
    none: No box
