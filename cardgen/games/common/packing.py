"""Whether everything goes into the box, and where large pieces fold so that it does."""

import math
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

from cardgen.core.geometry import Size
from cardgen.core.problems import Problem, msg, warning
from cardgen.drawing import shapes
from cardgen.pieces.parts import Outline, Part

BOX = Size(229, 159)
DEPTH = 51.0
THICKNESS = {"card": 0.32, "paper": 0.12}  # 250 and 90 g/m²
_MOST_PILES = 60
_LENGTHS, _DEPTHS = range(120, 405, 5), (35, 43, 51, 65, 80, 100)


class Carton(NamedTuple):
    """The base of a two-piece box."""

    floor: Size = BOX
    depth: float = DEPTH

    @property
    def inside(self) -> Size:
        return self.floor.box.inset(1.5).size


USUAL = Carton()
_INSIDE = USUAL.inside


def panels(size: Size, inside: Size = _INSIDE) -> tuple[int, int]:
    """How many panels across and down a flat piece folds into."""
    ways = [
        (math.ceil(size.width / room.width), math.ceil(size.height / room.height)) for room in (inside, inside.turned)
    ]
    return min(ways, key=math.prod)


def folded(size: Size, gaps: Sequence[float] = ()) -> Outline:
    """`gaps` are places across it where one fold would spoil least. The nearest that still fits the box is taken."""
    across, down = panels(size)
    xs = [size.width * index / across for index in range(1, across)]
    ys = [size.height * index / down for index in range(1, down)]
    longest = _INSIDE.width if size.height / down <= _INSIDE.height else _INSIDE.height
    if across == 2 and (fitting := [x for x in gaps if max(x, size.width - x) <= longest]):
        xs = [min(fitting, key=lambda x: round(abs(x - size.width / 2), 3))]
    lines = [((x, 0), (x, size.height)) for x in xs] + [((0, y), (size.width, y)) for y in ys]
    return Outline(face_folds=shapes.lines(lines))


def smallest_carton(parts: Sequence[Part]) -> Carton:
    """Of the usual box's shape, and of the least card that holds the parts. If none does, the largest."""
    floors = [Size(length, round(length * BOX.height / BOX.width)) for length in _LENGTHS]
    holding = (_first_holding(parts, floors, depth) for depth in _DEPTHS)
    return min(
        filter(None, holding),
        key=lambda carton: math.prod(carton.floor.box.inset(-carton.depth).size),
        default=Carton(floors[-1], _DEPTHS[-1]),
    )


def _first_holding(parts: Sequence[Part], floors: Sequence[Size], depth: float) -> Carton | None:
    """Packs piles side by side in rows, under the folded flat pieces."""
    piles_under = cache(partial(_piles, parts))
    flat = [part for part in parts if part.form in ("poster", "leaflet")]
    for carton in (Carton(floor, depth) for floor in floors):
        layers = [math.prod(panels(part.size, carton.inside)) for part in flat]
        # A board's folds are marked for the usual box, and it takes no others.
        if not all(_takes_folded(carton.inside, part.size) for part in flat if part.form == "poster"):
            continue
        lying = sum(count * len(part.pieces) * THICKNESS[part.stock] for count, part in zip(layers, flat, strict=True))
        piles = piles_under(depth - 1 - lying)
        if piles is not None and any(_rows_hold(piles, room) for room in (carton.inside, carton.inside.turned)):
            return carton
    return None


def _takes_folded(inside: Size, size: Size) -> bool:
    across, down = panels(size)
    return panels(Size(size.width / across, size.height / down), inside) == (1, 1)


def overflow(parts: Sequence[Part], carton: Carton = USUAL) -> list[Problem]:
    if _first_holding(parts, [carton.floor], carton.depth):
        return []
    template = msg(
        "These pieces will not all go into the {size} mm box. Use fewer or smaller cards, or a box of your own."
    )
    return [warning("box-too-small", template, size=f"{carton.floor}×{carton.depth:g}")]


def _piles(parts: Sequence[Part], headroom: float) -> list[Size] | None:
    """The footprints of the piles, when each piece lies on the first pile that is large enough and has room."""
    solids = []
    for part in parts:
        if part.assembled or part.form == "cards":
            width, depth, height = part.assembled or (*part.size, THICKNESS[part.stock])
            solids += [(max(width, depth), min(width, depth), height)] * len(part.pieces)
    piles: list[list[float]] = []
    for long, short, height in sorted(solids, reverse=True):
        if height > headroom or len(piles) > _MOST_PILES:
            return None
        pile = next((pile for pile in piles if short <= pile[1] and pile[2] + height <= headroom), None)
        if pile:
            pile[2] += height
        else:
            piles.append([long, short, height])
    return [Size(long, short) for long, short, _ in piles]


def _rows_hold(piles: list[Size], room: Size) -> bool:
    rows: list[list[float]] = []  # the depth of each row, and the width left in it
    for long, short in sorted(piles, key=lambda sides: -sides[1]):
        for row in rows:
            width = short if long <= row[0] else long
            if width <= row[1]:
                row[1] -= width
                break
        else:
            rows.append([short, room.width - long])
    return sum(depth for depth, _ in rows) <= room.height and all(left >= 0 for _, left in rows)
