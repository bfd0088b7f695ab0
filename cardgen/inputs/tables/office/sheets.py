"""What the three kinds of spreadsheet have in common."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from cardgen.core.problems import Where
from cardgen.inputs.tables.sizes import check_cells
from cardgen.inputs.tables.table import RawTable

TAGS_PER_CELL = 6
WEIGHED_COLUMNS = 256


def merge_down(sheet: RawTable, spans: Iterable[tuple[int, int, int]], where: Where) -> None:
    """Each span is a merged cell's column, first line and last line."""
    lines = [row.where.line or 0 for row in sheet.rows]
    merged: dict[int, dict[int, str]] = {}
    covered = 0
    for column, first, last in spans:
        top, end = bisect_left(lines, first), bisect_right(lines, last)
        if top < end and lines[top] == first and (text := sheet.rows[top].cell(column)):
            covered += end - top
            check_cells(covered, where)
            for index in range(top + 1, end):
                merged.setdefault(index, {})[column] = text
    for index, texts in merged.items():
        sheet.rows[index] = sheet.rows[index]._replace(merged=texts)


def mark_headings(sheet: RawTable, filter_line: int, frozen_lines: int) -> None:
    """The row with a filter's buttons holds the headings. Without one, the last of the frozen rows does."""
    frozen = [row.where.line for row in sheet.rows[:10] if (row.where.line or 0) <= frozen_lines]
    line = filter_line or (frozen[-1] if frozen else 0)
    for index, row in enumerate(sheet.rows):
        if row.where.line == line and row.kind == "cells":
            sheet.rows[index] = row._replace(kind="headings")
