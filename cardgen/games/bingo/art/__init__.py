"""How tickets and the caller's sheet are drawn."""
