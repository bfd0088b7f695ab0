"""The sheets of an .xls workbook, as Excel saved them until 2003."""

from io import StringIO
from typing import Any

import xlrd
from xlrd.biffh import XLRDError
from xlrd.compdoc import CompDoc

from cardgen.core.problems import CardgenError, Problem, Where
from cardgen.inputs.tables.foreign import locked
from cardgen.inputs.tables.office.archives import damaged
from cardgen.inputs.tables.office.cell_formats import shown
from cardgen.inputs.tables.office.sheets import mark_headings, merge_down
from cardgen.inputs.tables.sizes import check_cells
from cardgen.inputs.tables.table import RawTable, Row


def read_sheets(data: bytes, where: Where, problems: list[Problem]) -> list[RawTable]:
    _refuse_circles(data, where)
    try:
        book: Any = xlrd.open_workbook(
            file_contents=data, logfile=StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
        )
    except XLRDError as failure:
        raise CardgenError(locked(where)) if "encrypted" in str(failure) else failure from None
    sheets = []
    cells = 0
    for index in range(book.nsheets):
        found = book.sheet_by_index(index)
        cells += sum(max(1, found.row_len(row)) for row in range(found.nrows))
        check_cells(cells, where)
        sheets.append(_sheet(found, book, where))
        book.unload_sheet(index)
    return sheets


def _refuse_circles(data: bytes, where: Where) -> None:
    """xlrd would follow a damaged chain of small sectors for ever."""
    container: Any = CompDoc(data, logfile=StringIO())
    following = [sector for sector in container.SSAT if sector >= 0]
    for entry in container.dirlist:
        if entry.name.lower() in ("workbook", "book") and entry.tot_size < container.min_size_std_stream:
            sector = entry.first_SID
            for _ in range(len(following) + 1):
                sector = container.SSAT[sector] if sector >= 0 else sector
            if sector >= 0:
                raise damaged(where)


def _sheet(found: Any, book: Any, where: Where) -> RawTable:
    hidden_columns = {place for place, column in found.colinfo_map.items() if column.hidden}
    sheet = RawTable(found.name, is_hidden=bool(found.visibility), hidden_columns=hidden_columns)
    for index in range(found.nrows):
        cells = found.row(index)
        texts = [_text(cell, book) for cell in cells]
        if filled := [(cell, text) for cell, text in zip(cells, texts, strict=True) if text]:
            is_bold = all(book.font_list[book.xf_list[cell.xf_index].font_index].weight > 500 for cell, _ in filled)
            is_hidden = index in found.rowinfo_map and bool(found.rowinfo_map[index].hidden)
            dates = [text for cell, text in filled if cell.ctype == xlrd.XL_CELL_DATE]
            line = where._replace(line=index + 1)
            sheet.rows.append(Row(texts, line, "hidden" if is_hidden else "cells", is_bold, dates=dates))
    merge_down(sheet, [(left, top + 1, end) for top, end, left, _ in found.merged_cells], where)
    mark_headings(sheet, _filter_line(book, found.number), found.horz_split_pos if found.panes_are_frozen else 0)
    return sheet


def _filter_line(book: Any, sheet: int) -> int:
    """A filter's cells are kept as a range with a reserved name."""
    name = book.name_and_scope_map.get(("_filterdatabase", sheet))
    is_range = name and name.result and name.result.kind == xlrd.oREF and name.result.value
    return int(name.result.value[0].rowxlo) + 1 if is_range else 0


def _text(cell: Any, book: Any) -> str:
    if cell.ctype in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
        return ""
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(cell.value, "#N/A"))
    form = book.format_map.get(book.xf_list[cell.xf_index].format_key)
    value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    if cell.ctype == xlrd.XL_CELL_DATE and 0 <= value < 2_958_466:  # the year 10000
        value = xlrd.xldate_as_datetime(value, book.datemode)
    return shown(value, (form and form.format_str) or "")
