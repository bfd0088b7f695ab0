"""What `cardgen bingo` does."""

from dataclasses import replace
from functools import partial

from cardgen.building.calls import Call
from cardgen.building.results import Result
from cardgen.building.single import print_parts
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, raise_errors
from cardgen.decks.loading import FLAGS, WORKING_FOLDER, LoadedDeck, adjusted, deck_from, game_of, read_deck
from cardgen.decks.word_lists import gathered, is_deck
from cardgen.inputs.nodes import Node, from_plain, read_yaml
from cardgen.inputs.pictures import PICTURE_SUFFIXES
from cardgen.inputs.sources import Source
from cardgen.inputs.tables import Picks
from cardgen.inputs.words import Word, read_words


def bingo(call: Call) -> Result:
    return print_parts(call, call.prepared(_deck(call)), ["tickets"], "bingo.pdf", apart={"caller": "-caller"})


def _deck(call: Call) -> LoadedDeck:
    """The first deck of bingo among the sources, or a new one, with the words and pictures of them all."""
    options, sources = call.options, call.sources()
    photos = [one for one in sources if one.children() is not None or one.name.lower().endswith(PICTURE_SUFFIXES)]
    lists = [one for one in sources if one not in photos and not is_deck(one)]
    # The deck of another game lends its words and pictures, and knows nothing of tickets.
    for_others = options._replace(count=None, own={})
    decks = [call.loaded] if call.loaded else []
    for source in (one for one in sources if one not in photos and one not in lists):
        decks.append(read_deck(source, options if game_of(read_yaml(source)[0]).name == "bingo" else for_others))
    own = next((deck for deck in decks if deck.game.name == "bingo"), None)
    if own and len(sources) <= 1:
        return adjusted(own, options) if call.loaded else own

    pictures = [Node(one.name, WORKING_FOLDER, None, "pictures") for one in photos]
    for node in filter(None, (deck.root.get("pictures") for deck in decks)):
        pictures += node.items if isinstance(node.value, list) else [node]
    overlay = {"pictures": pictures or None, "language": decks[0].language if decks else None}
    if own:
        entries = {key: node for key, node in own.root.fields.items() if key != "tickets"}
        deck = adjusted(replace(own, root=replace(own.root, value=entries), problems=()), options, overlay)
    else:
        deck = deck_from(from_plain({"game": "bingo"}, FLAGS), [], options, overlay)

    readers = [partial(_words_of, one) for one in decks]
    words, problems = gathered([*readers, *(partial(_listed, one, call) for one in lists)])
    raise_errors(problems)
    contents = deck.contents.with_words(words, [*lists, *(file for one in decks for file in one.contents.inputs)])
    files = (*deck.files, *(file for one in decks for file in one.files))
    return replace(
        deck, contents=contents if words else deck.contents, files=files, problems=(*deck.problems, *problems)
    )


def _listed(source: Source, call: Call) -> tuple[list[Word], list[Problem]]:
    return read_words(source, Picks.from_options(call.options))


def _words_of(deck: LoadedDeck) -> tuple[list[Word], list[Problem]]:
    if not deck.contents.words and not deck.root.get("pictures"):
        template = msg("This deck has no words or pictures to put on tickets. Name a word list.")
        raise CardgenError(error("other-game", template, Where(deck.files[0].name)))
    is_bundled_for_want = not deck.root.get("words") and not deck.root.get("tickets")
    is_lent = not is_bundled_for_want or (deck.game.name != "bingo" and not deck.root.get("pictures"))
    return deck.contents.words if is_lent else [], list(deck.problems)
