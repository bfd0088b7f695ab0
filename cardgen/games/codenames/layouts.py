"""Layouts as decks write them."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.bundled import DATA
from cardgen.core.problems import Problem, counted, error, msg, unknown
from cardgen.games.codenames.rules import Layout
from cardgen.inputs.grammar import Choice, Entry, Fields, ListOf, Whole, lacking
from cardgen.inputs.nodes import Node, bundled_yaml
from cardgen.inputs.sources import DiskFile
from cardgen.language.messages import said

_CELLS = limits.GRID_SIDE**2
_OVERLAP_ROLES = ("agent", "bystander", "assassin")
_REQUIRED = ("rows", "columns", "agents", "bystanders", "assassins")
_ROW = Fields({role: Entry(Whole(0, _CELLS), f"How many of them are a face B {role}.") for role in _OVERLAP_ROLES})

LAYOUT = Fields(
    {
        "rows": Entry(Whole(1, limits.GRID_SIDE), "Rows of the grid."),
        "columns": Entry(Whole(1, limits.GRID_SIDE), "Columns of the grid."),
        "agents": Entry(ListOf(Whole(1, _CELLS), 1, 3), "Agents of each team, in turn order."),
        "bystanders": Entry(Whole(0, _CELLS), "Bystanders on a key."),
        "assassins": Entry(Whole(0, _CELLS), "Assassins on a key."),
        "cards": Entry(Choice("standard", "square"), "The shape of the cards, tiles and places on the mat."),
        "overlap": Entry(
            Fields({role: Entry(_ROW, f"The words that are a face A {role}.") for role in _OVERLAP_ROLES}),
            "Makes keys two-sided, for co-operative play.",
        ),
        "turns": Entry(Whole(1, _CELLS), "Turns in a standard co-operative game."),
        "tokens": Entry(Whole(1, _CELLS), "Timer tokens to print for co-operative play."),
    }
)


class TablePlan(NamedTuple):
    """A layout, with what it implies for the pieces besides the keys."""

    layout: Layout
    square: bool
    turns: int
    tokens: int


@cache
def bundled_layouts() -> Node:
    return bundled_yaml(DiskFile(DATA / "layouts.yaml"))


def resolve_layout(layer: Node, inherited: Node) -> list[Problem]:
    """Turns a layout's name into its mapping, so that a deck which extends this one can change single numbers."""
    node = layer.get("layout")
    if node is None:
        return []
    if isinstance(node.value, dict):
        if (teams := node.get("agents")) and len(teams.items) > 1 and (before := inherited.get("layout")):
            inherited.fields["layout"] = replace(
                before, value={k: v for k, v in before.fields.items() if k != "overlap"}
            )
        return []
    known = dict(bundled_layouts().fields)
    for deck in (inherited, layer):
        known |= deck["layouts"].fields if deck.get("layouts") else {}
    name = node.text if node.text in known else node.text.lower()
    if name not in known:
        del layer.fields["layout"]
        return [unknown("layout", node.text, known, node.where)]
    inherited.fields.pop("layout", None)
    layer.fields["layout"] = replace(node, value=known[name].fields)
    return []


def read_layout(node: Node) -> tuple[TablePlan | None, list[Problem]]:
    if problems := lacking(node, _REQUIRED):
        return None, problems
    overlap = None
    if table := node.get("overlap"):
        problems = lacking(table, _OVERLAP_ROLES)
        problems += [problem for row in table.fields.values() for problem in lacking(row, _OVERLAP_ROLES)]
        if problems:
            return None, problems
        overlap = tuple(tuple(table[a][b].number for b in _OVERLAP_ROLES) for a in _OVERLAP_ROLES)
    name = next((name for name, one in bundled_layouts().fields.items() if one.plain() == node.plain()), "custom")
    agents = tuple(team.number for team in node["agents"].items)
    rows, columns = node["rows"].number, node["columns"].number
    layout = Layout(name, rows, columns, agents, node["bystanders"].number, node["assassins"].number, overlap)
    if problems := _faults(layout, node):
        return None, problems
    turns = node["turns"].number if node.get("turns") else agents[0]
    tokens = max(turns, node["tokens"].number if node.get("tokens") else turns + 2)
    return TablePlan(layout, bool(node.get("cards")) and node["cards"].text == "square", turns, tokens), []


def layout_entries(table: TablePlan) -> dict[str, object]:
    """The mapping that `read_layout` turns back into this table."""
    layout = table.layout
    entries: dict[str, object] = {key: getattr(layout, key) for key in _REQUIRED}
    entries["cards"] = "square" if table.square else "standard"
    if layout.overlap:
        rows = zip(_OVERLAP_ROLES, layout.overlap, strict=True)
        overlap = {role: dict(zip(_OVERLAP_ROLES, row, strict=True)) for role, row in rows}
        entries |= {"turns": table.turns, "tokens": table.tokens, "overlap": overlap}
    return entries


def _faults(layout: Layout, node: Node) -> list[Problem]:
    problems = []
    roles = sum(layout.agents) + layout.bystanders + layout.assassins
    if roles != layout.cells:
        template = counted(
            "The layout has {roles} role for {cells} cells. Change the counts so that they fill the grid.",
            "The layout has {roles} roles for {cells} cells. Change the counts so that they fill the grid.",
            by="roles",
        )
        problems.append(error("layout-counts", template, node.where, roles=roles, cells=layout.cells))
    if (len(layout.agents) == 1) != bool(layout.overlap):
        template = msg(
            "Give 'agents' two or three numbers for rival teams, or one number and an 'overlap' for co-operation.",
            name="layout-teams",
        )
        problems.append(error("layout-teams", template, node.where))
    elif layout.agents[0] < max(layout.agents):
        template = msg(
            "The team that starts must have the most agents. Put the largest number first in 'agents'.",
            name="layout-order",
        )
        problems.append(error("layout-teams", template, node.where))
    elif layout.overlap:
        face = [layout.agents[0], layout.bystanders, layout.assassins]
        if any([sum(line) for line in lines] != face for lines in (layout.overlap, zip(*layout.overlap, strict=True))):
            template = msg("The overlap's rows and its columns must add up to {agents}, {bystanders} and {assassins}.")
            values = {"agents": face[0], "bystanders": face[1], "assassins": face[2]}
            problems.append(error("layout-overlap", template, node.where, **values))
    return problems


def described(layout: Node, language: str) -> str:
    template = msg("{grid}; agents {agents}, bystanders {bystanders}, assassins {assassins}")
    if layout.get("overlap"):
        template = msg("{grid}; agents {agents}, bystanders {bystanders}, assassins {assassins}; two-sided")
    return said(
        template,
        language,
        grid=f"{layout['columns'].text}×{layout['rows'].text}",
        agents="/".join(team.text for team in layout["agents"].items),
        bystanders=layout["bystanders"].text,
        assassins=layout["assassins"].text,
    )
