# Spy Alley, with a password at $1 as on the retail board.
cardgen: 1
extends: spy-alley
prices: {password: 1}
money:
  notes: {1: 30}
