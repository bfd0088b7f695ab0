"""Proves that a game can be played and won, or names the line that prevents it."""

from collections.abc import Iterator

from cardgen import limits
from cardgen.games.spy_alley.bank import can_deal
from cardgen.games.spy_alley.board_plan import plan_board, ring_cells
from cardgen.games.spy_alley.setup import DIE_FACES, ITEMS, Board, Setup
from cardgen.problems import CardgenError, Problem, Where, error, warning
from cardgen.reading.nodes import Node

_RING_ONLY = ("start", "alley entrance", "border crossing", "move back")


def faults(setup: Setup, root: Node) -> list[Problem]:
    problems = [*_supplies(setup, root), *_goods(setup, root)]
    if structural := list(_structure(setup.board, root["board"])):
        return problems + structural
    try:
        plan_board(setup.board, _latest(root, "board.alley", "board.rejoins", "board.ring"))
    except CardgenError as refusal:
        problems += refusal.problems
    return problems + (list(_loops(setup.board)) or list(_unreachable(setup.board)))


def _latest(root: Node, *fields: str) -> Where:
    """Of the entries behind a fault, the first that this very deck wrote: that is the line its author can change."""
    nodes = []
    for field in fields:
        node: Node | None = root
        for key in field.split("."):
            node = node and node.get(key)
        nodes += [node] if node else []
    return next((node for node in nodes if node.source == root.source), nodes[0]).where


def _supplies(setup: Setup, root: Node) -> Iterator[Problem]:
    players = setup.players
    if len(setup.nations) < players:
        template = (
            "{players} players need {players} identities, and there are {count}. Add nations, or lower 'players'."
        )
        yield error("too-few", template, _latest(root, "players", "nations"), players=players, count=len(setup.nations))
    if setup.scorecards < players:
        template = "{players} players need {players} scorecards, and there are {count}. Raise 'scorecards'."
        yield error("too-few", template, root["scorecards"].where, players=players, count=setup.scorecards)
    if len(setup.pawns) < players:
        template = "{players} players need {players} pawns, and there are {count}. Add colours to 'pawns'."
        yield error(
            "too-few", template, _latest(root, "pawns", "players", "nations"), players=players, count=len(setup.pawns)
        )
    each = setup.start_per_player * players
    if not can_deal(each, players, setup.notes):
        template = "The bank cannot give {players} players {each} each to start. Add notes under 'money'."
        yield error(
            "bank",
            template,
            _latest(root, "money.notes", "money.start_per_player", "players"),
            players=players,
            each=each,
        )
    if sum(setup.gifts.values()) * len(setup.nations) + setup.wild_cards > limits.COPIES:
        template = "'{key}' adds up to more than {limit} pieces. Print fewer."
        yield error("item-count", template, root["gifts"].where, key="gifts", limit=limits.COPIES)
    for index, nation in enumerate(setup.nations):
        node = root["nations"][nation.key]
        if any(nation.emblem == other.emblem for other in setup.nations[:index]):
            template = "Two nations have the emblem '{typed}', so they look alike in black and white. Change one."
            yield warning("same-emblem", template, node["emblem"].where, typed=nation.emblem)
        if nation.colour in setup.pawns:
            template = "A pawn has this nation's colour, which hints at an identity. Change it, or 'pawns'."
            yield warning("pawn-colour", template, node["colour"].where)


def _goods(setup: Setup, root: Node) -> Iterator[Problem]:
    spaces = {(space.kind, space.subject) for space in setup.board.spaces}
    for nation in setup.nations:
        if ("password", nation.key) not in spaces:
            template = "No space sells the password of '{nation}'. Add '- password: {nation}' to the board."
            yield error(
                "no-password", template, _latest(root, "board.ring", f"nations.{nation.key}"), nation=nation.key
            )
        if ("embassy", nation.key) not in spaces:
            template = "'{nation}' has no embassy, so its spy cannot win. Add '- embassy: {nation}' to the board."
            yield error(
                "no-embassy", template, _latest(root, "board.alley", f"nations.{nation.key}"), nation=nation.key
            )
    for item in ITEMS[1:]:
        if ("shop", item) not in spaces and ("black market", "") in spaces:
            template = "Only the black market sells '{item}', one at a time. Add '- shop: {item}' for a quicker game."
            yield warning("no-shop", template, root["board"]["ring"].where, item=item)
        elif ("shop", item) not in spaces:
            template = "No space sells '{item}', so nobody can win. Add '- shop: {item}' to the board."
            yield error("not-on-sale", template, root["board"]["ring"].where, item=item)
    decks = {
        "move card": ("move_cards", setup.move_cards),
        "free gift": ("gifts", any(setup.gifts.values()) or setup.wild_cards),
    }
    for kind, (key, cards) in decks.items():
        if (kind, "") in spaces and not cards:
            template = "The board has a '{kind}' space, and there are no such cards. Add some, or remove the space."
            yield error("no-cards", template, root[key].where, kind=kind)


