"""Draws the marks of a side that has been laid out."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.geometry import Box, Size, around
from cardgen.core.path import Path
from cardgen.drawing import shapes
from cardgen.drawing.graphics import Graphic, draw_graphic, icon_graphic
from cardgen.drawing.logos import draw_logo
from cardgen.drawing.paragraphs import IconArt, draw_passage
from cardgen.drawing.pen import Ink, Pen
from cardgen.drawing.scenes import draw_scene
from cardgen.drawing.themes.palettes import Palette
from cardgen.games.custom.art.layout import Mark
from cardgen.games.custom.art.outlines import outline
from cardgen.games.custom.art.pictures import Placed
from cardgen.games.custom.templates.elements import Element
from cardgen.pieces.parts import SAFE
from cardgen.pieces.record import Shape
from cardgen.pieces.tokens import Figure

_EMBLEM_SHARE, _INITIAL_SHARE = 0.54, 0.48  # of the medallion that each is drawn for
WITH_CORNERS = ("card_frame", "card_corners")
_RING = 2.0  # inside the cut, in place of those scenes on a circle or a hexagon


class Drawable(NamedTuple):
    """A mark, with what its card and its deck make of it."""

    mark: Mark
    palette: Palette
    art: Graphic | Placed | str | None = None
    """An icon or an image; a cell's picture; or an initial."""


def icon_art(icons: Mapping[str, Graphic]) -> IconArt:
    """For icons in text. A deck's own come before the bundled ones."""

    def draw(pen: Pen, name: str, square: Box, paint: Ink) -> None:
        draw_graphic(pen, icons.get(name) or icon_graphic(name), square, paint)

    return draw


class Painter(NamedTuple):
    card: Size
    icon: IconArt
    logo: Graphic | None
    shape: Shape = "rectangle"
    scale: float = 1
    """Of the card, to that which its template was drawn for."""

    def side(self, drawables: Sequence[Drawable]) -> Callable[[Pen], None]:
        def draw(pen: Pen) -> None:
            for one in drawables:
                self._draw(pen, one)

        return draw

    def _draw(self, pen: Pen, drawable: Drawable) -> None:
        mark, palette, _ = drawable
        element, box = mark.element, mark.box
        if mark.passage:
            draw_passage(pen, mark.passage, box, palette[element.colour], mark.align, self.icon)
            return
        if mark.is_divider:
            pen.stroke(
                shapes.line((box.x, box.y), (box.right, box.bottom)), palette[element.divider], element.thickness
            )
            return
        ground = self.card.box.inset(-limits.BLEED_MM) if element.covers else box
        edge = self._edge(pen, element, ground) if element.fill or element.line or mark.value else None
        if edge and element.fill:
            pen.fill(edge, palette[element.fill])
        if edge and element.shown_as == "picture" and mark.value:
            with pen.clip(edge):
                _picture(pen, drawable)
        else:
            self._ornament(pen, drawable)
        if edge and element.line:
            pen.stroke(edge, palette[element.line], element.thickness)

    def _edge(self, pen: Pen, element: Element, box: Box) -> Path:
        if element.shape == "piece" and self.shape != "rectangle":
            return Figure(self.shape, around(*box.centre, *Figure.largest(self.shape, box.size).box.size)).path
        radius = element.radius * (pen.theme.corners if element.shape in ("rectangle", "piece") else 1)
        return outline(element.shape, box, radius)

    def _ornament(self, pen: Pen, drawable: Drawable) -> None:
        (element, box, *_), palette, art = drawable
        top, end, foot, start = element.padding
        inside = Box(box.x + start, box.y + top, box.width - start - end, box.height - top - foot)
        paint = palette[element.colour]
        if element.kind == "scene" and element.name in WITH_CORNERS and self.shape != "rectangle":
            pen.stroke(Figure(self.shape, self.card.box).inset(_RING).path, palette["hue.ink"], 0.35)
        elif element.kind == "scene" and box == self.card.box and self.scale < 1:
            # A frame shrinks with what it frames, but keeps its distance from the cut.
            room = box.inset(SAFE * (1 - self.scale))
            with pen.at(room.x, room.y, scale=self.scale):
                pen.stamp(_scene, element, Size(room.width / self.scale, room.height / self.scale), palette)
        elif element.kind == "scene":
            box = self.card.box if element.covers else box
            with pen.at(box.x, box.y):
                pen.stamp(_scene, element, box.size, palette)
        elif min(inside.size) <= 0:
            return
        elif element.kind == "emblem":
            self._emblem(pen, drawable, inside)
        elif element.covers and isinstance(art, Graphic):
            _cover(pen, art, box, self.card, element.fit or "stretch")
        elif isinstance(art, Graphic):
            inside = around(*inside.centre, min(inside.size) / 3) if element.shown_as == "initial" else inside
            draw_graphic(pen, art, inside, paint, element.fit or "whole", is_large=element.kind == "image")
        elif isinstance(art, str):
            side = min(inside.size) * _INITIAL_SHARE
            pen.label(art, around(*inside.centre, side * 0.85, side), side, paint, element.style)

    def _emblem(self, pen: Pen, drawable: Drawable, room: Box) -> None:
        _, palette, art = drawable
        if self.logo:
            draw_logo(pen, self.logo, room, palette["back_ring"])
        elif isinstance(art, Graphic):
            side = min(room.size)
            draw_scene(pen, "medallion", around(*room.centre, side), palette)
            draw_graphic(pen, art, around(*room.centre, side * _EMBLEM_SHARE), palette["back_icon"])


def _scene(pen: Pen, element: Element, size: Size, palette: Palette) -> None:
    if element.covers:
        draw_scene(pen, element.name, size.box, palette)
        return
    # A pattern runs past its box, and an outline lies half outside it.
    with pen.clip(outline(element.shape, size.box, element.radius * pen.theme.corners)):
        draw_scene(pen, element.name, size.box, palette)


def _picture(pen: Pen, drawable: Drawable) -> None:
    (element, box, *_), palette, art = drawable
    if isinstance(art, Placed):
        art.draw(pen)
        return
    crossed = shapes.lines([((box.x, box.y), (box.right, box.bottom)), ((box.right, box.y), (box.x, box.bottom))])
    pen.stroke(crossed + shapes.rect(box), "soft_ink", 0.15, (1, 1))
    plate = around(*box.centre, min(12, min(box.size) * 0.5))
    pen.fill(shapes.rect(plate), palette[element.fill or "card.ground"])
    draw_graphic(pen, icon_graphic("image-broken"), plate, "soft_ink")


def _cover(pen: Pen, graphic: Graphic, box: Box, card: Size, fit: str) -> None:
    """An image with too little bleed of its own gets more from a larger copy beneath its edges."""
    if box.x > -2:
        with pen.clip(shapes.rect(card.box.inset(-limits.BLEED_MM)) + shapes.rect(box), holes=True):
            draw_graphic(pen, graphic, card.box.inset(-3), None, "stretch", is_large=True)
    draw_graphic(pen, graphic, box, None, fit, is_large=True)
