"""Draws artwork: on its own, as a person of the cast, or as a frame with somebody in it."""

import math
from contextlib import ExitStack
from typing import NamedTuple

from cardgen.core.geometry import Affine, Box, around
from cardgen.drawing.artwork import Artwork, Shape
from cardgen.drawing.pen import Pen
from cardgen.drawing.photos import Photo
from cardgen.drawing.themes.palettes import Palette
from cardgen.drawing.themes.theme import Figure, Person

PERSON_LAYERS = ("behind", "body", "head", "hair", "whiskers", "face", "collar", "hat")
"""From the bottom up. Shapes in any other layer count as the face."""


class Emblem(NamedTuple):
    """Stands for somebody of whom there is no picture."""

    icon: str


class Monogram(NamedTuple):
    letters: str


Sitter = Figure | Photo | Emblem | Monogram


def fitted(source: Box, box: Box, fit: str = "whole") -> Affine:
    """Centres `source` on `box`: `whole` inside it, large enough to `fill` it, or made to `stretch` over it."""
    across, down = box.width / source.width, box.height / source.height
    if fit != "stretch":
        across = down = min(across, down) if fit == "whole" else max(across, down)
    (x, y), (middle, level) = box.centre, source.centre
    return Affine(across, 0, 0, down, x - middle * across, y - level * down)


def draw_artwork(pen: Pen, artwork: Artwork, box: Box, palette: Palette, fit: str = "whole") -> None:
    with pen.under(fitted(artwork.box, box, fit)):
        pen.stamp(paint_layer, artwork, palette, None)


def paint_layer(pen: Pen, artwork: Artwork, palette: Palette, layer: str | None) -> None:
    """In the artwork's own terms. None is every layer."""
    for shape in artwork.shapes:
        if layer in (None, shape.layer):
            paint_shape(pen, shape, palette)


def draw_person(pen: Pen, person: Person, x: float, floor: float, height: float, mirror: bool = False) -> None:
    """Head and shoulders, standing on a point."""
    box = person.parts[0].box
    with pen.at(x, floor, scale=height / box.height, mirror=mirror), pen.at(-box.centre[0], -box.bottom):
        pen.stamp(_portrait, person)


def draw_photo(pen: Pen, photo: Photo, frame: Box) -> None:
    pen.photo(photo, photo.within(frame))


def draw_sitter(pen: Pen, sitter: Sitter, figure: Box, palette: Palette, mirror: bool = False) -> None:
    """A photo fills the box, an emblem is in its middle, and a person stands on its foot."""
    if isinstance(sitter, Photo):
        draw_photo(pen, sitter, figure)
    elif isinstance(sitter, Emblem):
        pen.icon(sitter.icon, *figure.centre, min(figure.size) * 0.62, palette["hue.emblem"])
    elif isinstance(sitter, Monogram):
        side = min(figure.size)
        pen.label(sitter.letters, around(*figure.centre, side * 0.44), side * 0.42, palette["hue.emblem"], "title")
    elif isinstance(sitter, Artwork):
        draw_artwork(pen, sitter, around(*figure.centre, min(figure.size) * 0.8), palette)
    else:
        draw_person(pen, sitter, figure.centre[0], figure.bottom, figure.height, mirror)


def window_of(frame: Artwork, box: Box) -> Box:
    """Where a photo goes in a frame that is drawn in `box`."""
    return frame.outline_of("window").transformed(fitted(frame.box, box)).bounds


def draw_framed(pen: Pen, frame: Artwork, box: Box, sitter: Sitter, palette: Palette, mirror: bool = False) -> None:
    """Between the layers `behind` and `front`, a photo or an emblem is in the `window`, or a person stands in
    the `figure`, trimmed to the `crop` if there is one."""
    with pen.under(fitted(frame.box, box)):
        pen.stamp(paint_layer, frame, palette, "behind")
        is_person = isinstance(sitter, Person)
        place = frame.outline_of("figure" if is_person else "window").bounds
        with ExitStack() as clips:
            if outline := frame.outline_of("crop" if is_person else "window"):
                clips.enter_context(pen.clip(outline))
            if isinstance(sitter, Photo) and sitter.is_whole:
                place = _inside_oval(sitter.within(place), place)
            if not isinstance(sitter, Person | Photo):
                pen.fill(outline, palette["hue.emblem_ground"])
            draw_sitter(pen, sitter, place, palette, mirror)
        pen.stamp(paint_layer, frame, palette, "front")


def _inside_oval(box: Box, window: Box) -> Box:
    """Shrunk so that a round window cuts off no corner."""
    scale = 1 / math.hypot(box.width / window.width, box.height / window.height)
    return around(*window.centre, box.width * scale, box.height * scale)


def _portrait(pen: Pen, person: Person) -> None:
    def depth(shape: Shape) -> int:
        return PERSON_LAYERS.index(shape.layer if shape.layer in PERSON_LAYERS else "face")

    for shape in sorted((shape for part in person.parts for shape in part.shapes), key=depth):
        paint_shape(pen, shape, person.palette)


def paint_shape(pen: Pen, shape: Shape, palette: Palette) -> None:
    fill, line = (palette[paint] if isinstance(paint, str) else paint for paint in (shape.fill, shape.line))
    if not any(paint and pen.colour(paint) for paint in (fill, line)):
        return
    with ExitStack() as within:
        for clip in shape.clips:
            within.enter_context(pen.clip(*clip))
        if shape.transform != Affine():
            within.enter_context(pen.under(shape.transform))
        if line and shape.is_line_beneath:
            pen.trace(shape.path, line, shape.stroke)
        if fill:
            pen.fill(shape.path, fill, shape.holes)
        if line and not shape.is_line_beneath:
            pen.trace(shape.path, line, shape.stroke)
