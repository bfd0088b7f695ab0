"""The glyphs that a document uses, gathered into Type 3 fonts, and the operators that show a line in them.

Outlines serve every kind of font, CFF and variable ones too, and a code for each (shape, meaning) pair keeps the
text searchable. ActualText would not: PDFium and Poppler both read it backwards in right-to-left scripts.
"""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from cardgen.typesetting.fonts import Font, Shape
from cardgen.typesetting.lines import Glyph, Line

_CODES_IN_A_FONT = 255  # the PDF writer adds one of its own


class Subset(NamedTuple):
    name: str
    font: Font
    glyphs: list[tuple[Shape, str]]
    """The shape and its meaning, by code."""


class GlyphBook:
    def __init__(self, numbers: Iterator[int]) -> None:
        """`numbers` name its fonts apart from those of other books."""
        self._numbers = numbers
        self.subsets: list[Subset] = []
        self._filling: dict[Font, Subset] = {}
        self._codes: dict[Font, dict[tuple[Shape, str], tuple[str, str, int]]] = {}
        self._last: tuple[Line | None, str] = (None, "")
        self._operands: dict[Font, dict[Glyph, str]] = {}
        """Of the glyphs in each font's newest subset."""

    def show(self, line: Line) -> str:
        """Operators for the inside of a text object."""
        # A word card shows the same line twice running.
        if line is not self._last[0]:
            count = len(self.subsets)
            operators = self._encode(line)
            # PDFium may reorder a turned word that changes font, so one that filled a subset moves to the next.
            self._last = (line, operators if len(self.subsets) == count else self._encode(line))
        return self._last[1]

    def _encode(self, line: Line) -> str:
        out = []
        # An empty run would name a font or not, depending on what had been drawn before.
        for font, glyphs in filter(itemgetter(1), line.runs):
            known = self._operands.setdefault(font, {})
            try:
                out.append(f"/{self._filling[font].name} 1 Tf[{''.join(map(known.__getitem__, glyphs))}]TJ")
            except KeyError:
                for name, members in groupby((self._operand(font, glyph) for glyph in glyphs), itemgetter(0)):
                    out.append(f"/{name} 1 Tf[{''.join(operand for _, operand in members)}]TJ")
        return "".join(out).replace("><", "")

    def _operand(self, font: Font, glyph: Glyph) -> tuple[str, str]:
        """The subset that holds the glyph, and its code followed by its kerning."""
        shape, meaning, advance = glyph
        subset, code, natural = self._codes.setdefault(font, {}).get((shape, meaning)) or self._add(
            font, shape, meaning
        )
        self._operands[font][glyph] = operand = f"{code}{natural - advance or ''}"
        return subset, operand

    def _add(self, font: Font, shape: Shape, meaning: str) -> tuple[str, str, int]:
        subset = self._filling.get(font)
        if subset is None or len(subset.glyphs) == _CODES_IN_A_FONT:
            subset = self._filling[font] = Subset(f"F{next(self._numbers)}", font, [])
            self.subsets.append(subset)
            self._codes[font].clear()
            self._operands[font].clear()
        entry = self._codes[font][shape, meaning] = (
            subset.name,
            f"<{len(subset.glyphs):02x}>",
            font.metrics(shape).advance,
        )
        subset.glyphs.append((shape, meaning))
        return entry
