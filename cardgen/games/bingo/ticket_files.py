"""Tickets spelled out in a deck: what their cells name, reading them, and writing a dealt set to print it again."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core import limits
from cardgen.core.problems import Problem, Where, error, has_errors, msg
from cardgen.games.bingo.rules import FREE, Ticket, TicketShape
from cardgen.games.common.written_decks import PathOf, deck_lines, kept_look, picture_entry
from cardgen.inputs.grammar import ListOf
from cardgen.inputs.nodes import Node
from cardgen.inputs.pictures import PICTURE_SUFFIXES, Picture
from cardgen.inputs.words import Word, word_key, words_from_nodes

if TYPE_CHECKING:
    from cardgen.pieces.job import Job

TICKETS = ListOf(ListOf(None, 9, 25), 1, limits.COPIES)


class Callout(NamedTuple):
    """One thing that the caller may call."""

    text: str
    """A word as it is printed, or a picture's name."""
    where: Where
    clue: str = ""
    hint: str = ""
    picture: Picture | None = None


def calls_by_name(
    words: Sequence[Word], pictures: Sequence[Picture], cased: Callable[[str], str]
) -> dict[str, Callout]:
    """By the names that tickets give them: a word as it was typed, and a picture's file without its folder."""
    calls = {word.text: Callout(cased(word.text), word.where, word.back, word.hint) for word in words}
    for picture in {picture.source: picture for picture in pictures}.values():
        name = PurePath(picture.source.name).name
        while name in calls:
            name += "+"
        calls[name] = Callout(name, Where(picture.source.name), picture=picture)
    return calls


def read_tickets(
    node: Node, shape: TicketShape | None, listed: Sequence[Word], pictures: Sequence[Picture], problems: list[Problem]
) -> tuple[TicketShape, list[Ticket], list[Word]]:
    """With the listed words, followed by any that only the tickets have."""
    side = math.isqrt(len(node.items[0].items))
    shape = shape or TicketShape(side, side)
    names = {name: name for name in calls_by_name(listed, pictures, str)} | {FREE: FREE}
    words = {word_key(word.text): word for word in listed}

    def name_of(cell: Node) -> str:
        typed = (cell.value or FREE).strip() if isinstance(cell.value, str | None) else None
        if typed in names:
            return names[typed]
        if typed and typed.lower().endswith(PICTURE_SUFFIXES):
            template = msg("'{typed}' is not one of this deck's 'pictures'. Write its file's name, without the folder.")
            problems.append(error("ticket-words", template, cell.where, typed=typed[:200]))
        found, faults = words_from_nodes([cell])
        problems.extend(faults)
        return words.setdefault(word_key(found[0].text), found[0]).text if found else FREE

    tickets = [tuple(map(name_of, item.items)) for item in node.items]
    for number, (ticket, item) in enumerate(zip(tickets, node.items, strict=True), 1):
        filled = [name for name in ticket if name != FREE]
        if len(ticket) != shape.cells:
            template = msg('Ticket {number} has {count} cells, and {shape} needs {cells}. Write "" for a free one.')
            values = {"count": len(ticket), "shape": str(shape), "cells": shape.cells}
            problems.append(error("ticket-words", template, item.where, number=number, **values))
        elif twice := next((name for name in filled if filled.count(name) > 1), None):
            template = msg("Ticket {number} has '{word}' twice. Change one of them.")
            problems.append(error("ticket-words", template, item.where, number=number, word=twice))
        elif len(filled) < shape.cells - 1 and not has_errors(problems):
            template = msg("Ticket {number} has more than one free cell. Fill the others.")
            problems.append(error("ticket-words", template, item.where, number=number))
    return shape, tickets, list(words.values())


def tickets_file(
    job: "Job",
    root: Node,
    entries: Mapping[str, object],
    pictures: Sequence[Picture],
    shape: TicketShape,
    tickets: Sequence[Ticket],
) -> Callable[[PathOf], str]:
    def text(path_of: PathOf) -> str:
        named = [picture_entry(picture, path_of) for picture in pictures] or None
        logo, cover = job.personal.logo, job.personal.cover
        art = {"logo": logo and path_of(logo), "cover": cover and picture_entry(cover, path_of), "pictures": named}
        lines = deck_lines("bingo", {**kept_look(root, job.options, path_of), **entries, **art})
        lines.append("tickets:")
        for ticket in tickets:
            rows = (ticket[start : start + shape.columns] for start in range(0, shape.cells, shape.columns))
            lines.append("  - [" + ",\n     ".join(json.dumps(row, ensure_ascii=False)[1:-1] for row in rows) + "]")
        return "\n".join(lines) + "\n"

    return text
