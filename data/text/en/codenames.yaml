# Printed text of the word game. Decks replace phrases by these keys, so a key never changes.
# Names may be anyone's ("Bride"), so a phrase sets them apart. `natural`, at the end, rewords it for the bundled names.
title: Codenames
duet_title: Codenames Duet
parts:
  words: Word cards
  pictures: Picture cards
  keys: Key cards
  tiles: Tiles
  board: Mat
  stand: Key stand
  grids: Players’ pages
  spymasters: Spymasters’ cards
key:
  top: top
role: {red: Red, blue: Blue, green: Green, bystander: Bystander, assassin: Assassin}
# For a team with a new colour and no new name.
shape: {red: Diamonds, blue: Rings, green: Triangles}
legend: {red: Red agent, blue: Blue agent, green: Green agent}
tile: {red: Agent, blue: Agent, green: Agent, double: Double agent, timer: "Time · {bystander}"}
stand:
  base: Base · glue under both feet
  window: Cut out this window
  steps:
    cut: Cut round the outline, and score the dashed lines.
    window: Fold the strip across the middle of the window, ink outwards. Cut the window out through both layers.
    frames: Glue the two frames together along their outer edges only, no more than 8 mm in. The key slides down between them.
    feet: Bend the two feet outwards. Fold the base underneath, and glue it to both.
    play: In play, face the side of the stand whose letters run the same way as the mat’s do from your seat.
cover:
  teams:
    tagline: One word. Many meanings. Find your agents.
    players: "{least} to {most} players · 15 minutes"
    blurb: Your agents are hiding in plain sight, each behind a card on the table. Only your spymaster knows which, and may say just one word to tell you. Think alike, and get there before your rivals do.
  duet:
    tagline: Two spies. One mission. Little time.
    players: 2 players · 15 minutes
    blurb: Each of you knows where some of the agents are hiding, and needs the other to find the rest. Trade one-word clues, stay clear of danger, and bring everyone home before the time runs out.
assembly:
  opaque: Both faces of a key are secret, so it must not show through. Use heavy card, or glue a dark sheet between the faces.
  faces: Glue each key’s face A to its face B, back to back, with the two TOP edges together.
  cut: Cut the cards and tiles from their fronts, in line with the cut marks. A paper trimmer is quickest; scissors will do.
  double: Glue the two halves of each double agent back to back.
  sets: Sort the pieces into one bag for each set, by the shape and number on them.
  board: If the mat is on several sheets, join them as their footers show, and let the glue dry. Fold it between the short dashes at its edges.
  stand: Make the key stand. Its steps are on its sheet.
  box: If the lid and the base are on several sheets, join those too. Cut each out, score from dash to dash, fold the walls, and glue the tabs inside.
  timer: Add any timer, such as a phone. It is the one part that cannot be printed.
