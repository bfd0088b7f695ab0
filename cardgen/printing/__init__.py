"""From parts to sheets to PDF. It knows paper, and no game."""
