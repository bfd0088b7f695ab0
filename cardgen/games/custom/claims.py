"""What `check` must find on a card of one's own, beyond the words that it `Says`."""

from dataclasses import dataclass
from typing import NamedTuple

from cardgen.pieces.claims import Claim


class CellPlace(NamedTuple):
    row: int
    column: str


@dataclass(frozen=True, slots=True)
class FromRow(Claim):
    keys = ("row", "cells")
    row: int
    cells: tuple[CellPlace | None, ...]
    """For each of the face's labels, the cell that it shows."""
