"""A paragraph as shaped words. Each distinct word is shaped once for a run, in ems, so that it serves at any size."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cardgen.typesetting import bidi, breaks
from cardgen.typesetting.font_stacks import FontStack
from cardgen.typesetting.fonts import EM
from cardgen.typesetting.lines import GlyphRun, Line
from cardgen.typesetting.rich_text import Span
from cardgen.typesetting.shaping import Typesetter

ICON_SIDE, ICON_TOP = 1.04, 0.87
"""An icon's square, in ems. Centred on the capitals, a drawing with the usual margin stands on the baseline."""

_ICON = "\ufffc"
_ICON_LINE = Line([], ICON_SIDE, ICON_TOP, ICON_SIDE - ICON_TOP)
_SPACES = " \u00a0\u200b\u3000"


class Fragment(NamedTuple):
    """An icon, or text in one style and direction."""

    line: Line
    level: int
    icon: str = ""


class ShapedWord(NamedTuple):
    """What lies between two places where a line may end. Its pieces are in reading order."""

    text: str
    pieces: tuple[Fragment, ...]
    spaces: tuple[Fragment, ...]
    """Those that follow it, unless it ends a line."""
    width: float
    advance: float
    """With the spaces."""
    top: float
    bottom: float
    is_cut: bool = False
    """It stops in the middle of a word that was wider than a line."""


_Traits = tuple[FontStack, int, str]
"""The fonts, the bidirectional level, and the icon if it is one."""
_Stretches = tuple[tuple[int, _Traits], ...]
"""How many characters have each."""
_KNOWN: WeakKeyDictionary[Typesetter, dict[_Traits | _Stretches, dict[str, ShapedWord]]] = WeakKeyDictionary()


def shape_words(
    setter: Typesetter, spans: tuple[Span, ...], stacks: Mapping[tuple[bool, bool], FontStack], base: int
) -> list[ShapedWord]:
    """`stacks` has the fonts for each choice of bold and italic. `base` is 1 if the paragraph runs from the right."""
    text = "".join(_ICON if span.is_icon else span.text for span in spans)
    known = _KNOWN.setdefault(setter, {})
    stretches = _stretches(spans, stacks, bidi.levels(text, base))
    left, traits = next(stretches)
    words, alike = [], known.setdefault(traits, {})
    for chunk in breaks.in_running_text(text, setter.language):
        needed = len(chunk)
        if needed <= left:  # as nearly all do, it has one style and one direction
            left -= needed
            words.append(alike.get(chunk) or alike.setdefault(chunk, _word(setter, chunk, ((needed, traits),))))
            continue
        own: _Stretches = ()
        while needed > left:
            own += ((left, traits),) if left else ()
            needed -= left
            left, traits = next(stretches)
        left -= needed
        own += ((needed, traits),)
        alike, mixed = known.setdefault(traits, {}), known.setdefault(own, {})
        words.append(mixed.get(chunk) or mixed.setdefault(chunk, _word(setter, chunk, own)))
    return words


def cut_to(word: ShapedWord, limit: float) -> list[ShapedWord]:
    """A word that is wider than `limit`, cut between its letters into parts that are not."""
    parts: list[list[tuple[str, Fragment]]] = [[]]
    used = 0.0
    for text, letter in _letters(word):
        if parts[-1] and used + letter.line.width > limit:
            parts.append([])
            used = 0
        parts[-1].append((text, letter))
        used += letter.line.width
    is_spelt = any(map(str.isalnum, word.text))  # a blank or a row of icons may part anywhere
    cut = []
    for part in parts:
        texts, pieces = zip(*part, strict=True)
        is_last = part is parts[-1]
        one = _measured("".join(texts) + " " * is_last, pieces, word.spaces if is_last else ())
        cut.append(one._replace(is_cut=word.is_cut if is_last else is_spelt))
    return cut


def _letters(word: ShapedWord) -> Iterator[tuple[str, Fragment]]:
    for piece in word.pieces:
        if piece.icon:
            yield "", piece
        order = -1 if piece.level % 2 else 1
        for font, glyphs in piece.line.runs[::order]:
            for glyph in glyphs[::order]:
                line = piece.line._replace(runs=[GlyphRun(font, [glyph])], width=glyph[2] / EM)
                yield glyph[1][::order], Fragment(line, piece.level)


def _stretches(
    spans: tuple[Span, ...], stacks: Mapping[tuple[bool, bool], FontStack], levels: list[int]
) -> Iterator[tuple[int, _Traits]]:
    start = 0
    for span in spans:
        stack, end = stacks[span.bold, span.italic], start + (1 if span.is_icon else len(span.text))
        for level, members in groupby(levels[start:end]):
            yield len(list(members)), (stack, level, span.text if span.is_icon else "")
        start = end


def _word(setter: Typesetter, text: str, stretches: _Stretches) -> ShapedWord:
    last = len(text.rstrip(_SPACES))
    pieces, spaces, said = [], [], ""
    start = 0
    for length, (stack, level, icon) in stretches:
        end = start + length
        if icon:
            pieces.append(Fragment(_ICON_LINE, level, icon))
        else:
            said += text[start:end]
            if start < last:
                pieces.append(Fragment(setter.shape_part(text[:last], start, min(end, last), stack, level), level))
            if end > last:
                blank = text[max(start, last) : end]
                spaces.append(Fragment(setter.shape_part(blank, 0, len(blank), stack, level), level))
        start = end
    return _measured(said, tuple(pieces), tuple(spaces))


def _measured(text: str, pieces: tuple[Fragment, ...], spaces: tuple[Fragment, ...]) -> ShapedWord:
    width = top = bottom = 0.0
    for piece in pieces:
        line = piece.line
        width, top, bottom = width + line.width, max(top, line.top), max(bottom, line.bottom)
    return ShapedWord(text, pieces, spaces, width, width + sum(space.line.width for space in spaces), top, bottom)
