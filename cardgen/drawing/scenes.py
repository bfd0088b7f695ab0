"""Draws a scene: the layers with which a theme decorates one place on a piece."""

import math
from collections.abc import Callable
from functools import partial
from itertools import product

from cardgen.core import limits
from cardgen.core.geometry import Affine, Box, Point, around
from cardgen.core.path import Path
from cardgen.drawing import patterns, shapes
from cardgen.drawing.paints import Paint
from cardgen.drawing.pen import Pen
from cardgen.drawing.pictures import draw_artwork
from cardgen.drawing.themes.palettes import Palette
from cardgen.inputs.nodes import Node


def draw_scene(pen: Pen, role: str, box: Box, hue: Palette | None = None, focus: Box | None = None) -> None:
    """`focus` is what the scene is composed around; by default, all of the box. Patterns run past the box."""
    for entries in pen.theme.scene(role):
        layer = _Layer(entries, box, focus or box, hue or pen.theme.paints)
        _KINDS[layer.kind](pen, layer)


class _Layer:
    def __init__(self, entries: Node, box: Box, focus: Box, palette: Palette) -> None:
        self.entries, self.focus, self.palette = entries, focus, palette
        self.kind = next(key for key in entries.fields if key in _KINDS)
        self.area = (focus if self.text("within", "box") == "focus" else box).part(*self.shares("area", 0, 0, 1, 1))
        across, down = self.shares("at", 0.5, 0.5)
        self.centre: Point = (focus.x + across * focus.width, focus.y + down * focus.height)

    def text(self, key: str, usual: str = "") -> str:
        return self.entries[key].text if self.entries.get(key) else usual

    def number(self, key: str, usual: float = 0) -> float:
        return float(self.text(key) or usual)

    def numbers(self, key: str) -> tuple[float, ...]:
        return tuple(float(item.text) for item in self.entries[key].items) if self.entries.get(key) else ()

    def shares(self, key: str, *usual: float) -> tuple[float, ...]:
        return tuple(percent / 100 for percent in self.numbers(key)) or usual

    def paint(self, key: str = "paint") -> Paint:
        return self.palette[self.text(key, "paper")]

    @property
    def reach(self) -> float:
        """From the centre to the farthest corner of the area, with any bleed."""
        (x, y), outer = self.centre, self.area.inset(-limits.BLEED_MM)
        return math.hypot(max(x - outer.x, outer.right - x), max(y - outer.y, outer.bottom - y))

    def square(self, key: str) -> Box:
        """About the centre, as large a share of the focus as the entry says."""
        return around(*self.centre, min(self.focus.size) * self.number(key) / 100)


def _fill(pen: Pen, layer: _Layer) -> None:
    pen.fill(shapes.rect(layer.area), layer.paint("fill"))


def _shape(pen: Pen, layer: _Layer, outline: Path, unit: float = 1) -> None:
    """A line if the layer has a width, and otherwise a fill."""
    if width := layer.number("width"):
        pen.stroke(outline, layer.paint(), width * unit, tuple(length * unit for length in layer.numbers("dash")))
    else:
        pen.fill(outline, layer.paint())


def _panel(pen: Pen, layer: _Layer) -> None:
    box, bevel = layer.area.inset(layer.number("panel")), layer.number("bevel")
    _shape(pen, layer, _bevelled(box, bevel) if bevel else shapes.rect(box, layer.number("radius")))


def _bevelled(box: Box, bevel: float) -> Path:
    cut = min(bevel, min(box.size) / 2)
    right = [
        (box.right - cut, box.y),
        (box.right, box.y + cut),
        (box.right, box.bottom - cut),
        (box.right - cut, box.bottom),
    ]
    return shapes.polygon([*right, *((box.x + box.right - x, y) for x, y in reversed(right))])


def _disc(pen: Pen, layer: _Layer) -> None:
    _shape(pen, layer, shapes.circle(*layer.centre, layer.square("disc").width / 2), min(layer.focus.size) / 100)


def _rays(pen: Pen, layer: _Layer) -> None:
    pen.fill(patterns.rays(layer.centre, layer.reach * 1.1, int(layer.number("rays"))), layer.paint())


def _concentric(pattern: Callable[[Point, float, float, float], Path], pen: Pen, layer: _Layer) -> None:
    pitch = layer.number(layer.kind)
    outlines = pattern(layer.centre, layer.number("from", pitch), layer.reach, pitch)
    pen.stroke(outlines, layer.paint(), layer.number("width", 0.25), layer.numbers("dash"))


def _skyline(pen: Pen, layer: _Layer) -> None:
    count = max(1, round(layer.area.width / layer.number("skyline")))
    buildings, windows = patterns.skyline(layer.area, count, round(layer.number("from")))
    pen.fill(buildings, layer.paint())
    pen.fill(windows, layer.paint("windows"))


def _picture(pen: Pen, layer: _Layer) -> None:
    box = layer.square("size") if layer.number("size") else layer.area
    fit = layer.text("fit", "whole")
    with pen.clip(shapes.rect(box)) if fit == "fill" else pen.at(0, 0), pen.at(*box.centre, layer.number("turn")):
        draw_artwork(pen, pen.theme.artwork(layer.text("picture")), around(0, 0, *box.size), layer.palette, fit)


def _repeat(pen: Pen, layer: _Layer) -> None:
    """A layer with no area of its own runs on into the bleed."""
    artwork = pen.theme.artwork(layer.text("repeat"))
    area = layer.area if layer.entries.get("area") else layer.area.inset(-limits.BLEED_MM)
    width = layer.number("pitch", 20)
    tile = around(*layer.centre, width, max(width * artwork.box.height / artwork.box.width, width / 4))
    with pen.clip(shapes.rect(area)):
        for row in range(math.floor((area.y - tile.y) / tile.height), math.ceil((area.bottom - tile.y) / tile.height)):
            for column in range(math.floor((area.x - tile.x) / width), math.ceil((area.right - tile.x) / width)):
                place = tile._replace(x=tile.x + column * width, y=tile.y + row * tile.height)
                draw_artwork(pen, artwork, place, layer.palette)


def _corners(pen: Pen, layer: _Layer) -> None:
    """The drawing is of the top left corner, and is mirrored into the others."""
    box, artwork = layer.area.inset(layer.number("inset")), pen.theme.artwork(layer.text("corners"))
    side = min(layer.number("length", 10), min(box.size) / 2)
    for (x, across), (y, down) in product(((box.x, 1), (box.right, -1)), ((box.y, 1), (box.bottom, -1))):
        with pen.under(Affine(across, 0, 0, down, x, y)):
            draw_artwork(pen, artwork, Box(0, 0, side, side), layer.palette)


_KINDS: dict[str, Callable[[Pen, _Layer], None]] = {
    "fill": _fill,
    "panel": _panel,
    "disc": _disc,
    "rays": _rays,
    "diamonds": partial(_concentric, patterns.diamonds),
    "rings": partial(_concentric, patterns.rings),
    "skyline": _skyline,
    "picture": _picture,
    "repeat": _repeat,
    "corners": _corners,
}
