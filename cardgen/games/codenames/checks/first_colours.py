"""The colours of a PDF whose record gives none, as those of 1.0.0 do not. They never change."""

from cardgen.games.codenames.claims import Colours
from cardgen.games.codenames.rules import LETTERS

# Of red, blue, green, the bystanders and the assassin.
_GROUNDS = {
    "colour": ("#cb3227", "#1c62b8", "#1ea283", "#e3d2a9", "#141416"),
    "low": ("#f7dedc", "#dbe6f4", "#dbf0eb", "#ffffff", "#141416"),
    "mono": ("#e5e5e5", "#e4e4e4", "#e9e9e9", "#ffffff", "#141414"),
}
_MONO_TILES = ("#b4b4b4", "#ffffff", "#dcdcdc", "#ffffff", "#141414")
_SYMBOLS = {
    "colour": ("#fffaf0", "#fffaf0", "#fffaf0", "#16243c", "#ffffff"),
    "low": ("#cb3227", "#1c62b8", "#1ea283", "#827961", "#ffffff"),
    "mono": ("#000000", "#000000", "#000000", "#000000", "#ffffff"),
}


def first_colours(part: str, ink: str) -> Colours:
    grounds = _MONO_TILES if (part, ink) == ("tiles", "mono") else _GROUNDS[ink]
    return tuple(zip(LETTERS, grounds, _SYMBOLS[ink], strict=True))
