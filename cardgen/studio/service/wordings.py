"""The page's own wording for messages that speak of flags, folders or a deck's keys.

A message is known by its name, and its wording stands under `problems` in studio.yaml.
"""

from cardgen.core.problems import Problem
from cardgen.language.phrases import Phrases

# Problems that the form mends in the same way share a wording.
_SHARED = {
    "cannot-fold-for-cutter": "cannot-fold",
    "cannot-fold-for-shop": "cannot-fold",
    "cannot-fold-stock": "cannot-fold",
    "emblem-like": "emblem",
    "missing-entry": "empty",
    "missing-picture": "missing-file",
    "missing-rules": "missing-file",
    "missing-word-list": "missing-file",
    "no-embassy": "not-on-board",
    "no-match-for-all": "no-match",
    "no-password-space": "not-on-board",
    "too-few-pawns": "too-many-nations",
    "too-few-scorecards": "too-many-nations",
    "too-little-money": "too-many-nations",
    "wrong-encoding": "not-text",
}
_ONLY_IN_THE_FORM = {
    "arrange",
    "beyond-the-bank",
    "emblem",
    "empty",
    "endless-games",
    "fair",
    "favoured",
    "few-pictures",
    "item-count",
    "layout-order",
    "layout-teams",
    "long-games",
    "lookalikes",
    "missing-file",
    "nation-count",
    "not-on-board",
    "number",
    "pawn-colour",
    "too-few-nations",
    "too-long",
    "too-many-nations",
    "unpayable",
    "unused-role",
    "value",
}


def wording_of(problem: Problem, is_in_the_form: bool) -> str | None:
    """In a file that is being checked, the key or the line is just what its author needs to hear."""
    if is_in_the_form and problem.values.get("typed") == "":
        return "empty"
    if is_in_the_form and problem.code == "item-count" and problem.where.field == "playing":
        return "too-few-nations" if problem.count < int(str(problem.values["least"])) else "too-many-nations"
    wording = _SHARED.get(problem.name, problem.name)
    if wording in _ONLY_IN_THE_FORM and not is_in_the_form:
        return None
    if wording == "lookalikes":
        return f"same-{problem.values['key']}"
    return wording if Phrases("en", "studio").find(f"problems.{wording}") else None
