"""The deck that `cardgen new custom` writes: a sample, or the choices that `cards` would make for a table."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import yaml

from cardgen.core.options import Options
from cardgen.games.custom.choosing import SEVERAL
from cardgen.games.custom.stacks import Stack
from cardgen.inputs.nodes import Node
from cardgen.inputs.tables import Column, Table
from cardgen.language.phrases import Phrases
from cardgen.storage.locations import path_from

_PLAIN = re.compile(r"\w[\w ./()-]*")
_COMMENTS_AT = 34


def sample_deck(say: Phrases, options: Options) -> str:
    def row(name: str, **more: object) -> str:
        return f"      - {_inline({'title': say(f'starter.{name}'), 'text': say(f'starter.{name}_text'), **more})}"

    part = [
        _line("    template: game", say("starter.template")),
        _line("    rows:", say("starter.rows")),
        row("storm", cost=2, copies=3),
        row("harvest", cost=1, copies=6),
    ]
    return _deck(say, options, say("title"), part)


def deck_for(say: Phrases, options: Options, root: Node, title: str, stack: Stack, folder: Path) -> str:
    """`folder` is where it will lie."""
    return _deck(say, options, title, list(_part(say, root["parts"][stack.label], stack, folder)))


def _deck(say: Phrases, options: Options, title: str, part: list[str]) -> str:
    lines = [
        "cardgen: 1",
        "game: custom",
        *([f"language: {_inline(options.lang)}"] if options.lang else []),
        f"title: {_inline(title)}",
        _line("# icons: {gold: coins}", say("starter.icons", sample="{gold}")),
        "parts:",
        "  cards:",
        *part,
        _line("  # coins:", say("starter.tokens")),
        "  #   shape: circle",
        "  #   size: 20x20",
        '  #   rows: [{title: "1", copies: 20}, {title: "5", copies: 10}]',
        "  # map: {board: map.png, size: 400x400}",
        _line("# rules: rules.md", say("starter.rules")),
        _line("# box: tuck", say("starter.box")),
    ]
    return "\n".join(lines) + "\n"


def _part(say: Phrases, given: Node, stack: Stack, folder: Path) -> Iterator[str]:
    template, slots, left_out = stack.choice
    assert stack.table_file
    file = path_from(folder, stack.table_file.name)
    picks = {key: node.plain() for key, node in given["table"].fields.items() if key != "file"}
    yield f"    table: {_inline({'file': file, **picks} if picks else file)}"
    name = template.name if template.is_bundled else path_from(folder, template.root.source.name)
    yield _line(f"    template: {_inline(name)}", say("starter.template"))
    yield _line("    fields:", say("starter.fields"))
    for slot, columns in slots.items():
        names = [_name_of(column, stack.table) for column in columns]
        if names or slot in template.slots or slot in (given["fields"].fields if given.get("fields") else ()):
            yield f"      {_inline(slot)}: {_inline(names if names and slot in SEVERAL else _one(names))}"
    if left_out:
        columns_left = ", ".join(_name_of(column, stack.table) for column in left_out)
        yield "      " + _line("", say("starter.left_out", columns=columns_left)).lstrip()
    yield f"    size: {_inline(template.entry('size') or 'poker')}"
    if stack.kinds:
        yield f"    colours: {_inline({name: kind.colour for name, kind in stack.kinds.items()})}"
    if picture := stack.back_picture:
        yield f"    back: {_inline({'picture': path_from(folder, picture.source.name)})}"
    elif stack.back_text:
        yield f"    back: {_inline(stack.back_text)}"
    if not stack.has_markup:
        yield "    markup: none"


def _one(names: list[str]) -> str | list[str]:
    return names if len(names) > 1 else names[0] if names else "none"


def _name_of(column: Column, table: Table) -> str:
    """Its heading, unless that is blank, repeated or means something else."""
    letter = table.rows[0].address(column.place).rstrip("0123456789")
    names = (name for name in (column.name, letter) if 0 < len(name) <= 200 and name.lower() != "none")
    return next(
        (name for name in names if (found := table.find_column(name)) and found.place == column.place),
        str(column.place + 1),
    )


def _line(entry: str, comment: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in comment)
    return f"{entry:<{_COMMENTS_AT - 1}} # {printable}"


def _inline(value: object) -> str:
    """YAML on one line, which any reader takes as typed."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_inline(key)}: {_inline(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, str) and not (_PLAIN.fullmatch(value) and yaml.safe_load(value) == value):
        return json.dumps(value, ensure_ascii=not value.isprintable())
    return str(value)
