"""Cards from their rows: laid out first, and drawn after."""
