"""What is claimed of tickets and of the caller's sheet, beyond what each says and shows."""

from dataclasses import dataclass

from cardgen.core.geometry import Box
from cardgen.pieces.claims import Claim


@dataclass(frozen=True, slots=True)
class Places(Claim):
    """Made by a part: where its faces have each word or picture, in reading order."""

    keys = ("places",)
    boxes: tuple[Box, ...]
