"""The files of an order. Its images are rendered from the very PDFs that passed `check`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image

from cardgen.building.checked import checked_pdfs
from cardgen.checking.rendering import opened
from cardgen.core.problems import Problem
from cardgen.export.images import batches, in_turn, middle_of, png_bytes
from cardgen.export.shops.decks import FOLDERS, Card, decks_of
from cardgen.export.shops.order import Item, Order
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
    tasks: list[Callable[[], list[File]]] = []
    problems: list[Problem] = []
    for item in order.items:
        pdf, shots = pdfs[item.part.name], _shots(item.part.name, decks[item.part.name])
        problems += text_at_risk(pdf, (shot.page for shot in shots), item, order.shop.safe)
        tasks += [partial(_images, pdf, item, shots[batch]) for batch in batches(len(shots), item.product.pixels)]

    def files() -> Iterator[File]:
        yield SHEET, sheet_text(order, decks, say).encode(errors="backslashreplace")
        for images in in_turn(tasks, target.progress):
            yield from images

    advice = [product_line(run.job, say, item, decks[item.part.name]) for item in order.items]
    return Export(files(), [*advice, say("order.checked", sheet=target.folder / SHEET)], problems, order.at_home)


def _shots(part: str, decks: Sequence[Sequence[Card]]) -> list[_Shot]:
    shots: dict[str, _Shot] = {}
    for card in (card for deck in decks for card in deck):
        # In the PDF, each front is followed by its back.
        for page, (side, name) in enumerate((("front", card.front), ("back", card.back)), 2 * card.place):
            shots.setdefault(name, _Shot(f"{part}/{FOLDERS[side]}/{name}", side, page))
    return list(shots.values())


def _images(pdf: bytes, item: Item, shots: Sequence[_Shot]) -> list[File]:
    (width, height), dpi = item.product.pixels, item.product.dpi
    files = []
    with opened(pdf) as document:
        for name, side, index in shots:
            page = document[index]
            if item.is_turned:
                image = middle_of(page, (height, width), dpi).transpose(_TURNS[side])
            else:
                image = middle_of(page, (width, height), dpi)
            page.close()
            files.append((name, png_bytes(image, dpi)))
    return files