rules:
  example: {heading: An example, table: Part of the table, key: The same on the key}
  table: {spymasters: Spymasters, guessers: Everyone else, first: Player A, second: Player B, key: Key, tiles: Tiles}
  teams:
    aim:
      heading: The aim
      find: Each card on the table hides somebody. Be the first team to find all your own agents, from your spymaster’s one-word clues.
    setup:
      heading: Setting up
      teams: You need {least} or more players; with two or three, see the variants. Split into teams ({teams}). Each team picks a spymaster. The spymasters sit side by side, across the table from everyone else.
      cards: Shuffle the cards and lay out {cells} of them, in {rows} rows of {columns}. The spymasters draw a key and stand it where only they can see it. Each cell of the key shows who is behind the card in the same place.
      square: The key may stand on any of its four edges.
      oblong: The key may stand on either of the two edges that make it match the grid.
      two_teams: The colour and symbol on the key’s edges show which team goes first. That team has {first} agents to find, and the other team has {second}.
      three_teams: "The colour and symbol on the key’s edges show which team goes first. That team has {first} agents to find. The next two teams have {rivals}. Turns go round in this order: {teams}."
      double: The first team also takes the two-colour tile, the double agent, and turns it to its own colour.
      doubles: The first team takes all {doubles} double agents, turned to its own colour.
      tiles: Each spymaster takes their team’s tiles. The other tiles lie between the spymasters.
    clue:
      heading: Giving a clue
      say: Teams take turns. The spymaster says one word and one number. The word links some of the team’s cards, and the number says how many.
      meaning: A clue is about what the cards mean, not how they are spelt or where they lie. It may not be a word that is showing on the table, or share its root. Give no other sign, with your voice or your face.
      pictures: With picture cards, any single word is allowed.
      agreed: Names, compounds and rhymes are allowed if the rival spymaster agrees. Ask quietly.
      illegal: A clue that breaks these rules ends the turn, and the rival spymaster covers one of their own agents.
    guess:
      heading: Guessing
      touch: The team must guess at least once. Talk it over, and then touch one card. The spymaster covers it with the tile that the key shows.
      own: {lead: Your agent., text: "You may stop or guess again. In all, you may make one more guess than the clue’s number."}
      bystander: {lead: "{bystander}.", text: Your turn ends.}
      rival: {lead: A rival agent., text: "Your turn ends, and that team is one step nearer."}
      assassin: {lead: "{assassin}.", text: Your team loses at once.}
      timer: Anyone may start a timer, of about a minute and a half, on a slow player. When it runs out, they must decide, or pass if they have guessed once.
    end:
      heading: Winning
      win: A team wins as soon as all its agents are covered, even during another team’s turn.
      three_teams: If one team is out, the other two play on.
    example:
      words: BANK, MOON, CURRENT, FORK, PIANO, BRIDGE
      story: "Now playing: {red}. The spymaster says “River, three”. The team touches BANK, then CURRENT. Both are its own agents. Next it tries FORK, which is not one of them, so the turn ends. It can still try BRIDGE as its extra guess on a later turn."
    variants:
      heading: Variants
      two_players: {lead: Two players., text: "Play as the first team: one gives clues and one guesses. Before every clue, the first one too, the spymaster covers one agent of the second team. You win if you find your {first} agents before their {second} are covered, which gives you at most {clues} clues."}
      three_players: {lead: Three players., text: "One spymaster gives the clues for both sides, and the other two compete."}
      zero: {lead: Zero clue., text: "Say zero to mean that none of your cards has to do with the word. The team may go on until it misses."}
      unlimited: {lead: Unlimited clue., text: "Give a word with no number. The team may go on until it misses."}
  # For a reader of seven: short sentences and everyday words.
  simple:
    aim:
      heading: The aim
      find: Some of the cards are your team’s secret agents. Find them all first!
    setup:
      heading: Get ready
      teams: You need {least} or more players. Make teams ({teams}). Each team picks a spymaster.
      cards: Lay out {cells} cards, in {rows} rows of {columns}.
      key: The spymasters sit side by side. They take a key card. Only they may see it. It is a map of the table. Each square shows the colour of one card.
      square: Any edge of the key can be at the top.
      oblong: Turn the key so that it has the same shape as the cards on the table.
      first: Look at the edge of the key. The team with that colour goes first.
      double: That team also gets the tile with two colours.
      tiles: Each spymaster takes their team’s tiles. Put the rest between them.
    clue:
      heading: Give a clue
      say: Teams take turns. The spymaster says one word and one number. The word fits some of your cards. The number says how many.
      meaning: Think about what the cards mean, not their letters or where they are. Do not say a word on the table, or part of one. Do not point!
      agreed: Want to use a name, a rhyme, or two words in one? Ask the other spymaster first.
      illegal: If you break a rule, your turn ends. The other spymaster covers one of their own agents.
    guess:
      heading: Guess
      touch: Your team must guess at least once. Touch a card. The spymaster puts the right tile on it.
      own: {lead: Your agent?, text: "Well done! Stop, or go again. You get one more guess than the number. So for 2, you get 3."}
      bystander: {lead: "{bystander}?", text: Your turn ends.}
      rival: {lead: Their agent?, text: Your turn ends. You helped them!}
      assassin: {lead: "{assassin}?", text: Oh no! Your team loses.}
      timer: Is someone slow? Anyone may start a timer for a minute and a half. Then they must pick. If they have guessed once, they may pass.
    end:
      heading: Who wins?
      win: The first team with all its agents covered wins.
      three_teams: If one team is out, the other two play on.
    example:
      words: CAT, MOON, DOG, SPOON, BALL, FISH
      story: "Now playing: {red}. The spymaster says “Pets, three”. The team picks CAT. Yes! Then DOG. Yes! Then SPOON. No, so the turn ends. They can try FISH next time."
    variants:
      heading: Only two or three of you?
      two_players: {lead: Two., text: "You are one team, and you go first. One gives clues, and one guesses. Before each clue, even the first, cover one agent of the other team. Find yours before theirs are all covered. You get up to {clues} clues."}
      three_players: {lead: Three., text: One spymaster gives clues to both sides.}
  duet:
    aim:
      heading: The aim
      find: You play together, as one team of two or more. Find all {total} agents, from each other’s one-word clues, before the time runs out.
    setup:
      heading: Setting up
      cards: Sit face to face. Shuffle the cards and lay out {cells} of them, in {rows} rows of {columns}. Put {turns} timer tokens (the tiles marked with an hourglass) and the other tiles where both can reach them.
      key: Stand a key between you with its TOP edge up, so that each sees only one face. Each face shows the table as its player sees it.
      agents: Your face of the key shows {first} agents for your partner to find. {shared} of them are on the other face too, so there are {total} in all. A card may be one thing for you and another for your partner.
    clue:
      heading: Giving a clue
      say: Either of you starts, and then you take turns. Say one word and one number. The word links some of the agents that you see, and the number says how many.
      meaning: A clue is about what the cards mean, not how they are spelt or where they lie. It may not be a word that is showing on the table, or share its root. Give no other sign.
      pictures: With picture cards, any single word is allowed.
      agreed: Agree before you start whether names, compounds and rhymes are allowed.
      illegal: A clue that breaks these rules ends the turn, and uses up a token.
      done: Once all the agents that you see are covered, say so. Your partner gives the remaining clues.
    guess:
      heading: Guessing
      touch: Your partner must guess at least once, by touching a card. Only the clue-giver’s face of the key counts.
      own: {lead: An agent., text: "Cover it with an agent tile. Your partner may guess again, as often as they like, or stop and set one timer token aside."}
      bystander: {lead: "{bystander}.", text: "The turn ends. Put a timer token by the card, facing the player who guessed. The other player may still find an agent there. If both miss it, the two tokens cover it."}
      assassin: {lead: "{assassin}.", text: You both lose at once.}
      timer: If one of you is slow, the other may start a clock, for about a minute and a half. Then they must decide, or pass if they have guessed once.
    end:
      heading: Winning
      win: You win when all {total} agents are covered.
      time: Each turn uses up one token. When none is left, there are no more clues. Either of you may go on guessing, judged by the other’s face of the key, but one wrong guess loses the game.
    example:
      words: BANK, MOON, CURRENT, FORK, PIANO, BRIDGE
      story: You say “River, three”. Your partner touches BANK, then CURRENT, and you cover both. Next they try FORK, which is not an agent on your face of the key. It gets a timer token, and the turn ends. BRIDGE can still be guessed on a later turn.
    variants:
      heading: Variants
      more_time: {lead: More time., text: "For a first game, use all {tokens} timer tokens."}
      more_players: {lead: More players., text: "Share each side of the table. Those on one side agree on their clues and guesses."}
      zero: {lead: Zero clue., text: "Say zero to warn your partner away from the cards that have to do with the word."}
      unlimited: {lead: Unlimited clue., text: "Give a word with no number."}
