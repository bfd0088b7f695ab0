"""Hands a draft to the core as a deck in memory, which can reach uploads and bundled names but never the disk."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from cardgen.building.products import OnePart, Product, WholeGame
from cardgen.building.workshop import workshop_of
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, raise_errors
from cardgen.decks.loading import LoadedDeck, deck_from
from cardgen.decks.writing import deck_text
from cardgen.games import options_from
from cardgen.inputs.nodes import from_plain
from cardgen.inputs.sources import MemoryFile
from cardgen.inputs.words import Word
from cardgen.studio.service.drafts import WHOLE_GAME, Draft
from cardgen.studio.service.uploads import free_name
from cardgen.studio.service.word_sources import Tables, draft_words, without_struck


@dataclass
class DraftFindings:
    """What reading a draft brings to light, whether or not the draft is valid."""

    problems: list[Problem] = field(default_factory=list)
    tables: Tables = field(default_factory=dict)
    words: list[Word] = field(default_factory=list)
    """With those that are struck out."""


@dataclass(frozen=True)
class ValidDraft:
    """A draft that has been read and found valid."""

    draft: Draft
    deck: LoadedDeck
    options: Options
    words: list[Word]
    """Empty if the deck's own stand as they are."""

    def product(self) -> Product:
        deck, goal = self.deck, self.draft.goal
        if goal in deck.game.goals:
            return workshop_of(deck.game.name).product(goal, deck, self.options, self.draft.is_projected)
        return WholeGame(deck, self.options) if goal == WHOLE_GAME else OnePart(deck, self.options, goal)

    def deck_file(self, seed: int | None) -> bytes:
        """A deck that stands on its own: the seed is fixed and the words are spelled out."""
        entries = {**self.draft.entries, "language": self.deck.language}
        if seed is not None:
            entries["seed"] = seed
        if self.words:
            entries["words"] = [word.as_item() for word in self.words]
        return _as_yaml(entries)


def read_whole(draft: Draft, found: DraftFindings | None = None) -> ValidDraft:
    """Adds to `found`, and raises the errors among its problems together."""
    found, options = found or DraftFindings(), Options()
    try:
        options = options_from({**draft.options, **draft.named_uploads})
    except CardgenError as refusal:
        found.problems += refusal.problems
    found.words, remarks = draft_words(draft, found.tables)
    if not draft.is_one_part:
        found.problems += [
            one for one in remarks if one.values.get("word") not in draft.struck or one.severity == "error"
        ]
    try:
        deck, words = _with_words(deck_of_entries(draft.entries, draft.files, options), draft, found)
        deck = workshop_of(deck.game.name).prepared(deck, options, lambda name: MemoryFile(name, draft.files))
        options = _with_parts(options, deck, draft.without)
    except CardgenError as refusal:
        found.problems += refusal.problems
    raise_errors(found.problems)
    options = options._replace(seed=None if deck.root.get("seed") else draft.spare_seed, advice="studio")
    return ValidDraft(draft, deck, options, words)


def read_to_show(draft: Draft, found: DraftFindings | None = None) -> ValidDraft:
    """For what is only looked at, and so may reuse what the last preview drew."""
    valid = read_whole(draft, found)
    return replace(valid, deck=replace(valid.deck, contents=valid.deck.game.previewed(valid.deck.contents)))


def deck_name(files: dict[str, bytes]) -> str:
    return free_name("deck", ".yaml", files)


def deck_of_entries(entries: Mapping[str, Any], files: dict[str, bytes], options: Options = Options()) -> LoadedDeck:
    return deck_from(from_plain(entries, MemoryFile(deck_name(files), files)), [], options)


def _with_words(deck: LoadedDeck, draft: Draft, found: DraftFindings) -> tuple[LoadedDeck, list[Word]]:
    contents, is_given = deck.contents, bool(found.words)
    if contents.takes_words and not (draft.pasted.strip() or draft.lists):
        found.words = contents.words
    words = without_struck(found.words, draft.struck)
    if not is_given and len(words) == len(found.words):
        return deck, []
    if not words and not draft.is_one_part:
        raise CardgenError(error("all-struck", msg("Every word is struck out. Put some back."), Where(field="words")))
    return replace(deck, contents=contents.with_words(words, contents.inputs)) if words else deck, words


def _with_parts(options: Options, deck: LoadedDeck, without: list[str]) -> Options:
    whole = deck.contents.whole_set()
    kept = tuple(name for name in whole if name not in without)
    if not kept:
        raise CardgenError(error("no-parts", msg("No part is left to print. Choose some."), Where(field="parts")))
    return options if len(kept) == len(whole) else options._replace(parts=kept)


def _as_yaml(entries: dict[str, Any]) -> bytes:
    tidy = {key: value if key in ("words", "title") else _with_numbers(value) for key, value in entries.items()}
    return deck_text(tidy).encode()


def _with_numbers(value: Any) -> Any:
    """A form holds only text, and a deck reads better with 30 than with '30'."""
    if isinstance(value, dict):
        return {_with_numbers(key): _with_numbers(one) for key, one in value.items()}
    if isinstance(value, list):
        return [_with_numbers(one) for one in value]
    return int(value) if isinstance(value, str) and re.fullmatch("0|[1-9][0-9]{0,18}", value) else value
