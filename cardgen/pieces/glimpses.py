"""The claim that a face shows certain pictures, each known by the colours that it has in a few pixels."""

import io
import struct
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from cardgen.core.geometry import Box
from cardgen.pieces.claims import Claim

if TYPE_CHECKING:
    from PIL.Image import Image

PATCHES = 4
"""A photo is known by the mean colours of this many patches each way."""
FINEST = 1440
"""The most pixels that a likeness has along a side."""
_SPOT = struct.Struct(">HH?3s")


class Sample(NamedTuple):
    column: int
    row: int
    is_clear: bool
    """The ground shows here, whatever colour that has."""
    colour: bytes = b""


class Likeness(NamedTuple):
    """Some of the pixels that a picture has at one size. With none, it need only be there."""

    columns: int
    rows: int
    packed: bytes

    @classmethod
    def of(cls, columns: int, rows: int, spots: Iterable[Sample]) -> Self:
        return cls(columns, rows, b"".join(_SPOT.pack(*spot) for spot in spots))

    @classmethod
    def of_patches(cls, colours: Iterable[bytes]) -> Self:
        """Row by row. An empty one is left out."""
        spots = (Sample(index % PATCHES, index // PATCHES, False, colour) for index, colour in enumerate(colours))
        return cls.of(PATCHES, PATCHES, (spot for spot in spots if spot.colour))

    @property
    def spots(self) -> Sequence[Sample]:
        return _unpacked(self.packed)

    @property
    def is_of_a_photo(self) -> bool:
        return self.columns == self.rows == PATCHES


class Glimpse(NamedTuple):
    name: str
    box: Box
    likeness: Likeness
    cell: tuple[int, str] | None = None
    """The row and the column of a table that it comes from."""

    def clear_of(self, above: Sequence[Box], below: Sequence[Box] = ()) -> "Glimpse":
        """Without the spots that something is drawn over, or where something would show through."""
        columns, rows, _ = self.likeness
        x, y, across, down = self.box.x, self.box.y, self.box.width / columns, self.box.height / rows
        spots = self.likeness.spots
        for box, is_above in (*((box, True) for box in above), *((box, False) for box in below)):
            left, right = (box.x - x) / across - 1, (box.right - x) / across
            top, bottom = (box.y - y) / down - 1, (box.bottom - y) / down
            if left < columns and top < rows and right > 0 and bottom > 0:
                spots = [
                    spot
                    for spot in spots
                    if not (left < spot.column < right and top < spot.row < bottom and (is_above or spot.is_clear))
                ]
        return self if spots is self.likeness.spots else self._replace(likeness=Likeness.of(columns, rows, spots))


@dataclass(frozen=True, slots=True)
class ShowsPictures(Claim):
    """Each box shows its picture."""

    keys = ("pictures",)
    pictures: tuple[Glimpse, ...]

    def is_sound(self) -> bool:
        return all(_is_sound(one.likeness) for one in self.pictures)


def bands_around(inner: Box, outer: Box) -> list[Box]:
    """What is left of `outer`, as four boxes."""
    return [
        outer._replace(height=inner.y - outer.y),
        outer._replace(width=inner.x - outer.x),
        outer._replace(y=inner.bottom, height=outer.bottom - inner.bottom),
        outer._replace(x=inner.right, width=outer.right - inner.right),
    ]


def glimpse(name: str, box: Box, jpeg: bytes) -> Glimpse:
    return Glimpse(name, box, _likeness_of(jpeg))


def patches_of(image: "Image", edges: tuple[float, float, float, float] | None = None) -> list[bytes]:
    """The mean colours of an RGB image, or of a part of it, row by row."""
    from PIL import Image

    levels = image.resize((PATCHES, PATCHES), Image.Resampling.BOX, edges).tobytes()
    return [levels[start : start + 3] for start in range(0, len(levels), 3)]


def with_likenesses_in_full(entries: Mapping[str, Any], listed: Sequence[object]) -> Mapping[str, Any]:
    """A record gives each by its number. Earlier ones spell out a photo's patches, after its name or its cell."""

    def in_full(label: Any, box: object, known_by: Any, *cell: object) -> list[object]:
        if cell:
            return [label, box, listed[known_by], *cell]
        is_named = isinstance(label, str)
        patches = [known_by[6 * index : 6 * index + 6] for index in range(PATCHES**2)] if is_named else known_by
        columns, rows, packed = Likeness.of_patches(map(bytes.fromhex, patches))
        return [label if is_named else "", box, [columns, rows, packed.hex()], None if is_named else label]

    return {**entries, "pictures": [in_full(*one) for one in entries["pictures"]]} if "pictures" in entries else entries


@lru_cache(maxsize=256)
def _likeness_of(jpeg: bytes) -> Likeness:
    from PIL import Image

    return Likeness.of_patches(patches_of(Image.open(io.BytesIO(jpeg)).convert("RGB")))


@lru_cache(maxsize=256)
def _unpacked(packed: bytes) -> Sequence[Sample]:
    return list(map(Sample._make, _SPOT.iter_unpack(packed)))


@lru_cache(maxsize=256)
def _is_sound(likeness: Likeness) -> bool:
    columns, rows, packed = likeness
    is_whole = 0 < columns <= FINEST and 0 < rows <= FINEST and len(packed) % _SPOT.size == 0
    return is_whole and all(spot.column < columns and spot.row < rows for spot in likeness.spots)
