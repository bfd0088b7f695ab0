"""The best uniform grid of one size of piece on one size of paper."""

from typing import NamedTuple

from cardgen.core.geometry import Box, Size
from cardgen.pieces.parts import BLEED
from cardgen.printing.sheets import FOOTER

FOOTER_ROOM = FOOTER + 2.5
"""Beside the block on two opposite sides, for the footer, some bleed and the cut marks."""
TOLERANCE = 1e-6
_NOTHING = Size(0, 0)


class Grid(NamedTuple):
    columns: int
    rows: int
    turned: bool
    cell: Size
    """A piece as it lies on the page, with its own bleed if it has one."""
    block: Box
    """All the cells. With a fold, the fronts' half only."""
    fold: str | None
    """`across` or `down` the page."""
    room: Size
    """What is left of the printable area on each side, beyond fronts and backs."""

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def has_footer(self) -> bool:
        return max(self.room) >= FOOTER_ROOM - TOLERANCE

    @property
    def footer_along_bottom(self) -> bool:
        return self.room.height >= min(self.room.width, FOOTER_ROOM + BLEED)

    def area(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        width, height = self.cell
        return Box(self.block.x + column * width, self.block.y + row * height, width, height)


def best_grid(cell: Size, printable: Box, folded: bool, wanted: int, edge: float = 0) -> Grid | None:
    """The grid that holds the most pieces and a footer, or failing that the most pieces. `edge` is kept all round."""
    keeps = (Size(edge, FOOTER_ROOM), Size(FOOTER_ROOM, edge), Size(edge, edge))
    fitting = [
        grid
        for fold in (("down", "across") if folded else (None,))
        for turned in (False, True)
        for keep in keeps
        if (grid := centred_grid(cell, turned, printable, wanted, fold, keep))
    ]
    return max(fitting, key=lambda grid: (grid.has_footer, min(grid.capacity, wanted)), default=None)


def centred_grid(
    upright: Size, turned: bool, printable: Box, wanted: int, fold: str | None = None, keep: Size = _NOTHING
) -> Grid | None:
    """As many cells as fit, or as are wanted, with `keep` left free on each side."""
    cell = upright.turned if turned else upright
    # A fold halves the page, with a gutter that holds the bleed of both halves.
    across, down = (2 if fold == "down" else 1), (2 if fold == "across" else 1)
    gutter = Size(BLEED * (across - 1), BLEED * (down - 1))
    columns = int(((printable.width - 2 * keep.width) / across - gutter.width) / cell.width + TOLERANCE)
    rows = int(((printable.height - 2 * keep.height) / down - gutter.height) / cell.height + TOLERANCE)
    if columns < 1 or rows < 1:
        return None
    columns = min(columns, wanted)
    rows = min(rows, -(-wanted // columns))
    width, height = columns * cell.width, rows * cell.height
    room = Size(
        (printable.width - across * (width + gutter.width)) / 2,
        (printable.height - down * (height + gutter.height)) / 2,
    )
    block = Box(printable.x + room.width, printable.y + room.height, width, height)
    return Grid(columns, rows, turned, cell, block, fold, room)
