"""The parts of an Excel number format, such as `#,##0.00 "kg";[Red]-0`."""

import re
from functools import lru_cache

_TOKEN = r'(?i)"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|.'
_LONGEST_FORMAT = 255

Tokens = tuple[str, ...]


@lru_cache(maxsize=256)
def sections_of(form: str) -> list[Tokens]:
    """A format has up to four: for positive numbers, negative ones, zero and text."""
    sections: list[list[str]] = [[]]
    for token in re.findall(_TOKEN, form if 0 < len(form) <= _LONGEST_FORMAT else "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return [tuple(section) for section in sections]


def literal(token: str) -> str:
    """What a token prints when it stands for no part of the value. Padding, colours and conditions print nothing."""
    if len(token) == 1:
        return token
    if token.startswith("[$"):  # a currency and its locale
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": "", "[": ""}.get(token[0], token)
