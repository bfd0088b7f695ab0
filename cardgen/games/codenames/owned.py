"""What `--avoid` means for the word game: keys to stay far from, and words to leave out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Problem, Where, counted, error, finding, msg, warning
from cardgen.games.codenames.keys.aims import distance_aim
from cardgen.games.codenames.keys.fairness import distance_between
from cardgen.games.codenames.keys.patterns import Patterns
from cardgen.games.codenames.layouts import bundled_layouts, read_layout
from cardgen.games.codenames.rules import Key, Layout
from cardgen.inputs.sources import Source
from cardgen.inputs.words import Word, word_key
from cardgen.language.phrases import Phrases


class Owned(NamedTuple):
    """What somebody has already, from one file."""

    file: str
    words: Sequence[str] = ()
    are_played: bool = False
    """The words are those of games that are over, which can be played again if there are too few others."""
    keys: Sequence[Key] = ()
    last_number: int = 0
    layout: Layout | None = None


class Collection:
    """Everything that one run is to avoid."""

    def __init__(self, files: Sequence[Owned], sources: Sequence[Source]) -> None:
        self.files, self.sources = files, sources
        self.last_number = max(one.last_number for one in files)

    def keys(self, layout: Layout) -> list[Key]:
        for one in self.files:
            if one.keys and one.layout and not _is_alike(one.layout, layout):
                template = msg(
                    "These keys have the layout '{theirs}', and the new ones have '{ours}', so they cannot be "
                    "compared. Use the same layout, or leave this file out."
                )
                values = {"theirs": _name_of(one.layout), "ours": _name_of(layout)}
                raise CardgenError(error("other-layout", template, Where(one.file, field="avoid"), **values))
        keys = list(dict.fromkeys(key for one in self.files for key in one.keys))
        if len(keys) > limits.KEYS:
            template = msg("There are more than the limit of {limit} keys to avoid. Name fewer files.")
            raise CardgenError(error("too-many", template, Where(field="avoid"), limit=limits.KEYS))
        return keys

    def others(self, words: Sequence[Word], cells: int) -> list[Word]:
        """The words that are in none of the files. Those of earlier games come back if too few would be left."""
        fresh = _without(words, self.files)
        return fresh if len(fresh) >= cells else _without(words, [one for one in self.files if not one.are_played])

    def account(self, say: Phrases, listed: Sequence[Word], kept: Sequence[Word]) -> list[str]:
        if not any(one.words for one in self.files):
            return []
        again = len(kept) - len(_without(kept, self.files))
        lines = [say("summary.avoided", count=len(listed) - len(kept))] if not again or len(listed) > len(kept) else []
        return [*lines, say("summary.played_again", count=again)] if again else lines

    def remarks(self, deals_keys: bool, takes_words: bool) -> list[Problem]:
        template = msg(
            "This file has nothing of the kind that this run makes, so --avoid changes nothing.",
            name="nothing-to-avoid",
        )
        idle = [one for one in self.files if not ((deals_keys and one.keys) or (takes_words and one.words))]
        problems = [warning("unused-option", template, Where(one.file, field="avoid")) for one in idle]
        # The players' pages have their answers in other files, which may well be named too.
        answered = {word.upper() for one in self.files if one.keys for word in one.words}
        pages = [
            one
            for one in self.files
            if one.are_played and one not in idle and not answered >= {word.upper() for word in one.words}
        ]
        template = msg(
            "These pages hold no keys, so the new keys may be the same as theirs. Name their key file or their "
            "spymasters' cards.",
            name="no-keys-to-avoid",
        )
        return problems + [warning("no-keys", template, Where(one.file, field="avoid")) for one in pages if deals_keys]

    def about(self, layout: Layout, keys: Sequence[Key], first: int) -> list[Problem]:
        """How far the new keys are from the owned ones."""
        if not (owned := self.keys(layout)):
            return []
        template = counted(
            "Owned keys: {count}. The new ones are numbered from {first}, and differ from each of those in at "
            "least {distance} cell however they are turned (the aim is {aim}).",
            "Owned keys: {count}. The new ones are numbered from {first}, and differ from each of those in at "
            "least {distance} cells however they are turned (the aim is {aim}).",
            by="distance",
        )
        distance, aim = distance_between(layout, keys, owned), distance_aim(Patterns(layout))
        return [finding("owned-keys", template, count=len(owned), first=first, distance=distance, aim=aim)]


def _name_of(layout: Layout) -> str:
    """A PDF's record has a layout's numbers, and not its name."""
    tables = (read_layout(node)[0] for node in bundled_layouts().fields.values())
    return next((one.layout.name for one in tables if one and _is_alike(one.layout, layout)), layout.name)


def _is_alike(one: Layout, other: Layout) -> bool:
    return replace(one, name=other.name) == other


def _without(words: Sequence[Word], files: Iterable[Owned]) -> list[Word]:
    # In capitals, since that is all that a PDF knows of its words.
    avoided = {word_key(text.upper()) for one in files for text in one.words}
    return [word for word in words if word_key(word.text.upper()) not in avoided]
