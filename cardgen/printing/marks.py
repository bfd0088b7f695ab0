"""What a sheet carries besides its pieces: cut and fold marks, joining marks, the ruler and the footer."""

import math
from functools import lru_cache

from cardgen.core.geometry import Box, Size, around
from cardgen.core.path import Path, joined
from cardgen.drawing import shapes
from cardgen.drawing.fold_lines import draw_cuts, draw_folds
from cardgen.drawing.paints import PAPER, solid
from cardgen.drawing.pen import Pen
from cardgen.language.phrases import Phrases
from cardgen.pieces.parts import Outline, Part
from cardgen.printing.sheets import FOOTER, Page, Segment, Strip, Window
from cardgen.printing.tiling import OVERLAP

RULER = 50
_SHORT_RULER = 20
_NO_OUTLINE = Outline()
_FOLD_TICK = 3.0
_CLEAR_OF_THE_CUT = 0.3
_KEPT_ART = 2.0  # of a glue strip, so that a join that is slightly off shows no gap
MARK = solid("#000000")
_GUIDE = solid("#8a8f99")  # shows on dark and light edges alike
_NOTE = solid("#444444")
_GLUE = solid("#e4e4e4")


def draw_marks(pen: Pen, page: Page) -> None:
    pen.stroke(_path(page.guides), _GUIDE, 0.1)
    pen.stroke(_path(page.ticks), _GUIDE, 0.3)
    pen.stroke(_path(page.marks), MARK, 0.15)
    if page.fold:
        pen.stroke(_path((page.fold,)), PAPER, 0.5)
        pen.stroke(_path((page.fold,)), MARK, 0.2, dash=(2, 1.5))


def draw_footer(pen: Pen, page: Page, strip: Strip, caption: str, say: Phrases) -> None:
    width, height = strip.size
    with pen.at(strip.x, strip.y, strip.turn):
        left = 0.0
        if (window := page.window) and window.columns * window.rows > 1:
            turn = page.placements[0].spot.turn - strip.turn
            left = _assembly_map(pen, window, turn, Size(min(40, width / 4), height)) + 3
            pen.label(
                say("sheet.join"), Box(left, 0.3, width - left, height - FOOTER - 1), 2.7, _NOTE, "regular", "start", 3
            )
        with pen.at(left, height - FOOTER):
            room = width - left
            length = RULER if room > 2.5 * RULER else _SHORT_RULER
            start = 0.0
            if room > 2 * length:
                note = min(32, (room - length) * 0.3)
                pen.stamp(_ruler, length, say("sheet.ruler", length=length), note)
                start = length + note + 4
            box = Box(start, 0.4, room - start - 0.3, FOOTER - 0.8)
            pen.label(pen.look.directed(caption), box, 2.5, _NOTE, "regular", "right")


def draw_outline(pen: Pen, part: Part) -> None:
    """On the piece itself: where to fold it, and where to cut one that is no rectangle."""
    if part.outline != _NO_OUTLINE:
        cuts, folds, bare_folds, face_folds = part.outline
        draw_folds(pen, folds)
        draw_folds(pen, bare_folds, "ink")
        pen.stroke(_ends(face_folds), "fold", 0.35, dash=(1.2, 0.6))
        draw_cuts(pen, cuts)


def draw_shape(pen: Pen, part: Part, style: str) -> None:
    """The cut round a circle or a hexagon. `style` is that of `--marks`: with `corners` it lies in the bleed."""
    if style != "none":
        pen.stroke(part.figure.inset(0 if style == "lines" else -_CLEAR_OF_THE_CUT).path, _GUIDE, 0.15)


def _ends(straight_lines: Path) -> Path:
    ticks = []
    for (x, y), (to_x, to_y) in straight_lines.segments():
        share = _FOLD_TICK / math.hypot(to_x - x, to_y - y)
        across, down = (to_x - x) * share, (to_y - y) * share
        ticks += [((x, y), (x + across, y + down)), ((to_x, to_y), (to_x - across, to_y - down))]
    return shapes.lines(ticks)


