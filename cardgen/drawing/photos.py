"""Users' photos, made ready to print: upright, flattened, cropped to their frame and at most 300 dpi."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import TYPE_CHECKING

from cardgen.core import limits
from cardgen.core.geometry import MM_PER_INCH, Box, Size
from cardgen.core.problems import Problem, Where, msg, note, warning
from cardgen.inputs.pictures import Picture, is_svg
from cardgen.inputs.sources import MemoryFile, Source

if TYPE_CHECKING:
    from PIL.Image import Image

DPI = 300
BLURRY_DPI = 150
LOW_INK_STRENGTH = 0.33
_LOST_FROM_THE_TOP = 0.1  # of all that a crop takes from a tall picture: heads are near the top
_MUCH_LOST = 0.35  # a little more than a square takes from a camera's 3:2
_LIKENESS, _SAME_PIXEL = 16, 5
_FOR_A_CROP = 1.1  # so that a slight one takes no second rendering
_ENOUGH = 1.02  # rounding may leave a drawing a pixel short
_MOST_RENDERED = 6000  # pixels a side, of an SVG


@dataclass(frozen=True, eq=False, repr=False)
class Photo:
    """Pixels that are ready to print in one frame, in one ink."""

    data: bytes
    """A JPEG; or, with a mask, plain rows of pixels."""
    width: int
    height: int
    grey: bool
    is_whole: bool = False
    """Uncropped, and so not the shape of its frame."""
    mask: bytes | None = None
    """How opaque each pixel is."""
    likeness: bytes = b""
    """A tiny copy, to find the same photo under another name."""

    @property
    def shape(self) -> Size:
        return Size(self.width, self.height)

    def within(self, frame: Box) -> Box:
        return frame.holding(self.shape) if self.is_whole else frame


_remembered: dict[object, tuple[Photo, list[Problem]]] = {}


def load_photo(picture: Picture, frame: Size, ink: str) -> tuple[Photo, list[Problem]]:
    """Uploads are remembered, because the studio makes the same cards again after every edit."""
    source = picture.source
    if not isinstance(source, MemoryFile):
        return _prepared(picture, frame, ink)
    key = (picture, hash(source.read(limits.IMAGE_BYTES)), frame, ink)
    known = _remembered.pop(key, None)
    photo, problems = known or _prepared(picture, frame, ink)
    # The key must not hold the upload, or it would keep every version of it alive.
    _remembered[picture._replace(source=MemoryFile(source.name, {})), *key[1:]] = photo, problems
    for oldest in list(_remembered)[: -limits.PICTURES]:
        _remembered.pop(oldest, None)
    return photo, list(problems)


def repeats(photos: Sequence[tuple[Picture, Photo]]) -> list[Problem]:
    """A warning for each photo that looks just like an earlier one."""
    by_tone = sorted((sum(photo.likeness), index) for index, (_, photo) in enumerate(photos))
    firsts: dict[int, int] = {}
    for rank, (tone, index) in enumerate(by_tone):
        near = takewhile(lambda other: other[0] - tone <= 3 * _LIKENESS**2, by_tone[rank + 1 :])  # noqa: B023
        for _, other in near:
            pairs = zip(photos[index][1].likeness, photos[other][1].likeness, strict=True)
            if all(abs(one - two) <= _SAME_PIXEL for one, two in pairs):
                first, later = sorted((index, other))
                firsts[later] = min(first, firsts.get(later, first))
                break
    template = msg("This looks like the same photo as '{first}'. Remove one of them.")
    return [
        warning("same-picture", template, Where(photos[later][0].source.name), first=photos[first][0].source.name)
        for later, first in sorted(firsts.items())
    ]


def pixels_of(frame: Size) -> tuple[int, int]:
    return max(1, round(frame.width / MM_PER_INCH * DPI)), max(1, round(frame.height / MM_PER_INCH * DPI))


def _prepared(picture: Picture, frame: Size, ink: str) -> tuple[Photo, list[Problem]]:
    from PIL import Image

    from cardgen.drawing.bitmaps import decoding, in_srgb

    source, wanted = picture.source, pixels_of(frame)
    with decoding(source):
        image, profile = upright(source, max(wanted))
        crop = crop_of(Size(*image.size), frame, picture)
        lacks = min(wanted[0] / crop.width, wanted[1] / crop.height)
        if lacks > _ENOUGH and is_svg(source):  # a drawing has as many pixels as its crop needs
            image, profile = upright(source, math.ceil(max(image.size) * lacks))
            crop = crop_of(Size(*image.size), frame, picture)
        problems = _if_blurred(picture, crop, wanted) + if_much_is_lost(picture, Size(*image.size), crop)
        scale = min(1, wanted[0] / crop.width, wanted[1] / crop.height)
        size = max(1, round(crop.width * scale)), max(1, round(crop.height * scale))
        edges = (crop.x, crop.y, min(crop.right, image.width), min(crop.bottom, image.height))
        image = image.resize(size, Image.Resampling.LANCZOS, edges, reducing_gap=3)
        if image.mode == "RGBA":
            image = Image.alpha_composite(Image.new("RGBA", size, "white"), image).convert("RGB")
        image = in_srgb(image, profile)
    likeness = image.resize((_LIKENESS, _LIKENESS), Image.Resampling.BOX).tobytes()
    if ink == "low":
        image = Image.blend(Image.new("RGB", image.size, "white"), image, LOW_INK_STRENGTH)
    elif ink == "mono":
        image = image.convert("L")
    encoded = io.BytesIO()
    image.save(encoded, "JPEG", quality=90, comment=b"")
    return Photo(encoded.getvalue(), *image.size, ink == "mono", picture.fit == "whole", likeness=likeness), problems


def crop_of(whole: Size, frame: Size, picture: Picture) -> Box:
    if picture.fit == "whole":
        return whole.box
    scale = min(whole.width / frame.width, whole.height / frame.height)
    width, height = min(whole.width, frame.width * scale), min(whole.height, frame.height * scale)
    spare = Size(whole.width - width, whole.height - height)
    if picture.focus is None:
        return Box(spare.width / 2, spare.height * _LOST_FROM_THE_TOP, width, height)
    x, y = picture.focus[0] * whole.width - width / 2, picture.focus[1] * whole.height - height / 2
    return Box(min(max(x, 0), spare.width), min(max(y, 0), spare.height), width, height)


def _if_blurred(picture: Picture, crop: Box, wanted: tuple[int, int]) -> list[Problem]:
    dpi = round(DPI * max(crop.width / wanted[0], crop.height / wanted[1]))
    if dpi >= BLURRY_DPI:
        return []
    template = msg("The picture prints at only {dpi} dpi and will look blurred. Use one of {width}×{height} pixels.")
    return [warning("small-picture", template, Where(picture.source.name), dpi=dpi, width=wanted[0], height=wanted[1])]


def if_much_is_lost(picture: Picture, whole: Size, crop: Box) -> list[Problem]:
    lost = 1 - crop.width * crop.height / (whole.width * whole.height)
    if lost <= _MUCH_LOST:
        return []
    template = msg(
        "Cropping it to its place loses {percent}% of this picture. Give it a 'focus', or 'fit: whole'.", name="cropped"
    )
    if picture.focus:
        template = msg("Cropping it about its focus loses {percent}% of this picture.", name="cropped-as-asked")
    where = Where(picture.source.name)
    return [(note if picture.focus else warning)("cropped", template, where, percent=round(100 * lost))]


def upright(source: Source, needed: int) -> "tuple[Image, bytes | None]":
    """As `upright_bitmap`, of an SVG too."""
    from cardgen.drawing.bitmaps import upright_bitmap

    if not is_svg(source):
        return upright_bitmap(source, needed)
    from cardgen.drawing.svg.rendering import render_svg

    return render_svg(source, min(round(_FOR_A_CROP * needed), _MOST_RENDERED)), None
