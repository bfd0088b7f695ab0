"""Keys spelled out in a deck: reading them, and writing a dealt set so that it can be printed again."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cardgen.core import limits
from cardgen.core.problems import Problem, counted, error, msg
from cardgen.games.codenames.layouts import TablePlan, layout_entries
from cardgen.games.codenames.rules import ROLES, TEAMS, Key, Layout
from cardgen.games.common.vocabulary import Items
from cardgen.inputs.grammar import Choice, Either, Entry, Fields, ListOf, Text
from cardgen.inputs.nodes import Node

_FACE = Either(ListOf(Text(), 1, limits.GRID_SIDE), Text(300))
_MOST_ROWS_ON_THEIR_OWN_LINES = 50_000  # beyond this, a key file could outgrow the limits on what is read
KEY = Fields(
    {
        "starts": Entry(Choice(*TEAMS), "The team that goes first."),
        "grid": Entry(_FACE, "Rows of R red, B blue, G green, N bystander and A assassin, from the top."),
        "back": Entry(_FACE, "The second face of a two-sided key, as its player sees it."),
        "words": Entry(Items(None, 1, limits.GRID_SIDE**2), "The words of its game, in reading order."),
    },
    required=["grid"],
)


def read_keys(node: Node, layout: Layout, first: int) -> tuple[tuple[Key, ...], list[Problem]]:
    from cardgen.games.codenames.keys.judging import judge

    problems: list[Problem] = []
    keys, places, numbers = [], [], []
    for number, item in enumerate(node.items, first):
        before = len(problems)
        grid = _read_face(item["grid"], layout, number, problems)
        back = _read_face(item["back"], layout, number, problems) if item.get("back") else None
        if len(problems) == before:
            keys.append(Key(grid, item["starts"].text if item.get("starts") else None, back))
            places.append(item.where)
            numbers.append(number)
    return tuple(keys), problems + judge(layout, keys, places, numbers)


def _read_face(node: Node, layout: Layout, number: int, problems: list[Problem]) -> str:
    items = node.items if isinstance(node.value, list) else [replace(node, value=row) for row in node.text.split("/")]
    rows = [re.sub(r"[\s,]", "", row.text).upper() for row in items]
    if len(rows) != layout.rows:
        template = counted(
            "Key {number} has {found} row, and the layout has {rows}. Change one of them.",
            "Key {number} has {found} rows, and the layout has {rows}. Change one of them.",
            by="found",
        )
        problems.append(error("key-shape", template, node.where, number=number, found=len(rows), rows=layout.rows))
    for row, item in zip(rows, items, strict=True):
        if strange := set(row) - ROLES.keys():
            template = msg("Key {number} has the letter '{letter}'. Use R, B, G, N for a bystander, or A.")
            problems.append(error("key-letter", template, item.where, number=number, letter=min(strange)))
        elif len(row) != layout.columns:
            template = counted(
                "This row of key {number} has {found} cell, and the layout has {columns}. Change one of them.",
                "This row of key {number} has {found} cells, and the layout has {columns}. Change one of them.",
                by="found",
            )
            problems.append(
                error("key-shape", template, item.where, number=number, found=len(row), columns=layout.columns)
            )
    return "".join(rows)


def key_entries(keys: Sequence[Key], layout: Layout) -> list[dict[str, object]]:
    """The keys as plain deck entries."""

    rows = layout.rows_of

    return [
        {"grid": rows(key.grid), **({"back": rows(key.back)} if key.back else {"starts": key.starts})} for key in keys
    ]


def key_file(
    keys: Sequence[Key], table: TablePlan, entries: dict[str, object], words: Sequence[Sequence[str]] = ()
) -> str:
    """`entries` are the deck's other keys, and `words` those of each key's game."""
    from cardgen.games.common.written_decks import deck_lines, written

    layout = table.layout
    named = layout_entries(table) if layout.name == "custom" else layout.name
    lines = deck_lines("codenames", {"layout": named, **entries})
    lines.append("keys:")
    face = ("\n      - " + " ".join(["{}"] * layout.columns)) * layout.rows
    if len(keys) * layout.rows * (2 if layout.overlap else 1) > _MOST_ROWS_ON_THEIR_OWN_LINES:
        face = " " + " / ".join(["{}" * layout.columns] * layout.rows)
    for index, key in enumerate(keys):
        if key.back:
            lines.append(f"  - grid:{face.format(*key.grid)}\n    back:{face.format(*key.back)}")
        else:
            lines.append(f"  - starts: {key.starts}\n    grid:{face.format(*key.grid)}")
        if words:
            starts = range(0, layout.cells, layout.columns)
            rows = (", ".join(map(written, words[index][start : start + layout.columns])) for start in starts)
            lines += ["    words: [", *(f"      {row}," for row in rows), "      ]"]
    return "\n".join(lines) + "\n"
