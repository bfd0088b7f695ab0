"""How messages quote what a user typed, and how many of them are shown."""

from collections import defaultdict
from dataclasses import replace

from cardgen.core.problems import Problem, msg, note

_SHOWN = {"error": 50, "warning": 10, "note": 5}


def short(text: str, most: int = 40) -> str:
    """`text` as a message can quote it: on one line, and without codes that a terminal would obey."""
    shown = "".join("\ufffd" if _unprintable(letter) else letter for letter in " ".join(text[: most * 2].split()))
    return shown if len(shown) <= most and len(text) <= most * 2 else shown[: most - 1] + "…"


def _unprintable(letter: str) -> bool:
    return letter < " " or "\x7f" <= letter <= "\x9f" or "\ud800" <= letter <= "\udfff"


def sample(texts: list[str], most: int = 3) -> str:
    return ", ".join([short(text, 24) for text in texts[:most]] + ["…"] * (len(texts) > most))


def summarised(problems: list[Problem]) -> list[Problem]:
    """The first few problems of each kind, and a count of the others."""
    kinds: defaultdict[str, list[Problem]] = defaultdict(list)
    for problem in problems:
        kinds[problem.code].append(problem)
    shown: list[Problem] = []
    for kind in kinds.values():
        most = _SHOWN[kind[0].severity]
        if len(kind) <= most + 1:
            shown += kind
            continue
        rest = [str(problem.values.get("word", problem.values.get("text", ""))) for problem in kind[most:]]
        template = msg("The same goes for {count} more: {sample}.")
        more = note("more", template, kind[most].where, count=len(rest), sample=sample(rest, 10), kind=kind[0].code)
        shown += [*kind[:most], replace(more, severity=kind[0].severity)]
    return shown
