"""The two-piece box: a base, and a lid with room to slide over it."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgen.core.geometry import Box, Size, around
from cardgen.core.problems import Problem
from cardgen.drawing import shapes
from cardgen.drawing.fold_lines import draw_cuts, draw_folds
from cardgen.drawing.logos import draw_logo
from cardgen.drawing.paints import PAPER
from cardgen.drawing.pen import Pen
from cardgen.drawing.pictures import draw_sitter
from cardgen.drawing.scenes import draw_scene
from cardgen.drawing.themes.theme import Figure
from cardgen.games.common.cover import Cover, second_line
from cardgen.games.common.leaflet import Heading, Item, LeafletParagraph, column
from cardgen.games.common.lid import Lid, title_on_a_short_wall
from cardgen.games.common.packing import BOX, DEPTH, USUAL, Carton, overflow
from cardgen.games.common.tray import Tray
from cardgen.pieces.claims import says
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Face, Part, Piece

CLEARANCE = 1.5
"""Between the lid and the base on each side: enough for two thicknesses of card and a glue tab."""
_LEAST_TEXT_SCALE = 0.75


def box_lid(job: Job, cover: Cover, carton: Carton = USUAL) -> Part:
    panel = carton.floor.box.inset(-CLEARANCE).size
    lid, tray = Lid(job, cover, panel), Tray(Box(carton.depth - 1, carton.depth - 1, *panel), has_notches=True)
    wall = tray.walls[1]
    title = shapes.rect(title_on_a_short_wall(wall.size)).transformed(wall.hanging).bounds
    return _tray("box-lid", job, tray, (lid.draw_top, lid.draw_wall), title, lid.problems)


def box_base(
    job: Job, cover: Cover, contents: Sequence[Part], packed: Sequence[Part] | None = None, carton: Carton = USUAL
) -> Part:
    """`packed` is what must fit, if that is less than the contents."""
    listed = [part for part in contents if part.name not in ("box-lid", "box-base")]
    problems = overflow(listed if packed is None else packed, carton)
    tray = Tray(Box(carton.depth, carton.depth, *carton.floor), has_notches=False)
    scale = min(carton.floor.width / BOX.width, carton.floor.height / BOX.height)
    size = Size(carton.floor.width / scale, carton.floor.height / scale)

    def underside(pen: Pen, _: Size) -> None:
        with pen.at(0, 0, scale=scale):
            _underside(job, cover, listed, pen, size, max(1, _LEAST_TEXT_SCALE / scale))

    title = _title_below(job, size).placed(carton.depth, carton.depth, scale)
    return _tray("box-base", job, tray, (underside, _base_wall), title, problems)


_Art = Callable[[Pen, Size], None]


def _tray(name: str, job: Job, tray: Tray, art: tuple[_Art, _Art], title: Box, problems: Sequence[Problem]) -> Part:
    """`art` draws its panel, and each of its walls. `title` is where one of them has the title."""
    face = Face(partial(_draw_tray, job, name, tray, *art), says((job.upper(job.title), title)))
    return Part(name, tray.size, PAPER, [Piece(1, face)], "net", optional=True, problems=problems, outline=tray.outline)


def _draw_tray(job: Job, name: str, tray: Tray, top: _Art, wall: _Art, pen: Pen) -> None:
    panel = tray.panel
    with pen.at(panel.x, panel.y), pen.clip(shapes.rect(panel.size.box)):
        top(pen, panel.size)
    for one in tray.walls:
        with pen.under(one.hanging):
            with pen.clip(shapes.rect(one.size.box)):
                wall(pen, one.size)
                pen.fill(one.notches, "paper")
            for tab in one.tabs:
                pen.fill(shapes.polygon(tab), "glue")
                with pen.at((tab[0][0] + tab[1][0]) / 2, one.size.height / 2, 90):
                    pen.label(job.say("box.glue"), around(0, 0, one.size.height - 16, 6), 3.6, "soft_ink")
    scale = min(1, panel.x / (DEPTH - 1))
    with pen.at(0, 0, scale=scale):
        legend(pen, job, name, panel.x / scale)


def legend(pen: Pen, job: Job, name: str, depth: float) -> None:
    """In the corner that is cut away."""
    key = Box(2, 2, depth - 6, 6)
    pen.label(job.say.upper(f"parts.{name}"), key, 4, "ink", align="start")
    for row, (word, draw) in enumerate((("cut", draw_cuts), ("fold", draw_folds)), 1):
        y = key.centre[1] + row * 6.5
        sample, name_box = (
            pen.facing(box, key) for box in (Box(key.x, y, 10, 0), Box(key.x + 12, y - 2.5, depth - 18, 5))
        )
        draw(pen, shapes.line((sample.x, y), (sample.right, y)))
        pen.label(job.say(f"box.{word}"), name_box, 3.2, "ink", "regular", "start")


def _base_wall(pen: Pen, size: Size) -> None:
    """Hidden by the lid, so it takes little ink."""
    pen.fill(shapes.rect(size.box), "card.ground")
    with pen.at(size.width, size.height, 180):
        draw_scene(pen, "base_wall", size.box)


def _title_below(job: Job, size: Size) -> Box:
    return job.look.facing(Box(14, 7, size.width / 2 - 26, 22), size.box)


def _underside(job: Job, cover: Cover, contents: Sequence[Part], pen: Pen, size: Size, larger: float) -> None:
    """`larger` keeps its text readable on a small box."""
    pen.fill(shapes.rect(size.box), "card.ground")
    pen.fill(shapes.rect(Box(0, 0, size.width, 36)), "field.ground")
    with pen.from_the_start(size.width):
        draw_scene(pen, "base", size.box)
    # The seam runs down the middle, so the text keeps to either side of it.
    width = size.width / 2 - 26
    first, second = (pen.facing(Box(x, 0, width, 0), size.box).x for x in (14, size.width / 2 + 14))
    pen.label(job.upper(job.title), _title_below(job, size), 18, "title", "title", "start", 3)
    pen.label(second_line(job, cover.players), Box(second, 10, width, 16), 6, "accent", align="start", lines=3)
    about: list[Item] = [Heading(job.say.capitals(cover.tagline))] if cover.tagline else []
    about += [LeafletParagraph(cover.blurb), LeafletParagraph("", cover.players)]
    column(pen, about, Box(first, 45, width, 60), 4.8 * larger)
    lines = [
        LeafletParagraph(job.say(f"parts.{part.name}"), f"{len(part.pieces)} ×")
        for part in contents
        if part.form != "leaflet"
    ]
    column(pen, [Heading(job.say.upper("box.contents")), *lines], Box(second, 45, width, 95), 4.4 * larger)
    figures = [(somebody, hue) for somebody, hue in cover.cast if isinstance(somebody, Figure)]
    if job.logo:
        draw_logo(pen, job.logo, Box(first, size.height - 48, width, 38), "rule")
    elif len(figures) == len(cover.cast) and not job.personal.cover:
        for x, (figure, hue) in zip((first + 24, first + 64), figures, strict=False):
            draw_sitter(pen, figure, around(x, size.height - 23, 46), hue)
    elif cover.cast:
        medallion, hue = around(first + width / 2, size.height - 29, 34), job.theme.hue("field")
        draw_scene(pen, "medallion", medallion, hue)
        pen.icon(job.theme.icon("emblem"), *medallion.centre, 20, hue["back_icon"])
    pen.label(
        job.say("box.homemade"),
        Box(second, size.height - 15, width, 9),
        3.2 * larger,
        "soft_ink",
        "regular",
        "start",
        2,
    )