def _structure(board: Board, node: Node) -> Iterator[Problem]:
    cells = ring_cells(board.columns, board.rows)
    if len(board.ring) != len(cells):
        template = "The ring has {count} spaces, and a board of {columns} by {rows} has {cells}. Change one of them."
        values = {"count": len(board.ring), "columns": board.columns, "rows": board.rows, "cells": len(cells)}
        yield error("ring-length", template, _latest(node, "ring", "columns", "rows"), **values)
        return
    for index, space in enumerate(board.ring):
        if (space.kind == "start") != (index == 0):
            yield error("start", "The ring's first space, and no other, must be 'start'.", space.where)
    for space in board.alley:
        if space.kind in _RING_ONLY:
            yield error(
                "space",
                "A '{kind}' space belongs on the ring, not in the alley. Move it.",
                space.where,
                kind=space.kind,
            )
    entrances = [index for index, space in enumerate(board.ring) if space.kind == "alley entrance"]
    if len(entrances) != 1:
        where = board.ring[entrances[1]].where if entrances else node["ring"].where
        yield error(
            "alley-ends", "The ring needs exactly one 'alley entrance', and has {count}.", where, count=len(entrances)
        )
        return
    if board.rejoins >= len(cells) or board.rejoins == board.entrance:
        template = "The alley must rejoin the ring at a space from 1 to {most}, other than its entrance."
        yield error("alley-ends", template, node["rejoins"].where, most=len(cells) - 1)
        return
    for index, where in ((board.entrance, board.ring[board.entrance].where), (board.rejoins, node["rejoins"].where)):
        if cells[index][0] in (0, board.columns - 1) and cells[index][1] in (0, board.rows - 1):
            template = "Space {number} is a corner, which the alley cannot reach. Use a space along a side."
            yield error("alley-ends", template, where, number=index)


def _sent_through(board: Board, index: int) -> list[int]:
    """The spaces that a pawn landing here visits. It ends with a repeat if move-back spaces form a loop."""
    visited = [index]
    while (space := board.spaces[visited[-1]]).kind == "move back" and visited[-1] not in visited[:-1]:
        visited.append((visited[-1] - space.amount) % len(board.ring))
    return visited


def _loops(board: Board) -> Iterator[Problem]:
    for index, space in enumerate(board.ring):
        if index in _sent_through(board, index)[1:]:
            template = "Moving back from this space leads to it again, for ever. Change the number of steps."
            yield error("loop", template, space.where)


def _landings(board: Board, resting: int) -> set[int]:
    """Where one roll can take a pawn. The alley's spaces are numbered after the ring's."""
    ring, last = len(board.ring), len(board.spaces) - 1

    def onward(index: int) -> set[int]:
        if index >= ring:
            return {index + 1 if index < last else board.rejoins}
        return {(index + 1) % ring, *([ring] if index == board.entrance else [])}

    reached = {ring} if resting == board.entrance else onward(resting)
    landings = set(reached)
    for _ in range(DIE_FACES - 1):
        reached = set().union(*map(onward, reached))
        landings |= reached
    return landings


def _unreachable(board: Board) -> Iterator[Problem]:
    """Every space must be within reach from wherever a pawn can come to rest, or some pawn is trapped."""
    turns = {
        index: [_sent_through(board, landing) for landing in _landings(board, index)]
        for index in range(len(board.spaces))
    }

    def within_reach(start: int) -> tuple[set[int], set[int]]:
        resting, landed, waiting = {start}, set(), [start]
        while waiting:
            for visited in turns[waiting.pop()]:
                landed.update(visited)
                if visited[-1] not in resting:
                    resting.add(visited[-1])
                    waiting.append(visited[-1])
        return resting, landed

    always = set.intersection(*(within_reach(index)[1] for index in within_reach(0)[0]))
    for index, space in enumerate(board.spaces):
        if index not in always:
            template = "A pawn cannot always reach this space: move-back spaces bar the way. Move or remove some."
            yield error("unreachable", template, space.where)
            return
