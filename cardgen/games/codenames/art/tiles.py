"""The tiles that cover words: agents, the double agent, bystanders, the assassin and timer tokens."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cardgen.core.geometry import Box, Size, around
from cardgen.core.problems import Problem, Where, counted, warning
from cardgen.drawing.pen import Pen
from cardgen.drawing.photos import Photo, repeats
from cardgen.drawing.pictures import Sitter, draw_sitter
from cardgen.drawing.scenes import draw_scene
from cardgen.games.codenames.art.symbols import hue_of, role_colours, symbol
from cardgen.games.codenames.claims.keys import RoleColours
from cardgen.games.codenames.claims.tiles import RolePlace, ShowsRole
from cardgen.games.codenames.layouts import TablePlan
from cardgen.games.codenames.roles import Roles, role_name
from cardgen.games.codenames.rules import LETTERS
from cardgen.games.common.cover import draw_print
from cardgen.pieces.job import Job
from cardgen.pieces.parts import SAFE, Face, Part, Piece

_CAST = {"bystander": "bystanders", "assassin": "assassins"}


class _TilePlan(NamedTuple):
    panel: Box
    mark: Box
    caption: Box
    figure: Box


def tiles(job: Job, table: TablePlan, size: Size, roles: Roles, first: int = 1) -> Part:
    layout, plan = table.layout, _plan(size, is_framed=bool(job.theme.scene("symbol_over")))
    pieces: list[Piece] = []
    problems: list[Problem] = []
    photos: dict[str, list[Photo]] = {}
    for role, own in roles.items():
        loaded = [(one, job.photo(one, _photo_room(plan).size, problems)) for one in own.pictures[: 2 * layout.cells]]
        problems += repeats(readable := [(picture, photo) for picture, photo in loaded if photo])
        photos[role] = [photo for _, photo in readable]

    def face(role: str, sitter: Sitter, caption: str, decorative: bool = False) -> Face:
        # A timer token has an hourglass where the others have their symbol.
        is_timer = bool(layout.overlap) and role == "bystander"
        draw = partial(_draw, plan, LETTERS[role], sitter, job.say.capitals(caption), is_timer)
        return Face(draw, () if is_timer else (ShowsRole(role),), decorative)

    def add(role: str, count: int, caption: str, spare: int = 0) -> None:
        """Each picture gets a tile, and only then do any go on backs. `spare` are kept for the double agents."""
        own = photos.get(role, [])
        backs = own[count + spare :]
        for index in range(count):
            pair = 2 * (3 * list(LETTERS).index(role) + index)
            front: Sitter = own[index] if index < len(own) else job.theme.person(_CAST.get(role, "agents"), pair)
            back: Sitter = job.theme.person(_CAST.get(role, "agents"), pair + 1) if index >= len(own) else front
            back = backs[index] if index < len(backs) else back
            pieces.append(
                Piece(len(pieces) + first, face(role, front, caption), face(role, back, caption, True), caption)
            )
        if count and role in roles and (unused := roles[role].pictures[2 * count + spare :]):
            template = counted(
                "The tiles of '{key}' have room for {count} picture, so this one and any after it were left out.",
                "The tiles of '{key}' have room for {count} pictures, so this one and any after it were left out.",
            )
            problems.append(
                warning("unused-pictures", template, Where(unused[0].source.name), key=role, count=2 * count + spare)
            )

    each = layout.agents_to_find if layout.overlap else layout.agents[0] - layout.double_agents
    for team in layout.teams:
        add(team, each, role_name(job.say, team, "tile"), layout.double_agents)
    for index in range(layout.double_agents):
        person, caption = job.theme.person("double_agents", index), job.say("tile.double")
        spare: list[Sequence[Sitter]] = [photos.get(team, [])[each + index :] or [person] for team in layout.teams]
        front, back = (face(team, left[0], caption) for team, left in zip(layout.teams, spare, strict=True))
        pieces.append(Piece(len(pieces) + first, front, back, caption))
    bystander = role_name(job.say, "bystander")
    if layout.overlap:
        add("bystander", table.tokens, job.say("tile.timer", bystander=bystander))
    else:
        add("bystander", layout.bystanders, bystander)
    add("assassin", min(1, layout.assassins) if layout.overlap else layout.assassins, role_name(job.say, "assassin"))
    claims = (RolePlace(plan.mark), RoleColours(role_colours(job, "hue.tile")))
    is_wide = plan.mark.y > plan.panel.y + 4
    mark = Box(plan.panel.x + 0.8, plan.panel.y + 0.6 if is_wide else plan.panel.bottom - 4.8, 8.4, 4)
    return Part("tiles", size, job.theme.hue("field").ground, pieces, claims=claims, problems=problems, set_mark=mark)


def _photo_room(plan: _TilePlan) -> Box:
    return plan.figure.inset(plan.figure.height * 0.05)


def _plan(size: Size, is_framed: bool) -> _TilePlan:
    """The symbol and the caption stand beside the figure on a wide tile, and above it on a square one.

    A theme's frame round the symbol reaches the edge of its box, so the caption then keeps further off.
    """
    panel = size.box.inset(SAFE)
    if panel.width > 1.3 * panel.height:
        tall = min(panel.height, panel.width * 0.64)
        column = Box(panel.x + 1, panel.y, panel.width - tall * 0.96 - 1, panel.height)
        side = min(column.width * 0.92, panel.height * 0.56)
        mark = around(column.centre[0], panel.y + panel.height * 0.4, side)
        caption = Box(column.x + 1, mark.bottom + 0.3, column.width - 2, panel.height * 0.22)
        if is_framed:
            caption = Box(caption.x + 0.4, caption.y + 1, caption.width - 0.8, caption.height - 0.4)
        left = panel.right - tall
    else:
        side = min(panel.size) * 0.28
        tall = min(panel.height - side, panel.width)
        mark = Box(panel.x + 1.5, panel.y + 1, side, side)
        caption = Box(mark.right + 1, mark.y + side * 0.15, panel.width - side - 6, side * 0.7)
        left = panel.centre[0] - tall / 2
    return _TilePlan(panel, mark, caption, Box(left, panel.bottom - tall, tall, tall))


def _draw(plan: _TilePlan, letter: str, sitter: Sitter, caption: str, is_timer: bool, pen: Pen) -> None:
    pen.stamp(_backdrop, plan, letter, caption, is_timer)
    outline = pen.panel(plan.panel, 2.5)
    hue = hue_of(pen.theme, letter)
    with pen.clip(outline):
        if isinstance(sitter, Photo):
            draw_print(pen, sitter, _photo_room(plan), plan.figure.height * 0.025, hue)
        else:
            draw_sitter(pen, sitter, plan.figure, hue)
    pen.stroke(outline, hue.keyline, 0.9 if letter in "RBG" else 0.3)
    pen.stamp(draw_scene, "tile_over", plan.panel, hue, plan.figure)


def _backdrop(pen: Pen, plan: _TilePlan, letter: str, caption: str, is_timer: bool) -> None:
    hue = hue_of(pen.theme, letter)
    outline = pen.panel(plan.panel, 2.5)
    pen.fill(outline, hue["hue.tile"])
    with pen.clip(outline):
        draw_scene(pen, "tile", plan.panel, hue, plan.figure)
    symbol(pen, letter, *plan.mark.centre, plan.mark.width)
    draw_scene(pen, "symbol_over", plan.mark, hue)
    if is_timer:
        pen.icon(pen.theme.icon("timer"), *plan.mark.centre, plan.mark.width * 0.8, hue.over)
    pen.label(caption, plan.caption, plan.caption.height * 0.56, hue.over, lines=2)
