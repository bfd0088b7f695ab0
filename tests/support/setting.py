"""Running text, broken into lines."""

from cardgen.typesetting.prose import Prose
from cardgen.typesetting.rich_text import as_typed


def wrap(setter, text, style, width):
    """What each line says. The width is in ems."""
    return Prose(setter, as_typed(text), style).whole(width, 1, 0.01).lines()


def printed_lines(setter, text, width):
    return [row.pieces()[0].line for row in Prose(setter, as_typed(text)).set(width, 1).rows]
