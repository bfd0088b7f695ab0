"""Cards with a photo on each face."""

from collections.abc import Sequence
from functools import partial

from cardgen.core.geometry import Box, Size, around
from cardgen.core.problems import Problem
from cardgen.drawing.pen import Pen
from cardgen.drawing.photos import Photo, repeats
from cardgen.drawing.pictures import draw_photo
from cardgen.games.codenames.art.pairing import paired
from cardgen.games.codenames.card_counts import faces_per_card
from cardgen.inputs.pictures import Picture
from cardgen.pieces.job import Job
from cardgen.pieces.parts import SAFE, Face, Part


def picture_cards(job: Job, pictures: Sequence[Picture], cells: int, size: Size, first: int) -> Part:
    frame = size.box.inset(SAFE + 1)
    per_card = faces_per_card(len(pictures), cells)
    problems: list[Problem] = []
    loaded = [(picture, job.photo(picture, frame.size, problems)) for picture in pictures]
    photos = [(picture, photo) for picture, photo in loaded if photo]
    faces: list[Face | None] = [
        Face(partial(_draw_picture, photo, frame, index // per_card + first)) for index, (_, photo) in enumerate(photos)
    ]
    edge = job.theme.paints["word_edge"]
    return Part(
        "pictures",
        size,
        edge,
        paired(job, faces, per_card, size, first),
        problems=problems + repeats(photos),
        set_mark=Box(frame.x, frame.bottom - 3.6, 9, 4.4),
    )


def _draw_picture(photo: Photo, frame: Box, number: int, pen: Pen) -> None:
    outline = pen.panel(frame, 2.5)
    with pen.clip(outline):
        pen.fill(outline, "paper")
        draw_photo(pen, photo, frame)
    pen.stroke(outline, "soft_ink", 0.2)
    tab = around(frame.right - 2.6, frame.bottom - 1.4, 6.4, 4)
    pen.fill(pen.panel(tab, 1.5), "word_edge")
    pen.label(str(number), tab.inset(0.7), 2.3, "soft_ink")