# Games that need no cutting. A page has room for four short steps.
grids:
  game: Game
  agents: Agents found
  turns: Turns
  starts: "First to play: {team}"
  secret: Top secret. Keep this card hidden.
  teams:
    teams: Each team picks a spymaster. Only the spymasters see the card with this game’s code. It says which team starts. That team needs its dashed box too.
    clue: "Spymasters take turns to say one word and one number: how many of their team’s squares it fits. No word on this page, or part of one, may be a clue."
    guess: The team picks one square at a time, up to the number plus one. The spymaster says who is there. Mark the square with that symbol, and tick off any agent.
    end: The turn ends when the team stops, or picks a square that is not its own. The first team to find all its agents wins.
    end_with_assassin: "The turn ends when the team stops, or picks a square that is not its own. The first to find all its agents wins. {assassin}: the team loses at once."
  duet:
    seats: You are one team. Sit face to face, with player A at this end. Each takes their own card with this game’s code, and keeps it hidden.
    screen: You are all one team. Players A and B each take their own card with this game’s code, and keep it hidden.
    clue: "Take turns to say one word and one number: how many agents on your card it fits. No word on this page, or part of one, may be a clue."
    guess: Your partner picks squares until they stop or miss. Only your card counts. Mark each agent, and put their letter on a miss, which may yet be an agent for you.
    end: Tick off each turn; the dashed ones make an easier game. Find all {agents} agents before the turns run out.
    end_with_assassin: "Tick off each turn; the dashed ones make an easier game. Find all {agents} agents before the turns run out. {assassin}: you both lose at once."
