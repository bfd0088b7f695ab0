"""The rows that --where keeps."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from unicodedata import normalize

from cardgen.core.options import Condition
from cardgen.core.problems import Problem, error, msg, note, warning
from cardgen.inputs.tables.names import word_key
from cardgen.inputs.tables.quoting import sample, short
from cardgen.inputs.tables.table import Table


def filtered(tables: list[Table], conditions: Sequence[Condition], problems: list[Problem]) -> list[Table]:
    """Conditions on one column mean "or", and on different columns "and". A single column is never filtered."""
    kept = [_matching(table, conditions, problems) if _has_columns(table) else table for table in tables]
    wide = list(filter(_has_columns, tables))
    if not wide:
        template = msg("This list has only one column, so {flag} does not apply to it.", name="one-column")
        problems += [warning("one-column", template, table.where, flag="--where") for table in tables[:1]]
        return kept
    has_rows = any(table.rows for table in kept)
    unmatched = [problem for condition in conditions for problem in _unmatched(wide, condition, has_rows)]
    if not has_rows and not unmatched:
        template = msg("No row with a word matches every --where. Leave one of them out.", name="no-match-for-all")
        unmatched.append(error("no-match", template, wide[0].where))
    problems += unmatched
    return kept


def _has_columns(table: Table) -> bool:
    return bool(table.rows) and len(table.columns) > 1


def _matching(table: Table, conditions: Sequence[Condition], problems: list[Problem]) -> Table:
    wanted: defaultdict[int, set[str]] = defaultdict(set)
    for condition in conditions:
        wanted[table.column(condition.column, "--where").place].add(_value_key(condition.value))
    rows = table.rows
    for place, values in wanted.items():
        blank = [row for row in rows if not row.shown(place)]
        if blank and "" not in values:
            template = msg(
                "Rows with nothing in column {column} match no --where, so they were left out: {count} ({text}).",
                name="where-blank",
            )
            found = {"column": place + 1, "count": len(blank), "text": sample([row.text for row in blank[:4]])}
            problems.append(warning("where-blank", template, blank[0].where, **found))
        if others := [cell for row in rows if (cell := row.shown(place)) and _value_key(cell) not in values]:
            template = msg("Rows with other values in column {column} were left out: {count} ({text}).")
            found = {"column": place + 1, "count": len(others), "text": sample(list(dict.fromkeys(others)), 12)}
            problems.append(note("where", template, table.where, **found))
        rows = [row for row in rows if _value_key(row.shown(place)) in values]
    return replace(table, rows=rows)


def _unmatched(tables: list[Table], condition: Condition, has_rows: bool) -> list[Problem]:
    """For a condition that no row of the file meets. It is an error if nothing is left."""
    places = [table.column(condition.column, "--where").place for table in tables]
    held = dict.fromkeys(row.shown(place) for table, place in zip(tables, places, strict=True) for row in table.rows)
    if _value_key(condition.value) in set(map(_value_key, held)):
        return []
    template = msg("No row matches --where {typed}. The column holds: {listed}.", name="no-match")
    if any(table.has_hidden_rows for table in tables):
        template = msg(
            "No row matches --where {typed}. Hidden rows are not read, and the others hold: {listed}.", name="no-match"
        )
    report = warning if has_rows else error
    listed = sample(list(filter(None, held)), 12)
    return [report("no-match", template, tables[0].where, typed=short(str(condition)), listed=listed)]


def _value_key(value: str) -> str:
    """A program that exports numbers may write unit 1 as 1.0."""
    key = word_key(" ".join(normalize("NFKC", value).split())).strip("*`")
    return key.removesuffix(".0") if key.removesuffix(".0").isdecimal() else key
