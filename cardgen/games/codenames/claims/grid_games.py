"""What is claimed of the pages and cards of `grids`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from cardgen.core.geometry import Box
from cardgen.pieces.claims import BoxReader, Claim, as_text, rounded


@dataclass(frozen=True, slots=True)
class ShowsGame(Claim):
    """The face says this code, and has the words or pictures that it stands for in its part's `GridPlaces`."""

    keys = ("code", "turned")
    code: str
    is_turned: bool = False
    """It shows the page as seen from its far side."""

    def entries(self) -> dict[str, object]:
        return {"code": self.code, "turned": self.is_turned}

    @classmethod
    def read(cls, entries: Mapping[str, Any], box: BoxReader) -> Self:
        return cls(as_text(entries["code"]), bool(entries["turned"]))


@dataclass(frozen=True, slots=True)
class GridPlaces(Claim):
    keys = ("grid_cells", "grid_insides")
    cells: tuple[Box, ...]
    insides: tuple[Box, ...]
    """Where each cell has its picture, or its word and then any other text."""

    def entries(self) -> dict[str, object]:
        return {"grid_cells": list(map(rounded, self.cells)), "grid_insides": list(map(rounded, self.insides))}

    @classmethod
    def read(cls, entries: Mapping[str, Any], box: BoxReader) -> Self:
        return cls(tuple(map(box, entries["grid_cells"])), tuple(map(box, entries["grid_insides"])))
