"""Cutting a text into rows and cells at a known separator."""

import re

from cardgen.core.problems import Where
from cardgen.inputs.tables.sizes import check_cells, check_count
from cardgen.inputs.tables.table import Row

NO_SEPARATOR = "\uffff"  # a non-character, so that only the quotes are read
ENTITY = r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,30});"

_CUT_ENTITY = r"&#(?:[0-9]{2,7}|[xX][0-9a-fA-F]{2,6})\b"  # a spreadsheet took its semicolon for a separator
_GUARD = "\ufffe"  # another non-character
_SPARE_LINES = 10_000


def whole_lines(text: str, start: Where) -> list[Row]:
    """The lines that are not blank, with their indents."""
    lines = text.split("\n")
    check_count(sum(map(bool, map(str.strip, lines))), start, _SPARE_LINES)
    numbered = enumerate(lines, start.line or 1)
    return [Row([line], Where(start.file, number)) for number, line in numbered if line.strip()]


def split_rows(text: str, start: Where, separator: str) -> list[Row]:
    """The rows that hold anything. A cell in quotes is read as in CSV, and any other quote stays as typed."""
    check_cells(text.count(separator) + 1, Where(start.file))
    if separator == ";":
        text = guarded(text)
    mark = re.escape(separator)
    blanks = "" if separator.isspace() and separator != "\t" else " *+"
    cell = re.compile(rf'(?:{blanks}"((?:[^"]++|"")*+)"{blanks}|(.*?))({mark}|\n++|\Z)')
    rows: list[Row] = []
    cells: list[str] = []
    first = line = number = start.line or 1
    for quoted, bare, end in map(re.Match.groups, cell.finditer(text)):
        cells.append((bare if quoted is None else quoted.replace('""', '"')).strip().replace(_GUARD, ";"))
        line += (quoted or "").count("\n")
        if end != separator:
            if any(cells):
                rows.append(Row(cells, Where(start.file, first), number=number))
            cells = []
            first = line = line + len(end)
            number += len(end)
    return rows


def guarded(text: str) -> str:
    """The text with a stand-in for the semicolon of each "&amp;", which separates nothing."""

    def guard(code: re.Match[str]) -> str:
        return code[0] if decoded_entities(code[0]) == code[0] else code[0][:-1] + _GUARD

    return re.sub(ENTITY, guard, text) if "&" in text else text


def decoded_entities(text: str) -> str:
    """Only whole references count: html.unescape alone would also read "salt&notes" as "salt¬es"."""
    from html import unescape
    from html.entities import html5

    return re.sub(
        f"{ENTITY}|{_CUT_ENTITY}",
        lambda code: unescape(code[0]) if code[0][1] == "#" else html5.get(code[0][1:], code[0]),
        text,
    )
