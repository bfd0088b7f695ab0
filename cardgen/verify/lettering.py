"""Confirms that a box holds the right text, and that the text can be seen."""

import unicodedata

from PIL.Image import Image

from cardgen.geometry import Box
from cardgen.rendering import Affine
from cardgen.verify.pages import Letter, View, bounds

_CONTRAST = 40
_FIRST_COMPLEX = "\u0300"


def letters_in(letters: list[Letter], area: Box) -> list[Letter]:
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    return [
        letter
        for letter in letters
        if left <= letter.box[0] + letter.box[2] / 2 <= right and top <= letter.box[1] + letter.box[3] / 2 <= bottom
    ]


def text_of(letters: list[Letter]) -> str:
    # PDFium gives a character beyond the first plane, such as an emoji, as its two surrogates.
    return "".join(letter.text for letter in letters).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def reads_as(found: str, expected: str) -> bool:
    if found == expected:
        return True
    ours, theirs = _plain(expected), _plain(found)
    # PDFium reorders right-to-left text by rules of its own.
    is_reordered = any(unicodedata.bidirectional(one) in ("R", "AL", "AN") for one in expected)
    return ours == theirs or (is_reordered and sorted(ours) == sorted(theirs))


def is_visible(letters: list[Letter], expected: str, to_face: Affine, view: View, grey: Image) -> bool:
    """Whether each letter's box holds both ink and ground."""
    hidden = 0
    for letter in letters:
        left, top, right, bottom = view.pixels(bounds(to_face, letter.box).inset(-0.25))
        darkest, lightest = grey.crop((int(left), int(top), int(right) + 1, int(bottom) + 1)).getextrema()
        hidden += lightest - darkest < _CONTRAST  # type: ignore[operator]  # one band, so plain numbers
    # In a shaped script the boxes are even slices of the line, and some may fall on a space.
    return hidden <= (len(letters) // 3 if max(expected, default="") >= _FIRST_COMPLEX else 0)


_MIRRORED = str.maketrans(")]}>»›", "([{<«‹")


def _plain(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text).translate(_MIRRORED)
    return "".join(one for one in parts if unicodedata.category(one)[0] not in "ZC" and not "\ufe00" <= one <= "\ufe0f")
