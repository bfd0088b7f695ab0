"""What the word game's commands do. Each imports what only it needs."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.building.calls import Call
from cardgen.building.results import Result
from cardgen.building.single import print_parts
from cardgen.building.workshop import Workshop
from cardgen.core.lengths import SCREEN
from cardgen.core.options import Options, parse_options
from cardgen.core.tags import DEFAULT_LANGUAGE
from cardgen.decks.loading import LoadedDeck
from cardgen.games import DEFAULT_DECK
from cardgen.games.codenames import WordOptions
from cardgen.inputs.sources import Source

if TYPE_CHECKING:
    from cardgen.building.products import Product


def keycards(call: Call) -> Result:
    return print_parts(call, call.deck(), ["keys"], "keycards.pdf")


def tiles(call: Call) -> Result:
    return print_parts(call, call.deck(), ["tiles"], "tiles.pdf")


def words(call: Call) -> Result:
    from cardgen.games.codenames.commands.sources import deck_of_words, word_contents

    options = call.options
    deck = call.prepared(deck_of_words(call.sources(), options._replace(count=None)))  # to a deck, it counts keys
    if options.count:
        deck = replace(deck, contents=word_contents(deck).drawn(options.count, options.seed))
    return print_parts(call, deck, ["words"], "words.pdf")


def pictures(call: Call) -> Result:
    from cardgen.games.codenames.commands.sources import deck_of_pictures

    deck = call.prepared(deck_of_pictures(Path(call.names[0]), call.options))
    return print_parts(call, deck, ["pictures"], "pictures.pdf")


def grids(call: Call) -> Result:
    from cardgen.games.codenames.commands.ready_grids import write_grids
    from cardgen.games.codenames.commands.sources import deck_of_grids

    options = call.options
    deck = call.deck() if call.loaded else call.prepared(deck_of_grids(call.sources(), options))
    printer = parse_options(call.saved_settings()).paper if options.paper == SCREEN else None
    return write_grids(deck, options, call.output, call.progress, printer)


def import_words(call: Call) -> None:
    from cardgen.decks.writing import deck_text
    from cardgen.games.codenames.commands.sources import deck_of_words, word_contents

    deck = deck_of_words(call.sources(), call.options)
    contents = word_contents(deck)
    call.report(deck.problems)
    language = {"language": deck.language} if call.options.lang or deck.language != DEFAULT_LANGUAGE else {}
    text = deck_text({"extends": DEFAULT_DECK, **language, "words": [word.as_item() for word in contents.words]})
    if str(call.output) != "-":
        call.say(contents.account(deck.game.phrases(call.language)))
    call.write_new(text, "summary.imported", count=len(contents.words))


class WordWorkshop(Workshop):
    def prepared(self, deck: LoadedDeck, options: Options, find: Callable[[str], Source]) -> LoadedDeck:
        if not (names := options.of(WordOptions).avoid):
            return deck
        from cardgen.games.codenames.commands.avoiding import avoiding

        return avoiding(deck, list(map(find, names)), options)

    def product(self, goal: str, deck: LoadedDeck, options: Options, is_projected: bool) -> "Product":
        from cardgen.games.codenames.commands.products import ReadyGrids

        return ReadyGrids(deck, options, is_projected)


WORKSHOP = WordWorkshop()
