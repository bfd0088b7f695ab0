"""The weight of each script, and text in a theme's own fonts."""

import pytest
from PIL import ImageChops, ImageStat

from cardgen.core.bundled import FONTS
from cardgen.core.geometry import Box, Size
from cardgen.drawing.paints import PAPER
from cardgen.pieces.parts import Face, Part, Piece
from cardgen.typesetting.fitting import fit
from cardgen.typesetting.fonts import BOLD, REGULAR, bundled_font
from cardgen.typesetting.shaping import STYLES, Typesetter
from tests.support.looking import ink_edges, picture
from tests.support.making import run_of
from tests.support.setting import printed_lines

SCALE = 8
SIZE = Size(120, 40)
# It has Latin letters, but no Vietnamese or Cyrillic ones.
THEME_FONT = bundled_font("NotoSansHebrew-SemiBold.ttf")
THEMED = Typesetter("en", lettering=dict.fromkeys(STYLES, THEME_FONT))
SCRIPTS = ["东京学校", "さくらケーキ", "학교사과", "مدرسة", "שלום", "कमल", "แมว"]
SCRIPTS += ["বাংলা", "தமிழ்", "తెలుగు", "ქართული", "ՀԱՅԱ", "ኢትዮጵያ"]


def printed(texts, style, setter=None):
    """Each in the middle of a page of its own, at 20 mm to the em."""
    run = run_of(["tiles"], paper="card", bleed=0, ink="mono")

    def face(text):
        def draw(pen):
            box = Box(0, 0, *SIZE)
            pen.block(fit(setter or pen.setter, text, style, *SIZE, 20), box, "ink")

        return Face(draw)

    pieces = [Piece(number, face(text), None) for number, text in enumerate(texts, 1)]
    data = run.pdf(run.sections([Part("tiles", SIZE, PAPER, pieces)]))
    return [picture(data, page, SCALE).convert("L") for page in range(1, len(texts) + 1)]


def stroke(image):
    """Twice the ink's area over the length of its edge."""
    ink = image.point(lambda level: 255 * (level < 128))
    edges = (ImageChops.difference(ink, ImageChops.offset(ink, *step)) for step in ((1, 0), (0, 1)))
    return 2 * ImageStat.Stat(ink).sum[0] / sum(ImageStat.Stat(edge).sum[0] for edge in edges)


def fonts_of(*lines):
    return {run.font for line in lines for run in line.runs if run.glyphs}


@pytest.mark.parametrize(
    ("style", "latin", "least", "most"),
    [("word", "SPRING", 0.7, 1.1), ("title", "SPRING", 0.7, 1.1), ("regular", "player", 0.85, 1.2)],
)
def test_every_script_has_about_the_weight_of_latin(style, latin, least, most):
    standard, *strokes = map(stroke, printed([latin, *SCRIPTS], style))
    shares = {text: width / standard for text, width in zip(SCRIPTS, strokes, strict=True)}
    assert {text: share for text, share in shares.items() if not least < share < most} == {}


def test_what_prints_on_a_card_prints_in_running_text_too():
    setter = Typesetter("en")
    for text in ("\u3400", "\uf9a4", "⚀"):  # each is in only one of the two weights
        assert all(setter.shape(text, style).width for style in STYLES)


def test_every_font_has_its_licence():
    families = {path.stem.partition("-")[0] for path in FONTS.glob("*.tt[fc]")}
    assert families == {path.name.partition("-")[0] for path in FONTS.glob("*-LICENSE.txt")}


@pytest.mark.parametrize("file", [BOLD, "NotoSansSC-Bold.ttf", "NotoSansDevanagari-SemiBold.ttf"])
def test_capitals_are_centred_whatever_their_height(file):
    (image,) = printed(["HELM"], "title", Typesetter("en", lettering={"title": bundled_font(file)}))
    _, top, _, bottom = ink_edges(image, SCALE, 128)
    assert top == pytest.approx(SIZE.height - bottom, abs=0.2)


@pytest.mark.parametrize("style", STYLES)
def test_a_line_that_the_themes_font_cannot_spell_is_all_in_the_plain_one(style):
    assert fonts_of(THEMED.shape("CAFÉ 12, L’EAU", style)) == {THEME_FONT}
    for text in ("VIỆT NAM", "WHALE КИТ", "5 ₽"):
        assert THEMED.shape(text, style) == Typesetter("en").shape(text, style)


def test_an_emoji_does_not_cost_a_line_its_font():
    assert THEMED.shape("CAT 🐈 1️⃣", "word").runs[0].font is THEME_FONT


def test_every_line_of_a_phrase_falls_back_together():
    block = fit(THEMED, "A LONG PHRASE THAT ENDS IN КИТ", "word", 55, 14, 9)
    assert len(block.lines) == 2
    assert fonts_of(*block.lines) == {bundled_font(BOLD)}


def test_a_paragraph_is_measured_in_the_font_that_it_falls_back_to():
    text = "Each player takes a card and lays it face down on the table, and then waits for Анна to speak."
    plain = Typesetter("en")
    lines = printed_lines(THEMED, text, 12)
    assert lines == printed_lines(plain, text, 12)
    assert fonts_of(*lines) == {bundled_font(REGULAR)}
