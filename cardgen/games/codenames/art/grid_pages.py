"""The players' pages: each game's words, laid out to be marked with a pencil or a coin."""

from collections.abc import Sequence
from functools import partial

from cardgen.core.geometry import Box, Size, around
from cardgen.core.problems import Problem, msg
from cardgen.drawing.paints import PAPER
from cardgen.drawing.pen import Pen
from cardgen.drawing.photos import repeats
from cardgen.drawing.pictures import draw_photo
from cardgen.games.codenames.art.grid_cells import (
    GridCell,
    PrintedGame,
    cell_boxes,
    distinct,
    photos_of,
    too_small,
)
from cardgen.games.codenames.art.grid_frame import Frame, page_plan
from cardgen.games.codenames.claims import GridPlaces, ShowsGame
from cardgen.games.codenames.grids.order import PAGES, GridOrder
from cardgen.games.codenames.layouts import TablePlan
from cardgen.inputs.pictures import Picture
from cardgen.pieces.claims import Claims, says
from cardgen.pieces.glimpses import ShowsPictures, glimpse
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Face, Part, Piece
from cardgen.typesetting.fitting import SMALLEST_IN_HAND, FittedLines, fit

_SMALLEST_ON_PAPER, _SMALLEST_ON_SCREEN = 2.8, 5.6  # millimetres to the em: 8 and 16 points


class _CellPlan:
    """Where things are in a cell, from its top left corner."""

    def __init__(self, size: Size, cells: Sequence[GridCell], is_projected: bool, is_two_way: bool) -> None:
        self.size = size
        has_hints, has_pictures = any(cell.hint for cell in cells), isinstance(cells[0].given, Picture)
        pad = min(size) * 0.05
        # From the back of a room, a word that comes near its border runs into the next.
        room = size.box.inset(size.width * 0.085 if is_projected and not has_pictures else pad, pad)
        side = min(size.height * (0.18 if has_pictures else 0.24), size.width * 0.3)
        self.mark = None if is_projected else around(room.centre[0], room.bottom - side / 2 - pad / 3, side)
        if has_pictures and size.width > 1.3 * size.height:
            self.mark = self.mark and self.mark._replace(x=room.right - side)
            room = room._replace(width=room.width - side - pad) if self.mark else room
        elif self.mark:
            room = room._replace(height=self.mark.y - pad - room.y)
        self.inside = room
        self.picture = around(*room.centre, min(room.size))
        top = 0.3 if is_two_way else 0
        foot = 0.68 if has_hints else 1
        self.turned = room.part(0, 0.03, 1, top - 0.02) if is_two_way else None
        self.word = room.part(0, top + (0.08 if has_hints and not (is_two_way or is_projected) else 0), 1, foot)
        self.hint = room.part(0, foot + 0.02, 1, 1)
        self.type_size = min(size.width * (0.28 if is_projected else 0.235), self.word.height * 0.92)

    def word_block(self, job: Job, text: str, box: Box | None = None) -> FittedLines:
        return fit(job.setter, text, "word", *(box or self.word).size, self.type_size * (0.6 if box else 1))

    def hint_block(self, job: Job, text: str) -> FittedLines:
        size = min(self.type_size * 0.55, self.hint.height * 0.95)
        return fit(job.setter, text, "regular", *self.hint.size, size, 2)


class _Pages:
    def __init__(self, job: Job, table: TablePlan, cells: Sequence[GridCell], order: GridOrder) -> None:
        self.job, self.plan = job, page_plan(order, job.look)
        self.boxes = cell_boxes(self.plan.grid, table.layout, 1.6 * self.plan.unit)
        # The two players of a co-operative game sit face to face.
        is_two_way = bool(table.layout.overlap) and not order.is_projected
        self.cell = _CellPlan(self.boxes[0].size, cells, order.is_projected, is_two_way)
        self.frame = Frame(job, table, self.plan, self.boxes, order.is_projected)
        self.problems: list[Problem] = []
        self.photos = photos_of(job, cells, self.cell.picture, self.problems, is_main=True)

    def claims(self, game: PrintedGame) -> Claims:
        labels, glimpses = [(game.code, self.plan.code)], []
        for cell, (x, y, _, _) in zip(game.cells, self.boxes, strict=True):
            if photo := self.photos.get(cell.text):
                glimpses.append(glimpse(cell.text, photo.within(self.cell.picture.placed(x, y, 1)), photo.data))
                continue
            texts = ((cell.text, self.cell.word), (cell.hint, self.cell.hint), (cell.text, self.cell.turned))
            labels += [(text, box.placed(x, y, 1).inset(-0.1)) for text, box in texts if text and box]
        return (ShowsGame(game.code), *says(*labels), *([ShowsPictures(tuple(glimpses))] if glimpses else []))

    def draw(self, game: PrintedGame, pen: Pen) -> None:
        pen.stamp(self.frame)
        pen.label(game.code, self.plan.code, 9 * self.plan.unit, "ink")
        for cell, box in zip(game.cells, self.boxes, strict=True):
            with pen.at(box.x, box.y):
                pen.stamp(self._empty_cell)
                self._fill(pen, cell)

    def _empty_cell(self, pen: Pen) -> None:
        unit, cell = self.plan.unit, self.cell
        pen.stroke(pen.panel(cell.size.box.inset(0.2 * unit), min(cell.size) * 0.06), "ink", 0.35 * unit)
        if cell.mark:
            pen.stroke(pen.panel(cell.mark, cell.mark.width * 0.12), "rule", 0.35 * unit)

    def _fill(self, pen: Pen, cell: GridCell) -> None:
        plan = self.cell
        if photo := self.photos.get(cell.text):
            draw_photo(pen, photo, plan.picture)
            return
        pen.block(plan.word_block(self.job, cell.text), plan.word, "ink")
        if cell.hint:
            pen.block(plan.hint_block(self.job, cell.hint), plan.hint, "soft_ink")
        if plan.turned:
            with pen.at(*plan.turned.centre, 180):
                block = plan.word_block(self.job, cell.text, plan.turned)
                pen.block(block, around(0, 0, *plan.turned.size), "soft_ink")


def grid_pages(job: Job, table: TablePlan, games: Sequence[PrintedGame], order: GridOrder) -> Part:
    cells = distinct(games)
    pages = _Pages(job, table, cells, order)
    plan, words = pages.cell, [cell for cell in cells if cell.text not in pages.photos]
    template = msg("'{word}' prints at only {points:.1f} pt on the players' page, too small to read. Shorten it.")
    least = _SMALLEST_ON_SCREEN if order.is_projected else _SMALLEST_ON_PAPER
    hints = [(cell, cell.hint, plan.hint_block(job, cell.hint).size) for cell in words if cell.hint]
    problems = [
        *pages.problems,
        *repeats([(cell.given, pages.photos[cell.text]) for cell in cells if isinstance(cell.given, Picture)]),
        *too_small(template, [(cell, cell.text, plan.word_block(job, cell.text).size) for cell in words], least),
        *too_small(template, hints, SMALLEST_IN_HAND),
    ]
    pieces = [Piece(game.number, Face(partial(pages.draw, game), pages.claims(game))) for game in games]
    places = GridPlaces(tuple(pages.boxes), tuple(plan.inside.placed(box.x, box.y, 1) for box in pages.boxes))
    return Part(PAGES, order.page, PAPER, pieces, "leaflet", "paper", claims=(places,), problems=problems)
