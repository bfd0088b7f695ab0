"""What a cutting machine needs of a sheet: room to cut in, and for a Silhouette its registration marks."""

import math

from cardgen.core.geometry import Box, Size, overlap
from cardgen.core.options import SILHOUETTES, Options
from cardgen.drawing import shapes
from cardgen.drawing.paints import BLACK, solid
from cardgen.drawing.pen import Pen
from cardgen.printing.sheets import CLEAR_FOOTER, FOOTER, Strip, strip_in

FOUR_MARKS = "silhouette-alpha"
ARM = 20.0
THICKNESS = 0.5
_SQUARE = 5.0
_LEAST_INSET = 10
_CLEAR = ARM + 1.5  # a square at each mark, in which the machine must see nothing else


def mark_inset(margin: float) -> int:
    """From the edges of the sheet to the corners of the marks."""
    return max(_LEAST_INSET, math.ceil(margin + THICKNESS / 2))


def machine_room(options: Options, paper: Size, usable: Box) -> tuple[Strip, list[Box]]:
    """The footer, and the rectangles about the middle of the sheet in any one of which there may be ink."""
    strip, room = strip_in(paper.box.inset(options.margin), along_bottom=True), usable.inset(0, CLEAR_FOOTER)
    if options.cutter not in SILHOUETTES:
        return strip, [room]
    inset = mark_inset(options.margin)
    frame, start = paper.box.inset(inset), inset + _CLEAR + 2
    end = start if options.cutter == FOUR_MARKS else options.margin
    strip = strip._replace(x=start, size=Size(paper.width - start - end, FOOTER))
    # The backs have no marks, so all that matters behind a mark is that nothing shows through.
    bands = (overlap(band, room) for band in (frame.inset(0, _CLEAR), frame.inset(_CLEAR, 0)))
    return strip, [band for band in bands if band]


def draw_registration(pen: Pen, paper: Size, margin: float, cutter: str) -> None:
    """An L in every corner; or a square at the top left, and an L at the top right and at the bottom left."""
    frame, black = paper.box.inset(mark_inset(margin)), solid(BLACK)
    left, top, right, bottom = frame.x, frame.y, frame.right, frame.bottom
    corners = [(right, top, -ARM, ARM), (left, bottom, ARM, -ARM)]
    if cutter == FOUR_MARKS:
        corners += [(left, top, ARM, ARM), (right, bottom, -ARM, -ARM)]
    else:
        pen.fill(shapes.rect(Box(left, top, _SQUARE, _SQUARE)), black)
    for x, y, across, down in corners:
        pen.stroke(shapes.line((x + across, y), (x, y), (x, y + down)), black, THICKNESS)
