"""Which row holds a table's headings, and which rows are no part of it."""

import re
from collections.abc import Collection

from cardgen.core.problems import Problem, Where, msg, note, warning
from cardgen.inputs.tables.names import WORD_NAMES, is_known_name, name_key
from cardgen.inputs.tables.picks import Picks
from cardgen.inputs.tables.quoting import sample, short
from cardgen.inputs.tables.table import RawTable, Row, Table, gap_between, is_filler

_TOP_ROWS = 40  # how far below the skipped rows the first entry can be
_SEARCHED_ROWS = 12
_SAMPLED_ROWS = 20
_SAMPLED_COLUMNS = 100
_MOST_TITLES = 4
_NO_NUMBER = frozenset(["n/a", "na", "none", "null", "nan", "?", "x", "#n/a"])


def with_headings(raw: RawTable, picks: Picks, names: Collection[str], where: Where, problems: list[Problem]) -> Table:
    """The table, without the rows that --skip names and those that are not its own. Each of them is reported."""
    visible = [row for row in raw.rows if row.kind != "hidden"]
    skip = max(picks.skip or 0, 0 if picks.headings is None else picks.headings - 1)
    skipped, top = visible[:skip], visible[: skip + _TOP_ROWS]
    if skipped:
        template = msg("These rows were skipped, as asked: {text}.")
        problems.append(note("skipped-rows", template, skipped[0].where, text=sample([row.text for row in skipped])))
    head = _heading_row(raw, top, skip, picks, names)
    problems += [left_out(row) for row in visible[skip:] if row.kind not in ("cells", "headings", "syntax")]
    rows = [row for row in visible[skip:] if row.kind in ("cells", "headings")]
    start = next((index for index, row in enumerate(rows[:_TOP_ROWS]) if row is head), None)
    titles = start or (0 if head or raw.headings is not None or picks.headings == 0 else _count_titles(rows))
    problems += [left_out(row._replace(kind="title")) for row in rows[:titles]]
    rows = _without_headings(rows[titles:], head, problems) if head else rows[titles:]
    if hidden := [row for row in raw.rows if row.kind == "hidden"]:
        template = msg("Rows that are hidden or filtered in the spreadsheet were left out: {count} ({text}).")
        text = sample([row.text for row in hidden[:4]])
        problems.append(note("hidden-rows", template, hidden[0].where, count=len(hidden), text=text))
    table = Table(
        where,
        head.cells if head else raw.headings or [],
        rows,
        rows,
        raw.name,
        raw.form,
        raw.separator,
        raw.hidden_columns,
        has_hidden_rows=bool(hidden),
        top=top,
        heading_row=next((number for number, row in enumerate(top, 1) if row is head), 0),
    )
    if not head and raw.headings is None and picks.headings is None and raw.form != "records":
        problems += _doubt(table)
    if raw.separator:
        template = msg("'{text}' lacks the '{separator}' that parts the other lines, so it is all in column 1.")
        values = {"separator": "tab" if raw.separator == "\t" else raw.separator}
        unsplit = [row for row in rows if len(row.cells) == 1]
        problems += [warning("unsplit-line", template, row.where, text=short(row.text), **values) for row in unsplit]
    return table


def left_out(row: Row) -> Problem:
    """Says why a row was not read."""
    text = short(row.text, 60)
    if row.kind == "title":
        template = msg("'{text}' was taken for a title and skipped. If it is a word, move it into the list.")
        return warning("title", template, row.where, text=text)
    code, template = {
        "comment": ("comment", msg("The comment '{text}' was skipped.")),
        "rule": ("rule", msg("The dividing line '{text}' was skipped.")),
        "section": ("heading", msg("The heading '{text}' was skipped.")),
        "outside": ("outside-table", msg("The text '{text}' is outside the list, so it was skipped.")),
    }[row.kind]
    return note(code, template, row.where, text=text)


def find_headings(rows: list[Row], names: Collection[str] = (), picked: Collection[str] = ()) -> int | None:
    """The index of the first row that is surely the headings, and has only titles above it."""
    for index, row in enumerate(rows[:_SEARCHED_ROWS]):
        below = rows[index + 1 : index + _SAMPLED_ROWS]
        # Alone above a wider table, "Vocabulary" is its title, unless it stands over the only column of words.
        if len(row.filled) == 1 and below and all(len(other.filled) > 1 for other in below[:3]):
            place = row.cells.index(row.filled[0])
            if any(_texts(other) != [other.cell(place)] for other in below[:3]):
                continue
        if row.kind == "headings":
            return index
        is_only_bold = row.is_bold and len(below) > 1 and not _has_number(row) and not _has_bold(row, below)
        is_picked = not set(picked).isdisjoint(map(name_key, row.cells))
        is_sure = is_only_bold or is_picked or _is_named(row, below, names) or _heads_numbers(row, below)
        if is_sure and _are_titles(rows[:index], row):
            return index
    return None


def stands_out(text: str, others: list[str]) -> bool:
    """Whether its capitals set it above all the others. Short words in capitals, such as DNA, are only words."""
    if len(others) < 2 or not text[0].isupper():
        return False
    if text.isupper():
        return sum(map(str.isalpha, text)) > 4 and not any(other.isupper() for other in others)
    return not any(other[0].isupper() for other in others)


