"""The example sheet as cards, and a gallery of the templates."""

from pathlib import Path

from PIL import Image

from cardgen.building.run import start
from cardgen.core.bundled import theme_names
from cardgen.games import options_from
from cardgen.games.custom.commands import WORKSHOP
from cardgen.inputs.sources import DiskFile
from scripts.pictures.table import Tabletop, rendered

ROOT = Path(__file__).parents[2]
ORCHARD = ROOT / "examples/orchard/orchard.csv"
SAMPLES = ROOT / "tests/games/custom/samples"


def draw(folder: Path) -> None:
    _orchard().save(folder / "cards.jpg")
    _templates().save(folder / "templates.jpg")
    _looks().save(folder / "card-looks.jpg")


def _faces(table: Path, *pages: int, **typed: object) -> list[Image.Image]:
    options = options_from({"paper": "card", "bleed": 0, **typed})
    run = start(WORKSHOP.deck_of_table(DiskFile(table), options), options, ["cards"])
    pdf = run.pdf(run.sections())
    return [rendered(pdf, page) for page in pages]


def _orchard() -> Tabletop:
    table = Tabletop(428, 112)
    for index, face in enumerate(_faces(ORCHARD, 2, 1, 7, 9, 11, 15, field="copies=none")):
        table.lay(face, 10 + 69 * index, 12, turn=(-2, 1.5, -1)[index % 3])
    return table


def _templates() -> Tabletop:
    table = Tabletop(452, 322)
    shown = (
        ("game", SAMPLES / "harbour.csv", (17, 2), 10, 10),
        ("reference", SAMPLES / "charms.csv", (3, 2), 122, 10),
        ("stats", SAMPLES / "dragons.csv", (1, 2), 234, 10),
        ("forbidden", SAMPLES / "forbidden.csv", (1, 2), 346, 10),
        ("prompt", SAMPLES / "prompts.txt", (5, 2), 10, 118),
    )
    for name, sheet, pages, x, y in shown:
        front, back = _faces(sheet, *pages, template=name)
        table.lay(back, x + 32, y + 1, turn=-4)
        table.lay(front, x, y)
        table.caption(name, x + 48, y + 98, 6)
    table.row(_faces(SAMPLES / "quiz.csv", 1, 2), 130, 130)
    table.caption("quiz", 221, 203, 6)
    words = {"field": ["title=none", "copies=none"], "template": "token", "where": ["Type=Tree", "Type=Weather"]}
    table.row(_faces(ORCHARD, 1, 3, 5, 7, **words), 338, 140, gap=6)
    table.row(
        _faces(ORCHARD, 1, 3, template="token", field=["title=Cost", "picture=none", "copies=none"]), 364, 168, gap=6
    )
    table.caption("token", 387, 203, 6)
    table.row(_faces(SAMPLES / "flash.tsv", 1, 2), 10, 234)
    table.caption("flash", 101, 310, 6)
    table.row(_faces(ORCHARD, 1, 3, 2, template="pairs", where="Name=Starlings", field=["back=none"]), 226, 232, gap=6)
    table.caption("pairs", 332, 310, 6)
    return table


def _looks() -> Tabletop:
    looks = [
        *({"theme": name} for name in sorted(theme_names(), key="letterpress".__ne__)),
        {"ink": "low"},
        {"ink": "mono"},
    ]
    table = Tabletop(15 + 69 * len(looks), 120)
    for index, look in enumerate(looks):
        table.lay(_faces(ORCHARD, 1, **look)[0], 10 + 69 * index, 10)
        table.caption(look.get("theme") or f"--ink {look['ink']}", 42 + 69 * index, 109, 6)
    return table
