"""A drawing as data: flat shapes in named layers, whose paints may be a theme's roles."""

from dataclasses import dataclass
from typing import NamedTuple

from cardgen.core.geometry import Affine, Box
from cardgen.core.path import Path, joined
from cardgen.drawing.paints import Paint


class Stroke(NamedTuple):
    """How a line is drawn. Caps and joins have their names from SVG."""

    width: float
    dash: tuple[float, ...] = ()
    cap: str = "butt"
    join: str = "miter"


class Clip(NamedTuple):
    path: Path
    holes: bool


class Shape(NamedTuple):
    layer: str
    path: Path
    transform: Affine
    fill: Paint | str | None
    """A paint, or the role of one."""
    holes: bool
    line: Paint | str | None
    stroke: Stroke
    is_line_beneath: bool
    clips: tuple[Clip, ...]
    """In the terms of the whole drawing."""


@dataclass(frozen=True, eq=False, repr=False)
class Artwork:
    """Its shapes are in the order of painting, and `box` is the page that they lie on."""

    box: Box
    shapes: tuple[Shape, ...]

    def outline_of(self, layer: str) -> Path:
        """A layer that is not painted, but marks a place."""
        return joined(shape.path.transformed(shape.transform) for shape in self.shapes if shape.layer == layer)
