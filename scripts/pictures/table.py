"""Lays rendered pieces and sheets on a table top."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from cardgen.building.complete import CompleteSet
from cardgen.building.run import Run, start
from cardgen.checking.rendering import opened, page_image
from cardgen.core.bundled import FONTS
from cardgen.decks.loading import find_deck, read_deck
from cardgen.games import options_from

TABLE = "#d9d2c3"
INK = "#16243c"
_PER_MM = 7  # drawn large and then reduced, which smooths the turned edges


@cache
def _run(deck: str, **typed: object) -> Run:
    options = options_from({"seed": 7, **typed})
    return start(read_deck(find_deck(deck), options), options)


@cache
def _pdf(deck: str, part: str, **typed: object) -> bytes:
    run = _run(deck, **typed)
    if part == "guide":
        return run.pdf(CompleteSet(run).sections[:1])
    return run.pdf(run.sections(one for one in run.kit.parts if one.name == part))


def rendered(pdf: bytes, page: int) -> Image.Image:
    with opened(pdf) as document:
        width, height = (round(length * 25.4 / 72 * _PER_MM) for length in document.get_page_size(page - 1))
        return page_image(document[page - 1], width, height)


def sheet(deck: str, part: str, page: int = 1, **typed: object) -> Image.Image:
    return rendered(_pdf(deck, part, **typed), page)


def piece(deck: str, part: str, page: int = 1, **typed: object) -> Image.Image:
    """One face, cut out."""
    return sheet(deck, part, page, paper="card", bleed=0, **typed)


def cropped(image: Image.Image, left: float, top: float, width: float, height: float) -> Image.Image:
    return image.crop((left * _PER_MM, top * _PER_MM, (left + width) * _PER_MM, (top + height) * _PER_MM))


class Tabletop:
    """Lengths are in millimetres."""

    def __init__(self, width: float, height: float) -> None:
        self.image = Image.new("RGB", (round(width * _PER_MM), round(height * _PER_MM)), TABLE)

    def lay(self, image: Image.Image, x: float, y: float, scale: float = 1, turn: float = 0) -> None:
        """With its top left corner near x, y."""
        size = (round(image.width * scale), round(image.height * scale))
        card = (
            image.resize(size, Image.Resampling.LANCZOS)
            .convert("RGBA")
            .rotate(turn, Image.Resampling.BICUBIC, expand=True)
        )
        left = round(x * _PER_MM - (card.width - size[0]) / 2)
        top = round(y * _PER_MM - (card.height - size[1]) / 2)
        shadow = Image.new("L", (card.width + 60, card.height + 60))
        shadow.paste(card.getchannel("A").point(lambda level: level * 0.45), (32, 35))
        self.image.paste("#000000", (left - 30, top - 30), shadow.filter(ImageFilter.GaussianBlur(6)))
        self.image.paste(card, (left, top), card)

    def row(self, images: Sequence[Image.Image], x: float, y: float, scale: float = 1, gap: float = 5) -> None:
        for image in images:
            self.lay(image, x, y, scale)
            x += image.width * scale / _PER_MM + gap

    def caption(self, text: str, x: float, y: float, size: float = 7) -> None:
        """Centred on x."""
        font = ImageFont.truetype(FONTS / "FiraSansCondensed-Bold.ttf", size * _PER_MM)
        ImageDraw.Draw(self.image).text((x * _PER_MM, y * _PER_MM), text, INK, font, "mm")

    def save(self, path: Path, width: int = 1600) -> None:
        size = (width, round(self.image.height * width / self.image.width))
        self.image.resize(size, Image.Resampling.LANCZOS).save(path, quality=85, subsampling=0, optimize=True)
