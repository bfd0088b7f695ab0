"""Pictures for the page: sheets and pieces, rendered from real PDFs, and small copies of uploaded photos."""

import io
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from PIL import Image

from cardgen.building.run import Run, start
from cardgen.checking.rendering import opened, page_image
from cardgen.core.bundled import theme_names
from cardgen.core.options import Options
from cardgen.drawing.bitmaps import decoding, in_srgb
from cardgen.drawing.photos import upright
from cardgen.games import game_named
from cardgen.inputs.sources import in_memory
from cardgen.pieces.parts import Part
from cardgen.printing.document import Press
from cardgen.studio.service.draft_decks import deck_of_entries
from cardgen.studio.service.form_values import starting_entries

THUMBNAIL_PIXELS = 260
_PHOTO_PIXELS = range(64, 1201)
_THEME_SAMPLES = 3


def page_picture(page: Any, longest: int, turn: int = 0) -> str:
    size = page.get_size()
    width, height = (max(1, round(side * longest / max(size))) for side in size)
    return _address(page_image(page, width, height).rotate(turn, expand=True))


def first_pieces(run: Run, parts: Sequence[Part], longest: int = THUMBNAIL_PIXELS) -> dict[str, str]:
    """The front of each part's first piece, cut out and whole."""
    return dict(zip((part.name for part in parts), piece_pictures(run, parts, longest), strict=True))


def piece_pictures(run: Run, parts: Sequence[Part], longest: int) -> list[str]:
    options = run.job.options._replace(paper=None, precut=None, cutter=None, sides="single", bleed=0)
    shop = replace(run, job=replace(run.job, options=options))
    firsts = [replace(part, pieces=[part.pieces[0]._replace(back=None)]) for part in parts]
    with opened(Press(shop.job).pdf(shop.sections(firsts))) as document:
        return [page_picture(document[index], longest) for index in range(len(parts))]


@cache
def theme_pictures(game: str, language: str) -> dict[str, list[str]]:
    """A few of the game's cards in each bundled theme."""
    pictures = {}
    for theme in theme_names():
        deck = deck_of_entries(
            {**starting_entries(game_named(game), language), "theme": theme, "language": language}, {}
        )
        whole = deck.contents.whole_set()
        run = start(
            deck, Options(seed=1, count=1), [name for name in whole if name in deck.contents.resizable] or whole
        )
        cards = [part for part in run.kit.parts if part.form == "cards"] or run.kit.parts
        pictures[theme] = list(first_pieces(run, cards[:_THEME_SAMPLES]).values())
    return pictures


def small_copy(data: bytes, pixels: int) -> str:
    """Upright, and in a format that every browser shows, which HEIC and TIFF are not."""
    source, pixels = in_memory("", data), max(_PHOTO_PIXELS[0], min(pixels, _PHOTO_PIXELS[-1]))
    if data[:200].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        # A browser runs no script and fetches nothing for an SVG that it shows as an image.
        return "data:image/svg+xml;base64," + b64encode(source.read()).decode()
    with decoding(source):
        image, profile = upright(source, pixels)
        image.thumbnail((pixels, pixels))
        if image.mode == "RGBA":
            image = Image.alpha_composite(Image.new("RGBA", image.size, "lightgrey"), image).convert("RGB")
        return _address(in_srgb(image, profile))


def _address(image: Image.Image) -> str:
    encoded = io.BytesIO()
    # PNG would take longer to encode than the rest of the preview takes to make.
    image.save(encoded, "JPEG", quality=90, subsampling=0)
    return "data:image/jpeg;base64," + b64encode(encoded.getvalue()).decode()
