"""What `check` must find on a card of one's own, beyond the words that it `Says`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from cardgen.core.geometry import Box
from cardgen.pieces.claims import BoxReader, Claim, as_text, require, rounded

SAMPLES = 4
"""A picture is known by the colours of this many patches each way."""

Colour = tuple[int, int, int]


class Cell(NamedTuple):
    row: int
    column: str


@dataclass(frozen=True, slots=True)
class FromRow(Claim):
    keys = ("row", "cells")
    row: int
    cells: tuple[Cell | None, ...]
    """For each of the face's labels, the cell that it shows."""

    def entries(self) -> dict[str, object]:
        return {"row": self.row, "cells": list(self.cells)}

    @classmethod
    def read(cls, entries: Mapping[str, Any], box: BoxReader) -> Self:
        return cls(int(entries["row"]), tuple(map(_cell, entries["cells"])))


class Shown(NamedTuple):
    cell: Cell | None
    box: Box
    patches: tuple[Colour | None, ...]
    """Row by row, with None for one that is clear or covered. A drawing has none, and need only be there."""


@dataclass(frozen=True, slots=True)
class ShowsPictures(Claim):
    keys = ("pictures",)
    pictures: tuple[Shown, ...]

    def entries(self) -> dict[str, object]:
        def digits(patches: tuple[Colour | None, ...]) -> list[str]:
            return [bytes(patch or ()).hex() for patch in patches]

        return {"pictures": [[cell, rounded(box), digits(patches)] for cell, box, patches in self.pictures]}

    @classmethod
    def read(cls, entries: Mapping[str, Any], box: BoxReader) -> Self:
        pictures = [Shown(_cell(cell), box(at), tuple(map(_colour, some))) for cell, at, some in entries["pictures"]]
        require(all(len(one.patches) in (0, SAMPLES**2) for one in pictures))
        return cls(tuple(pictures))


def _cell(entry: Any) -> Cell | None:
    return None if entry is None else Cell(int(entry[0]), as_text(entry[1]))


def _colour(digits: str) -> Colour | None:
    if not digits:
        return None
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue
