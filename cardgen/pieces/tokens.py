"""The shapes that tokens and tiles are cut to."""

import math
from typing import NamedTuple

from cardgen.core.geometry import Box, Point, Size, around
from cardgen.core.path import Path
from cardgen.drawing import shapes
from cardgen.pieces.record import Shape

ROW_PITCH = math.sqrt(3) / 2
"""Of nested rows, to the pitch along a row. It is also a hexagon's width over its flats, to that over its points."""


class Figure(NamedTuple):
    """A shape that fills a box. A hexagon points along the longer side."""

    shape: Shape
    box: Box

    @classmethod
    def largest(cls, shape: Shape, room: Size) -> "Figure":
        """True circles and regular hexagons, so that tiles fit together whichever way they are turned."""
        if shape == "circle":
            room = Size(min(room), min(room))
        elif shape == "hexagon":
            points = min(max(room), min(room) / ROW_PITCH)
            lying = Size(points, points * ROW_PITCH)
            room = lying if room.width >= room.height else lying.turned
        return cls(shape, room.box)

    def inset(self, depth: float) -> "Figure":
        """By the same depth all round."""
        if self.shape == "rectangle":
            return self._replace(box=self.box.inset(depth))
        scale = 1 - 2 * depth / min(self.box.size)
        return self._replace(box=around(*self.box.centre, self.box.width * scale, self.box.height * scale))

    @property
    def corners(self) -> list[Point]:
        """Of a hexagon, clockwise."""
        x, y, width, height = self.box
        start = 30 if width > height else 0
        radius = max(width, height) / 2
        return [shapes.polar(x + width / 2, y + height / 2, radius, start + 60 * step) for step in range(6)]

    @property
    def path(self) -> Path:
        if self.shape == "hexagon":
            return shapes.polygon(self.corners)
        return shapes.circle(*self.box.centre, self.box.width / 2) if self.shape == "circle" else shapes.rect(self.box)

    @property
    def middle(self) -> Box:
        """A roomy rectangle that lies inside it."""
        share = {"rectangle": 1, "circle": math.sqrt(0.5), "hexagon": 2 / 3}[self.shape]
        return around(*self.box.centre, self.box.width * share, self.box.height * share)
