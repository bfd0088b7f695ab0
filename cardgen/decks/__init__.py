"""Decks: reading them with everything they extend, and writing new ones."""
