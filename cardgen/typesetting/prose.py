"""Running text: shaped once as `Prose`, then broken into the rows of a `Passage` for any width and size."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import accumulate, chain, groupby
from operator import attrgetter
from typing import NamedTuple
from unicodedata import bidirectional

from cardgen.typesetting import bidi
from cardgen.typesetting.lines import GlyphRun, Line
from cardgen.typesetting.rich_text import BULLET, Paragraph, RichText, Span, words_of
from cardgen.typesetting.shaping import Style, Typesetter
from cardgen.typesetting.spacing import leading_of
from cardgen.typesetting.words import Fragment, ShapedWord, cut_to, shape_words

# In ems.
_AFTER_A_PARAGRAPH, _EMPTY_LINE = 0.2, 0.45
_STEP, _AFTER_A_MARKER = 1.3, 0.4
_ABOVE_THE_MIDDLE = 0.285  # from the baseline up to the middle of a line
_SLACK = 1e-6
_FONT, _GLYPHS, _ICON, _LEVEL = map(attrgetter, ("font", "glyphs", "icon", "level"))
_PIECES_AND_SPACES = attrgetter("pieces", "spaces")


class _Shaped:
    """One paragraph's words, and where each would end if all were on one line."""

    def __init__(
        self, words: list[ShapedWord], gap: float, indent: float, marker: ShapedWord | None, inset: float = 0
    ) -> None:
        self.words, self.gap, self.indent, self.marker, self.inset = words, gap, indent, marker, inset
        _, _, _, widths, advances, self.tops, self.bottoms, _ = zip(*words, strict=True)
        self.starts: list[float] = [0, *accumulate(advances)]
        self.ends: list[float] = [start + width for start, width in zip(self.starts, widths, strict=False)]
        self.widest: float = max(widths)
        self._cut: dict[float, _Shaped] = {}

    def within(self, limit: float) -> "_Shaped":
        if self.widest <= limit:
            return self
        if limit not in self._cut:
            words = [part for word in self.words for part in (cut_to(word, limit) if word.width > limit else [word])]
            self._cut[limit] = _Shaped(words, self.gap, self.indent, self.marker, self.inset)
        return self._cut[limit]

    def line_ends(self, limit: float) -> list[int]:
        found, start, count = [], 0, len(self.words)
        while start < count:
            start = max(start + 1, bisect_right(self.ends, self.starts[start] + limit, start))
            found.append(start)
        # One character, or one icon, is not left alone on the last line.
        before, last = [0, 0, *found][-3:-1]
        is_lonely = last == count - 1 and last - before > 1 and sum(map(str.isalnum, self.words[-1].text)) <= 1
        if is_lonely and self.ends[-1] - self.starts[last - 1] <= limit:
            found[-2] -= 1
        return found

    def even_line_ends(self, limit: float) -> list[int]:
        """As many lines, with the longest as short as it can be."""
        low, count = min(self.widest, limit), len(self.line_ends(limit))
        while count > 1 and limit - low > 0.05:
            middle = (low + limit) / 2
            low, limit = (low, middle) if len(self.line_ends(middle)) <= count else (middle, limit)
        return self.line_ends(limit)


class PassageLine(NamedTuple):
    """One printed line: some of a paragraph's words. Lengths are in ems, down from the top of the passage."""

    paragraph: _Shaped
    number: int
    """Of the paragraph."""
    start: int
    end: int
    baseline: float
    bottom: float

    @property
    def words(self) -> list[ShapedWord]:
        return self.paragraph.words[self.start : self.end]

    @property
    def marker(self) -> ShapedWord | None:
        return None if self.start else self.paragraph.marker

    @property
    def width(self) -> float:
        """With its indent."""
        return self.paragraph.indent + self.paragraph.ends[self.end - 1] - self.paragraph.starts[self.start]

    def pieces(self) -> list[Fragment]:
        """From left to right."""
        *words, last = self.words
        return in_sight([*chain.from_iterable(chain.from_iterable(map(_PIECES_AND_SPACES, words))), *last.pieces])


