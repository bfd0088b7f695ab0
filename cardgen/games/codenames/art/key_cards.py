"""Key cards: a lit panel of cells, with the starting team's lamp on each edge."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cardgen.core.geometry import Box, Point, Size, around
from cardgen.core.lengths import CARD_SIZES
from cardgen.core.path import joined
from cardgen.drawing import shapes
from cardgen.drawing.paints import WHITE, lightness
from cardgen.drawing.pen import Pen
from cardgen.drawing.scenes import draw_scene
from cardgen.drawing.themes.palettes import Palette
from cardgen.games.codenames.art.symbols import cell, role_colours, symbol
from cardgen.games.codenames.claims import KeyPlaces, RoleColours, ShowsKey
from cardgen.games.codenames.rules import LETTERS, Key, Layout
from cardgen.games.common.backs import secret_back
from cardgen.pieces.job import Job
from cardgen.pieces.parts import SAFE, Face, Part, Piece

BORDER = 8.0
"""From the cut to the grid: more than the stand's lip hides."""
_CELL = 0.91  # of the pitch
_LEAST_CONTRAST = 0.17


class KeyPlan(NamedTuple):
    """Where things are on a key."""

    size: Size
    rows: int
    columns: int
    grid: Box
    lamp: float
    """The thickness of an edge lamp."""

    @property
    def pitch(self) -> float:
        return self.grid.width / self.columns

    @property
    def ring(self) -> Box:
        """The line that the lamps sit on."""
        return self.size.box.inset(SAFE + self.lamp / 2)

    @property
    def lamps(self) -> list[Point]:
        """Top, right, bottom, left."""
        x, y = self.ring.centre
        return [(x, self.ring.y), (self.ring.right, y), (x, self.ring.bottom), (self.ring.x, y)]

    def centre(self, index: int) -> Point:
        row, column = divmod(index, self.columns)
        return self.grid.x + (column + 0.5) * self.pitch, self.grid.y + (row + 0.5) * self.pitch


def key_plan(job: Job, layout: Layout) -> KeyPlan:
    size = job.size(CARD_SIZES["square"], "keys", least=2 * BORDER + 4 * max(layout.rows, layout.columns, 5))
    border = BORDER * max(1, min(size) / 67)
    pitch = min((size.width - 2 * border) / layout.columns, (size.height - 2 * border) / layout.rows)
    grid = around(*size.box.centre, pitch * layout.columns, pitch * layout.rows)
    return KeyPlan(size, layout.rows, layout.columns, grid, border - SAFE - 0.8)


def key_cards(job: Job, layout: Layout, keys: Sequence[Key], first: int = 1) -> Part:
    plan = key_plan(job, layout)
    field = job.theme.hue("field")
    back = secret_back(job, plan.size, field, "key")
    top = job.say.upper("key.top")

    def face(grid: str, starts: str | None, label: str) -> Face:
        return Face(partial(_draw, plan, grid, starts, label, top), (ShowsKey(grid, starts),))

    pieces = [
        Piece(number, face(key.grid, None, f"{number}A"), face(key.back, None, f"{number}B"))
        if key.back
        else Piece(number, face(key.grid, key.starts, str(number)), back)
        for number, key in enumerate(keys, first)
    ]
    cells = tuple(around(*plan.centre(index), plan.pitch * _CELL) for index in range(layout.cells))
    places = KeyPlaces(cells, tuple(around(*lamp, plan.lamp) for lamp in plan.lamps))
    claims = (places, RoleColours(role_colours(job, "hue.wash")))
    cover = back if layout.overlap else None
    mark = Box(SAFE, plan.ring.bottom - plan.lamp / 2, 2.1 * plan.lamp, plan.lamp)
    return Part("keys", plan.size, field.ground, pieces, secret=not cover, claims=claims, cover=cover, set_mark=mark)


def _draw(plan: KeyPlan, grid: str, starts: str | None, label: str, top: str, pen: Pen) -> None:
    pen.stamp(_frame, plan, starts, top)
    pen.stamp_grid(cell, grid, plan.columns, plan.centre(0), plan.pitch, plan.pitch * _CELL)
    pen.text(
        label,
        plan.size.width - SAFE - 0.3,
        plan.ring.bottom + plan.lamp * 0.22,
        plan.lamp * 0.6,
        "light",
        align="right",
    )


def _is_lost_on_the_field(pen: Pen, hue: Palette) -> bool:
    """A lamp that is as dark as the key, and has no outline of its own, needs a light one."""
    lamp, field = (lightness(pen.colour(paint) or WHITE) for paint in (hue.wash, "field.ground"))
    return abs(lamp - field) < _LEAST_CONTRAST and not pen.colour(hue.keyline)


def _frame(pen: Pen, plan: KeyPlan, starts: str | None, top: str) -> None:
    ring, lamp = plan.ring, plan.lamp
    hue = pen.theme.hue(starts or "green")
    draw_scene(pen, "key_card", plan.size.box, hue, plan.grid)
    # The ring stops short of one corner, which holds the number.
    corner, gap = lamp * 0.7, lamp * 2.3
    path = shapes.line(
        (ring.right - gap, ring.bottom),
        (ring.x + corner, ring.bottom),
        (ring.x, ring.bottom - corner),
        (ring.x, ring.y + corner),
        (ring.x + corner, ring.y),
        (ring.right - corner, ring.y),
        (ring.right, ring.y + corner),
        (ring.right, ring.bottom - lamp * 0.9),
    )
    is_lost = _is_lost_on_the_field(pen, hue)
    pen.stroke(path, "light" if is_lost else hue["hue.key_ring"], lamp * 0.09, rounded=True)
    length = min(plan.size) * 0.42
    for side, (x, y) in enumerate(plan.lamps if starts else plan.lamps[:1]):
        with pen.at(x, y, side * 90):
            outline = pen.panel(around(0, 0, length, lamp), lamp / 2)
            if is_lost:
                pen.stroke(outline, "light", 0.8)
            pen.fill(outline, hue.wash)
            pen.stroke(outline, hue.keyline, 0.25)
            if starts:
                bars = [(way * lamp * 0.9, way * (length / 2 - lamp * 0.7)) for way in (-1, 1)]
                pen.stroke(joined(shapes.line((a, 0), (b, 0)) for a, b in bars), hue.over, lamp * 0.1, rounded=True)
            else:
                for way in (-1, 1):
                    pen.label(top, around(way * length * 0.26, 0, length * 0.32, lamp * 0.8), lamp * 0.68, hue.over)
        symbol(pen, LETTERS[starts or "green"], x, y, lamp)
