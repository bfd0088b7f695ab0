"""What surrounds the grid on a players' page: the title, the game's code, the score and the rules."""

from string import ascii_uppercase
from typing import NamedTuple

from cardgen.core.geometry import Box, around
from cardgen.drawing.pen import Look, Pen
from cardgen.drawing.pictures import draw_framed
from cardgen.games.codenames.art.cover import cover_of
from cardgen.games.codenames.art.sitters import GuestList
from cardgen.games.codenames.art.symbols import cell, dash
from cardgen.games.codenames.grids.order import GridOrder
from cardgen.games.codenames.layouts import TablePlan
from cardgen.games.codenames.roles import role_name
from cardgen.games.codenames.rules import LETTERS
from cardgen.games.common.cover import seated, second_line
from cardgen.games.common.leaflet import LeafletParagraph, matching_columns
from cardgen.pieces.job import Job

_FRAME = "banner-frame"


class PagePlan(NamedTuple):
    unit: float
    """A millimetre on A4, or on a screen."""
    is_wide: bool
    title: Box
    badge: Box
    grid: Box
    score: Box
    rules: Box

    @property
    def code(self) -> Box:
        return self.badge.part(0.08, 0.38, 0.92, 0.94)


def page_plan(order: GridOrder, look: Look) -> PagePlan:
    """All but the grid, which lies as it does on a key, follows the direction of the language."""
    x, y, width, height = page = order.page.box.inset(order.margin)
    if width > height:
        # A screen has no height to spare, so the score shares the top line.
        unit = min(width / 330, height / 182)
        top, foot = 14 * unit, (15 if order.is_projected else 24) * unit
        title, badge = Box(x, y, 62 * unit, top), Box(page.right - 32 * unit, y, 32 * unit, top)
        score = Box(title.right + 5 * unit, y, badge.x - title.right - 10 * unit, top)
        rules = Box(x, page.bottom - foot, width, foot)
        floor = rules.y - 2 * unit
    else:
        unit = min(width / 194, height / 252)
        top = 25 * unit
        title = Box(x, y, width - 88 * unit, top)
        badge = Box(page.right - 58 * unit, y + 4 * unit, 33 * unit, 17 * unit)
        rules = Box(x, page.bottom - 33 * unit, width, 33 * unit)
        score = Box(x, rules.y - 19 * unit, width, 15.5 * unit)
        floor = score.y - 4 * unit
    left, ceiling = x + 7 * unit, y + top + 8 * unit
    grid = Box(left, ceiling, page.right - left, floor - ceiling)
    title, badge, score = (look.facing(box, page) for box in (title, badge, score))
    return PagePlan(unit, width > height, title, badge, grid, score, rules)


