"""A block of like pieces on a sheet: where each front and back lies, how far it bleeds, and where it is cut."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.geometry import Box, Point, Size
from cardgen.core.options import Options
from cardgen.pieces.parts import BLEED, Face, Part
from cardgen.pieces.record import Side
from cardgen.printing.sheets import Placement, Segment, Spot, spot_for
from cardgen.printing.uniform_grid import Grid

SEAM = 0.04  # neighbours overlap by this much, or viewers show a pale line between them
_MARK_LENGTH = 4.0
_SHAPED_BLEED = 1.0
_TICK_GAP = 0.5  # between a tick and the corner that it points at


class Print(NamedTuple):
    """One thing to cut out."""

    number: int
    side: Side
    face: Face
    behind: Face | None


def prints_of(part: Part, one_sided: bool) -> list[Print]:
    if not one_sided:
        return [Print(piece.number, "front", piece.front, piece.back) for piece in part.pieces]
    return [
        Print(piece.number, side, face, None)
        for piece in part.pieces
        for side, face in piece.faces()
        if not face.decorative
    ]


def own_bleed(part: Part, options: Options) -> float | None:
    """Circles and hexagons are cut out one by one, so each has a bleed unless told otherwise."""
    return _SHAPED_BLEED if part.is_shaped and options.bleed is None else options.bleed


def flips_sideways(sides: str, paper: Size) -> bool:
    """Whether the sheet turns over about its upright edge, like a page of a book."""
    return (sides != "short") == (paper.height >= paper.width)


class Flip(NamedTuple):
    """How a sheet is turned over, or folded."""

    paper: Size
    sideways: bool
    offset: Point

    @classmethod
    def of(cls, options: Options, paper: Size, two_sided: bool, fold: str | None = None) -> "Flip":
        sideways = fold == "down" if fold else flips_sideways(options.sides, paper)
        return cls(paper, sideways, options.back_offset if two_sided and options.sides != "fold" else (0, 0))

    def usable(self, printable: Box) -> Box:
        """Backs that are moved must still stay out of the margins."""
        return printable.inset(abs(self.offset[0]), abs(self.offset[1]))


class Lines(NamedTuple):
    marks: tuple[Segment, ...] = ()
    guides: tuple[Segment, ...] = ()
    ticks: tuple[Segment, ...] = ()
    cuts: int = 0
    """How many there are to make, whether or not they are drawn."""


class Block(NamedTuple):
    """Each pair of lengths is across and down the page."""

    grid: Grid
    pad: Size
    """From a piece to the edges of its cell."""
    inner: Size
    """A piece's bleed towards a neighbour."""
    outer: Size
    """Its bleed where it has none."""
    free: Size
    """How far ink may reach beyond the cells."""

    @classmethod
    def cut_by_hand(cls, grid: Grid, free: Size, bleed: float | None) -> "Block":
        """Neighbours share their cuts, unless each has a bleed of its own."""
        if bleed:
            own = Size(bleed, bleed)
            return cls(grid, own, own, own, free)
        outer = Size(*(min(BLEED, room) if bleed is None else 0 for room in free))
        return cls(grid, Size(0, 0), Size(SEAM, SEAM), outer, free)

    def area(self, index: int) -> Box:
        return self.grid.area(index).inset(*self.pad)

    def spots(self, count: int, piece: Size, flip: Flip) -> list[tuple[Spot, Spot]]:
        """The front and back spot of each piece, when the block holds `count`."""
        spots = []
        turn = 90 if self.grid.turned else 0
        x, y = flip.offset
        for index in range(count):
            area = self.area(index)
            left, top, right, bottom = self._bleeds(index, count)
            front = _spot(piece, area, turn, (left, top, right, bottom))
            if flip.sideways:
                behind = Box(flip.paper.width - area.right + x, area.y + y, *area.size)
                back = _spot(piece, behind, -turn % 360, (right, top, left, bottom))
            else:
                behind = Box(area.x + x, flip.paper.height - area.bottom + y, *area.size)
                back = _spot(piece, behind, 180 - turn, (left, bottom, right, top))
            spots.append((front, back))
        return spots

    def _bleeds(self, index: int, count: int) -> tuple[float, ...]:
        """Left, top, right and bottom on the front of the sheet."""
        if self.grid.nested:
            return (*self.inner, *self.inner)
        columns = self.grid.columns
        row, column = divmod(index, columns)
        neighbours = (column > 0, row > 0, column < columns - 1 and index + 1 < count, index + columns < count)
        return tuple((self.inner if near else self.outer)[side % 2] for side, near in enumerate(neighbours))

    def lines(self, part: Part, count: int, style: str) -> Lines:
        """`style` is that of `--marks`. A shaped piece takes one cut, which is drawn with it."""
        return Lines(cuts=count) if part.is_shaped else self._straight_lines(count, style)

    def _straight_lines(self, count: int, style: str) -> Lines:
        areas = [self.area(index) for index in range(count)]
        xs = sorted({round(x, 3) for area in areas for x in (area.x, area.right)})
        ys = sorted({round(y, 3) for area in areas for y in (area.y, area.bottom)})
        if style == "none":
            return Lines(cuts=len(xs) + len(ys))
        down, across = self._stretches(ys, 1, style), self._stretches(xs, 0, style)
        marks, inside = (
            tuple(
                [((x, a), (x, b)) for x in xs for a, b in downs] + [((a, y), (b, y)) for y in ys for a, b in acrosses]
            )
            for downs, acrosses in zip(down, across, strict=True)
        )
        guides, ticks = (inside, ()) if style == "lines" else ((), inside)
        return Lines(marks, guides, ticks, len(xs) + len(ys))

    def _stretches(self, edges: list[float], axis: int, style: str) -> tuple[list[Point], list[Point]]:
        """Of one cut line, which crosses `edges`: those that lie on bare paper, and those that lie on ink."""
        pad = self.pad[axis]
        bleed = self.outer[axis] - pad
        first, last = edges[0] - pad, edges[-1] + pad
        reach = min(self.free[axis], bleed + _MARK_LENGTH)
        ends_at_fold = self.grid.fold == ("down", "across")[axis]
        marks = [(first - reach, first - bleed), *([] if ends_at_fold else [(last + bleed, last + reach)])]
        if pad:
            gap = min(1, pad / 2)
            inked = [(edge - pad, edge - gap) for edge in edges[::2]]
            inked += [(edge + gap, edge + pad) for edge in edges[1::2]]
        elif style == "lines":
            inked = [(first - bleed, last + bleed)]
        else:
            inked = [(first - bleed, first - _TICK_GAP), (last + _TICK_GAP, last + bleed)] if bleed > _TICK_GAP else []
        return [(start, end) for start, end in marks if end - start > 0.1], inked


def placed(
    part: Part, prints: Sequence[Print], spots: Sequence[tuple[Spot, Spot]]
) -> tuple[tuple[Placement, ...], tuple[Placement, ...]]:
    """The fronts and the backs."""
    pairs = list(zip(prints, spots, strict=True))
    return (
        tuple(Placement(part, one.number, one.side, one.face, front) for one, (front, _) in pairs),
        tuple(Placement(part, one.number, "back", one.behind, back) for one, (_, back) in pairs if one.behind),
    )


def fold_line(paper: Size, fold: str, reach: Box) -> Segment:
    """Through the middle of the sheet, as far as `reach`."""
    x, y = paper.box.centre
    return ((x, reach.y), (x, reach.bottom)) if fold == "down" else ((reach.x, y), (reach.right, y))


def _spot(piece: Size, area: Box, turn: int, bleeds: tuple[float, ...]) -> Spot:
    left, top, right, bottom = (bleeds[(side + turn // 90) % 4] for side in range(4))
    return spot_for(area, turn, Box(-left, -top, piece.width + left + right, piece.height + top + bottom))
