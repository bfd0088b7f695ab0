"""The box of a game of one's own."""
