"""The spymasters' cards: each game's words again, in the colours and with the symbols of their roles."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cardgen.core.geometry import Affine, Box, Size, around
from cardgen.core.problems import Problem, msg
from cardgen.drawing.paints import PAPER
from cardgen.drawing.pen import Ink, Pen
from cardgen.drawing.pictures import draw_photo
from cardgen.games.codenames.art import symbols
from cardgen.games.codenames.art.grid_cells import (
    GridCell,
    PrintedGame,
    cell_boxes,
    distinct,
    photos_of,
    too_small,
)
from cardgen.games.codenames.claims import GridPlaces, KeyPlaces, RoleColours, ShowsGame, ShowsKey
from cardgen.games.codenames.grids.order import CARDS
from cardgen.games.codenames.roles import role_name
from cardgen.games.codenames.rules import LETTERS, Key, Layout
from cardgen.inputs.pictures import Picture
from cardgen.pieces.claims import says
from cardgen.pieces.glimpses import ShowsPictures, glimpse
from cardgen.pieces.job import Job
from cardgen.pieces.parts import SAFE, Face, Part, Piece
from cardgen.typesetting.fitting import SMALLEST_IN_HAND, FittedLines, fit
from cardgen.typesetting.shaping import Style

_SIX_TO_A_SHEET = Size(98, 84)  # of A4 or Letter
_LEAST_CELL = 9.0
_COMFORTABLE = 2.8  # millimetres to the em
_NARROWEST = 0.78


class _Side(NamedTuple):
    """One card, as its holder sees the page."""

    game: PrintedGame
    key: ShowsKey
    heading: str
    is_turned: bool


class _Cards:
    def __init__(self, job: Job, layout: Layout, cells: Sequence[GridCell]) -> None:
        self.job, self.layout = job, layout
        self.size = size = job.size(
            _usual_size(layout), "keys", "words", least=_LEAST_CELL * max(layout.rows, layout.columns, 5)
        )
        self.unit = unit = min(size.width / 98, size.height / 84, 1.5)
        room = size.box.inset(SAFE)
        head = Box(room.x, room.y, room.width, 7.4 * unit)
        lamp, badge = head._replace(width=head.height), head._replace(x=head.right - 22 * unit, width=22 * unit)
        words = Box(lamp.right + 2 * unit, head.y, badge.x - lamp.right - 4 * unit, head.height)
        self.lamp, words, self.badge = (job.look.facing(box, head) for box in (lamp, words, badge))
        self.heading, self.title = words.part(0, 0, 1, 0.6), words.part(0, 0.64, 1, 1)
        top = head.bottom + 1.4 * unit
        self.boxes = cell_boxes(Box(room.x, top, room.width, room.bottom - top), layout, 0.6)
        self._plan_cell(self.boxes[0].size, cells)
        self.problems: list[Problem] = []
        self.photos = photos_of(job, cells, self.picture, self.problems, is_main=False)

    def _plan_cell(self, size: Size, cells: Sequence[GridCell]) -> None:
        """From a cell's top left corner."""
        room = size.box.inset(0.7, 0.5)
        side = min(size.height * 0.33, size.width * 0.3)
        if isinstance(cells[0].given, Picture):
            side *= 0.85
            self.symbol = around(room.x + side / 2, room.centre[1], side)
            self.inside = Box(
                self.symbol.right + 0.3, room.y + 0.3, room.right - self.symbol.right - 0.3, room.height - 0.6
            )
        else:
            self.symbol = around(room.centre[0], room.y + side / 2, side)
            self.inside = Box(room.x, self.symbol.bottom + 0.2, room.width, room.bottom - self.symbol.bottom - 0.2)
        self.name = Box(room.x + 0.3, room.y + 0.4, side * 0.8, side * 0.55)
        self.picture = around(*self.inside.centre, min(self.inside.size))
        has_notes = any(cell.back or cell.hint for cell in cells)
        self.word = self.inside.part(0, 0, 1, 0.62 if has_notes else 0.9)
        self.note = self.inside.part(0, 0.66, 1, 1)
        self.type_size = min(size.width * 0.23, size.height * 0.32)

    def set(self, text: str, box: Box, style: Style) -> tuple[FittedLines, float]:
        """The text, and how much it is narrowed: letters that would be tiny read better narrow."""
        size = self.type_size * (1 if style == "word" else 0.62)
        block = fit(self.job.setter, text, style, *box.size, size)
        if block.size < (wanted := min(size, _COMFORTABLE)):
            block = fit(self.job.setter, text, style, box.width / _NARROWEST, box.height, wanted)
        return block, min(1, box.width / (block.size * max(line.width for line in block.lines) or 1))

    def texts(self, cell: GridCell) -> list[tuple[str, Box, Style]]:
        """A back is no more for the players' eyes than the key is, so it is here. It takes the hint's place."""
        texts: list[tuple[str, Box, Style]] = [
            (cell.text, self.word, "word"),
            (cell.back or cell.hint, self.note, "regular"),
        ]
        return [] if cell.text in self.photos else [one for one in texts if one[0]]

    def _places(self, side: _Side) -> list[tuple[GridCell, str, str, Box]]:
        way = -1 if side.is_turned else 1
        return list(zip(side.game.cells[::way], self.layout.cell_names[::way], side.key.grid, self.boxes, strict=True))

    def face(self, side: _Side) -> Face:
        labels, glimpses = [(side.game.code, self.badge), (side.heading, self.heading)], []
        for cell, name, _, (x, y, _, _) in self._places(side):
            labels += [(text, box.placed(x, y, 1).inset(-0.1)) for text, box, _ in self.texts(cell)]
            labels.append((name, self.name.placed(x, y, 1)))
            if photo := self.photos.get(cell.text):
                glimpses.append(glimpse(cell.text, photo.within(self.picture.placed(x, y, 1)), photo.data))
        pictures = [ShowsPictures(tuple(glimpses))] if glimpses else []
        return Face(
            partial(self._draw, side), (side.key, ShowsGame(side.game.code, side.is_turned), *says(*labels), *pictures)
        )

    def _draw(self, side: _Side, pen: Pen) -> None:
        job, unit = self.job, self.unit
        with pen.at(*self.lamp.centre):
            pen.stamp(symbols.cell, LETTERS[side.key.starts or "green"], self.lamp.width)
        pen.label(side.heading, self.heading, 4.4 * unit, "ink", align="start")
        pen.label(job.say("grids.secret"), self.title, 2.6 * unit, "soft_ink", "regular", "start")
        pen.fill(pen.panel(self.badge, 1.5 * unit), "stripe")
        pen.stroke(pen.panel(self.badge.inset(0.15), 1.5 * unit), "ink", 0.3)
        pen.label(side.game.code, self.badge.inset(1.5 * unit, unit), 5.6 * unit, "ink")
        for cell, name, letter, box in self._places(side):
            ink = symbols.hue_of(pen.theme, letter).over
            with pen.at(box.x, box.y):
                pen.stamp(self._ground, letter)
                pen.label(name, self.name, self.name.height * 0.92, ink, "regular", "left")
                if photo := self.photos.get(cell.text):
                    draw_photo(pen, photo, self.picture)
                for text, place, style in self.texts(cell):
                    self._write(pen, text, place, style, ink)

    def _ground(self, pen: Pen, letter: str) -> None:
        hue, outline = symbols.hue_of(pen.theme, letter), pen.panel(self.boxes[0].size.box.inset(0.1), 0.9)
        pen.fill(outline, hue.wash)
        pen.stroke(outline, hue.keyline, 0.2)
        symbols.symbol(pen, letter, *self.symbol.centre, self.symbol.width)
        if letter == LETTERS["bystander"]:
            symbols.dash(pen, *self.symbol.centre, self.symbol.width)

    def _write(self, pen: Pen, text: str, box: Box, style: Style, ink: Ink) -> None:
        block, narrowing = self.set(text, box, style)
        with pen.under(Affine(narrowing, 0, 0, 1, *box.centre)):
            pen.block(block, around(0, 0, *box.size), ink)


