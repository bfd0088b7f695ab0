"""Reads the markup of a cell, or of one paragraph of a Markdown file."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from cardgen.core.problems import NOWHERE, MessageTemplate, Problem, Where, msg, warning
from cardgen.typesetting.rich_text import BULLET, Paragraph, RichText, Span, tidied

if TYPE_CHECKING:
    from markdown_it.token import Token

_MAY_BE_MARKUP = re.compile(r"[*_<{&\\]|%n")
_STARTS_A_BULLET = re.compile(r"\s*(•|- )")
_TAGS = {"b": "strong", "strong": "strong", "i": "em", "em": "em"}
_MOST_WARNINGS = 5


def read_markup(cell: str, icons: Collection[str], where: Where = NOWHERE) -> tuple[RichText, list[Problem]]:
    """`icons` are the names that may stand in braces. What is not understood stays as typed, with a warning."""
    lines = cell.splitlines()
    if not _MAY_BE_MARKUP.search(cell):
        return tidied(_bulleted([Span(line)]) for line in lines), []
    from cardgen.typesetting.markdown_rules import cell_parser

    return from_tokens(cell_parser().parseInline("\n".join(lines))[0].children or [], icons, where)


def from_tokens(tokens: Iterable["Token"], icons: Collection[str], where: Where) -> tuple[RichText, list[Problem]]:
    reader = _Reader(icons, where)
    for token in tokens:
        reader.read(token)
    for tag in +reader.open_tags:
        template = msg("The tag <{tag}> is not closed, so it runs to the end. Add </{tag}> where it should stop.")
        reader.warn("markup", template, tag=tag)
    return tidied(map(_bulleted, reader.lines)), reader.problems


class _Reader:
    def __init__(self, icons: Collection[str], where: Where) -> None:
        self.lines: list[list[Span]] = [[]]
        self.problems: list[Problem] = []
        self.open_tags: Counter[str] = Counter()
        self._icons, self._where = icons, where
        self._depths = {"strong": 0, "em": 0}

    def read(self, token: "Token") -> None:
        if token.tag in self._depths:
            self._depths[token.tag] += token.nesting
        elif token.type == "hardbreak":
            self.lines.append([])
        elif token.type == "icon":
            self._icon(token.content)
        elif token.type == "tag":
            self._tag(token.content)
        elif token.type == "softbreak":
            self._add(" ")
        elif token.type != "comment":
            self._add(token.content)

    def warn(self, code: str, template: MessageTemplate, **values: object) -> None:
        problem = warning(code, template, self._where, **values)
        if len(self.problems) < _MOST_WARNINGS and problem not in self.problems:
            self.problems.append(problem)

    def _add(self, text: str) -> None:
        # An entity may stand for a line break.
        span = Span(" ".join(text.splitlines()), self._depths["strong"] > 0, self._depths["em"] > 0)
        line = self.lines[-1]
        if line and line[-1][1:] == span[1:]:
            span = span._replace(text=line.pop().text + span.text)
        line.append(span)

    def _icon(self, typed: str) -> None:
        name = typed[1:-1].strip()
        if known := next((one for one in (name, name.lower()) if one in self._icons), None):
            self.lines[-1].append(Span(known, is_icon=True))
            return
        self._add(typed)
        if len(self.problems) == _MOST_WARNINGS:
            return
        if nearest := _nearest(name, frozenset(self._icons)):
            template = msg("There is no icon {typed}, so it prints as typed. The nearest are: {nearest}.")
            self.warn("unknown-icon", template, typed=typed, nearest=nearest)
        else:
            template = msg("There is no icon {typed}, so it prints as typed. 'cardgen list icons' shows the names.")
            self.warn("unknown-icon", template, typed=typed)

    def _tag(self, typed: str) -> None:
        name = typed.strip("</> ").partition(" ")[0].lower()
        step = -1 if typed.startswith("</") else 1
        if name == "br":
            self.lines.append([])
        elif name not in _TAGS:
            self._add(typed)
            template = msg("The tag {typed} is not known, so it prints as typed. Use <b>, <i> or <br>.")
            self.warn("markup", template, typed=typed[:60])
        elif self.open_tags[name] + step < 0:
            self._add(typed)
            template = msg("{typed} closes nothing, so it prints as typed. Remove it, or add <{tag}> before it.")
            self.warn("markup", template, typed=typed[:60], tag=name)
        else:
            self.open_tags[name] += step
            self._depths[_TAGS[name]] += step


def _bulleted(spans: list[Span]) -> Paragraph:
    spans = [span for span in spans if span.text]
    if spans and not spans[0].is_icon and (bullet := _STARTS_A_BULLET.match(spans[0].text)):
        rest = (spans[0]._replace(text=spans[0].text[bullet.end() :]), *spans[1:])
        # Dots alone, as in a rating of •••, are no list.
        if any(span.text.strip() for span in rest) and not rest[0].text.lstrip().startswith(BULLET):
            return Paragraph(rest, BULLET)
    return Paragraph(tuple(spans))


@lru_cache(maxsize=256)
def _nearest(name: str, icons: frozenset[str]) -> str:
    from cardgen.language.icon_words import likely_icons

    return ", ".join(f"{{{one}}}" for one in likely_icons(name, sorted(icons)))
