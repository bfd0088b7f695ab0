"""What the commands of a game of one's own do."""

import re
from collections.abc import Callable
from copy import copy
from pathlib import Path, PurePath

from cardgen.building.calls import Call
from cardgen.building.results import Result
from cardgen.building.run import lacks_part
from cardgen.building.single import print_parts
from cardgen.building.workshop import Workshop
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError
from cardgen.decks.loading import LoadedDeck, deck_from, read_deck
from cardgen.decks.word_lists import is_deck
from cardgen.games.custom import CardOptions
from cardgen.games.custom.contents import OwnGame
from cardgen.games.custom.game import GAME
from cardgen.inputs.nodes import from_plain
from cardgen.inputs.sources import DiskFile, Source
from cardgen.storage.locations import pdf_path


class TableWorkshop(Workshop):
    def deck_of_table(self, source: Source, options: Options) -> LoadedDeck:
        path = PurePath(source.name)
        words = " ".join(re.split(r"[\s_]+|(?<=\w\w)-(?=\w\w)" if path.stem.islower() else r"[\s_]+", path.stem))
        title = words.strip()[:100]
        named = (
            {"title": title[0].upper() + title[1:]} if any(map(str.isalnum, title)) and source.name != "<stdin>" else {}
        )
        entries = {"game": GAME.name, **named, "parts": {"cards": {"table": path.name or "."}}}
        return deck_from(from_plain(entries, source), [], options)

    def prepared(self, deck: LoadedDeck, options: Options, find: Callable[[str], Source]) -> LoadedDeck:
        if not (since := options.of(CardOptions).since):
            return deck
        from cardgen.games.custom.commands.following import following

        return following(deck, options, find(since))

    def output_for(self, deck: LoadedDeck, options: Options, target: Path, output: Path | None) -> Path | None:
        since = options.of(CardOptions).since
        if not (since and isinstance(deck.contents, OwnGame) and deck.contents.earlier):
            return output
        from cardgen.games.custom.commands.following import clear_of

        return clear_of(Path(since), target, target == output, deck.contents.earlier.version + 1) or output

    def starter(self, options: Options, folder: Path) -> str:
        from cardgen.games.custom.commands.starter import deck_for, sample_deck

        say = GAME.phrases(options.lang or "en")
        if "from" not in options.own:
            return sample_deck(say, options)
        deck = self.deck_of_table(DiskFile(Path(options.own["from"])), options)
        assert isinstance(deck.contents, OwnGame)
        return deck_for(say, options, deck.root, deck.title or say("title"), deck.contents.stacks["cards"], folder)


WORKSHOP = TableWorkshop()


def cards(call: Call) -> Result:
    if call.loaded:
        deck = call.deck()
    else:
        source = call.source(call.names[0])
        deck = call.prepared((read_deck if is_deck(source) else WORKSHOP.deck_of_table)(source, call.options))
    if not isinstance(deck.contents, OwnGame) or not deck.contents.stacks:
        raise CardgenError(lacks_part(deck, "cards"))
    output = WORKSHOP.output_for(deck, call.options, pdf_path(call.output, "cards.pdf"), call.output)
    call = copy(call)
    call.output = output
    return print_parts(call, deck, list(deck.contents.stacks), "cards.pdf")


def template(call: Call) -> None:
    from cardgen.games.custom.commands.template_copy import copy_of_template

    call.write_new(copy_of_template(str(call.names[0]).lower(), call.language), "summary.new_template")
