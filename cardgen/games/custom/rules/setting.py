"""A Markdown file as a leaflet, with the list of pieces and the key to the icons, which write themselves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.core.problems import CardgenError, Problem, Where, msg, raise_errors, warning
from cardgen.drawing import shapes
from cardgen.drawing.paragraphs import IconArt
from cardgen.drawing.pen import Align, Pen
from cardgen.drawing.photos import BLURRY_DPI
from cardgen.games.common.cover import Cover
from cardgen.games.common.flow import Setting, Slab
from cardgen.games.common.leaflet import COLUMN, Item, leaflet
from cardgen.games.custom.picture_files import PictureFiles, is_address
from cardgen.games.custom.plates import Original, Plate
from cardgen.games.custom.rules import items, reading
from cardgen.games.custom.rules.items import BODY, CAPTION, HEADINGS, LISTED, QUOTED, LeafletTable, LeafletText, Manner
from cardgen.inputs.pictures import Picture
from cardgen.inputs.sources import Source
from cardgen.pieces.claims import Claims
from cardgen.pieces.glimpses import ShowsPictures
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Part
from cardgen.typesetting.rich_text import Paragraph, RichText, Span, as_typed, icons_in, words_of

_LARGEST = 4.6  # 13 points
_PICTURE_ROOM = Box(0, 0, COLUMN, 80)
_ABOVE_A_PICTURE, _BELOW_A_PICTURE = 1.0, 2.5
_ALIGNS: dict[str, Align] = {"center": "centre", "right": "end"}


class Legend(NamedTuple):
    """The game's icons."""

    draw: IconArt
    meanings: Sequence[tuple[str, str]]
    """The name and the meaning of each that belongs in the key."""


@dataclass(frozen=True)
class _Figure:
    """It is an item, and also what draws its slab, so that its page can claim it."""

    plate: Plate
    area: Box
    has_caption: bool
    text: str = ""

    def slabs(self, setting: Setting) -> list[Slab]:
        return [Slab(self.area.bottom + (1 if self.has_caption else _BELOW_A_PICTURE), self, self.has_caption)]

    def __call__(self, pen: Pen, box: Box) -> None:
        self.plate.draw(pen, self.area.placed(box.x, box.y, 1))


def rules_part(job: Job, rules: reading.Rules, cover: Cover, parts: Sequence[Part], legend: Legend) -> Part:
    raise_errors(problem for one in rules.words() for problem in job.setter.missing(words_of(one.text), one.where))
    writer = _Writer(job, rules, legend)
    blocks = _without_the_title(rules.blocks, job.title)
    levels = sorted({block.level for block in blocks if isinstance(block, reading.Words) and block.level})
    first_heading = next((n for n, one in enumerate(blocks) if isinstance(one, reading.Words) and one.level), 0)
    content = [
        *writer.items(blocks[:first_heading], levels),
        *writer.pieces(parts),
        *([] if levels else [writer.heading("parts.rules")]),
        *writer.items(blocks[first_heading:], levels),
        *writer.key(),
    ]
    part = leaflet(job, "rules", cover, content, _LARGEST, _pictures_among)
    return replace(part, problems=[*part.problems, *writer.problems])


def _without_the_title(blocks: list[reading.Block], title: str) -> list[reading.Block]:
    """The banner has it."""
    first = blocks[0]
    is_title = isinstance(first, reading.Words) and first.level and words_of(first.text).casefold() == title.casefold()
    return blocks[1:] if is_title else blocks


def _pictures_among(placed: Sequence[tuple[Slab, Box]]) -> Claims:
    figures = ((slab.draw, box) for slab, box in placed if isinstance(slab.draw, _Figure))
    shown = tuple(spot for one, box in figures for spot in one.plate.shown_at(one.area.placed(box.x, box.y, 1)))
    return (ShowsPictures(shown),) if shown else ()


