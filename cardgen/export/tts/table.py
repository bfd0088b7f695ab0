"""Lays objects out on the table, in centred rows."""

from collections.abc import Sequence

from cardgen.export.tts.objects import MM_PER_UNIT, State, Thing

_GAP = 15.0
_ROW = 850.0  # mm; about as much as the program's usual tables hold
_SURFACE = 1.0  # units, like the drop below
_DROP = 1.5
"""Loose objects start above the table and fall, so that none starts inside it."""


def laid_out(first_row: Sequence[Thing], groups: Sequence[Sequence[Thing]]) -> list[State]:
    """The first row is the farthest from the player. A group stays in one row, and the whole is centred."""
    rows: list[list[Thing]] = [[]]
    for group in groups:
        if rows[-1] and _width([*rows[-1], *group]) > max(_ROW, _width(first_row)):
            rows.append([])
        rows[-1] += group
    rows = [row for row in (list(first_row), *rows) if row]
    depths = [max(thing.room.height for thing in row) + _GAP for row in rows]
    states = []
    far = sum(depths) / 2
    for row, depth in zip(rows, depths, strict=True):
        left = -_width(row) / 2
        for state, room in row:
            position = {
                "posX": round((left + (room.width + _GAP) / 2) / MM_PER_UNIT, 3),
                "posY": _SURFACE if state["Locked"] else _SURFACE + _DROP,
                "posZ": round((far - depth / 2) / MM_PER_UNIT, 3),
            }
            states.append(state | {"Transform": state["Transform"] | position})
            left += room.width + _GAP
        far -= depth
    return states


def _width(row: Sequence[Thing]) -> float:
    return sum(thing.room.width + _GAP for thing in row)
