# Printed text of bingo. Decks replace phrases by these keys, so a key never changes.
title: Bingo
parts:
  tickets: Tickets
  caller: Caller’s sheet
ticket:
  free: Free
  name: Name
  number: No. {number}
caller:
  call: Call one at a time, in this order, and tick it off. For another game, cut the slips apart and draw them from a bag.
  clue: Read out one clue at a time, but not the answer under it, and tick it off. Or cut the slips apart and draw them from a bag.
  mark: Players who have it mark it with a pencil or a counter. A free cell counts as marked.
  win: Whoever first fills a row, a column or a diagonal shouts “Bingo!” Check that line against your ticks.
  win_straight: Whoever first fills a row or a column shouts “Bingo!” Check that line against your ticks.
assembly:
  cut: Cut the tickets apart, in line with the cut marks.
  hand_out: Give each player a ticket, and a pencil or some counters.
summary:
  took: "Words and pictures taken: {count}, from {first} to {last}."
  seed: Seed {seed}. Use --seed {seed} to deal these tickets again.
form:
  about: Words or photos
  heading: Tickets
  count: How many tickets
  cells: Cells on a ticket
