"""A user's logo, in its own colours and with its transparency."""

from cardgen.core.geometry import Box
from cardgen.drawing.graphics import Graphic, draw_graphic
from cardgen.drawing.paints import Paint
from cardgen.drawing.pen import Pen


def draw_logo(pen: Pen, logo: Graphic, room: Box, edge: Paint | str) -> None:
    """On a plain plate, so that it shows whatever lies behind."""
    margin = min(room.size) * 0.1
    plate = room.inset(margin).holding(logo.shape).inset(-margin)
    outline = pen.panel(plate, min(1.5 * margin, 3))
    pen.fill(outline, "logo_dark_plate" if logo.is_pale else "logo_plate")
    pen.stroke(outline, edge, min(room.size) * 0.016)
    draw_graphic(pen, logo, plate.inset(margin))
