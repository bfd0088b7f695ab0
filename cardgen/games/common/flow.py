"""Slabs of set text and pictures, and sharing them among columns."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.drawing.pen import Look, Pen


class Slab(NamedTuple):
    """What must stay in one column."""

    height: float
    draw: Callable[[Pen, Box], None]
    holds_next: bool = False
    """As a heading does."""
    says: tuple[tuple[str, Box], ...] = ()
    """What `check` should read, in boxes from the slab's corner."""


class Setting(NamedTuple):
    """How a column is set. `size` is in millimetres to the em, and `leading` in ems."""

    look: Look
    width: float
    size: float
    leading: float


def height_of(slabs: Sequence[Slab]) -> float:
    return sum(slab.height for slab in slabs)


def stacked(slabs: Sequence[Slab], box: Box) -> Iterator[tuple[Slab, Box]]:
    y = box.y
    for slab in slabs:
        yield slab, Box(box.x, y, box.width, slab.height)
        y += slab.height


def shared_evenly(slabs: Sequence[Slab], heights: Sequence[float]) -> list[list[Slab]] | None:
    """The slabs in columns of these heights, or None if they do not fit."""
    groups = _groups(slabs, min(heights) / 2)
    if not _poured(groups, heights):
        return None
    # The lowest level to which the columns can be filled is the most even one.
    average = max(1, int(100 * height_of(slabs) / sum(heights)))
    attempts = (_poured(groups, [height * percent / 100 for height in heights]) for percent in range(average, 101))
    return next(filter(None, attempts), None)


def _groups(slabs: Sequence[Slab], tallest: float) -> list[tuple[float, list[Slab]]]:
    """Slabs that hold on to one another, unless they grow too tall together."""
    groups: list[tuple[float, list[Slab]]] = []
    for slab in slabs:
        height, members = groups[-1] if groups else (0, [])
        if members and members[-1].holds_next and height + slab.height <= tallest:
            groups[-1] = height + slab.height, [*members, slab]
        else:
            groups.append((slab.height, [slab]))
    return groups


def _poured(groups: list[tuple[float, list[Slab]]], heights: Sequence[float]) -> list[list[Slab]] | None:
    columns: list[list[Slab]] = [[] for _ in heights]
    current, used = 0, 0.0
    for height, members in groups:
        while used + height > heights[current]:
            current, used = current + 1, 0
            if current == len(columns):
                return None
        columns[current] += members
        used += height
    return columns
