"""The claim that a face shows certain pictures, each known by the colours that it has in a few pixels."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.geometry import Box
from cardgen.pieces.claims import Claim, claim_of

if TYPE_CHECKING:
    from cardgen.pieces.inspection import PrintedFace

GLIMPSE = 4
"""Pixels along each side of a picture's glimpse."""
_VIEWED_PIXELS = 48
_MOST_UNLIKE = 12  # of 255, on average
_CLEARLY_NEARER = 3


class Glimpse(NamedTuple):
    """A picture's name, its place, and the colours that it has there when reduced to a few pixels."""

    name: str
    box: Box
    colours: bytes


@dataclass(frozen=True, slots=True)
class ShowsPictures(Claim):
    keys = ("pictures",)
    pictures: tuple[Glimpse, ...]

    def is_sound(self) -> bool:
        return all(len(one.colours) == 3 * GLIMPSE**2 for one in self.pictures)


def glimpse(name: str, box: Box, jpeg: bytes) -> Glimpse:
    return Glimpse(name, box, _reduced(jpeg))


@lru_cache(maxsize=256)
def _reduced(jpeg: bytes) -> bytes:
    from PIL import Image

    return Image.open(io.BytesIO(jpeg)).convert("RGB").resize((GLIMPSE, GLIMPSE), Image.Resampling.BOX).tobytes()


def wrong_pictures(face: "PrintedFace") -> Iterator[int]:
    """The places, in the face's claim, of the pictures that its ink does not show."""
    from PIL import Image

    claim = claim_of(ShowsPictures, face.claims)
    pictures = claim.pictures if claim else ()
    for index, (_, box, colours) in enumerate(pictures):
        view = face.view(box, (_VIEWED_PIXELS + 0.01) / min(box.size))
        found = view.image.resize((GLIMPSE, GLIMPSE), Image.Resampling.BOX).tobytes()
        nearest = min(_unlikeness(found, other.colours) for other in pictures)
        if _unlikeness(found, colours) > min(_MOST_UNLIKE, nearest + _CLEARLY_NEARER):
            yield index


def _unlikeness(one: bytes, other: bytes) -> float:
    return sum(abs(first - second) for first, second in zip(one, other, strict=True)) / len(one)
