"""The calibration sheet. Held to the light, it shows a printer's scale, its flip and its front-to-back drift."""

from pathlib import Path

from cardgen.building.advice import paper_name
from cardgen.building.controls import control_for
from cardgen.building.results import Result
from cardgen.core import path as paths
from cardgen.core.geometry import Box, Size, around
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.drawing import shapes
from cardgen.drawing.paints import solid
from cardgen.drawing.pen import Pen
from cardgen.drawing.themes.loading import bundled_theme
from cardgen.games.common.leaflet import LeafletFigure, LeafletParagraph, column, section
from cardgen.language.phrases import Phrases
from cardgen.pieces.job import Job
from cardgen.printing.document import sheet_pdf
from cardgen.printing.marks import MARK
from cardgen.storage.atomic import write_files
from cardgen.storage.locations import CALIBRATION_SHEET, pdf_path
from cardgen.storage.ownership import refuse_to_replace
from cardgen.typesetting.shaping import Typesetter

STEP = 0.5
PITCH = 9.0
"""Between the front's lines. The back's are STEP further apart, so each pair meets at a different drift."""
REACH = 8
_BAR = 150
_NEEDS = Size(185, 232)
# From the middle of the sheet. What is on the front keeps clear of the back's text, whichever way it is flipped.
_SEAMS = {0: 98.0, -90: 80.0}
"""Where the two sides' lines meet, by each scale's turn: X above, and Y to the left."""
_TRIANGLE = 62.0
_FAINT = solid("#a8a8a8")


def calibrate(options: Options, output: Path | None) -> Result:
    say = Phrases(options.lang or "en")
    path = pdf_path(output, CALIBRATION_SHEET)
    refuse_to_replace(path, output)
    written = write_files([(path, calibration_sheet(options, say))])
    summary = (
        f"{say('summary.wrote', path=path)} ({say('summary.sheets', count=1)})",
        *calibration_advice(options, say),
    )
    return Result(tuple(written), 1, None, (), summary)


def calibration_advice(options: Options, say: Phrases) -> list[str]:
    return [
        say("calibration.print", paper=paper_name(options, say)),
        say(f"printing.{options.sides}" if options.sides in ("long", "short") else "calibration.by_hand"),
    ]


def calibration_sheet(options: Options, say: Phrases) -> bytes:
    paper = options.paper
    if paper is None or any(room - 2 * options.margin < need for room, need in zip(paper, _NEEDS, strict=True)):
        template = msg("The calibration sheet needs upright paper with {size} mm inside the margins. Use a4 or letter.")
        raise CardgenError(error("does-not-fit", template, Where(field="paper"), size=str(_NEEDS)))
    theme = bundled_theme()
    job = Job(say("calibration.title"), options._replace(ink="mono"), Typesetter(say.language), theme, say)

    def front(pen: Pen) -> None:
        with pen.at(*paper.box.centre):
            _front(pen, say)

    def back(pen: Pen) -> None:
        with pen.at(*paper.box.centre):
            _back(pen, say, options)

    return sheet_pdf(job, [front, back])


def _front(pen: Pen, say: Phrases) -> None:
    pen.fill(shapes.triangle(0, 1.5 - _TRIANGLE, 7), MARK)
    pen.label(say("calibration.front_note"), around(0, -112, 170, 6), 4.2, MARK)
    for turn, seam in _SEAMS.items():
        # On both sides of the middle, so that either flip puts a row beside each scale.
        for half_turn in (0, 180):
            with pen.at(0, 0, turn + half_turn):
                pen.stroke(_comb(PITCH, seam - 1, seam + 7), MARK, 0.3)
        with pen.at(0, 0, turn):
            y = seam + 10.3
            for way in (-1, 1):
                end = way * _BAR / 2
                pen.stroke(shapes.line((way * 9, y), (end, y)) + shapes.line((end, y - 2), (end, y + 2)), MARK, 0.2)
            pen.label(say("millimetres", size=_BAR), around(0, y, 16, 4), 3.6, MARK)


def _back(pen: Pen, say: Phrases, options: Options) -> None:
    offset = options.back_offset
    long, short, manual = (control_for(f"--sides {way}", options, say.language) for way in ("long", "short", "manual"))
    verdicts = (long, short) if options.sides in ("long", "short") else (manual, say("calibration.upside_down"))
    for way, verdict in zip((-1, 1), verdicts, strict=True):
        pen.stroke(shapes.rect(around(0, way * _TRIANGLE, 22, 19), 2), MARK, 0.3, dash=(1.5, 1.5))
        pen.label(verdict, Box(14, way * _TRIANGLE - 7, 56, 14), 4.6, MARK, align="left", lines=3)
    with pen.at(*offset):
        for turn, seam in _SEAMS.items():
            with pen.at(0, 0, turn):
                pen.stroke(_comb(PITCH + STEP, seam - 7, seam + 1), MARK, 0.3)
        above, left = 11 - _SEAMS[0], 12.5 - _SEAMS[-90]
        for index in range(-REACH, REACH + 1):
            at = index * (PITCH + STEP)
            for x, y, applied in ((at, above, offset[0]), (left, at, offset[1])):
                pen.label(f"{round(applied + index * STEP, 3) + 0:g}", around(x, y, 7.6, 4), 3.4, MARK)
                if index == 0:
                    pen.stroke(shapes.rect(around(x, y, 9, 5.4), 1.2), MARK, 0.25)
        pen.label("X", around(0, above + 7, 8), 6, MARK)
        pen.label("Y", around(left + 8.5, 0, 8), 6, MARK)
    heading, scale, flip, drift, *rest = section(say, "calibration.steps")
    applied_note = (
        [LeafletParagraph(say("calibration.applied", offset="{:g},{:g}".format(*offset)))] if any(offset) else []
    )
    column(
        pen,
        [heading, scale, flip, drift, LeafletFigure(24, _example), *rest, *applied_note],
        Box(-45, -50, 110, 101),
        4.4,
    )


def _example(pen: Pen, box: Box) -> None:
    """A piece of a scale as it looks against the light, with its reading."""
    box = pen.facing(box._replace(width=84), box)
    pen.stroke(shapes.rect(box._replace(height=21), 2), _FAINT, 0.25)
    for index in range(-2, 3):
        front, back = (box.x + 28 + index * pitch for pitch in (PITCH, PITCH + STEP))
        pen.stroke(shapes.line((front, box.y + 2.5), (front, box.y + 9)), _FAINT, 0.4)
        pen.stroke(shapes.line((back, box.y + 8), (back, box.y + 14)), MARK, 0.3)
        pen.label(f"{1 + index * STEP:g}", around(back, box.y + 17, 7, 4), 3.2, MARK)
    pen.stroke(shapes.rect(around(box.x + 28, box.y + 10.5, 6.5, 18.5), 3), MARK, 0.2)
    pen.label("→ X = 1", Box(box.x + 55, box.y, 26, 21), 5.5, MARK)


def _comb(pitch: float, near: float, far: float) -> paths.Path:
    return shapes.lines(((index * pitch, -near), (index * pitch, -far)) for index in range(-REACH, REACH + 1))
