"""From a file to its tables: which format it has, which of its lists to read, and which of their rows."""

import re
from collections.abc import Collection
from dataclasses import replace
from unicodedata import normalize

from cardgen.core.problems import CardgenError, Problem, Where, error, msg, note, raise_errors
from cardgen.inputs.decoding import decode
from cardgen.inputs.nodes import Node
from cardgen.inputs.sources import Source
from cardgen.inputs.tables.foreign import office_kind
from cardgen.inputs.tables.headings import with_headings
from cardgen.inputs.tables.names import name_key
from cardgen.inputs.tables.picks import Picks
from cardgen.inputs.tables.quoting import short, summarised
from cardgen.inputs.tables.table import RawTable, Table, reordered
from cardgen.inputs.tables.text import text_table

_NO_PICKS = Picks()
_FENCE = r"(?m)^ {0,3}```[\w ]*$"


def read_table(source: Source, picks: Picks = _NO_PICKS, names: Collection[str] = ()) -> tuple[Table, list[Problem]]:
    """The file as one table, which may have no rows. `names` are more headings to know, in lower case."""
    tables, problems = read_tables(source, picks, names)
    raise_errors(problems)
    return _joined(tables, Where(source.name)), summarised([one for one in problems if one.code != "header"])


def read_tables(source: Source, picks: Picks, names: Collection[str] = ()) -> tuple[list[Table], list[Problem]]:
    """A table for each list that is picked. A --where that keeps nothing is among the problems, and is not raised."""
    problems: list[Problem] = []
    where = Where(source.name)
    raws = _raw_tables(source, picks, problems)
    if len(raws) > 1:
        from cardgen.inputs.tables.lists import choose_lists

        raws = choose_lists(raws, picks, where, problems)
    tables = [with_headings(raw, picks, names, where, []) for raw in raws] if len(raws) > 1 else []
    # What heads one sheet of a file heads the others as well.
    known = {*names, *(name_key(name) for table in tables for name in table.headings if name)}
    tables = [with_headings(raw, picks, known, where, problems) for raw in raws]
    if picks.where:
        from cardgen.inputs.tables.filtering import filtered

        tables = filtered(tables, picks.where, problems)
    return tables, problems


def table_from_nodes(items: list[Node]) -> Table:
    """A table that is written in a deck, as a list of records."""
    from cardgen.inputs.tables.trees import list_table

    return with_headings(list_table("", items, []), _NO_PICKS, (), items[0].where if items else Where(), [])


def _raw_tables(source: Source, picks: Picks, problems: list[Problem]) -> list[RawTable]:
    data = source.read()
    if kind := office_kind(data, source.name):
        from cardgen.inputs.tables.workbook import Workbook

        if isinstance(data, Workbook):
            return data.raw_tables(source.name)
        from cardgen.inputs.tables.office import office_tables

        return office_tables(data, kind, Where(source.name), picks, problems)
    text, guessed = decode(data, source.name, picks.encoding)
    problems += guessed
    suffix = source.name.rpartition(".")[2].lower()
    text = normalize("NFC", text)
    is_csv = suffix in ("csv", "tsv")
    if "```" in text and not (is_csv and '"' in text.partition("```")[0]):  # or it may be inside a cell
        text = _unfenced(text, source.name, problems)
    if suffix in ("json", "yaml", "yml") or (not picks.separator and re.search(r"[\[{:]", text[:20_000])):
        from cardgen.inputs.tables.trees import parse_tree, tree_tables

        if root := parse_tree(text, source, suffix, problems):
            return tree_tables(root, picks, problems)
    return [text_table(text, Where(source.name, 1), picks, problems, is_csv)]


def _unfenced(text: str, file: str, problems: list[Problem]) -> str:
    """The inside of a code block copied from a chat, on the same line numbers."""
    parts = re.split(_FENCE, text, maxsplit=3)
    if len(parts) != 3:
        return re.sub(_FENCE, "", text)
    before, inside, after = parts
    if around := (before + after).strip():
        template = msg("The text around the code block was skipped: '{text}'.")
        problems.append(note("outside-fence", template, Where(file), text=short(around, 60)))
    return "\n" * before.count("\n") + inside


def _joined(tables: list[Table], where: Where) -> Table:
    """Columns with one heading become one column. Tables without headings are joined column by column."""
    tables = [table for table in tables if table.unfiltered] or tables[:1]
    if len(tables) < 2:
        return tables[0] if tables else Table(where, [], [], [])
    if len({bool(table.headings) for table in tables}) > 1:
        template = msg("The list '{text}' has no headings, and others have. Give it some, or read it by itself.")
        bare = next(table for table in tables if not table.headings)
        raise CardgenError(error("no-headings", template, where, text=short(bare.name)))
    if any(table.headings != tables[0].headings for table in tables):
        headings = list({name_key(name): name for table in tables for name in table.headings if name}.values())
        tables = [
            replace(
                table,
                headings=headings,
                hidden_columns=(),
                rows=[reordered(row, table.headings, headings) for row in table.rows],
                unfiltered=[reordered(row, table.headings, headings) for row in table.unfiltered],
            )
            for table in tables
        ]
    return replace(
        tables[0],
        rows=[row for table in tables for row in table.rows],
        unfiltered=[row for table in tables for row in table.unfiltered],
    )
