"""The room between the lines, and between the pieces, of running text."""

from unicodedata import bidirectional, east_asian_width

USUAL_LEADING = 1.27
# Arabic reaches further above and below the line than Latin does, and Han characters fill their whole square.
_OPEN_LEADING = 1.5


def leading_of(text: str) -> float:
    """From one baseline to the next, in ems. It follows most of the letters, so a name does not change it."""
    tall = {one for one in set(text) if one > "\x7f" and (bidirectional(one) == "AL" or _is_wide(one))}
    are_tall = [one in tall for one in text if one.isalpha()] if tall else []
    return _OPEN_LEADING if 2 * sum(are_tall) > len(are_tall) else USUAL_LEADING


def uncrowded(size: float, text: str) -> float:
    """A size that was chosen for Latin capitals, or less if this text would then touch the line beside it."""
    return size * (USUAL_LEADING / leading_of(text))


def space_between(before: str, after: str) -> str:
    """Chinese has no space between its characters, and its punctuation carries its own."""
    last, first = before[-1:], after[:1]
    is_closed_up = _is_wide(last) and (not last.isalpha() or _is_wide(first))
    return "" if is_closed_up else " "


def _is_wide(character: str) -> bool:
    """Hangul and emoji are as wide, but are spaced like words."""
    is_han_or_kana = "\u3001" <= character <= "\u30ff" or "\u3400" <= character <= "\u9fff"
    return is_han_or_kana or (character != "" and east_asian_width(character) == "F")
