"""The alley's name, on a sign beside it."""

from collections.abc import Iterator
from itertools import groupby

from cardgen.core.geometry import Box, around, enclosing, overlap
from cardgen.drawing.pen import Pen
from cardgen.games.spy_alley.board_plan import CELL, BoardPlan

_LENGTH = 66.0
_DEEP, _SHALLOW = 11.0, 4.6
"""Beside a deck there is room for a full sign. Anywhere else it must keep to the margin."""
_DECK = 73.0, 50.0


def draw_sign(pen: Pen, plan: BoardPlan, name: str) -> None:
    spaces = [stop.box for stop in (*plan.ring, *plan.alley)]
    decks = [around(*box.centre, *(_DECK if box.width > box.height else _DECK[::-1])) for box in plan.decks]
    signs = [sign for depth in (_DEEP, _SHALLOW) for sign in _places(plan, depth) if not _covered(sign, spaces)]
    if not signs:
        return
    sign = min(signs, key=lambda box: (_covered(box, [*decks, *plan.spare]), -max(box.size)))
    is_upright = sign.height > sign.width
    hue, plate = pen.theme.hue("highlight"), around(0, 0, *sorted(sign.size, reverse=True)).inset(0, 0.1)
    with pen.at(*sign.centre, 270 if is_upright else 0):
        pen.fill(pen.panel(plate, 1.5), hue.wash)
        pen.stroke(pen.panel(plate, 1.5), hue.keyline, 0.3)
        pen.label(name, plate.inset(3, plate.height * 0.14), plate.height * 0.62, hue.over)


def _places(plan: BoardPlan, depth: float) -> Iterator[Box]:
    """Along either side of each straight stretch: at its middle, and at its ends."""
    for (across, _), stops in groupby(plan.alley, lambda stop: stop.heading):
        leg = enclosing([stop.box for stop in stops])
        start, room = (leg.x, leg.width) if across else (leg.y, leg.height)
        length = min(_LENGTH, room - 6)
        for along in (start + (room - length) / 2, start + 3, start + room - 3 - length):
            for side in (-depth, CELL):
                yield Box(along, leg.y + side, length, depth) if across else Box(leg.x + side, along, depth, length)


def _covered(sign: Box, others: list[Box]) -> int:
    shared = (overlap(sign.inset(0.1), other) for other in others)
    return round(sum(box.width * box.height for box in shared if box))
