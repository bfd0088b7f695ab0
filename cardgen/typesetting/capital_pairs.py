"""A shortcut for words in Latin capitals and for numbers, which are nearly all the text of a long run.

In the bundled font such text has no ligatures and only pair kerning. So HarfBuzz shapes each pair of characters once,
and a word is looked up pair by pair. A test holds the result to HarfBuzz's own.
"""

import re
from collections.abc import Callable
from itertools import pairwise
from operator import itemgetter

from cardgen.typesetting.fonts import EM, Font
from cardgen.typesetting.lines import Glyph, GlyphRun, Line

is_capitals = re.compile("[A-ZÀ-ÖØ-Þ]+|[0-9]+").fullmatch
_ADVANCE = itemgetter(2)


class CapitalPairs(dict[tuple[str, str], Glyph]):
    """The first glyph of each pair, with its kerning towards the second."""

    def __init__(self, font: Font, shape: Callable[[str], GlyphRun]) -> None:
        self._font, self._shape = font, shape
        self._tops: dict[str, int] = {}
        self._bottoms: dict[str, int] = {}

    def __missing__(self, pair: tuple[str, str]) -> Glyph:
        glyph = self[pair] = self._shape("".join(pair)).glyphs[0]
        metrics = self._font.metrics(glyph[0])
        self._tops[pair[0]], self._bottoms[pair[0]] = metrics.top, min(0, metrics.bottom)
        return glyph

    def line(self, text: str) -> Line:
        glyphs = list(map(self.__getitem__, pairwise((*text, ""))))
        top, bottom = max(map(self._tops.__getitem__, text)), min(map(self._bottoms.__getitem__, text))
        width = sum(map(_ADVANCE, glyphs))
        return Line([GlyphRun(self._font, glyphs)], width / EM, top / EM, -bottom / EM, self._font.cap_height)
