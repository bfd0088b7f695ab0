"""The word game's rules, with their numbers taken from the layout."""

import re
from collections.abc import Sequence
from functools import partial

from cardgen.core.geometry import Box, around
from cardgen.drawing.pen import Pen
from cardgen.games.codenames.art.symbols import cell
from cardgen.games.codenames.art.table_picture import TABLE_HEIGHT, draw_table
from cardgen.games.codenames.layouts import TablePlan
from cardgen.games.codenames.roles import role_name
from cardgen.games.codenames.rules import LETTERS, Layout
from cardgen.games.common.cover import Cover
from cardgen.games.common.leaflet import Heading, Item, LeafletFigure, LeafletParagraph, leaflet, section
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Part


def rule_sheet(job: Job, table: TablePlan, cover: Cover, has_pictures: bool, is_simple: bool) -> Part:
    layout, say = table.layout, job.say
    rules = f"rules.{'simple' if is_simple and not layout.overlap else layout.style}"
    values = _values(job, table)
    part = partial(section, say, values=values, applies=_applies(layout, has_pictures))
    example = "GNGNNG" if layout.overlap else "RBRNBR" if layout.bystanders else "RBRBBR"
    items: list[Item] = [
        *part(f"{rules}.aim"),
        *part(f"{rules}.setup"),
        LeafletFigure(
            TABLE_HEIGHT,
            partial(draw_table, job, layout, table.square or has_pictures),
        ),
        LeafletFigure(19, partial(_legend, job, layout.roles)),
        *part(f"{rules}.clue"),
        *part(f"{rules}.guess"),
        *part(f"{rules}.end"),
        Heading(say.upper("rules.example.heading")),
        LeafletFigure(27, partial(_example, job, re.split("[,،，、]", say(f"{rules}.example.words")), example)),
        LeafletParagraph(say(f"{rules}.example.story", **values)),
        *part(f"{rules}.variants"),
    ]
    return leaflet(job, "rules", cover, items)


def _values(job: Job, table: TablePlan) -> dict[str, object]:
    layout, say = table.layout, job.say
    values: dict[str, object] = {role: role_name(say, role) for role in LETTERS}
    values |= {"cells": layout.cells, "rows": layout.rows, "columns": layout.columns, "first": layout.agents[0]}
    if layout.overlap:
        shared = layout.overlap[0][0]
        return values | {"total": layout.agents_to_find, "shared": shared, "turns": table.turns, "tokens": table.tokens}
    return values | {
        "team_count": len(layout.agents),
        "least": 2 * len(layout.agents),
        "second": layout.agents[1],
        "clues": layout.agents[1] - 1,
        "doubles": layout.double_agents,
        "rivals": say.listed([str(count) for count in layout.agents[1:]]),
        "teams": say.listed([role_name(say, team) for team in layout.teams]),
    }


def _applies(layout: Layout, has_pictures: bool) -> dict[str, object]:
    return {
        "square": layout.rows == layout.columns,
        "oblong": layout.rows != layout.columns,
        "two_teams": len(layout.agents) == 2,
        "three_teams": len(layout.agents) == 3,
        "double": layout.double_agents == 1,
        "doubles": layout.double_agents > 1,
        "bystander": layout.bystanders,
        "assassin": layout.assassins,
        "pictures": has_pictures,
        "two_players": layout.agents[-1] > 1,
    }


def _legend(job: Job, roles: Sequence[str], pen: Pen, box: Box) -> None:
    for index, role in enumerate(roles):
        slot = pen.facing(box.part(index / len(roles), 0, (index + 1) / len(roles), 1), box)
        with pen.at(slot.centre[0], slot.y + 5.5):
            pen.stamp(cell, LETTERS[role], 9.0)
        pen.label(
            role_name(job.say, role, "legend"), Box(slot.x + 0.5, slot.y + 10.6, slot.width - 1, 6.6), 3, "ink", lines=2
        )


def _example(job: Job, words: Sequence[str], roles: str, pen: Pen, box: Box) -> None:
    """A corner of the table beside the same corner of the key."""
    pitch = 8.0
    width = (box.width - 3 * pitch - 4) / 3
    for index, (word, letter) in enumerate(zip([*words, *[""] * len(roles)], roles, strict=False)):
        row, column = divmod(index, 3)
        card = Box(box.x + column * width, box.y + 1 + row * 10.5, width - 1.2, 9.3)
        pen.fill(pen.panel(card, 1.2), "card.ground")
        pen.stroke(pen.panel(card, 1.2), "rule", 0.25)
        pen.label(word.strip(), card.inset(1.2), 3.8, "ink")
        with pen.at(box.right - (2.5 - column) * pitch, box.y + 7 + row * pitch):
            pen.stamp(cell, letter, pitch * 0.91)
    for key, x in (("table", box.x + 1.5 * width), ("key", box.right - 1.5 * pitch)):
        pen.label(
            job.say(f"rules.example.{key}"), around(x, box.y + 23.5, 3 * pitch + 6, 3.5), 2.8, "soft_ink", "regular"
        )
