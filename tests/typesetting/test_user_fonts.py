import re
from pathlib import Path

import pytest
from PIL import ImageStat

from cardgen.core.bundled import FONTS
from cardgen.core.problems import CardgenError
from cardgen.inputs.sources import DiskFile
from cardgen.typesetting.fonts import user_font
from cardgen.typesetting.shaping import Typesetter
from tests.support.built_fonts import BAR, CORNERS, colour_font, thin_variable_font
from tests.support.editing import EditedPdf
from tests.support.fonts import as_woff, box_font
from tests.support.looking import crop, ink_edges, picture, texts
from tests.support.making import deck_with, errors_in, pdf_of, run_of
from tests.support.tools import run_tool

PLATE = (6, 26, 62, 40)


def card(word, **typed):
    return pdf_of("words", deck_with([word]), paper="card", bleed=0, ink="mono", **typed)


def darkness(data):
    return 255 - ImageStat.Stat(crop(picture(data), PLATE).convert("L")).mean[0]


def test_a_truetype_font_replaces_the_words_own():
    light = card("whale", font=FONTS / "FiraSansCondensed-Regular.ttf")
    assert 0 < darkness(light) < 0.75 * darkness(card("whale"))
    assert "WHALE" in texts(light)[0]


def test_a_cff_font_supplies_a_missing_character_and_bundled_fonts_supply_the_rest():
    Path("box.otf").write_bytes(box_font("ក"))
    left, top, right, bottom = ink_edges(crop(picture(card("ក", font="box.otf"), scale=10), PLATE, 10), 10, 128)
    assert (right - left, bottom - top) == pytest.approx((0.5 * 9.4, 0.7 * 9.4), abs=0.2)
    mixed = card("aក猫", font="box.otf")
    assert errors_in(mixed) == []
    Path("mixed.pdf").write_bytes(mixed)
    assert "Aក猫" in run_tool("pdftotext", "-enc", "UTF-8", "mixed.pdf", "-")


def test_a_deck_names_fonts_from_its_own_folder():
    Path("game").mkdir()
    Path("game/box.otf").write_bytes(box_font("ក"))
    Path("game/deck.yaml").write_text(deck_with(["ក"], "fonts: [box.otf]"), "utf-8")
    assert "ក" in texts(pdf_of("words", "game/deck.yaml"))[0]


def test_a_short_word_in_a_wide_font_is_reported_as_small():
    Path("wide.otf").write_bytes(box_font("W", width=4000))
    problems = run_of(["words"], deck_with(["wwwwwwww"]), font="wide.otf").problems
    assert "small-text" in [problem.code for problem in problems]


@pytest.mark.parametrize(
    "data", [as_woff("A"), b"", b"not a font", box_font("A")[:40]], ids=["woff", "empty", "text", "cut"]
)
def test_what_is_not_an_outline_font_is_refused(data):
    Path("odd.ttf").write_bytes(data)
    with pytest.raises(CardgenError, match=r"odd\.ttf.*Use a TTF, OTF or TTC file, not WOFF"):
        card("a", font="odd.ttf")


@pytest.mark.parametrize("outline", [[], CORNERS], ids=["empty", "corners"])
def test_a_letter_that_is_only_a_coloured_picture_comes_from_the_next_font(outline):
    Path("colour.ttf").write_bytes(colour_font({"O": outline, "X": BAR}))
    assert darkness(card("moon", font="colour.ttf")) == pytest.approx(darkness(card("moon")), rel=0.02)
    assert darkness(card("x", font="colour.ttf")) < darkness(card("x")) / 2


def test_a_font_of_nothing_but_coloured_pictures_is_refused():
    Path("colour.ttf").write_bytes(colour_font({"O": []}))
    with pytest.raises(CardgenError, match=r"colour\.ttf.*only coloured pictures"):
        card("moon", font="colour.ttf")


@pytest.mark.parametrize("word", ["moon", "woa", "toy", "aov", "robot"])
@pytest.mark.parametrize("keeps_its_box", [False, True])
def test_check_notices_a_blank_letter(word, keeps_its_box):
    pdf = EditedPdf(card(word))
    font = pdf.find("/Subtype /Type3")
    meanings = pdf.stream(int(re.search(r"/ToUnicode (\d+)", pdf.objects[font])[1]))
    code = int(re.search(r"<(\w\w)><004f>", meanings)[1], 16)
    letter = int(re.search(rf"/g{code} (\d+)", pdf.objects[font])[1])
    box = pdf.stream(letter).partition(" d1")[0]
    pdf.set_stream(letter, f"{box if keeps_its_box else box.split()[0] + ' 0 -1 -1 1 1'} d1 ")
    assert [problem.code for problem in errors_in(pdf.save())] == ["hidden-text"]


def test_a_variable_font_is_bold_on_a_card():
    Path("thin.ttf").write_bytes(thin_variable_font("I"))
    left, _, right, _ = ink_edges(crop(picture(card("i", font="thin.ttf"), scale=10), PLATE, 10), 10, 128)
    assert right - left == pytest.approx(0.34 * 9.4, abs=0.2)


@pytest.mark.parametrize(("style", "width"), [("regular", 190), ("bold", 340), ("title", 340)])
def test_a_variable_font_takes_the_weight_of_each_role(style, width):
    Path("thin.ttf").write_bytes(thin_variable_font("ក"))
    thin = user_font(DiskFile(Path("thin.ttf")))
    for setter in (Typesetter("km", [thin]), Typesetter("km", lettering={style: thin})):
        ((font, ((glyph, _, _),)),) = setter.shape("ក", style).runs
        assert font.metrics(glyph).right - font.metrics(glyph).left == width
