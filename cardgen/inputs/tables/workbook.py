"""Writes a table as an .xlsx workbook, in which no spreadsheet takes a cell for a formula, a number or a date.

openpyxl would stamp each with the time, and is too slow for a sheet that is written at every keystroke.
"""

import io
import re
import zipfile
from collections.abc import Collection, Sequence
from html import escape
from typing import Self
from unicodedata import normalize

from cardgen.core.problems import Where
from cardgen.inputs.tables.table import RawTable, Row, column_letters

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPES = "application/vnd.openxmlformats"
_TAB = "Sheet1"
_NARROWEST, _WIDEST = 10, 60  # characters
_TO_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f]|_(?=x[0-9A-Fa-f]{4}_)")
_NOT_TEXT = re.compile("[\ud800-\udfff\ufffe\uffff]")
_TEXT_STYLE = (
    '<xf numFmtId="49" fontId="{}" applyNumberFormat="1" applyFont="1" applyAlignment="1">'
    '<alignment vertical="top" wrapText="1"/></xf>'
)


def _links(*targets: tuple[str, str]) -> str:
    links = "".join(f'<Relationship Id="{kind}" Type="{_LINKS}/{kind}" Target="{to}"/>' for kind, to in targets)
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'


_FIXED_PARTS = {
    "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    f'<Default Extension="rels" ContentType="{_TYPES}-package.relationships+xml"/>'
    + "".join(
        f'<Override PartName="/xl/{name}.xml" ContentType="{_TYPES}-officedocument.spreadsheetml.{kind}+xml"/>'
        for name, kind in (("workbook", "sheet.main"), ("worksheets/sheet1", "worksheet"), ("styles", "styles"))
    )
    + "</Types>",
    "_rels/.rels": _links(("officeDocument", "xl/workbook.xml")),
    "xl/_rels/workbook.xml.rels": _links(("worksheet", "worksheets/sheet1.xml"), ("styles", "styles.xml")),
    "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_LINKS}"><sheets>'
    f'<sheet name="{_TAB}" sheetId="1" r:id="worksheet"/></sheets></workbook>',
    "xl/styles.xml": f'<styleSheet {_MAIN}><fonts><font><sz val="11"/></font><font><b/><sz val="11"/></font></fonts>'
    '<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>'
    "<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>"
    f"<cellXfs><xf/>{_TEXT_STYLE.format(0)}{_TEXT_STYLE.format(1)}</cellXfs>"
    '<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
}


class Workbook(bytes):
    """The file's bytes. It remembers its rows, so that they need not be parsed again."""

    _lines: list[list[str]]
    _has_headings: bool
    _hidden: set[int]

    def __new__(cls, headings: Sequence[str], rows: Sequence[Sequence[str]], hidden: Collection[int] = ()) -> Self:
        """`hidden` are the places of columns. Empty rows stay, so that each row keeps its number."""
        lines = [list(map(_tidy, row)) for row in ([headings, *rows] if headings else rows)]
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            sheet = _worksheet(lines, bool(headings), hidden)
            for name, xml in {**_FIXED_PARTS, "xl/worksheets/sheet1.xml": sheet}.items():
                archive.writestr(zipfile.ZipInfo(name), xml, zipfile.ZIP_DEFLATED, 1)
        made = super().__new__(cls, packed.getvalue())
        made._lines, made._has_headings, made._hidden = lines, bool(headings), set(hidden)
        return made

    def raw_tables(self, file: str) -> list[RawTable]:
        rows = [
            Row(cells, Where(file, line), is_bold=self._has_headings and line == 1)
            for line, cells in enumerate(self._lines, 1)
            if any(cells)
        ]
        return [RawTable(_TAB, rows, hidden_columns=self._hidden)] if rows else []


def _tidy(cell: str) -> str:
    return normalize("NFC", _NOT_TEXT.sub("\ufffd", cell)).strip()


def _worksheet(lines: list[list[str]], has_headings: bool, hidden: Collection[int]) -> str:
    letters = [column_letters(place) for place in range(max(map(len, lines), default=0) or 1)]
    columns = []
    for place in range(len(letters)):
        longest = max((len(cells[place]) for cells in lines if place < len(cells)), default=0)
        width, is_hidden = min(max(longest + 2, _NARROWEST), _WIDEST), int(place in hidden)
        span = f'min="{place + 1}" max="{place + 1}"'
        columns.append(f'<col {span} width="{width}" customWidth="1" style="1" hidden="{is_hidden}"/>')
    rows = []
    for line, cells in enumerate(lines, 1):
        style = 2 if has_headings and line == 1 else 1
        written = (
            f'<c r="{letter}{line}" s="{style}" t="inlineStr"><is><t xml:space="preserve">{_escaped(cell)}</t></is></c>'
            for letter, cell in zip(letters, cells, strict=False)
            if cell
        )
        rows.append(f'<row r="{line}">{"".join(written)}</row>')
    return f"<worksheet {_MAIN}><cols>{''.join(columns)}</cols><sheetData>{''.join(rows)}</sheetData></worksheet>"


def _escaped(cell: str) -> str:
    return escape(_TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", cell), quote=False)
