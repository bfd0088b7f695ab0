"""A user's own file, wherever a deck may name an icon."""

from functools import partial

from cardgen.core.geometry import around
from cardgen.core.problems import CardgenError, Problem
from cardgen.drawing import shapes
from cardgen.drawing.graphics import Graphic, draw_graphic, find_graphic
from cardgen.drawing.icons import OwnIcon, icon_codes
from cardgen.drawing.pen import Ink, Pen
from cardgen.inputs.nodes import Node


def read_icon(node: Node, problems: list[Problem]) -> str:
    """What `Pen.icon` takes."""
    if node.text in icon_codes():
        return node.text
    try:
        graphic = find_graphic(node.text, node.source, node.where)
    except CardgenError as refusal:
        problems += refusal.problems
        return node.text
    source = node.source.beside(node.text)
    icon = OwnIcon(source.name)
    icon.source, icon.draw = source, partial(_draw, graphic)
    return icon


def _draw(graphic: Graphic, pen: Pen, paint: Ink) -> None:
    """One with colours of its own stands on a disc, since it may be the very colour of what is behind it."""
    if graphic.is_silhouette:
        draw_graphic(pen, graphic, around(0, 0, 0.9), paint)
    else:
        pen.fill(shapes.circle(0, 0, 0.52), "soft_ink" if graphic.is_pale else "paper")
        draw_graphic(pen, graphic, around(0, 0, 0.76))
