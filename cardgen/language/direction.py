"""The invisible marks that keep a right-to-left phrase in order, whatever fills its gaps."""

import re
from collections.abc import Callable
from unicodedata import bidirectional

LEFT_TO_RIGHT_MARK = "\u200e"
RIGHT_TO_LEFT_MARK = "\u200f"
_ISOLATED = "\u2068{}\u2069"
_FROM_THE_RIGHT = "\u2067{}\u2069"
_GAP = r"\{[^{}]+\}"
_PIECE = rf"""(?:{_GAP}|[-\w<>`'"#\[\]%°/=×]|[.:,](?=[\w{{/]))+"""
_STRETCH = rf"(?a)«{_GAP}»|{_PIECE}(?:[:,]? {_PIECE})*"
"""A quoted gap, or whatever lies between right-to-left words, without the sentence's own punctuation."""


def from_the_right(phrase: str) -> str:
    """A paragraph runs the way of its first letter, which may belong to a name in another script."""
    letters = _letters(phrase)
    return RIGHT_TO_LEFT_MARK + phrase if letters[:1] == ["L"] and len(set(letters)) > 1 else phrase


def kept_whole(value: str) -> str:
    """Signs and numbers take the direction of what surrounds them, which would turn `--ink` into `ink--`.

    The same goes for $5, 63×88 and 1-3, 7. A mark is added only at an end that needs one.
    """
    if has_right_to_left(value) or re.fullmatch(r"\d+(\.\d+)?|[\W\0]*", value):
        return value
    return _from_the_left(value)


def in_order(template: str, fill: Callable[[str], str]) -> str:
    """A right-to-left message for a terminal or a page, with its names, commands and paths each kept apart.

    Only a quoted name is set between isolates, since a command must still work when it is copied with what adjoins it.
    """

    def filled(stretch: re.Match[str]) -> str:
        text = stretch[0]
        if text.startswith("«"):
            return f"«{_ISOLATED.format(fill(text[1:-1]))}»"
        if re.search("[A-Za-z]", re.sub(_GAP, "", text)):
            return _from_the_left(fill(text))
        return " ".join(kept_whole(fill(word)) for word in text.split(" "))

    message = re.sub(_STRETCH, filled, template)
    return message if _letters(message)[:1] in (["R"], ["AL"]) else RIGHT_TO_LEFT_MARK + message


def columns_in_order(page: str) -> str:
    """A terminal's table keeps its columns from the left, and the last cell of each line runs its own way."""
    lines = []
    for line in page.split("\n"):
        before, gap, last = line.rpartition("  ")
        lines.append(before + gap + _FROM_THE_RIGHT.format(last) if has_right_to_left(last) else line)
    return "\n".join(lines)


def _from_the_left(value: str) -> str:
    before = "" if value[0].isalpha() else LEFT_TO_RIGHT_MARK
    after = "" if value[-1].isalnum() else LEFT_TO_RIGHT_MARK
    return before + value + after


def has_right_to_left(text: str) -> bool:
    return any(kind != "L" for kind in _letters(text))


def _letters(text: str) -> list[str]:
    return [kind for kind in map(bidirectional, text) if kind in ("L", "R", "AL")]
