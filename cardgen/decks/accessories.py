"""YAML files that go with a deck and are not one: themes, templates, lists and phrases."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePath

from cardgen.core import bundled
from cardgen.core.problems import CardgenError, Problem
from cardgen.decks.loading import read_deck
from cardgen.decks.word_lists import is_deck
from cardgen.games import GAMES, game_named
from cardgen.inputs.nodes import Node
from cardgen.inputs.sources import DiskFile, telling_of_reads


def check_accessory(top: Node) -> Sequence[Problem] | None:
    """For those that can be judged without a deck. None for any other file. May raise CardgenError."""
    if not isinstance(top.value, dict) or top.get("game"):
        return None
    parent = top.get("extends")
    named = parent.text if parent and isinstance(parent.value, str) else ""
    extends_a_deck = bundled.deck_path(named.lower()) or PurePath(named).suffix
    if PurePath(top.source.name).name == bundled.THEME_FILE and not extends_a_deck:
        from cardgen.drawing.themes.loading import user_theme

        user_theme(top.source)
        return ()
    for name in GAMES if parent is None else ():
        if (problems := game_named(name).check_own_file(top)) is not None:
            return problems
    return None


def named_by_decks(files: Sequence[Path], among: Sequence[Path]) -> list[Path]:
    """Those of the files that are no decks, and that a deck `among` these paths reads."""
    others = [file for file in map(DiskFile, files) if not is_deck(file)]
    if not others:
        return []
    read: set[Path] = set()
    for deck in filter(is_deck, map(DiskFile, among)):
        with telling_of_reads(read.add), suppress(CardgenError):
            read_deck(deck)
    return [file.path for file in others if any(file.same_as(DiskFile(path)) for path in read)]
