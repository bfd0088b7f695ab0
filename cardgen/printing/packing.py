"""Fits the pieces of several parts into one rectangle, in blocks that straight cuts can take apart."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from cardgen.core.geometry import Box, Size
from cardgen.printing.sheets import Segment
from cardgen.printing.uniform_grid import TOLERANCE

_MOST_BLOCKS = 3  # of one part: any more would cost more cuts than a sheet is worth
_MOST_TRIES = 400
_SLACK = 0.01


class Load(NamedTuple):
    """The pieces of one part."""

    cell: Size
    pieces: int


class Lot(NamedTuple):
    """One block of them."""

    load: int
    """Its place among the loads."""
    pieces: int
    columns: int
    turned: bool
    box: Box


def pack(loads: Sequence[Load], room: Box, gap: float) -> list[Lot] | None:
    """The largest pieces go first, each kind in one block. The smallest may fill several gaps."""
    if sum(_area(load.cell) * load.pieces for load in loads) > _area(room.size):
        return None
    order = sorted(enumerate(loads), key=lambda pair: -_area(pair[1].cell))
    best = None
    for lots in islice(_packings(order, [room], gap), _MOST_TRIES):
        if lots and (best is None or len(lots) < len(best)):
            best = lots
        if best and len(best) == len(loads):
            break
    return best


def dividers(boxes: Sequence[Box], room: Box, gap: float) -> list[Segment]:
    """The cuts that take the blocks apart. Each runs right across what the earlier ones have left."""
    for edge in sorted(box.bottom for box in boxes):
        above = [box for box in boxes if box.bottom < edge + _SLACK]
        below = [box for box in boxes if box.y > edge + gap - _SLACK]
        if below and len(above) + len(below) == len(boxes):
            y = edge + gap / 2
            upper, lower = room._replace(height=y - room.y), Box(room.x, y, room.width, room.bottom - y)
            return [((room.x, y), (room.right, y)), *dividers(above, upper, gap), *dividers(below, lower, gap)]
    if len(boxes) < 2:
        return []
    mirrored = dividers([_mirrored(box) for box in boxes], _mirrored(room), gap)
    return [((y, x), (to_y, to_x)) for (x, y), (to_x, to_y) in mirrored]


def _mirrored(box: Box) -> Box:
    """In the diagonal."""
    return Box(box.y, box.x, box.height, box.width)


def _packings(order: Sequence[tuple[int, Load]], spaces: list[Box], gap: float) -> Iterator[list[Lot] | None]:
    """None stands for a try that failed, so that those count too."""
    (index, load), *others = order
    if not others:
        yield _filling(index, load, spaces)
        return
    for space in spaces:
        for lot in _whole_blocks(index, load, space):
            for left in _remainders(space, lot.box, gap):
                for rest in _packings(others, [*left, *(one for one in spaces if one is not space)], gap):
                    yield rest and [lot, *rest]
    yield None


def _whole_blocks(index: int, load: Load, space: Box) -> list[Lot]:
    """As wide as it can be and as tall as it can be, either way round."""
    lots = []
    for turned in (False, True):
        columns, rows = _fitting(load, turned, space)
        if columns * rows >= load.pieces:
            fewest_rows = -(-load.pieces // columns)
            lots += [
                _lot(index, load, turned, space, load.pieces, -(-load.pieces // down)) for down in (fewest_rows, rows)
            ]
    return list(dict.fromkeys(lots))


def _filling(index: int, load: Load, spaces: list[Box]) -> list[Lot] | None:
    """The roomiest spaces first."""
    ways = [max((_holds(load, turned, space), not turned, space) for turned in (False, True)) for space in spaces]
    lots, left = [], load.pieces
    for holds, is_upright, space in sorted(ways, reverse=True)[:_MOST_BLOCKS]:
        if count := min(holds, left):
            rows = -(-count // _fitting(load, not is_upright, space)[0])
            lots.append(_lot(index, load, not is_upright, space, count, -(-count // rows)))
            left -= count
    return None if left else lots


def _lot(index: int, load: Load, turned: bool, space: Box, count: int, columns: int) -> Lot:
    width, height = load.cell.turned if turned else load.cell
    return Lot(index, count, columns, turned, Box(space.x, space.y, columns * width, -(-count // columns) * height))


def _fitting(load: Load, turned: bool, space: Box) -> tuple[int, int]:
    width, height = load.cell.turned if turned else load.cell
    return int(space.width / width + TOLERANCE), int(space.height / height + TOLERANCE)


def _holds(load: Load, turned: bool, space: Box) -> int:
    columns, rows = _fitting(load, turned, space)
    return columns * rows


def _remainders(space: Box, taken: Box, gap: float) -> Iterator[list[Box]]:
    """What is left below and beside a block in the top left corner, for each choice of the first cut."""
    x, y = taken.right + gap, taken.bottom + gap
    for width, height in ((space.width, taken.height), (taken.width, space.height)):
        both = (Box(space.x, y, width, space.bottom - y), Box(x, space.y, space.right - x, height))
        yield [box for box in both if min(box.size) > 0]


def _area(size: Size) -> float:
    return size.width * size.height
