"""The first page of a complete set: what is in it, what it costs, what to print it on, and how to put it together."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.core.lengths import SCREEN
from cardgen.drawing import shapes
from cardgen.drawing.paints import PAPER
from cardgen.drawing.pen import Pen
from cardgen.games.common import banner
from cardgen.games.common.leaflet import PAGE, matching_columns, numbered
from cardgen.pieces.game import Kit
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Face, Part, Piece

# Each column's share of the width.
_COLUMNS = {"part": 0.27, "pieces": 0.1, "size": 0.14, "sheets": 0.09, "pages": 0.15, "paper": 0.25}
_WITH_COSTS = {
    **{"part": 0.215, "pieces": 0.08, "size": 0.125, "sheets": 0.085},
    **{"cuts": 0.08, "ink": 0.07, "pages": 0.135, "paper": 0.21},
}
_ON_A_SCREEN = {"part": 0.5, "pieces": 0.25, "pages": 0.25}
_TABLE_HEIGHT = 104.0
_TALLEST_ROW = 7.5
_COST_LINE = 5.2


class ListedPart(NamedTuple):
    part: Part
    pieces: int
    sheets: int
    shares_a_sheet: bool
    pages: str
    paper: str


class Listing(NamedTuple):
    entries: Sequence[ListedPart]
    sheets: int
    printing: Sequence[str]
    figures: Sequence[tuple[int, int]] = ()
    """The cuts and the ink of each entry, and then of them all."""
    cost: Sequence[str] = ()


def guide(job: Job, kit: Kit, listing: Callable[[], Listing]) -> Part:
    face = Face(partial(_draw, job, kit, listing))
    return Part("guide", PAGE, PAPER, [Piece(1, face)], form="leaflet", stock="paper", optional=True)


def _draw(job: Job, kit: Kit, make_listing: Callable[[], Listing], pen: Pen) -> None:
    say, listing = job.say, make_listing()
    is_on_screen = job.options.paper == SCREEN
    (kit.banner or banner.Banner(job))(pen, say.upper("guide.on_screen" if is_on_screen else "guide.subtitle"))
    top = _table(pen, job, listing, _ON_A_SCREEN if is_on_screen else _WITH_COSTS if listing.figures else _COLUMNS)
    if is_on_screen:
        pen.label(" ".join(listing.printing), Box(0, top + 4, PAGE.width, 14), 5, "ink", "regular", "start", lines=2)
        return
    if any(entry.shares_a_sheet for entry in listing.entries):
        pen.label(say("guide.shared"), Box(1.5, top + 0.4, PAGE.width - 3, 4.2), 3.2, "ink", "regular", "end")
        top += 3
    if listing.cost:
        box = Box(0, top + 2.5, PAGE.width, len(listing.cost) * _COST_LINE + 2)
        pen.fill(pen.panel(box, 1.5), "highlight.wash")
        for index, line in enumerate(listing.cost):
            row = Box(3, box.y + 1 + index * _COST_LINE, box.width - 6, _COST_LINE)
            pen.label(line, row, 3.9, "ink", "regular" if index else "bold", "start")
        top = box.bottom - 2
    top += 4
    steps = [
        (numbered(say.upper(f"guide.{heading}"), texts), pen.facing(Box(x, top, 91, PAGE.height - top), PAGE.box))
        for x, heading, texts in ((0, "printing", listing.printing), (99, "assembly", kit.steps))
        if texts
    ]
    matching_columns(pen, steps, 4.2)


def _table(pen: Pen, job: Job, listing: Listing, columns: Mapping[str, float]) -> float:
    """Returns where it ends."""
    say = job.say
    rows = [_cells(job, entry) for entry in listing.entries]
    total = {"part": say("guide.total"), "sheets": str(listing.sheets), "paper": say("guide.optional")}
    rows.append(total if "sheets" in columns else {"pages": total["paper"]})
    for cells, (cuts, ink) in zip(rows, listing.figures, strict=False):
        cells |= {"cuts": str(cuts), "ink": str(ink)}
    rows.insert(0, {name: say.upper(f"guide.{name}") for name in columns})
    height = min(_TALLEST_ROW, (_TABLE_HEIGHT - len(listing.cost) * _COST_LINE) / len(rows))
    edges = [0, *accumulate(columns.values())]
    for index, cells in enumerate(rows):
        row = Box(0, banner.HEIGHT + 5 + index * height, PAGE.width, height)
        if index % 2 == 0:
            pen.fill(shapes.rect(row), "highlight.wash" if index == 0 else "stripe")
        for at, name in enumerate(columns):
            is_bold = index == 0 or at == 0 or (name != "paper" and index == len(rows) - 1)
            box = pen.facing(row.part(edges[at], 0, edges[at + 1], 1), row).inset(1.5, 0.4)
            pen.label(cells.get(name, ""), box, 3.7, "ink", "bold" if is_bold else "regular", "start")
    return row.bottom


def _cells(job: Job, entry: ListedPart) -> dict[str, str]:
    part = entry.part
    return {
        "part": job.say(f"parts.{part.name}") + (" *" if part.optional else ""),
        "pieces": str(entry.pieces),
        "size": "" if part.form == "leaflet" else str(part.size),
        "sheets": job.look.directed(f"{entry.sheets} †") if entry.shares_a_sheet else str(entry.sheets),
        "pages": entry.pages,
        "paper": entry.paper,
    }