summary:
  pictures: Took {count} pictures.
  avoided:
    one: Left out {count} word, as --avoid asks.
    other: Left out {count} words, as --avoid asks.
  drawn: Drawn from a list of {listed} with seed {seed}. Use --seed {seed} to draw these words again.
  played_again: "Too few words are new, so those of the earlier games stay in: {count}."
  grids:
    pages:
      one: "{count} game"
      other: "{count} games, one to a page"
    used:
      one: The games have {used} of them, each once.
      other: The games have {used} of them, each at most {count} times.
    seed: Seed {seed}. Use --seed {seed} to deal these games again.
    backs: Each word’s back is on the spymasters’ card alone. Use --hint-column to show it to everyone.
    paper: Checked every page. Print both PDFs on one side of {paper}, and give each table the card with its page’s code.
    screen: Checked every page. Project {pages}, and print {cards} on one side of {paper}. Each card has its page’s code.
    projected: "{pages} has the same games, to project."
    shop: Checked every page. Each page of both PDFs is one piece at its finished size, with bleed and a TrimBox.
  words:
    one: "Took {count} word: {first}."
    other: "Took {count} words, from {first} to {last}."
  cards:
    one: That makes {count} card.
    other: That makes {count} cards, one for each.
  one_sided: That makes {count} cards, each printed on one side.
  paired:
    one: That makes {count} card, with a word on each side.
    other: That makes {count} cards, with a word on each side.
  sets: The box holds {count} of the {sets} sets.
  blanks:
    one: "{count} more is blank."
    other: "{count} more are blank."
