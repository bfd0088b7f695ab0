"""Rows of cells: as a file gives them, and as a table with its headings."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.inputs.tables.names import name_key
from cardgen.inputs.tables.quoting import sample, short

BULLETS = "•◦▪▫‣⁃●○■□☐☑☒✓✔➢➤►·・\uf0a7\uf0b7\uf0d8"  # the last three are Word's, from its Symbol fonts
_FILLER = rf"[-+*–—#$€£¥%.,:/()'’\d\s{BULLETS}]+(?:[eE][-+]?\d+)?"
_MOST_CHOICES = 30

RowKind = Literal["cells", "headings", "hidden", "comment", "rule", "section", "title", "outside", "syntax"]
"""What the file's own format makes of a row. Only "cells" become a table's rows."""

Form = Literal["lines", "columns", "pairs", "gaps", "anki", "records", "items"]
"""Whole lines of text; columns; lines split at a mark such as -> or at wide gaps; Anki's notes; the records of JSON
or YAML; or a list written as a deck's words are."""


class Row(NamedTuple):
    cells: list[str]
    """Trimmed, and at least one is not empty."""
    where: Where
    kind: RowKind = "cells"
    is_bold: bool = False
    merged: Mapping[int, str] = {}
    """By column, the text of the cells that reach down into this row from above."""
    dates: Collection[str] = ()
    """The cells that are stored as a date or a time."""
    number: int = 0
    """As a spreadsheet shows it, where cells of several lines make that differ from its line."""

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    def shown(self, place: int) -> str:
        return self.cell(place) or self.merged.get(place, "")

    def address(self, place: int) -> str:
        """The cell as a spreadsheet names it, such as C7."""
        return f"{column_letters(place)}{self.number or self.where.line or ''}"

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def text(self) -> str:
        return " ".join(self.filled)


@dataclass(eq=False, repr=False)
class RawTable:
    """A text, a sheet or a named list, with every row that is not blank."""

    name: str
    rows: list[Row] = field(default_factory=list)
    form: Form = "columns"
    headings: list[str] | None = None
    """Where the format keeps them apart from the rows."""
    separator: str | None = None
    is_csv: bool = False
    is_hidden: bool = False
    hidden_columns: set[int] = field(default_factory=set)


class Column(NamedTuple):
    place: int
    name: str
    cells: list[str]
    """Those that are not empty."""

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


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    """A raw table with its headings found and its rows picked."""

    where: Where
    headings: list[str]
    """Empty if no row is surely the headings."""
    rows: list[Row]
    """Those that the picks keep."""
    unfiltered: list[Row]
    """The same before --where."""
    name: str = ""
    form: Form = "columns"
    separator: str | None = None
    hidden_columns: Collection[int] = ()
    has_hidden_rows: bool = False
    top: Sequence[Row] = ()
    """The first rows as they were read, with any titles and headings. --skip counts these."""
    heading_row: int = 0
    """Which of them holds the headings, from 1; or 0."""

    @cached_property
    def columns(self) -> list[Column]:
        """Those that have a heading or a cell."""
        cells: dict[int, list[str]] = {place: [] for place, name in enumerate(self.headings) if name}
        for row in self.unfiltered:
            for place, cell in enumerate(row.cells):
                if cell:
                    cells.setdefault(place, []).append(cell)
        return [Column(place, "".join(self.headings[place : place + 1]), cells[place]) for place in sorted(cells)]

    def find_column(self, pick: str) -> Column | None:
        """By its number, its heading or its letter, in that order."""
        key = name_key(pick)
        found = [
            *(column for column in self.columns if str(column.place + 1) == key),
            *(column for column in self.columns if column.name and name_key(column.name) == key),
            *(column for column in self.columns if column_letters(column.place).lower() == key),
        ]
        return found[0] if found else None

    def column(self, pick: str, flag: str) -> Column:
        """The column that an option names."""
        if found := self.find_column(pick):
            return found
        template = msg(
            "There is no column '{typed}'. Use {flag} with one of these: {listed}.", name="unknown-side-column"
        )
        listed = offered(self.columns)["listed"]
        raise CardgenError(
            error("unknown-side-column", template, self.where, typed=short(pick), flag=flag, listed=listed)
        )

    def values(self, place: int) -> list[str]:
        """The different texts by which --where can pick rows in this column."""
        return list(dict.fromkeys(filter(None, (row.shown(place) for row in self.unfiltered))))

    def skip_through(self, where: Where) -> int:
        """The --skip that leaves out the row at this place, and all above it."""
        return sum((row.where.line or 0) <= (where.line or 0) for row in self.top)


def table_of(headings: Sequence[str], rows: Iterable[Sequence[str]], where: Where) -> Table:
    """A table of texts that are already in memory. Its rows are numbered as in a sheet, but lie on no line."""
    numbered = enumerate(rows, 2 if headings else 1)
    found = [Row([cell.strip() for cell in cells], where, number=number) for number, cells in numbered]
    filled = [row for row in found if row.filled]
    return Table(where, list(headings), filled, filled)


def reordered(row: Row, own_headings: list[str], headings: list[str]) -> Row:
    """The row under other headings, with each cell under the one that matches its own."""
    places = {name_key(name): place for place, name in enumerate(own_headings)}
    cells = [row.shown(places[key]) if key in places else "" for key in map(name_key, headings)]
    return row._replace(cells=cells, merged={})


def offered(columns: list[Column]) -> dict[str, object]:
    """The values with which a message lists columns, and the studio offers them."""
    choices = [(str(column.place + 1), column.label) for column in columns[:_MOST_CHOICES]]
    return {"choices": choices, "listed": "; ".join(f"{number} ({label})" for number, label in choices)}


def is_filler(cell: str) -> bool:
    """Whether this is a number, a date or a bullet: what stands beside words rather than for them."""
    return re.fullmatch(_FILLER, cell[:100]) is not None


def gap_between(above: Row, below: Row) -> bool:
    own_lines = 1 + "".join(above.cells).count("\n")
    return (below.where.line or 0) - (above.where.line or 0) > own_lines


def column_letters(place: int) -> str:
    return (column_letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
