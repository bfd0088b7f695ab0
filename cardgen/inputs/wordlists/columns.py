"""Which of a table's columns hold the words, their backs and their hints."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection
from typing import NamedTuple

from cardgen.core.problems import CardgenError, Problem, Where, error, msg, note, warning
from cardgen.inputs.wordlists.names import ASIDE_NAMES, LANGUAGE_NAMES, WORD_NAMES, name_key, name_parts
from cardgen.inputs.wordlists.picks import EVERYTHING
from cardgen.inputs.wordlists.rows import Row, Table, is_filler
from cardgen.inputs.wordlists.words import sample, short

_MOST_CHOICES = 30


class Column(NamedTuple):
    place: int
    name: str
    cells: list[str]

    @property
    def label(self) -> str:
        return f"{short(self.name, 24)}: {sample(self.cells)}" if self.name else sample(self.cells)

    @property
    def holds_words(self) -> bool:
        top = self.cells[:200]
        return sum(map(is_filler, top)) * 2 < len(top)

    @property
    def counts_rows(self) -> bool:
        return all(cell.rstrip(".)") == str(number) for number, cell in enumerate(self.cells, 1))


def columns_of(rows: list[Row], names: list[str]) -> list[Column]:
    cells: defaultdict[int, list[str]] = defaultdict(list)
    for place, name in enumerate(names):
        if name:
            cells[place] = []
    for row in rows:
        for place, cell in enumerate(row.cells):
            if cell:
                cells[place].append(cell)
    return [Column(place, names[place] if place < len(names) else "", cells[place]) for place in sorted(cells)]


def side_column(columns: list[Column], pick: str, flag: str, where: Where) -> Column:
    """The column that --back-column, --hint-column or --where names."""
    if found := find_column(columns, pick):
        return found
    template = msg("There is no column '{typed}'. Use {flag} with one of these: {listed}.", name="unknown-side-column")
    listed = _listed(_choices(columns))
    raise CardgenError(error("unknown-side-column", template, where, typed=short(pick), flag=flag, listed=listed))


def word_columns(
    columns: list[Column],
    picks: tuple[str, ...],
    sides: Collection[int],
    compared: Collection[int],
    table: Table,
    where: Where,
) -> list[Column]:
    """The picked columns, or the evident one. Hidden ones, and those that --where compares, come last."""
    if len(columns) < 2:
        return columns
    filled = [column for column in columns if column.cells and column.place not in sides]
    taken = {*sides, *compared, *table.hidden_columns}
    free = [column for column in columns if column.place not in taken]
    open_to_words = [column for column in free if column.cells] or filled
    wordy = [column for column in open_to_words if column.holds_words]
    wordy = wordy or [column for column in open_to_words if not column.counts_rows] or open_to_words
    if picks:
        chosen = {column.place: column for pick in picks for column in _picked(columns, pick, wordy, where)}
        return list(chosen.values())
    named = [column for column in free if name_key(column.name) in WORD_NAMES]
    likely = named or [column for column in wordy if name_key(column.name) not in ASIDE_NAMES] or wordy
    if len(likely) < 2:
        return likely
    if table.usual == EVERYTHING:
        return wordy
    if table.usual:
        return likely[:1]
    template = msg(
        "Several columns could hold the words: {listed}. Choose one with --column, or use --column all. "
        "--back-column puts a translation on each card's back.",
        name="ambiguous-column",
    )
    choices = _choices(wordy)
    raise CardgenError(error("ambiguous-column", template, where, listed=_listed(choices), choices=choices))


def find_column(columns: list[Column], pick: str) -> Column | None:
    """By its number, its name or its letter, in that order."""
    key = name_key(pick)
    number = int(key) if re.fullmatch(r"\d{1,6}", key) else 0
    by_number = [column for column in columns if column.place + 1 == number]
    by_name = [column for column in columns if column.name and name_key(column.name) == key]
    if re.fullmatch("[a-z]{1,2}", key):
        number = sum((ord(letter) - ord("a") + 1) * 26**power for power, letter in enumerate(reversed(key)))
    return next(iter(by_number or by_name or [column for column in columns if column.place + 1 == number]), None)


def left_out(column: Column, where: Where) -> Problem:
    if column.counts_rows:
        template = msg("Column {column} holds row numbers, so it was left out.")
        return note("row-numbers", template, where, column=column.place + 1)
    template = msg(
        "Column {column} ({text}) was left out. Use --column {column} to read it instead.", name="other-column"
    )
    return note("other-column", template, where, column=column.place + 1, text=column.label)


def two_languages(chosen: list[Column], where: Where) -> list[Problem]:
    """Read as one list, words and translations land on one card only until a repeat or a blank shifts them."""
    pair = [column for column in chosen if column.cells and name_key(column.name) not in ASIDE_NAMES]
    named = [column for column in chosen if LANGUAGE_NAMES.intersection(name_parts(column.name))]
    pair = named[:2] if len(named) > 1 else pair if len(pair) == 2 else chosen
    if len(pair) != 2 or not all(column.cells for column in pair):
        return []
    is_evident = bool(named) or len({_script(column.cells) for column in pair}) > 1
    template = msg(
        "Columns {first} and {second} were read as separate words. If one translates the other, "
        "use --column {first} --back-column {second} to keep each pair on one card.",
        name="two-languages",
    )
    report = warning if is_evident else note
    return [report("two-languages", template, where, first=pair[0].place + 1, second=pair[1].place + 1)]


def _script(cells: list[str]) -> str:
    scripts = Counter(unicodedata.name(cell[0], "").partition(" ")[0] for cell in cells[:50])
    return scripts.most_common(1)[0][0]


def _picked(columns: list[Column], pick: str, wordy: list[Column], where: Where) -> list[Column]:
    if found := find_column(columns, pick):
        return [found]
    if name_key(pick) == EVERYTHING:
        return wordy
    template = msg("There is no column '{typed}'. Use --column with one of these: {listed}.", name="unknown-column")
    choices = _choices([column for column in columns if column.cells])
    raise CardgenError(
        error("unknown-column", template, where, typed=short(pick), listed=_listed(choices), choices=choices)
    )


def _choices(columns: list[Column]) -> list[tuple[str, str]]:
    return [(str(column.place + 1), column.label) for column in columns[:_MOST_CHOICES]]


def _listed(choices: list[tuple[str, str]]) -> str:
    return "; ".join(f"{value} ({label})" for value, label in choices)
