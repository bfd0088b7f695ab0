"""A board from the user's own picture or drawing."""

from functools import partial

from cardgen.core.geometry import Box, Size
from cardgen.core.lengths import PAPERS
from cardgen.core.problems import Problem, msg, warning
from cardgen.drawing import shapes
from cardgen.drawing.paints import PAPER
from cardgen.drawing.pen import Pen
from cardgen.games.common.packing import folded
from cardgen.games.custom.extras import SMALLEST_BOARD, BoardPicture
from cardgen.games.custom.plates import Original, Plate
from cardgen.pieces.glimpses import ShowsPictures
from cardgen.pieces.job import Job
from cardgen.pieces.parts import BLEED, Face, Part, Piece

_FOUR_SHEETS = Size(500, 380)
"""Of A4 or of Letter."""
_SAME_SHAPE = 0.99  # a picture that fills this much of the board is stretched over the rest


def board_part(job: Job, board: BoardPicture) -> Part:
    problems: list[Problem] = []
    picture, original = board.picture, Original(job, board.picture)
    size = job.size(_usual_size(board, original), board.name, least=SMALLEST_BOARD)
    is_cropped = picture.fit == "fill" or bool(picture.focus and not picture.fit)
    area = size.box.holding(original.shape)
    if is_cropped or area.width * area.height >= _SAME_SHAPE * size.width * size.height:
        area = size.box
    elif not picture.fit:
        template = msg(
            "The picture has another shape than the board, so it leaves blank edges. "
            "Use the size {size}, or crop it with 'fit: fill'.",
            name="board-shape",
        )
        problems.append(warning("board-shape", template, board.where, size=f"{area.width:.0f}x{area.height:.0f}"))
    plate = original.plate(area.size, is_cropped, problems)
    face = Face(partial(_draw, plate, area, size), (ShowsPictures(tuple(plate.shown_at(area))),))
    return Part(board.name, size, PAPER, [Piece(1, face)], "poster", problems=problems, outline=folded(size))


def _usual_size(board: BoardPicture, original: Original) -> Size:
    """A size that is named, such as A3, is turned to suit the picture."""
    is_wide = original.shape.width > original.shape.height
    if board.size:
        return board.size.turned if is_wide and board.size in PAPERS.values() else board.size
    fitted = (_FOUR_SHEETS if is_wide else _FOUR_SHEETS.turned).box.holding(original.shape)
    return Size(max(SMALLEST_BOARD, round(fitted.width)), max(SMALLEST_BOARD, round(fitted.height)))


def _draw(plate: Plate, area: Box, size: Size, pen: Pen) -> None:
    if area == size.box:
        # The bleed is a larger copy, of which only the rim shows.
        with pen.clip(shapes.rect(area.inset(-BLEED)) + shapes.rect(area), holes=True):
            plate.draw(pen, area.inset(-BLEED))
    plate.draw(pen, area)
