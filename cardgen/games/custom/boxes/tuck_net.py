"""The net of a tuck box, seen from outside: a glue tab, the back, a side, the front and the other side.

The lid hinges on the front and tucks in behind the back. The foot is two flaps, glued one over the other.
"""

import math
from typing import NamedTuple

from cardgen.core.geometry import Box, Point, Size
from cardgen.core.path import CLOSE, Path, on_to
from cardgen.drawing import shapes
from cardgen.pieces.parts import Outline

_EASE = 0.5  # what is folded inside is this much smaller on each side
_THUMB, _THUMB_BEYOND = 9.0, 3.0


class TuckNet(NamedTuple):
    """Its measures are those between the folds."""

    width: float
    height: float
    depth: float

    @property
    def tab(self) -> Box:
        return Box(0, self.depth + self._tongue, min(10, self.depth - 1), self.height)

    @property
    def back(self) -> Box:
        return self.tab._replace(x=self.tab.right, width=self.width)

    @property
    def front(self) -> Box:
        return self.back._replace(x=self.back.right + self.depth)

    @property
    def sides(self) -> list[Box]:
        return [panel._replace(x=panel.right, width=self.depth) for panel in (self.back, self.front)]

    @property
    def lid(self) -> Box:
        return self.front._replace(y=self._tongue, height=self.depth)

    @property
    def feet(self) -> list[Box]:
        """The inner flap and the outer. Short ones leave room on the sheet for a deeper box."""
        reach = min(self.depth - _EASE, self.depth / 2 + 8)
        return [panel._replace(y=panel.bottom, height=reach) for panel in (self.back, self.front)]

    @property
    def under_the_outer_foot(self) -> Box:
        """The part of the inner flap that takes glue."""
        inner = self.feet[0]
        bare = self.depth - inner.height
        return inner._replace(y=inner.y + bare, height=inner.height - bare)

    @property
    def size(self) -> Size:
        return Size(self.sides[1].right, self.feet[0].bottom)

    @property
    def outline(self) -> Outline:
        tab, back, front, lid = self.tab, self.back, self.front, self.lid
        (near, far), (inner, outer) = self.sides, self.feet
        thumb, radius = math.degrees(math.acos(_THUMB_BEYOND / _THUMB)), self._tongue * 0.7
        cuts = (
            shapes.line((0, tab.y + 4), (back.x, back.y))
            + shapes.arc(back.centre[0], back.y - _THUMB_BEYOND, _THUMB, 180 + thumb, 180 - thumb)
            + on_to(*self._ear(near, -1), (lid.x, lid.y), (lid.x + _EASE, lid.y))
            + shapes.arc(lid.x + _EASE + radius, radius, radius, 270, 360)
            + shapes.arc(lid.right - _EASE - radius, radius, radius, 0, 90)
            + on_to((lid.right - _EASE, lid.y), (lid.right, lid.y), *self._ear(far, -1))
            + on_to(*self._ear(far, 1)[::-1], (outer.right, outer.bottom), (outer.x, outer.bottom))
            + on_to(*self._ear(near, 1)[::-1], (inner.right - _EASE, inner.bottom), (inner.x + _EASE, inner.bottom))
            + on_to((back.x, back.bottom), (0, tab.bottom - 4))
        )
        # Every fold is an edge of the finished box, so only its ends are marked.
        folds = [_upright(panel.x, panel) for panel in (back, near, front, far)]
        folds += [_level(panel.bottom, panel) for panel in (back, near, front, far)]
        folds += [_level(panel.y, panel) for panel in (near, front, far, lid)]
        return Outline(Path((*cuts.steps, CLOSE)), face_folds=shapes.lines(folds))

    @property
    def _tongue(self) -> float:
        return min(16, self.height / 5)

    def _ear(self, side: Box, way: int) -> list[Point]:
        """The flap above a side, or with `way` 1 below it, from left to right."""
        y = side.bottom if way > 0 else side.y
        tip = y + way * min(self.feet[0].height, self.width / 2 - 2, 20)
        taper = min(3, self.depth / 5)
        return [(side.x, y), (side.x + taper, tip), (side.right - taper, tip), (side.right, y)]


def _upright(x: float, panel: Box) -> tuple[Point, Point]:
    return (x, panel.y), (x, panel.bottom)


def _level(y: float, panel: Box) -> tuple[Point, Point]:
    return (panel.x, y), (panel.right, y)