def draw_edge(pen: Pen, size: Size, style: str) -> None:
    """Of a poster, which has no bleed to hold ticks. `style` is that of `--marks`."""
    if style == "lines":
        pen.stroke(shapes.rect(size.box), _GUIDE, 0.2)
    elif style == "corners":
        corners = [(0, 0), (size.width, 0), size, (0, size.height), (0, 0)]
        pen.stroke(_ends(shapes.line(*corners)), _GUIDE, 0.3)


def draw_joins(pen: Pen, shown: Box, window: Window, say: Phrases) -> None:
    """In the poster's own terms. A sheet's left and top edges are cut, and glued over a strip on its neighbours."""
    column, row, columns, rows = window
    number = row * columns + column + 1
    with pen.at(shown.x, shown.y):
        _seams(
            pen, shown.size, column > 0, number + 1 if column < columns - 1 else None, (row == 0, row == rows - 1), say
        )
    with pen.at(shown.right, shown.y, 90):
        _seams(
            pen,
            shown.size.turned,
            row > 0,
            number + columns if row < rows - 1 else None,
            (column == columns - 1, column == 0),
            say,
        )


def _seams(pen: Pen, size: Size, is_cut: bool, next_sheet: int | None, outer: tuple[bool, bool], say: Phrases) -> None:
    """The cut down the left edge, and the strip down the right one that `next_sheet` is glued over.

    `outer` says which of their two ends are at the edge of the piece. Only those get marks, to keep the face clear.
    """
    across, along = size
    stops = [stop for stop, is_outer in zip((2.0, along - 2.0), outer, strict=True) if is_outer]
    if next_sheet:
        edge = across - OVERLAP
        pen.fill(shapes.rect(Box(edge + _KEPT_ART, -1, OVERLAP, along + 2)), _GLUE)
        pen.stroke(shapes.lines(((edge + _KEPT_ART, stop), (across, stop)) for stop in stops), MARK, 0.2)
        _join_marks(pen, edge, stops, -1)
        for share in (0.31, 0.69):
            with pen.at(edge + (OVERLAP + _KEPT_ART) / 2, along * share, 90):
                pen.label(say("sheet.glue", sheet=next_sheet), around(0, 0, along * 0.34, 5), 3, _NOTE)
    if is_cut:
        pen.stroke(shapes.line((0, 0), (0, along)), _GUIDE, 0.2)
        _join_marks(pen, 0, stops, 1)


def _join_marks(pen: Pen, edge: float, stops: list[float], towards: int) -> None:
    """Half a diamond on each side of the seam: joined correctly, they make whole ones."""
    halves = joined(shapes.polygon([(edge, y - 1.5), (edge + 1.5 * towards, y), (edge, y + 1.5)]) for y in stops)
    pen.fill(halves, _GUIDE)


def _assembly_map(pen: Pen, window: Window, turn: int, room: Size) -> float:
    """Draws the map turned as the art is, so that it shows where each sheet goes. Returns its width."""
    across, down = (window.rows, window.columns) if turn else (window.columns, window.rows)
    cell = min((room.height - 0.6) / down, room.width / across, 9)
    with pen.at(0.2 + across * cell / 2, room.height - 0.3 - down * cell / 2, turn):
        for index in range(window.columns * window.rows):
            row, column = divmod(index, window.columns)
            box = Box((column - window.columns / 2) * cell, (row - window.rows / 2) * cell, cell, cell)
            here = (column, row) == (window.column, window.row)
            pen.fill(shapes.rect(box), _NOTE if here else PAPER)
            pen.stroke(shapes.rect(box), MARK, 0.2)
            pen.label(str(index + 1), box.inset(cell * 0.12), cell * 0.6, PAPER if here else MARK)
    return across * cell


def _ruler(pen: Pen, length: int, note: str, note_width: float) -> None:
    base = FOOTER - 0.4
    ticks = [
        ((0.2 + mm, base), (0.2 + mm, base - (3 if mm % 10 == 0 else 2 if mm % 5 == 0 else 1.1)))
        for mm in range(length + 1)
    ]
    pen.stroke(_path((*ticks, ((0.2, base), (0.2 + length, base)))), MARK, 0.12)
    pen.label(note, Box(length + 2, 0.4, note_width, FOOTER - 0.8), 2.5, _NOTE, "regular", "left")


@lru_cache(maxsize=16)  # every full sheet of a part has the same marks
def _path(segments: tuple[Segment, ...]) -> Path:
    return shapes.lines(segments)
