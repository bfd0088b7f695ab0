# Printed text of a game of one's own.
title: My game
parts:
  cards: Cards
card:
  page: "{number} of {pages}"
assembly:
  cards: "Cut out the cards along the marks, and sort them by their backs."
summary:
  template:
    one: "{part}: {count} card, on the template {template}. Choose another with --template."
    other: "{part}: {count} cards, on the template {template}. Choose another with --template."
  slots: "Slots: {slots}. Change one with --field SLOT=COLUMN."
  left_out: "Left out: {columns}. To print one, give it a slot with --field."
