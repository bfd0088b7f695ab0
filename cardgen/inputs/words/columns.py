"""Which of a table's columns hold the words, their backs and their hints."""

from typing import NamedTuple

from cardgen.core.problems import CardgenError, Problem, error, msg, note, warning
from cardgen.inputs.tables import Column, Picks, Row, Table
from cardgen.inputs.tables.names import ASIDE_NAMES, LANGUAGE_NAMES, WORD_NAMES, name_key, name_parts
from cardgen.inputs.tables.picks import EVERYTHING
from cardgen.inputs.tables.quoting import sample, short
from cardgen.inputs.tables.table import is_filler, offered
from cardgen.inputs.words.titles import without_total
from cardgen.inputs.words.word import Word

_SPREADSHEET_ERRORS = frozenset(["#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!"])


class Chosen(NamedTuple):
    words: list[Column]
    back: Column | None = None
    hint: Column | None = None
    compared: tuple[Column, ...] = ()
    """Those that --where looks at."""


def column_words(table: Table, picks: Picks, problems: list[Problem]) -> list[Word]:
    chosen = choose_columns(table, picks)
    if not picks.column and all(column.counts_rows for column in chosen.words):
        return []  # a form that was numbered and never filled in
    used = {column.place for column in (*chosen.words, chosen.back, chosen.hint, *chosen.compared) if column}
    problems += [_left_out(column, table) for column in table.columns if column.cells and column.place not in used]
    if _is_folded(table) and not picks.named_columns:
        template = msg(
            "The wide gaps were taken for columns, and every column was read. Use --column to read only one.",
            name="all-columns",
        )
        problems.append(warning("all-columns", template, table.rows[0].where))
    elif not (chosen.back or chosen.hint):
        problems += _two_languages(chosen.words, table)
    rows = without_total(table, problems) if table.form in ("columns", "pairs", "gaps") else table.rows
    return [word for row in rows for word in _row_words(row, chosen, bool(picks.back_column), problems)]


def choose_columns(table: Table, picks: Picks) -> Chosen:
    """The picked columns, or the evident one. Hidden ones, and those that --where compares, come last."""
    if len(table.columns) < 2:
        return Chosen(table.columns)
    if table.form == "items" and not picks.named_columns:
        return Chosen([table.column("word", "--column")], table.find_column("back"), table.find_column("hint"))
    back = table.column(picks.back_column, "--back-column") if picks.back_column else None
    hint = table.column(picks.hint_column, "--hint-column") if picks.hint_column else None
    compared = tuple(table.column(condition.column, "--where") for condition in picks.where)
    others = [column for column in table.columns if column not in (back, hint)]
    free = [column for column in others if column not in compared and column.place not in table.hidden_columns]
    filled = [column for column in free if column.cells] or [column for column in others if column.cells]
    wordy = [column for column in filled if column.holds_words]
    wordy = wordy or [column for column in filled if not column.counts_rows] or filled
    if picks.column:
        picked = {column.place: column for pick in picks.column for column in _picked(table, pick, wordy)}
        return Chosen(list(picked.values()), back, hint, compared)
    named = [column for column in free if name_key(column.name) in WORD_NAMES]
    likely = named or [column for column in wordy if name_key(column.name) not in ASIDE_NAMES] or wordy
    if table.form in ("anki", "pairs"):
        likely = likely[:1]
    elif len(likely) > 1 and not _is_folded(table):
        template = msg(
            "Several columns could hold the words: {listed}. Choose one with --column, or use --column all. "
            "--back-column puts a translation on each card's back.",
            name="ambiguous-column",
        )
        raise CardgenError(error("ambiguous-column", template, table.where, **offered(wordy)))
    return Chosen(likely, back, hint, compared)


def _is_folded(table: Table) -> bool:
    """Three or more columns of text with only gaps between them are one long list, folded to fit a page."""
    return table.form == "gaps" and len(table.columns) > 2 and not table.headings


def _picked(table: Table, pick: str, wordy: list[Column]) -> list[Column]:
    if found := table.find_column(pick):
        return [found]
    if name_key(pick) == EVERYTHING:
        return wordy
    template = msg("There is no column '{typed}'. Use --column with one of these: {listed}.", name="unknown-column")
    choices = offered([column for column in table.columns if column.cells])
    raise CardgenError(error("unknown-column", template, table.where, typed=short(pick), **choices))


def _left_out(column: Column, table: Table) -> Problem:
    if column.counts_rows:
        template = msg("Column {column} holds row numbers, so it was left out.")
        return note("row-numbers", template, table.where, column=column.place + 1)
    template = msg(
        "Column {column} ({text}) was left out. Use --column {column} to read it instead.", name="other-column"
    )
    return note("other-column", template, table.where, column=column.place + 1, text=column.label)


def _two_languages(chosen: list[Column], table: Table) -> list[Problem]:
    """Read as one list, words and translations land on one card only until a repeat or a blank shifts them."""
    named = [column for column in chosen if LANGUAGE_NAMES.intersection(name_parts(column.name))]
    pair = named[:2] if len(named) > 1 else chosen
    if len(pair) != 2 or not all(column.cells for column in pair):
        return []
    template = msg(
        "Columns {first} and {second} were read as separate words. If one translates the other, "
        "use --column {first} --back-column {second} to keep each pair on one card.",
        name="two-languages",
    )
    return [warning("two-languages", template, table.where, first=pair[0].place + 1, second=pair[1].place + 1)]


def _row_words(row: Row, chosen: Chosen, needs_back: bool, problems: list[Problem]) -> list[Word]:
    cells = [row.cell(column.place) for column in chosen.words if row.cell(column.place)]
    if not cells and not all(map(is_filler, row.filled)):
        template = msg("This row ({text}) has nothing in the column of words, so it was skipped.")
        problems.append(warning("empty-cell", template, row.where, text=sample(row.filled)))
    words = []
    for cell in cells:
        if _sound(cell, row, problems):
            back = _sound(row.shown(chosen.back.place), row, problems) if chosen.back else ""
            hint = _sound(row.shown(chosen.hint.place), row, problems) if chosen.hint else ""
            if needs_back and chosen.back and not back:
                template = msg("'{word}' has nothing in the column of backs, so its card gets a plain back.")
                problems.append(warning("no-back", template, row.where, word=sample([cell])))
            words.append(Word(cell, row.where, back, hint))
    return words


def _sound(cell: str, row: Row, problems: list[Problem]) -> str:
    if cell in _SPREADSHEET_ERRORS:
        template = msg("'{text}' is a spreadsheet error, so it was skipped. Mend the cell's formula.")
        problems.append(warning("error-cell", template, row.where, text=cell))
        return ""
    if cell in row.dates:
        template = msg("'{word}' is stored as a date or time. If it was typed otherwise, retype it as text.")
        problems.append(warning("date-cell", template, row.where, word=cell))
    return cell
