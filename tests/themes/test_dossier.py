"""The dossier theme is sound, saves ink, keeps its secrets, and tells its roles apart."""

import itertools
import unicodedata
from dataclasses import replace
from functools import cache

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from cardgen.core.bundled import DATA
from cardgen.drawing.themes.grammar import theme_grammar
from cardgen.drawing.themes.loading import bundled_theme
from cardgen.drawing.themes.vetting import vet
from cardgen.drawing.vision import who_confuses
from cardgen.games.codenames.claims import RolePlace
from cardgen.games.codenames.rules import LETTERS
from cardgen.inputs.nodes import read_yaml
from cardgen.inputs.sources import DiskFile
from cardgen.typesetting.fitting import fit
from cardgen.typesetting.shaping import Typesetter
from tests.support import looking
from tests.support.making import complete_pdf, errors_in, pdf_of, run_of

GAMES = ("codenames", "spy-alley")
FOLDER = DATA / "themes" / "dossier"
THEME = bundled_theme("dossier")


@cache
def whole_game(game, theme, ink="colour"):
    return complete_pdf(game, theme=theme, ink=ink)


def coverage(image):
    """C + M + Y + K with full black generation, where 1 is a page of solid black."""
    total = 0
    for count, colour in image.getcolors(image.width * image.height):
        brightest = max(colour)
        total += count * (1 - brightest / 255 + sum(brightest - level for level in colour) / (brightest or 1))
    return total / image.width / image.height


@cache
def ink_of(game, theme, ink="colour"):
    # PDFium makes any thin line a whole pixel wide, which counts against a theme of lines.
    with pypdfium2.PdfDocument(whole_game(game, theme, ink)) as document:
        return sum(coverage(page.render(scale=1).to_pil().convert("RGB")) for page in document)


def test_vetting_finds_nothing_and_every_drawing_is_used():
    source, poster = DiskFile(FOLDER / "theme.yaml"), bundled_theme()
    own, problems = read_yaml(source)
    theme_grammar(poster.root).admit(own, problems)
    theme = poster.under(own, "dossier", source)
    assert [*problems, *vet(theme, own, poster)] == []
    assert len(theme.artworks) == len(list(FOLDER.rglob("*.svg")))


@pytest.mark.parametrize(("colour", "expected"), [("white", 0), ("black", 1), ("red", 2), ("#000033", 2.8)])
def test_coverage_counts_all_four_inks(colour, expected):
    assert coverage(Image.new("RGB", (2, 2), colour)) == pytest.approx(expected)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_game_takes_at_most_a_third_of_the_posters_ink(game):
    in_colour = ink_of(game, "dossier")
    assert in_colour <= ink_of(game, "poster") / 3
    assert ink_of(game, "dossier", "low") <= in_colour
    assert ink_of(game, "dossier", "mono") <= in_colour


@pytest.mark.parametrize("ink", ["colour", "mono"])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_passes_its_check(game, ink):
    assert errors_in(whole_game(game, "dossier", ink)) == []


@pytest.mark.parametrize("ink", ["colour", "low", "mono"])
def test_a_keys_back_is_inked_behind_every_cell_and_into_the_bleed(ink):
    back = looking.picture(pdf_of("keys", theme="dossier", ink=ink, count=1, paper="card", bleed=3), page=2, scale=6)
    darkness = ImageChops.invert(back.convert("L")).resize((9, 9), Image.Resampling.BOX)
    assert ImageStat.Stat(darkness).extrema[0][0] > 255 * 0.15


def test_roles_differ_for_every_kind_of_eye():
    for one, other in itertools.combinations(LETTERS, 2):
        assert who_confuses(THEME.hue(one).colour, THEME.hue(other).colour) is None


def test_no_two_people_share_a_face():
    faces = [person["parts"].items[1].text for group in THEME.root["cast"].fields.values() for person in group.items]
    assert len(set(faces)) == len(faces)
    assert THEME.cast_size("agents") >= 16


@pytest.mark.parametrize("style", ["regular", "bold", "word"])
def test_the_typewriter_spells_latin_greek_and_cyrillic(style):
    letters = "àâäãåæçéèêëíîïñóôöõøœßúùûüÿąćęłńśźżčďěňřšťůžőűğışășțāēģīķļņūėįųđơưệαβγώабвгдёжщъыэюяіїєґ"
    typed = unicodedata.normalize("NFC", letters + letters.upper()) + "¿¡«»„“”’–—…·×€£"
    assert [one for one in typed if not THEME.lettering()[style].glyph(one)] == []


@pytest.mark.parametrize(
    ("title", "font"),
    [("TOP SECRET FILES", "title"), ("ТАЙНЫЕ АГЕНТЫ", "bold"), ("SECRET FILES ОЛЬГИ", "bold"), ("SECRET שלום", None)],
)
def test_a_title_that_the_stencil_cannot_spell_is_typed(title, font):
    lettering = THEME.lettering()
    block = fit(Typesetter("ru", lettering=lettering), title, "title", 60, 60, 20)
    used = {run.font for line in block.lines for run in line.runs}
    assert len(block.lines) > 1
    assert used == {lettering[font]} if font else used.isdisjoint(lettering.values())


@pytest.mark.parametrize("language", ["ru", "pt-BR"])
def test_a_caption_of_two_lines_keeps_clear_of_the_stamp(language):
    run = run_of(["tiles"], theme="dossier", lang=language, paper="card", bleed=0)
    (tiles,) = run.kit.parts
    (stamp,) = (claim.box for claim in tiles.claims if isinstance(claim, RolePlace))
    double = run.pdf(run.sections([replace(tiles, pieces=tiles.pieces[16:17])]))
    letters = pypdfium2.PdfDocument(double)[0].get_textpage()
    assert len(letters.get_text_range().split()) == 2
    top = max(letters.get_charbox(index)[3] for index in range(letters.count_chars()))
    caption = tiles.size.height - top * looking.MM
    between = looking.crop(looking.picture(double, 1, 12), (stamp.x, caption - 1.1, stamp.right, caption - 0.1), 12)
    assert between.convert("L").getextrema()[0] > 200
