"""The lists and tables of a Word document. Each paragraph, and each row of a table, counts as a line."""

import re
import zipfile
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Problem, Where, error, msg
from cardgen.inputs.tables.headings import left_out
from cardgen.inputs.tables.markdown import beside_list
from cardgen.inputs.tables.office.archives import local, xml_part
from cardgen.inputs.tables.sizes import check_cells, check_count
from cardgen.inputs.tables.table import RawTable, Row, RowKind

_LIST, _TEXT = "List", "Text"
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted text, a pronunciation over a word, properties, and drawings, whose text boxes are read after their paragraph.
_UNREAD = frozenset(["del", "moveFrom", "rt", "pPr", "rPr", "sdtPr", "txbxContent", "Fallback"])
_MOST_COLUMNS = 64
_MOST_PARENTS = 10


class _Style(NamedTuple):
    name: str
    parent: str
    is_list: bool
    hides: bool | None = None


def read_sheets(data: bytes, where: Where, problems: list[Problem]) -> list[RawTable]:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        names = archive.namelist()
        main = next(name for name in names if re.fullmatch(r"word/document\d*\.xml", name))
        parts = [xml_part(archive, name, where) for name in (main, "word/styles.xml") if name in names]
    if sum(part.count(b"<") for part in parts) > limits.DOCUMENT_TAGS:
        template = msg("The document has more than the limit of {limit} XML tags. Copy the words into a new file.")
        raise CardgenError(error("too-large", template, where, limit=limits.DOCUMENT_TAGS))
    body, *styles = map(fromstring, parts)
    known = {_value(style, "styleId"): _style(style) for root in styles for style in root}
    _empty_unseen(body, known)
    document = _Document(where, known, problems)
    for block in _blocks(body):
        document.add(block)
    return document.sheets()


class _Document:
    def __init__(self, where: Where, styles: dict[str, _Style], problems: list[Problem]) -> None:
        self.where, self.styles, self.problems = where, styles, problems
        self.tables: list[RawTable] = []
        self.items, self.paragraphs = RawTable(_LIST, form="lines"), RawTable(_TEXT, form="lines")
        self.heading = ""
        self.line = self.cells = 0

    def add(self, block: Element) -> None:
        if local(block.tag) == "tbl":
            self._add_table(block)
            return
        lineage = _lineage(_find(block, "pPr", "pStyle"), self.styles)
        numbering = _value(_find(block, "pPr", "numPr", "numId"))
        is_item = numbering != "0" and (bool(numbering) or any(one.is_list for one in lineage))
        is_heading = any(re.match(r"heading|title|subtitle|caption|toc", one.name) for one in lineage)
        for text in _text(block).split("\n"):
            row = Row([text.strip()], self._next_line())
            if row.filled and is_heading:
                self.heading = row.cells[0]
                self.problems.append(left_out(row._replace(kind="section")))
            elif row.filled:
                (self.items if is_item else self.paragraphs).rows.append(row)

    def sheets(self) -> list[RawTable]:
        """Beside a list or a table, a few paragraphs are instructions. Many short ones may be the words instead."""
        lists = sorted((one for one in (self.items, *self.tables) if one.rows), key=lambda one: one.rows[0].where)
        short = [row for row in self.paragraphs.rows if len(row.cells[0].split()) < 4 and row.cells[0][-1] not in ".:_"]
        if not lists or len(short) > 2 + len(lists):
            return [*lists, self.paragraphs]
        top = lists[0].rows[0].where
        self.problems += [left_out(beside_list(row, row.where < top)) for row in self.paragraphs.rows]
        return lists

    def _next_line(self) -> Where:
        self.line += 1
        check_count(self.line, self.where, spare=10_000)
        return Where(self.where.file, self.line)

    def _add_table(self, table: Element) -> None:
        rows = [row for row in _within(table, "tr") if _find(row, "trPr", "del") is None]
        cells = [list(_within(row, "tc")) for row in rows]
        blocks = [block for row in cells for cell in row for block in _blocks(cell)]
        # A table that holds tables or lists, or is one row high, only lays the page out.
        listed = sum(_find(block, "pPr", "numPr") is not None and bool(_text(block).strip()) for block in blocks)
        has_columns_of_lines = len(rows) == 1 and len(blocks) > 2 * len(cells[0])
        if has_columns_of_lines or listed > sum(map(len, cells)) or any(local(one.tag) == "tbl" for one in blocks):
            for block in blocks:
                self.add(block)
            return
        sheet = RawTable(self.heading or f"Table {len(self.tables) + 1}")
        self.tables.append(sheet)
        self.heading = ""
        is_wide = any(len(own) > 1 for own in cells)
        above = Row([], self.where)
        for row, own in zip(rows, cells, strict=True):
            above = self._row(row, own, above)
            # A row that is merged across the table heads the rows below it.
            if len(own) == 1 < len(above.cells) and is_wide:
                above = above._replace(kind="section")
            sheet.rows += [above] if above.filled else []

    def _row(self, row: Element, cells: list[Element], above: Row) -> Row:
        texts = [""] * _count(_find(row, "trPr", "gridBefore"))
        merged = {}
        for cell in cells:
            joined = _find(cell, "tcPr", "vMerge")
            if joined is not None and _value(joined) != "restart":
                merged[len(texts)] = above.shown(len(texts))
            texts.append("\n".join(_text(block) for block in _blocks(cell)).strip())
            texts += [""] * (_count(_find(cell, "tcPr", "gridSpan")) - 1)
        self.cells += len(texts)
        check_cells(self.cells, self.where)
        runs = [run for run in _within(row, "r") if _text(run).strip()]
        is_bold = all(_is_on(_find(run, "rPr", "b")) for run in runs)
        kind: RowKind = "headings" if _is_on(_find(row, "trPr", "tblHeader")) else "cells"
        return Row(texts, self._next_line(), kind, is_bold, merged)


