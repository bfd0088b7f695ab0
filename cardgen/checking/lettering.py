"""Confirms that a box holds the right text, and that the text can be seen."""

import re
import unicodedata
from itertools import dropwhile

from cardgen.checking.pages import Letter, bounds
from cardgen.core.geometry import Affine, Box, around
from cardgen.language.blanks import is_blank
from cardgen.pieces.inspection import View

_CONTRAST = 40
_SURROGATES = re.compile("[\ud800-\udfff]{2}")
_OWN_SHARE = 0.7  # of a letter's width; a kerned neighbour may reach into the rest
_FLAT = 0.008  # of its length; the dash of a hairline font is thicker


def letters_in(letters: list[Letter], area: Box) -> list[Letter]:
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    return [letter for letter in letters if top <= letter[2] <= bottom and left <= letter[1] <= right]


def letters_outside(letters: list[Letter], area: Box) -> list[Letter]:
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    return [letter for letter in letters if not (top <= letter[2] <= bottom and left <= letter[1] <= right)]


def text_of(letters: list[Letter]) -> str:
    text = "".join(letter[0] for letter in letters)
    if text.isascii():
        return text
    # PDFium gives an emoji as its two surrogates, and beside right-to-left text it swaps them.
    paired = _SURROGATES.sub(lambda pair: "".join(sorted(pair[0])), text)
    return paired.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def reads_as(found: str, expected: str, on_page: str = "") -> bool:
    if found in (expected, expected.replace(" ", "")):
        return True
    ours, theirs = _plain(expected), _plain(found)
    # PDFium reorders right-to-left text, and mirrors its punctuation, by rules of its own. It does the same to the
    # spaces and punctuation of any text that shares a line with some.
    is_reordered = any(map(_is_right_to_left, expected if expected.isalpha() else expected + on_page))
    return ours == theirs or (is_reordered and _unordered(ours) == _unordered(theirs))


def unseen(letters: list[Letter], to_face: Affine, view: View) -> list[Letter]:
    """The letters whose boxes do not hold both ink and ground. The view is in grey."""
    scale, (width, height) = view.scale, view.size
    a, b, c, d, e, f = to_face.then(Affine(scale, 0, 0, scale, -view.region.x * scale, -view.region.y * scale))
    hidden, levels = [], view.data
    per_width, per_height = _OWN_SHARE * abs(a), _OWN_SHARE * abs(c)
    for letter in letters:
        character, x, y, half_width, half_height = letter
        # A letter with no outline has a flat box on the baseline, where an underline or a serif may pass for it.
        if half_height < _FLAT * half_width or half_width < _FLAT * half_height:
            hidden += [] if is_blank(character) else [letter]
            continue
        middle, level = a * x + c * y + e, b * x + d * y + f
        across = per_width * half_width + per_height * half_height
        # One row of pixels settles nearly every letter.
        if across <= middle < width - across - 1 and 0 <= level < height:
            start = int(level) * width
            row = levels[start + int(middle - across) : start + int(middle + across) + 1]
            if max(row) - min(row) >= _CONTRAST:
                continue
        box = bounds(to_face, around(x, y, 2 * half_width, 2 * half_height))
        box = box.inset(box.width * (1 - _OWN_SHARE) / 2, -0.75 / scale)
        if not _has_contrast(view, box) and not is_blank(character):
            hidden.append(letter)
    return hidden


def _has_contrast(view: View, box: Box) -> bool:
    left, top, right, bottom = map(int, view.pixels(box))
    width, height = view.size
    rows = range(top, min(bottom + 1, height))
    levels = b"".join(view.data[row * width + left : row * width + min(right + 1, width)] for row in rows)
    return max(levels) - min(levels) >= _CONTRAST


def _is_right_to_left(character: str) -> bool:
    # PDFium takes the newer Arabic marks for letters.
    return unicodedata.bidirectional(character) in ("R", "AL", "AN") or "\u0870" <= character <= "\u08ff"


def _unordered(text: str) -> list[str]:
    return sorted(one for one in text.replace("®", "R") if one.isalnum() or unicodedata.category(one) == "So")


def _plain(text: str) -> str:
    """Without what has no place of its own on the page: spaces, joiners, and marks that sit on no letter."""
    kept = "".join(one for one in unicodedata.normalize("NFKD", text) if not _is_spacing(one))
    return "".join(dropwhile(lambda one: unicodedata.category(one) == "Mn", unicodedata.normalize("NFD", kept)))


def _is_spacing(character: str) -> bool:
    return unicodedata.category(character) in ("Zs", "Cf", "Cc") or "\ufe00" <= character <= "\ufe0f"
