"""The word lists that a command names, and the decks among them."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import CardgenError, Problem, closest, unknown
from cardgen.inputs.bundled_lists import bundled_list, packs
from cardgen.inputs.decoding import decode
from cardgen.inputs.sources import YAML_SUFFIXES, DiskFile, Source
from cardgen.inputs.words import Word, merge

_DECK_KEY = r"""(?m)(^|[{,]) *["']?(cardgen|extends|game)["']?[^\S\n]*:[^\S\n]*["']?[\w./]"""


def find_words(name: str | Path, language: str) -> Source:
    """A bundled deck, a file or folder, or else a bundled list. A `Path` always means the user's own."""
    if deck := bundled.deck_path(name):
        return DiskFile(deck)
    file = DiskFile(Path(name))
    if file.exists() or isinstance(name, Path):
        return file
    found = bundled_list(name, language)
    if not found and not file.path.suffix and (meant := closest(name, packs())):
        raise CardgenError(unknown("missing-file", name, [meant]))
    return found or file


def gathered(readers: Iterable[Callable[[], tuple[list[Word], list[Problem]]]]) -> tuple[list[Word], list[Problem]]:
    """The words of several sources as one list, with the problems of all of them, errors included."""
    lists = []
    problems: list[Problem] = []
    for read in readers:
        try:
            words, found = read()
        except CardgenError as refusal:
            problems += refusal.problems
        else:
            lists.append(words)
            problems += found
    words, repeats = merge(lists) if len(lists) != 1 else (lists[0], [])
    return words, problems + repeats


def is_deck(source: Source) -> bool:
    return Path(source.name).suffix.lower() in (*YAML_SUFFIXES, ".json", "") and reads_as_deck(source)


def reads_as_deck(source: Source) -> bool:
    """Whatever it is called."""
    try:
        return bool(re.search(_DECK_KEY, decode(source.read(), source.name)[0]))
    except CardgenError:
        return False
