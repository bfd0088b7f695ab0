"""For a print shop: an image of each face, and a table that says how to pair them and how many to make."""

import csv
import io
import math
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.geometry import MM_PER_INCH
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.export.faces import Sides, alike, caption, distinct_faces
from cardgen.export.images import Pixels, pixels_for, png_bytes, rendered, reported
from cardgen.export.target import Export, File, Target
from cardgen.pieces.parts import Part, shop_bleed, with_page_margin

USUAL_DPI = 300
TABLE = "pieces.csv"

# A spreadsheet that expects another separator starts a new cell in the middle of ours.
_FORMULA_START = re.compile(r"""(?:^|(?<=[;,\t\r\n]))(?=[\s"]*[-=+@＝＋－＠])""")


class _Row(NamedTuple):
    part: str
    number: int
    name: str
    front: str
    back: str
    quantity: int
    width_mm: str
    height_mm: str
    bleed_mm: str
    width_px: int
    height_px: int
    dpi: int


class _Quality(NamedTuple):
    dpi: int
    bleed: float

    def pixels(self, part: Part) -> Pixels:
        return pixels_for(part.size.box.inset(-self.bleed).size, self.dpi)


def export_png(target: Target) -> Export:
    options = target.run.job.options
    quality = _Quality(options.dpi or USUAL_DPI, shop_bleed(options.bleed))
    parts = [with_page_margin(part) for part in target.run.kit.parts]
    _refuse_huge_images(parts, quality)
    advice = target.say.each("png", dpi=quality.dpi, bleed=f"{quality.bleed:g}", table=target.folder / TABLE)
    return Export(_files(target, parts, quality), advice)


def _refuse_huge_images(parts: Sequence[Part], quality: _Quality) -> None:
    largest = max(parts, key=lambda part: math.prod(quality.pixels(part)))
    width, height = quality.pixels(largest)
    if width * height > limits.EXPORT_PIXELS:
        area = math.prod(largest.size.box.inset(-quality.bleed).size)
        most = int(MM_PER_INCH * math.sqrt(limits.EXPORT_PIXELS / area)) - 1  # one spare, as pixels are rounded
        template = msg(
            "At {dpi} dpi the {part} would be an image of {width}×{height} pixels. Use --dpi {most} or less."
        )
        values = {"dpi": quality.dpi, "part": largest.name, "width": width, "height": height, "most": most}
        raise CardgenError(error("too-large", template, Where(field="dpi"), **values))


def _files(target: Target, parts: Sequence[Part], quality: _Quality) -> Iterator[File]:
    job = target.run.job
    rows: list[_Row] = []
    names: list[str] = []
    images = []
    for part in parts:
        faces, pieces = distinct_faces(job, part)
        names += (own := _file_names(part.name, pieces))
        rows += _rows(part, pieces, own, quality)
        images.append(rendered(job, part, faces, quality.pixels(part), quality.bleed))
    for name, image in zip(reported(names, target.progress), chain(*images), strict=True):
        yield name, png_bytes(image, quality.dpi)
    yield TABLE, _table(rows)


def _file_names(part: str, pieces: Sequence[Sides]) -> list[str]:
    """One for each distinct face, after the first piece that has it. A face that all pieces share has no number."""
    names: dict[int, str] = {}
    digits = len(str(pieces[-1].piece.number))
    for side, places in (("front", [one.front for one in pieces]), ("back", [one.back for one in pieces])):
        is_shared = len(set(places)) == 1
        for one, place in zip(pieces, places, strict=True):
            if place is not None:
                number = "" if is_shared else f"-{one.piece.number:0{digits}}"
                names.setdefault(place, f"{part}{number}-{side}.png")
    return [names[place] for place in range(len(names))]


def _rows(part: Part, pieces: Sequence[Sides], names: Sequence[str], quality: _Quality) -> Iterator[_Row]:
    width, height, bleed = (f"{round(length, 3):g}" for length in (*part.size, quality.bleed))
    for copies in alike(pieces):
        _, piece, front, back = copies[0]
        name = _FORMULA_START.sub("'", caption(piece))
        files = names[front], "" if back is None else names[back]
        yield _Row(
            part.name, piece.number, name, *files, len(copies), width, height, bleed, *quality.pixels(part), quality.dpi
        )


def _table(rows: Sequence[_Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_Row._fields, *rows])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses a legacy encoding
