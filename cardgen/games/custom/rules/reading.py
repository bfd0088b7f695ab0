"""Reads a Markdown file into the blocks that a leaflet sets."""

import re
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, warning
from cardgen.inputs.decoding import decode
from cardgen.inputs.sources import Source
from cardgen.typesetting.markup import from_tokens
from cardgen.typesetting.rich_text import BULLET, RichText, as_typed

if TYPE_CHECKING:
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

_FRONT_MATTER = re.compile(r"\A---\n(?:title|author|date|tags|lang): .*\n(?:.+\n){0,30}?---\n")
_OTHER_FORMATS = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_BETWEEN_CELLS = re.compile(r"(?<!\\)\|")
_DEEPEST_INDENT = 5


class Words(NamedTuple):
    text: RichText
    where: Where
    level: int = 0
    """Of a heading, from 1."""
    is_quoted: bool = False
    is_listed: bool = False


class TypedTable(NamedTuple):
    rows: list[list[Words]]
    """The first holds the headings."""
    aligns: list[str]


class Illustration(NamedTuple):
    file: str
    caption: Words


class TypedDivider(NamedTuple):
    pass


Block = Words | TypedTable | Illustration | TypedDivider


class Rules(NamedTuple):
    source: Source
    blocks: list[Block]

    def words(self) -> Iterator[Words]:
        for block in self.blocks:
            if isinstance(block, TypedTable):
                yield from (cell for row in block.rows for cell in row)
            elif not isinstance(block, TypedDivider):
                yield block.caption if isinstance(block, Illustration) else block


def read_rules(source: Source, icons: Collection[str], problems: list[Problem]) -> Rules:
    """`icons` are the names that may stand in braces. Raises CardgenError if it cannot go on."""
    from markdown_it.tree import SyntaxTreeNode

    from cardgen.typesetting.markdown_rules import document_parser

    data, where = source.read(), Where(source.name)
    if data.startswith(_OTHER_FORMATS):
        raise CardgenError(error("rules", msg("The rules must be plain text. Save them as a .md or .txt file."), where))
    text, found = decode(data, source.name, is_deck=True)
    problems += found
    if len(text) > limits.RULES_LENGTH:
        template = msg("The rules are longer than {limit} characters. Shorten them.")
        raise CardgenError(error("too-long", template, where, limit=limits.RULES_LENGTH))
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    tokens = document_parser().parse(text)
    # The parser drops whatever lies deeper than this.
    if deep := next((token for token in tokens if token.level >= limits.NESTING - 1 and token.map), None):
        template = msg("Lists and quotations are nested too deeply here. Indent this line less.")
        raise CardgenError(error("too-deep", template, where._replace(line=1 + (deep.map or [0])[0])))
    reader = _Reader(source.name, text.split("\n"), icons, problems)
    blocks = list(reader.inside(SyntaxTreeNode(_without_inline_nesting(tokens)), _Place()))
    if not any(block for block in blocks):
        raise CardgenError(
            error(
                "rules",
                msg("The rules are empty. Write some, or remove 'rules' from the deck.", name="empty-rules"),
                where,
            )
        )
    return Rules(source, blocks)


def _without_inline_nesting(tokens: "list[Token]") -> "list[Token]":
    """Emphasis may nest without end, so it is kept out of the tree, which is built by recursion."""
    for token in tokens:
        token.meta["inline"], token.children = token.children or [], None
    return tokens


class _Place(NamedTuple):
    depth: int = 0
    marker: str = ""
    is_quoted: bool = False


class _Reader(NamedTuple):
    file: str
    lines: list[str]
    icons: Collection[str]
    problems: list[Problem]

    def inside(self, parent: "SyntaxTreeNode", place: _Place) -> Iterator[Block]:
        for node in parent.children:
            yield from self._blocks(node, place)
            place = place._replace(marker="")

    def _blocks(self, node: "SyntaxTreeNode", place: _Place) -> Iterator[Block]:
        if node.type.endswith("_list"):
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                marker = f"{number}{item.markup}" if node.type == "ordered_list" else BULLET
                yield from self.inside(item, _Place(place.depth + 1, marker, place.is_quoted))
        elif node.type == "blockquote":
            yield from self.inside(node, place._replace(is_quoted=True))
        elif node.type == "hr":
            yield TypedDivider()
        elif node.type == "table":
            rows = [row for group in node.children for row in group.children]
            yield self._grid(rows)
            yield from (one for row in rows for cell in row.children for one in self._pictures(cell, row))
        else:
            is_code = node.type in ("fence", "code_block")
            if text := as_typed(node.content) if is_code else self._text(node, node):
                level = int(node.tag[1]) if node.type == "heading" else 0
                yield Words(_indented(text, place), self._where(node), level, place.is_quoted, place.depth > 0)
            yield from () if is_code else self._pictures(node, node)

    def _grid(self, rows: "list[SyntaxTreeNode]") -> TypedTable:
        headings = rows[0].children
        if len(headings) > limits.RULES_COLUMNS:
            template = msg("This table has more than {limit} columns, which a leaflet has no room for. Split it.")
            raise CardgenError(error("rules", template, self._where(rows[0]), limit=limits.RULES_COLUMNS))
        for where in map(self._where, rows):
            typed = _BETWEEN_CELLS.split(self.lines[(where.line or 1) - 1].lstrip("> \t").removeprefix("|"))
            if "".join(typed[len(headings) :]).strip():
                template = msg(
                    "This row has more cells than the table has headings, so some are left out. Add a heading."
                )
                self.problems.append(warning("rules", template, where))
        cells = [[Words(self._text(cell, row), self._where(row)) for cell in row.children] for row in rows]
        return TypedTable(cells, [str(cell.attrs.get("style", "")).removeprefix("text-align:") for cell in headings])

    def _text(self, node: "SyntaxTreeNode", line: "SyntaxTreeNode") -> RichText:
        tokens = (token for token in _inline(node) if token.type != "image")
        text, found = from_tokens(tokens, self.icons, self._where(line))
        self.problems.extend(map(self._on_its_line, found))
        return text

    def _pictures(self, node: "SyntaxTreeNode", line: "SyntaxTreeNode") -> Iterator[Illustration]:
        for token in _inline(node):
            if token.type == "image":
                caption = Words(as_typed(str(token.attrs.get("title", ""))), self._where(line))
                yield Illustration(unquote(str(token.attrs["src"])), caption)

    def _on_its_line(self, problem: Problem) -> Problem:
        """A paragraph may be typed over many lines."""
        first, typed = problem.line or 1, str(problem.values.get("typed", ""))
        line = next((first + n for n, text in enumerate(self.lines[first - 1 : first + 50]) if typed in text), first)
        return problem.at(Where(self.file, line))

    def _where(self, node: "SyntaxTreeNode") -> Where:
        return Where(self.file, node.map[0] + 1 if node.map else None)


def _inline(node: "SyntaxTreeNode") -> "list[Token]":
    return [token for child in node.children for token in child.meta["inline"]]


def _indented(text: RichText, place: _Place) -> RichText:
    depth = min(place.depth, _DEEPEST_INDENT)
    first, *others = (paragraph._replace(depth=depth) for paragraph in text)
    return (first._replace(marker=place.marker, depth=depth - 1) if place.marker else first, *others)