# A theme may ask for one of these, whose phrases then come first.
wordings:
  gentle:
    role: {bystander: Neighbour, assassin: Sleeping bear}
  neutral:
    parts: {spymasters: Captains’ cards}
    role: {bystander: Passer-by, assassin: Spoilsport}
    legend: {red: Red, blue: Blue, green: Green}
    tile: {red: Friend, blue: Friend, green: Friend, double: Mutual friend}
    cover:
      teams:
        tagline: One word. Many meanings. Find your friends.
        blurb: Your friends are hiding in plain sight, each behind a card on the table. Only your captain knows which, and may say just one word to tell you. Think alike, and get there before your rivals do.
      duet:
        tagline: Two minds. One word at a time.
        blurb: Each of you knows where some of the friends are hiding, and needs the other to find the rest. Trade one-word clues, stay clear of danger, and bring everyone home before the time runs out.
    assembly:
      double: Glue the two halves of each mutual friend back to back.
    rules:
      table: {spymasters: Captains}
      teams:
        aim:
          find: Each card on the table hides somebody. Be the first team to find all your own friends, from your captain’s one-word clues.
        setup:
          teams: You need {least} or more players; with two or three, see the variants. Split into teams ({teams}). Each team picks a captain. The captains sit side by side, across the table from everyone else.
          cards: Shuffle the cards and lay out {cells} of them, in {rows} rows of {columns}. The captains draw a key and stand it where only they can see it. Each cell of the key shows who is behind the card in the same place.
          two_teams: The colour and symbol on the key’s edges show which team goes first. That team has {first} friends to find, and the other team has {second}.
          three_teams: "The colour and symbol on the key’s edges show which team goes first. That team has {first} friends to find. The next two teams have {rivals}. Turns go round in this order: {teams}."
          double: The first team also takes the two-colour tile, the mutual friend, and turns it to its own colour.
          doubles: The first team takes all {doubles} mutual friends, turned to its own colour.
          tiles: Each captain takes their team’s tiles. The other tiles lie between the captains.
        clue:
          say: Teams take turns. The captain says one word and one number. The word links some of the team’s cards, and the number says how many.
          agreed: Names, compounds and rhymes are allowed if the rival captain agrees. Ask quietly.
          illegal: A clue that breaks these rules ends the turn, and the rival captain covers one of their own friends.
        guess:
          touch: The team must guess at least once. Talk it over, and then touch one card. The captain covers it with the tile that the key shows.
          own: {lead: Your friend., text: "You may stop or guess again. In all, you may make one more guess than the clue’s number."}
          rival: {lead: A rival’s friend., text: "Your turn ends, and that team is one step nearer."}
        end:
          win: A team wins as soon as all its friends are covered, even during another team’s turn.
        example:
          story: "Now playing: {red}. The captain says “River, three”. The team touches BANK, then CURRENT. Both are its own friends. Next it tries FORK, which is not one of them, so the turn ends. It can still try BRIDGE as its extra guess on a later turn."
        variants:
          two_players: {lead: Two players., text: "Play as the first team: one gives clues and one guesses. Before every clue, the first one too, the captain covers one friend of the second team. You win if you find your {first} friends before their {second} are covered, which gives you at most {clues} clues."}
          three_players: {lead: Three players., text: "One captain gives the clues for both sides, and the other two compete."}
      simple:
        aim:
          find: Some of the cards are your team’s friends. Find them all first!
        setup:
          teams: You need {least} or more players. Make teams ({teams}). Each team picks a captain.
          key: The captains sit side by side. They take a key card. Only they may see it. It is a map of the table. Each square shows the colour of one card.
          tiles: Each captain takes their team’s tiles. Put the rest between them.
        clue:
          say: Teams take turns. The captain says one word and one number. The word fits some of your cards. The number says how many.
          agreed: Want to use a name, a rhyme, or two words in one? Ask the other captain first.
          illegal: If you break a rule, your turn ends. The other captain covers one of their own friends.
        guess:
          touch: Your team must guess at least once. Touch a card. The captain puts the right tile on it.
          own: {lead: "Your friend?", text: "Well done! Stop, or go again. You get one more guess than the number. So for 2, you get 3."}
          rival: {lead: "Their friend?", text: Your turn ends. You helped them!}
        end:
          win: The first team with all its friends covered wins.
        example:
          story: "Now playing: {red}. The captain says “Pets, three”. The team picks CAT. Yes! Then DOG. Yes! Then SPOON. No, so the turn ends. They can try FISH next time."
        variants:
          two_players: {lead: Two., text: "You are one team, and you go first. One gives clues, and one guesses. Before each clue, even the first, cover one friend of the other team. Find yours before theirs are all covered. You get up to {clues} clues."}
          three_players: {lead: Three., text: One captain gives clues to both sides.}
      duet:
        aim:
          find: You play together, as one team of two or more. Find all {total} friends, from each other’s one-word clues, before the time runs out.
        setup:
          agents: Your face of the key shows {first} friends for your partner to find. {shared} of them are on the other face too, so there are {total} in all. A card may be one thing for you and another for your partner.
        clue:
          say: Either of you starts, and then you take turns. Say one word and one number. The word links some of the friends that you see, and the number says how many.
          done: Once all the friends that you see are covered, say so. Your partner gives the remaining clues.
        guess:
          own: {lead: A friend., text: "Cover it with a friend tile. Your partner may guess again, as often as they like, or stop and set one timer token aside."}
          bystander: {lead: "{bystander}.", text: "The turn ends. Put a timer token by the card, facing the player who guessed. The other player may still find a friend there. If both miss it, the two tokens cover it."}
        end:
          win: You win when all {total} friends are covered.
        example:
          story: You say “River, three”. Your partner touches BANK, then CURRENT, and you cover both. Next they try FORK, which is not a friend on your face of the key. It gets a timer token, and the turn ends. BRIDGE can still be guessed on a later turn.
    grids:
      agents: Friends found
      secret: Keep this card to yourself.
      teams:
        teams: Each team picks a captain. Only the captains see the card with this game’s code. It says which team starts. That team needs its dashed box too.
        clue: "Captains take turns to say one word and one number: how many of their team’s squares it fits. No word on this page, or part of one, may be a clue."
        guess: The team picks one square at a time, up to the number plus one. The captain says who is there. Mark the square with that symbol, and tick off any friend.
        end: The turn ends when the team stops, or picks a square that is not its own. The first team to find all its friends wins.
        end_with_assassin: "The turn ends when the team stops, or picks a square that is not its own. The first to find all its friends wins. {assassin}: the team loses at once."
      duet:
        clue: "Take turns to say one word and one number: how many friends on your card it fits. No word on this page, or part of one, may be a clue."
        guess: Your partner picks squares until they stop or miss. Only your card counts. Mark each friend, and put their letter on a miss, which may yet be a friend for you.
        end: Tick off each turn; the dashed ones make an easier game. Find all {agents} friends before the turns run out.
        end_with_assassin: "Tick off each turn; the dashed ones make an easier game. Find all {agents} friends before the turns run out. {assassin}: you both lose at once."
