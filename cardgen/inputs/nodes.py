"""YAML as a tree in which every scalar stays as typed and knows its line.

`yaml.safe_load` would turn the words NO, null and 007 into other things and drop repeated keys, so the tree is
built from parser events instead.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias
from unicodedata import normalize

import yaml

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Problem, Where, error, msg
from cardgen.inputs.decoding import decode
from cardgen.inputs.sources import DiskFile, Source
from cardgen.inputs.yaml_faults import TOO_DEEP, syntax_problem
from cardgen.inputs.yaml_parser import LOADER

Plain: TypeAlias = "str | list[Plain] | dict[str, Plain] | None"

_TIGHT_COMMENT = re.compile(r"[ \t]+#[^\s#]\S*")
_INDENT = re.compile(r"^[ \t\u00a0]+", re.MULTILINE)


@dataclass(slots=True)
class Node:
    """A value as it was typed, with the file, line and field that it came from."""

    value: "str | list[Node] | dict[str, Node] | None"
    """None where nothing was typed."""
    source: Source
    line: int | None
    field: str = ""

    def __post_init__(self) -> None:
        # An accent may be stored with its letter or after it. Both must print, sort and compare alike.
        if isinstance(self.value, str):
            self.value = normalize("NFC", self.value)

    @property
    def where(self) -> Where:
        return Where(self.source.name if self.line else None, self.line, None, self.field or None)

    @property
    def text(self) -> str:
        assert isinstance(self.value, str)
        return self.value

    @property
    def number(self) -> int:
        return int(self.text)

    @property
    def items(self) -> "list[Node]":
        assert isinstance(self.value, list)
        return self.value

    @property
    def fields(self) -> "dict[str, Node]":
        assert isinstance(self.value, dict)
        return self.value

    def __getitem__(self, key: str) -> "Node":
        return self.fields[key]

    def get(self, key: str) -> "Node | None":
        return self.fields.get(key)

    def plain(self) -> Plain:
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        return self.value


def from_plain(value: object, source: Source, field: str = "") -> Node:
    """A tree for values that came from a flag or a record, and so have no line."""
    if isinstance(value, Node):
        return value
    if isinstance(value, dict):
        named = {normalize("NFC", str(key)): item for key, item in value.items()}
        fields = {key: from_plain(item, source, _join(field, key)) for key, item in named.items()}
        return Node(fields, source, None, field)
    if isinstance(value, list | tuple):
        return Node([from_plain(item, source, field) for item in value], source, None, field)
    return Node(None if value is None else str(value), source, None, field)


def as_text(node: Node | None) -> str:
    """All the texts in it, with commas between them."""
    value = node.value if node else None
    if isinstance(value, list | dict):
        return ", ".join(filter(None, map(as_text, value.values() if isinstance(value, dict) else value)))
    return (value or "").strip()


def read_yaml(source: Source) -> tuple[Node, list[Problem]]:
    """The file's tree, and the slips that still leave one to look at. Broken YAML is raised."""
    text, problems = decode(source.read(), source.name, is_deck=True)
    root, slips = parse_yaml(text, source)
    return root, problems + slips


def bundled_yaml(source: DiskFile) -> Node:
    """A file of our own. It is UTF-8, and the tests look for its slips, so that a run need not."""
    return parse_yaml(source.path.read_text("utf-8"), source)[0]


def parse_yaml(text: str, source: Source) -> tuple[Node, list[Problem]]:
    builder = _Builder(text, source)
    try:
        return builder.document(), builder.problems
    except yaml.YAMLError as failure:
        raise CardgenError(*builder.problems, syntax_problem(failure, text, source.name)) from None


def _join(field: str, key: str) -> str:
    return f"{field}.{key}" if field else key


