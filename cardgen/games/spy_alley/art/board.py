"""The board: a ring of spaces that face their nearest edge, and the alley through a town at night."""

import math
from collections.abc import Mapping, Sequence

from cardgen.core.geometry import Box, Size, around
from cardgen.core.path import joined
from cardgen.core.problems import NOWHERE, Problem, Where, msg, warning
from cardgen.drawing import shapes
from cardgen.drawing.pen import Pen
from cardgen.drawing.photos import Photo
from cardgen.drawing.pictures import Sitter, draw_framed
from cardgen.drawing.scenes import draw_scene
from cardgen.drawing.themes.palettes import Palette
from cardgen.games.common.cover import seated, second_line
from cardgen.games.common.packing import folded
from cardgen.games.spy_alley.art.alley_sign import draw_sign
from cardgen.games.spy_alley.art.look import agent, own_cast
from cardgen.games.spy_alley.art.spaces import PORTRAIT, PRICED, draw_space, price_box, widest_price
from cardgen.games.spy_alley.board_plan import CELL, BoardPlan, Cell, Stop, plan_board
from cardgen.games.spy_alley.setup import Setup
from cardgen.pieces.claims import says
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Face, Part, Piece
from cardgen.typesetting.spacing import uncrowded

_Neighbours = Sequence[tuple[Sitter, Palette]]
"""The deck's own nations, to look out of the windows."""


def board(job: Job, setup: Setup) -> Part:
    plan = plan_board(setup.board, NOWHERE)
    size = job.size(plan.size, "board", least=min(plan.size) * 0.6)
    scale = min(size.width / plan.size.width, size.height / plan.size.height)
    area = around(*size.box.centre, plan.size.width * scale, plan.size.height * scale)
    prices = []
    for space, (stop, turn) in zip(setup.board.spaces, _facing(plan), strict=True):
        if space.kind in PRICED:
            box = _on_board(price_box(space, stop.box.size, widest_price(job, setup)), stop, turn)
            prices.append((setup.money(space.amount), box.placed(area.x, area.y, scale)))

    problems: list[Problem] = []
    faces = {
        nation.key: photo
        for nation in setup.nations
        if nation.picture
        and (photo := job.photo(nation.picture, Size(PORTRAIT * scale, PORTRAIT * scale), problems, is_main=False))
    }
    window = Box(0, 0, CELL * scale, CELL * scale)
    neighbours = [
        (seated(job, somebody, "board-frame", window, problems), hue) for somebody, hue in own_cast(job, setup)
    ]

    def draw(pen: Pen) -> None:
        with pen.at(area.x, area.y, scale=scale):
            _draw(pen, job, setup, plan, faces, neighbours)

    template = msg("Below {size} mm the board's spaces are cramped, and its decks overhang their places.")
    problems += [warning("small-board", template, Where(field="size"), size=str(plan.size))] if scale < 1 else []
    pieces = [Piece(1, Face(draw, says(*prices)))]
    return Part(
        "board", size, job.theme.hue("field").ground, pieces, form="poster", problems=problems, outline=folded(size)
    )


def _degrees(step: Cell) -> int:
    return round(math.degrees(math.atan2(step[1], step[0]))) % 360


def _facing(plan: BoardPlan) -> list[tuple[Stop, int]]:
    """Each space, and how far it is turned: a ring space reads from the seat beside it."""
    return [(stop, (_degrees(stop.heading) + 180) % 360) for stop in plan.ring] + [(stop, 0) for stop in plan.alley]


def _on_board(box: Box, stop: Stop, turn: int) -> Box:
    x, y = box.centre
    x, y = {0: (x, y), 90: (-y, x), 180: (-x, -y), 270: (y, -x)}[turn]
    return around(stop.box.centre[0] + x, stop.box.centre[1] + y, *(box.size.turned if turn % 180 else box.size))