def _heading_row(raw: RawTable, top: list[Row], skip: int, picks: Picks, names: Collection[str]) -> Row | None:
    if raw.headings is not None or picks.headings == 0:
        return None
    if picks.headings:
        return top[picks.headings - 1] if picks.headings <= len(top) else None
    # Short picks are column numbers and letters, which a cell may equal by chance.
    picked = {name for name in map(name_key, picks.named_columns) if not re.fullmatch(r"\d*|[a-z]{1,2}|all", name)}
    skipped, kept = ([row for row in rows if row.kind in ("cells", "headings")] for rows in (top[:skip], top[skip:]))
    for rows in (skipped + kept, kept):
        if (index := find_headings(rows, names, picked)) is not None:
            # In a plain list, a lower-case "word" is just a word.
            is_a_word = raw.form == "lines" and not (picked or raw.is_csv) and rows[index].text.islower()
            return None if is_a_word else rows[index]
    is_wide = skipped and len(skipped[-1].filled) > 1 and not _has_number(skipped[-1])
    return skipped[-1] if is_wide else None


def _without_headings(rows: list[Row], head: Row, problems: list[Problem]) -> list[Row]:
    """Tables that are pasted one under another repeat their headings."""
    kept = []
    for row in rows:
        if row is head or (row.cells == head.cells and (len(row.filled) > 1 or row.kind == "headings")):
            problems.append(
                note("header", msg("The header was skipped: {text}."), row.where, text=sample(row.filled, 6))
            )
        else:
            kept.append(row)
    return kept


def _count_titles(rows: list[Row]) -> int:
    """Lone cells above a wider table, unless they start as its own words do, with a small letter."""
    count = next((index for index, row in enumerate(rows[: _MOST_TITLES + 1]) if len(row.filled) > 1), 0)
    if not count or any(len(row.filled) == 1 for row in rows[count : count + 2]):
        return 0
    return 0 if any(row.text[0].islower() or is_filler(row.text) for row in rows[:count]) else count


def _doubt(table: Table) -> list[Problem]:
    """Any first row of several texts may be the headings. One with a number is an entry."""
    first = next((row for row in table.rows[: _MOST_TITLES + 1] if len(row.filled) > 1), None)
    is_one_line = len(table.rows) == 1 and (table.separator or table.form == "gaps")
    if first is None or is_one_line or _has_number(first) or re.match(r"\d+[.)] ", first.text):
        return []
    template = msg(
        "The row '{word}' was kept. If it holds the headings, leave it out with --skip {skip}.", name="maybe-header"
    )
    skip = next((number for number, row in enumerate(table.top, 1) if row is first), len(table.top))
    return [warning("maybe-header", template, first.where, word=sample(first.filled, 6), skip=skip)]


def _texts(row: Row) -> list[str]:
    return [cell for cell in row.filled if not is_filler(cell)]


def _has_number(row: Row) -> bool:
    return any(is_filler(cell) and cell != "#" for cell in row.filled)


def _has_bold(row: Row, below: list[Row]) -> bool:
    """Whether bold also picks out entries further down, other than the titles of sections."""
    return any(other.is_bold and other.cells != row.cells and len(other.filled) >= len(row.filled) for other in below)


def _by_column(row: Row, below: list[Row]) -> list[tuple[str, list[str]]]:
    """Each of the row's cells, and the filled ones under it."""
    cells = enumerate(row.cells[:_SAMPLED_COLUMNS])
    return [(cell, [other.cell(place) for other in below if other.cell(place)]) for place, cell in cells]


def _is_named(row: Row, below: list[Row], names: Collection[str]) -> bool:
    """Whether it has a name for words, two other known names, or one that stands out from its column."""

    def is_known(cell: str) -> bool:
        return is_known_name(cell) or name_key(cell) in names

    cells = row.filled[:_SAMPLED_COLUMNS]
    if any(cell.isdecimal() for cell in cells) or (len(cells) > 2 and not below and row.text.islower()):
        return False
    if not WORD_NAMES.isdisjoint(map(name_key, cells)) or (len(cells) == 1 and name_key(cells[0]) in names):
        return True
    if len(cells) == 1:
        return False
    known = sum(map(is_known, cells))
    if not below:  # a sheet that is empty but for its headings, or a list on one line
        return known * 2 >= len(cells) and (known == len(cells) or len(cells) == 2) and not row.text.islower()
    if known > 1:  # in a list of the names of languages, every row has them
        return not (len(below) > 1 and all(is_known(other.filled[0]) for other in below[:2]))
    return any(cell and is_known(cell) and stands_out(cell, rest) for cell, rest in _by_column(row, below))


def _heads_numbers(row: Row, below: list[Row]) -> bool:
    """Whether the row has a name, or an empty corner, over a column of numbers."""
    below = [other for other in below if len(other.filled) > 1]
    columns = _by_column(row, below)
    corner, numbers = columns[0]
    if numbers[:1] == ["2"] and numbers[1:2] in ([], ["3"]) and not is_known_name(corner):
        return False  # the first of the numbered rows, whose number is lost or spoilt
    if not corner and len(numbers) == len(below) > 1 and all(map(str.isdecimal, numbers)):
        return True
    return len(row.filled) > 1 and not _has_number(row) and any(_heads(*column) for column in columns if column[0])


def _heads(name: str, cells: list[str]) -> bool:
    """Whether the cells are numbers, bare or as "Unit 1" under "Unit"."""
    bare = [cell.lower().removeprefix(name.lower()) for cell in cells if cell.lower() not in _NO_NUMBER]
    numbers = sum(is_filler(cell) and any(map(str.isdecimal, cell)) for cell in bare)
    return name.lower() not in _NO_NUMBER and numbers > 1 and all(map(is_filler, bare))


def _are_titles(above: list[Row], head: Row) -> bool:
    """Keeps a list that merely holds the word "word" from losing everything above it."""
    if not above:
        return True
    if len(head.filled) == 1:
        are_phrases = sum(" " in row.text for row in above) * 2 > len(above)
        return head.text[0].isupper() and are_phrases and (gap_between(above[-1], head) or len(above) <= 2)
    return gap_between(above[-1], head) or all(len(row.filled) < len(head.filled) for row in above)
