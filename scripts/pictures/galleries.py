"""The README's picture, and a gallery of each game."""

from functools import partial
from pathlib import Path

from PIL import Image

from cardgen.core.bundled import theme_names
from scripts.pictures.table import Tabletop, cropped, piece

EXAMPLES = Path(__file__).parents[2] / "examples"


def draw(folder: Path) -> None:
    _overview().save(folder / "overview.jpg")
    for language in ("en", "es"):
        _word_game(language).save(folder / f"codenames-{language}.jpg")
        _spy_alley("spy-alley", language).save(folder / f"spy-alley-{language}.jpg")
    _spy_alley(str(EXAMPLES / "school-houses.yaml"), "en", 4).save(folder / "school-houses.jpg", 1200)
    _spy_alley(str(EXAMPLES / "family" / "family.yaml"), "en", 5).save(folder / "family.jpg")
    _spy_alley(str(EXAMPLES / "pirates" / "pirates.yaml"), "en", 4).save(folder / "pirates.jpg")
    _wedding().save(folder / "wedding.jpg")
    _themes().save(folder / "themes.jpg")
    _layouts().save(folder / "layouts.jpg")


def _lid(deck: str, **typed: object) -> Image.Image:
    return cropped(piece(deck, "box-lid", 1, **typed), 50.3, 50.3, 231.4, 161.4).rotate(-90, expand=True)


def _overview() -> Tabletop:
    table, word, spy = Tabletop(600, 250), partial(piece, "codenames"), partial(piece, "spy-alley")
    table.lay(_lid("codenames"), 14, 12, 0.97, 2)
    table.lay(spy("board"), 420, 12, 0.64, -2)
    for index, page in enumerate((2, 3, 1)):
        table.lay(word("keys", page), 184 + index % 2 * 6, 12 + index * 78, turn=6 - 6 * index)
    for index, page in enumerate((1, 5, 3, 9, 13, 7)):
        table.lay(word("words", page, lang="es" if index % 2 else "en"), 270 + index % 2 * 72, 12 + index // 2 * 49)
    for page, x, y, turn in ((5, 338, 64, -7), (18, 270, 162, 5), (35, 268, 198, -4), (49, 318, 184, 4)):
        table.lay(word("tiles", page), x, y, turn=turn)
    table.lay(spy("identities", 3), 386, 150, turn=-8)
    return table


def _word_game(language: str) -> Tabletop:
    table, face = Tabletop(620, 440), partial(piece, "codenames", lang=language)
    table.lay(face("board"), 10, 10)
    for index in range(23):
        table.lay(face("words", 2 * index + 1), 20.5 + index % 5 * 71, 20.5 + index // 5 * 48)
    for index, page in {1: 1, 7: 20, 10: 37, 13: 8, 19: 23}.items():
        table.lay(face("tiles", page), 20.5 + index % 5 * 71, 20.5 + index // 5 * 48, turn=index % 3 * 2 - 2)
    table.lay(face("rules"), 404, 10, 0.94)
    table.lay(_lid("codenames", lang=language), 10, 282, 0.64)
    table.row([face("keys", page) for page in (1, 3, 5, 2)], 128, 282, gap=12)
    table.row([face("tiles", page) for page in (3, 33, 34, 49)], 128, 370, gap=11)
    table.lay(face("stand"), 460, 282, 0.7)
    return table


def _spy_alley(deck: str, language: str, nations: int = 6) -> Tabletop:
    table, face = Tabletop(690, 372), partial(piece, deck, lang=language)
    table.lay(face("board"), 10, 10)
    table.row([face("identities", page) for page in (1, 3, 5, 2)], 284, 10, gap=4.7)
    table.row([face("scorecards"), face("aids")], 284, 106, gap=6)
    cards = [face("moves", 37), face("moves", 2), face("gifts", 1), face("gifts", 23), face("gifts", 2)]
    table.row(cards, 284, 204, gap=10.2)
    for index, page in enumerate((1, 25, 55)):
        table.lay(face("money", page), 284 + index * 14, 280 + index * 24)
    table.row([face("pawns", page) for page in (1, 2, 3, 4)], 392, 280, 0.66, 4)
    table.lay(cropped(face("die"), 0, 0, 68, 84), 478, 280, 0.97)
    for column, row in ((0, 0), (2, 1), (1, 3)):
        table.lay(face("markers"), 305 + (column + 0.5) * 100 / nations, 130.6 + 16 * row, turn=4 - 4 * row)
    table.lay(_lid(deck, lang=language), 560, 10, 0.745)
    table.lay(face("rules"), 560, 192, 0.572)
    return table


def _wedding() -> Tabletop:
    deck = str(EXAMPLES / "wedding" / "wedding.yaml")
    table, face = Tabletop(590, 252), partial(piece, deck)
    table.lay(_lid(deck), 10, 10)
    table.row([face("keys", page) for page in (1, 3, 2)], 184, 10, gap=6)
    for row, pages in enumerate(((1, 3, 9), (17, 19, 25), (13, 35, 49))):
        table.row([face("tiles", page) for page in pages], 184, 88 + 54 * row)
    table.lay(face("rules"), 410, 10, 0.8)
    return table


def _themes() -> Tabletop:
    table = Tabletop(560, 9 + 137 * len(theme_names()))
    for row, theme in enumerate(theme_names()):
        word, spy, y = (
            partial(piece, "codenames", theme=theme),
            partial(piece, "spy-alley", theme=theme),
            10 + 137 * row,
        )
        table.caption(theme, 48, y + 118)
        table.lay(_lid("codenames", theme=theme), 10, y, 0.47)
        table.row([word("keys"), word("keys", 2), word("words")], 96, y, gap=6)
        table.row([word("tiles", page) for page in (1, 19, 49)], 96, y + 76)
        table.row([spy("identities"), spy("gifts")], 322, y)
        table.lay(spy("money"), 322, y + 93)
        table.lay(spy("board"), 452, y, 0.36)
    return table


def _layouts() -> Tabletop:
    table = Tabletop(447, 95)
    faces = [("classic", 1), ("pictures", 1), ("easy", 1), ("three-teams", 1), ("duet", 1), ("duet", 2)]
    table.row([piece("codenames", "keys", page, layout=name) for name, page in faces], 10, 10)
    for index, (name, page) in enumerate(faces):
        table.caption(f"duet, face {'AB'[page - 1]}" if name == "duet" else name, 43.5 + 72 * index, 86, 6)
    return table
