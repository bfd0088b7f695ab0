"""Puts a finished run into words."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.building.advice import printing_advice
from cardgen.building.costs import margin_note, smaller_margin
from cardgen.building.results import Result
from cardgen.building.run import Run
from cardgen.core.lengths import SCREEN
from cardgen.printing.binding import Gathering, sheets_in
from cardgen.printing.imposition import sheet_count
from cardgen.storage.locations import COMPLETE, PRECUT


def result_of(
    run: Run,
    sections: Sequence[Gathering],
    written: Sequence[Path],
    shown: Sequence[Path],
    *more: str,
    names: tuple[str, str] = (COMPLETE, PRECUT),
    costs: Sequence[str] | None = None,
) -> Result:
    """`shown` are the paths that the summary names; the first of them holds the sheets.

    `names` are as for `printing_advice`. Unless `costs` are given, each section must be a whole part.
    """
    say, options, sheets = run.job.say, run.job.options, sheets_in(sections)
    if costs is None:
        saving = smaller_margin(options, sheets, lambda other: sum(sheet_count(part, other) for part, _ in sections))
        costs = margin_note(saving, sheets, run.job.options, say)
    lines = [say("summary.wrote", path=path) for path in shown]
    lines[0] += f" ({say('summary.screens' if options.paper == SCREEN else 'summary.sheets', count=sheets)})"
    lines += [*run.kit.summary, *costs, *more, *printing_advice(sections, options, say, names=names)]
    return Result(tuple(written), sheets, run.job.seed, tuple(run.problems), tuple(lines))
