# Printed text of the word game. A rule with `if` is printed only for layouts that it applies to.
title: Codenames
duet_title: Codenames Duet
parts:
  words: Word cards
  pictures: Picture cards
  keys: Key cards
  tiles: Tiles
  board: Mat
  stand: Key stand
key:
  top: top
team: {red: red, blue: blue, green: green}
tile: {agent: Agent, double: Double agent, bystander: Bystander, assassin: Assassin, timer: Time or bystander}
legend: {R: Red agent, B: Blue agent, G: Green agent, N: Bystander, A: Assassin}
stand:
  base: Base · glue under both feet
  window: Cut out this window
  steps:
    - Cut round the outline, and score the dashed lines.
    - Fold the strip across the middle of the window, ink outwards. Cut the window out through both layers.
    - Glue the two frames together along their outer edges only, no more than 8 mm in. The key slides down between them.
    - Bend the two feet outwards. Fold the base underneath, and glue it to both.
    - In play, face the side of the stand whose letters run the same way as the mat’s do from your seat.
cover:
  teams:
    tagline: One word. Many meanings. Find your agents.
    players: "{least} to {most} players · 15 minutes"
    blurb: Your agents are hiding in plain sight, each behind a card on the table. Only your spymaster knows which, and may say just one word to tell you. Think alike, and get there before your rivals do.
  duet:
    tagline: Two spies. One mission. Little time.
    players: 2 players · 15 minutes
    blurb: Each of you knows where some of the agents are hiding, and needs the other to find the rest. Trade one-word clues, stay clear of the assassins, and bring everyone home before the time runs out.
assembly:
  teams:
    - Cut the cards and tiles from their fronts, along the thin lines between the cut marks. A paper trimmer is quickest; scissors will do.
    - {if: single, text: "Glue the red and blue halves of any double agent back to back."}
    - If the mat is on several sheets, join them as their footers show, and let the glue dry. Fold it on the dashed lines.
    - Make the key stand. Its steps are on its sheet.
    - If the lid and the base are on several sheets, join those too. Cut each out, score and fold the walls, and glue the tabs inside.
    - Add any timer, such as a phone. It is the one part that cannot be printed.
  duet:
    - Both faces of a key are secret, so it must not show through. Use heavy card, or glue a dark sheet between the faces.
    - {if: single, text: "Glue each key’s face A to its face B, back to back, with the two TOP edges together."}
    - Cut the cards and tiles from their fronts, along the thin lines between the cut marks.
    - If the mat is on several sheets, join them as their footers show, and let the glue dry. Fold it on the dashed lines.
    - Make the key stand. Its steps are on its sheet.
    - If the lid and the base are on several sheets, join those too. Cut each out, score and fold the walls, and glue the tabs inside.
