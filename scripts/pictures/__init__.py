"""The pictures in the docs, drawn from real output."""
