"""What a game does that takes whole decks and runs. Its `commands` module may define a `WORKSHOP` of its own."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from cardgen.core.options import Options
from cardgen.decks.loading import LoadedDeck, read_deck
from cardgen.games import GAMES, declared
from cardgen.inputs.sources import Source

if TYPE_CHECKING:
    from cardgen.building.products import Product


class Workshop:
    def deck_of_table(self, source: Source, options: Options) -> LoadedDeck:
        """The deck that a file or folder stands for. It is asked only of the `TABLE_GAME`."""
        return read_deck(source, options)

    def prepared(self, deck: LoadedDeck, options: Options, find: Callable[[str], Source]) -> LoadedDeck:
        """The deck, once the files that the game's own options name are read."""
        return deck

    def output_for(self, deck: LoadedDeck, options: Options, target: Path, output: Path | None) -> Path | None:
        """What -o is taken to be. As it was typed, it leads to the PDF or folder `target`."""
        return output

    def starter(self, options: Options, folder: Path) -> str | None:
        """The deck that `cardgen new` is to write into this folder, if the game's own options call for one."""
        return None

    def product(self, goal: str, deck: LoadedDeck, options: Options, is_projected: bool) -> "Product":
        """For one of the game's `goals`."""
        raise NotImplementedError


def commands_of(game: str) -> ModuleType:
    return import_module(f"{GAMES[game]}.commands")


def workshop_of(game: str) -> Workshop:
    own: Workshop | None = getattr(commands_of(game), "WORKSHOP", None) if declared(game).COMMANDS else None
    return own or Workshop()
