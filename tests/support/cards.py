"""Cards made in memory from a table, and the words that a PDF of them shows."""

import csv
import ctypes
import io
from pathlib import Path
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image, ImageDraw

from cardgen.building.run import start
from cardgen.games import options_from
from cardgen.games.custom.commands import WORKSHOP
from cardgen.inputs.sources import MemoryFile
from tests.support.looking import MM

SAMPLES = Path(__file__).parents[1] / "games/custom/samples"


def as_csv(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def deck_of(table, files={}, **typed):  # noqa: B006
    """`table` is a sample's name, or the text of a CSV file."""
    name, data = ("my-game.csv", table.encode()) if "\n" in table else (table, (SAMPLES / table).read_bytes())
    return WORKSHOP.deck_of_table(MemoryFile(name, {name: data, **files}), options_from(typed))


def stack_of(table, files={}, **typed):  # noqa: B006
    return deck_of(table, files, **typed).contents.stacks["cards"]


def cards_run(table, files={}, **typed):  # noqa: B006
    """Each face is a page of its own, unless another paper is named."""
    typed = {"paper": "card", "bleed": 0, **typed}
    return start(deck_of(table, files, **typed), options_from(typed), ["cards"])


def cards_pdf(table, files={}, **typed):  # noqa: B006
    run = cards_run(table, files, **typed)
    return run.pdf(run.sections())


def photo(colour, size=(600, 400), kind="JPEG"):
    image, data = Image.new("RGB", size, colour), io.BytesIO()
    ImageDraw.Draw(image).ellipse((size[0] / 4, size[1] / 4, size[0] / 2, size[1] / 2), "gold")
    image.save(data, kind)
    return data.getvalue()


class Letter(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float
    points: float


def letters_of(data):
    """Those of each page that have ink, in millimetres from its top left."""
    pages = []
    for page in pypdfium2.PdfDocument(data):
        text, height, letters = page.get_textpage(), page.get_height(), []
        for index in range(text.count_chars()):
            if (code := pdfium.FPDFText_GetUnicode(text.raw, index)) > 32:
                left, bottom, right, top = text.get_charbox(index)
                pdfium.FPDFText_GetMatrix(text.raw, index, ctypes.byref(matrix := pdfium.FS_MATRIX()))
                points = abs(matrix.a) * pdfium.FPDFText_GetFontSize(text.raw, index)
                edges = (left * MM, (height - top) * MM, right * MM, (height - bottom) * MM)
                letters.append(Letter(chr(code), *edges, round(points, 1)))
        pages.append(letters)
    return pages


def spelt(letters):
    return "".join(letter.text for letter in letters)
