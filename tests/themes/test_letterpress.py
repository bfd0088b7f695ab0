"""The letterpress theme has no spies in its words or its art, and saves ink."""

import re
import unicodedata

import pytest
from PIL import Image, ImageChops, ImageFont, ImageStat

from cardgen.building.complete import CompleteSet
from cardgen.core.bundled import DATA, languages
from cardgen.drawing.artwork import Artwork
from cardgen.drawing.themes.loading import bundled_theme
from cardgen.language.phrases import GAP, Phrases
from tests.support import looking
from tests.support.making import complete_pdf, errors_in, pdf_of, run_of

THEME = bundled_theme("letterpress")
GAMES = ("codenames", "spy-alley")
OF_SPIES = {
    "en": r"\bspy|spies|agent|assassin|nation|embassy|french",
    "de": r"spion|agent|attentäter|geheimdienst|botschaft|länder|\bland(es)?\b|frankreich",
    "es": r"espía|agente|asesino|\bnaci[oó]n|embajada|francia",
    "fr": r"espion|\bagent|assassin|\bnation|ambassade|france",
    "it": r"\bspi[ae]\b|\bagent|assassino|\bnazion|ambasciata|francia",
    "pl": r"szpieg|agen[tc]|zabójc|\bkraj|ambasad|francja",
    "pt-BR": r"espi[ãõo]|agente|assassino|\bnaç|embaixada|frança",
    "ru": r"шпион|агент|убийц|\bстран[аыуе]?\b|посольств|франция",
    "zh-Hans": "间谍|特工|杀手|国|使馆",
    "ar": r"جاسوس|جواسيس|عميل|عملا[ءئؤ]|قاتل|دول[ةت]|سفار|فرنسا",
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", languages())
def test_no_phrase_speaks_of_spies_nations_or_assassins(language, game):
    def of_spies(wording):
        phrases = Phrases(language, game, wording=wording).printed()
        return [key for key, one in phrases.items() if re.search(OF_SPIES[language], GAP.sub("", str(one)).lower())]

    assert len(of_spies("usual")) > 10
    assert of_spies(THEME.wording) == []


def test_it_has_no_people_hats_or_skyline():
    for group in THEME.root["cast"].fields:
        assert all(isinstance(THEME.person(group, index), Artwork) for index in range(THEME.cast_size(group)))
    assert not [role for role in THEME.root["scenes"].fields if any(one.get("skyline") for one in THEME.scene(role))]
    assert not [
        icon.text for icon in THEME.root["icons"].fields.values() if re.search("detective|hat|glasses", icon.text)
    ]
    for name in ("lid-frame", "banner-frame", "board-frame", "note-frame", "pawn", "embassy"):
        assert THEME.file(f"{name}.svg").path.parent == DATA / "themes" / "letterpress"


def test_a_nation_takes_the_themes_emblem_unless_it_has_its_own():
    def card(emblem):
        deck = f"extends: spy-alley\ntheme: letterpress\nnations: {{french: {{{emblem}}}}}"
        return looking.picture(pdf_of("identities", deck, paper="card"), 1, 2)

    assert card("colour: purple") == card("emblem: moon") != card("emblem: anchor")


def test_two_items_with_one_name_get_a_warning():
    run = run_of(["aids"], "extends: spy-alley\nitems:\n  key: Map\n  disguise: map\n  password: Code book")
    assert [one.line for one in run.problems if one.code == "same-name"] == [4, 5]


@pytest.mark.parametrize("style", ["regular", "bold", "italic", "bold-italic", "title"])
def test_the_serif_spells_latin_greek_and_cyrillic(style):
    letters = "àâäãåæçéèêëñöøœßüąćęłńśźżčěřšžőűğışșțơưệαβγώабвгдёжщъыэюяіїєґ"
    typed = unicodedata.normalize("NFC", letters + letters.upper()) + "¿¡«»„“”’–—…·×€£"
    assert [one for one in typed if not THEME.lettering()[style].glyph(one)] == []


@pytest.mark.parametrize("face", ["Regular", "Medium", "Bold", "Italic", "BoldItalic"])
def test_the_figure_one_has_no_level_serif_on_top_to_make_it_an_i(face):
    mask = ImageFont.truetype(DATA.parent / "fonts" / f"Alegreya-{face}.ttf", 200).getmask("1")
    width, height = mask.size
    inked = [sum(mask.getpixel((x, y)) > 127 for x in range(width)) for y in (height // 12, height * 2 // 3)]
    assert inked[0] < 1.7 * inked[1]


@pytest.mark.parametrize("ink", ["colour", "low", "mono"])
def test_a_keys_back_is_inked_behind_every_cell(ink):
    back = looking.picture(pdf_of("keys", theme="letterpress", ink=ink, count=1, paper="card", bleed=3), 2, 6)
    darkness = ImageChops.invert(back.convert("L")).resize((9, 9), Image.Resampling.BOX)
    edges = [darkness.crop(box) for box in ((0, 0, 9, 2), (0, 7, 9, 9), (0, 0, 2, 9), (7, 0, 9, 9))]
    assert min(ImageStat.Stat(edge).extrema[0][0] for edge in edges) > 255 * 0.15


@pytest.mark.slow
def test_the_word_game_takes_at_most_90_pages_worth_of_ink():
    assert CompleteSet(run_of(theme="letterpress")).costs.whole.ink <= 90


@pytest.mark.slow
@pytest.mark.parametrize("ink", ["colour", "low", "mono"])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_passes_its_check(game, ink):
    assert errors_in(complete_pdf(game, theme="letterpress", ink=ink)) == []
