"""The tiles that cover words: agents, the double agent, bystanders, the assassin and timer tokens."""

from functools import partial
from typing import NamedTuple

from cardgen.core.geometry import Box, Size, around
from cardgen.core.problems import Problem, Where, counted, note, warning
from cardgen.drawing.pen import Pen
from cardgen.drawing.photos import Photo, repeats
from cardgen.drawing.pictures import Emblem, Monogram, Sitter, draw_sitter
from cardgen.drawing.scenes import draw_scene
from cardgen.drawing.themes.theme import Person
from cardgen.games.codenames.art.sitters import Guest, GuestList
from cardgen.games.codenames.art.symbols import hue_of, role_colours, symbol
from cardgen.games.codenames.claims import RoleColours, RolePlace, ShowsRole
from cardgen.games.codenames.layouts import TablePlan
from cardgen.games.codenames.roles import OwnRole, role_name
from cardgen.games.codenames.rules import LETTERS
from cardgen.games.common.cover import draw_print
from cardgen.inputs.pictures import Picture
from cardgen.pieces.job import Job
from cardgen.pieces.parts import SAFE, Face, Part, Piece

_CAST = {"bystander": "bystanders", "assassin": "assassins"}
_CLEAR = 0.6  # mm between a caption and the place of a photo


class _TilePlan(NamedTuple):
    panel: Box
    mark: Box
    caption: Box
    figure: Box
    name: Box | None = None


def tiles(job: Job, table: TablePlan, size: Size, guest_list: GuestList, first: int = 1) -> Part:
    layout, plan = table.layout, _plan(size, is_framed=bool(job.theme.scene("symbol_over")))
    pieces: list[Piece] = []
    problems: list[Problem] = []
    strangers: set[int] = set()
    guests = guest_list.guests
    faces = 1 if job.options.sides == "single" else 2

    def photo_of(guest: Guest, picture: Picture, found: list[Problem]) -> Photo | None:
        return job.photo(picture, _photo_room(_seating(plan, guest)).size, found)

    for own in guests.values():
        pictured = [(guest, one) for guest in own[: 2 * layout.cells] if isinstance(one := guest.somebody, Picture)]
        problems += repeats([(one, photo) for guest, one in pictured if (photo := photo_of(guest, one, problems))])

    def face(role: str, guest: Guest, caption: str, decorative: bool = False) -> Face:
        sitter: Sitter
        if isinstance(guest.somebody, Picture):
            sitter = photo_of(guest, guest.somebody, []) or Emblem(job.theme.icon("emblem"))
        else:
            sitter = guest.somebody
        if isinstance(sitter, Person):
            strangers.add(len(pieces))
        # A timer token has an hourglass where the others have their symbol.
        is_timer = bool(layout.overlap) and role == "bystander"
        shown = (LETTERS[role], sitter, guest.name, job.say.capitals(caption), is_timer)
        return Face(partial(_draw, _seating(plan, guest), *shown), () if is_timer else (ShowsRole(role),), decorative)

    def seat(role: str, index: int, group: str, place: int) -> Guest:
        """`group` and `place` say which of the theme's cast stands in."""
        return guest_list.seat(role, index, job.theme.person(group, place))

    def add(role: str, count: int, caption: str, spare: int = 0) -> None:
        """Each guest gets a tile, and only then do any go on backs. `spare` are kept for the double agents."""
        own, group = guests[role], _CAST.get(role, "agents")
        for index in range(count):
            pair = 2 * (3 * list(LETTERS).index(role) + index)
            behind = count + spare + index
            front, back = (
                seat(role, index, group, pair),
                seat(role, behind if behind < len(own) else index, group, pair + 1),
            )
            pieces.append(
                Piece(len(pieces) + first, face(role, front, caption), face(role, back, caption, True), caption)
            )
        if count and len(own) > (room := faces * count + spare):
            problems.append(_left_out(guest_list.roles[role], role, room))

    each = layout.agents_to_find if layout.overlap else layout.agents[0] - layout.double_agents
    for team in layout.teams:
        add(team, each, role_name(job.say, team, "tile"), layout.double_agents)
    for index in range(layout.double_agents):
        caption = job.say("tile.double")
        front, back = (face(team, seat(team, each + index, "double_agents", index), caption) for team in layout.teams)
        pieces.append(Piece(len(pieces) + first, front, back, caption))
    bystander = role_name(job.say, "bystander")
    if layout.overlap:
        add("bystander", table.tokens, job.say("tile.timer", bystander=bystander))
    else:
        add("bystander", layout.bystanders, bystander)
    add("assassin", min(1, layout.assassins) if layout.overlap else layout.assassins, role_name(job.say, "assassin"))
    if strangers and any(guests.values()):
        problems.append(_few_pictures(len(strangers)))
    claims = (RolePlace(plan.mark), RoleColours(role_colours(job, "hue.tile")))
    is_wide = plan.mark.y > plan.panel.y + 4
    mark = Box(plan.panel.x + 0.8, plan.panel.y + 0.6 if is_wide else plan.panel.bottom - 4.8, 8.4, 4)
    return Part("tiles", size, job.theme.hue("field").ground, pieces, claims=claims, problems=problems, set_mark=mark)


def _left_out(own: OwnRole, role: str, room: int) -> Problem:
    template = counted(
        "The tiles of '{key}' have room for {room} of its {given} people, so {count} was left out: this one.",
        "The tiles of '{key}' have room for {room} of its {given} people, so {count} were left out, from this one on.",
    )
    places = [*(Where(picture.source.name) for picture in own.pictures), *(guest.where for guest in own.guests)]
    values = {"key": role, "room": room, "given": len(places), "count": len(places) - room}
    return warning("unused-pictures", template, places[room], **values)


def _few_pictures(count: int) -> Problem:
    template = counted(
        "{count} tile has no photo, and shows a drawn stranger. Set 'spare_tiles' to monograms or repeats instead.",
        "{count} tiles have no photo, and show drawn strangers. Set 'spare_tiles' to monograms or repeats instead.",
        name="few-pictures",
    )
    return note("few-pictures", template, Where(field="spare_tiles"), count=count)


def _seating(plan: _TilePlan, guest: Guest) -> _TilePlan:
    """A name takes the foot of the figure's place. A photo or a monogram fills it, so the caption steps back."""
    figure, caption = plan.figure, plan.caption
    if isinstance(guest.somebody, Picture | Monogram) and caption.bottom > figure.y + 1:
        plan = plan._replace(caption=caption._replace(width=min(caption.width, figure.x - _CLEAR - caption.x)))
    if not guest.name:
        return plan
    side = figure.height * 0.85
    above = Box(figure.centre[0] - side / 2, figure.y + figure.height * 0.01, side, side)
    name = Box(figure.x + 2.5, above.bottom - side * 0.01, figure.width - 5, figure.height * 0.125)
    return plan._replace(figure=above, name=name)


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


def _draw(plan: _TilePlan, letter: str, sitter: Sitter, name: str, caption: str, is_timer: bool, pen: Pen) -> None:
    pen.stamp(_backdrop, plan, letter, caption, is_timer)
    outline = pen.panel(plan.panel, 2.5)
    hue = hue_of(pen.theme, letter)
    with pen.clip(outline):
        if isinstance(sitter, Photo):
            draw_print(pen, sitter, _photo_room(plan), plan.figure.height * 0.025, hue)
        else:
            if isinstance(sitter, Monogram):
                pen.stamp(draw_scene, "monogram", plan.figure, hue)
            draw_sitter(pen, sitter, plan.figure, hue)
    if plan.name:
        pen.label(name, plan.name, plan.name.height * 0.78, hue.over)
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
