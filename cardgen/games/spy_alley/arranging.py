"""Puts passwords and embassies where the nations' chances are most even. docs/simulation.md gives the method."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from cardgen.core.problems import NOWHERE, CardgenError
from cardgen.games.spy_alley.board_plan import is_corner, plan_board, ring_cells
from cardgen.games.spy_alley.movement import landing_odds
from cardgen.games.spy_alley.setup import SAFE_HOUSE, Board, Space

_PASSWORD_POWER = 0.12
_EMBASSY_POWERS = {2: 0.12, 3: 0.18, 4: 0.24, 5: 0.3, 6: 0.44, 7: 0.44, 8: 0.48}
"""A nation's chance goes with the landing odds of its two spaces, to these powers, which were fitted to simulated
games. The more nations play, the more an early embassy is worth."""
_SPARE_KINDS = ("safe house", "move card", "free gift")
"""The spaces that a password may change places with."""
_WORTH_A_MOVE = 0.004
"""How much more even the chances must become for another of those to be disturbed."""


class _Places(NamedTuple):
    passwords: tuple[int, ...]
    embassies: tuple[int, ...]


def fairly_arranged(board: Board, nations: Sequence[str], password_price: int) -> Board:
    """With one password and one embassy for each nation, or else as it was. The board must be sound."""
    roomy = board
    while len(_places_of(roomy, "embassy")) < len(nations):
        if (longer := _with_another_embassy(roomy)) is None:
            return board
        roomy = longer
    usual = _places_of(roomy, "password")
    spare = [place for place, space in enumerate(roomy.ring) if space.kind in _SPARE_KINDS]
    if len(usual) + len(spare) < len(nations):
        return board
    free = _Places((*usual, *spare), _places_of(roomy, "embassy"))
    pairs = _Search(roomy, free).best_pairs(len(nations))

    spaces = [SAFE_HOUSE if space.kind in ("password", "embassy") else space for space in roomy.spaces]
    taken = [password for password, _ in pairs]
    displaced = [spaces[place] for place in sorted(taken) if place in spare]
    for place, space in zip((one for one in usual if one not in taken), displaced, strict=False):
        spaces[place] = space
    for nation, (password, embassy) in zip(nations, pairs, strict=True):
        spaces[password] = Space("password", nation, password_price, roomy.spaces[password].where)
        spaces[embassy] = Space("embassy", nation, 0, roomy.spaces[embassy].where)
    return replace(roomy, ring=tuple(spaces[: len(roomy.ring)]), alley=tuple(spaces[len(roomy.ring) :]))


def _places_of(board: Board, kind: str) -> tuple[int, ...]:
    return tuple(place for place, space in enumerate(board.spaces) if space.kind == kind)


def _with_another_embassy(board: Board) -> Board | None:
    """The alley rejoins the ring where it did, or nearby if it must be longer to hold one more space."""
    embassies = [place for place, space in enumerate(board.alley) if space.kind == "embassy"] or [len(board.alley)]
    # Before the first and after the last by turns, so that neither end is crowded.
    at = embassies[-1] + 1 if len(embassies) % 2 else embassies[0]
    alley = (*board.alley[:at], Space("embassy"), *board.alley[at:])
    cells = ring_cells(board.columns, board.rows)
    for rejoins in ((board.rejoins + step) % len(cells) for step in (0, 1, -1, 2, -2)):
        if not is_corner(board, cells[rejoins]) and rejoins != board.entrance:
            with suppress(CardgenError):
                plan_board(longer := replace(board, alley=alley, rejoins=rejoins), NOWHERE)
                return longer
    return None


class _Search:
    """Changes one place at a time, for as long as that makes the chances more even."""

    def __init__(self, board: Board, free: _Places) -> None:
        self.board, self.free = board, free
        # Rounded, so that every machine settles a near tie alike.
        self.worth = [round(math.log(max(odds, 1e-9)), 4) for odds in landing_odds(board)]

    def best_pairs(self, count: int) -> list[tuple[int, int]]:
        """Each nation's password and embassy, in the order of the embassies."""
        chosen = _Places(self.free.passwords[:count], self.free.embassies[:count])
        while (better := min([chosen, *self._changes(chosen)], key=self._unevenness)) != chosen:
            chosen = better
        return sorted(self._pairs(chosen), key=lambda pair: pair[1])

    def _changes(self, chosen: _Places) -> Iterator[_Places]:
        for field, places, free in zip(_Places._fields, chosen, self.free, strict=True):
            for old in places:
                for new in (place for place in free if place not in places):
                    yield chosen._replace(**{field: tuple(new if place == old else place for place in places)})

    def _pairs(self, chosen: _Places) -> list[tuple[int, int]]:
        """The easiest password goes with the hardest embassy."""
        passwords, embassies = (sorted(places, key=lambda place: (self.worth[place], place)) for places in chosen)
        return list(zip(passwords, reversed(embassies), strict=True))

    def _unevenness(self, chosen: _Places) -> float:
        chances = [
            _PASSWORD_POWER * self.worth[password] + _EMBASSY_POWERS[len(chosen.embassies)] * self.worth[embassy]
            for password, embassy in self._pairs(chosen)
        ]
        mean = fmean(chances)
        disturbed = sum(self.board.spaces[place].kind != "password" for place in chosen.passwords)
        return round(math.sqrt(fmean((chance - mean) ** 2 for chance in chances)) + _WORTH_A_MOVE * disturbed, 6)
