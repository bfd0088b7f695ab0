"""The rules of a game of one's own, from a Markdown file."""
