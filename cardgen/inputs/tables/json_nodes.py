"""JSON as the same tree that YAML gives. It may have comments and trailing commas, and one value on each line."""

import json
import re
from collections.abc import Iterator

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.inputs.nodes import Node
from cardgen.inputs.sources import Source
from cardgen.inputs.tables.quoting import short

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_COMMENT = r"//[^\n]*+|/\*.*?(?:\*/|\Z)"
_VALUE_START = rf"{_STRING}|[-+.\w]+|[\[{{]"


def parse_json(text: str, source: Source) -> Node:
    """The file's value, or a list of them if it has several."""
    for lenient in (_COMMENT, r",(?=\s*+[\]}])"):
        text = re.sub(rf"(?s)({_STRING})|{lenient}", lambda found: found[1] or " " + "\n" * found[0].count("\n"), text)
    # Numbers stay as typed, and an object stays a tuple of pairs, so that a repeated key is seen.
    decoder = json.JSONDecoder(
        object_pairs_hook=tuple, parse_float=str, parse_int=str, parse_constant=str, strict=False
    )
    lines = _lines(text, source)
    nodes = []
    end = 0
    while start := re.compile(r"\S").search(text, end):
        try:
            value, end = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as failure:
            raise _broken(text[failure.pos :], Where(source.name, failure.lineno)) from None
        except RecursionError:
            raise _too_deep(Where(source.name)) from None
        nodes.append(_node(value, source, lines, 0))
    return nodes[0] if len(nodes) == 1 else Node(nodes, source, 1)


def _lines(text: str, source: Source) -> Iterator[int]:
    """The line of each key and value in turn, which `json` does not give."""
    line, end = 1, 0
    values = 0
    for found in re.finditer(rf"(?:{_VALUE_START})(\s*+:)?", text):
        values += not found[1]
        if values > limits.YAML_VALUES:
            template = msg("The file holds more than {limit} values. Split it.")
            raise CardgenError(error("too-many-values", template, Where(source.name), limit=limits.YAML_VALUES))
        line, end = line + text.count("\n", end, found.start()), found.start()
        yield line


def _node(value: object, source: Source, lines: Iterator[int], depth: int) -> Node:
    node = Node(None, source, next(lines, None))
    if depth > limits.NESTING:
        raise _too_deep(node.where)
    if isinstance(value, list):
        node.value = [_node(item, source, lines, depth + 1) for item in value]
    elif isinstance(value, tuple):
        node.value = fields = dict[str, Node]()
        for key, item in value:
            where = Where(source.name, next(lines, None))
            if key in fields:
                template = msg("'{key}' is given twice: here and on line {first}. Keep one.")
                raise CardgenError(error("repeated-key", template, where, key=short(key), first=fields[key].line))
            fields[key] = _node(item, source, lines, depth + 1)
    elif value is not None:
        return Node(value if isinstance(value, str) else json.dumps(value), source, node.line)
    return node


def _broken(rest: str, where: Where) -> CardgenError:
    if not rest.strip():
        return CardgenError(error("syntax", msg("The JSON ends too early. Close its brackets."), where))
    template = msg("This is not valid JSON at '{text}'. Check the double quotes and commas on this line and the last.")
    return CardgenError(error("syntax", template, where, text=short(rest.partition("\n")[0])))


def _too_deep(where: Where) -> CardgenError:
    template = msg("Lists and mappings are nested more than {limit} deep. Flatten them.")
    return CardgenError(error("too-deep", template, where, limit=limits.NESTING))
