"""The caller's sheet: how to play, and every call on a slip, in an order to read them in or to be cut apart."""

import math
import zlib
from collections.abc import Mapping, Sequence
from functools import partial

from cardgen.core.chance import Chance
from cardgen.core.geometry import Box
from cardgen.drawing import shapes
from cardgen.drawing.paints import PAPER
from cardgen.drawing.pen import Pen
from cardgen.games.bingo.art.cells import Cells, Line, place, tiled
from cardgen.games.bingo.claims import Places
from cardgen.games.bingo.rules import Ticket, TicketShape
from cardgen.games.bingo.ticket_files import Callout
from cardgen.games.common import banner
from cardgen.games.common.leaflet import PAGE, LeafletParagraph, matching_columns
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Face, Part, Piece

_STEPS = Box(0, banner.HEIGHT + 4, PAGE.width, 21)
_SLIPS = Box(0.2, _STEPS.bottom + 2, PAGE.width - 0.4, PAGE.height - _STEPS.bottom - 2.2)
# Columns and the most rows, from the roomiest. A longer list takes more pages of the last.
_FOR_WORDS, _FOR_CLUES, _FOR_PHOTOS = ((3, 12), (4, 20)), ((2, 10), (3, 12)), ((4, 5), (5, 6), (6, 8))
_FEWEST_ROWS = 0.75  # of the most
_TICK = 4.0


class _Sheet:
    def __init__(self, job: Job, shape: TicketShape, calls: Mapping[str, Callout]) -> None:
        self.job, self.shape, self.banner = job, shape, banner.Banner(job)
        self.has_clues = any(call.clue for call in calls.values())
        has_photos = any(call.picture for call in calls.values())
        choices = _FOR_PHOTOS if has_photos else _FOR_CLUES if self.has_clues else _FOR_WORDS
        columns, rows = next((one for one in choices if one[0] * one[1] >= len(calls)), choices[-1])
        pages = math.ceil(len(calls) / (columns * rows))
        rows = max(math.ceil(len(calls) / pages / columns), round(rows * _FEWEST_ROWS))
        self.boxes = [job.look.facing(box, _SLIPS) for box in tiled(_SLIPS, columns, rows, 0)]
        slip = self.boxes[0].size.box
        self.tick = job.look.facing(Box(2.2, slip.height / 2 - _TICK / 2, _TICK, _TICK), slip)
        room = job.look.facing(Box(_TICK + 4, 1.6, slip.width - _TICK - 6.2, slip.height - 3.2), slip)
        largest = min(room.height * (0.45 if self.has_clues else 0.68), 6.4)
        self.word = room.part(0, 0.68, 1, 1) if self.has_clues else room
        lines: dict[str, list[Line]] = {}
        for name, call in calls.items():
            if not call.picture:
                answer: Line = (call.text, self.word, "regular", min(largest, 3.8))
                clue: Line = (call.clue or call.text, room.part(0, 0.04, 1, 0.65), "bold", largest * 0.85)
                lines[name] = [answer, clue] if self.has_clues else [(call.text, self.word, "word", largest)]
        self.cells = Cells(job, calls, room, lines, "start")
        self.cells.load_photos(is_main=False)

    def face(self, names: Sequence[str]) -> Face:
        placed = list(zip(names, self.boxes, strict=False))
        return Face(partial(self._draw, placed), self.cells.claims(placed))

    def _draw(self, placed: Sequence[tuple[str, Box]], pen: Pen) -> None:
        pen.stamp(self._head)
        edges = set()
        for name, box in placed:
            left, top, right, bottom = (round(at, 3) for at in (box.x, box.y, box.right, box.bottom))
            edges |= {((left, y), (right, y)) for y in (top, bottom)} | {((x, top), (x, bottom)) for x in (left, right)}
            with pen.at(box.x, box.y):
                pen.stroke(pen.panel(self.tick, 0.6), "heading", 0.3)
                self.cells.draw(pen, name)
        pen.stroke(shapes.lines(sorted(edges)), "soft_ink", 0.2, dash=(1.2, 1.2))

    def _head(self, pen: Pen) -> None:
        say, is_square = self.job.say, self.shape.columns == self.shape.rows
        self.banner(pen, say.upper("parts.caller"))
        applies = {"call": not self.has_clues, "clue": self.has_clues, "win": is_square, "win_straight": not is_square}
        steps = say.each("caller", applies)
        boxes = tiled(_STEPS, len(steps), 1, 6)
        columns = [
            ([LeafletParagraph(step, f"{number}.")], pen.facing(box, _STEPS))
            for number, (step, box) in enumerate(zip(steps, boxes, strict=True), 1)
        ]
        matching_columns(pen, columns, 3.8)


def caller_sheet(job: Job, shape: TicketShape, tickets: Sequence[Ticket], calls: Mapping[str, Callout]) -> Part:
    sheet = _Sheet(job, shape, calls)
    # The order follows from the tickets alone, so that their file prints the same sheet.
    order = Chance(zlib.crc32("\n".join(tickets[0]).encode())).shuffled(sorted(calls))
    each = len(sheet.boxes)
    pages = [order[start : start + each] for start in range(0, len(order), each)]
    pieces = [Piece(number, sheet.face(names)) for number, names in enumerate(pages, 1)]
    places = Places(tuple(place(sheet.word, box.x, box.y) for box in sheet.boxes))
    problems = [*sheet.cells.problems, *sheet.cells.too_small()]
    return Part("caller", PAGE, PAPER, pieces, "leaflet", "paper", claims=(places,), problems=problems)
