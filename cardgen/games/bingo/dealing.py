"""Deals tickets: every word equally often, and then swaps until no two tickets share a line."""

from collections import Counter
from collections.abc import Sequence

from cardgen.core.chance import Chance, even_hands
from cardgen.games.bingo.rules import FREE, Ticket, TicketShape, lines_of

_SWAPS_A_TICKET, _MOST_SWAPS = 1_000, 60_000
"""They bound the effort on a list that is too short."""


def deal(words: Sequence[str], shape: TicketShape, count: int, seed: int) -> list[Ticket]:
    chance = Chance(seed)
    # Each word has a large random weight, so that a line is known by the sum of its words' weights, in any order.
    named = {index + len(words) * chance.below(2**50) + 1: word for index, word in enumerate(words)}
    weights = list(named)
    hands = even_hands(len(words), shape.needs, count, chance)
    tickets = [[weights[index] for index in chance.shuffled(hand)] for hand in hands]
    if shape.centre is not None:
        for ticket in tickets:
            ticket.insert(shape.centre, 0)
    _Parting(tickets, shape, chance).run(min(_SWAPS_A_TICKET * count, _MOST_SWAPS))
    return [tuple(named.get(weight, FREE) for weight in ticket) for ticket in tickets]


class _Parting:
    """Changes the tickets in place. A swap moves words and adds none, so they stay even."""

    def __init__(self, tickets: list[list[int]], shape: TicketShape, chance: Chance) -> None:
        self._tickets, self._chance = tickets, chance
        self._lines = [slice(line.start, line.stop, line.step) for line in lines_of(shape)]
        self._cells = [cell for cell in range(shape.cells) if cell != shape.centre]
        self._movable = [[cell for cell in line if cell != shape.centre] for line in lines_of(shape)]
        self._through = [
            [line for line, cells in zip(self._lines, lines_of(shape), strict=True) if cell in cells]
            for cell in range(shape.cells)
        ]
        self._holders = Counter(sum(ticket[line]) for ticket in tickets for line in self._lines)

    def run(self, swaps: int) -> None:
        while swaps > 0 and (shared := self._shared()):
            for ticket, line in shared[:swaps]:
                if self._holders[sum(ticket[self._lines[line]])] > 1:
                    self._try_a_swap(ticket, self._chance.pick(self._movable[line]))
            # Looking for the last few costs more than trying to mend them.
            swaps -= max(len(shared), len(self._tickets) // 8)

    def _shared(self) -> list[tuple[list[int], int]]:
        holders, lines = self._holders, list(enumerate(self._lines))
        return [(ticket, index) for ticket in self._tickets for index, line in lines if holders[sum(ticket[line])] > 1]

    def _try_a_swap(self, ticket: list[int], cell: int) -> None:
        """With any cell of this ticket or another. One that makes matters no worse stands."""
        chance = self._chance
        other, place = chance.pick([ticket, chance.pick(self._tickets)]), chance.pick(self._cells)
        mine, theirs = ticket[cell], other[place]
        if other is not ticket and (mine in other or theirs in ticket):
            return
        if self._put(ticket, cell, theirs) + self._put(other, place, mine) > 0:
            self._put(other, place, theirs)
            self._put(ticket, cell, mine)

    def _put(self, ticket: list[int], cell: int, weight: int) -> int:
        """Returns how many more pairs of tickets then share a line."""
        holders, more = self._holders, 0
        for line in self._through[cell]:
            old = sum(ticket[line])
            new = old - ticket[cell] + weight
            holders[old] -= 1
            more += holders[new] - holders[old]
            holders[new] += 1
        ticket[cell] = weight
        return more
