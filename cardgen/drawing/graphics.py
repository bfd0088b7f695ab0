"""An icon, or a user's drawing or picture, shown whole and with its transparency, in any ink."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.geometry import Box, Point, Size
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.drawing import shapes
from cardgen.drawing.artwork import Artwork
from cardgen.drawing.bitmaps import decoding, in_srgb
from cardgen.drawing.icons import icon_codes, icon_outline, no_such_icon
from cardgen.drawing.paints import WHITE, Paint, lightness, mix
from cardgen.drawing.pen import Ink, Pen
from cardgen.drawing.photos import LOW_INK_STRENGTH, Photo, pixels_of, upright
from cardgen.drawing.pictures import fitted, paint_shape
from cardgen.inputs.pictures import is_svg
from cardgen.inputs.sources import Source

if TYPE_CHECKING:
    from PIL.Image import Image

_PALE, _BLACK = 0.8, 48  # a lightness; and a level of 255, which takes in the near-blacks that editors use


@dataclass(frozen=True, eq=False, repr=False)
class Graphic:
    art: "str | Artwork | Image"
    """A bundled icon's name, flat shapes, or pixels in RGBA."""
    shape: Size
    is_silhouette: bool = False
    """All black on a clear ground, so it can take the colour of the text around it."""
    is_pale: bool = False
    """It would not show on paper."""
    _photos: dict[object, Photo] = field(default_factory=dict)


class Cropped(NamedTuple):
    """A flat drawing in the place of a photo."""

    drawing: Graphic
    crop: Box
    """The part that shows, from the drawing's top left corner."""

    @property
    def shape(self) -> Size:
        return self.crop.size

    def within(self, frame: Box) -> Box:
        return frame.holding(self.shape)


Shown = Photo | Cropped


def draw_shown(shown: Shown, pen: Pen, box: Box) -> None:
    """Stretched over the box."""
    if isinstance(shown, Photo):
        pen.photo(shown, box)
        return
    drawing = shown.drawing
    with pen.clip(shapes.rect(box)), pen.under(fitted(shown.crop, box, "stretch")):
        draw_graphic(pen, drawing, drawing.shape.box, is_large=not drawing.is_silhouette)


def find_graphic(name: str, beside: Source, where: Where) -> Graphic:
    """A bundled icon by its name, or else the file that `beside` means by it."""
    if name in icon_codes():
        return icon_graphic(name)
    source = beside.beside(name)
    if source.exists() and source.children() is None:
        return load_graphic(source)
    if not PurePath(name).suffix and "/" not in name:
        raise CardgenError(no_such_icon(name, where))
    template = msg("There is no picture '{typed}'. Give its path from this file's folder.", name="missing-graphic")
    raise CardgenError(error("missing-file", template, where, typed=name[:200]))


@cache
def icon_graphic(name: str) -> Graphic:
    return Graphic(name, Size(1, 1), is_silhouette=True)


def load_graphic(source: Source, side_mm: float = 60) -> Graphic:
    """`side_mm` is the most that it will measure. An SVG keeps its shapes if they are flat, and is rendered if not."""
    pixels = max(pixels_of(Size(side_mm, side_mm)))
    if drawing := flat_drawing(source):
        return drawing
    if is_svg(source):
        from cardgen.drawing.svg.rendering import render_svg

        return _of_pixels(render_svg(source, pixels))
    with decoding(source):
        image, profile = upright(source, pixels)
        image.thumbnail((pixels, pixels))
        colours = in_srgb(image.convert("RGB") if image.mode == "RGBA" else image, profile)
        colours.putalpha(image.convert("RGBA").getchannel("A"))
    return _of_pixels(colours)


def flat_drawing(source: Source) -> Graphic | None:
    """None for anything but an SVG of plain shapes in flat colours."""
    with suppress(CardgenError):
        if is_svg(source):
            from cardgen.drawing.svg import read_svg

            return _of_shapes(read_svg(source))
    return None


def _of_shapes(art: Artwork) -> Graphic:
    paints = {paint for shape in art.shapes for paint in (shape.fill, shape.line) if isinstance(paint, Paint)}
    colours = [paint.colour or WHITE for paint in paints]
    is_black = all(max(bytes.fromhex(colour[1:])) < _BLACK for colour in colours)
    return Graphic(art, art.box.size, is_black, all(lightness(colour) > _PALE for colour in colours))


def _of_pixels(image: "Image") -> Graphic:
    alpha = image.getchannel("A")
    shown = alpha.point(lambda level: 255 * (level > 127))
    tones, levels = image.convert("L").histogram(shown), image.convert("RGB").histogram(shown)
    is_cut_out = alpha.getextrema() != (255, 255)
    is_black = not any(count for index, count in enumerate(levels) if index % 256 >= _BLACK)
    is_pale = sum(tones[: int(255 * _PALE)]) < 0.05 * sum(tones)
    return Graphic(image, Size(*image.size), is_cut_out and is_black, is_cut_out and is_pale)


def draw_graphic(
    pen: Pen, graphic: Graphic, box: Box, paint: Ink | None = None, fit: str = "whole", is_large: bool = False
) -> None:
    """Centred in the box: `whole`, cropped to `fill` it, or made to `stretch` over it.

    A silhouette is drawn in `paint`. What `is_large` is paled to save ink, as a photo is.
    """
    art = graphic.art
    if isinstance(art, str):
        (x, y), side, (right, down) = box.centre, min(box.size), _off_centre(art)
        pen.icon(art, x - right * side, y - down * side, side, paint or "ink")
        return
    tint = pen.colour(paint) if paint and graphic.is_silhouette else ""
    if tint is None:
        return
    view = art.box if isinstance(art, Artwork) else graphic.shape.box
    strength = LOW_INK_STRENGTH if is_large and pen.look.ink == "low" else 1
    with pen.clip(shapes.rect(box)), pen.under(fitted(view, box, fit)):
        if isinstance(art, Artwork):
            pen.stamp(_draw_shapes, art, tint, strength)
        else:
            key = (tint, strength, pen.look.ink == "mono")
            if key not in graphic._photos:
                graphic._photos[key] = _photo(art, *key)
            pen.photo(graphic._photos[key], view)


@cache
def _off_centre(name: str) -> Point:
    """The icon font's own bounds are looser than its outlines, by up to an eighth."""
    outline, placed = icon_outline(name)
    return outline.transformed(placed).bounds.centre


def _draw_shapes(pen: Pen, art: Artwork, tint: str, strength: float) -> None:
    @cache
    def repainted(paint: Paint | str | None) -> Paint | None:
        if not paint:
            return None
        colour = mix(WHITE, tint or pen.colour(paint) or WHITE, strength)
        return Paint(colour, colour, colour)

    with pen.clip(shapes.rect(art.box)):  # editors hide what lies off the page
        for shape in art.shapes:
            paint_shape(pen, shape._replace(fill=repainted(shape.fill), line=repainted(shape.line)), pen.theme.paints)


def _photo(image: "Image", tint: str, strength: float, is_grey: bool) -> Photo:
    from PIL import Image

    colours = Image.new("RGB", image.size, tint) if tint else image.convert("RGB")
    colours = Image.blend(Image.new("RGB", image.size, WHITE), colours, strength)
    pixels = colours.convert("L") if is_grey else colours
    return Photo(pixels.tobytes(), *image.size, is_grey, True, image.getchannel("A").tobytes())
