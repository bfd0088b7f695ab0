"""Proves that a game can be played and won, or names the line that prevents it."""

from collections.abc import Iterator
from itertools import combinations

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Problem, Where, counted, error, msg, warning
from cardgen.games.common.confusion import confusable
from cardgen.games.spy_alley.bank import can_deal
from cardgen.games.spy_alley.board_plan import Cell, is_corner, plan_board, ring_cells
from cardgen.games.spy_alley.movement import movement_faults
from cardgen.games.spy_alley.setup import ITEMS, Board, Setup
from cardgen.inputs.nodes import Node

_RING_ONLY = ("start", "alley entrance", "border crossing", "move back")


def faults(setup: Setup, root: Node) -> list[Problem]:
    problems = [problem for check in (_supplies, _lookalikes, _goods, _empty_decks) for problem in check(setup, root)]
    if structural := list(_structure(setup.board, root["board"])):
        return problems + structural
    try:
        plan_board(setup.board, blamed(root, "board.alley", "board.rejoins", "board.ring"))
    except CardgenError as refusal:
        problems += refusal.problems
    return problems + movement_faults(setup.board)


def is_sound(board: Board, node: Node) -> bool:
    """Whether a pawn can be followed round it."""
    return not (any(_structure(board, node)) or movement_faults(board))


def entry_at(root: Node, field: str) -> Node | None:
    """By a dotted path, such as `board.ring`."""
    node: Node | None = root
    for key in field.split("."):
        node = node and node.get(key)
    return node


def blamed(root: Node, *fields: str) -> Where:
    """Of the entries behind a fault, the first that this very deck wrote: that is the line its author can change."""
    nodes = [node for field in fields if (node := entry_at(root, field))]
    return next((node for node in nodes if node.source == root.source), nodes[0]).where


def _supplies(setup: Setup, root: Node) -> Iterator[Problem]:
    players = setup.players
    if len(setup.nations) < players:
        template = counted(
            "{players} players need {players} identities, and there is {count}. Add nations, or lower 'players'.",
            "{players} players need {players} identities, and there are {count}. Add nations, or lower 'players'.",
            name="too-few-nations",
        )
        yield error("too-few", template, blamed(root, "players", "nations"), players=players, count=len(setup.nations))
    if len(setup.nations) == 2:
        template = msg("With two nations, each player knows the other's at once and the first guess wins. Add a third.")
        yield warning("two-nations", template, blamed(root, "playing", "nations"))
    if setup.scorecards < players:
        template = counted(
            "{players} players need {players} scorecards, and there is {count}. Raise 'scorecards'.",
            "{players} players need {players} scorecards, and there are {count}. Raise 'scorecards'.",
            name="too-few-scorecards",
        )
        yield error("too-few", template, root["scorecards"].where, players=players, count=setup.scorecards)
    if len(setup.pawns) < players:
        template = counted(
            "{players} players need {players} pawns, and there is {count}. Add colours to 'pawns'.",
            "{players} players need {players} pawns, and there are {count}. Add colours to 'pawns'.",
            name="too-few-pawns",
        )
        yield error(
            "too-few", template, blamed(root, "pawns", "players", "nations"), players=players, count=len(setup.pawns)
        )
    each = setup.start_per_player * players
    if not can_deal(each, players, setup.notes):
        template = msg(
            "The bank cannot give {players} players {each} each to start. Add notes under 'money'.",
            name="too-little-money",
        )
        where = blamed(root, "money.notes", "money.start_per_player", "players")
        yield error("bank", template, where, players=players, each=each)
    if sum(setup.gifts.values()) * len(setup.nations) + setup.wild_cards > limits.COPIES:
        template = msg("'{key}' adds up to more than {limit} pieces. Print fewer.")
        yield error("item-count", template, root["gifts"].where, key="gifts", limit=limits.COPIES)


def _lookalikes(setup: Setup, root: Node) -> Iterator[Problem]:
    for one, other in combinations(setup.nations, 2):
        shared = {
            "name": (one.name or one.key).casefold() == (other.name or other.key).casefold(),
            "colour": one.colour == other.colour,
            "emblem": one.emblem == other.emblem,
        }
        for key in (key for key, is_shared in shared.items() if is_shared):
            template = msg(
                "'{one}' and '{other}' have the same '{key}', so players may confuse them. Change one.",
                name="lookalikes",
            )
            where = blamed(root, f"nations.{other.key}.{key}", f"nations.{one.key}.{key}", "nations")
            yield warning("lookalikes", template, where, one=one.key, other=other.key, key=key)
        if one.colour != other.colour:
            where = blamed(root, f"nations.{other.key}.colour", f"nations.{one.key}.colour", "nations")
            yield from confusable((one.name or one.key, one.colour), (other.name or other.key, other.colour), where)
    for nation in setup.nations:
        if nation.colour in setup.pawns:
            template = msg(
                "A pawn has this nation's colour, which hints at an identity. Change it, or 'pawns'.",
                name="pawn-colour",
            )
            yield warning("pawn-colour", template, blamed(root, f"nations.{nation.key}.colour", "pawns"))