def _style(element: Element) -> _Style:
    is_list = _value(_find(element, "pPr", "numPr", "numId")) not in ("", "0")
    vanish = _find(element, "rPr", "vanish")
    hides = None if vanish is None else _is_on(vanish)
    return _Style(_value(_find(element, "name")).lower(), _value(_find(element, "basedOn")) or "?", is_list, hides)


def _lineage(reference: Element | None, styles: dict[str, _Style]) -> list[_Style]:
    """The style, and those that it is based on."""
    lineage = [styles.get(_value(reference), _Style(_value(reference).lower(), "?", False))]
    while lineage[-1].parent in styles and len(lineage) < _MOST_PARENTS:
        lineage.append(styles[lineage[-1].parent])
    return lineage


def _empty_unseen(body: Element, styles: dict[str, _Style]) -> None:
    """Empties placeholders and hidden runs, and joins a paragraph whose mark was deleted to the next."""

    def hides(reference: Element | None) -> bool:
        return next((style.hides for style in _lineage(reference, styles) if style.hides is not None), False)

    for control in body.iterfind(".//{*}sdt"):
        if _is_on(_find(control, "sdtPr", "showingPlcHdr")):
            for text in control.iterfind(".//{*}t"):
                text.clear()
    for paragraph in body.findall(".//{*}p"):
        is_hidden = hides(_find(paragraph, "pPr", "pStyle"))
        for run in _within(paragraph, "r"):
            own = _find(run, "rPr", "vanish")
            # Between styles it is a toggle, so two that hide cancel out. A run's own setting is final.
            if _is_on(own) if own is not None else is_hidden != hides(_find(run, "rPr", "rStyle")):
                run.clear()
    for parent in list(body.iter()):
        for one, following in pairwise(list(parent)):
            is_joined = local(one.tag) == "p" and any(
                _find(one, "pPr", "rPr", change) is not None for change in ("del", "moveFrom")
            )
            if is_joined and local(following.tag) == "p":
                following[:0] = [child for child in one if local(child.tag) != "pPr"]
                one.clear()
                one.tag = "del"


def _find(element: Element, *path: str) -> Element | None:
    return element.find("/".join(f"{{*}}{step}" for step in path))


def _value(element: Element | None, name: str = "val") -> str:
    attributes = {} if element is None else element.attrib
    return next((value for key, value in attributes.items() if local(key) == name), "")


def _count(element: Element | None) -> int:
    return min(int(_value(element) or 0), _MOST_COLUMNS)


def _is_on(element: Element | None) -> bool:
    return element is not None and _value(element) not in ("0", "false", "off")


def _within(element: Element, *names: str) -> Iterator[Element]:
    """The outermost elements with one of these names, through any content controls and tracked changes round them."""
    for child in element:
        if local(child.tag) in names:
            yield child
        elif local(child.tag) not in _UNREAD:
            yield from _within(child, *names)


def _blocks(element: Element) -> Iterator[Element]:
    for block in _within(element, "p", "tbl"):
        yield block
        for box in _within(block, "txbxContent") if local(block.tag) == "p" else ():
            yield from _blocks(box)


def _text(element: Element) -> str:
    name = local(element.tag)
    if name == "t":
        return element.text or ""
    if name == "symEx":  # an emoji
        return chr(int(_value(element, "char"), 16))
    if name in _UNREAD:
        return ""
    return _CHARACTERS.get(name) or "".join(map(_text, element))
