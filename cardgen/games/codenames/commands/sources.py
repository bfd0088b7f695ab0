"""Word lists and photo folders that a command names, as the deck that they stand for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.building.run import lacks_part
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, raise_errors
from cardgen.decks.loading import WORKING_FOLDER, LoadedDeck, adjusted, find_deck, read_deck
from cardgen.decks.word_lists import gathered, is_deck
from cardgen.games import DEFAULT_DECK
from cardgen.games.codenames import WordOptions
from cardgen.games.codenames.contents import WordDeck
from cardgen.inputs.nodes import Node
from cardgen.inputs.sources import MemoryFile, Source
from cardgen.inputs.tables import Picks
from cardgen.inputs.words import Word, read_words


def deck_of_grids(sources: Sequence[Source], options: Options) -> LoadedDeck:
    """Word lists and decks as for `deck_of_words`; or folders of pictures, with at most a deck for their look."""
    folders = [source for source in sources if source.children() is not None]
    others = [source for source in sources if source not in folders]
    deck = others[0] if len(others) == 1 and is_deck(others[0]) else None
    if not folders:
        return read_deck(deck, options) if deck else deck_of_words(sources, options)
    if others and not deck:
        template = msg("A game has words or pictures, and not both. Name folders of pictures, or word lists.")
        raise CardgenError(error("words-and-pictures", template, Where(folders[0].name)))
    named = [Node(one.name, _top_of(one), None, "pictures") for one in folders]
    layout = options.of(WordOptions).layout or (None if deck else "pictures")
    loaded = read_deck(deck or find_deck(DEFAULT_DECK), options.with_own(layout=layout), {"pictures": named})
    return adjusted(replace(loaded, root=_without_words(loaded.root)), Options())


def _top_of(source: Source) -> Source:
    """What the source's name starts from."""
    return replace(source, key="") if isinstance(source, MemoryFile) else WORKING_FOLDER


def _without_words(root: Node) -> Node:
    return replace(root, value={key: node for key, node in root.fields.items() if key != "words"})


def deck_of_words(sources: Sequence[Source], options: Options) -> LoadedDeck:
    """The first deck among the sources, or the default one, with the words of all of them."""
    if not sources:
        return read_deck(find_deck(DEFAULT_DECK), options)
    picks = Picks.from_options(options)
    decks: list[LoadedDeck] = []

    def read(source: Source) -> tuple[list[Word], list[Problem]]:
        if not is_deck(source):
            return read_words(source, picks)
        decks.append(read_deck(source, options))
        return word_contents(decks[-1]).words, list(decks[-1].problems)

    words, problems = gathered(partial(read, source) for source in sources)
    raise_errors(problems)
    deck = decks[0] if decks else read_deck(find_deck(DEFAULT_DECK), options)
    files = (*sources, *(file for one in decks for file in one.contents.inputs))
    return replace(deck, problems=tuple(problems), contents=word_contents(deck).with_words(words, files))


def deck_of_pictures(folder: Path, options: Options) -> LoadedDeck:
    from_here = {"pictures": Node(str(folder), WORKING_FOLDER, None, "pictures")}
    layout = options.of(WordOptions).layout or "pictures"
    return read_deck(find_deck(DEFAULT_DECK), options.with_own(layout=layout), from_here)


def word_contents(deck: LoadedDeck) -> WordDeck:
    if not isinstance(deck.contents, WordDeck):
        raise CardgenError(lacks_part(deck, "words"))
    return deck.contents