def _usual_size(layout: Layout) -> Size:
    """A larger grid gets a larger card, up to one that still fits a sheet."""
    width, height = _SIX_TO_A_SHEET
    return Size(min(196, max(width, 15 * layout.columns + 8)), max(height, 11 * layout.rows + 18))


def grid_cards(job: Job, layout: Layout, games: Sequence[PrintedGame], keys: Sequence[Key], face_to_face: bool) -> Part:
    """A two-sided key is a card for each player. Unless they sit `face_to_face`, both see the page one way up."""
    cells = distinct(games)
    cards, say = _Cards(job, layout, cells), job.say
    pieces = []
    for game, key in zip(games, keys, strict=True):
        if key.back:
            back = ShowsKey(key.back if face_to_face else key.back[::-1], None)
            first = _Side(game, ShowsKey(key.grid, None), say("rules.table.first"), False)
            sides = [first, _Side(game, back, say("rules.table.second"), face_to_face)]
        else:
            heading = say("grids.starts", team=role_name(say, key.starts or ""))
            sides = [_Side(game, ShowsKey(key.grid, key.starts), heading, False)]
        pieces.append(Piece(game.number, cards.face(sides[0]), cards.face(sides[1]) if key.back else None))

    def in_each_cell(box: Box) -> tuple[Box, ...]:
        return tuple(box.placed(cell.x, cell.y, 1) for cell in cards.boxes)

    claims = (
        KeyPlaces(in_each_cell(cards.symbol), (cards.lamp,)),
        GridPlaces(tuple(cards.boxes), in_each_cell(cards.inside)),
        RoleColours(symbols.role_colours(job, "hue.wash")),
    )
    sizes = [
        (cell, text, cards.set(text, box, style)[0].size) for cell in cells for text, box, style in cards.texts(cell)
    ]
    template = msg(
        "'{word}' prints at only {points:.1f} pt on the spymasters' card. Shorten it, or use a larger --size.",
        name="small-on-card",
    )
    problems = [*cards.problems, *too_small(template, sizes, SMALLEST_IN_HAND)]
    return Part(CARDS, cards.size, PAPER, pieces, claims=claims, problems=problems)
