"""The images of a virtual game. They are planned first, and rendered when every object has asked for its own."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from cardgen.core.geometry import MM_PER_INCH
from cardgen.export.faces import Sides
from cardgen.export.images import Pixels, pixels_for, png_bytes, rendered
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Face, Part

MOST_PIXELS = 4096
MOST_COLUMNS, MOST_ROWS = 10, 7
LEAST_SIDE = 2
"""Of a deck's sheet, in cards."""
BLANK = Face(lambda pen: None, decorative=True)


@dataclass(frozen=True, eq=False)
class Texture:
    """Faces in a grid, by slot: in rows from the top left. In a saved object, it stands for its URL."""

    part: Part
    slots: dict[int, Face]
    cell: Pixels
    columns: int = 1
    rows: int = 1

    def render(self, job: Job) -> bytes:
        width, height = self.cell
        ground = getattr(self.part.ground, job.options.ink)
        sheet = Image.new("RGB", (self.columns * width, self.rows * height), ground or "white")
        for image, slot in zip(rendered(job, self.part, list(self.slots.values()), self.cell), self.slots, strict=True):
            row, column = divmod(slot, self.columns)
            sheet.paste(image, (column * width, row * height))
        return png_bytes(sheet)


class CardAtlas(NamedTuple):
    fronts: Texture
    backs: Texture
    """A grid like the fronts, or the one back that all cards share."""
    cards: Sequence[tuple[int, int | None]]
    """The front and back in each slot."""

    @property
    def has_unique_backs(self) -> bool:
        return self.backs.columns > 1


def single(part: Part, face: Face, dpi: int) -> Texture:
    return Texture(part, {0: face}, _cell(part, dpi, MOST_PIXELS))


def deck_sheets(part: Part, faces: Sequence[Face], pieces: Sequence[Sides], dpi: int) -> list[CardAtlas]:
    """Each different card once, on as few sheets as hold them."""

    def face(place: int | None) -> Face:
        return BLANK if place is None else faces[place]

    cell = _cell(part, dpi, MOST_PIXELS // LEAST_SIDE)
    most_columns, most_rows = min(MOST_COLUMNS, MOST_PIXELS // cell[0]), min(MOST_ROWS, MOST_PIXELS // cell[1])
    cards = list(dict.fromkeys((one.front, one.back) for one in pieces))
    shared_back = Texture(part, {0: face(cards[0][1])}, cell) if len({back for _, back in cards}) == 1 else None
    # The last slot is what other players see of a card in a hand, so no card may have it.
    hidden = shared_back.slots[0] if shared_back else BLANK
    step = math.ceil(len(cards) / math.ceil(len(cards) / (most_columns * most_rows - 1)))
    sheets = []
    for start in range(0, len(cards), step):
        held = cards[start : start + step]
        columns, rows = _smallest_grid(len(held) + 1, most_columns, most_rows)
        fronts, backs = (
            Texture(part, {**dict(enumerate(map(face, side))), columns * rows - 1: hidden}, cell, columns, rows)
            for side in zip(*held, strict=True)
        )
        sheets.append(CardAtlas(fronts, shared_back or backs, held))
    return sheets


def _cell(part: Part, dpi: int, most: int) -> Pixels:
    return pixels_for(part.size, min(dpi, most / max(part.size) * MM_PER_INCH))


def _smallest_grid(slots: int, most_columns: int, most_rows: int) -> tuple[int, int]:
    shapes = (
        (columns, rows)
        for columns in range(LEAST_SIDE, most_columns + 1)
        for rows in range(LEAST_SIDE, most_rows + 1)
        if columns * rows >= slots
    )
    return min(shapes, key=lambda grid: (math.prod(grid), max(grid)))
