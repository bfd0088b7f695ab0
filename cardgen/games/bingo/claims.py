"""What is claimed of tickets and of the caller's sheet, beyond what each says and shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from cardgen.core.geometry import Box
from cardgen.pieces.claims import BoxReader, Claim, rounded


@dataclass(frozen=True, slots=True)
class Places(Claim):
    """Made by a part: where its faces have each word or picture, in reading order."""

    keys = ("places",)
    boxes: tuple[Box, ...]

    def entries(self) -> dict[str, object]:
        return {"places": list(map(rounded, self.boxes))}

    @classmethod
    def read(cls, entries: Mapping[str, Any], box: BoxReader) -> Self:
        return cls(tuple(map(box, entries["places"])))
