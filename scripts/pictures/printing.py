"""The pictures of docs/printing.md."""

from pathlib import Path

from cardgen.building.calibration import calibration_sheet
from cardgen.building.complete import CompleteSet
from cardgen.building.run import start
from cardgen.core.options import Options
from cardgen.decks.loading import find_deck, read_deck
from cardgen.language.phrases import Phrases
from scripts.pictures.table import Tabletop, cropped, piece, rendered, sheet


def draw(folder: Path) -> None:
    _sheets(
        folder / "sides.jpg",
        {
            "long, short, manual: front": ("long", 1),
            "its back": ("long", 2),
            "fold": ("fold", 1),
            "single": ("single", 1),
        },
    )
    _cutting().save(folder / "cutting.jpg", 1200)
    _other_sheets().save(folder / "sheets.jpg", 1200)
    _joining().save(folder / "joining.jpg", 1200)
    _inks().save(folder / "inks.jpg", 1200)
    _calibration().save(folder / "calibration.jpg", 1200)


def _sheets(path: Path, pages: dict[str, tuple[str, int]]) -> None:
    table = Tabletop(10 + 115 * len(pages), 178)
    for index, (caption, (sides, page)) in enumerate(pages.items()):
        table.lay(sheet("codenames", "keys", page, sides=sides), 10 + 115 * index, 10, 0.5)
        table.caption(caption, 62.5 + 115 * index, 168)
    table.save(path)


def _cutting() -> Tabletop:
    table, page = Tabletop(330, 130), sheet("codenames", "keys")
    table.lay(cropped(page, 0, 197, 210, 100), 8, 8)
    table.caption("1. Measure the ruler.   2. Cut along the lines, from mark to mark.", 113, 119, 6)
    table.lay(piece("codenames", "keys", 16), 252, 10, turn=-8)
    table.lay(piece("codenames", "keys", 13), 234, 36, turn=4)
    table.caption("3. Play.", 274, 119, 6)
    return table


def _other_sheets() -> Tabletop:
    run = start(read_deck(find_deck("spy-alley")), Options())
    shared = [section for section in CompleteSet(run).sections if len(section.parts) > 2]
    sheets = {
        "Shared, for scissors": rendered(run.pdf(shared), 1),
        "--paper avery-c32015": sheet("codenames", "tiles", paper="avery-c32015"),
        "--cutter silhouette": sheet("codenames", "words", cutter="silhouette"),
    }
    table = Tabletop(355, 178)
    for index, (caption, image) in enumerate(sheets.items()):
        table.lay(image, 10 + 115 * index, 10, 0.5)
        table.caption(caption, 62.5 + 115 * index, 168)
    return table


def _joining() -> Tabletop:
    table = Tabletop(380, 178)
    table.row([sheet("spy-alley", "board", page) for page in (2, 1)], 10, 10, 0.5, 6)
    table.caption("Trim sheet 2, and glue it over the grey strip of sheet 1.", 118, 168)
    table.lay(piece("spy-alley", "board"), 252, 10, 0.42)
    table.caption("Joined", 307, 168)
    return table


def _inks() -> Tabletop:
    table = Tabletop(460, 100)
    for index, ink in enumerate(("colour", "low", "mono")):
        table.lay(piece("codenames", "keys", ink=ink), 8 + 151 * index, 10)
        table.lay(piece("codenames", "tiles", ink=ink), 80 + 151 * index, 21)
        table.caption(f"--ink {ink}", 78 + 151 * index, 89)
    return table


def _calibration() -> Tabletop:
    table, pdf = Tabletop(450, 328), calibration_sheet(Options(), Phrases("en"))
    table.row([rendered(pdf, page) for page in (1, 2)], 10, 10, gap=10)
    table.caption("Front", 115, 317, 9)
    table.caption("Back", 335, 317, 9)
    return table
