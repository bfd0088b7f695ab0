"""Shaped text."""

from typing import NamedTuple

from cardgen.typesetting.fonts import USUAL_CAP_HEIGHT, Font, Shape

Glyph = tuple[Shape, str, int]
"""What is drawn, the text that it stands for, and its advance."""


class GlyphRun(NamedTuple):
    font: Font
    glyphs: list[Glyph]


class Line(NamedTuple):
    """Runs from left to right. Lengths are in ems; `top` and `bottom` are the ink above and below the baseline."""

    runs: list[GlyphRun]
    width: float
    top: float
    bottom: float
    cap_height: float = USUAL_CAP_HEIGHT
    """Of the font that sets most of it."""
