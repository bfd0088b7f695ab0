"""Choosing among the named lists of a file, or the sheets of a spreadsheet."""

from cardgen.core.problems import CardgenError, Problem, Where, error, msg, note
from cardgen.inputs.tables.headings import find_headings
from cardgen.inputs.tables.names import NOTES_SHEETS, WORD_NAMES, name_key
from cardgen.inputs.tables.picks import EVERYTHING, Picks
from cardgen.inputs.tables.quoting import sample, short
from cardgen.inputs.tables.table import RawTable

_MOST_CHOICES = 50


def choose_lists(raws: list[RawTable], picks: Picks, where: Where, problems: list[Problem]) -> list[RawTable]:
    """Unasked, a file gives its list named "words", or else its only list that is neither hidden nor notes."""
    named: dict[str, RawTable] = {}
    for raw in raws:
        named[f"{raw.name} ({len(named) + 1})" if raw.name in named else raw.name] = raw
    names = list(named)
    usual = [name for name in names if not named[name].is_hidden and name_key(name) not in NOTES_SHEETS] or names
    samples = {name: sample(_first_entries(named[name])) for name in names[:_MOST_CHOICES]}
    choices = [(name, f"{short(name)}: {entries}") for name, entries in samples.items()]
    listed = "; ".join(f"{short(name)} ({entries})" for name, entries in samples.items())
    chosen = [] if picks.list else [name for name in usual if name_key(name) in WORD_NAMES] or usual
    if len(chosen) > 1:
        template = msg(
            "The file has several lists: {listed}. Choose one with --list, or use --list all.", name="ambiguous-list"
        )
        raise CardgenError(error("ambiguous-list", template, where, listed=listed, choices=choices))
    for pick in picks.list:
        found = _picked(names, pick) or (usual if name_key(pick) == EVERYTHING else [])
        if not found:
            template = msg("There is no list '{typed}'. Use --list with one of these: {listed}.", name="unknown-list")
            raise CardgenError(
                error("unknown-list", template, where, typed=short(pick), listed=listed, choices=choices)
            )
        chosen += found
    left_out = set(names).difference(chosen)
    problems += [_left_out(name, number, where) for number, name in enumerate(names, 1) if name in left_out]
    return [named[name] for name in dict.fromkeys(chosen)]


def _first_entries(raw: RawTable) -> list[str]:
    rows = [row for row in raw.rows[:50] if row.kind in ("cells", "headings")]
    found = None if raw.headings is not None else find_headings(rows)
    below = rows if found is None else rows[found + 1 :]
    return [next((cell for cell in row.filled if not cell.isdecimal()), row.filled[0]) for row in below[:4]]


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
