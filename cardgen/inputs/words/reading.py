"""The words of any file."""

import re
from dataclasses import replace

from cardgen.core.problems import CardgenError, Problem, Where, error, msg, raise_errors, warning
from cardgen.inputs.sources import Source
from cardgen.inputs.tables import Picks, Table, read_tables
from cardgen.inputs.tables.quoting import summarised
from cardgen.inputs.words.cleaning import cleaned
from cardgen.inputs.words.markup import without_markup
from cardgen.inputs.words.running import cell_entries, line_entries
from cardgen.inputs.words.titles import listed_words
from cardgen.inputs.words.word import Word

_NO_PICKS = Picks()


def read_words(source: Source, picks: Picks = _NO_PICKS) -> tuple[list[Word], list[Problem]]:
    """The words of any file, and a note or warning for all that was skipped or changed."""
    return words_in(*read_tables(source, picks), picks, Where(source.name))


def words_in(tables: list[Table], found: list[Problem], picks: Picks, where: Where) -> tuple[list[Word], list[Problem]]:
    """For a caller that wants the tables too. `found` is what reading them reported."""
    raise_errors(found)
    problems = list(found)
    words = [word for table in tables if table.rows for word in _table_words(table, picks, problems)]
    words = cleaned(without_markup(words, problems), problems)
    if all(len(table.columns) < 2 or _is_one_line(table, picks) for table in tables):
        template = msg("This list has only one column, so {flag} does not apply to it.", name="one-column")
        sides = {"--back-column": picks.back_column, "--hint-column": picks.hint_column}
        problems += [warning("one-column", template, where, flag=flag) for flag, pick in sides.items() if pick]
    if any(problem.code in ("maybe-definitions", "two-languages") for problem in problems):
        problems = [_too_long_with_definition(one) if one.code == "word-too-long" else one for one in problems]
    problems = summarised(problems)
    raise_errors(problems)
    if not words:
        raise CardgenError(_no_words(tables, picks, where))
    return words, problems


def _table_words(table: Table, picks: Picks, problems: list[Problem]) -> list[Word]:
    if table.form == "lines":
        return listed_words(line_entries(table.rows, picks, problems), table, problems)
    if _is_one_line(table, picks) or _is_worksheet(table):
        return listed_words(cell_entries(table.rows, problems), table, problems)
    from cardgen.inputs.words.columns import column_words

    words = column_words(table, picks, problems)
    # Records hold nothing but entries.
    return words if table.form in ("anki", "records", "items") else listed_words(words, table, problems)


def _is_one_line(table: Table, picks: Picks) -> bool:
    """Whether the text is a single line of cells, which are then all words."""
    is_split_text = table.separator is not None or table.form == "gaps"
    wants_columns = picks.back_column or picks.hint_column or (picks.separator and picks.column)
    return is_split_text and len(table.unfiltered) == 1 and not table.headings and not wants_columns


def _is_worksheet(table: Table) -> bool:
    """Whether every cell has a number of its own, as in "1. cat   2. dog"."""
    cells = (cell for row in table.rows for cell in row.filled)
    return len(table.columns) > 1 and not table.headings and all(re.match(r"\d+[.)] +\S", cell) for cell in cells)


def _too_long_with_definition(problem: Problem) -> Problem:
    template = msg(
        "'{word}' is longer than the limit of {limit} characters. "
        "If it holds a definition, use --column 1 to read only the words.",
        name="long-definition",
    )
    return replace(problem, template=template)


def _no_words(tables: list[Table], picks: Picks, where: Where) -> Problem:
    template = msg("The file has no words. Write one word on each line.")
    if picks.skip:
        template = msg("The file has no words below the rows that --skip leaves out. Skip fewer.", name="all-skipped")
    elif any(table.has_hidden_rows for table in tables):
        template = msg("All the words are in hidden or filtered rows. Show them, and save the spreadsheet again.")
    return error("no-words", template, where)
