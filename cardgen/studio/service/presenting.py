"""Problems as the page shows them: in its language, with choices to click where the command line names a flag."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from cardgen.core.bundled import is_bundled
from cardgen.core.problems import Problem
from cardgen.inputs.tables.picks import EVERYTHING
from cardgen.language.messages import translated, worded
from cardgen.language.phrases import Phrases
from cardgen.studio.service.word_sources import PASTED
from cardgen.studio.service.wordings import wording_of

_MOST_OF_A_KIND = 25
_ORDER = ("error", "warning", "note")
_QUESTIONS = {
    "ambiguous-column": "column",
    "unknown-column": "column",
    "ambiguous-list": "list",
    "unknown-list": "list",
}
# For each note that suggests flags: the picks, each as a template of the problem's values.
_OFFERS = {
    "other-column": [("use", {"column": "{column}"})],
    "other-list": [("use", {"list": "{pick}"})],
    "maybe-header": [("skip", {"skip": "{skip}"})],
    "two-languages": [("backs", {"column": "{first}", "back_column": "{second}"})],
    "maybe-definitions": [("first", {"column": "1"}), ("backs", {"column": "1", "back_column": "2"})],
    "unsplit": [("use", {"separator": "{separator}"})],
    "long-definition": [("first", {"column": "1"})],
}
_QUOTING_GAPS = {"word", "typed", "text"}
"""A message with one of these quotes the user, whose word may be a key of the deck by chance."""


def presented(
    problems: Iterable[Problem],
    language: str,
    made_up_file: str | None = None,
    labels: Mapping[str, str] = {},
    of_cards: bool = False,
) -> list[dict[str, object]]:
    """Errors first. `made_up_file` is the deck that stands for the form, and `labels` are the form's for its keys.

    Tables are read for word lists too, so some of their messages have another wording if they are `of_cards`.
    """
    say, of_tables = Phrases(language, "studio"), Phrases(language, "studio-tables")
    shown: dict[tuple[object, ...], dict[str, object]] = {}
    seen: Counter[str] = Counter()
    for problem in sorted(problems, key=lambda problem: _ORDER.index(problem.severity)):
        key = (problem.message, problem.where)
        if key in shown or seen[problem.code] >= _MOST_OF_A_KIND:
            continue
        seen[problem.code] += 1
        is_real = problem.file not in (None, made_up_file) and not is_bundled(problem.file)
        wording = wording_of(problem, is_in_the_form=not is_real)
        shown[key] = {
            "severity": problem.severity,
            "code": problem.code,
            "wording": wording,
            "message": (of_cards and of_tables.find(f"of_cards.{problem.code}"))
            or _message(problem, wording, labels, say),
            "file": problem.file if is_real else None,
            "line": problem.line if is_real else None,
            "sheet_row": _row_of(problem),
            "names_its_row": "row" in problem.values,
            "page": problem.page,
            "field": problem.where.field,
            "word": problem.values.get("word"),
            "choices": _choices(problem, say),
        }
    return list(shown.values())


def _row_of(problem: Problem) -> str | None:
    """As a spreadsheet numbers it, which is not its line if a cell above has several."""
    found = re.match(r"[A-Z]+(\d+)", problem.where.cell or "")
    return found[1] if found else None


def _message(problem: Problem, wording: str | None, labels: Mapping[str, str], say: Phrases) -> str:
    # A key stays where the message spells out a line of the deck with it.
    gaps = [gap for gap in problem.values if wording or f": {{{gap}}}'" not in problem.template]
    gaps = [] if _QUOTING_GAPS & problem.values.keys() else gaps
    named = {gap: labels[key] for gap in gaps if (key := str(problem.values[gap])) in labels}
    problem = replace(problem, values={**problem.values, **named})
    if wording:
        return say(f"problems.{wording}", **{**translated(problem, say.language).values, **_one_figure(problem)})
    return worded(problem, say.language).replace(PASTED, say("words.box"))


def _one_figure(problem: Problem) -> dict[str, int]:
    """Of a trial's figures, a parent needs only how much longer games take, or how many never end."""
    values: Any = problem.values
    if problem.name == "long-games":
        return {"count": math.ceil(values["rounds"] / values["usual"])}
    return {"share": round(100 * values["count"] / values["games"])} if problem.name == "endless-games" else {}


def _choices(problem: Problem, say: Phrases) -> list[dict[str, object]]:
    if problem.code in _QUESTIONS:
        offered: Any = problem.values["choices"]
        pick = _QUESTIONS[problem.code]
        return [_choice(label, {pick: value}) for value, label in [*offered, (EVERYTHING, say("choices.all"))]]
    return [
        _choice(say(f"choices.{label}"), {pick: value.format_map(problem.values) for pick, value in picks.items()})
        for label, picks in _OFFERS.get(problem.name, [])
    ]


def _choice(label: str, picks: dict[str, str]) -> dict[str, object]:
    """`pick` and `value` are the first of its picks."""
    pick, value = next(iter(picks.items()))
    return {"pick": pick, "value": value, "label": label, "picks": picks}
