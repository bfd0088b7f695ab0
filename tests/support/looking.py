"""What a PDF shows: pixels, text, and where its faces lie. Lengths are in mm from the top left of a page."""

import math
import re
from typing import NamedTuple

import pypdfium2
from PIL import ImageChops

from tests.support.editing import EditedPdf

MM = 25.4 / 72


class Face(NamedTuple):
    part: str
    number: int
    side: str
    page: int
    corners: list
    """The face's own top left, top right, bottom right and bottom left."""
    painted: tuple
    """Left, top, right and bottom of all that it may paint, with its bleed."""

    @property
    def cut(self):
        return edges(self.corners)


def edges(points):
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def faces_in(data):
    """Worked out from the page's operators, and so without the code that places faces or the code that checks them."""
    number = r"(-?[\d.]+) "
    pattern = (
        rf"q {number * 6}cm\n(?:.*h ?W n\n)?"
        rf"{number * 4}re W n\n[^\n]*\n/cardgen\.([\w-]+)\.(\d+)\.(\w+) BMC q {number}0 0 {number}"
    )
    pdf, faces = EditedPdf(data), []
    for page in range(1, len(pdf.pages) + 1):
        for found in re.findall(pattern, pdf.page(page)):
            matrix, clip = list(map(float, found[:6])), list(map(float, found[6:10]))
            corners = _corners(matrix, 0, 0, float(found[13]), float(found[14]))
            faces.append(Face(found[10], int(found[11]), found[12], page, corners, edges(_corners(matrix, *clip))))
    return faces


def _corners(matrix, x, y, width, height):
    a, b, c, d, e, f = matrix
    points = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]


def page_sizes(data):
    with pypdfium2.PdfDocument(data) as document:
        return [tuple(length * MM for length in page.get_size()) for page in document]


def texts(data):
    with pypdfium2.PdfDocument(data) as document:
        return [page.get_textpage().get_text_range() for page in document]


def picture(data, page=1, scale=4):
    """`scale` is in pixels to the millimetre."""
    with pypdfium2.PdfDocument(data) as document:
        shown = document[page - 1]
        # PDFium stretches a page to whole pixels, so it is first made a whole number of them.
        width, height = shown.get_size()
        across, down = (math.ceil(length * MM * scale) / scale / MM - 1e-3 for length in (width, height))
        shown.set_mediabox(0, height - down, across, height)
        shown.set_cropbox(0, height - down, across, height)
        shown.close()
        return document[page - 1].render(scale=scale * MM).to_pil().convert("RGB")


def crop(image, box, scale=4):
    return image.crop([round(edge * scale) for edge in box])


def ink_edges(image, scale=4, darker_than=250):
    """Left, top, right and bottom of the ink, or None on bare paper."""
    box = ImageChops.invert(image.convert("L")).point(lambda ink: ink > 255 - darker_than).getbbox()
    return box and tuple(edge / scale for edge in box)