class Prose:
    def __init__(
        self,
        setter: Typesetter,
        text: RichText,
        style: Style = "regular",
        right_to_left: bool = False,
        leading: float | None = None,
    ) -> None:
        """`right_to_left` is the language's direction. Text that starts in such a script runs that way in any.

        `leading` is from one baseline to the next, in ems. By default it suits the script.
        """
        spelt = words_of(text)
        self.right_to_left = right_to_left or bool(bidi.paragraph_level(spelt))
        self.leading = leading or leading_of(spelt)
        emphases = {(span.bold, span.italic) for paragraph in text for span in paragraph.spans}
        stacks = {one: setter.stack_for(spelt, _emphasised(style, *one)) for one in emphases}
        self._paragraphs: list[_Shaped] = []
        gap = _AFTER_A_PARAGRAPH
        for paragraph in text:
            if paragraph.spans:
                words = shape_words(setter, paragraph.spans, stacks, self._level(paragraph))
                marker = self._marker(setter, paragraph.marker, style, spelt)
                inset = paragraph.depth * _STEP
                hang = max(marker.width + _AFTER_A_MARKER, 0 if marker.text == BULLET else _STEP) if marker else 0
                self._paragraphs.append(_Shaped(words, gap, inset + hang, marker, inset))
            gap = _AFTER_A_PARAGRAPH + (0 if paragraph.spans else _EMPTY_LINE)

    @property
    def widest_word(self) -> float:
        """In ems, with its indent."""
        return max((one.indent + one.widest for one in self._paragraphs), default=0)

    @property
    def widest_line(self) -> float:
        """In ems, if no paragraph were broken."""
        return max((one.indent + one.ends[-1] for one in self._paragraphs), default=0)

    def set(self, width: float, size: float, balanced: bool = False) -> "Passage":
        """Lines of at most `width`, at `size` millimetres to the em. `balanced` makes a paragraph's lines even."""
        rows: list[PassageLine] = []
        above, below = self.leading / 2 + _ABOVE_THE_MIDDLE, self.leading / 2 - _ABOVE_THE_MIDDLE
        baseline = depth = 0.0
        for number, whole in enumerate(self._paragraphs):
            limit = width / size - whole.indent + _SLACK
            paragraph = whole.within(limit)
            start = 0
            for end in paragraph.even_line_ends(limit) if balanced else paragraph.line_ends(limit):
                top = max(paragraph.tops[start:end])
                # Lines move apart only where their ink could meet.
                step = max(self.leading, depth + top) + (0 if start else paragraph.gap)
                baseline += step if rows else max(above, top)
                depth = max(paragraph.bottoms[start:end])
                rows.append(PassageLine(paragraph, number, start, end, baseline, baseline + max(below, depth)))
                start = end
        return Passage(self, rows, size, width)

    def whole(self, width: float, size: float, least: float) -> "Passage":
        """At `size`, or as much smaller, down to `least`, as it takes to cut no word."""
        return self.set(width, min(size, max(least, width / (self.widest_word or 1))))

    def from_row(self, row: PassageLine) -> "Prose":
        rest, first = copy(self), row.paragraph
        begun = _Shaped(first.words[row.start :], 0, first.indent, row.marker, first.inset)
        rest._paragraphs = [begun, *self._paragraphs[row.number + 1 :]]
        return rest

    def _level(self, paragraph: Paragraph) -> int:
        """A paragraph wholly in one script runs that script's way. Any other runs as the whole text does."""
        letters = {one for span in paragraph.spans if not span.is_icon for one in set(span.text)}
        ways = {kind != "L" for kind in map(bidirectional, letters) if kind in ("L", "R", "AL")}
        return int(ways.pop() if len(ways) == 1 else self.right_to_left)

    def _marker(self, setter: Typesetter, text: str, style: Style, beside: str) -> ShapedWord | None:
        if not text:
            return None
        style = style if text == BULLET else _emphasised(style, True, False)
        stacks = {(False, False): setter.stack_for(beside, style)}
        return shape_words(setter, (Span(text),), stacks, self.right_to_left)[0]


class Passage(NamedTuple):
    """Prose at one width and size. Lengths are in millimetres."""

    prose: Prose
    rows: Sequence[PassageLine]
    size: float
    measure: float
    """The width that it was set for."""

    @property
    def height(self) -> float:
        return self.rows[-1].bottom * self.size if self.rows else 0

    @property
    def width(self) -> float:
        """Of the widest line. It passes the measure only if a single letter does."""
        return max((row.width for row in self.rows), default=0) * self.size

    @property
    def line_count(self) -> int:
        return len(self.rows)

    @property
    def word_count(self) -> int:
        return sum(row.end - row.start for row in self.rows)

    @property
    def cuts_a_word(self) -> bool:
        is_cut = any(row.paragraph.words[row.end - 1].is_cut for row in self.rows)
        return is_cut or self.width > self.measure + 0.001

    @property
    def says(self) -> str:
        """All its characters in reading order, bullets too."""
        return " ".join("".join(self._texts()).split())

    def lines(self) -> list[str]:
        return ["".join(word.text for word in row.words).strip("\u200b ") for row in self.rows]

    def split(self, height: float) -> tuple["Passage", Prose | None]:
        """The lines that fit in a height, which may be none, and the rest if there is any."""
        count = bisect_right(self.rows, height / self.size + _SLACK, key=lambda row: row.bottom)
        if count == len(self.rows):
            return self, None
        return self._replace(rows=self.rows[:count]), self.prose.from_row(self.rows[count])

    def part(self, start: int, end: int) -> "Passage":
        """Some of its lines. Parts that are drawn one under another look like the whole."""
        rows = self.rows[start:end]
        top = self.rows[start - 1].bottom if start and rows else 0
        return self._replace(rows=[row._replace(baseline=row.baseline - top, bottom=row.bottom - top) for row in rows])

    def _texts(self) -> Iterator[str]:
        for row in self.rows:
            if not row.start:
                yield f" {row.marker.text} " if row.marker else " "
            yield from (word.text for word in row.words)


def in_sight(pieces: Sequence[Fragment]) -> list[Fragment]:
    """Pieces in reading order, from left to right, with each stretch of text between icons joined into one."""
    if any(map(_LEVEL, pieces)):
        pieces = [pieces[index] for index in bidi.visual_order([piece.level for piece in pieces])]
    joined: list[Fragment] = []
    for is_icon, group in groupby(pieces, _ICON):
        members = list(group)
        joined += members if is_icon else [Fragment(_joined([piece.line for piece in members]), 0)]
    return joined


def _joined(lines: list[Line]) -> Line:
    their_runs, widths, tops, bottoms, _ = zip(*lines, strict=True)
    by_font = groupby(filter(_GLYPHS, chain.from_iterable(their_runs)), _FONT)
    runs = [GlyphRun(font, list(chain.from_iterable(map(_GLYPHS, group)))) for font, group in by_font]
    return Line(runs, sum(widths), max(tops), max(bottoms))


def _emphasised(style: Style, bold: bool, italic: bool) -> Style:
    """Italics within italics are upright."""
    is_bold = bold or style not in ("regular", "italic")
    if italic != (style in ("italic", "bold-italic")):
        return "bold-italic" if is_bold else "italic"
    return style if style in ("title", "word") else "bold" if is_bold else "regular"
