"""How a table was read, so that the page can show it and offer to read it otherwise: for word lists and for cards."""

from cardgen.inputs.tables import Column, Picks, Table
from cardgen.inputs.words import word_key

_MOST_COLUMNS = 30
_MOST_VALUES = 60  # of a column by which rows can be picked
_ROWS_SHOWN = 4  # below the headings
_LONGEST_CELL = 80


def table_view(table: Table, picks: Picks) -> dict[str, object]:
    """`table` is as it was before any filter. Here each column is known by its number."""
    top = table.top[: max(table.heading_row, picks.skip or 0, 1) + _ROWS_SHOWN]
    width = min(max((len(row.cells) for row in top), default=0), _MOST_COLUMNS)
    has_own_headings = bool(table.headings and not table.heading_row)
    return {
        "top": [[row.shown(place)[:_LONGEST_CELL] for place in range(width)] for row in top],
        "unread": [row not in table.unfiltered[: len(top)] for row in top],
        "heading_row": table.heading_row,
        "own_headings": table.headings[:width] if has_own_headings else None,
        "separator": table.separator,
        "columns": [_column(table, column) for column in table.columns[:_MOST_COLUMNS] if column.cells],
        "where": [[number_of(table, column), value] for column, value in picks.where],
    }


def number_of(table: Table, pick: str | None) -> str:
    """Of a column that is named by its heading, its letter or its number."""
    found = pick and table.find_column(pick)
    return str(found.place + 1) if found else ""


def _column(table: Table, column: Column) -> dict[str, object]:
    cells = table.values(column.place)
    values = list({word_key(cell): cell for cell in cells[: 4 * _MOST_VALUES]}.values())
    filled = sum(bool(row.shown(column.place)) for row in table.unfiltered)
    can_pick_rows = len(values) <= _MOST_VALUES and len(values) < filled
    return {
        "value": str(column.place + 1),
        "name": column.name,
        "label": column.label,
        "values": values if can_pick_rows else [],
    }
