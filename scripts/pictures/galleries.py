"""The README's picture, and a gallery of each game."""

from functools import partial
from pathlib import Path

from PIL import Image

from scripts.pictures.table import Table, cropped, piece

EXAMPLES = Path(__file__).parents[2] / "examples"


def draw(folder: Path) -> None:
    _overview().save(folder / "overview.jpg")
    for language in ("en", "es"):
        _word_game(language).save(folder / f"codenames-{language}.jpg")
        _spy_alley("spy-alley", language).save(folder / f"spy-alley-{language}.jpg")
    _spy_alley(str(EXAMPLES / "school-houses.yaml"), "en", 4).save(folder / "school-houses.jpg", 1200)
    _layouts().save(folder / "layouts.jpg")


def _lid(deck: str, language: str) -> Image.Image:
    return cropped(piece(deck, "box-lid", lang=language), 50.3, 50.3, 231.4, 161.4)


def _overview() -> Table:
    table, word, spy = Table(600, 250), partial(piece, "codenames"), partial(piece, "spy-alley")
    table.lay(_lid("codenames", "en"), 12, 10, 0.9, 2)
    table.lay(spy("board"), 420, 12, 0.64, -2)
    for index, page in enumerate((2, 3, 1)):
        table.lay(word("keys", page), 14 + index * 62, 170 + index % 2 * 4, turn=6 - 6 * index)
    for index, page in enumerate((1, 5, 3, 9, 13, 7)):
        table.lay(word("words", page, lang="es" if index % 2 else "en"), 236 + index % 2 * 72, 12 + index // 2 * 49)
    for page, x, y, turn in ((5, 304, 64, -7), (18, 220, 168, 5), (35, 226, 198, -4), (49, 296, 190, 4)):
        table.lay(word("tiles", page), x, y, turn=turn)
    table.lay(spy("identities", 3), 372, 146, turn=-8)
    return table


def _word_game(language: str) -> Table:
    table, face = Table(620, 440), partial(piece, "codenames", lang=language)
    table.lay(face("board"), 10, 10)
    for index in range(23):
        table.lay(face("words", 2 * index + 1), 20.5 + index % 5 * 71, 20.5 + index // 5 * 48)
    for index, page in {1: 1, 7: 20, 10: 37, 13: 8, 19: 23}.items():
        table.lay(face("tiles", page), 20.5 + index % 5 * 71, 20.5 + index // 5 * 48, turn=index % 3 * 2 - 2)
    table.lay(face("rules"), 404, 10, 0.94)
    table.lay(_lid("codenames", language), 10, 282, 0.91)
    table.row([face("keys", page) for page in (1, 3, 2)], 232, 282, gap=7)
    table.row([face("tiles", page) for page in (33, 34, 49)], 232, 370, gap=6)
    table.lay(face("stand"), 480, 282, 0.7)
    return table


def _spy_alley(deck: str, language: str, nations: int = 6) -> Table:
    table, face = Table(690, 372), partial(piece, deck, lang=language)
    table.lay(face("board"), 10, 10)
    table.row([face("identities", page) for page in (1, 3, 5, 2)], 284, 10, gap=4.7)
    table.row([face("scorecards"), face("aids")], 284, 106, gap=6)
    cards = [face("moves", 37), face("moves", 2), face("gifts", 1), face("gifts", 23), face("gifts", 2)]
    table.row(cards, 284, 204, gap=10.2)
    for index, page in enumerate((1, 25, 55)):
        table.lay(face("money", page), 284 + index * 14, 280 + index * 24)
    table.row([face("pawns", page) for page in (1, 2, 3, 4)], 392, 280, 0.9, 3)
    table.lay(cropped(face("die"), 0, 0, 68, 84), 478, 280, 0.97)
    for column, row in ((0, 0), (2, 1), (1, 3)):
        table.lay(face("markers"), 305 + (column + 0.5) * 100 / nations, 130.6 + 16 * row, turn=4 - 4 * row)
    table.lay(_lid(deck, language), 560, 10, 0.52)
    table.lay(face("rules"), 560, 104, 0.572)
    table.lay(cropped(face("box-base"), 51.3, 51.3, 228.4, 158.4), 560, 278, 0.525)
    return table


def _layouts() -> Table:
    table = Table(447, 95)
    faces = [("classic", 1), ("pictures", 1), ("easy", 1), ("three-teams", 1), ("duet", 1), ("duet", 2)]
    table.row([piece("codenames", "keys", page, layout=name) for name, page in faces], 10, 10)
    for index, (name, page) in enumerate(faces):
        table.caption(f"duet, face {'AB'[page - 1]}" if name == "duet" else name, 43.5 + 72 * index, 86, 6)
    return table
