"""What every kind of export is given, and what it gives back."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.making.run import Run
from cardgen.printing.document import Progress
from cardgen.text.phrases import Phrases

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
