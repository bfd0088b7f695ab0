"""The example game of one's own, laid out to play; and a patch to it."""

import random
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

import cardgen
from cardgen.pieces.tokens import ROW_PITCH
from scripts.pictures.table import Tabletop, cropped, piece, rendered, sheet

_EXAMPLE = Path(__file__).parents[2] / "examples/beeline"
_DECK = str(_EXAMPLE / "beeline.yaml")
_PITCH = 53 * ROW_PITCH  # of the board's spaces
_CLOVER, _POPPY, _SUNFLOWER, _WEB, _FACE_DOWN = 1, 15, 25, 31, 2


def draw(folder: Path) -> None:
    _on_the_table().save(folder / "own-game.jpg")
    _patch().save(folder / "patch.jpg")


def _on_the_table() -> Tabletop:
    table, chance = Tabletop(640, 385), random.Random(3)
    table.lay(piece(_DECK, "meadow"), 12, 12)
    spaces = [
        (column, row)
        for column in range(-2, 3)
        for row in range(-2, 3)
        if 0 < max(map(abs, (column, row, column + row))) <= 2
    ]
    pages = [_CLOVER, _CLOVER, _POPPY, _SUNFLOWER, _WEB, None, None, *[_FACE_DOWN] * 11]
    chance.shuffle(pages)
    bees = iter((1, 4))
    for (column, row), page in zip(spaces, pages, strict=True):
        x, y = 182 + column * _PITCH * ROW_PITCH, 137 + (row + column / 2) * _PITCH
        if page:
            table.lay(
                _cut(piece(_DECK, "flowers", page), 6), x - 25, y - 25 * ROW_PITCH, turn=chance.uniform(-1.5, 1.5)
            )
        else:
            table.lay(_cut(piece(_DECK, "bees", next(bees)), 90), x - 14, y - 14)
    for index, page in enumerate((2, 1, 25, 41, 57)):
        table.lay(piece(_DECK, "flights", page), 14 + 68 * index, 280, turn=chance.uniform(-3, 3))
    table.lay(cropped(sheet(_DECK, "rules"), 0, 0, 210, 297), 368, 12, 0.62, 1.5)
    table.lay(sheet(_DECK, "flowers"), 504, 12, 0.6, -1)
    table.lay(piece(_DECK, "box-lid").rotate(-90, expand=True), 450, 207, 0.66)
    for index in range(6):
        table.lay(
            piece(_DECK, "honey", 1 if index % 3 else 21),
            385 + index % 2 * 22,
            215 + 25 * index,
            turn=chance.uniform(-20, 20),
        )
    return table


def _patch() -> Tabletop:
    with TemporaryDirectory() as scratch:
        game = Path(shutil.copytree(_EXAMPLE, Path(scratch, "beeline")))
        first = cardgen.cards(game / "beeline.yaml", Path(scratch, "first.pdf")).files[0]
        rows = (game / "flights.csv").read_text("utf-8")
        (game / "flights.csv").write_text(rows.replace("take 1 more", "take 2 more").replace(",7\n", ",8\n"), "utf-8")
        (patch,) = cardgen.cards(game / "beeline.yaml", Path(scratch, "patch.pdf"), since=first, sides="single").files
        cards, slip = (rendered(patch.read_bytes(), page) for page in (1, 2))
    table = Tabletop(450, 225)
    table.lay(cropped(cards, 0, 46, 210, 205), 10, 10)
    table.lay(cropped(slip, 0, 0, 210, 130), 230, 45)
    return table


def _cut(image: Image.Image, sides: int) -> Image.Image:
    shape = Image.new("L", image.size)
    ImageDraw.Draw(shape).regular_polygon((image.width / 2, image.height / 2, image.width / 2), sides, fill=255)
    image = image.convert("RGBA")
    image.putalpha(shape)
    return image
