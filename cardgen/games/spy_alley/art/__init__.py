"""How Spy Alley looks."""
