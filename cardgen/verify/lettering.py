"""Confirms that a box holds the right text, and that the text can be seen."""

import unicodedata

from PIL.Image import Image

from cardgen.geometry import Box
from cardgen.rendering import Affine
from cardgen.verify.pages import Letter, View, bounds

_CONTRAST = 40
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc"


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
    return ours == theirs or (is_reordered and _unordered(ours) == _unordered(theirs))


def unseen(letters: list[Letter], to_face: Affine, view: View, grey: Image) -> list[Letter]:
    """The letters whose boxes do not hold both ink and ground."""
    hidden = []
    for letter in letters:
        left, top, right, bottom = view.pixels(bounds(to_face, letter.box).inset(-0.75 / view.scale))
        darkest, lightest = grey.crop((int(left), int(top), int(right) + 1, int(bottom) + 1)).getextrema()
        # One band, so the extremes are plain numbers.
        if lightest - darkest < _CONTRAST and not _is_blank(letter.text):  # type: ignore[operator]
            hidden.append(letter)
    return hidden


def _is_blank(character: str) -> bool:
    return unicodedata.category(character) in ("Zs", "Cf", "Mn") or character in _BLANKS


def _unordered(text: str) -> list[str]:
    return sorted("(" if unicodedata.mirrored(one) else one for one in text)


def _plain(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text)
    return "".join(
        one for one in parts if unicodedata.category(one) not in ("Zs", "Cf", "Cc") and not "\ufe00" <= one <= "\ufe0f"
    )
