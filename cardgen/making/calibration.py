"""The calibration sheet. Held to the light, it shows a printer's scale, its flip and its front-to-back drift."""

from pathlib import Path

from cardgen.drawing import shapes
from cardgen.drawing.pen import Pen, Stock
from cardgen.files import write_files
from cardgen.games.common.leaflet import Paragraph, column, section
from cardgen.geometry import Box, Point, Size, around
from cardgen.making.advice import scale_advice
from cardgen.making.ownership import refuse_unless_pdf
from cardgen.making.results import Result
from cardgen.making.single import pdf_path
from cardgen.options import Options
from cardgen.printing.canvas import PdfFile
from cardgen.printing.marks import MARK
from cardgen.problems import CardgenError, Where, error
from cardgen.text.phrases import Phrases
from cardgen.text.shaping import Typesetter

STEP = 0.5
PITCH = 9.0
"""Between the front's lines. The back's are STEP further apart, so each pair meets at a different drift."""
REACH = 8
_BAR = 150
_BARS = 62.0
_SCALES = 85.0  # from the middle
_NEEDS = Size(185, 232)
_TRIANGLE = 106.0  # above the middle


def calibrate(options: Options, output: Path | None) -> Result:
    say = Phrases(options.lang or "en")
    path = pdf_path(output, "calibration.pdf")
    refuse_unless_pdf(path)
    written = write_files([(path, calibration_sheet(options, say))])
    sides = options.sides if options.sides in ("long", "short") else "manual"
    summary = (
        f"{say('summary.wrote', path=path)} ({say('summary.sheets', count=1)})",
        scale_advice(options, say),
        say(f"printing.{sides}", fronts=1, again=1, backs=2),
    )
    return Result(tuple(written), 1, None, (), summary)


def calibration_sheet(options: Options, say: Phrases) -> bytes:
    paper = options.paper
    if paper is None or any(room - 2 * options.margin < need for room, need in zip(paper, _NEEDS, strict=True)):
        template = "The calibration sheet needs upright paper with {size} mm inside the margins. Use a4 or letter."
        raise CardgenError(error("does-not-fit", template, Where(field="paper"), size=str(_NEEDS)))
    stock = Stock(Typesetter(say.language), "mono")
    file = PdfFile(stock, say("calibration.heading"), say.language, options.sides)
    x, y = paper.box.centre
    front, back = Pen(stock), Pen(stock)
    with front.at(x, y):
        _front(front, say)
    with back.at(x, y):
        _back(back, say, options.back_offset)
    for pen in (front, back):
        file.add_page(paper, pen)
    return file.finish()


def _front(pen: Pen, say: Phrases) -> None:
    pen.fill(shapes.triangle(0, -_TRIANGLE, 7), MARK)
    pen.label(say("calibration.front_note"), Box(-85, -112, 68, 12), 4, MARK, lines=2)
    # The same lines on all four sides of the middle, so that either flip puts a row beside each scale.
    for turn in (0, 90, 180, 270):
        with pen.at(0, 0, turn):
            pen.stroke(_comb(PITCH, _SCALES - 3, _SCALES + 5), MARK, 0.3)
    for turn in (0, -90):
        with pen.at(0, 0, turn):
            ticks = "".join(shapes.line((at, _BARS), (at, _BARS - 3)) for at in range(-_BAR // 2, _BAR // 2 + 1, 10))
            pen.stroke(shapes.line((-_BAR / 2, _BARS), (_BAR / 2, _BARS)) + ticks, MARK, 0.2)
            pen.text(f"{_BAR} mm", 0, _BARS - 4.5, 3.4, MARK, align="centre")


def _back(pen: Pen, say: Phrases, offset: Point) -> None:
    for way, sides in ((-1, "long"), (1, "short")):
        pen.stroke(shapes.rect(around(0, way * _TRIANGLE, 20, 17), 2), MARK, 0.3, dash=(1.5, 1.5))
        pen.text(f"--sides {sides}", 13, way * _TRIANGLE + 1.6, 4.6, MARK)
    with pen.at(*offset):
        for turn in (0, -90):
            with pen.at(0, 0, turn):
                pen.stroke(_comb(PITCH + STEP, _SCALES - 7, _SCALES), MARK, 0.3)
        for index in range(-REACH, REACH + 1):
            at = index * (PITCH + STEP)
            pen.text(f"{offset[0] + index * STEP:g}", at, -_SCALES - 7, 3.2, MARK, align="centre")
            pen.text(f"{offset[1] + index * STEP:g}", -_SCALES + 8, at + 1.1, 3.2, MARK)
        pen.text("X", 0, -_SCALES + 15, 6, MARK, align="centre")
        pen.text("Y", -_SCALES + 16, 2, 6, MARK)
    steps = section(say, "calibration", (), {})
    applied = [Paragraph(say("calibration.applied", offset="{:g},{:g}".format(*offset)))] if any(offset) else []
    column(pen, steps + applied, Box(-48, -52, 104, 104), 4.6)


def _comb(pitch: float, near: float, far: float) -> str:
    return "".join(shapes.line((index * pitch, -near), (index * pitch, -far)) for index in range(-REACH, REACH + 1))
