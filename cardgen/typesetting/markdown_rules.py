"""What cardgen adds to Markdown's inline rules: icons and tags, and sparing the blanks and sums of games."""

import re
from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis

_Rule = Callable[[StateInline, bool], bool]

_ICON = r"\{\w[\w -]{0,59}\}"
_TAG = r"</?[A-Za-z][\w-]{0,30}(?: [^<>\n]{0,200}=[^<>\n]{0,200})? ?/?>"
_BLANK = r"_{3,}|(?<!\w)__(?!\w)"
_TIMES = r"(?<=[0-9])\*+(?=[A-Za-z0-9(])|(?<=[A-Za-z)])\*(?=[0-9(])"


@cache
def cell_parser() -> MarkdownIt:
    parser = _extended(MarkdownIt("zero").enable(["emphasis", "escape", "entity"]))
    parser.inline.ruler.before("escape", "typed_break", _token("hardbreak", r"\n|%n|\\n"))
    return parser


@cache
def document_parser() -> MarkdownIt:
    return _extended(MarkdownIt("commonmark", {"html": False}).enable("table"))


def _extended(parser: MarkdownIt) -> MarkdownIt:
    rules = parser.inline.ruler
    rules.before("emphasis", "icon", _token("icon", _ICON))
    rules.before("emphasis", "tag", _token("tag", _TAG))
    rules.before("emphasis", "comment", _token("comment", r"<!--[^<]*?-->"))
    rules.before("emphasis", "literal", _token("text", f"{_BLANK}|{_TIMES}"))
    rules.at("emphasis", _emphasis)
    return parser


def _token(kind: str, pattern: str) -> _Rule:
    match = re.compile(pattern).match

    def rule(state: StateInline, silent: bool) -> bool:
        found = match(state.src, state.pos, state.posMax)
        if found:
            state.pos = found.end()
            if not silent:
                state.push(kind, "", 0).content = found[0]
        return found is not None

    return rule


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Markdown will not end bold between punctuation and a letter, which is where Chinese and Japanese end it."""
    start = state.pos
    if not emphasis.tokenize(state, silent):
        return False
    if state.src[start : state.pos] == "**" and state.src[start - 1 : start].strip():
        for delimiter in state.delimiters[-2:]:
            delimiter.close = delimiter.close or state.src[state.pos : state.pos + 1].isalnum()
            delimiter.open = delimiter.open or (
                state.src[start - 1] > "\u2e7f" and bool(state.src[state.pos : state.pos + 1].strip())
            )
    return True
