cardgen: 1
extends: codenames
title: Noche en familia
language: es
case: typed
seed: 7
words: [banco, NO, 007, año]
layouts:
  tiny: {rows: 2, columns: 2, agents: [2, 1], bystanders: 0, assassins: 1, cards: square}
layout: tiny
