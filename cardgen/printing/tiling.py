"""Splits a piece that is larger than the paper over overlapping sheets."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.geometry import Box, Size
from cardgen.core.options import SILHOUETTES, Options
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.pieces.parts import BLEED, Part
from cardgen.printing.machines import machine_room
from cardgen.printing.sheets import FOOTER, Page, Placement, Sheet, Window, spot_for, strip_in
from cardgen.printing.uniform_grid import centred_grid

OVERLAP = 10.0
MAP_STRIP = 13.0
"""The footer of a split piece is taller, to hold the assembly map."""
_MOST_SHEETS = 100


class _Split(NamedTuple):
    columns: int
    rows: int
    turned: bool
    along_bottom: bool
    room: Box
    strip: float

    @property
    def sheets(self) -> int:
        return self.columns * self.rows


def tile(part: Part, options: Options, paper: Size) -> list[Sheet]:
    printable = paper.box.inset(options.margin)
    if options.cutter in SILHOUETTES and (sheets := _between_marks(part, options, paper, printable)):
        return sheets
    # Sheets that fit between a Silhouette's marks would make twice as many joins, so such a piece is cut by hand.
    cutter = options.cutter if options.cutter == "svg" else None
    split = _best_split(part, printable)
    room = split.room.size.turned if split.turned else split.room.size
    folds = part.outline.face_folds.segments() if part.form == "poster" else []
    across = _spans(part.size.width, split.columns, room.width, [a[0] for a, b in folds if a[0] == b[0]])
    down = _spans(part.size.height, split.rows, room.height, [a[1] for a, b in folds if a[1] == b[1]])
    split = split._replace(columns=len(across), rows=len(down))
    sheets = []
    for piece in part.pieces:
        for index in range(split.sheets):
            row, column = divmod(index, split.columns)
            (x, width), (y, height) = across[column], down[row]
            shown = Box(x, y, width, height)
            if part.form == "net" and split.sheets == 1:
                shown = _with_bleed(part.size, room)
            spot = spot_for(_area(part.size, shown, split), 90 if split.turned else 0, shown)
            window = Window(column, row, split.columns, split.rows)
            page = Page(
                paper,
                (Placement(part, piece.number, "front", piece.front, spot),),
                strip_in(printable, split.along_bottom, split.strip),
                window=window if split.sheets > 1 or part.form == "poster" else None,
                cuts={} if cutter else {part.name: _cuts_on(window, part)},
                cutter=cutter,
            )
            sheets.append(Sheet(page))
    return sheets


def straight_cuts(part: Part) -> int:
    """Round one whole piece: the straight stretches of its outline, or its four sides."""
    steps = part.outline.cuts.steps
    closings = sum(verb == "close" for verb, _ in steps)
    return sum(math.dist(*ends) > 0.01 for ends in part.outline.cuts.segments()) + closings if steps else 4


def _cuts_on(window: Window, part: Part) -> int:
    """A sheet is trimmed at its joins. The joined piece is then cut out, which is counted with the first."""
    return (window.column > 0) + (window.row > 0) or straight_cuts(part)


def _between_marks(part: Part, options: Options, paper: Size, printable: Box) -> list[Sheet]:
    """Empty if the piece does not fit there whole."""
    strip, rooms = machine_room(options, paper, printable)
    tried = ((centred_grid(part.size, turned, room, 1), room.size) for turned in (False, True) for room in rooms)
    if not (fitting := [(grid, room.turned if grid.turned else room) for grid, room in tried if grid]):
        return []
    grid, room = fitting[0]
    shown = _with_bleed(part.size, room) if part.form == "net" else part.size.box
    spot = spot_for(grid.block, 90 if grid.turned else 0, shown)
    return [
        Sheet(Page(paper, (Placement(part, piece.number, "front", piece.front, spot),), strip, cutter=options.cutter))
        for piece in part.pieces
    ]


def _with_bleed(size: Size, room: Size) -> Box:
    """As much as there is room for, so that it never costs a sheet."""
    return size.box.inset(*(-min(BLEED, (space - side) / 2) for side, space in zip(size, room, strict=True)))


def _spans(length: float, count: int, room: float, folds: Sequence[float]) -> list[tuple[float, float]]:
    """Where each sheet starts, and how much it shows. Glued card would crack, so no fold lies within an overlap."""
    for sheets in (count, count + 1, count + 2):
        step = (length - OVERLAP) / sheets
        even = [index * step for index in range(1, sheets)]
        # An overlap that holds a fold moves aside, to end or begin there.
        for way in (OVERLAP, 0):
            starts = [
                0,
                *(next((fold - way for fold in folds if start < fold < start + OVERLAP), start) for start in even),
            ]
            ends = [*(start + OVERLAP for start in starts[1:]), length]
            spans = [(start, end - start) for start, end in zip(starts, ends, strict=True)]
            if all(shown <= room + 1e-6 for _, shown in spans):
                return spans
    return spans


def _area(size: Size, shown: Box, split: _Split) -> Box:
    """Where the whole piece would lie with the middle of `shown` in the middle of the room."""
    x, y = split.room.centre
    across, down = shown.centre
    if split.turned:
        return Box(x - (size.height - down), y - across, *size.turned)
    return Box(x - across, y - down, *size)


def _best_split(part: Part, printable: Box) -> _Split:
    whole = [split for split in _splits(part.size, printable, FOOTER) if split.sheets == 1]
    best = min(whole or _splits(part.size, printable, MAP_STRIP), key=lambda split: split.sheets, default=None)
    if best is None or best.sheets > _MOST_SHEETS:
        template = msg(
            "The {part} would take more than {limit} sheets of this paper. Use larger paper or a smaller size."
        )
        raise CardgenError(error("does-not-fit", template, Where(field="paper"), part=part.name, limit=_MOST_SHEETS))
    return best


def _splits(size: Size, printable: Box, strip: float) -> list[_Split]:
    x, y, width, height = printable
    taken = strip + 1
    rooms = {True: Box(x, y, width, height - taken), False: Box(x + taken, y, width - taken, height)}
    splits = []
    for turned in (False, True):
        for along_bottom, room in rooms.items():
            if min(room.size) > 2 * OVERLAP:
                across, down = room.size.turned if turned else room.size
                columns, rows = _count(size.width, across), _count(size.height, down)
                splits.append(_Split(columns, rows, turned, along_bottom, room, strip))
    return splits


def _count(length: float, room: float) -> int:
    return max(1, math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9))
