"""Finds icons by what people call them. The studio's search ranks them in the same way."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import cache

from cardgen.core import bundled
from cardgen.core.problems import closest
from cardgen.core.tags import DEFAULT_LANGUAGE
from cardgen.language.topics import fallbacks, topic

_COMMAS = re.compile(r"\s*[,،，、]\s*")
_HINTS = 3


@cache
def search_words(language: str) -> dict[str, str]:
    """For the icons that make good emblems: what each is called, and then what else it may stand for."""
    files = (topic(tag, "emblems") for tag in reversed(fallbacks(language)))
    return {name: str(words) for file in files if isinstance(file, dict) for name, words in file.items()}


def icons_for(word: str, names: Collection[str], language: str) -> list[str]:
    """Those of `names` that fit the word, in this language or in English, the best first."""
    return _found(word, names, [language, DEFAULT_LANGUAGE], whole_words=False)


def likely_icons(typed: str, names: Collection[str]) -> list[str]:
    """A few of `names` that somebody may have meant, by the sense in any language, or else by the spelling."""
    found = _found(typed, names, [DEFAULT_LANGUAGE], whole_words=True)
    # Another first letter makes another word, as a parrot is no carrot.
    alike = [name for name in names if name[:1].casefold() == typed[:1].casefold()]
    slips: list[str] = []
    while not found and len(slips) < _HINTS and (slip := closest(typed, sorted(set(alike) - set(slips)))):
        slips.append(slip)
    found = found or slips or _found(typed, names, bundled.languages(), whole_words=True)
    return found[:_HINTS]


def _found(word: str, names: Collection[str], languages: Sequence[str], whole_words: bool) -> list[str]:
    wanted, known = _folded(word).strip(), [search_words(language) for language in languages]
    ranks = {}
    for name in names:
        phrases = [_COMMAS.split(_folded(words[name])) for words in known if name in words]
        terms, own = [term for some in phrases for term in some], _folded(name)
        tests = [
            wanted == own or any(wanted == some[0] for some in phrases),
            wanted in terms,
            any(f" {wanted} " in f" {term} " for term in (*terms, own)),
            not whole_words and any(f" {wanted}" in f" {term}" for term in (*terms, own)),
            # Chinese has no spaces, and German joins its words.
            not whole_words and any(wanted in term for term in terms),
        ]
        if wanted and any(tests):
            ranks[name] = tests.index(True), len(name), name
    return sorted(ranks, key=ranks.__getitem__)


def _folded(text: str) -> str:
    bare = "".join(one for one in unicodedata.normalize("NFD", text) if not unicodedata.combining(one))
    return bare.casefold().replace("-", " ").replace("_", " ")