# A stretch of a phrase above, with what its gaps hold, and what is printed in its place.
natural:
  "Split into teams ({teams=Red and Blue}).": Split into a red team and a blue team.
  "Split into teams ({teams=Red, Blue and Green}).": "Split into three teams: red, blue and green."
  "Make teams ({teams=Red and Blue}).": Make a red team and a blue team.
  "Make teams ({teams=Red, Blue and Green}).": Make a red team, a blue team and a green team.
  "in this order: {teams=Red, Blue and Green}.": from red to blue to green.
  "{rivals=5 and 5}": 5 each
  "{shared=3} of them": Three of them
  "Now playing: {red=Red}.": It is the red team’s turn.
  "First to play: {team=Red|Blue|Green}": "{team} goes first"
  "{clues=1} clues": one clue
  "{bystander=Bystander}.": A bystander.
  "{bystander=Bystander}?": A bystander?
  "{bystander=Neighbour}.": A neighbour.
  "{bystander=Neighbour}?": A neighbour?
  "{bystander=Passer-by}.": A passer-by.
  "{bystander=Passer-by}?": A passer-by?
  "{assassin=Assassin}.": An assassin.
  "{assassin=Assassin}?": An assassin?
  "{assassin=Sleeping bear}.": A sleeping bear.
  "{assassin=Sleeping bear}?": A sleeping bear?
  "{assassin=Spoilsport}.": A spoilsport.
  "{assassin=Spoilsport}?": A spoilsport?
  "{assassin=Assassin}:": "Pick an assassin, and"
  "{assassin=Sleeping bear}:": "Wake a bear, and"
  "{assassin=Spoilsport}:": "Pick a spoilsport, and"
