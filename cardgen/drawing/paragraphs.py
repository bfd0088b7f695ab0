"""Draws running text that has been set."""

from collections.abc import Callable, Sequence

from cardgen.core.geometry import Box
from cardgen.drawing.pen import Align, Ink, Pen
from cardgen.typesetting.fitting import FittedLines
from cardgen.typesetting.prose import Passage, in_sight
from cardgen.typesetting.words import ICON_SIDE, ICON_TOP, Fragment

IconArt = Callable[[Pen, str, Box, Ink], None]
"""Draws the icon of a name in a square."""


def bundled_icon(pen: Pen, name: str, square: Box, paint: Ink) -> None:
    pen.icon(name, *square.centre, square.width, paint)


def draw_passage(
    pen: Pen, passage: Passage, box: Box, paint: Ink, align: Align = "start", icon: IconArt | None = None
) -> None:
    """From the top of the box. `start` and `end` follow the text's direction. A list keeps to the start."""
    size, from_the_right = passage.size, passage.prose.right_to_left
    look = pen.look._replace(is_right_to_left=from_the_right)

    def show(pieces: Sequence[Fragment], x: float, baseline: float) -> None:
        for line, _, name in pieces:
            if name:
                square = Box(x, baseline - ICON_TOP * size, ICON_SIDE * size, ICON_SIDE * size)
                (icon or bundled_icon)(pen, name, square, paint)
            elif line.runs:
                pen.block(FittedLines([line], size, [0]), Box(x, baseline, 0, 0), paint, "left")
            x += line.width * size

    for row in passage.rows:
        indent, width = row.paragraph.indent * size, row.width * size
        share = look.share("start" if indent else align)
        whole = Box(box.x + (box.width - width) * share, box.y + row.baseline * size, width, 0)
        parts = [(row.pieces(), Box(whole.x + indent, whole.y, width - indent, 0))]
        if marker := row.marker:
            place = Box(whole.x + row.paragraph.inset * size, whole.y, marker.width * size, 0)
            # Viewers read a line as it was drawn, or backwards if it has letters that run from the right.
            is_backwards = from_the_right and any(piece.level % 2 for piece in parts[0][0])
            parts.insert(1 if is_backwards else 0, (in_sight(marker.pieces), place))
        for pieces, place in parts:
            show(pieces, look.facing(place, whole).x, whole.y)
