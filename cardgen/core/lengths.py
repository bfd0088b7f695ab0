"""Lengths, sizes and offsets as people type them. Each parser raises CardgenError with what to type instead."""

import re
from collections.abc import Mapping

from cardgen.core import limits
from cardgen.core.geometry import MM_PER_INCH, Point, Size
from cardgen.core.problems import CardgenError, error, msg

PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "a3": Size(297, 420),
    "tabloid": Size(279.4, 431.8),
}
SCREEN = Size(338.667, 190.5)
"""A page to project, in 16:9."""
CARD_SIZES = {
    "mini": Size(63, 41),
    "standard": Size(68, 45),
    "square": Size(67, 67),
    "bridge": Size(88.9, 57.15),
    "poker": Size(88.9, 63.5),
    "large": Size(120, 70),
}

_MM_IN = {"mm": 1, "cm": 10, "in": MM_PER_INCH, '"': MM_PER_INCH, "pt": MM_PER_INCH / 72}
_LENGTH = r'([+-]?(?:[0-9]{1,9}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})) ?(mm|cm|in|"|pt)?'


def parse_length(text: str, least: float = 0, most: float = limits.LENGTH_MM, unit: str = "mm") -> float:
    found = re.fullmatch(_LENGTH, _tidy(text))
    if not found:
        template = msg("'{typed}' is not a length. Write it like 5, 5mm, 0.5cm or 0.25in.")
        raise CardgenError(error("length", template, typed=text[:40]))
    length = round(float(found[1].replace(",", ".")) * _MM_IN[found[2] or unit], 3)
    if not least <= length <= most:
        template = msg("'{typed}' is out of range. Use {least:g} to {most:g} mm.")
        raise CardgenError(error("length", template, typed=text[:40], least=least, most=most))
    return length


def parse_size(text: str, named: Mapping[str, Size], least: float) -> Size:
    """A name or WxH. A unit after the height serves the width too, as in 8.5x11in."""
    if _tidy(text) in named:
        return named[_tidy(text)]
    sides = [side.strip() for side in re.split("[x×*]", _tidy(text))]
    found = [re.fullmatch(_LENGTH, side) for side in sides]
    if len(found) != 2 or not (found[0] and found[1]):
        template = msg("'{typed}' is not a size. Use {names}, or width and height like 70x50.")
        raise CardgenError(error("size", template, typed=text[:40], names=", ".join(named)))
    return Size(*(parse_length(side, least, unit=found[1][2] or "mm") for side in sides))


def parse_offset(text: str, most: float) -> Point:
    parts = text.split(";" if ";" in text else ",")
    if len(parts) != 2:
        template = msg("'{typed}' is not an offset. Write right and down, with a point for decimals, like 1.5,-0.5.")
        raise CardgenError(error("offset", template, typed=text[:40]))
    return parse_length(parts[0], -most, most), parse_length(parts[1], -most, most)


def _tidy(text: str) -> str:
    return text.strip().lower().replace("−", "-")
