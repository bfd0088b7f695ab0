"""The tables of a YAML or JSON tree: a list, named lists, or records."""

import re
from collections.abc import Iterator

from cardgen.core.problems import NOWHERE, CardgenError, Problem, has_errors, msg, note, raise_errors
from cardgen.inputs.nodes import Node, as_text, parse_yaml
from cardgen.inputs.sources import Source
from cardgen.inputs.tables.json_nodes import parse_json
from cardgen.inputs.tables.names import WORD_NAMES, name_key
from cardgen.inputs.tables.picks import Picks
from cardgen.inputs.tables.quoting import sample, summarised
from cardgen.inputs.tables.sizes import check_cells
from cardgen.inputs.tables.table import RawTable, Row
from cardgen.inputs.tables.text import text_table

_JSON_START = r'(?:\s++|//.*+|/\*[^*]*+\*/)*+(?:[\[{]\s*+["\[{}/]|\[\]\s*+$|\[\s*+\d+\s*,)'
_YAML_START = r"(?:\s++|#.*+|---)*+(?:\[(?![ xX]?\]).*,|[{\[]\s*$|\{.*:)"
_YAML_LIST = r"(?m)^[^\n:#]{1,100}+: *+(?:\[|\n(?:\s++|#.*+)*+- )|^(?:words|palabras): *[|>]"
_SNIFFED = 20_000
_LIST_NAMES = WORD_NAMES - {"word"}


def parse_tree(text: str, source: Source, suffix: str, problems: list[Problem]) -> Node | None:
    """The file as JSON or YAML, or None if it is neither. The content has a say, since pasted text has no suffix."""
    top = text[:_SNIFFED]
    if suffix not in ("yaml", "yml") and re.match(_JSON_START, top):
        return parse_json(text, source)
    is_declared = suffix in ("json", "yaml", "yml")
    is_alike = suffix not in ("csv", "tsv") and (re.match(_YAML_START, top, re.MULTILINE) or re.search(_YAML_LIST, top))
    if not (is_declared or is_alike):
        return None
    try:
        root, slips = parse_yaml(text, source)
    except CardgenError as refusal:
        if is_declared or refusal.problems[-1].code != "syntax":
            raise
        return None
    # Text that only resembles YAML, as a heading over bullets does, is better read as text than refused.
    if not isinstance(root.value, list | dict) or (not is_declared and has_errors(slips)):
        return None
    raise_errors(summarised(slips))
    problems += slips
    return root


def tree_tables(root: Node, picks: Picks, problems: list[Problem]) -> list[RawTable]:
    tables: list[RawTable] = []
    loose: list[Node] = []
    for name, node in _leaves(root, ""):
        if isinstance(node.value, list):
            tables.append(list_table(name, node.value, problems))
        elif name_key(name) in _LIST_NAMES and (len(root.fields) == 1 or set(node.text) & set("\n,;")):
            start = node.where._replace(line=(node.line or 1) + node.text.endswith("\n"), field=None)
            tables.append(text_table(node.text, start, picks, problems))  # such as "words: |" over lines of text
            tables[-1].name = name
        else:
            loose.append(node)
    if not tables and isinstance(root.value, dict) and _LIST_NAMES.isdisjoint(map(name_key, root.value)):
        # A mapping without lists, such as words and their meanings, is a table of two columns.
        rows = [
            Row([key.strip(), as_text(child)], child.where) for key, child in root.value.items() if child.value != []
        ]
        return [RawTable("", [row for row in rows if row.filled], "records", [])]
    if loose:
        template = msg("Values outside the lists were skipped: {text}.")
        problems.append(note("outside-lists", template, loose[0].where, text=sample(list(map(as_text, loose[:4])))))
    return tables


def list_table(name: str, items: list[Node], problems: list[Problem]) -> RawTable:
    """Records have their keys for headings, and a bare text among them goes under the first."""
    records = [item for item in items if isinstance(item.value, dict)]
    headings = list(dict.fromkeys(key for record in records for key in record.fields))
    is_uniform = len(records) == len(items) and len(headings) == 1
    if not (is_uniform or "word" in headings or any(len(record.fields) > 1 for record in records)):
        headings = []  # YAML takes "Star Wars: IV" for a key and its value
    headings.sort(key=lambda heading: heading != "word" and len(records) < len(items))
    check_cells(len(headings) * len(items), items[0].where if items else NOWHERE)
    rows = [Row(_cells(item, headings), item.where) for item in items]
    problems += [note("empty-item", msg("An empty item was skipped."), row.where) for row in rows if not row.filled]
    rows = [row for row in rows if row.filled]
    if items and all(isinstance(item.value, list) for item in items):
        return RawTable(name, rows, "records")
    is_like_deck = {"word"} <= set(headings) <= {"word", "back", "hint"}
    is_paired = is_like_deck and ("back" in headings or len(records) < len(items))
    return RawTable(name, rows, "items" if is_paired else "records", headings)


def _cells(item: Node, headings: list[str]) -> list[str]:
    if isinstance(item.value, list):
        return list(map(as_text, item.value))
    if isinstance(item.value, dict) and headings:
        return [as_text(item.get(heading)) for heading in headings]
    if isinstance(item.value, dict):
        return [f"{key}: {as_text(child)}".strip() for key, child in item.value.items()]
    return [as_text(item)]


def _leaves(node: Node, name: str) -> Iterator[tuple[str, Node]]:
    """Each list of words and each scalar outside one, with a name such as "en.animals"."""
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            yield from _leaves(child, f"{name}.{key}" if name else key)
    elif isinstance(node.value, list) and node.value and all(map(_is_group, node.value)):
        for number, group in enumerate(node.value, 1):
            title = next((child.value for child in group.fields.values() if isinstance(child.value, str)), None)
            for key, leaf in _leaves(group, ""):
                if isinstance(leaf.value, list):
                    yield (title or (key if len(group.fields) == 1 else str(number))), leaf
    elif node.value:
        yield name, node


def _is_group(node: Node) -> bool:
    """Whether this is `{name: Animals, words: [...]}` or `{Animals: [...]}`, rather than the record of one word."""
    return isinstance(node.value, dict) and any(
        isinstance(child.value, list) and (len(node.value) == 1 or name_key(key) in WORD_NAMES)
        for key, child in node.value.items()
    )
