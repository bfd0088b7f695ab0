"""The files of an order. Its images are rendered from the very PDFs that passed `check`."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from PIL import Image

from cardgen.building.checked import checked_pdfs
from cardgen.core.problems import Problem
from cardgen.export.images import images_of, middle_of, png_bytes, reported
from cardgen.export.shops.decks import FOLDERS, CardDesign, decks_of
from cardgen.export.shops.order import Order, OrderedPart
from cardgen.export.shops.safe_zone import text_at_risk
from cardgen.export.shops.sheet import product_line, sheet_text
from cardgen.export.target import Export, File, Target

SHEET = "order.txt"
# A shop's card turns over about its upright edge, so the right of its front is the left of its back. The two faces
# of a piece share their top edge, so they turn opposite ways: the front's top to the right, the back's to the left.
_TURNS = {"front": Image.Transpose.ROTATE_270, "back": Image.Transpose.ROTATE_90}


class _Shot(NamedTuple):
    name: str
    side: str
    page: int


def export_order(order: Order, target: Target) -> Export:
    run, say = order.run, target.say
    pdfs = checked_pdfs(run, {part.name: run.sections([part]) for part, _ in order.items})
    decks = {item.part.name: decks_of(run.job, item) for item in order.items}
    images = []
    names: list[str] = []
    problems: list[Problem] = []
    for item in order.items:
        pdf, shots = pdfs[item.part.name], _shots(item.part.name, decks[item.part.name])
        problems += text_at_risk(pdf, (shot.page for shot in shots), item, order.shop.safe)
        names += [shot.name for shot in shots]
        images.append(_images(pdf, item, shots))

    def files() -> Iterator[File]:
        yield SHEET, sheet_text(order, decks, say).encode(errors="backslashreplace")
        yield from zip(reported(names, target.progress), chain(*images), strict=True)

    advice = [product_line(run.job, say, item, decks[item.part.name]) for item in order.items]
    return Export(files(), [*advice, say("order.checked", sheet=target.folder / SHEET)], problems, order.at_home)


def _shots(part: str, decks: Sequence[Sequence[CardDesign]]) -> list[_Shot]:
    shots: dict[str, _Shot] = {}
    for card in (card for deck in decks for card in deck):
        # In the PDF, each front is followed by its back.
        for page, (side, name) in enumerate((("front", card.front), ("back", card.back)), 2 * card.place):
            shots.setdefault(name, _Shot(f"{part}/{FOLDERS[side]}/{name}", side, page))
    return list(shots.values())


def _images(pdf: bytes, item: OrderedPart, shots: Sequence[_Shot]) -> Iterator[bytes]:
    (width, height), dpi = item.product.pixels, item.product.dpi
    pixels = (height, width) if item.is_turned else (width, height)
    images = images_of(pdf, [shot.page for shot in shots], pixels, lambda page: middle_of(page, pixels, dpi))
    for shot, image in zip(shots, images, strict=True):
        yield png_bytes(image.transpose(_TURNS[shot.side]) if item.is_turned else image, dpi)