def _goods(setup: Setup, root: Node) -> Iterator[Problem]:
    spaces = {(space.kind, space.subject) for space in setup.board.spaces}
    for nation in setup.nations:
        if ("password", nation.key) not in spaces:
            template = msg(
                "No space sells the password of '{nation}'. Add '- password: {nation}' to the board.",
                name="no-password-space",
            )
            yield error("no-password", template, blamed(root, "board.ring", f"nations.{nation.key}"), nation=nation.key)
        if ("embassy", nation.key) not in spaces:
            template = msg(
                "'{nation}' has no embassy, so its spy cannot win. Add '- embassy: {nation}' to the board.",
                name="no-embassy",
            )
            yield error("no-embassy", template, blamed(root, "board.alley", f"nations.{nation.key}"), nation=nation.key)
    for item in ITEMS[1:]:
        if ("shop", item) not in spaces and ("black market", "") in spaces:
            template = msg(
                "Only the black market sells '{item}', one at a time. Add '- shop: {item}' for a quicker game."
            )
            yield warning("no-shop", template, root["board"]["ring"].where, item=item)
        elif ("shop", item) not in spaces:
            template = msg("No space sells '{item}', so nobody can win. Add '- shop: {item}' to the board.")
            yield error("not-on-sale", template, root["board"]["ring"].where, item=item)


def _empty_decks(setup: Setup, root: Node) -> Iterator[Problem]:
    decks = {
        "move card": ("move_cards", setup.move_cards),
        "free gift": ("gifts", any(setup.gifts.values()) or setup.wild_cards),
    }
    for kind, (key, cards) in decks.items():
        if kind in setup.board.kinds and not cards:
            template = msg(
                "The board has a '{kind}' space, and there are no such cards. Add some, or remove the space."
            )
            yield error("no-cards", template, root[key].where, kind=kind)


def _structure(board: Board, node: Node) -> Iterator[Problem]:
    cells = ring_cells(board.columns, board.rows)
    if len(board.ring) != len(cells):
        template = counted(
            "The ring has {count} space, and a board of {columns} by {rows} has {cells}. Change one of them.",
            "The ring has {count} spaces, and a board of {columns} by {rows} has {cells}. Change one of them.",
        )
        values = {"count": len(board.ring), "columns": board.columns, "rows": board.rows, "cells": len(cells)}
        yield error("ring-length", template, blamed(node, "ring", "columns", "rows"), **values)
        return
    for index, space in enumerate(board.ring):
        if (space.kind == "start") != (index == 0):
            yield error("start", msg("The ring's first space, and no other, must be 'start'."), space.where)
    for space in board.alley:
        if space.kind in _RING_ONLY:
            template = msg("A '{kind}' space belongs on the ring, not in the alley. Move it.")
            yield error("space", template, space.where, kind=space.kind)
    yield from _alley_ends(board, cells, node)


def _alley_ends(board: Board, cells: list[Cell], node: Node) -> Iterator[Problem]:
    entrances = [index for index, space in enumerate(board.ring) if space.kind == "alley entrance"]
    if len(entrances) != 1:
        where = board.ring[entrances[1]].where if entrances else node["ring"].where
        yield error(
            "alley-ends",
            msg("The ring needs exactly one 'alley entrance', and has {count}."),
            where,
            count=len(entrances),
        )
        return
    if board.rejoins >= len(cells) or board.rejoins == board.entrance:
        template = msg("The alley must rejoin the ring at a space from 1 to {most}, other than its entrance.")
        yield error("alley-ends", template, node["rejoins"].where, most=len(cells) - 1)
        return
    for index, where in ((board.entrance, board.ring[board.entrance].where), (board.rejoins, node["rejoins"].where)):
        if is_corner(board, cells[index]):
            template = msg("Space {number} is a corner, which the alley cannot reach. Use a space along a side.")
            yield error("alley-ends", template, where, number=index)
