"""Puts faces on cards, one to a card or two, with a plain back for any that is alone."""

from typing import TYPE_CHECKING

from cardgen.core.geometry import Size, around
from cardgen.drawing.pen import Pen
from cardgen.drawing.scenes import draw_scene
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Face, Piece

if TYPE_CHECKING:
    from cardgen.drawing.graphics import Graphic


def paired(job: Job, faces: list[Face | None], per_card: int, size: Size, first: int) -> list[Piece]:
    """None stands for a plain back."""
    logo = job.logo
    plain = Face(lambda pen: pen.stamp(_plain_back, size, logo), decorative=True)
    groups = ([*faces[start : start + per_card], None] for start in range(0, len(faces), per_card))
    return [Piece(number, group[0] or plain, group[1] or plain) for number, group in enumerate(groups, first)]


def _plain_back(pen: Pen, size: Size, logo: "Graphic | None") -> None:
    x, y = size.box.centre
    radius = min(size) * 0.26
    draw_scene(pen, "plain_back", size.box)
    if logo:
        from cardgen.drawing.logos import draw_logo

        draw_logo(pen, logo, around(x, y, size.width * 0.7, 2.3 * radius), "rule")
        return
    draw_scene(pen, "plain_medallion", around(x, y, 2 * radius))
    pen.icon(pen.theme.icon("emblem"), x, y, radius * 1.2, "plain_back_icon")
