"""One file being read: the picks that steer it, and what has been found so far."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cardgen.core.options import Condition
from cardgen.core.problems import Problem, Where, msg, note, warning
from cardgen.inputs.wordlists.picks import Picks
from cardgen.inputs.wordlists.words import Word, sample, short

if TYPE_CHECKING:
    from cardgen.inputs.wordlists.columns import Column

TOP_ROWS = 40
"""How far below the skipped rows a list's first word can be."""


@dataclass(eq=False, repr=False)
class Reading:
    file: str
    picks: Picks
    problems: list[Problem] = field(default_factory=list)
    columns: "Sequence[Column]" = ()
    """Of the last table that had several."""
    word_places: Sequence[int] = ()
    """Which of them the words came from."""
    has_hidden_rows: bool = False
    offered: dict[Condition, list[str]] = field(default_factory=dict)
    """For each --where that has met its column, the values that it found there."""
    _top_lines: list[int] = field(default_factory=list)

    @property
    def where(self) -> Where:
        return Where(self.file)

    @property
    def skip(self) -> int:
        return self.picks.skip or 0

    def begin(self, top: Sequence[Word]) -> None:
        """Starts a list. `top` has its first rows that are not blank, with those that --skip leaves out."""
        self._top_lines = [row.where.line or 0 for row in top]
        if skipped := [row.text for row in top[: self.skip]]:
            template = msg("These rows were skipped, as asked: {text}.")
            self.problems.append(note("skipped-rows", template, top[0].where, text=sample(skipped)))

    def doubt(self, first: Word) -> None:
        """Warns of a first word that may be a heading, with the --skip that leaves it out."""
        count = max(self.skip, bisect_left(self._top_lines, first.where.line or 0)) + 1
        template = msg(
            "'{word}' was kept as a word. If it is a title or a header, leave it out with --skip {skip}.",
            name="maybe-header",
        )
        self.problems.append(warning("maybe-header", template, first.where, word=short(first.text, 100), skip=count))
