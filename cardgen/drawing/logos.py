"""A user's logo, in its own colours and with its transparency."""

from cardgen.core.geometry import Box, around
from cardgen.drawing.graphics import Graphic, draw_graphic
from cardgen.drawing.paints import Paint
from cardgen.drawing.pen import Pen


def plate_for(logo: Graphic, room: Box) -> Box:
    """As large as the room allows, in the logo's shape."""
    margin = min(room.size) * 0.1
    inner = room.inset(margin)
    scale = min(inner.width / logo.shape.width, inner.height / logo.shape.height)
    return around(*room.centre, logo.shape.width * scale, logo.shape.height * scale).inset(-margin)


def draw_logo(pen: Pen, logo: Graphic, room: Box, edge: Paint | str) -> None:
    """On a plain plate, so that it shows whatever lies behind."""
    plate, margin = plate_for(logo, room), min(room.size) * 0.1
    outline = pen.panel(plate, min(1.5 * margin, 3))
    pen.fill(outline, "logo_dark_plate" if logo.is_pale else "logo_plate")
    pen.stroke(outline, edge, min(room.size) * 0.016)
    draw_graphic(pen, logo, plate.inset(margin))
