"""The palette. Each paint says what it becomes in each ink mode, so art is drawn once for all three."""

from functools import cache
from typing import NamedTuple


class Paint(NamedTuple):
    """A `#rrggbb` colour for each ink mode, or None to leave the shape out in that mode."""

    colour: str | None
    low: str | None
    mono: str | None


def channels(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with `share` of `other` in it."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(one + (two - one) * share):02x}" for one, two in pairs)


def lightness(colour: str) -> float:
    red, green, blue = channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def _grey(colour: str) -> str:
    return "#" + f"{round(lightness(colour) * 255):02x}" * 3


_WHITE, _BLACK, _DUSK = "#ffffff", "#000000", "#414f69"
# Plain colours, for art that mixes paints of its own from them.
NIGHT_COLOUR, CREAM_COLOUR, GOLD_COLOUR, SKYLINE_COLOUR = "#16243c", "#f7eed9", "#eeb43c", "#31486f"


def solid(colour: str) -> Paint:
    """Keeps its tone in every mode: for small shapes."""
    return Paint(colour, colour, _grey(colour))


def ground(colour: str) -> Paint:
    """A large area, left as bare paper when saving ink."""
    return Paint(colour, _WHITE, _WHITE)


def washed(colour: str, strength: float = 0.16) -> Paint:
    """A middling area, kept as a pale tint when saving ink."""
    tint = mix(_WHITE, colour, strength)
    return Paint(colour, tint, _grey(tint))


def flourish(colour: str) -> Paint:
    """Decoration that is left out when saving ink."""
    return Paint(colour, None, None)


def keyline(colour: str) -> Paint:
    """An outline that stands in for a ground, and so appears only when saving ink."""
    return Paint(None, colour, _BLACK)


class Hue(NamedTuple):
    """The paints of one team, nation or kind of card."""

    ground: Paint
    wash: Paint
    over: Paint
    """For text and symbols on `ground` or `wash`."""
    ink: Paint
    """For text and symbols on a light ground."""
    keyline: Paint
    shade: Paint
    glow: Paint


@cache
def hue(colour: str) -> Hue:
    is_light = lightness(colour) > 0.6
    strong = mix(colour, _BLACK, min(0.6, lightness(colour) - 0.4)) if is_light else colour
    return Hue(
        ground=ground(colour),
        wash=washed(colour),
        over=Paint(NIGHT_COLOUR if is_light else "#fffaf0", strong, _BLACK),
        ink=Paint(strong, strong, _BLACK),
        keyline=keyline(strong),
        shade=flourish(mix(colour, _BLACK, 0.08)),
        glow=flourish(mix(colour, _WHITE, 0.14)),
    )


NIGHT = hue(NIGHT_COLOUR)
CREAM = hue(CREAM_COLOUR)
RED = hue("#cb3227")
BLUE = hue("#1c62b8")
GREEN = hue("#1ea283")
SAND = hue("#e3d2a9")
COAL = hue("#141416")
GOLD = hue(GOLD_COLOUR)

PAPER = solid(_WHITE)
INK = Paint(NIGHT_COLOUR, _DUSK, _BLACK)
"""Text on a light ground."""
SOFT_INK = Paint("#6f6553", "#5f6672", "#555555")
RULE = Paint("#cdbd97", "#b5bac2", "#b0b0b0")
"""Thin dividing lines on a light ground."""
LIGHT = Paint(CREAM_COLOUR, _DUSK, _BLACK)
"""Text on a dark ground."""
ACCENT = Paint(GOLD_COLOUR, "#a8740a", _BLACK)
"""Highlights on a dark ground."""
DIM = Paint("#56709e", "#9aa6bb", "#a0a0a0")
"""Quiet lines and symbols on a dark ground."""
NIGHT_RAYS = flourish("#1d2f4d")
