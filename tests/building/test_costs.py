"""What a build says that it costs, against the pages themselves."""

import json
import re
from functools import cache
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from cardgen.building.complete import CompleteSet
from cardgen.building.ink import coverage
from cardgen.core.bundled import theme_names
from tests.support.looking import MM, faces_in, texts
from tests.support.making import deck_with, pdf_of
from tests.support.sheets import set_of

WORDS = deck_with(f"word {number}" for number in range(40))


@cache
def small(deck, theme="poster", ink="colour"):
    return set_of(deck, theme=theme, ink=ink, count=8 if deck == WORDS else None)


def rendered_ink(data, scale=4):
    """In pages of text, from each ink's own plate."""
    total = 0
    with pypdfium2.PdfDocument(data) as document:
        for page in document:
            plates = ImageChops.invert(page.render(scale=scale * MM).to_pil().convert("RGB")).split()
            black = ImageChops.darker(ImageChops.darker(*plates[:2]), plates[2])
            plates = [black, *(ImageChops.subtract(plate, black) for plate in plates)]
            total += sum(ImageStat.Stat(plate).sum[0] for plate in plates) / 255 / scale**2
    return total / (0.05 * 210 * 297)


@cache
def truth(*way):
    run = small(*way)
    return rendered_ink(run.pdf(CompleteSet(run).sections))


@pytest.mark.parametrize(("colour", "inks"), [("white", 0), ("black", 1), ("#808080", 0.5), ("cyan", 1), ("red", 2)])
def test_black_replaces_all_that_it_can(colour, inks):
    assert coverage(Image.new("RGB", (3, 2), colour)) == pytest.approx(inks, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize(
    "way",
    [
        *((WORDS, theme, "colour") for theme in theme_names()),
        (WORDS, "poster", "low"),
        ("spy-alley", "poster", "colour"),
    ],
    ids=lambda way: "-".join(["words" if way[0] == WORDS else way[0], *way[1:]]),
)
def test_the_ink_is_near_that_of_a_fine_rendering(way):
    # Even this rendering thickens the finest lines, and it has the marks and footers too. They count for most where
    # the pieces take least ink.
    allowed = 0.15 if way[2] == "low" else 0.1 if way[1] == "letterpress" else 0.08
    assert CompleteSet(small(*way)).costs.whole.ink == pytest.approx(truth(*way), rel=allowed)


def test_low_ink_saves_what_it_is_said_to():
    option, saves = CompleteSet(small(WORDS, "poster", "colour")).costs.saving
    assert option == "--ink low"
    assert saves.ink == pytest.approx(truth(WORDS, "poster", "colour") - truth(WORDS, "poster", "low"), rel=0.1)


def test_photos_count_and_so_does_their_fading():
    Path("photos").mkdir()
    for index in range(20):
        Image.new("RGB", (200, 200), (index * 5, 0, 200)).save(f"photos/{index}.png")
    Path("deck.yaml").write_text("extends: codenames\nlayout: pictures\npictures: photos\n")
    full, low = (set_of("deck.yaml", parts="pictures", ink=ink) for ink in ("colour", "low"))
    before, after = (rendered_ink(run.pdf(CompleteSet(run).sections), 2) for run in (full, low))
    assert CompleteSet(full).costs.whole.ink == pytest.approx(before, rel=0.1)
    assert CompleteSet(full).costs.saving.saves.ink == pytest.approx(before - after, rel=0.12)


@pytest.mark.parametrize(
    ("typed", "option"),
    [
        ({}, "--parts essential"),
        ({"parts": "keys"}, "--margin 4"),
        ({"parts": "keys", "sides": "fold"}, "--sides manual"),
        ({"parts": "words", "bleed": 6}, "--bleed 0"),
    ],
)
def test_any_other_option_saves_what_it_is_said_to(typed, option):
    costs = CompleteSet(set_of(ink="mono", plain=True, **typed)).costs
    assert costs.saving.option == option
    flag, value = option.split()
    after = CompleteSet(set_of(ink="mono", plain=True, **{**typed, flag[2:]: value})).costs.whole
    assert costs.saving.saves.sheets == costs.whole.sheets - after.sheets
    if flag == "--parts":
        assert costs.saving.saves.cuts == costs.whole.cuts - after.cuts
        assert costs.saving.saves.ink == pytest.approx(costs.whole.ink - after.ink, rel=0.1)


def test_the_cuts_are_the_lines_that_the_cards_edges_lie_on():
    run = set_of(WORDS, parts="words,keys", count=8, bleed=1)
    for part in ("words", "keys"):
        fronts = [
            face for face in faces_in(run.pdf(CompleteSet(run).sections)) if (face.part, face.side) == (part, "front")
        ]
        lines = {(face.page, index % 2, round(edge, 2)) for face in fronts for index, edge in enumerate(face.cut)}
        assert CompleteSet(run).costs.parts[part].cuts == len(lines)
    # Two sheets: one join, and then four sides.
    assert CompleteSet(set_of(WORDS, parts="board")).costs.whole.cuts == 5


def test_the_command_and_the_parts_list_give_the_same_figures(cardgen):
    said = cardgen("build", "spy-alley", "-o", "set", "--parts", "identities,pawns,die").stdout
    pages = texts(Path("set/complete.pdf").read_bytes())
    sheets, cuts, ink = re.search(r"(\d+) sheets, (\d+) straight cuts and .* ink as (\d+) pages of text", said).groups()
    assert int(sheets) == len(pages) / 2 == 3
    assert f"In all {sheets} {cuts} {ink} " in pages[0]
    assert re.search("--ink low would save most. It saves .*", said)[0] in pages[0]
    assert re.search(r"Pawns 6 22×124 1 † 9 \d+ 5-6 ", pages[0])


def test_the_figures_are_plain_and_a_shop_has_none():
    costs = json.loads(json.dumps(CompleteSet(small("spy-alley", "poster", "colour")).costs.as_json()))
    assert costs["whole"]["cuts"] == sum(one["cuts"] for one in costs["parts"].values())
    assert costs["whole"]["ink"] == pytest.approx(sum(one["ink"] for one in costs["parts"].values()))
    assert costs["whole"]["sheets"] == sum(one["sheets"] for one in costs["parts"].values()) - 4
    assert CompleteSet(set_of(WORDS, paper="card", parts="words")).costs is None


def test_a_smaller_margin_is_named_only_when_it_saves_paper(cardgen):
    assert "--margin 4 takes 4 sheets instead of 5" in cardgen("keycards", "--plain").stdout
    assert len(texts(pdf_of("keys", plain=True, margin=4))) == 2 * 4
    for flags in (("--margin", 4), ("--count", 8), ("--paper", "card", "--count", 2)):
        assert "--margin" not in cardgen("keycards", "--plain", *flags).stdout
