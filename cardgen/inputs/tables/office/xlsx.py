"""The sheets of an .xlsx workbook."""

import re
import warnings
import zipfile
from io import BytesIO
from typing import Any
from xml.parsers import expat

from openpyxl import load_workbook
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils import range_boundaries

from cardgen.core.problems import Problem, Where, msg, warning
from cardgen.inputs.tables.office.archives import check_unpacked, chunks, damaged
from cardgen.inputs.tables.office.cell_formats import shown
from cardgen.inputs.tables.office.sheets import TAGS_PER_CELL, WEIGHED_COLUMNS, mark_headings, merge_down
from cardgen.inputs.tables.sizes import check_cells, check_count
from cardgen.inputs.tables.table import RawTable, Row

_LAST_ROW = 1_048_576
_UNCALCULATED = re.compile(rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def read_sheets(data: bytes, where: Where, problems: list[Problem]) -> list[RawTable]:
    _inspect(data, where, problems)
    sheets = []
    cells = 0
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which have no bearing on words
        book: Any = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for found in book.worksheets:
            sheet = RawTable(found.title, is_hidden=found.sheet_state != "visible")
            layout = _Layout(found)
            found.reset_dimensions()  # the size that a sheet declares is often wrong
            for line, row in enumerate(found.iter_rows(), 1):
                if line > _LAST_ROW:
                    raise damaged(where)
                if row:
                    cells += len(row)
                    check_cells(cells, where)
                    _add_row(sheet, row, Where(where.file, line), line in layout.hidden_lines)
            sheet.hidden_columns = layout.hidden_columns
            merge_down(sheet, layout.spans, where)
            mark_headings(sheet, layout.filter_line, layout.frozen_lines)
            sheets.append(sheet)
    return sheets


def _inspect(data: bytes, where: Where, problems: list[Problem]) -> None:
    """Measures the workbook before openpyxl, which is a hundred times slower, is let at it."""
    cells = tags = 0
    uncalculated = False
    with zipfile.ZipFile(BytesIO(data)) as archive:
        check_unpacked(archive.infolist(), where)
        for part in archive.infolist():
            rows = values = 0
            for chunk in chunks(archive, part, where):
                cells += chunk.count(b"<c ") + chunk.count(b"<c>")
                tags += chunk.count(b"<")
                rows += chunk.count(b"</row>")
                values += chunk.count(b"</v>") + chunk.count(b"</is>")
                check_cells(max(cells, tags // TAGS_PER_CELL), where)
                check_count(min(rows, values), where, spare=100)
                uncalculated = uncalculated or (b"</f>" in chunk and bool(_UNCALCULATED.search(chunk)))
    if uncalculated:
        template = msg(
            "Formulas without a saved result were skipped. Open the spreadsheet and save it again to get them."
        )
        problems.append(warning("uncalculated", template, where))


def _add_row(sheet: RawTable, cells: tuple[Any, ...], where: Where, is_hidden: bool) -> None:
    texts = [_text(cell) for cell in cells]
    if filled := [(cell, text) for cell, text in zip(cells, texts, strict=True) if text]:
        is_bold = all(_is_bold(cell) for cell, _ in filled)
        dates = [text for cell, text in filled if cell.data_type == "d"]
        sheet.rows.append(Row(texts, where, "hidden" if is_hidden else "cells", is_bold, dates=dates))


def _is_bold(cell: Any) -> bool:
    try:
        return bool(cell.font.b)
    except IndexError:  # a style that the workbook lacks
        return False


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str) and "_x" in value:
        # A workbook escapes control characters, most often the carriage return of a pasted line break.
        value = re.sub(r"_x(00[01][0-9A-F]|005F)_", lambda code: chr(int(code[1], 16)), value)
    try:
        return shown(value, cell.number_format or "")
    except IndexError:
        return shown(value, "")


def _table_parts(sheet: Any) -> list[bytes]:
    """A range that is formatted as a table keeps its filter in a part of its own."""
    folder, _, name = sheet._worksheet_path.rpartition("/")
    archive, links = sheet.parent._archive, f"{folder}/_rels/{name}.rels"
    related = get_dependents(archive, links) if links in archive.namelist() else ()
    return [archive.read(link.target) for link in related if link.Type.endswith("/table")]


class _Layout:
    """What openpyxl's fast reader passes over: hidden rows and columns, merged cells, filters and frozen rows."""

    def __init__(self, sheet: Any) -> None:
        self.hidden_lines: set[int] = set()
        self.hidden_columns: set[int] = set()
        self.spans: list[tuple[int, int, int]] = []
        self.filter_line = self.frozen_lines = self._line = 0
        with sheet._get_source() as stream:
            xml = stream.read()
        for part in (*_table_parts(sheet), xml):
            if re.search(rb"""hidden=["'][1t]|ht=["']0|mergeCell|autoFilter|frozen""", part):
                parser = expat.ParserCreate()
                parser.StartElementHandler = self._start
                parser.Parse(part, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        is_hidden = attributes.get("hidden") in ("1", "true")
        if name == "row":
            self._line = int(float(attributes.get("r", self._line + 1)))
            if is_hidden or (attributes.get("ht") in ("0", "0.0") and attributes.get("customHeight") in ("1", "true")):
                self.hidden_lines.add(self._line)
        elif name == "col" and is_hidden:
            first, last = max(1, int(attributes["min"])), min(int(attributes["max"]), WEIGHED_COLUMNS)
            self.hidden_columns.update(range(first - 1, last))
        elif name == "autoFilter" and "ref" in attributes:
            self.filter_line = self.filter_line or range_boundaries(attributes["ref"])[1] or 1
        elif name == "pane" and attributes.get("state", "").startswith("frozen"):
            self.frozen_lines = int(float(attributes.get("ySplit", 0)))
        elif name == "mergeCell":
            left, top, _, bottom = range_boundaries(attributes["ref"])
            if left and top and bottom:
                self.spans.append((left - 1, top, bottom))
