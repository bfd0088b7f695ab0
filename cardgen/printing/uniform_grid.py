"""The best uniform grid of one size of piece on one size of paper."""

from typing import NamedTuple

from cardgen.core.geometry import Box, Point, Size
from cardgen.pieces.parts import BLEED
from cardgen.pieces.record import Shape
from cardgen.pieces.tokens import ROW_PITCH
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
    nested: tuple[Point, ...] = ()
    """Where each cell lies in the block, if they are set like a honeycomb."""

    @property
    def capacity(self) -> int:
        return len(self.nested) or self.columns * self.rows

    @property
    def has_footer(self) -> bool:
        return max(self.room) >= FOOTER_ROOM - TOLERANCE

    @property
    def footer_along_bottom(self) -> bool:
        return self.room.height >= min(self.room.width, FOOTER_ROOM + BLEED)

    def area(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        width, height = self.cell
        x, y = self.nested[index] if self.nested else (column * width, row * height)
        return Box(self.block.x + x, self.block.y + y, width, height)


def best_grid(
    cell: Size, printable: Box, folded: bool, wanted: int, edge: float = 0, shape: Shape = "rectangle"
) -> Grid | None:
    """The grid that holds the most pieces and a footer, or failing that the most pieces. `edge` is kept all round."""
    keeps = (Size(edge, FOOTER_ROOM), Size(FOOTER_ROOM, edge), Size(edge, edge))
    fitting = [
        grid
        for fold in (("down", "across") if folded else (None,))
        for turned in (False, True)
        for keep in keeps
        if (grid := centred_grid(cell, turned, printable, wanted, fold, keep, shape))
    ]
    return max(fitting, key=lambda grid: (grid.has_footer, min(grid.capacity, wanted)), default=None)


def centred_grid(
    upright: Size,
    turned: bool,
    printable: Box,
    wanted: int,
    fold: str | None = None,
    keep: Size = _NOTHING,
    shape: Shape = "rectangle",
) -> Grid | None:
    """As many cells as fit, or as are wanted, with `keep` left free on each side."""
    cell = upright.turned if turned else upright
    # A fold halves the page, with a gutter that holds the bleed of both halves.
    across, down = (2 if fold == "down" else 1), (2 if fold == "across" else 1)
    gutter = Size(BLEED * (across - 1), BLEED * (down - 1))
    space = Size(
        (printable.width - 2 * keep.width) / across - gutter.width,
        (printable.height - 2 * keep.height) / down - gutter.height,
    )
    columns, rows = int(space.width / cell.width + TOLERANCE), int(space.height / cell.height + TOLERANCE)
    if columns < 1 or rows < 1:
        return None
    columns = min(columns, wanted)
    rows = min(rows, -(-wanted // columns))
    width, height = columns * cell.width, rows * cell.height
    nested = _honeycomb(cell, space, shape)[:wanted] if shape != "rectangle" else []
    across_nest, down_nest = (max((place[axis] for place in nested), default=0) + cell[axis] for axis in (0, 1))
    if (len(nested), -across_nest * down_nest) > (min(wanted, columns * rows), -width * height):
        width, height = across_nest, down_nest
    else:
        nested = []
    room = Size(
        (printable.width - across * (width + gutter.width)) / 2,
        (printable.height - down * (height + gutter.height)) / 2,
    )
    block = Box(printable.x + room.width, printable.y + room.height, width, height)
    return Grid(columns, rows, turned, cell, block, fold, room, tuple(nested))


def _honeycomb(cell: Size, space: Size, shape: Shape) -> list[Point]:
    """From the top down. Circles nest in rows or in columns, and hexagons only side to side."""
    rows = _nested_rows(cell, space)
    columns = sorted(((y, x) for x, y in _nested_rows(cell.turned, space.turned)), key=lambda place: place[::-1])
    return max(rows, columns, key=len) if shape == "circle" else rows if cell.width < cell.height else columns


def _nested_rows(cell: Size, space: Size) -> list[Point]:
    pitch = cell.width
    return [
        ((column + row % 2 / 2) * pitch, row * pitch * ROW_PITCH)
        for row in range(int((space.height - cell.height) / (pitch * ROW_PITCH) + TOLERANCE) + 1)
        for column in range(int(space.width / pitch - row % 2 / 2 + TOLERANCE))
    ]
