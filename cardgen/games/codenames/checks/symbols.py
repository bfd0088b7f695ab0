"""Reads a role from pixels: its shape, which must agree with its colour."""

import math
from collections.abc import Callable
from functools import cache
from operator import itemgetter

from PIL import Image

from cardgen.core.geometry import Box
from cardgen.games.codenames.claims import Colours
from cardgen.pieces.inspection import View

PIXELS = 22
"""Across a symbol's box, to read it surely."""
_SIDE = 20  # samples across a cell
_SAMPLED = 0.84  # of the cell, which leaves out its outline and rounded corners
_CONTRAST = 60
_MOST_WRONG = 0.11 * _SIDE**2

# Whether a point is ink, in a cell that runs from -0.5 to 0.5.
_SHAPES: dict[str, Callable[[float, float], bool]] = {
    "red": lambda x, y: abs(x) + abs(y) < 0.36,
    "blue": lambda x, y: 0.16**2 < x * x + y * y < 0.32**2,
    "green": lambda x, y: y < 0.28 and abs(x) < (y + 0.33) * 0.574,
    "assassin": lambda x, y: abs(abs(x) - abs(y)) < 0.1 and abs(x) + abs(y) < 0.52,
}
_CORNERS = (_SIDE + 1, 2 * _SIDE - 2, _SIDE**2 - 2 * _SIDE + 1, _SIDE**2 - _SIDE - 2)
# A ground may be shaded by its pattern, so it can be further off in tone than in hue.
_MOST_OFF_TONE, _MOST_OFF_HUE = 40, 24
_MOST_REMEMBERED = 20_000


def _template(inside: Callable[[float, float], bool]) -> int:
    steps = [((index + 0.5) / _SIDE - 0.5) * _SAMPLED for index in range(_SIDE)]
    return int.from_bytes(bytes(inside(x, y) for y in steps for x in steps))


_TEMPLATES = {role: _template(inside) for role, inside in _SHAPES.items()}
_DASH = _template(lambda x, y: abs(x) < 0.3 and abs(y) < 0.06)
_MIDDLE = _template(lambda x, y: x * x + y * y < 0.42**2)


@cache
def _ink_table(ground: int, threshold: int) -> bytes:
    return bytes(abs(level - ground) > threshold for level in range(256))


class SymbolReader:
    """For one part. A box whose pixels are the very same as before is not read again."""

    def __init__(self, colours: Colours, has_dashes: bool = False) -> None:
        """With `has_dashes`, a bystander may have one for its symbol."""
        self._templates = _TEMPLATES | ({"bystander": _DASH} if has_dashes else {})
        self._colours = {
            role: (bytes.fromhex(ground[1:]), bytes.fromhex(symbol[1:])) for role, ground, symbol in colours
        }
        self._rows: dict[tuple[Box, Box], Callable[[bytes], object]] = {}
        self._seen: dict[tuple[Box, object], str | None] = {}

    def role(self, view: View, box: Box) -> str | None:
        """The role that a box shows, or None if it shows none clearly. A region is always viewed at one scale."""
        rows = self._rows.get((view.region, box)) or self._rows.setdefault((view.region, box), _rows_of(view, box))
        pixels = (box, rows(view.data))
        if (role := self._seen.get(pixels, "")) == "":
            if len(self._seen) > _MOST_REMEMBERED:
                self._seen.clear()
            role = self._seen[pixels] = self._read(view, box)
        return role

    def _read(self, view: View, box: Box) -> str | None:
        sampled = box.inset(box.width * (1 - _SAMPLED) / 2)
        cell = view.image.resize((_SIDE, _SIDE), Image.Resampling.BILINEAR, view.pixels(sampled))
        levels, colours = cell.convert("L").tobytes(), cell.tobytes()
        corner = sorted(_CORNERS, key=levels.__getitem__)[1]
        ground = levels[corner]
        farthest = max(max(levels), min(levels), key=lambda level: abs(level - ground))
        role = "bystander"
        if (contrast := abs(farthest - ground)) > _CONTRAST:
            shape = int.from_bytes(levels.translate(_ink_table(ground, contrast // 2)))
            wrong = shape.bit_count()
            # A bystander has no symbol, but the brim of a portrait's hat may reach into a corner.
            if shape & _MIDDLE:
                wrong, role = min(((shape ^ template).bit_count(), name) for name, template in self._templates.items())
            if wrong > _MOST_WRONG:
                return None
        samples = [corner] if role == "bystander" else [corner, levels.index(farthest)]
        pairs = zip((colours[3 * at : 3 * at + 3] for at in samples), self._colours[role], strict=False)
        return role if all(_is_near(found, wanted) for found, wanted in pairs) else None


def _rows_of(view: View, box: Box) -> Callable[[bytes], object]:
    """What picks the pixels of a box, and those that resampling would reach, out of a view like this one."""
    left, top, right, bottom = view.pixels(box)
    stride = 4 * view.size[0]
    starts = (row * stride for row in range(int(top), math.ceil(bottom)))
    return itemgetter(*(slice(start + 4 * int(left), start + 4 * math.ceil(right)) for start in starts))


def _is_near(found: bytes, wanted: bytes) -> bool:
    misses = [one - other for one, other in zip(found, wanted, strict=True)]
    return max(map(abs, misses)) <= _MOST_OFF_TONE and max(misses) - min(misses) <= _MOST_OFF_HUE
