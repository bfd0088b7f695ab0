"""What a column's heading says of it, in any of the bundled languages."""

import re
import unicodedata
from collections import defaultdict
from functools import cache

from cardgen.core.bundled import languages
from cardgen.language.topics import topic

NOTES = "notes"
"""The role of columns that are not for the cards."""
_UNITS = re.compile(r"[(\[（].*?[)\]）]")
_WHOLE_ONLY = ("copies", "group", "colour", "back")
"""“Number of players” is no count, and “Eye colour” is not the card's."""


@cache
def _words_by_role() -> dict[str, list[str]]:
    """In the order of the English file, which puts the more telling roles first."""
    found: dict[str, list[str]] = defaultdict(list)
    for language in ("en", *languages()):
        listed = topic(language, "headings")
        for role, words in listed.items() if isinstance(listed, dict) else ():
            found[role] += [word.strip() for word in str(words).split(",")]
    return found


@cache
def _roles_by_word() -> dict[str, tuple[str, ...]]:
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for role, words in _words_by_role().items():
        for word in words:
            found[stem(word)][role] = None
    return {word: tuple(roles) for word, roles in found.items()}


def known_headings() -> list[str]:
    return [word.casefold() for words in _words_by_role().values() for word in words]


def stem(heading: str) -> str:
    """Without capitals, accents, units, numbers and signs: "Taboo word #2" is "taboo word"."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", _UNITS.sub(" ", heading))
    bare = "".join(one for one in unicodedata.normalize("NFKD", spaced.casefold()) if not unicodedata.combining(one))
    return " ".join(re.findall(r"[^\W\d_]+", bare))


def roles_of(heading: str) -> tuple[tuple[str, ...], bool]:
    """The slots that it may be meant for, and whether all of it says so rather than one of its words."""
    known, whole = _roles_by_word(), stem(heading)
    if whole in known:
        return known[whole], True
    meanings = (known.get(word, ()) for word in whole.split())
    roles = {role for some in meanings if "colour" not in some for role in some if role not in _WHOLE_ONLY}
    return tuple(role for role in _words_by_role() if role in roles)[:1], False
