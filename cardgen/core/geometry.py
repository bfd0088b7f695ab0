"""Sizes and rectangles, in millimetres from the top left, with y running down."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]
MM_PER_INCH = 25.4
POINTS_PER_MM = 72 / MM_PER_INCH


class Size(NamedTuple):
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def box(self) -> "Box":
        return Box(0, 0, self.width, self.height)

    def __str__(self) -> str:
        return f"{round(self.width, 1):g}×{round(self.height, 1):g}"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def placed(self, x: float, y: float, scale: float) -> "Box":
        """Where this box lies once the drawing that holds it is scaled, and its origin moved to x, y."""
        return Box(x + self.x * scale, y + self.y * scale, self.width * scale, self.height * scale)

    def holding(self, shape: Size) -> "Box":
        """The largest box of that shape within this one, in its middle."""
        scale = min(self.width / shape.width, self.height / shape.height)
        return around(*self.centre, shape.width * scale, shape.height * scale)

    def part(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """The region between four fractions of this box."""
        x, y, width, height = self
        return Box(x + left * width, y + top * height, (right - left) * width, (bottom - top) * height)


class Affine(NamedTuple):
    """Maps (x, y) to (a·x + c·y + e, b·x + d·y + f)."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def __call__(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, other: "Affine") -> "Affine":
        a, b, c, d, e, f = self
        p, q, r, s, t, u = other
        return Affine(p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d, p * e + r * f + t, q * e + s * f + u)

    @property
    def determinant(self) -> float:
        return self.a * self.d - self.b * self.c

    def inverse(self) -> "Affine":
        linear = Affine(*(value / self.determinant for value in (self.d, -self.b, -self.c, self.a)))
        return Affine(*linear[:4], *linear(-self.e, -self.f))


def around(x: float, y: float, width: float, height: float | None = None) -> Box:
    height = width if height is None else height
    return Box(x - width / 2, y - height / 2, width, height)


def overlap(one: Box, other: Box) -> Box | None:
    x, y = max(one.x, other.x), max(one.y, other.y)
    shared = Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)
    return shared if shared.width > 0 and shared.height > 0 else None


def placing(x: float, y: float, turn: float = 0, scale: float = 1, mirror: bool = False) -> Affine:
    """Moves the origin, then turns clockwise by degrees, scales and mirrors."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    flip = -1 if mirror else 1
    return Affine(cos * flip, sin * flip, -sin, cos, x, y)


def enclosing(boxes: Sequence[Box]) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)
