"""Bingo: a sheet of wide tickets, one of photos, and a caller's sheet with clues."""

from pathlib import Path
from tempfile import TemporaryDirectory

import cardgen
from scripts.pictures.table import Tabletop, rendered
from scripts.pictures.teachers import VOCABULARY

_EXAMPLES = Path(__file__).parents[2] / "examples"


def draw(folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        spreadsheet = Path(scratch, "vocab.csv")
        spreadsheet.write_text(VOCABULARY.replace(" ", "\n"), "utf-8")
        photos = [*_EXAMPLES.glob("wedding/h*-friends"), *_EXAMPLES.glob("family/*.jpg")]
        words = cardgen.bingo(spreadsheet, Path(scratch, "words.pdf"), seed=7, column="Spanish", back_column="English")
        faces = cardgen.bingo(sorted(photos), Path(scratch, "faces.pdf"), seed=7, cells="3x3", title="Who is it?")
        pages = [rendered(path.read_bytes(), 1) for path in (*words.files[:2], faces.files[0])]
    table = Tabletop(670, 317)
    table.row(pages, 10, 10, gap=10)
    table.save(folder / "bingo.jpg")
