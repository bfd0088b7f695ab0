"""Running text in columns: rule sheets, and the notes beside a net."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import count, zip_longest
from typing import NamedTuple, Protocol

from cardgen.core.geometry import Box, Size
from cardgen.drawing import shapes
from cardgen.drawing.paints import PAPER
from cardgen.drawing.paragraphs import draw_passage
from cardgen.drawing.pen import Look, Pen
from cardgen.games.common import banner
from cardgen.games.common.cover import Cover, second_line
from cardgen.games.common.dedication import Dedication
from cardgen.games.common.flow import Setting, Slab, height_of, shared_evenly, stacked
from cardgen.language.phrases import Phrases
from cardgen.pieces.claims import Claims, says
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Face, Part, Piece
from cardgen.typesetting import rich_text
from cardgen.typesetting.prose import Prose
from cardgen.typesetting.spacing import leading_of, space_between

PAGE = Size(banner.WIDTH, 256)
"""Fits A4 and Letter with room for the footer."""
COLUMN = 91.0
AFTER_A_PARAGRAPH = 0.42
"""In ems."""
_SIZES = (5.5, 5.2, 4.9, 4.6, 4.3, 4.1, 3.9, 3.7, 3.5)  # millimetres to the em: 16 points down to 10
_TINY = 0.8


class Item(Protocol):
    """Anything that can stand in a column."""

    @property
    def text(self) -> str:
        """Its script decides how far apart the column's lines are."""

    def slabs(self, setting: Setting) -> list[Slab]: ...


class Heading(NamedTuple):
    text: str

    def slabs(self, setting: Setting) -> list[Slab]:
        size = setting.size

        def draw(pen: Pen, box: Box) -> None:
            room = Box(box.x, box.y + size * 0.35, box.width, size * 1.6)
            pen.label(self.text, room, size * 1.28, "heading", align="start")
            pen.stroke(shapes.line((box.x, box.y + size * 2.05), (box.right, box.y + size * 2.05)), "rule", 0.3)

        return [Slab(size * 2.6, draw, holds_next=True)]


class LeafletParagraph(NamedTuple):
    text: str
    lead: str = ""
    """Bold words that start it."""
    icon: str = ""
    """Its role in the theme."""

    def slabs(self, setting: Setting) -> list[Slab]:
        look, width, size, leading = setting
        lead = self.lead and self.lead + space_between(self.lead, self.text)
        spans = rich_text.Span(lead, bold=True), rich_text.Span(self.text)
        text = rich_text.tidied([rich_text.Paragraph(spans)])
        indent = 1.7 * size if self.icon else 0
        passage = Prose(look.setter, text, "regular", look.is_right_to_left, leading).whole(width - indent, size, _TINY)

        def draw(pen: Pen, box: Box) -> None:
            if self.icon:
                place = pen.facing(Box(box.x, box.y, size * 1.2, size * (leading - 0.07)), box)
                pen.icon(pen.theme.icon(self.icon), *place.centre, size * 1.25, "ink")
            draw_passage(pen, passage, pen.facing(box._replace(x=box.x + indent, width=width - indent), box), "ink")
            for words in filter(None, (self.lead, self.text)):
                pen.note_size(words, passage.size)

        return [Slab(passage.height + size * AFTER_A_PARAGRAPH, draw)]


class LeafletFigure(NamedTuple):
    height: float
    draw: Callable[[Pen, Box], None]
    text: str = ""

    def slabs(self, setting: Setting) -> list[Slab]:
        return [Slab(self.height, self.draw)]


def section(
    say: Phrases,
    key: str,
    values: Mapping[str, object] = {},
    applies: Mapping[str, object] = {},
    icons: Mapping[str, str] = {},
) -> list[Item]:
    """A group of phrases under its `heading`, but for those whose entry in `applies` is false."""
    items: list[Item] = [Heading(say.upper(f"{key}.heading"))]
    for name in say.names(key):
        if name != "heading" and applies.get(name, True):
            parts = (
                [f"{key}.{name}.{part}" for part in ("text", "lead")]
                if say.names(f"{key}.{name}")
                else [f"{key}.{name}"]
            )
            text, *lead = (say(part, **values) for part in parts)
            items.append(LeafletParagraph(text, "".join(lead), icons.get(name, "")))
    return items


