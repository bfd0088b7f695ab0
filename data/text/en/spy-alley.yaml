# Printed text of Spy Alley. Decks replace phrases by these keys, so a key never changes.
# Names may be anyone's ("Dad"), so a phrase sets them apart. `natural`, at the end, rewords it for the bundled names.
title: Spy Alley
# How an amount is written, unless the deck has `money.written`.
amount: "${number}"
parts:
  board: Board
  identities: Identity cards
  scorecards: Scorecards
  markers: Markers
  moves: Move cards
  gifts: Free gift cards
  money: Banknotes
  pawns: Pawns
  die: Die
  aids: Player aids
nations: {french: French, german: German, spanish: Spanish, italian: Italian, american: American, russian: Russian}
items: {password: Password, disguise: Disguise, code_book: Code book, key: Key, wild: Wild card}
shops: {disguise: Disguises, code_book: Code books, key: Keys}
spaces:
  start: Start
  move_card: Move card
  another_turn: Take another turn
  free_gift: Free gift
  black_market: Black market
  alley_entrance: Alley entrance
  border_crossing: Border
  spy_eliminator: Spy eliminator
  confiscate: Confiscate materials
  safe_house: Safe house
  collect: Collect
  move_back: Move back
  embassy: Embassy
  alley: The alley
# On the board. `usual` is for the nations above, and `named` for one that a deck names.
labels:
  border_crossing: "{space}: pay"
  move_back: "{space} {steps}"
  embassy: {usual: "{nation} {space}", named: "{space} of {nation}"}
  password: {usual: "{nation} {item}", named: "{item} for {nation}"}
cards:
  identity: Top secret
  mission: Collect your four items, then land on your own {embassy}.
  move: Move
  gift: Free gift
  any: Any item
  bank: Secret funds
  aid: At a glance
table: {item: Item, buy: Buy, confiscate: Confiscate}
cover:
  tagline: Trust no one. Bluff everyone.
  two_players: 2 players · ages 8 and up
  players: 2 to {most} players · ages 8 and up
  blurb: Everyone at the table is a spy, and nobody knows for whom. Gather your own kit, buy the others’ to cover your tracks, and slip into your embassy before someone names you.
die:
  cut: Cut round the solid outline, and score the dashed lines.
  fold: Fold it into a cube, ink outwards, with the grey tabs inside.
  glue: Glue the tabs one at a time, and close the face with four dots last. Any ordinary die will do instead.
assembly:
  cut: Cut the cards and notes from their fronts, in line with the cut marks.
  markers: The markers can stay uncut. A pencil tick on a scorecard survives a bump of the table, and coins do as well as markers.
  board: If the board is on several sheets, join them as their footers show, and let the glue dry. Fold it between the short dashes at its edges.
  pawns: Fold each pawn into a tent on its dashed lines, and glue the white end under the grey one.
  die: Make the die, unless you own one. Its steps are on its sheet.
  own_die: Add any ordinary die, and a pencil and eraser for the scorecards.
  box: If the lid and the base are on several sheets, join those too. Cut each out, score from dash to dash, fold the walls, and glue the tabs inside.
aid:
  turn:
    heading: On your turn, do one
    roll: {lead: Roll, text: and move.}
    card: {lead: Play, text: a move card instead.}
    guess: {lead: Guess, text: "an identity. Whoever is wrong, or found out, leaves the game."}
  board:
    heading: On the board
    start: {lead: "{start}.", text: "Collect {salary} as you pass or land."}
    shop: {lead: Shops, text: sell any number of their item.}
    black_market: {lead: "{black_market}.", text: Buy any one item.}
    border_crossing: {lead: "{border_crossing}.", text: "Pay {toll} to pass or land."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: A free guess at each rival in the alley.}
  win:
    heading: To win
    how: Land on your own {embassy} with your nation’s four items, or be the last spy left.
