"""Each part looks as it did, in each ink. `scripts/test tests/golden --redraw` accepts a change: look at it first."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops

from cardgen.building.complete import CompleteSet
from cardgen.core.bundled import theme_names
from cardgen.core.options import INKS
from cardgen.games import game_named
from cardgen.games.custom.templates.template import template_names
from tests.support.cards import cards_run
from tests.support.making import run_of

IMAGES = Path(__file__).parent / "images"
DECKS = ("codenames", "spy-alley", "bingo")
# Picture cards show the user's photos, and the tests of photos measure them.
CASES = [
    (theme, deck, part)
    for theme in theme_names()
    for deck in DECKS
    for part in ("guide", *game_named(deck).part_names)
    if part != "pictures" and (deck, part) != ("bingo", "guide")
]
TABLES = {
    **{"game": "harbour.csv", "reference": "charms.csv", "stats": "dragons.csv", "forbidden": "forbidden.csv"},
    **{"quiz": "quiz.csv", "flash": "flash.tsv", "prompt": "prompts.txt", "pairs": "flash.tsv"},
    "token": "Name,Icon\n5,\nWood,tree\n,coins\n",
}
MOST_DIFFERENCE = 28  # of 255, over two pixels square: more than the palette and another PDFium's smoothing make


@cache
def parts_of(theme, deck, ink):
    named = "game: bingo\ncount: 3\n" if deck == "bingo" else deck
    run = run_of(None, named, theme=theme, ink=ink, paper="card", bleed=0, count=4 if deck == "codenames" else None)
    return run, {"guide": CompleteSet(run).sections[0].part, **{part.name: part for part in run.kit.parts}}


def faces(theme, deck, name, ink):
    run, parts = parts_of(theme, deck, ink)
    return faces_of(run, parts[name])


def faces_of(run, part):
    """Both sides of the first piece, and the fronts of a middle one and the last."""
    first, *others = part.pieces
    chosen = [first, *(piece._replace(back=None) for piece in others[len(others) // 2 :][:1] + others[1:][-1:])]
    document = pypdfium2.PdfDocument(run.pdf(run.sections([replace(part, pieces=chosen)])))
    longest = 130 if part.form == "cards" else 300
    # Drawn larger and reduced, since PDFium makes any thin line a whole pixel wide.
    pixels = 4 * longest - 0.01  # PDFium rounds up, and a length that is whole must not gain a pixel
    return [page.render(scale=pixels / max(page.get_size())).to_pil().convert("RGB").reduce(4) for page in document]


def contact_sheet(theme, deck, name):
    """A row for each ink."""
    return side_by_side([faces(theme, deck, name, ink) for ink in INKS])


def side_by_side(rows):
    width, height = (side + 2 for side in rows[0][0].size)
    sheet = Image.new("RGB", (width * len(rows[0]), height * len(rows)), "#808080")
    for row, images in enumerate(rows):
        for column, image in enumerate(images):
            sheet.paste(image, (column * width + 1, row * height + 1))
    return sheet


def difference(one, other):
    bands = ImageChops.difference(one.reduce(2), other.reduce(2)).getextrema()
    return max(most for _, most in bands)


@pytest.mark.parametrize(("theme", "deck", "part"), CASES)
def test_each_part_looks_as_it_did(theme, deck, part, request):
    assert_as_before(IMAGES / f"{theme}-{deck}-{part}.png", contact_sheet(theme, deck, part), request)


@pytest.mark.parametrize("template", template_names())
@pytest.mark.parametrize(
    "theme", [name if name == "letterpress" else pytest.param(name, marks=pytest.mark.slow) for name in theme_names()]
)
def test_each_template_looks_as_it_did(theme, template, request):
    runs = (cards_run(TABLES[template], template=template, theme=theme, ink=ink) for ink in INKS)
    sheet = side_by_side([faces_of(run, run.kit.parts[0]) for run in runs])
    assert_as_before(IMAGES / f"{theme}-template-{template}.png", sheet, request)


def assert_as_before(path, drawn, request):
    golden = Image.open(path).convert("RGB") if path.exists() else None
    is_same = golden is not None and golden.size == drawn.size and difference(golden, drawn) <= MOST_DIFFERENCE
    if not is_same and request.config.getoption("redraw"):
        drawn.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(path, optimize=True)
        return
    if not is_same:
        drawn.save(path.name)
    assert is_same, f"Compare {Path(path.name).resolve()} with {path}"