def numbered(heading: str, steps: Sequence[str]) -> list[Item]:
    return [Heading(heading), *(LeafletParagraph(step, f"{number}.") for number, step in enumerate(steps, 1))]


def column(pen: Pen, items: Sequence[Item], box: Box, size: float) -> None:
    """One column, at `size` or as much smaller as it takes to fit."""
    matching_columns(pen, [(items, box)], size)


def matching_columns(pen: Pen, contents: Sequence[tuple[Sequence[Item], Box]], size: float, step: float = 0.95) -> None:
    """Columns that stand side by side shrink together."""
    while True:
        flows = [(set_in_a_column(pen.look, items, box.width, size), box) for items, box in contents]
        if size <= _TINY or all(height_of(slabs) <= box.height for slabs, box in flows):
            break
        size *= step
    for slabs, box in flows:
        _draw_column(pen, slabs, box)


def set_in_a_column(look: Look, items: Sequence[Item], width: float, size: float) -> list[Slab]:
    setting = Setting(look, width, size, leading_of("".join(item.text for item in items)))
    return [slab for item in items for slab in item.slabs(setting)]


def leaflet(
    job: Job,
    name: str,
    cover: Cover,
    items: Sequence[Item],
    largest: float = _SIZES[0],
    more_claims: Callable[[Sequence[tuple[Slab, Box]]], Claims] = lambda _: (),
) -> Part:
    """Two columns under a banner, on as few pages, and in as large a type, as will hold them."""
    heading = banner.Banner(job, cover)
    if job.personal.dedication:
        dedication = Dedication(job.look, job.personal.dedication, Size(COLUMN - 8, 80), 5.4)
        items = [LeafletFigure(dedication.height + 9, partial(_dedication, dedication)), *items]
    slabs_at = cache(partial(set_in_a_column, job.look, items, COLUMN))
    for pages in count(1 + int(height_of(slabs_at(min(_SIZES))) / (2 * PAGE.height))):
        tops = [banner.HEIGHT + 5 if index < 2 else 0 for index in range(2 * pages)]
        heights = [PAGE.height - top for top in tops]
        if shared_evenly(slabs_at(min(_SIZES)), heights):
            break
    columns = next(filter(None, (shared_evenly(slabs_at(size), heights) for size in _SIZES if size <= largest)))
    boxes = [
        job.look.facing(Box(index % 2 * (PAGE.width - COLUMN), top, COLUMN, PAGE.height - top), PAGE.box)
        for index, top in enumerate(tops)
    ]

    def face(page: int) -> Face:
        placed = [one for index in (2 * page, 2 * page + 1) for one in stacked(columns[index], boxes[index])]

        def draw(pen: Pen) -> None:
            if page == 0:
                heading(pen, second_line(job, cover.tagline))
            for slab, box in placed:
                slab.draw(pen, box)

        labels = [
            (text, part._replace(x=box.x + part.x, y=box.y + part.y))
            for slab, box in placed
            for text, part in slab.says
        ]
        return Face(draw, (says(*labels) if labels else ()) + more_claims(placed))

    faces = [face(page) for page in range(pages) if page == 0 or columns[2 * page] or columns[2 * page + 1]]
    pieces = [Piece(number, *sides) for number, sides in enumerate(zip_longest(faces[::2], faces[1::2]), 1)]
    return Part(name, PAGE, PAPER, pieces, form="leaflet", stock="paper", problems=heading.problems)


def _dedication(dedication: Dedication, pen: Pen, box: Box) -> None:
    room = box._replace(height=box.height - 2)
    pen.fill(pen.panel(room, 2), "stripe")
    dedication.draw(pen, room.inset(4, 3.5), "heading")


def _draw_column(pen: Pen, slabs: Sequence[Slab], box: Box) -> None:
    for slab, place in stacked(slabs, box):
        slab.draw(pen, place)
