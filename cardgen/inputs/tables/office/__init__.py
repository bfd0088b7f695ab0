"""Spreadsheets and documents. Each format has a module that gives its sheets, tables and lists."""

from importlib import import_module
from unicodedata import normalize

from cardgen.core.problems import CardgenError, Problem, Where
from cardgen.inputs.tables.office.archives import damaged
from cardgen.inputs.tables.picks import Picks
from cardgen.inputs.tables.table import RawTable
from cardgen.inputs.tables.text import text_table


def office_tables(data: bytes, kind: str, where: Where, picks: Picks, problems: list[Problem]) -> list[RawTable]:
    """`kind` is the name of a format, and of the module that reads it."""
    reader = import_module(f"{__name__}.{kind}")
    try:
        raws: list[RawTable] = reader.read_sheets(data, where, problems)
    except CardgenError:
        raise
    except Exception:  # the libraries meet damage with errors of every type
        raise damaged(where) from None
    for raw in raws:
        raw.rows = [row._replace(cells=[normalize("NFC", cell) for cell in row.cells]) for row in raw.rows]
    return [_as_text(raw, picks, problems) if raw.form == "lines" else raw for raw in raws if raw.rows]


def _as_text(paragraphs: RawTable, picks: Picks, problems: list[Problem]) -> RawTable:
    """A document's paragraphs are read as the lines of a text file are."""
    lines = {row.where.line or 0: row.text for row in paragraphs.rows}
    text = "\n".join(lines.get(number, "") for number in range(min(lines), max(lines) + 1))
    table = text_table(text, paragraphs.rows[0].where, picks, problems)
    table.name = paragraphs.name
    return table
