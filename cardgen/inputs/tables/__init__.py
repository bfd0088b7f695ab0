"""Any file as a table: text, CSV, spreadsheets, documents, JSON and YAML. Every cell keeps its text and its place."""

from cardgen.inputs.tables.picks import Picks
from cardgen.inputs.tables.reading import read_table, read_tables, table_from_nodes
from cardgen.inputs.tables.table import Column, Row, Table, table_of

__all__ = ["Column", "Picks", "Row", "Table", "read_table", "read_tables", "table_from_nodes", "table_of"]
