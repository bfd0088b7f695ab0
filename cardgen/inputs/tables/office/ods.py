"""The sheets of an OpenDocument spreadsheet, which stores each cell as it is shown."""

import re
import zipfile
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, fromstring, iterparse

from cardgen.core.problems import CardgenError, Problem, Where
from cardgen.inputs.tables.foreign import locked
from cardgen.inputs.tables.office.archives import local, xml_part
from cardgen.inputs.tables.office.sheets import TAGS_PER_CELL, WEIGHED_COLUMNS, mark_headings, merge_down
from cardgen.inputs.tables.sizes import check_cells, check_count
from cardgen.inputs.tables.table import RawTable, Row, RowKind

_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}


def read_sheets(data: bytes, where: Where, problems: list[Problem]) -> list[RawTable]:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        names = archive.namelist()
        manifest = "META-INF/manifest.xml"
        if manifest in names and b"encryption-data" in xml_part(archive, manifest, where):
            raise CardgenError(locked(where))
        content = xml_part(archive, "content.xml", where)
        styles, settings = (
            xml_part(archive, name, where) if name in names else b"<none/>" for name in ("styles.xml", "settings.xml")
        )
    check_cells(sum(part.count(b"<") for part in (content, styles, settings)) // TAGS_PER_CELL, where)
    check_count(min(content.count(b"</table:table-row>"), content.count(b"</text:p>")), where, spare=100)
    book = _Book(where.file)
    for element in fromstring(styles).iter():
        if local(element.tag) == "style":
            book.add_style(element)
    for event, element in iterparse(BytesIO(content), ("start", "end")):
        book.take(event, element)
    frozen = _frozen_lines(fromstring(settings))
    for sheet in book.sheets:
        mark_headings(sheet, book.filter_lines.get(sheet.name, 0), frozen.get(sheet.name, 0))
    return book.sheets


def _frozen_lines(settings: Element) -> dict[str, int]:
    """By the sheet's name."""
    frozen = {}
    for view in settings.iterfind(".//{*}config-item-map-entry"):
        items = {_attributes(item).get("name"): item.text for item in view}
        if items.get("VerticalSplitMode") == "2":
            frozen[_attributes(view).get("name", "")] = int(items.get("VerticalSplitPosition") or 0)
    return frozen


def _attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.attrib.items()}


def _repeats(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))


class _Book:
    """Takes the elements as they are parsed, so that only one row is held as XML at a time."""

    def __init__(self, file: str | None) -> None:
        self.file = file
        self.sheets: list[RawTable] = []
        self.bold_styles: set[str] = set()
        self.hidden_styles: set[str] = set()
        self.cells = self.line = self.depth = 0
        self.column_styles: list[str] = []
        self.spans: list[tuple[int, int, int]] = []
        self.filter_lines: dict[str, int] = {}

    def add_style(self, element: Element) -> None:
        style = _attributes(element)
        properties = {name: value for child in element for name, value in _attributes(child).items()}
        inherited = "bold" if style.get("parent-style-name") in self.bold_styles else ""
        if properties.get("font-weight", inherited) in ("bold", "600", "700", "800", "900"):
            self.bold_styles.add(style.get("name", "?"))
        if properties.get("display") == "false":
            self.hidden_styles.add(style.get("name", "?"))

    def take(self, event: str, element: Element) -> None:
        name = local(element.tag)
        if name == "table":
            self.depth += 1 if event == "start" else -1
            if event == "start" and self.depth == 1:
                self._start_sheet(_attributes(element))
            elif not self.depth:
                merge_down(self.sheets[-1], self.spans, Where(self.file))
        elif event == "start":
            return
        elif name == "style":
            self.add_style(element)
        elif name == "database-range" and _attributes(element).get("display-filter-buttons") == "true":
            if start := re.match(r"\$?'?(.*?)'?\.\$?[A-Z]+\$?(\d+)", _attributes(element)["target-range-address"]):
                self.filter_lines[start[1].replace("''", "'")] = int(start[2])
        elif name == "table-column" and self.depth == 1:
            self._add_columns(_attributes(element))
        elif name == "table-row" and self.depth == 1:
            self._add_rows(element)
            element.clear()

    def _start_sheet(self, table: dict[str, str]) -> None:
        self.sheets.append(RawTable(table.get("name", ""), is_hidden=table.get("style-name") in self.hidden_styles))
        self.line, self.column_styles, self.spans = 0, [], []

    def _add_columns(self, column: dict[str, str]) -> None:
        first = len(self.column_styles)
        count = min(_repeats(column, "number-columns-repeated"), WEIGHED_COLUMNS - first)
        self.column_styles += [column.get("default-cell-style-name", "")] * count
        if column.get("visibility", "visible") != "visible":
            self.sheets[-1].hidden_columns.update(range(first, first + count))

    def _add_rows(self, element: Element) -> None:
        """One element stands for a run of equal rows, and a sheet often ends with a million empty ones."""
        sheet, row = self.sheets[-1], _attributes(element)
        first, count = self.line + 1, _repeats(row, "number-rows-repeated")
        self.line += count
        texts: list[str] = []
        dates, is_bold = [], True
        for place, text, cell in self._filled_cells(element):
            texts += [""] * (place - len(texts)) + [text]
            usual = row.get("default-cell-style-name") or "".join(self.column_styles[place : place + 1])
            is_bold = is_bold and cell.get("style-name", usual) in self.bold_styles
            dates += [text] * ("date-value" in cell or "time-value" in cell)
            if (reach := _repeats(cell, "number-rows-spanned")) > 1:
                self.spans.append((place, first, first + reach - 1))
        if not texts:
            return
        self.cells += len(texts) * count
        check_cells(self.cells, Where(self.file))
        check_count(len(sheet.rows) + count, Where(self.file), spare=100)
        kind: RowKind = "cells" if row.get("visibility", "visible") == "visible" else "hidden"
        lines = range(first, first + count)
        sheet.rows += [Row(texts, Where(self.file, line), kind, is_bold, dates=dates) for line in lines]

    def _filled_cells(self, row: Element) -> Iterator[tuple[int, str, dict[str, str]]]:
        place = 0
        for element in row:
            cell = _attributes(element)
            count = _repeats(cell, "number-columns-repeated")
            # What a merged cell covers is not shown.
            if local(element.tag) == "table-cell" and (text := _cell_text(element, cell)):
                check_cells(self.cells + place + count, Where(self.file))
                yield from ((place + offset, text, cell) for offset in range(count))
            place += count


def _cell_text(element: Element, cell: dict[str, str]) -> str:
    """Comments and drawings are children of a cell too, so only its own paragraphs count."""
    paragraphs = [_text(child) for child in element if local(child.tag) == "p"]
    if paragraphs:
        return "\n".join(paragraphs).strip()
    return (cell.get("string-value") or cell.get("value", "").removesuffix(".0")).strip()


def _text(element: Element) -> str:
    name = local(element.tag)
    if name in ("annotation", "ruby-text"):
        return ""
    return _SPACES.get(name) or (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
