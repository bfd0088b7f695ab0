"""The net of an open tray: a panel, four walls, and glue tabs on the short walls."""

import math
from typing import NamedTuple

from cardgen.core.geometry import Affine, Box, Point, Size, placing
from cardgen.core.path import CLOSE, Path, joined, on_to
from cardgen.drawing import shapes
from cardgen.pieces.parts import Outline

_TAB = 18.0
_THUMB = 11.0
_THUMB_BEYOND = 3.0  # the middle of a notch's circle lies this far past the wall's edge


class Wall(NamedTuple):
    """In its own terms, a wall hangs from its fold."""

    hanging: Affine
    size: Size
    has_tabs: bool
    thumbs: tuple[float, ...]

    @property
    def tabs(self) -> list[list[Point]]:
        length, depth = self.size
        ends = ((0.0, -1), (length, 1)) if self.has_tabs else ()
        return [[(x, 0), (x + way * _TAB, 5), (x + way * _TAB, depth - 5), (x, depth)] for x, way in ends]

    @property
    def notches(self) -> Path:
        return joined(shapes.circle(x, self.size.height + _THUMB_BEYOND, _THUMB) for x in self.thumbs)

    @property
    def edge(self) -> Path:
        """Carries the cut on from the far end of its fold to the near one."""
        length, depth = self.size
        near, far = self.tabs or ([(0.0, 0.0), (0.0, depth)], [(length, 0.0), (length, depth)])
        half = math.degrees(math.acos(_THUMB_BEYOND / _THUMB))
        notches = (shapes.arc(x, depth + _THUMB_BEYOND, _THUMB, half, -half) for x in reversed(self.thumbs))
        return on_to(*far) + joined(notches) + on_to(*near[::-1])

    @property
    def fold(self) -> Path:
        return shapes.line((0, 0), (self.size.width, 0))

    @property
    def tab_folds(self) -> Path:
        return shapes.lines((tab[0], tab[-1]) for tab in self.tabs)


class Tray(NamedTuple):
    panel: Box
    """Within the whole net, so that its corner is as far in as the tray is deep."""
    has_notches: bool

    @property
    def size(self) -> Size:
        return self.panel.inset(-self.panel.x).size

    @property
    def walls(self) -> list[Wall]:
        panel = self.panel
        corners = [(panel.x, panel.bottom), (panel.x, panel.y), (panel.right, panel.y), (panel.right, panel.bottom)]
        walls = []
        for side, corner in enumerate(corners):
            is_short = side % 2 == 1
            length = panel.height if is_short else panel.width
            thumbs = (length * 0.25, length * 0.75) if self.has_notches and not is_short else ()
            walls.append(Wall(placing(*corner, side * 90), Size(length, panel.x), is_short, thumbs))
        return walls

    @property
    def outline(self) -> Outline:
        (_, start), *rest = joined(wall.edge.transformed(wall.hanging) for wall in self.walls).steps
        tabs = joined(wall.tab_folds.transformed(wall.hanging) for wall in self.walls)
        walls = joined(wall.fold.transformed(wall.hanging) for wall in self.walls)
        return Outline(Path((("move", start), *rest, CLOSE)), tabs, face_folds=walls)
