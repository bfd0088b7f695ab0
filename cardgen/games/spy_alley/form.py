"""Spy Alley in the studio. A nation comes and goes with its pawn, and a fair board finds room for its spaces."""

from itertools import count
from typing import Any

from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.drawing.vision import who_confuses
from cardgen.games.spy_alley.arranging import fairly_arranged
from cardgen.games.spy_alley.deck_format import MOST_NATIONS
from cardgen.games.spy_alley.setup import Setup
from cardgen.inputs.nodes import Node
from cardgen.pieces.forms import Change

_COLOURS = ("#14213d", "#d9c8f5", "#5c1010", "#b8f2c8", "#ff5fa2", "#00e5ff", "#556b00", "#ffd9b3")
_EMBLEMS = ("rocket", "anchor", "crown", "cat", "leaf", "moon", "heart", "lightning")
_PAWNS = ("#a3c940", "#800040", "#c8a165", "#40606a")


def with_nation(root: Node, setup: Setup, name: str) -> list[Change]:
    if len(setup.nations) >= MOST_NATIONS:
        template = msg("The game has room for {limit} nations. Take one out first.")
        raise CardgenError(error("nation-limit", template, Where(field="nations"), limit=MOST_NATIONS))
    key = next(key for number in count(1) if (key := f"nation-{number}") not in root["nations"].fields)
    colour = min(_COLOURS, key=lambda one: sum(bool(who_confuses(one, other.colour)) for other in setup.nations))
    emblem = next(one for one in _EMBLEMS if one not in {other.emblem for other in setup.nations})
    board = fairly_arranged(setup.board, [*(one.key for one in setup.nations), key], setup.prices["password"])
    if key not in {space.subject for space in board.spaces}:
        template = msg("The board has no room for another nation. Rename one that is not playing instead.")
        raise CardgenError(error("no-room", template, Where(field="nations")))
    pawns: Any = root["pawns"].plain()
    lacking = max(0, len(root["nations"].fields) + 1 - len(pawns))
    return [
        Change(("nations", key), {"name": name, "colour": colour, "emblem": emblem}),
        Change(("board", "arrange"), "fair"),
        Change(("pawns",), [*pawns, *[one for one in _PAWNS if one not in pawns][:lacking]]),
        *([Change(("playing",), [*(one.key for one in setup.nations), key])] if root.get("playing") else []),
    ]


def without_nation(root: Node, setup: Setup, key: str) -> list[Change]:
    board: Any = root["board"].plain()
    pawns: Any = root["pawns"].plain()
    left = len(root["nations"].fields) - 1
    kept = {
        part: ["move card" if one == {"password": key} else one for one in board[part] if one != {"embassy": key}]
        for part in ("ring", "alley")
    }
    return [
        Change(("nations", key), None),
        *(Change(("board", part), spaces) for part, spaces in kept.items() if spaces != board[part]),
        *([] if "arrange" in board else [Change(("board", "arrange"), "fair")]),
        Change(("pawns",), [one for index, one in enumerate(pawns) if index < left or one not in _PAWNS]),
        *([Change(("playing",), [one.key for one in setup.nations if one.key != key])] if root.get("playing") else []),
    ]
