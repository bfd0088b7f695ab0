"""Follows a pawn round the board: how often it lands on each space, and which trap it or cannot be reached."""

from collections import defaultdict
from collections.abc import Iterator

from cardgen.core.problems import Problem, error, msg
from cardgen.games.spy_alley.setup import DIE_FACES, Board

_TAKES_THE_ALLEY = 0.65
_TURNS, _LATER = 20, 0.7
"""Each turn counts for this much of the one before, since what a player reaches early decides the race."""


def movement_faults(board: Board) -> list[Problem]:
    """The ring and the alley's ends must be sound. Reach means nothing while a pawn can move back for ever."""
    return list(_loops(board)) or list(_unreachable(board))


def landing_odds(board: Board) -> list[float]:
    """How often a pawn that sets out from Start comes to rest on each space. The board must have no faults."""
    moves = [_landings(board, place) for place in range(len(board.spaces))]
    ends = [board.sent_through(place)[-1] for place in range(len(board.spaces))]
    odds, now = [0.0] * len(moves), {0: 1.0}
    for _ in range(_TURNS):
        before, now = now, defaultdict(float)
        for place, chance in before.items():
            for landing, share in moves[place].items():
                now[ends[landing]] += _LATER * chance * share
        for place, chance in now.items():
            odds[place] += chance
    return odds


def _loops(board: Board) -> Iterator[Problem]:
    for index, space in enumerate(board.ring):
        if index in board.sent_through(index)[1:]:
            template = msg("Moving back from this space leads to it again, for ever. Change the number of steps.")
            yield error("loop", template, space.where)


def _landings(board: Board, resting: int) -> dict[int, float]:
    """Where one roll can take a pawn, and how likely each is."""

    def onward(index: int, is_first_step: bool) -> dict[int, float]:
        ahead, *alley = board.onward(index, is_first_step)
        return {ahead: 1 - _TAKES_THE_ALLEY, alley[0]: _TAKES_THE_ALLEY} if alley else {ahead: 1}

    landings: dict[int, float] = defaultdict(float)
    reached = [(resting, 1 / DIE_FACES)]
    for step in range(DIE_FACES):
        reached = [(to, chance * share) for at, chance in reached for to, share in onward(at, step == 0).items()]
        for index, chance in reached:
            landings[index] += chance
    return landings


def _unreachable(board: Board) -> Iterator[Problem]:
    """Every space must be within reach from wherever a pawn can come to rest, or some pawn is trapped."""
    turns = {
        index: [board.sent_through(landing) for landing in _landings(board, index)]
        for index in range(len(board.spaces))
    }

    def within_reach(start: int) -> tuple[set[int], set[int]]:
        resting, landed, waiting = {start}, set(), [start]
        while waiting:
            for visited in turns[waiting.pop()]:
                landed.update(visited)
                if visited[-1] not in resting:
                    resting.add(visited[-1])
                    waiting.append(visited[-1])
        return resting, landed

    always = set.intersection(*(within_reach(index)[1] for index in within_reach(0)[0]))
    for index, space in enumerate(board.spaces):
        if index not in always:
            template = msg("A pawn cannot always reach this space: move-back spaces bar the way. Move or remove some.")
            yield error("unreachable", template, space.where)
            return
