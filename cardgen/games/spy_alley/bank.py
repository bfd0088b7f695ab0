"""Whether the notes can pay every amount, and start a full table."""

from collections.abc import Mapping, Sequence

from cardgen.core.problems import Problem, counted, error, msg, warning
from cardgen.inputs.nodes import Node


def worth(notes: Mapping[int, int]) -> int:
    return sum(value * count for value, count in notes.items())


def can_pay(amount: int, notes: Mapping[int, int]) -> bool:
    """Whether some of the notes add up to exactly this amount."""
    sums = 1  # bit n is set if n can be paid
    for value, count in notes.items():
        for _ in range(min(count, amount // value)):
            sums = (sums | sums << value) & ((2 << amount) - 1)
    return bool(sums >> amount)


def can_deal(each: int, players: int, notes: Mapping[int, int]) -> bool:
    """Whether every player can be handed exactly `each`, giving out large notes first wherever that leaves a way."""
    left = dict(notes)
    return all(_hand_out(each, left) for _ in range(players))


def _hand_out(owed: int, left: dict[int, int]) -> bool:
    """Takes exactly `owed` out of the notes that are left, if that can be done."""
    for value in sorted(left, reverse=True):
        smaller = {other: count for other, count in left.items() if other < value}
        most_first = range(min(left[value], owed // value), -1, -1)
        taken = next((count for count in most_first if can_pay(owed - count * value, smaller)), None)
        if taken is None:
            return False
        left[value] -= taken
        owed -= taken * value
    return owed == 0


def with_small_change(
    notes: dict[int, int], amounts: Sequence[Node], small_change: Node | None
) -> tuple[dict[int, int], list[Problem]]:
    """The notes to print, and a problem for each amount that the deck's own notes cannot pay."""
    total = worth(notes)
    template = msg(
        "The whole bank holds {total}, so nobody can pay {amount}. Lower it, or add notes under 'money'.",
        name="beyond-the-bank",
    )
    problems = [
        error("unpayable", template, node.where, total=total, amount=node.number)
        for node in amounts
        if node.number > total
    ]
    awkward = [node for node in amounts if node.number <= total and not can_pay(node.number, notes)]
    extra = small_change.number if small_change and awkward and 1 not in notes else 0
    printed = {1: extra, **notes} if extra else notes
    listed = ", ".join(map(str, notes)) or "0"
    for node in awkward:
        values = {"amount": node.number, "notes": listed}
        if can_pay(node.number, printed):
            template = counted(
                "Notes of {notes} cannot pay {amount}, so {count} note of 1 is printed too.",
                "Notes of {notes} cannot pay {amount}, so {count} notes of 1 are printed too.",
            )
            problems.append(warning("small-change", template, node.where, count=extra, **values))
        else:
            template = msg(
                "Notes of {notes} cannot pay {amount}. Change the amount, or add notes under 'money'.", name="unpayable"
            )
            problems.append(error("unpayable", template, node.where, **values))
    return printed, problems
