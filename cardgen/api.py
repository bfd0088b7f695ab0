"""The public functions. `cardgen/__init__.py` exports them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from cardgen.building.calls import Call
from cardgen.building.results import Result
from cardgen.checking.verdicts import FileReport, Report, check_paths
from cardgen.core.commands import pdf
from cardgen.core.problems import CardgenError, Problem
from cardgen.decks.loading import LoadedDeck
from cardgen.games import DEFAULT_DECK
from cardgen.games.codenames.rules import Key
from cardgen.games.spy_alley import USUAL_DECK
from cardgen.games.spy_alley.simulation import Simulation

__all__ = ["CardgenError", "Deck", "FileReport", "Key", "Problem", "Report", "Result", "Simulation"]
_Name = str | PathLike[str]


@dataclass(frozen=True)
class Deck:
    """A deck that has been read and found valid."""

    name: str
    game: str
    language: str
    title: str | None
    """None if the deck keeps the game's own title."""
    problems: tuple[Problem, ...]
    """Warnings and notes."""
    _loaded: LoadedDeck = field(repr=False)


def load_deck(deck: str | PathLike[str] = DEFAULT_DECK) -> Deck:
    """Reads a bundled deck or a YAML file. Raises CardgenError with all of its errors."""
    loaded = _call(deck, {}).deck()
    return Deck(loaded.name, loaded.game.name, loaded.language, loaded.title, loaded.problems, loaded)


def generate_keys(
    deck: Deck | str | PathLike[str] = DEFAULT_DECK,
    *,
    count: int | None = None,
    seed: int | None = None,
    layout: str | None = None,
    plain: bool = False,
    avoid: str | PathLike[str] | Sequence[str | PathLike[str]] = (),
) -> tuple[Key, ...]:
    """Deals a fair set of keys, 40 by default. A deck that spells out its keys gives exactly those.

    `avoid` names key files, or PDFs of keys, that the new ones stay far from.
    """
    from cardgen.building.run import lacks_part
    from cardgen.games.codenames import WordOptions
    from cardgen.games.codenames.contents import WordDeck

    call = _call(deck, {"count": count, "seed": seed, "layout": layout, "plain": plain, "avoid": avoid})
    loaded, options = call.deck(), call.options
    if not isinstance(loaded.contents, WordDeck):
        raise CardgenError(lacks_part(loaded, "keys"))
    return loaded.contents.deal(options.count, options.seed, options.of(WordOptions).plain)[0]


def build(
    deck: Deck | str | PathLike[str] = DEFAULT_DECK, output: str | PathLike[str] | None = None, **options: object
) -> Result:
    """Writes and checks a whole game, as `cardgen build` does. `options` are its flags, such as `paper="letter"`."""
    from cardgen.building.build import build_set

    return build_set(_call(deck, options, None if output is None else Path(output)))


def grids(
    sources: Deck | str | PathLike[str] | Sequence[str | PathLike[str]] = (),
    output: str | PathLike[str] | None = None,
    **options: object,
) -> Result:
    """Writes and checks games that need no cutting, as `cardgen grids` does. `options` are its flags."""
    from cardgen.games.codenames import commands

    return commands.grids(_call(sources, options, pdf("grids.pdf").path(output)))


def cards(table: Deck | str | PathLike[str], output: str | PathLike[str] | None = None, **options: object) -> Result:
    """Writes a card for each row of a table, as `cardgen cards` does. `options` are its flags."""
    from cardgen.games.custom import commands

    return commands.cards(_call(table, options, pdf("cards.pdf").path(output)))


def bingo(
    sources: Deck | str | PathLike[str] | Sequence[str | PathLike[str]] = (),
    output: str | PathLike[str] | None = None,
    **options: object,
) -> Result:
    """Writes fair tickets and a caller's sheet, as `cardgen bingo` does. `options` are its flags."""
    from cardgen.games.bingo import commands

    return commands.bingo(_call(sources, options, pdf("bingo.pdf").path(output)))


def check(path: str | PathLike[str], *more: str | PathLike[str]) -> Report:
    """The verdict on decks, key files, PDFs or folders of them. Faults are reported, not raised."""
    return check_paths(one if isinstance(one, str) else Path(one) for one in (path, *more))


def simulate(
    deck: Deck | str | PathLike[str] = USUAL_DECK,
    *,
    games: int | None = None,
    players: int | None = None,
    seed: int | None = None,
) -> Simulation:
    """Plays a Spy Alley deck many times with model players, as `cardgen simulate` does."""
    call = _call(deck, {"seed": seed})
    played = call.deck().contents.simulate(games, players, call.options.seed)
    assert isinstance(played, Simulation)
    return played


def _call(named: Deck | _Name | Sequence[_Name], typed: Mapping[str, object], output: Path | None = None) -> Call:
    if isinstance(named, Deck):
        return Call(named._loaded, output, typed)
    names = [named] if isinstance(named, str | PathLike) else named
    return Call([name if isinstance(name, str) else Path(name) for name in names], output, typed)