class Frame:
    """The same on every page. It is never told a key, so even the score does not say which team starts."""

    def __init__(self, job: Job, table: TablePlan, plan: PagePlan, cells: list[Box], is_projected: bool) -> None:
        self.job, self.table, self.layout, self.plan, self.cells = job, table, table.layout, plan, cells
        self.is_projected = is_projected

    def __call__(self, pen: Pen) -> None:
        self._heading(pen)
        self._coordinates(pen)
        self._score(pen)
        self._rules(pen)

    def _heading(self, pen: Pen) -> None:
        job, (unit, is_wide, title, badge, *_) = self.job, self.plan
        pen.fill(pen.panel(badge, 2.5 * unit), "stripe")
        pen.stroke(pen.panel(badge, 2.5 * unit), "ink", 0.45 * unit)
        pen.label(job.say.upper("grids.game"), badge.part(0.12, 0.1, 0.88, 0.36), 3.6 * unit, "heading")
        if is_wide:
            pen.label(job.upper(job.title), title.inset(0, unit), 10 * unit, "ink", "title", "start", lines=2)
            return
        cover = cover_of(job, self.layout, GuestList(job, {}))
        pen.label(job.upper(job.title), title.part(0, 0.04, 1, 0.66), 15 * unit, "ink", "title", "start", lines=2)
        pen.label(second_line(job, cover.tagline), title.part(0, 0.7, 1, 0.92), 4.2 * unit, "heading", align="start")
        for way, (somebody, hue) in zip((-1, 1), cover.cast, strict=True):
            box = around(badge.centre[0] + way * 30 * unit, badge.centre[1], 24 * unit)
            draw_framed(pen, job.theme.artwork(_FRAME), box, seated(job, somebody, _FRAME, box, []), hue)

    def _coordinates(self, pen: Pen) -> None:
        unit, grid, columns = self.plan.unit, self.plan.grid, self.layout.columns
        size = (7 if self.is_projected else 5.6) * unit
        for letter, box in zip(ascii_uppercase, self.cells[:columns], strict=False):
            pen.label(letter, around(box.centre[0], grid.y - 3.6 * unit, 7 * unit), size, "soft_ink")
        for number, box in enumerate(self.cells[::columns], 1):
            pen.label(str(number), around(grid.x - 4.2 * unit, box.centre[1], 6 * unit, 7 * unit), size, "soft_ink")

    def _score(self, pen: Pen) -> None:
        layout, say, unit, box = self.layout, self.job.say, self.plan.unit, self.plan.score
        if layout.overlap:
            agents, turns, tokens = layout.agents_to_find, self.table.turns, self.table.tokens
            tracks = [("green", say("grids.agents"), agents, agents), ("", say("grids.turns"), turns, tokens)]
        else:
            tracks = [(team, role_name(say, team), min(layout.agents), layout.agents[0]) for team in layout.teams]
        others = [role for role in layout.roles if role not in layout.teams]
        legend = 35 * unit if others else -2 * unit
        room = box.width - legend - 2.5 * unit * len(tracks)
        x = box.x
        for role, name, sure, most in tracks:
            width = room * (most + 3) / sum(track[3] + 3 for track in tracks)
            self._track(pen, pen.facing(Box(x, box.y, width, box.height), box), role, name, sure, most)
            x += width + 2.5 * unit
        for index, role in enumerate(others):
            row = Box(x, box.y, legend, box.height).part(0, index / len(others), 1, (index + 1) / len(others))
            side = 6 * unit
            with pen.at(*pen.facing(around(row.x + side / 2 + unit, row.centre[1], side), box).centre):
                cell(pen, LETTERS[role], side)
                if role == "bystander":
                    dash(pen, 0, 0, side)
            words = Box(row.x + side + 2.5 * unit, row.centre[1] - side / 2, legend - side - 2.5 * unit, side)
            pen.label(role_name(say, role), pen.facing(words, box), 3.9 * unit, "ink", align="start", lines=2)

    def _track(self, pen: Pen, box: Box, role: str, name: str, sure: int, most: int) -> None:
        """Boxes to tick. Those past `sure` are dashed."""
        unit, hue = self.plan.unit, pen.theme.hue(role or "plain")
        ink = hue.ink if role else pen.theme.paints["ink"]
        pen.stroke(pen.panel(box, 2.5 * unit), ink, 0.45 * unit)
        inner = box.inset(2.2 * unit, 1.5 * unit)
        head, ticks = inner.part(0, 0, 1, 0.45), inner.part(0, 0.52, 1, 1)
        with pen.at(*pen.facing(head._replace(width=head.height), box).centre):
            if role:
                cell(pen, LETTERS[role], head.height)
            else:
                pen.icon(pen.theme.icon("timer"), 0, 0, head.height, ink)
        indent = head.height + 1.5 * unit
        words = Box(head.x + indent, head.y, head.width - indent, head.height)
        pen.label(self.job.say.capitals(name), pen.facing(words, box), 4.6 * unit, ink, align="start")
        rows = 1 if most * 3.4 * unit <= ticks.width else 2
        across = -(-most // rows)
        pitch = min(ticks.width / (across - 0.18), ticks.height / (rows - 0.18))
        for index in range(most):
            row, place = divmod(index, across)
            square = Box(ticks.x + place * pitch, ticks.y + row * pitch, 0.82 * pitch, 0.82 * pitch)
            tick = pen.panel(pen.facing(square, box), pitch / 10)
            pen.stroke(tick, ink, 0.3 * unit, dash=() if index < sure else (0.7 * unit, 0.6 * unit))

    def _rules(self, pen: Pen) -> None:
        say, layout, plan = self.job.say, self.layout, self.plan
        values: dict[str, object] = {role: role_name(say, role) for role in LETTERS}
        values |= {"agents": layout.overlap and layout.agents_to_find, "team_count": len(layout.agents)}
        applies = {
            "seats": not self.is_projected,
            "screen": self.is_projected,
            "end": not layout.assassins,
            "end_with_assassin": layout.assassins,
        }
        steps = say.each(f"grids.{layout.style}", applies, **values)
        paragraphs = [LeafletParagraph(step, f"{number}.") for number, step in enumerate(steps, 1)]
        each = 1 if plan.is_wide else 2
        groups = [paragraphs[start : start + each] for start in range(0, len(paragraphs), each)]
        gutter = 6 * plan.unit
        width = (plan.rules.width + gutter) / len(groups)
        boxes = [
            plan.rules._replace(x=plan.rules.x + index * width, width=width - gutter) for index in range(len(groups))
        ]
        size = (3.3 if self.is_projected else 3.7) * plan.unit
        columns = [(group, pen.facing(box, plan.rules)) for group, box in zip(groups, boxes, strict=True)]
        matching_columns(pen, columns, size, step=0.97)
