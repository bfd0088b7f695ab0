"""Turns a draft's tables into workbooks, which the page can edit and a spreadsheet program cannot misread."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cardgen.core.problems import CardgenError
from cardgen.inputs.nodes import from_plain
from cardgen.inputs.sources import in_memory
from cardgen.inputs.tables import Table, table_from_nodes
from cardgen.inputs.tables.workbook import Workbook
from cardgen.studio.service.uploads import free_name, safe_name


def parts_in(entries: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """Whatever else stands there is the deck's to refuse."""
    parts = entries.get("parts")
    return {label: part for label, part in parts.items() if isinstance(part, dict)} if isinstance(parts, dict) else {}


def picks_of(part: Mapping[str, Any]) -> dict[str, Any]:
    """With the `file`, or empty if the part has none."""
    table = part.get("table")
    table = {"file": table} if isinstance(table, str) else table
    return table if isinstance(table, dict) and isinstance(table.get("file"), str) else {}


def cells_of(table: Table) -> tuple[list[str], list[list[str]]]:
    """Its headings, if it has any, and all its rows, each as wide as the widest."""
    places = range(max((column.place + 1 for column in table.columns), default=0))
    headings = [*table.headings, *[""] * len(places)][: len(places)] if table.headings else []
    return headings, [[row.shown(place) for place in places] for row in table.unfiltered]


def with_workbook(part: Mapping[str, Any], table: Table, stem: str, files: dict[str, bytes]) -> dict[str, Any]:
    """The part, once its table is a workbook among the `files`."""
    name = free_name(stem, ".xlsx", files)
    files[name] = Workbook(*cells_of(table), table.hidden_columns)
    filters = {key: value for key, value in picks_of(part).items() if key == "where"}
    others = {key: value for key, value in part.items() if key not in ("table", "rows")}
    return {"table": {"file": name, "headings": int(bool(table.headings)), **filters}, **others}


def without_rows(entries: dict[str, Any], files: dict[str, bytes]) -> dict[str, Any]:
    """Rows that are written in the form's deck have no lines, by which a problem could say which of them it means."""
    for label, part in parts_in(entries).items():
        if isinstance(part.get("rows"), list) and part["rows"] and "table" not in part:
            with suppress(CardgenError):
                table = table_from_nodes(from_plain(part["rows"], in_memory("", b"")).items)
                parts = {**entries["parts"], label: with_workbook(part, table, safe_name(label), files)}
                entries = {**entries, "parts": parts}
    return entries
