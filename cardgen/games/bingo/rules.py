"""What a ticket is, how it wins, and how fair a set of them is."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cache
from typing import NamedTuple

from cardgen.core.problems import NOWHERE, Problem, Where, counted, finding, msg, warning

FREE = ""
Ticket = tuple[str, ...]
"""What stands in each cell, in reading order: a word, a picture's name, or `FREE`."""


class TicketShape(NamedTuple):
    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"

    @property
    def cells(self) -> int:
        return self.columns * self.rows

    @property
    def centre(self) -> int | None:
        return self.cells // 2 if self.cells % 2 else None

    @property
    def needs(self) -> int:
        """Words, for one ticket."""
        return self.cells - self.cells % 2


@cache
def lines_of(shape: TicketShape) -> list[range]:
    """The cells of each row and each column, and of a square's diagonals."""
    across, cells = shape.columns, shape.cells
    lines = [range(start, start + across) for start in range(0, cells, across)]
    lines += [range(start, cells, across) for start in range(across)]
    diagonals = [range(0, cells, across + 1), range(across - 1, cells - 1, across - 1)]
    return lines + diagonals if across == shape.rows else lines


class TicketFairness(NamedTuple):
    shared: list[list[int]]
    """For each winning line that several tickets have, their places in the set."""
    fewest: int
    most: int
    """Tickets that one word is on."""


def measure(shape: TicketShape, tickets: Sequence[Ticket], pool: int) -> TicketFairness:
    """`pool` is the number of words that they were dealt from, some of which may be on none."""
    holders: dict[Hashable, list[int]] = {}
    for place, ticket in enumerate(tickets):
        for line in {frozenset(ticket[cell] for cell in cells) - {FREE} for cells in lines_of(shape)}:
            holders.setdefault(line, []).append(place)
    uses = Counter(word for ticket in tickets for word in ticket if word != FREE)
    fewest = min(uses.values()) if len(uses) >= pool else 0
    return TicketFairness(
        [places for places in holders.values() if len(places) > 1], fewest, max(uses.values(), default=0)
    )


def verdict(shape: TicketShape, tickets: Sequence[Ticket], pool: int, where: Where = NOWHERE) -> list[Problem]:
    """Of a whole set, numbered from 1."""
    shared, fewest, most = measure(shape, tickets, pool)
    problems = []
    if shared:
        template = counted(
            "{count} winning line is on more than one ticket, as on {one} and {other}, so two players may win with "
            "the same words. That comes of too short a list: add words, or make fewer or larger tickets.",
            "{count} winning lines are on more than one ticket, as on {one} and {other}, so two players may win with "
            "the same words. That comes of too short a list: add words, or make fewer or larger tickets.",
        )
        one, other, *_ = min(shared)
        problems.append(warning("shared-lines", template, where, count=len(shared), one=one + 1, other=other + 1))
    if most - fewest > 1:
        template = msg("Some words are on {most} of the tickets, and others on {fewest}. Deal the tickets afresh.")
        problems.append(warning("uneven-words", template, where, fewest=fewest, most=most))
    if problems or len(tickets) < 2:
        return problems
    template = msg(
        "These {count} tickets are a fair set: no two share a winning line, and each word is on {uses} of them."
    )
    uses = str(most) if fewest == most else f"{fewest}–{most}"
    return [finding("fair-tickets", template, where, count=len(tickets), uses=uses)]
