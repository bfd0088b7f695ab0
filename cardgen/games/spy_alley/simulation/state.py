"""What everyone at the table can see."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.games.spy_alley.bank import worth
from cardgen.games.spy_alley.setup import ITEMS
from cardgen.games.spy_alley.simulation.track import WILD, NationItem, Track


class Spy:
    """A pawn, and what lies face up in front of its player."""

    def __init__(self, seat: int, nations: Sequence[str], money: int) -> None:
        self.seat, self.money = seat, money
        self.place = 0
        self.move_cards: list[int] = []
        self.items: set[NationItem] = set()
        self.wild_cards = 0
        self.counts = dict.fromkeys(nations, 0)
        """How many of each nation's items are held."""
        self.ready_for: list[str] = []
        """The nations whose four items are held, counting wild cards."""

    def gain(self, item: NationItem) -> None:
        if item == WILD:
            self.wild_cards += 1
        elif item not in self.items:
            self.items.add(item)
            self.counts[item.nation] += 1
        self._recount()

    def lose(self, item: NationItem) -> None:
        if item == WILD:
            self.wild_cards -= 1
        else:
            self.items.remove(item)
            self.counts[item.nation] -= 1
        self._recount()

    def belongings(self) -> list[NationItem]:
        """Items and wild cards, in an order that is the same on every run."""
        return [*sorted(self.items), *[WILD] * self.wild_cards]

    def _recount(self) -> None:
        needed = len(ITEMS) - self.wild_cards
        self.ready_for = [nation for nation, count in self.counts.items() if count >= needed]


class OpenState:
    """It holds no secret, so players may read all of it. Only the engine changes it."""

    def __init__(self, track: Track, players: int) -> None:
        self.track = track
        each = track.setup.start_per_player * players
        self.spies = [Spy(seat, track.nations, each) for seat in range(players)]
        """Those still in the game, in the order of play."""
        self.bank = worth(track.setup.notes) - each * players
        """Below zero, the bank owes on paper."""


class Guess(NamedTuple):
    target: Spy
    nation: str


class Confiscation(NamedTuple):
    owner: Spy
    item: NationItem