rules:
  example: An example
  example_words: [BANK, MOON, CURRENT, FORK, PIANO, BRIDGE]
  example_table: Part of the table
  example_key: The same on the key
  teams:
    aim:
      heading: The aim
      items:
        - Each card on the table hides somebody. Be the first team to find all your own agents, from your spymaster’s one-word clues.
    setup:
      heading: Setting up
      items:
        - Split into teams ({teams}) of two or more. Each picks a spymaster. The spymasters sit side by side, across the table from everyone else.
        - Shuffle the cards and lay {cells} out, in {rows} rows of {columns}. The spymasters draw a key and stand it where only they can see it, turned any way that matches the grid. Each cell of the key tells who is behind the card in the same place.
        - {if: two, text: "The team whose colour and symbol light the key’s edges goes first. It has {first} agents to find, and the other team has {second}. Each spymaster takes their team’s tiles."}
        - {if: three, text: "The team whose colour and symbol light the key’s edges goes first, and has {first} agents to find. Turns go red, blue, green, and the teams that follow have {rivals}. Each spymaster takes their team’s tiles."}
        - {if: double, text: "The first team also takes the double agent, turned to its own colour."}
        - {if: doubles, text: "The first team also takes the {doubles} double agents, turned to its own colour."}
    clue:
      heading: Giving a clue
      items:
        - On your team’s turn, say one word and one number. The word links some of your team’s cards, and the number says how many.
        - The clue may not be a word that is showing on the table, or share its root. Give no other sign, with your voice or your face.
        - {if: pictures, text: "With picture cards, any single word is allowed."}
    guess:
      heading: Guessing
      items:
        - The team talks it over and touches one card. The spymaster covers it with the tile that the key shows.
        - {lead: Your agent., text: "You may guess again, up to the clue’s number plus one in all, or stop."}
        - {if: bystander, lead: A bystander., text: Your turn ends.}
        - {lead: A rival agent., text: "Your turn ends, and that team is one step nearer."}
        - {if: assassin, lead: The assassin., text: Your team loses at once.}
        - If someone thinks for too long, start a timer.
    end:
      heading: Winning
      items:
        - A team wins as soon as all its agents are covered, even during another team’s turn.
        - {if: three, text: "If one team is out, the other two play on."}
    example:
      - The red spymaster says “River, three”. The team touches BANK, then CURRENT. Both are red agents. Next they try FORK, which is not theirs, so the turn ends. BRIDGE is still there for a later turn’s extra guess.
    variants:
      heading: Variants
      items:
        - {lead: Two players., text: "Play together as the first team. At the start of each round, the spymaster covers one agent of the second team. Find all your own agents ({first}) before all of theirs ({second}) are covered."}
        - {lead: Three players., text: "One spymaster gives the clues for both sides, and the other two compete."}
        - {lead: Zero clue., text: "Say zero to mean that none of your cards has to do with the word. The team may guess as often as it likes."}
        - {lead: Unlimited clue., text: "Give a word with no number. The team may guess as often as it likes."}
  duet:
    aim:
      heading: The aim
      items:
        - You play together. Find all {total} agents, from each other’s one-word clues, before the time runs out.
    setup:
      heading: Setting up
      items:
        - Sit face to face. Shuffle the cards and lay {cells} out, in {rows} rows of {columns}. Put out the agent tiles and {turns} timer tokens.
        - Stand a key between you with its TOP edge up, so that each sees only one face. Each face shows the table as its player sees it.
        - Your face shows {first} agents for your partner to find. {shared} of them are on your partner’s face too, so there are {total} in all. A card may be one thing for you and another for your partner.
    clue:
      heading: Giving a clue
      items:
        - Either of you starts, and then you take turns. Say one word and one number. The word links some of the agents on your face, and the number says how many.
        - The clue may not be a word that is showing on the table, or share its root. Give no other sign. Once all the agents on your face are covered, say so; your partner gives the remaining clues.
        - {if: pictures, text: "With picture cards, any single word is allowed."}
    guess:
      heading: Guessing
      items:
        - Your partner touches one card. Only the face of the player who gave the clue counts.
        - {lead: An agent., text: "Cover it with an agent tile. Your partner may guess again, as often as they like, or stop and set one timer token aside."}
        - {if: bystander, lead: A bystander., text: "The turn ends. Put a timer token by the card, facing the player who guessed. The other player may still find an agent there."}
        - {if: assassin, lead: An assassin., text: You both lose at once.}
    end:
      heading: Winning
      items:
        - You win when all {total} agents are covered.
        - Each turn spends one token. When none is left there are no more clues. Either of you may go on guessing, judged by the other’s face of the key, but one wrong guess loses the game.
    example:
      - You say “River, three”. Your partner touches BANK, then CURRENT, and you cover both. Next they try FORK, a bystander on your face. It gets a timer token, and the turn ends. BRIDGE can still be guessed on a later turn.
    variants:
      heading: Variants
      items:
        - {lead: More time., text: "For a first game, use all {tokens} timer tokens."}
        - {lead: More players., text: "Share each side of the table. Those on one side agree on their clues and guesses."}
        - {lead: Zero clue., text: "Say zero to warn your partner away from the cards that have to do with the word."}
        - {lead: Unlimited clue., text: "Give a word with no number."}
