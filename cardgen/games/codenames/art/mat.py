"""The mat: a place for each card, with coordinates on every side."""

from functools import partial

from cardgen.core.geometry import Box, Size, around
from cardgen.drawing.pen import Pen
from cardgen.drawing.scenes import draw_scene
from cardgen.games.codenames.rules import Layout
from cardgen.games.common.packing import folded
from cardgen.pieces.claims import says
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Face, Part, Piece

_GAP = 3.0
_BORDER = 10.5  # any wider, and the usual mat would take a third sheet of Letter


def mat(job: Job, layout: Layout, card: Size) -> Part:
    places = {}
    for index, name in enumerate(layout.cell_names):
        row, column = divmod(index, layout.columns)
        places[name] = Box(_BORDER + column * (card.width + _GAP), _BORDER + row * (card.height + _GAP), *card)
    last = list(places.values())[-1]
    size = Size(last.right + _BORDER, last.bottom + _BORDER)
    claim = says(*((name, _name_box(box)) for name, box in places.items()))
    gaps = [box.x - _GAP / 2 for box in list(places.values())[1 : layout.columns]]
    face = Face(partial(_draw, size, places), claim)
    return Part(
        "board",
        size,
        job.theme.hue("field").ground,
        [Piece(1, face)],
        form="poster",
        optional=True,
        outline=folded(size, gaps),
    )


def _name_box(place: Box) -> Box:
    """Off centre, clear of the seam that runs through the middle of the mat."""
    return Box(place.x + 3, place.y + 3, min(place.size) * 0.3, min(place.size) * 0.2)


def _draw(size: Size, places: dict[str, Box], pen: Pen) -> None:
    draw_scene(pen, "mat", size.box)
    pen.stroke(pen.panel(size.box.inset(_BORDER / 2), 3), "accent", 0.4)
    for name, box in places.items():
        with pen.at(box.x, box.y):
            pen.stamp(_place, box.size)
        pen.label(name, _name_box(box), min(box.size) * 0.18, "light", align="left")
        x, y = box.centre
        if name[1:] == "1":
            _badge(pen, name[0], x, _BORDER / 2, 180)
            _badge(pen, name[0], x, size.height - _BORDER / 2, 0)
        if name[0] == "A":
            _badge(pen, name[1:], _BORDER / 2, y, 0)
            _badge(pen, name[1:], size.width - _BORDER / 2, y, 180)


def _place(pen: Pen, size: Size) -> None:
    x, y = size.box.centre
    radius = min(size) * 0.3
    outline = pen.panel(size.box, 2.5)
    pen.fill(outline, "mat_place")
    with pen.clip(outline):
        draw_scene(pen, "mat_place", size.box)
    pen.stroke(outline, "dim", 0.35)
    draw_scene(pen, "place_medallion", around(x, y, 2 * radius))
    pen.icon(pen.theme.icon("emblem"), x, y, radius * 1.2, "dim")


def _badge(pen: Pen, text: str, x: float, y: float, turn: int) -> None:
    with pen.at(x, y, turn):
        plate = pen.panel(around(0, 0, 8.4), 4.2)
        pen.fill(plate, "highlight.ground")
        pen.stroke(plate, "highlight.keyline", 0.3)
        pen.label(text, around(0, 0, 6), 6, "ink")
