"""What a run tells its caller."""

from dataclasses import dataclass, field
from pathlib import Path

from cardgen.building.costs import Costs
from cardgen.core.problems import Problem


@dataclass(frozen=True)
class Result:
    """What was made, and what there is to say about it."""

    files: tuple[Path, ...]
    sheets: int
    """Of paper, to print everything once."""
    seed: int | None
    problems: tuple[Problem, ...]
    """Warnings and notes."""
    summary: tuple[str, ...] = field(repr=False)
    """What was written and how to print it, in the deck's language."""
    costs: Costs | None = field(default=None, repr=False)
    """Of a whole set that is printed at home."""
