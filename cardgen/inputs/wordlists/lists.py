"""Choosing among the named lists of a file, or the sheets of a spreadsheet."""

from collections.abc import Collection, Mapping

from cardgen.core.problems import CardgenError, Problem, Where, error, msg, note
from cardgen.inputs.wordlists.names import name_key
from cardgen.inputs.wordlists.picks import EVERYTHING
from cardgen.inputs.wordlists.reading import Reading
from cardgen.inputs.wordlists.words import sample, short

_MOST_CHOICES = 50


def choose_lists(samples: Mapping[str, list[str]], likely: Collection[str], reading: Reading) -> list[str]:
    """The names to read. `samples` has each list's first entries; `likely` names those that seem to hold words."""
    names, where = list(samples), reading.where
    if len(names) < 2:
        return names
    choices = [(name, f"{short(name)}: {sample(samples[name])}") for name in names[:_MOST_CHOICES]]
    listed = "; ".join(f"{short(name)} ({sample(samples[name])})" for name, _ in choices)
    usual = list(likely or names)
    if not reading.picks.list and len(usual) > 1:
        template = msg(
            "The file has several lists: {listed}. Choose one with --list, or use --list all.", name="ambiguous-list"
        )
        raise CardgenError(error("ambiguous-list", template, where, listed=listed, choices=choices))
    chosen = [] if reading.picks.list else usual
    for pick in reading.picks.list:
        found = _picked(names, pick) or (usual if name_key(pick) == EVERYTHING else [])
        if not found:
            template = msg("There is no list '{typed}'. Use --list with one of these: {listed}.", name="unknown-list")
            raise CardgenError(
                error("unknown-list", template, where, typed=short(pick), listed=listed, choices=choices)
            )
        chosen += found
    left_out = set(names).difference(chosen)
    reading.problems += [_left_out(name, number, where) for number, name in enumerate(names, 1) if name in left_out]
    return list(dict.fromkeys(chosen))


def _left_out(name: str, number: int, where: Where) -> Problem:
    shown = short(name)
    # A name that was shortened to be shown would pick nothing.
    pick = name if shown == name else str(number)
    template = msg("The list '{text}' was left out. Use --list '{pick}' to read it instead.", name="other-list")
    return note("other-list", template, where, text=shown, pick=pick)


def _picked(names: list[str], pick: str) -> list[str]:
    if pick in names:
        return [pick]
    key = name_key(pick)
    by_name = [name for name in names if name_key(name) == key]
    return by_name[:1] or [name for number, name in enumerate(names, 1) if str(number) == key]
