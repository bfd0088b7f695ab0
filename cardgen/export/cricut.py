"""For a Cricut: transparent sheets for Print Then Cut, which prints its own marks and cuts round all that is opaque."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from cardgen.checking.rendering import opened, page_image
from cardgen.core.geometry import MM_PER_INCH, Point, Size
from cardgen.core.lengths import PAPERS
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.export.at_home import for_the_rest, how_to_print
from cardgen.export.faces import distinct_faces
from cardgen.export.images import pixels_for, png_bytes, reported
from cardgen.export.target import Export, File, Target
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Part
from cardgen.printing.binding import Gathering
from cardgen.printing.document import Press
from cardgen.printing.outlines import Outline, toolpaths
from cardgen.printing.sheets import Page, Placement, Sheet, spot_for
from cardgen.printing.uniform_grid import Grid, centred_grid

STEPS = "cricut.txt"

_REACH = {PAPERS["a4"]: Size(182.9, 269.7), PAPERS["letter"]: Size(189.0, 252.5)}
_CORNER = 25.4  # kept clear for the marks, in each corner of the reach
_PAD = 1.0  # round each piece, so that neighbours are cut apart
_DPI = 300


class _Sheet(NamedTuple):
    name: str
    part: Part
    page: Page


def export_cricut(target: Target) -> Export:
    run, say, options = target.run, target.say, target.run.job.options
    if options.paper not in _REACH:
        template = msg("Print Then Cut needs A4 or Letter. Use --paper a4 or --paper letter.", name="cricut-paper")
        raise CardgenError(error("cutter", template, Where(field="paper")))
    layouts = {part.name: grid for part in run.kit.parts if (grid := _best_grid(part, _REACH[options.paper]))}
    if not layouts:
        template = msg(
            "None of these parts is a set of cards that fits Print Then Cut. Use `cardgen build`.", name="cricut-parts"
        )
        raise CardgenError(error("nothing-to-export", template, Where(field="parts")))
    parts = [part for part in run.kit.parts if part.name in layouts]
    sheets = [sheet for part in parts for sheet in _sheets(run.job, part, layouts[part.name])]
    applies = {
        "copies": any("-x" in sheet.name.removeprefix(sheet.part.name) for sheet in sheets),
        "backs": any(piece.back for part in parts for piece in part.pieces),
        "folds": any(any(part.outline[1:]) for part in parts),
    }
    steps = say.each("cricut", applies, paper="A4" if options.paper == PAPERS["a4"] else "Letter")
    if rest := for_the_rest(run, options, list(layouts)):
        names = say.listed([run.job.say(f"parts.{name}") for name in rest.parts])
        steps += [say("order.home", parts=names), how_to_print(run, rest, "cricut")]

    def files() -> Iterator[File]:
        yield STEPS, ("\n\n".join(steps) + "\n").encode(errors="backslashreplace")
        for sheet in reported(sheets, target.progress):
            yield _image(run.job, sheet)

    return Export(files(), steps, at_home=rest)


def _best_grid(part: Part, reach: Size) -> Grid | None:
    """The reach is a cross, so a block is as wide as it or as tall, but not both. None for what is printed at home."""
    cell = part.size.box.inset(-_PAD).size
    choices = [
        grid
        for turned in (False, True)
        for band in (reach.box.inset(0, _CORNER), reach.box.inset(_CORNER, 0))
        if part.form == "cards"
        and (grid := centred_grid(cell, turned, band.inset(-_PAD), len(part.pieces), shape=part.shape))
    ]
    best = max(choices, key=lambda grid: min(grid.capacity, len(part.pieces)), default=None)
    return best and best._replace(block=best.block.size.box)


def _sheets(job: Job, part: Part, grid: Grid) -> Iterator[_Sheet]:
    """A back has the place of its front. Sheets that are alike are given once, with their number of copies."""
    faces, pieces = distinct_faces(job, part)
    groups = [pieces[start : start + grid.capacity] for start in range(0, len(pieces), grid.capacity)]
    for side in ("front", "back"):
        shown = [tuple(one.front if side == "front" else one.back for one in group) for group in groups]
        for places, copies in Counter(shown).items():
            index, turn = shown.index(places), 90 if grid.turned else 0
            placements = tuple(
                Placement(
                    part,
                    groups[index][cell].piece.number,
                    side,
                    faces[place],
                    spot_for(grid.area(cell).inset(_PAD), turn, part.size.box.inset(-_PAD)),
                )
                for cell, place in enumerate(places)
                if place is not None
            )
            if placements:
                name = f"{part.name}-{index + 1:0{len(str(len(groups)))}}-{side}" + f"-x{copies}" * (copies > 1)
                yield _Sheet(name, part, Page(grid.block.size, placements))


def _image(job: Job, sheet: _Sheet) -> File:
    """Cropped to what is cut, so that the width in its name holds whether or not the program trims it."""
    size = sheet.page.size
    pixels = pixels_for(size, _DPI)
    press = Press(replace(job, options=job.options._replace(sides="single")))
    with opened(press.pdf([Gathering(sheet.part, [Sheet(sheet.page)])])) as document:
        image = page_image(document[0], *pixels)
    mask = Image.new("1", pixels)
    for outline in toolpaths(sheet.page).cuts:
        points = [(x * pixels[0] / size.width - 0.5, y * pixels[1] / size.height - 0.5) for x, y in _points(outline)]
        ImageDraw.Draw(mask).polygon([(round(x), round(y)) for x, y in points], fill=1)
    image.putalpha(mask)
    image = image.crop(mask.getbbox())
    inches = image.width / _DPI
    return f"{sheet.name}-{inches:.2f}in-{inches * MM_PER_INCH / 10:.2f}cm.png", png_bytes(image, _DPI)


def _points(outline: Outline) -> Sequence[Point]:
    """With each rounded corner in short straight steps."""
    points: list[Point] = []
    for (x, y, radius), (next_x, next_y, _) in pairwise([*outline, outline[0]]):
        points.append((x, y))
        if radius:
            centre_x, centre_y = (x + next_x - (next_y - y)) / 2, (y + next_y + (next_x - x)) / 2
            start = math.atan2(y - centre_y, x - centre_x)
            angles = (start + math.radians(degrees) for degrees in range(6, 90, 6))
            points += [(centre_x + radius * math.cos(angle), centre_y + radius * math.sin(angle)) for angle in angles]
    return points
