"""Seats the model players and plays game after game."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from cardgen.core import limits
from cardgen.core.chance import Chance, fresh_seed
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.games.spy_alley.setup import Setup
from cardgen.games.spy_alley.simulation.engine import Match, Outcome
from cardgen.games.spy_alley.simulation.players import ModelPlayer
from cardgen.games.spy_alley.simulation.results import Simulation, summed_up
from cardgen.games.spy_alley.simulation.track import Track

USUAL_GAMES = 2_000
_GAMES_PER_REPORT = 20


def simulate(
    setup: Setup,
    games: int | None = None,
    players: int | None = None,
    seed: int | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Simulation:
    """By default a full table plays, from a fresh seed. `progress` is told the games done and the games in all."""
    games = USUAL_GAMES if games is None else games
    players = setup.players if players is None else players
    seed = fresh_seed() if seed is None else seed
    _check(setup, games, players)
    outcomes = []
    for done, outcome in enumerate(islice(played(setup, players, seed), games), 1):
        outcomes.append(outcome)
        if progress and (done % _GAMES_PER_REPORT == 0 or done == games):
            progress(done, games)
    return summed_up(outcomes, [nation.key for nation in setup.nations], players, seed)


def played(setup: Setup, players: int, seed: int) -> Iterator[Outcome]:
    """One game after another, without end."""
    track, chance = Track(setup), Chance(seed)
    seat_player = partial(ModelPlayer, chance=chance)
    while True:
        yield Match(track, players, chance, seat_player).play()


def _check(setup: Setup, games: int, players: int) -> None:
    if not (isinstance(games, int) and 1 <= games <= limits.SIMULATED_GAMES):
        template = msg("Cannot play {count} games. Ask for 1 to {most}.")
        raise CardgenError(error("games", template, Where(field="games"), count=games, most=limits.SIMULATED_GAMES))
    if not (isinstance(players, int) and 2 <= players <= setup.players):
        template = msg("This deck cannot seat {count}. Ask for at least 2 players, and at most {most}.")
        raise CardgenError(error("players", template, Where(field="players"), count=players, most=setup.players))
