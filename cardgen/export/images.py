"""Faces to pixels, by way of the PDF that a print shop would get."""

import io
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from PIL import Image

from cardgen.checking.rendering import opened, page_image, render
from cardgen.core.geometry import MM_PER_INCH, Affine, Size
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Face, Part, Piece
from cardgen.printing.binding import Gathering
from cardgen.printing.document import Press, Progress
from cardgen.printing.imposition import impose

Pixels = tuple[int, int]
Step = TypeVar("Step")

_BATCH_PIXELS = 12_000_000
_POINTS_PER_INCH = 72
_COMPRESSION = 3  # about half the time of the usual level, for files a little larger


def pixels_for(size: Size, dpi: float) -> Pixels:
    return max(1, round(size.width / MM_PER_INCH * dpi)), max(1, round(size.height / MM_PER_INCH * dpi))


def rendered(job: Job, part: Part, faces: Sequence[Face], pixels: Pixels, bleed: float = 0) -> Iterator[Image.Image]:
    """An image of each face, with its bleed."""
    options = job.options._replace(paper=None, sides="long", bleed=bleed)
    pages = replace(part, pieces=[Piece(number, face) for number, face in enumerate(faces, 1)])
    pdf = Press(replace(job, options=options)).pdf([Gathering(pages, impose(pages, options))])
    return images_of(pdf, range(len(faces)), pixels, lambda page: page_image(page, *pixels))


def images_of(
    pdf: bytes, pages: Sequence[int], pixels: Pixels, view: Callable[[Any], Image.Image]
) -> Iterator[Image.Image]:
    """A few at a time: opening the file for each is slow, and PDFium must not be held while the caller works."""
    most = max(1, _BATCH_PIXELS // math.prod(pixels))
    for start in range(0, len(pages), most):
        with opened(pdf) as document:
            images = [view(document[page]) for page in pages[start : start + most]]
        yield from images


def middle_of(page: Any, pixels: Pixels, dpi: int) -> Image.Image:
    """So many pixels from the middle of a page, at its true size."""
    scale = dpi / _POINTS_PER_INCH
    left, top = ((count - scale * length) / 2 for count, length in zip(pixels, page.get_size(), strict=True))
    return Image.frombytes("RGB", pixels, render(page, Affine(scale, 0, 0, scale, left, top), *pixels), "raw", "RGBX")


def png_bytes(image: Image.Image, dpi: int | None = None) -> bytes:
    stream = io.BytesIO()
    image.save(stream, "PNG", compress_level=_COMPRESSION, dpi=dpi and (dpi, dpi))
    return stream.getvalue()


def reported(steps: Sequence[Step], progress: Progress | None) -> Iterator[Step]:
    """Each is counted as done when the next is asked for."""
    for done, step in enumerate(steps, 1):
        yield step
        if progress:
            progress(done, len(steps))
