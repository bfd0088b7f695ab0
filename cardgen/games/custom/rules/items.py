"""The things that a leaflet of one's own rules is made of. All their text is claimed, so `check` reads it back."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.drawing import shapes
from cardgen.drawing.paragraphs import IconArt, draw_passage
from cardgen.drawing.pen import Align, Pen
from cardgen.games.common.flow import Setting, Slab
from cardgen.games.common.leaflet import AFTER_A_PARAGRAPH
from cardgen.typesetting.fitting import SMALLEST_IN_HAND
from cardgen.typesetting.prose import Passage, Prose
from cardgen.typesetting.rich_text import RichText, words_of
from cardgen.typesetting.shaping import Style

_LINES_TOGETHER = 3
_LINES_IN_A_ROW = 12  # a taller row of a table may run on to the next column
_SHORT_TABLE = 10  # rows; it is kept in one column


class Manner(NamedTuple):
    """How a kind of text is set. Lengths are in ems of the running text."""

    style: Style = "regular"
    scale: float = 1
    paint: str = "ink"
    align: Align = "start"
    before: float = 0
    after: float = AFTER_A_PARAGRAPH
    holds_next: bool = False
    is_underlined: bool = False
    is_quoted: bool = False


BODY = Manner()
LISTED = Manner(after=0.2)
QUOTED = Manner("italic", is_quoted=True)
CAPTION = Manner("italic", 0.85, "soft_ink", "centre", after=0.7)
HEADINGS = (
    Manner("bold", 1.28, "heading", before=0.45, after=0.55, holds_next=True, is_underlined=True),
    Manner("bold", 1.1, "heading", before=0.3, after=0.15, holds_next=True),
    Manner("bold-italic", before=0.15, after=0.1, holds_next=True),
)


class LeafletText(NamedTuple):
    words: RichText
    manner: Manner = BODY
    icons: IconArt | None = None

    @property
    def text(self) -> str:
        return words_of(self.words)

    def prose(self, setting: Setting) -> Prose:
        return Prose(setting.look.setter, self.words, self.manner.style, setting.look.is_right_to_left)

    def slabs(self, setting: Setting) -> list[Slab]:
        manner, size = self.manner, setting.size
        inset = 0.9 * size * manner.is_quoted
        passage = self.prose(setting).whole(setting.width - inset, size * manner.scale, SMALLEST_IN_HAND)
        count = passage.line_count
        # No column begins or ends with a lone line.
        cuts = [0, *range(_LINES_TOGETHER, count - 1, _LINES_TOGETHER), count]
        slabs = []
        for start, end in pairwise(cuts):
            lines = passage.part(start, end)
            top, below = size * manner.before * (start == 0), size * manner.after * (end == count)
            room = Box(0 if passage.prose.right_to_left else inset, top, setting.width - inset, lines.height)
            draw = partial(self._draw, lines, room, end == count)
            slabs.append(Slab(room.bottom + below, draw, manner.holds_next, _claimed(lines, room)))
        return slabs

    def _draw(self, lines: Passage, room: Box, is_last: bool, pen: Pen, box: Box) -> None:
        place = room.placed(box.x, box.y, 1)
        draw_passage(pen, lines, place, self.manner.paint, self.manner.align, self.icons)
        if self.manner.is_underlined and is_last:
            pen.stroke(shapes.line((box.x, place.bottom + 0.2), (box.right, place.bottom + 0.2)), "rule", 0.3)
        if self.manner.is_quoted:
            x = box.right - 0.4 if lines.prose.right_to_left else box.x + 0.4
            pen.stroke(shapes.line((x, place.y), (x, place.bottom)), "rule", 0.7)


class LeafletTable(NamedTuple):
    rows: Sequence[Sequence[LeafletText]]
    has_headings: bool = True

    @property
    def text(self) -> str:
        return " ".join(cell.text for row in self.rows for cell in row)

    def slabs(self, setting: Setting) -> list[Slab]:
        proses = [[cell.prose(setting) for cell in row] for row in self.rows]
        size, padding, boxes = _columns(list(zip(*proses, strict=True)), setting)
        slabs = []
        for index, (cells, row) in enumerate(zip(self.rows, proses, strict=True)):
            passages = [prose.set(box.width, size) for prose, box in zip(row, boxes, strict=True)]
            is_heading = self.has_headings and index == 0
            ground = "highlight.wash" if is_heading else "stripe" if index % 2 == 0 else ""
            holds_next = is_heading or len(self.rows) <= _SHORT_TABLE
            for lines in _in_slices(passages):
                rooms = [box._replace(y=padding / 2, height=one.height) for one, box in zip(lines, boxes, strict=True)]
                height = max(size, *(room.height for room in rooms)) + padding
                shown = list(zip(cells, lines, rooms, strict=True))
                says = tuple(claim for _, one, room in shown for claim in _claimed(one, room))
                slabs.append(Slab(height, partial(_draw_row, shown, ground), holds_next, says))
        slabs[-1] = slabs[-1]._replace(holds_next=True)
        return [*slabs, Slab(setting.size * 0.7, _draw_foot)]


class Divider(NamedTuple):
    text: str = ""

    def slabs(self, setting: Setting) -> list[Slab]:
        def draw(pen: Pen, box: Box) -> None:
            middle = box.part(0.35, 0.4, 0.65, 0.4)
            pen.stroke(shapes.line((middle.x, middle.y), (middle.right, middle.y)), "rule", 0.3)

        return [Slab(setting.size * 1.4, draw)]


def _columns(columns: Sequence[Sequence[Prose]], setting: Setting) -> tuple[float, float, list[Box]]:
    """The type size, the padding, and each column's room. Spare width goes to those that would wrap."""
    least = [max(0.5, *(prose.widest_word for prose in column)) for column in columns]
    most = [max(0.5, *(prose.widest_line for prose in column)) for column in columns]
    size = max(SMALLEST_IN_HAND, min(setting.size * 0.92, setting.width / (sum(least) + 0.8 * len(columns))))
    padding = 0.4 * size
    room = setting.width / size - 0.8 * len(columns)
    # A narrow column does not wrap at all, if there is room for that.
    unwrapped = [high if high < room / len(columns) else low for low, high in zip(least, most, strict=True)]
    least = unwrapped if sum(unwrapped) < room else least
    if sum(least) < room < sum(most):
        share = (room - sum(least)) / (sum(most) - sum(least))
        widths = [low + (high - low) * share for low, high in zip(least, most, strict=True)]
    elif room >= sum(most):
        widths = [width * room / sum(most) for width in most]
    else:
        # Some word must be cut, so it is the longest that give way.
        capped = [min(width, 2 * room / len(columns)) for width in least]
        widths = [width * room / sum(capped) for width in capped]
    edges = [0, *accumulate(width * size + 2 * padding for width in widths)]
    boxes = (Box(left, 0, right - left, 0).inset(padding, 0) for left, right in pairwise(edges))
    return size, padding, [setting.look.facing(box, Box(0, 0, setting.width, 0)) for box in boxes]


def _in_slices(passages: Sequence[Passage]) -> Iterator[list[Passage]]:
    for start in range(0, max(1, *(one.line_count for one in passages)), _LINES_IN_A_ROW):
        yield [one.part(start, start + _LINES_IN_A_ROW) for one in passages]


def _claimed(lines: Passage, room: Box) -> tuple[tuple[str, Box], ...]:
    return ((said, room),) if (said := lines.says) else ()


def _draw_row(cells: Sequence[tuple[LeafletText, Passage, Box]], ground: str, pen: Pen, box: Box) -> None:
    if ground:
        pen.fill(shapes.rect(box), ground)
    for cell, lines, room in cells:
        draw_passage(pen, lines, room.placed(box.x, box.y, 1), "ink", cell.manner.align, cell.icons)


def _draw_foot(pen: Pen, box: Box) -> None:
    pen.stroke(shapes.line((box.x, box.y), (box.right, box.y)), "rule", 0.25)