rules:
  table: {bank: Bank, scorecard: Scorecard, identity: Identity, money: Money, player: Each player}
  aim:
    heading: The aim
    goal: You spy for one nation, and only you know which. Collect its four items ({items}), and then land on its {embassy}. Everyone sees what you collect, so buy other nations’ items too, or they will name you first.
    nations: These are the nations. Each has its own colour and emblem.
  setup:
    heading: Setting up
    players: The game is for 2 to {players} players. Each puts a pawn on {start}, and lays a scorecard where all can see it.
    two_players: The game is for two players. Each puts a pawn on {start}, and lays a scorecard where all can see it.
    pawns: "Take any pawn: its colour says nothing about who you are."
    identities: Shuffle the identity cards and deal one each, face down. Look at yours in secret. Put any others away unseen.
    money: Everyone takes {each} for each player in the game, which makes {full_table} each with {players} players. The rest is the bank. If it runs out, write down what it owes you, and spend that like money.
    open_money: Keep your money where all can see it.
    decks: Shuffle each of the other decks, and put it face down on its place on the board.
    first: Everyone rolls, and those who tie roll again. The highest roll starts, and turns go clockwise.
  turn:
    heading: On your turn, do one of these
    roll: {lead: Roll, text: "the die, move exactly that far, and use the space that you land on."}
    card: {lead: Play a move card, text: "instead of rolling. Move exactly its number, use the space, and discard the card."}
    guess: {lead: Guess, text: "the identity of any opponent, anywhere, and do not move."}
    moving: Follow the arrows. Pawns may share a space. Each time you pass {start} or land on it, the bank pays you {salary}.
  buying:
    heading: Buying
    mark: You never have to buy, and there is no credit or trading. Mark each item that you get on your scorecard, with a pencil tick or a coin. You may hold one of each item of each nation, and so may everyone else.
    markers: The printed markers will do as well.
    password: {lead: "{password}.", text: Each of these spaces sells the item of the nation that it shows.}
    shop: {lead: "{shops}.", text: "Buy as many of that item as you like, of whichever nations you choose."}
    black_market: {lead: "{black_market}.", text: "Buy one item of any of the four kinds and any nation, at its usual price."}
  spaces:
    heading: Other spaces
    collect: {lead: "{collect}.", text: "Land here, and the bank pays you the amount shown."}
    move_card: {lead: "{move_card}.", text: Draw one and keep it face up for a later turn. You may hold any number.}
    free_gift: {lead: "{free_gift}.", text: "Draw a card, mark the item that it shows, and discard it. If you have that item already, you get nothing."}
    wild: {lead: "{wild}.", text: "This is a gift card: keep it, face up. You never say what it stands for: each one that you hold counts for an item that you lack at the moment of winning. It can be confiscated like an item, even by a player who has one."}
    another_turn: {lead: "{another_turn}.", text: "You have a whole new turn at once, which may be a guess."}
    border_after_entrance: {lead: "{border_crossing}.", text: "Pay the bank {toll} once, on reaching it, whether you stop or go on. If you cannot pay it all, you must take the alley instead."}
    border_elsewhere: {lead: "{border_crossing}.", text: "Pay the bank {toll} once, on reaching it, whether you stop or go on. Where you cannot turn into the alley instead, pay what you have."}
    move_back: {lead: "{move_back}.", text: "Go back that many spaces round the ring, and use the space that you reach. You neither pay nor collect on the way."}
    safe_house: {lead: "{safe_house}.", text: Nothing happens here.}
    discards: Discards go face up beside their own deck.
    decks: When a deck runs out, shuffle its discards into a new one. With no discards, you draw nothing.
  alley:
    heading: The alley
    where: The sign “{alley}” marks the path across the middle of the board.
    entrance: {lead: "{alley_entrance}.", text: "As you pass it, you may turn into the alley. If you begin a move on it, you must. The alley is one-way, and leads back to the ring. The entrance itself is not in the alley."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: "You may guess once at each opponent who is in the alley. A wrong guess costs you nothing, and a right one counts as usual."}
    confiscate: {lead: "{confiscate}.", text: "You may take one item that you lack from any opponent, anywhere. They cannot refuse, and they lose it. Pay them its price in the table’s Confiscate column."}
    embassy: {lead: "{embassy}.", text: "Nothing happens, unless it is yours and you are ready to win."}
  guessing:
    heading: Guessing
    name: Name an opponent and a nation aloud. They must say truly whether you are right, without showing their card. If you are right, they are out. If you are wrong, you are out. The loser’s pawn leaves the board.
    spoils: The survivor takes the loser’s money, cards and items; any item that both had counts once. The survivor looks at the loser’s identity, secretly keeps either of the two, and puts the other away unseen.
    three_nations: With only three nations, a guess is at least an even bet, and its survivor knows the last identity.
    two_nations: With only two nations, you know your opponent’s at once, so the first guess wins.
    few_nations: Always deal from all the identities, even for two players.
  winning:
    heading: Winning
    embassy: Land on your own {embassy}, by exact count, while you hold your nation’s four items. Show your identity, and you have won. Passing it, or already standing there, is not enough.
    last: You also win if you are the last spy left.
  example:
    heading: A first bluff
    story: You may buy “{disguise}”. Your own costs {price}, but buying it alone would give you away. For {twice} you get two, and now your rivals must wonder which one you need.