class _Writer:
    def __init__(self, job: Job, rules: reading.Rules, legend: Legend) -> None:
        self._job, self._legend = job, legend
        self._files = PictureFiles(rules.source)
        self.problems: list[Problem] = []
        self._plate_of = cache(partial(_plate_of, job))

    def items(self, blocks: Sequence[reading.Block], levels: list[int]) -> Iterator[Item]:
        """`levels` are those that the headings use, so that the highest is set as such, whatever its number."""
        for block, following in zip(blocks, [*blocks[1:], None], strict=False):
            if isinstance(block, reading.Words):
                yield self._words(block, following, levels)
            elif isinstance(block, reading.TypedTable):
                yield self._table(block)
            elif isinstance(block, reading.Illustration):
                yield self._figure(block)
                yield from [self._text(block.caption.text, CAPTION)] if block.caption.text else ()
            else:
                yield items.Divider()

    def heading(self, phrase: str) -> LeafletText:
        return self._text(as_typed(self._job.say.upper(phrase)), HEADINGS[0])

    def pieces(self, parts: Sequence[Part]) -> list[Item]:
        count = Manner("bold", align="end")
        rows = [
            [
                self._text(as_typed(self._job.say(f"parts.{part.name}"))),
                self._text(as_typed(str(len(part.pieces))), count),
            ]
            for part in parts
        ]
        return [self.heading("own_rules.pieces"), LeafletTable(rows, has_headings=False)] if rows else []

    def key(self) -> list[Item]:
        entries = [
            self._text((Paragraph((Span(name, is_icon=True), Span(f"  {meaning}"))),))
            for name, meaning in self._legend.meanings
        ]
        rows = [[*entries[start : start + 2], LeafletText(())][:2] for start in range(0, len(entries), 2)]
        return [self.heading("own_rules.icons"), LeafletTable(rows, has_headings=False)] if rows else []

    def _text(self, words: RichText, manner: Manner = BODY) -> LeafletText:
        return LeafletText(words, manner, self._legend.draw if icons_in(words) else None)

    def _words(self, block: reading.Words, following: reading.Block | None, levels: list[int]) -> LeafletText:
        if block.level:
            rank = min(levels.index(block.level), len(HEADINGS) - 1)
            return self._text(block.text if rank else self._in_capitals(block.text), HEADINGS[rank])
        goes_on = isinstance(following, reading.Words) and following.is_listed
        manner = QUOTED if block.is_quoted else LISTED if block.is_listed and goes_on else BODY
        # What leads into a list stays with it.
        return self._text(block.text, manner._replace(holds_next=goes_on and not block.is_listed))

    def _in_capitals(self, text: RichText) -> RichText:
        def raised(span: Span) -> Span:
            return span if span.is_icon else span._replace(text=self._job.upper(span.text))

        return tuple(paragraph._replace(spans=tuple(map(raised, paragraph.spans))) for paragraph in text)

    def _table(self, grid: reading.TypedTable) -> LeafletTable:
        has_headings = any(cell.text for cell in grid.rows[0])
        rows = [
            [
                self._text(cell.text, Manner("regular" if index else "bold", align=_ALIGNS.get(align, "start")))
                for cell, align in zip(row, grid.aligns, strict=True)
            ]
            for index, row in enumerate(grid.rows)
        ]
        return LeafletTable(rows if has_headings else rows[1:] or rows, has_headings)

    def _figure(self, block: reading.Illustration) -> _Figure:
        plate, area = self._plate(block.file, block.caption.where) or (Plate(_empty_frame, ()), Box(25, 0, 41, 25))
        return _Figure(plate, area._replace(y=_ABOVE_A_PICTURE), bool(block.caption.text))

    def _plate(self, name: str, where: Where) -> tuple[Plate, Box] | None:
        if source := self._files.find(name):
            try:
                return self._plate_of(source)
            except CardgenError:
                template = msg(
                    "The picture '{typed}' cannot be read, so its frame is empty. Save it as JPEG, PNG or SVG."
                )
        elif is_address(name):
            template = msg(
                "'{typed}' is not fetched, so its frame is empty. Save it beside the rules, and name it.",
                name="picture-address",
            )
        else:
            template = msg(
                "There is no picture '{typed}', so its frame is empty. Put it beside the rules.", name="empty-frame"
            )
        self.problems.append(warning("picture" if source else "missing-picture", template, where, typed=name[:80]))
        return None


def _plate_of(job: Job, source: Source) -> tuple[Plate, Box]:
    original = Original(job, Picture(source))
    area = original.sharp_within(_PICTURE_ROOM, BLURRY_DPI)
    return original.plate(area.size, False, []), area


def _empty_frame(pen: Pen, box: Box) -> None:
    pen.stroke(shapes.rect(box), "soft_ink", 0.25, dash=(1.5, 1))
    pen.icon("image-broken", *box.centre, 9, "soft_ink")
