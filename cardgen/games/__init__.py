"""The table of games. Nothing outside this package names one.

Each is a package. Its `__init__` declares its `HEADING`, `OPTIONS` and `COMMANDS`, and is read at every start. Its
`game` module defines `GAME`. Its `commands` module, if it has any commands, does them.
"""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from cardgen.core.commands import Command
from cardgen.core.options import OPTIONS, Option, Options, parse_options
from cardgen.core.tags import DEFAULT_LANGUAGE

if TYPE_CHECKING:
    from cardgen.pieces.game import Game

GAMES = {
    "codenames": "cardgen.games.codenames",
    "spy-alley": "cardgen.games.spy_alley",
    "custom": "cardgen.games.custom",
    "bingo": "cardgen.games.bingo",
}
DEFAULT_DECK = "codenames"
TABLE_GAME = "custom"
"""The one that a table makes, where a deck was expected."""


class Declared(Protocol):
    HEADING: str
    """Stands over its commands and its options in the help."""
    OPTIONS: Sequence[Option]
    COMMANDS: Sequence[Command]


def declared(name: str) -> Declared:
    return cast(Declared, import_module(GAMES[name]))


def game_named(name: str) -> "Game":
    game: Game = import_module(f"{GAMES[name]}.game").GAME
    return game


def options_of(*games: str) -> dict[str, Option]:
    """Those that these games declare; by default, that any does. Two that share a name must parse it alike."""
    return {option.name: option for name in reversed(games or GAMES) for option in declared(name).OPTIONS}


def option_named(name: str) -> Option:
    return OPTIONS.get(name) or options_of()[name]


def options_from(typed: Mapping[str, object]) -> Options:
    """The shared options and those of any game. A deck refuses those of the others when it is read."""
    return parse_options(typed, options_of())


def choices(option: str, language: str = DEFAULT_LANGUAGE) -> dict[str, str]:
    """The values that the games offer for an option, each described in a line."""
    offering = (game_named(name) for name in GAMES if option in options_of(name))
    return {value: line for game in offering for value, line in game.choices(language).get(option, {}).items()}