wordings:
  # Each replaces the phrase of its key, with dots for slashes, once the deck renames something that its gaps name.
  renamed:
    spaces/alley_entrance: "{alley}: entrance"
    cover/blurb: Everyone at the table has a secret. Gather your own kit, buy the others’ to cover your tracks, and slip into your {embassy} before someone names you.
    aid/turn/card/text: a “{move_card}” card instead.
    aid/board/spy_eliminator/text: A free guess at each rival in “{alley}”.
    rules/turn/card/lead: Play a “{move_card}” card
    rules/spaces/wild/text: "Keep this “{free_gift}” card, face up. You never say what it stands for: each one that you hold counts for an item that you lack at the moment of winning. It can be taken with “{confiscate}”, even by a player who has one."
    rules/spaces/border_after_entrance/text: Pay the bank {toll} once, on reaching it, whether you stop or go on. If you cannot pay it all, you must go through “{alley}” instead.
    rules/spaces/border_elsewhere/text: Pay the bank {toll} once, on reaching it, whether you stop or go on. Where you cannot turn into “{alley}” instead, pay what you have.
    rules/alley/entrance/text: As you pass it, you may turn into “{alley}”. If you begin a move on it, you must. The path is one-way, and leads back to the ring. This space itself is not part of it.
    rules/alley/spy_eliminator/text: You may guess once at each opponent who is in “{alley}”. A wrong guess costs you nothing, and a right one counts as usual.
    rules/alley/confiscate/text: You may take one item that you lack from any opponent, anywhere. They cannot refuse, and they lose it. Pay them its price in the “{confiscate}” column.
  gentle:
    spaces: {black_market: Market stall, spy_eliminator: Spy spotter}
  neutral:
    title: Secret Alley
    nations: {french: Moon, german: Tower, spanish: Sun, italian: Clover, american: Star, russian: Flame}
    items: {password: Seal, disguise: Quill, code_book: Book}
    shops: {disguise: Quills, code_book: Books}
    spaces: {black_market: Market, border_crossing: Bridge, spy_eliminator: Unmasking, confiscate: Claim an item, safe_house: Rest, embassy: Hall}
    cards: {identity: "Who are you?", bank: The bank}
    table: {confiscate: Claim}
    cover:
      tagline: Keep your secret. Guess theirs.
      blurb: Everyone at the table belongs to a house, and nobody knows which. Gather your own kit, buy the others’ to cover your tracks, and slip into your hall before someone names you.
    aid:
      win:
        how: Land on your own {embassy} with your house’s four items, or be the last player left.
    rules:
      aim:
        goal: You belong to one house, and only you know which. Collect its four items ({items}), and then land on its {embassy}. Everyone sees what you collect, so buy other houses’ items too, or they will name you first.
        nations: These are the houses. Each has its own colour and emblem.
      buying:
        mark: You never have to buy, and there is no credit or trading. Mark each item that you get on your scorecard, with a pencil tick or a coin. You may hold one of each item of each house, and so may everyone else.
        password: {lead: "{password}.", text: Each of these spaces sells the item of the house that it shows.}
        shop: {lead: "{shops}.", text: "Buy as many of that item as you like, of whichever houses you choose."}
        black_market: {lead: "{black_market}.", text: "Buy one item of any of the four kinds and any house, at its usual price."}
      spaces:
        wild: {lead: "{wild}.", text: "This is a gift card: keep it, face up. You never say what it stands for: each one that you hold counts for an item that you lack at the moment of winning. It can be claimed like an item, even by a player who has one."}
      alley:
        confiscate: {lead: "{confiscate}.", text: "You may take one item that you lack from any opponent, anywhere. They cannot refuse, and they lose it. Pay them its price in the table’s Claim column."}
      guessing:
        name: Name an opponent and a house aloud. They must say truly whether you are right, without showing their card. If you are right, they are out. If you are wrong, you are out. The loser’s pawn leaves the board.
        three_nations: With only three houses, a guess is at least an even bet, and its survivor knows the last identity.
        two_nations: With only two houses, you know your opponent’s at once, so the first guess wins.
      winning:
        embassy: Land on your own {embassy}, by exact count, while you hold your house’s four items. Show your identity, and you have won. Passing it, or already standing there, is not enough.
        last: You also win if you are the last player left.
# A stretch of a phrase above, with what its gaps hold, and what is printed in its place.
natural:
  "own {embassy=Embassy}": own embassy
  "own {embassy=Hall}": own hall
  "its {embassy=Embassy}": its embassy
  "its {embassy=Hall}": its hall
  "items ({items=Password, Disguise, Code book and Key})": items (a password, a disguise, a code book and a key)
  "items ({items=Seal, Quill, Book and Key})": items (a seal, a quill, a book and a key)
  "{shops=Disguises, Code books, Keys}.": Disguises, code books and keys.
  "{shops=Quills, Books, Keys}.": Quills, books and keys.
  "{?password=Password}sells the item of": sells the password of
  "{?password=Seal}sells the item of": sells the seal of
  "The sign “{alley=The alley}” marks the path": The alley is the path
  "You may buy “{disguise=Disguise}”.": You land where disguises are sold.
  "You may buy “{disguise=Quill}”.": You land where quills are sold.
