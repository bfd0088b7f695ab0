"""Characters that need leave no ink."""

import unicodedata

_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc"


def is_blank(character: str) -> bool:
    """Spaces, joiners and fillers are, and some marks."""
    return unicodedata.category(character) in ("Zs", "Cf", "Mn") or character in _BLANKS
