"""How the word game looks."""
