"""The short, fixed trial that `check` gives a deck. docs/simulation.md states its thresholds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from cardgen.core.problems import NOWHERE, Problem, msg, note, warning
from cardgen.games.spy_alley.playability import blamed
from cardgen.games.spy_alley.setup import Setup
from cardgen.games.spy_alley.simulation.blame import favouring_line, slowest_line
from cardgen.games.spy_alley.simulation.engine import MOST_TURNS
from cardgen.games.spy_alley.simulation.results import Simulation, summed_up
from cardgen.games.spy_alley.simulation.running import played
from cardgen.inputs.nodes import Node

TRIAL_SEED = 1
TRIAL_GAMES = 1_000
TRIAL_TURNS = 70_000
"""No game begins after this many. Counting turns rather than seconds gives every machine the same verdict."""

USUAL_P90_ROUNDS = {
    3: {2: 32, 3: 23},
    4: {2: 34, 3: 29, 4: 25},
    5: {2: 35, 3: 30, 4: 26, 5: 23},
    6: {2: 36, 3: 31, 4: 27, 5: 24, 6: 21},
}
"""The bundled deck's, by how many of its nations are in play, and then by the number of players."""
_FAR_LONGER = 1.5
_TOO_MANY_UNFINISHED = 0.05
_FAVOURED = 1.35
"""Times an even share, with the margin of error taken off."""
_EMBASSIES_AHEAD = 2


@dataclass(frozen=True)
class _Rules:
    """Equal for decks that differ only in their looks, so that a new name or colour costs no second trial."""

    facts: str
    setup: Setup = field(compare=False)


def trial(setup: Setup, root: Node) -> list[Problem]:
    """Warnings and notes, never errors. The deck must be free of errors."""
    if len(setup.nations) == 2:
        return []  # the first guess wins, which has its own warning
    return judge(_remembered(_rules_of(setup)), setup, root)


def _rules_of(setup: Setup) -> _Rules:
    board = setup.board
    ring, alley = (tuple(space._replace(where=NOWHERE) for space in part) for part in (board.ring, board.alley))
    bare = replace(setup, nations=(), pawns=(), written="", board=replace(board, ring=ring, alley=alley))
    return _Rules(repr((bare, [nation.key for nation in setup.nations])), setup)


@lru_cache(maxsize=16)
def _remembered(rules: _Rules) -> Simulation:
    return play_trial(rules.setup)


def play_trial(setup: Setup) -> Simulation:
    outcomes, turns = [], 0
    for outcome in played(setup, setup.players, TRIAL_SEED):
        outcomes.append(outcome)
        turns += outcome.turns
        if len(outcomes) == TRIAL_GAMES or turns >= TRIAL_TURNS:
            break
    return summed_up(outcomes, [nation.key for nation in setup.nations], setup.players, TRIAL_SEED)


def judge(found: Simulation, setup: Setup, root: Node) -> list[Problem]:
    problems = [*_length(found, root), *_favour(found, setup, root)]
    if len(setup.nations) == 3:
        template = msg(
            "With three nations, a blind guess is right half the time, and whoever survives one knows the last "
            "identity. Add a fourth for a game with more bluffing."
        )
        problems.append(note("three-nations", template, blamed(root, "playing", "nations")))
    return problems


def _length(found: Simulation, root: Node) -> Iterator[Problem]:
    nations = min(len(found.nations), max(USUAL_P90_ROUNDS))
    usual = USUAL_P90_ROUNDS[nations][min(found.players, nations)]
    if found.unfinished >= _TOO_MANY_UNFINISHED * found.games:
        template = msg(
            "In a trial with model players, {count} of {games} games had no winner after {turns} turns. "
            "Make the items easier to get, starting here, and compare with `cardgen simulate`.",
            name="endless-games",
        )
        values = {"count": found.unfinished, "games": found.games, "turns": MOST_TURNS}
        yield warning("long-games", template, slowest_line(root), **values)
    elif found.p90_rounds >= _FAR_LONGER * usual:
        template = msg(
            "Games run long: in a trial with model players, one in ten took {rounds} rounds or more, against {usual} "
            "with the bundled deck. Make the items easier to get, starting here, and compare with `cardgen simulate`.",
            name="long-games",
        )
        yield warning("long-games", template, slowest_line(root), rounds=found.p90_rounds, usual=usual)


def _favour(found: Simulation, setup: Setup, root: Node) -> Iterator[Problem]:
    even = 1 / len(found.nations)
    embassies = Counter(space.subject for space in setup.board.spaces if space.kind == "embassy")
    fewest = min(found.nations, key=embassies.__getitem__)
    for nation, share in found.nations.items():
        if share - found.margin(share) >= _FAVOURED * even:
            template = msg(
                "'{nation}' is favoured: in a trial with model players it won {share}% of the games, where {even}% "
                "is an even share. Give every nation as many spaces, as easy to reach, and compare with "
                "`cardgen simulate`.",
                name="favoured",
            )
            values = {"nation": nation, "share": round(100 * share), "even": round(100 * even)}
            yield warning("favoured", template, favouring_line(setup, root, nation), **values)
        elif embassies[nation] - embassies[fewest] >= _EMBASSIES_AHEAD:
            # So short a trial can miss an edge that is plain to see on the board.
            template = msg(
                "'{nation}' is favoured: it has {count} embassies, and '{other}' has {fewest}. Even them out."
            )
            values = {"nation": nation, "count": embassies[nation], "other": fewest, "fewest": embassies[fewest]}
            yield warning("favoured", template, favouring_line(setup, root, nation), **values)