def _draw(
    pen: Pen, job: Job, setup: Setup, plan: BoardPlan, faces: Mapping[str, Photo], neighbours: _Neighbours
) -> None:
    middle = plan.size.box.inset(CELL)
    with pen.clip(shapes.rect(middle)):
        draw_scene(pen, "board", middle)
    for index, box in enumerate(plan.spare):
        if index == 0:
            _title(pen, job, box)
        else:
            _scenery(pen, job, box, neighbours)
    decks = (("moves", "move card"), ("gifts", "free gift"))
    for box, (part, kind) in zip(plan.decks, decks, strict=True):
        if kind in setup.board.kinds:
            _deck_place(pen, box, job.say.upper(f"parts.{part}"), job.theme.icon(kind), job.theme.hue(part))
    pen.fill(joined(shapes.rect(stop.box.inset(-0.6)) for stop in plan.alley), "alley")
    draw_sign(pen, plan, job.say.upper("spaces.alley"))
    for space, (stop, turn) in zip(setup.board.spaces, _facing(plan), strict=True):
        way = plan.way_in if space.kind == "alley entrance" else stop.heading
        with pen.at(*stop.box.centre, turn):
            draw_space(pen, job, setup, space, stop.box.size, _degrees(way) - turn, faces)
    for stop in (Stop(plan.ring[setup.board.entrance].box, plan.way_in), *plan.alley):
        _chevrons(pen, stop, 2.6, (-0.33, 0.33))
    for stop in plan.ring:
        _chevrons(pen, stop, 1.7, (-0.38,))


def _chevrons(pen: Pen, stop: Stop, radius: float, offsets: tuple[float, ...]) -> None:
    """Small arrowheads on the line between a space and the next."""
    (across, down), (x, y) = stop.heading, stop.box.centre
    with pen.at(x + across * stop.box.width / 2, y + down * stop.box.height / 2, _degrees(stop.heading)):
        heads = joined(shapes.triangle(-radius * 0.1, offset * CELL, radius, 90) for offset in offsets)
        pen.stroke(heads, "field.ground", 1, rounded=True)
        pen.fill(heads, "accent")


def _title(pen: Pen, job: Job, box: Box) -> None:
    room = around(*box.centre, box.width - 14, min(box.height - 8, 50))
    words = room.part(0, 0, 1, 0.76)
    draw_scene(pen, "title", room.inset(0, 1.5))
    shadow = words._replace(x=words.x + 0.8, y=words.y + 0.8)
    size = uncrowded(30, job.title)
    pen.label(job.upper(job.title), shadow, size, job.theme.hue("feature")["title_shadow"], "title", lines=2)
    pen.label(job.upper(job.title), words, size, "title", "title", lines=2)
    draw_scene(pen, "title_over", words)
    pen.label(second_line(job, job.say("cover.tagline")), room.part(0, 0.78, 1, 0.96), 5.2, "accent")


def _scenery(pen: Pen, job: Job, box: Box, neighbours: _Neighbours) -> None:
    """Lit windows with a spy at each, above a skyline."""
    room = box.inset(2.2)
    columns, rows = round(box.width / CELL), round(box.height / CELL)
    draw_scene(pen, "board_spare", room, focus=Box(room.x, room.bottom - 38, room.width, 38))
    frame = job.theme.artwork("board-frame")
    for index in range(columns * (rows - 1)):
        row, column = divmod(index, columns)
        cell = Box(box.x + column * CELL, box.y + row * CELL, CELL, CELL)
        sitter, hue = (
            neighbours[index % len(neighbours)] if neighbours else (agent(job.theme, index, first=2), job.theme.paints)
        )
        draw_framed(pen, frame, cell, sitter, hue, mirror=index % 2 == 1)


def _deck_place(pen: Pen, box: Box, caption: str, icon: str, hue: Palette) -> None:
    is_wide = box.width > box.height
    room = box.size.turned if is_wide else box.size
    place = around(0, 0, min(50, room.width - 4), 73)
    with pen.at(*box.centre, 90 if is_wide else 0):
        outline = pen.panel(place, 3.5)
        pen.fill(outline, hue.ground)
        with pen.clip(outline):
            draw_scene(pen, "deck_place", place, hue, around(0, -8, 25))
        pen.stroke(outline, "accent", 0.6)
        pen.stroke(pen.panel(place.inset(2.5), 2), hue.over, 0.25, dash=(1.6, 1.6))
        pen.icon(icon, 0, -9, 25, hue.over)
        pen.label(caption, around(0, 18, place.width - 10, 16), 6.4, hue.over, lines=2)
