"""Whether a face's ink shows the pictures that are claimed for it."""

from collections.abc import Iterable, Iterator, Sequence
from operator import sub

from PIL import Image

from cardgen.pieces.claims import claim_of
from cardgen.pieces.glimpses import Glimpse, Likeness, ShowsPictures
from cardgen.pieces.inspection import PrintedFace

_VIEWED_PIXELS = 96
# In levels, of 255.
_MOST_UNLIKE, _MOST_UNLIKE_ON_AVERAGE, _CLEARLY_NEARER = 24, 12, 3
_MOST_UNEVEN_GROUND, _LEAST_CONTRAST = 48, 16


def wrong_pictures(face: PrintedFace) -> Iterator[int]:
    """The places, in the face's claim, of the pictures that its ink does not show."""
    claim = claim_of(ShowsPictures, face.claims)
    pictures = claim.pictures if claim else ()
    rivals = {one.likeness for one in pictures if one.name and one.likeness.is_of_a_photo}
    return (index for index, picture in enumerate(pictures) if not is_shown(face, picture, rivals))


def is_shown(face: PrintedFace, picture: Glimpse, rivals: Iterable[Likeness] = ()) -> bool:
    """`rivals` are photos that may be so like it that only the nearest match tells them apart."""
    _, box, likeness, _ = picture
    scale = max(_VIEWED_PIXELS / min(box.size) if likeness.is_of_a_photo else 0, max(likeness[:2]) / max(box.size))
    if not likeness.packed:
        greys = face.view(box, _VIEWED_PIXELS / min(box.size)).image.convert("L").tobytes()
        return max(greys) - min(greys) >= _LEAST_CONTRAST
    view = face.view(box._replace(width=box.width + 1 / scale, height=box.height + 1 / scale), scale)
    found = view.image.resize(likeness[:2], Image.Resampling.BOX, view.pixels(box)).tobytes()
    ground, differences = _read(found, likeness)
    if any(max(levels) - min(levels) > _MOST_UNEVEN_GROUND for levels in zip(*ground, strict=True)):
        return False
    others = (_mean(_read(found, rival)[1]) + _CLEARLY_NEARER for rival in rivals if likeness.is_of_a_photo)
    return max(differences) <= _MOST_UNLIKE and _mean(differences) <= min([_MOST_UNLIKE_ON_AVERAGE, *others])


def _read(found: bytes, likeness: Likeness) -> tuple[set[bytes], list[int]]:
    """The colours that were found where it is clear, and by how much each level is out where it is not."""
    ground, seen, wanted = set(), bytearray(), bytearray()
    for column, row, is_clear, colour in likeness.spots:
        start = 3 * (row * likeness.columns + column)
        if is_clear:
            ground.add(found[start : start + 3])
        else:
            seen += found[start : start + 3]
            wanted += colour
    return ground, list(map(abs, map(sub, seen, wanted))) or [0]


def _mean(levels: Sequence[int]) -> float:
    return sum(levels) / len(levels)
