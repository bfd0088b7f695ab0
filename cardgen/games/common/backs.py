"""The back that all the secret cards of a part share."""

from cardgen.core.geometry import Box, Size, around
from cardgen.drawing.graphics import Graphic
from cardgen.drawing.logos import draw_logo
from cardgen.drawing.pen import Pen
from cardgen.drawing.scenes import draw_scene
from cardgen.drawing.themes.palettes import Palette
from cardgen.pieces.job import Job
from cardgen.pieces.parts import SAFE, Face


def secret_back(job: Job, size: Size, hue: Palette, icon: str, caption: str = "") -> Face:
    """A dense pattern that hides what thin paper would show. It has no frame, so a drifting printer does no harm."""
    mark = job.logo or job.theme.icon(icon)
    return Face(lambda pen: pen.stamp(_draw, size, hue, mark, caption), decorative=True)


def _draw(pen: Pen, size: Size, hue: Palette, mark: Graphic | str, caption: str) -> None:
    x, y = size.box.centre
    radius = min(size) * 0.25
    draw_scene(pen, "secret_back", size.box, hue)
    if isinstance(mark, str):
        draw_scene(pen, "medallion", around(x, y, radius * 2.24), hue)
        pen.icon(mark, x, y, radius * 1.35, hue["back_icon"])
    else:
        draw_logo(pen, mark, around(x, y, size.width * 0.68, radius * 2.24), hue["back_ring"])
    if caption:
        top = min(y + radius * 1.35, size.height - SAFE - radius * 0.55)
        plate = Box(size.width * 0.16, top, size.width * 0.68, radius * 0.55)
        pen.fill(pen.panel(plate, plate.height / 2), hue.ground)
        pen.stroke(pen.panel(plate, plate.height / 2), hue["back_ring"], radius * 0.03)
        pen.label(caption, plate.inset(plate.height * 0.4, plate.height * 0.14), plate.height * 0.58, hue.over)
