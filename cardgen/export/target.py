"""What every kind of export is given, and what it gives back."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.building.run import Run
from cardgen.core.options import Options
from cardgen.core.problems import Problem
from cardgen.language.phrases import Phrases
from cardgen.printing.document import Progress

File = tuple[str, bytes]
"""A name, which never comes from a user's text, and contents."""


class Target(NamedTuple):
    run: Run
    folder: Path
    say: Phrases
    progress: Progress | None


class Export(NamedTuple):
    files: Iterable[File]
    """Made as they are asked for, so that they need not fit in memory together."""
    advice: Sequence[str]
    problems: Sequence[Problem] = ()
    at_home: Options | None = None
    """With which `build` prints the rest of the game."""
