"""The players' tickets: a coloured panel with the title over the cells, and a line for a name."""

from collections.abc import Mapping, Sequence
from functools import partial

from cardgen.core.geometry import Box, Size, around
from cardgen.drawing import shapes
from cardgen.drawing.graphics import draw_graphic
from cardgen.drawing.paints import PAPER
from cardgen.drawing.pen import Pen
from cardgen.drawing.photos import repeats
from cardgen.drawing.scenes import draw_scene
from cardgen.drawing.themes.palettes import Palette
from cardgen.games.bingo.art.cells import Cells, Line, place, tiled
from cardgen.games.bingo.claims import Places
from cardgen.games.bingo.rules import FREE, Ticket, TicketShape
from cardgen.games.bingo.ticket_files import Callout
from cardgen.pieces.job import Job
from cardgen.pieces.parts import SAFE, Face, Part, Piece

FOUR_TO_A_SHEET, TWO_TO_A_SHEET = Size(96, 127), Size(192, 127)  # of A4 or Letter
_COMFORTABLE = 2.8  # millimetres to the em: 8 points
_HUES = ("red", "blue", "green", "gifts", "moves")


class _Tickets:
    def __init__(self, job: Job, shape: TicketShape, calls: Mapping[str, Callout], size: Size) -> None:
        self.job, self.size = job, size
        self.unit = unit = min(size.width / 96, size.height / 127, 1.6) ** 0.8
        room = size.box.inset(SAFE + unit)
        self.foot = Box(room.x + unit, room.bottom - 7.5 * unit, room.width - 2 * unit, 7.5 * unit)
        self.panel = room._replace(height=self.foot.y - 1.5 * unit - room.y)
        inner = self.panel.inset(2.4 * unit)
        self.head = inner._replace(height=(22 if job.personal.subtitle else 19) * unit)
        grid = Box(inner.x, self.head.bottom + 1.6 * unit, inner.width, inner.bottom - self.head.bottom - 1.6 * unit)
        self._crown = self.panel._replace(height=grid.y - self.panel.y)
        self.boxes = tiled(grid, *shape, 0.9 * unit)
        self.number = job.look.facing(Box(self.foot.right - 20 * unit, self.foot.y, 20 * unit, 7 * unit), room)
        cell = self.boxes[0].size
        inside = cell.box.inset(max(0.9 * unit, cell.width * 0.055), 0.9 * unit)
        has_hints = any(call.hint for call in calls.values())
        self.word = inside.part(0, 0.05, 1, 0.62) if has_hints else inside
        largest = min(cell.width * 0.235, cell.height * 0.37)
        lines: dict[str, list[Line]] = {}
        for name, call in calls.items():
            if not call.picture:
                lines[name] = [(call.text, self.word, "word", largest)]
                lines[name] += [(call.hint, inside.part(0, 0.66, 1, 1), "regular", largest * 0.66)] if call.hint else []
        self.cells = Cells(job, calls, cell.box.inset(0.7 * unit), lines)

    def face(self, number: int, ticket: Ticket) -> Face:
        label = self.job.say("ticket.number", number=number)
        claims = self.cells.claims(zip(ticket, self.boxes, strict=True), (label, self.number))
        return Face(partial(self._draw, number, label, ticket), claims)

    def _hue(self, number: int) -> Palette:
        """Neighbours differ, as on a bought pad, unless the look has one colour."""
        theme = self.job.theme
        return theme.hue("feature" if theme.wording == "neutral" else _HUES[(number - 1) % len(_HUES)])

    def _draw(self, number: int, label: str, ticket: Ticket, pen: Pen) -> None:
        hue = self._hue(number)
        pen.stamp(self._blank, hue)
        pen.label(label, self.number.inset(0.3), 4.4 * self.unit, hue.ink, align="end")
        for name, box in zip(ticket, self.boxes, strict=True):
            with pen.at(box.x, box.y):
                if name == FREE:
                    pen.stamp(self._free, hue)
                else:
                    self.cells.draw(pen, name)

    def _blank(self, pen: Pen, hue: Palette) -> None:
        unit, outline = self.unit, pen.panel(self.panel, 3.4 * self.unit)
        pen.fill(outline, hue.wash)
        with pen.clip(outline), pen.clip(shapes.rect(self._crown)):
            draw_scene(pen, "deck_place", self._crown, hue)
        pen.stroke(outline, hue.keyline, 0.4 * unit)
        for box in self.boxes:
            pen.fill(pen.panel(box, 1.3 * unit), "paper")
            pen.stroke(pen.panel(box, 1.3 * unit), hue.keyline, 0.2 * unit)
        self._title(pen, hue)
        label, size = self.job.say("ticket.name"), 3.4 * unit
        taken = pen.setter.shape(label, "regular").width * size + 1.5 * unit
        line = pen.facing(
            Box(self.foot.x + taken, self.foot.y + 5 * unit, min(self.foot.width - 24 * unit, 100) - taken, 0),
            self.foot,
        )
        pen.text(
            label, pen.facing(self.foot._replace(width=0), self.foot).x, line.y, size, "soft_ink", "regular", "start"
        )
        pen.stroke(shapes.line((line.x, line.y), (line.right, line.y)), "soft_ink", 0.2 * unit)

    def _title(self, pen: Pen, hue: Palette) -> None:
        job, unit, head = self.job, self.unit, self.head
        title = job.upper(job.title)
        if job.personal.subtitle:
            pen.label(job.personal.subtitle, head.part(0.03, 0.78, 0.97, 1), 4.2 * unit, hue.over)
            head = head.part(0, 0, 1, 0.74)
        # A short word in separate capitals goes on balls.
        if not (3 <= len(title) <= 6 and all(map(str.isupper, title))):
            pen.label(title, head.inset(3 * unit, 1.5 * unit), 13 * unit, hue.over, "title", lines=2)
            return
        for letter, box in zip(title, tiled(head, len(title), 1, 0.9 * unit), strict=True):
            radius = min(box.size) * 0.48
            pen.fill(shapes.circle(*box.centre, radius), "paper")
            pen.stroke(shapes.circle(*box.centre, radius), hue.keyline, 0.2 * unit)
            pen.stroke(shapes.circle(*box.centre, radius * 0.84), hue.ink, radius * 0.045)
            pen.label(letter, around(*box.centre, radius * 1.15), radius * 1.3, hue.ink, "title")

    def _free(self, pen: Pen, hue: Palette) -> None:
        box = self.boxes[0].size.box
        if (logo := self.job.logo) and not logo.is_pale:
            draw_graphic(pen, logo, box.inset(min(box.size) * 0.1), hue.ink)
            return
        side = min(box.size)
        x, y = box.centre
        pen.fill(pen.panel(box.inset(0.7 * self.unit), 0.8 * self.unit), "highlight.wash")
        pen.icon("star", x, y - side * 0.11, side * 0.52, "highlight.over")
        words = around(x, y + side * 0.27, box.width * 0.78, side * 0.2)
        pen.label(self.job.say.upper("ticket.free"), words, side * 0.18, "highlight.over")


def ticket_cards(job: Job, shape: TicketShape, tickets: Sequence[Ticket], calls: Mapping[str, Callout]) -> Part:
    """Long words get wide tickets."""
    art = _Tickets(job, shape, calls, FOUR_TO_A_SHEET)
    usual = FOUR_TO_A_SHEET if art.cells.smallest_word() >= _COMFORTABLE else TWO_TO_A_SHEET
    if (size := job.size(usual, "tickets", least=56)) != art.size:
        art = _Tickets(job, shape, calls, size)
    cells = art.cells
    cells.load_photos(is_main=True)
    pictured = [(call.picture, cells.photos[name]) for name, call in calls.items() if call.picture]
    pieces = [Piece(number, art.face(number, ticket)) for number, ticket in enumerate(tickets, 1)]
    places = Places(tuple(place(art.word, box.x, box.y) for box in art.boxes))
    problems = [*cells.problems, *repeats(pictured), *cells.too_small()]
    return Part("tickets", size, PAPER, pieces, stock="paper", claims=(places,), problems=problems)
