"""Leaving out rows: those that a spreadsheet hides, those that --where does not match, and totals."""

import re
from collections import defaultdict
from unicodedata import normalize

from cardgen.core.problems import Problem, error, msg, note, warning
from cardgen.inputs.wordlists.columns import Column, side_column
from cardgen.inputs.wordlists.reading import Reading
from cardgen.inputs.wordlists.rows import Row, is_filler
from cardgen.inputs.wordlists.titles import TOTALS, skipped_total
from cardgen.inputs.wordlists.words import sample, short, word_key

_MOST_TOTALS = 100  # adding up is slow
_LEAST_SUM = 10  # below it, a last number equals the sum of the others too often by chance


def visible_rows(rows: list[Row], reading: Reading) -> list[Row]:
    hidden = [row for row in rows if row.is_hidden]
    if hidden:
        reading.has_hidden_rows = True
        template = msg("Rows that are hidden or filtered in the spreadsheet were left out: {count} ({text}).")
        text = sample([row.as_word.text for row in hidden[:4]])
        reading.problems.append(note("hidden-rows", template, hidden[0].where, count=len(hidden), text=text))
    return [row for row in rows if not row.is_hidden]


def matching_rows(rows: list[Row], columns: list[Column], reading: Reading) -> tuple[list[Row], set[int]]:
    """The rows that --where keeps, and the columns that it looks at."""
    wanted: defaultdict[int, set[str]] = defaultdict(set)
    for condition in reading.picks.where:
        column = side_column(columns, condition.column, "--where", reading.where)
        wanted[column.place].add(_value_key(condition.value))
        reading.offered.setdefault(condition, []).extend(dict.fromkeys(row.shown(column.place) for row in rows))
    for place, values in wanted.items():
        blank = [row for row in rows if not row.shown(place)]
        if blank and "" not in values:
            template = msg(
                "Rows with nothing in column {column} match no --where, so they were left out: {count} ({text}).",
                name="where-blank",
            )
            found = {"column": place + 1, "count": len(blank), "text": sample([row.as_word.text for row in blank[:4]])}
            reading.problems.append(warning("where-blank", template, blank[0].where, **found))
        if others := [cell for row in rows if (cell := row.shown(place)) and _value_key(cell) not in values]:
            template = msg("Rows with other values in column {column} were left out: {count} ({text}).")
            found = {"column": place + 1, "count": len(others), "text": sample(list(dict.fromkeys(others)), 12)}
            reading.problems.append(note("where", template, reading.where, **found))
        rows = [row for row in rows if _value_key(row.shown(place)) in values]
    return rows, set(wanted)


def unmatched(reading: Reading, has_words: bool) -> list[Problem]:
    """The conditions that no row of the file meets. They are errors if nothing is left."""
    problems = []
    for condition, offered in reading.offered.items():
        if _value_key(condition.value) not in set(map(_value_key, offered)):
            template = msg("No row matches --where {typed}. The column holds: {listed}.", name="no-match")
            if reading.has_hidden_rows:
                template = msg(
                    "No row matches --where {typed}. Hidden rows are not read, and the others hold: {listed}.",
                    name="no-match",
                )
            listed = sample(list(dict.fromkeys(filter(None, offered))), 12)
            report = warning if has_words else error
            problems.append(report("no-match", template, reading.where, typed=short(str(condition)), listed=listed))
    if not has_words and not problems:
        template = msg("No row with a word matches every --where. Leave one of them out.", name="no-match-for-all")
        problems.append(error("no-match", template, reading.where))
    return problems


def without_totals(rows: list[Row], problems: list[Problem]) -> list[Row]:
    """A total is known by its name together with its numbers or its gaps, since "total" is a word too."""
    kept: list[Row] = []
    group: list[Row] = []
    named = 0
    for row in rows:
        is_named = any(len(cell) < 20 and cell.lower().strip("*:") in TOTALS for cell in row.cells)
        named += is_named
        can_be_total = (is_named or row is rows[-1]) and len(kept) > 1 and _has_own_numbers(row, kept[-1])
        if can_be_total and is_named and named <= _MOST_TOTALS and _is_total(row, kept, group):
            problems.append(skipped_total(row.as_word))
            group = []
            continue
        texts = [cell for cell in row.filled if not is_filler(cell)] if can_be_total and row is rows[-1] else []
        if len(texts) == 1 and (is_named or (len(kept) > 2 and _adds_up(row, kept, _LEAST_SUM))):
            template = msg("'{word}' was kept as a word. If its row is a total, remove the row.")
            problems.append(warning("maybe-total", template, row.where, word=short(texts[0])))
        kept.append(row)
        group.append(row)
    return kept


def _has_own_numbers(row: Row, above: Row) -> bool:
    """Whether it has a number, and does not carry on the numbering of the rows."""
    number, previous = _number(row.cell(0)), _number(above.cell(0))
    is_next = number is not None and previous is not None and number == previous + 1
    return not is_next and any(map(is_filler, row.filled))


def _is_total(row: Row, kept: list[Row], group: list[Row]) -> bool:
    signs = [_adds_up(row, group) or _adds_up(row, kept), _has_gaps(row, kept)]
    is_bare = sum(not is_filler(cell) for cell in row.filled) == 1
    return any(signs) if is_bare else all(signs)


def _value_key(value: str) -> str:
    """A program that exports numbers may write unit 1 as 1.0."""
    key = word_key(" ".join(normalize("NFKC", value).split())).strip("*`")
    return key.removesuffix(".0") if key.removesuffix(".0").isdecimal() else key


def _number(cell: str) -> float | None:
    digits = re.fullmatch(r"[$€£¥ ]*(\d{1,15}(?:[.,]\d{1,2})?)[ $€£%]*", re.sub(r"[,. ](?=\d{3}\b)", "", cell[:40]))
    return float(digits[1].replace(",", ".")) if digits else None


def _adds_up(row: Row, above: list[Row], least: int = 0) -> bool:
    """Whether one of the row's numbers is the sum of those above it or, with no `least`, their count."""
    for place, cell in enumerate(row.cells[:20]):
        total = _number(cell)
        if total is not None and total >= least and above:
            added = sum(_number(other.cell(place)) or 0 for other in above[-1000:])
            if abs(added - total) < 0.005 or (not least and total == len(above)):
                return True
    return False


def _has_gaps(row: Row, above: list[Row]) -> bool:
    """Whether it is empty in a column that the rows above it always fill."""
    top = above[:20]
    return any(not row.cell(place) and all(other.cell(place) for other in top) for place in range(len(top[0].cells)))
