"""The language that cards are designed in: its grammar, and the tree of boxes that a template becomes."""
