"""The printed text of a language, from `data/text/<language>/<topic>.yaml`."""

import re
from collections.abc import Mapping
from pathlib import Path

from cardgen.core.tags import DEFAULT_LANGUAGE
from cardgen.inputs.nodes import Plain
from cardgen.language.casing import capitals
from cardgen.language.direction import from_the_right, in_order, kept_whole
from cardgen.language.natural import SECTION, rewordings_of
from cardgen.language.topics import TEXT, about, fallbacks, topic

GAP = re.compile(r"\{(\w+)\}")
COUNTED_FORMS = ("zero", "one", "two", "few", "many", "other")
_NOT_PRINTED = ("summary", "calibration", "wordings", "form", SECTION)

Own = Mapping[str, Plain]
"""A deck's phrases, by their dotted keys."""


class Name(str):
    """A phrase in which braces are only braces."""


class Phrases:
    """Looks up dotted keys in a deck's own text, then in a game's, then in the common text, and then in English."""

    def __init__(
        self, tag: str, game: str = "common", folder: Path = TEXT, wording: str = "", own: Own | None = None
    ) -> None:
        """`wording` names a set of phrases, under `wordings`, that come before the usual ones."""
        self._languages = fallbacks(tag)
        self.language = self._languages[0]
        self.is_right_to_left = about(self.language).is_right_to_left
        self._tag = tag
        self._topics = ((game, folder), ("common", TEXT))
        self._prefixes = [f"wordings.{wording}.", ""] if wording else [""]
        self._own = own or {}
        self._found: dict[str, Plain] = {}

    def find(self, key: str) -> Plain:
        return self._own[key] if key in self._own else self._bundled(key)

    def _bundled(self, key: str) -> Plain:
        if key not in self._found:
            found = (self._look_up(language, prefix + key) for language in self._languages for prefix in self._prefixes)
            self._found[key] = next((phrase for phrase in found if phrase is not None), None)
        return self._found[key]

    def _look_up(self, language: str, key: str) -> Plain:
        for name, folder in self._topics:
            found = topic(language, name, folder)
            for step in key.split("."):
                found = found.get(step) if isinstance(found, dict) else None
            if found is not None:
                return found
        return None

    def unfilled(self, key: str, /, **values: object) -> str:
        """The phrase that suits these values, with its {gaps} still open. Plural forms follow the value `count`."""
        found = self.find(key)
        if isinstance(found, dict) and is_counted(found):
            found = found.get(about(self.language).form_of(int(str(values["count"]))), found["other"])
        if not isinstance(found, str):
            raise KeyError(key)
        # A deck's own wording is printed as it was written.
        if values and self.find(key) == self._bundled(key):
            # Other languages share names with English, such as Assassin, but not its sentences.
            for language in self._languages[:-1] or self._languages:
                for rewording in rewordings_of(found, language, *self._topics[0]):
                    found = rewording.applied(found, values)
        return found

    def __call__(self, key: str, /, **values: object) -> str:
        """A phrase with its {gaps} filled."""
        found = self.unfilled(key, **values)
        if self.is_right_to_left and key.startswith("summary."):
            return in_order(found, lambda stretch: stretch.format_map(values))
        if "{" in found and not isinstance(found, Name):
            filling = kept_whole if self.is_right_to_left else str
            found = GAP.sub(lambda gap: filling(str(values[gap[1]])), found)
        return from_the_right(found) if self.is_right_to_left and not isinstance(found, Name) else found

    def upper(self, key: str, /, **values: object) -> str:
        return self.capitals(self(key, **values))

    def capitals(self, phrase: str) -> str:
        """A user's name follows the deck's language, which may have no printed text of its own."""
        return capitals(phrase, self._tag if isinstance(phrase, Name) else self.language)

    def names(self, key: str) -> list[str]:
        """The phrases of a group, in their order. English has them all."""
        group = self._look_up(DEFAULT_LANGUAGE, key)
        return list(group) if isinstance(group, dict) else []

    def each(self, key: str, applies: Mapping[str, object] = {}, /, **values: object) -> list[str]:
        """The phrases of a group, but for those whose entry in `applies` is false."""
        return [self(f"{key}.{name}", **values) for name in self.names(key) if applies.get(name, True)]

    def listed(self, items: list[str]) -> str:
        """a, b and c."""
        return self("and", first=self("comma").join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)

    def printed(self) -> dict[str, Plain]:
        """Every phrase that a deck may replace, by its key."""
        phrases: dict[str, Plain] = {}

        def add(key: str, english: Plain) -> None:
            if isinstance(english, dict) and not is_counted(english):
                for name, inner in english.items():
                    add(f"{key}.{name}", inner)
            else:
                phrases[key] = self.find(key)

        for name, folder in self._topics:
            groups = topic(DEFAULT_LANGUAGE, name, folder)
            for key, group in groups.items() if isinstance(groups, dict) else ():
                if key not in _NOT_PRINTED:
                    add(key, group)
        return phrases


def is_counted(phrase: Mapping[str, object]) -> bool:
    return "other" in phrase and phrase.keys() <= set(COUNTED_FORMS)
