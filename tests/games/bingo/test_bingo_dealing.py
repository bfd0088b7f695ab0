"""Tickets are fair, by a count that shares no code with the dealer."""

from collections import Counter
from random import Random

import pytest

from cardgen.games.bingo.dealing import deal
from cardgen.games.bingo.rules import TicketShape, verdict


def words(count):
    return [f"word {number}" for number in range(count)]


def winning_lines(ticket, columns):
    rows = [ticket[start : start + columns] for start in range(0, len(ticket), columns)]
    lines = [*rows, *zip(*rows, strict=True)]
    if len(rows) == columns:
        lines += [[row[at] for at, row in enumerate(rows)], [row[-1 - at] for at, row in enumerate(rows)]]
    return [frozenset(filter(None, line)) for line in lines]


def shared_lines(tickets, columns):
    holders = Counter(line for ticket in tickets for line in winning_lines(ticket, columns))
    return sum(count > 1 for count in holders.values())


def assert_even_and_whole(tickets, shape, pool):
    uses = Counter(word for ticket in tickets for word in ticket)
    assert max(uses[word] for word in pool) - min(uses[word] for word in pool) <= 1
    for ticket in tickets:
        assert len(set(ticket)) == len(ticket) == shape.columns * shape.rows
        assert [at for at, word in enumerate(ticket) if word not in pool] == [len(ticket) // 2] * (len(ticket) % 2)


@pytest.mark.parametrize("rounds", [60, pytest.param(1500, marks=pytest.mark.slow)])
def test_no_line_is_shared_and_words_are_even(rounds):
    chance = Random(1)
    for seed in range(rounds):
        shape = TicketShape(chance.randint(3, 5), chance.randint(3, 5))
        pool, count = words(max(18, shape.needs) + chance.choice([0, 1, 2, 7, 30, 400])), chance.randint(1, 35)
        tickets = deal(pool, shape, count, seed)
        assert len(tickets) == count
        assert_even_and_whole(tickets, shape, pool)
        assert shared_lines(tickets, shape.columns) == 0
        assert [one.code for one in verdict(shape, tickets, len(pool))] == ["fair-tickets"] * (count > 1)


@pytest.mark.parametrize("seeds", [2, pytest.param(100, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("side", "least"), [(3, 16), (4, 16), (5, 24)])
def test_the_shortest_lists_that_can_be_fair_are(side, least, seeds):
    assert [shared_lines(deal(words(least), TicketShape(side, side), 30, seed), side) for seed in range(seeds)] == [
        0
    ] * seeds


def test_a_list_that_is_too_short_stays_even_and_is_named():
    shape, pool = TicketShape(3, 3), words(9)
    tickets = deal(pool, shape, 12, 1)
    assert_even_and_whole(tickets, shape, pool)
    (problem,) = verdict(shape, tickets, len(pool))
    assert (problem.severity, problem.code, problem.count) == ("warning", "shared-lines", shared_lines(tickets, 3))


def test_a_line_is_the_same_in_any_order_and_a_word_on_no_ticket_counts():
    one, other = ("a", "b", "c", "d", "", "e", "f", "g", "h"), ("c", "i", "j", "a", "", "k", "b", "l", "m")
    assert [problem.code for problem in verdict(TicketShape(3, 3), [one, other], 13)] == ["shared-lines"]
    assert [problem.code for problem in verdict(TicketShape(3, 3), [one, other], 14)] == [
        "shared-lines",
        "uneven-words",
    ]