class _Builder:
    def __init__(self, text: str, source: Source) -> None:
        # Text copied from a web page is often indented with no-break spaces.
        if "\u00a0" in text:
            text = _INDENT.sub(lambda indent: indent[0].replace("\u00a0", " "), text)
            text = re.sub(r"(?m)(^ *-|^[ \w.-]+:|^[ \w.-]+(?=\u00a0:))\u00a0", r"\1 ", text)
        # Text copied from a chat often keeps its code fence. Its lines are emptied, so that line numbers hold.
        if text.lstrip().startswith("```"):
            text = re.sub(r"(?m)^```\w* *$", "", text)
        self.lines = text.replace("\x85", "\n").replace("\u2028", "\n").replace("\u2029", "\n").split("\n")
        self.source = source
        self.events: Iterator[Any] = yaml.parse(text, Loader=LOADER)
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.aliases = 0
        self.values = 0

    def document(self) -> Node:
        roots = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                root = self.node(next(self.events), "", 0)
                if root.value is not None:
                    roots.append(root)
                if len(roots) > 1:
                    template = msg("A second YAML document starts here. Remove the --- line above it.")
                    raise CardgenError(error("syntax", template, root.where))
        return roots[0] if roots else Node(None, self.source, 1)

    def node(self, event: Any, field: str, depth: int) -> Node:
        node = Node(None, self.source, event.start_mark.line + 1, field)
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event.anchor, node)
        before = self.values
        self.count(1, node)
        if kind is yaml.ScalarEvent:
            text = self.scalar(event, node)
            node.value = text and normalize("NFC", text)
        elif depth >= limits.NESTING:
            raise CardgenError(error("too-deep", TOO_DEEP, node.where, limit=limits.NESTING))
        elif kind is yaml.SequenceStartEvent:
            node.value = self.sequence(field, depth + 1)
        else:
            node.value = self.mapping(field, depth + 1)
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            self.needs_quotes(event.tag, node)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - before)
            if node.value is None:
                self.needs_quotes("&" + event.anchor, node)
        return node

    def sequence(self, field: str, depth: int) -> list[Node]:
        items = []
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            items.append(self.node(event, field, depth))
        return items

    def mapping(self, field: str, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            key = self.node(event, field, depth)
            name = key.value if isinstance(key.value, str) else ""
            value = self.node(next(self.events), _join(field, name), depth)
            value.line = key.line
            if not name:
                self.problems.append(error("syntax", msg("A name is missing before the colon."), key.where))
            elif name == "<<" and isinstance(value.value, dict):
                inherited.update(value.value)
            elif name in fields:
                template = msg("'{key}' is given twice: here and on line {first}. Keep one.")
                self.problems.append(error("repeated-key", template, value.where, key=name, first=fields[name].line))
            else:
                fields[name] = value
        return inherited | fields

    def scalar(self, event: Any, node: Node) -> str | None:
        text: str = event.value
        if event.style:
            return text
        end = event.end_mark
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        if "#" in line and (comment := _TIGHT_COMMENT.match(line, end.column)):
            self.needs_quotes((text + comment[0]).strip(), node)
            return text or comment[0].strip()
        if " - " in text and end.line != event.start_mark.line:
            template = msg("The next line is indented too far, so it joins this one as '{text}'. Line the dashes up.")
            self.problems.append(error("over-indented", template, node.where, text=text[:60]))
        return text or None

    def needs_quotes(self, typed: str, node: Node) -> None:
        template = msg(
            "YAML would not read {typed} as typed. Put it in quotes, or put a space after # if it is a comment."
        )
        self.problems.append(error("needs-quotes", template, node.where, typed=typed[:60]))

    def alias(self, anchor: str, node: Node) -> Node:
        if anchor not in self.anchors:
            self.needs_quotes("*" + anchor, node)
            node.value = "*" + anchor
            return node
        self.aliases += 1
        if self.aliases > limits.ALIASES:
            template = msg("The file uses more than {limit} aliases. Write the values out.")
            raise CardgenError(error("too-many-aliases", template, node.where, limit=limits.ALIASES))
        original, size = self.anchors[anchor]
        self.count(size, node)
        node.value = original.value
        return node

    def count(self, values: int, node: Node) -> None:
        self.values += values
        if self.values > limits.YAML_VALUES:
            template = msg("The file holds more than {limit} values, with its aliases written out. Split it.")
            raise CardgenError(error("too-many-values", template, node.where, limit=limits.YAML_VALUES))
