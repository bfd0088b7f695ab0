"""Warns of two sides whose colours or names players could take for one another."""

from collections.abc import Iterable

from cardgen.core.problems import Problem, Where, msg, warning
from cardgen.drawing.vision import who_confuses
from cardgen.pieces.personal import OwnText


def confusable(one: tuple[str, str], other: tuple[str, str], where: Where) -> list[Problem]:
    """Each is a name and a colour."""
    vision = who_confuses(one[1], other[1])
    template = msg("'{one}' and '{other}' have colours so alike that players may confuse them. Change one.")
    if vision != "typical":
        template = msg(
            "To a colour-blind player, the colours of '{one}' and '{other}' look alike. Make one lighter or darker."
        )
    return [warning("confusable-colours", template, where, one=one[0], other=other[0])] if vision else []


def same_names(names: Iterable[OwnText], usual: Iterable[str]) -> list[Problem]:
    """A warning at each name that an earlier one has too, or something that keeps its `usual` name."""
    template = msg("Two things are called '{typed}', so the rules cannot tell them apart. Rename one.")
    seen = {name.casefold() for name in usual}
    problems = []
    for name, where in names:
        if name.casefold() in seen:
            problems.append(warning("same-name", template, where, typed=name))
        seen.add(name.casefold())
    return problems
