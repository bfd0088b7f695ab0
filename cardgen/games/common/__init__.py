"""Parts that every game has: leaflets, the box and the parts list."""
