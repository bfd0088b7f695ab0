"""A user's picture or drawing, printed large, with the spots by which `check` knows it."""

import io
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from cardgen.core.geometry import MM_PER_INCH, Box, Size, around
from cardgen.core.problems import CardgenError, Problem
from cardgen.drawing.graphics import Shown, draw_shown
from cardgen.drawing.pen import Pen
from cardgen.drawing.photos import Photo
from cardgen.games.custom.art.sketching import likeness_of
from cardgen.inputs.pictures import Picture, is_svg
from cardgen.pieces.glimpses import FINEST, Glimpse, Likeness, patches_of
from cardgen.pieces.job import Job

_PITCH, _SPOT = 50.0, 20.0
"""`check` looks at a square of a photo, of this size, this often each way."""
_SLIP, _STEADY = 0.7, 8
"""A patch is noted only if it changes by no more levels than this when it slips by so many millimetres."""
_COARSEST_DPI = 60  # below it, viewers differ in how they enlarge a picture
_GLANCE = Size(40, 40)


class Plate(NamedTuple):
    draw: Callable[[Pen, Box], None]
    """Stretches it over any box."""
    spots: tuple[Glimpse, ...]
    """From its own top left corner."""

    def shown_at(self, box: Box) -> list[Glimpse]:
        return [spot._replace(box=spot.box.placed(box.x, box.y, 1)) for spot in self.spots]


class Original:
    """Raises CardgenError if the file cannot be read."""

    def __init__(self, job: Job, picture: Picture) -> None:
        self._job, self._picture = job, picture
        self.shape = self._shown("whole", _GLANCE, [], is_main=False).shape

    def sharp_within(self, frame: Box, dpi: float) -> Box:
        """Smaller than the frame, if the picture would otherwise print at less than `dpi`."""
        place = frame.holding(self.shape)
        if is_svg(self._picture.source):
            return place
        pixels = self._shown("whole", frame.size, [], is_main=False).shape
        scale = min(1, pixels.width / dpi * MM_PER_INCH / place.width)
        return around(*frame.centre, place.width * scale, place.height * scale)

    def plate(self, size: Size, is_cropped: bool, problems: list[Problem]) -> Plate:
        """Unless it `is_cropped`, the size must have about its shape."""
        shown = self._shown("fill" if is_cropped else "whole", size, problems)
        draw = partial(draw_shown, shown)
        if isinstance(shown, Photo):
            return Plate(draw, tuple(_photo_spots(shown, size)))
        likeness = likeness_of(self._job.look, size, draw, (FINEST // 6, FINEST // 2))
        return Plate(draw, (Glimpse("", size.box, likeness),) if likeness.packed and min(size) > 1 else ())

    def _shown(self, fit: str, size: Size, problems: list[Problem], is_main: bool = True) -> Shown:
        found: list[Problem] = []
        shown = self._job.picture(self._picture._replace(fit=fit), size, found, is_main)
        if shown is None:
            raise CardgenError(*found)
        problems += found
        return shown


def _spots(size: Size) -> list[Box]:
    if min(size) < _SPOT / 2:
        return []
    columns, rows = (max(1, round(side / _PITCH)) for side in size)
    side = min(_SPOT, 0.7 * min(size))
    places = product(range(rows), range(columns))
    return [around((x + 0.5) * size.width / columns, (y + 0.5) * size.height / rows, side) for y, x in places]


def _photo_spots(photo: Photo, size: Size) -> Iterator[Glimpse]:
    from PIL import Image

    if photo.width / size.width * MM_PER_INCH < _COARSEST_DPI:
        return
    stored = Image.open(io.BytesIO(photo.data))
    stored.draft(None, (round(2 * size.width), round(2 * size.height)))
    image = stored.convert("RGB")
    across, down = image.width / size.width, image.height / size.height

    def patches(spot: Box, right: float, lower: float) -> list[bytes]:
        x, y, width, height = spot.placed(right, lower, 1)
        return patches_of(image, (x * across, y * down, (x + width) * across, (y + height) * down))

    for spot in _spots(size):
        views = [patches(spot, *slip) for slip in ((0, 0), *product((-_SLIP, _SLIP), repeat=2))]
        steady = tuple(
            colours[0] if all(max(levels) - min(levels) <= _STEADY for levels in zip(*colours, strict=True)) else b""
            for colours in zip(*views, strict=True)
        )
        if any(steady):
            yield Glimpse("", spot, Likeness.of_patches(steady))
