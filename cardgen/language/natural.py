"""A topic's `natural` section: what a native author would write once the words in the gaps are known.

Each key is a stretch of some phrase, and its value takes that stretch's place. In a key, `{red=Rot}` is the gap `{red}`
while it holds "Rot", `{rows=2|3}` allows either, and `{?rows=2}` only sets a condition.
"""

import re
from collections.abc import Mapping
from functools import cache
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

from cardgen.language.topics import topic

SECTION = "natural"
_KNOWN_GAP = re.compile(r"\{(\??)(\w+)=([^{}]*)\}")


class Rewording(NamedTuple):
    neutral: str
    natural: str
    conditions: Mapping[str, list[str]]
    """What each gap must hold."""

    def applied(self, phrase: str, values: Mapping[str, object]) -> str:
        fits = self.neutral in phrase and all(str(values.get(gap)) in held for gap, held in self.conditions.items())
        return phrase.replace(self.neutral, self.natural) if fits else phrase


@cache
def rewordings(language: str, name: str, folder: Path) -> list[Rewording]:
    """In the order of the file, which is the order in which they apply."""
    phrases = topic(language, name, folder)
    section = phrases.get(SECTION) if isinstance(phrases, dict) else None
    return [
        Rewording(
            _KNOWN_GAP.sub(lambda gap: "" if gap[1] else f"{{{gap[2]}}}", key),
            str(natural),
            {gap: held.split("|") for _, gap, held in _KNOWN_GAP.findall(key)},
        )
        for key, natural in (section.items() if isinstance(section, dict) else ())
    ]


@cache
def rewordings_of(phrase: str, language: str, name: str, folder: Path) -> list[Rewording]:
    """From the first that can apply. Most phrases have none, and a footer's are said on every page."""
    return list(dropwhile(lambda rewording: rewording.neutral not in phrase, rewordings(language, name, folder)))
