"""What `check` must find on a card of one's own, beyond the words that it `Says`."""

from dataclasses import dataclass
from typing import NamedTuple

from cardgen.core.geometry import Box
from cardgen.pieces.claims import Claim

SAMPLES = 4
"""A picture is known by the colours of this many patches each way."""


class Cell(NamedTuple):
    row: int
    column: str


@dataclass(frozen=True, slots=True)
class FromRow(Claim):
    keys = ("row", "cells")
    row: int
    cells: tuple[Cell | None, ...]
    """For each of the face's labels, the cell that it shows."""


class Shown(NamedTuple):
    cell: Cell | None
    box: Box
    patches: tuple[bytes, ...]
    """Their colours, row by row: empty where clear or covered. A drawing has none, and need only be there."""


@dataclass(frozen=True, slots=True)
class ShowsPictures(Claim):
    keys = ("pictures",)
    pictures: tuple[Shown, ...]

    def is_sound(self) -> bool:
        patches = [one.patches for one in self.pictures if one.patches]
        return all(len(some) == SAMPLES**2 and set(map(len, some)) <= {0, 3} for some in patches)
