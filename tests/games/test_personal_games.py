"""A deck's own names, faces and wording reach every piece."""

import itertools
import re
import shutil
from functools import cache
from pathlib import Path
from unicodedata import normalize

import pypdfium2
import pytest
import yaml
from PIL import Image, ImageChops

from cardgen import CardgenError, build, check, load_deck
from cardgen.core.bundled import FONTS, theme_names
from cardgen.drawing.paints import channels
from cardgen.drawing.themes.loading import bundled_theme
from cardgen.games.common.lid import SEAM
from cardgen.inputs.sources import MemoryFile
from tests.support import looking
from tests.support.files import text, write
from tests.support.making import errors_in, pdf_of, run_of

EXAMPLES = Path(__file__).parents[2] / "examples"
WEDDING, FAMILY = str(EXAMPLES / "wedding/wedding.yaml"), str(EXAMPLES / "family/family.yaml")
LIME = (40, 250, 40)


def words(part, deck, **typed):
    return " ".join(" ".join(looking.texts(pdf_of(part, deck, **typed))).split())


def face(part, deck, page=1, scale=3, **typed):
    return looking.picture(pdf_of(part, deck, paper="card", bleed=0, **typed), page, scale)


def where_is(colour, image):
    distance = ImageChops.difference(image, Image.new("RGB", image.size, colour))
    red, green, blue = distance.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: 255 * (level < 12))


def deck_file(contents):
    Image.new("RGB", (1200, 900), LIME).save("lime.jpg")
    return str(write("deck.yaml", contents))


@pytest.fixture(scope="module")
def wedding(tmp_path_factory):
    return cache(lambda: build(WEDDING, tmp_path_factory.mktemp("wedding"), seed=1, count=8))


def test_the_examples_build_without_a_warning(wedding):
    assert [one for result in (wedding(), build(FAMILY)) for one in result.problems if one.severity != "note"] == []


def test_the_rules_say_team_anna_and_never_red(wedding):
    folder = wedding().files[0].parent
    assert not re.search(r"(?i)\b(red|blue|assassin|bystander)s?\b", text(folder / "complete.pdf"))
    for name in ("Team Anna", "Team Tom", "The caterer", "Plus-one", "never needed a clue"):
        assert name in text(folder / "rules.pdf")
    for line in ("12 JUNE", "TWO FAMILIES. ONE TABLE.", "never needed a clue"):
        assert line in text(folder / "box-lid.pdf")


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("layout", ["three-teams", "duet", "easy"])
def test_no_layout_or_language_keeps_a_stock_name(layout, language):
    roles = ", ".join(
        f"{role}: {{name: Name{index}}}" for index, role in enumerate(("red", "blue", "green", "bystander", "assassin"))
    )
    deck = f"extends: codenames\nroles: {{{roles}}}"
    printed = " ".join(words(part, deck, layout=layout, lang=language) for part in ("rules", "tiles", "box-base"))
    assert not re.search(r"(?i)\b(red|blue|green|assassin|bystander|rojo|azul|verde|asesino|civil)(e?s)?\b", printed)


def test_a_team_with_only_a_new_colour_goes_by_its_shape():
    assert "(Diamonds and Blue)" in words("rules", "extends: codenames\nroles: {red: {colour: orange}}")


@pytest.mark.parametrize("ink", ["colour", "low", "mono"])
@pytest.mark.parametrize("theme", theme_names())
def test_check_reads_any_colours(theme, ink):
    colours = zip(
        ("red", "blue", "green", "bystander", "assassin"), ("yellow", "black", "pink", "purple", "white"), strict=True
    )
    deck = f"extends: codenames\nroles: {{{', '.join(f'{role}: {{colour: {one}}}' for role, one in colours)}}}"
    run = run_of(["keys", "tiles"], deck, layout="three-teams", count=3, ink=ink, theme=theme)
    assert errors_in(run.pdf(run.sections())) == []


@pytest.mark.parametrize(
    ("colours", "said"),
    [
        (('"#cb3227"', '"#c83a30"'), "so alike"),
        (('"#d03020"', '"#688000"'), "colour-blind"),
        (('"#b0308a"', "teal"), None),
    ],
)
def test_colours_that_could_be_confused_get_a_warning_at_their_line(colours, said):
    deck = write(
        "deck.yaml", "extends: codenames\nroles:\n  red: {{colour: {}}}\n  blue: {{colour: {}}}".format(*colours)
    )
    found = [
        (said in one.message, one.line) for one in check(deck).files[0].problems if one.code == "confusable-colours"
    ]
    assert found == [(True, 4)] * bool(said)


def test_too_few_pictures_are_filled_out_by_the_cast_and_reach_the_lid():
    deck = deck_file("extends: codenames\nroles: {red: {pictures: [lime.jpg]}}")
    has_photo = [bool(where_is(LIME, face("tiles", deck, page)).getbbox()) for page in (1, 2, 3)]
    assert has_photo == [True, True, False]
    assert where_is(LIME, face("box-lid", deck, scale=1)).getbbox()


def test_a_nations_photo_reaches_the_card_the_board_and_the_lid():
    deck = deck_file("extends: spy-alley\nnations: {french: {name: Dad, picture: lime.jpg}}")
    assert all(where_is(LIME, face(part, deck, scale=1)).getbbox() for part in ("identities", "board", "box-lid"))
    assert "EMBASSY OF DAD" in words("board", deck, paper="card")
    assert "EMBAJADA DE DAD" in words("board", deck, paper="card", lang="es")


def test_a_renamed_nation_is_not_drawn_as_the_stock_spy():
    skin = (0xEB, 0xB9, 0x8F)
    stock, cat = (
        face("identities", deck) for deck in ("spy-alley", "extends: spy-alley\nnations: {french: {name: The cat}}")
    )
    assert where_is(skin, stock).histogram()[255] > 500 > where_is(skin, cat).histogram()[255]


def test_items_and_spaces_have_their_names_everywhere():
    for part in ("rules", "board", "scorecards", "aids", "gifts"):
        printed = words(part, FAMILY, paper="card").lower()
        assert "remote control" in printed
        assert not re.search(r"\b(keys?|passwords?|disguises?|code books?|black market|embassy)\b", printed), part


@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize(
    "more", ["", "cover: lime.jpg\nsubtitle: A line\ndedication: For you", "roles: {red: {pictures: lime.jpg}}"]
)
def test_the_lids_seam_crosses_no_lettering_and_no_picture(theme, more):
    data = pdf_of(
        "box-lid",
        deck_file(f"extends: codenames\ntitle: The Longest Title Of All\n{more}"),
        paper="card",
        bleed=0,
        theme=theme,
    )
    middle = looking.page_sizes(data)[0][0] / 2
    letters = pypdfium2.PdfDocument(data)[0].get_textpage()
    boxes = [letters.get_charbox(index) for index in range(letters.count_chars())]
    assert len(boxes) > 100
    assert all(
        min(abs(left * looking.MM - middle), abs(right * looking.MM - middle)) > SEAM - 1 for left, _, right, _ in boxes
    )
    photo = where_is(LIME, looking.picture(data, 1, 1)).getbbox()
    assert (photo and photo[0] > middle + SEAM - 1) or not more


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_a_logo_is_on_the_backs_in_its_own_colours_and_with_its_holes(kind):
    write(
        "logo.svg", '<svg viewBox="0 0 3 3"><path fill="#28fa28" fill-rule="evenodd" d="M0 0h3v3H0zM1 1h1v1H1z"/></svg>'
    )
    image = Image.new("RGBA", (90, 90), (*LIME, 255))
    image.paste((0, 0, 0, 0), (30, 30, 60, 60))
    image.save("logo.png")
    for game, part in (("codenames", "keys"), ("spy-alley", "moves")):
        deck = deck_file(f"extends: {game}\nlogo: logo.{kind}")
        back = face(part, deck, 2, ink="low")
        left, top, right, bottom = where_is(LIME, back).getbbox()
        assert back.getpixel(((left + right) // 2, (top + bottom) // 2)) == (255, 255, 255)
    red, green, _ = face("moves", deck, 2, ink="mono").split()
    assert not ImageChops.difference(red, green).getbbox()


def test_a_reprint_keeps_what_the_run_had_whatever_the_deck_has_become():
    shutil.copytree(EXAMPLES / "wedding", "mine")
    deck = Path("mine/wedding.yaml")
    build(deck, "out", parts="tiles,rules", paper="card")
    changed = (
        deck.read_text("utf-8")
        .replace("Team Anna", "Other")
        .replace("12 June", "Later")
        .replace("letterpress", "poster")
    )
    deck.write_text(changed.replace("text:\n", "text:\n  rules.teams.aim.heading: New\n"), "utf-8")
    build(deck, "out", only=["tiles:1", "rules"])
    again = [looking.picture(Path("out/reprint.pdf").read_bytes(), page, 1) for page in (1, 3)]
    assert again == [looking.picture(Path(f"out/{name}.pdf").read_bytes(), 1, 1) for name in ("rules", "tiles")]


def test_every_listed_phrase_can_be_given_back(cardgen):
    for game in ("codenames", "spy-alley"):
        listed = yaml.safe_load(cardgen("list", "text", game, "--lang", "fr").output)
        assert len(listed) > 120
        write("phrases.yaml", yaml.safe_dump(listed))
        deck = deck_file(f"extends: {game}\nlanguage: fr\ntext: phrases.yaml")
        assert words("rules", deck) == words("rules", game, lang="fr")


def test_own_text_stays_text():
    odd = "{a.b} {0!r} %s <b>(x)</b> \\n }{"
    deck = yaml.safe_dump(
        {"extends": "codenames", "text": {"rules.teams.end.win": odd}, "roles": {"red": {"name": "{cells}"}}}
    )
    assert odd in words("rules", deck)
    assert "({cells} and Blue)" in words("rules", deck)


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("cover: {teams: {taglin: Hi}}", "Did you mean 'cover.teams.tagline'"),
        ("cover.teams.players: '{lest} or more'", "Did you mean '{least}'"),
        ("cover.teams.tagline: Hi {name}", "no gaps"),
        ("rules.teams.guess.own: Yours", "Did you mean 'rules.teams.guess.own.lead'"),
        ("zzz: Hi", "cardgen list text"),
        ("cover.teams.tagline: [a, b]", "single value"),
    ],
)
def test_a_slip_in_text_is_an_error_at_its_line(entry, said):
    with pytest.raises(CardgenError) as refusal:
        load_deck(write("deck.yaml", f"extends: codenames\ntext:\n  {entry}"))
    (problem,) = refusal.value.problems
    assert (said in problem.message, problem.line) == (True, 3), problem


LONG = "Pneumonoultramicroscopicsilicovolcanocon"


@pytest.mark.parametrize(
    ("game", "entry", "part"),
    [
        ("spy-alley", f"nations: {{french: {{name: {LONG}}}}}", "scorecards"),
        ("spy-alley", f"items: {{key: {LONG}}}", "scorecards"),
        ("spy-alley", f"title: {LONG}{LONG}", "scorecards"),
        ("codenames", f"roles: {{assassin: {{name: {LONG}}}}}", "tiles"),
        ("codenames", f"text: {{key.top: {LONG}}}\nlayout: duet", "keys"),
    ],
)
def test_own_text_that_shrinks_past_reading_is_reported_at_its_line(game, entry, part):
    (problem,) = [one for one in run_of(None, f"extends: {game}\n{entry}").problems if one.code == "small-text"]
    assert (problem.line, problem.values["part"]) == (2, part)


def test_a_name_with_spaces_wraps_instead_of_shrinking():
    run = run_of(None, "extends: spy-alley\nnations: {french: {name: Uncle Jo and Aunt Flo}}")
    assert [one for one in run.problems if one.code == "small-text"] == []


def test_a_title_font_sets_the_title_and_nothing_else():
    font = FONTS / "FiraSansCondensed-Regular.ttf"
    usual, own = (face("rules", "codenames", scale=2, title_font=one) for one in (None, font))
    _, top, _, bottom = ImageChops.difference(usual, own).getbbox()
    assert 2 * 15 <= top < bottom <= 2 * 32


@pytest.mark.parametrize("size", [(1200, 900), (700, 1000), (1500, 500)], ids=str)
@pytest.mark.parametrize(("theme", "colour"), [("poster", "highlight.wash"), ("playground", "rainbow_1")])
def test_no_sliver_of_the_sun_or_the_rainbow_shows_over_a_cover_picture(theme, colour, size):
    def shows(deck):
        lid = face("box-lid", deck, scale=2, theme=theme)
        middle = lid.crop((lid.width // 2, lid.height * 0.4, lid.width * 0.62, lid.height * 0.6))
        return where_is(channels(paint.colour), middle).getbbox() is not None

    paint = bundled_theme(theme).paints[colour]
    Image.new("RGB", size, LIME).save("cover.jpg")
    assert shows("codenames")
    assert not shows(str(write("deck.yaml", "extends: codenames\ncover: cover.jpg")))


@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize("title", ["Anna & Tom", "Hello Hello Hello"])
def test_a_title_stands_clear_of_its_subtitle_on_the_lid(theme, title):
    deck = f"extends: codenames\ntitle: {title}\nsubtitle: '777'\ndedication: for you"
    letters = pypdfium2.PdfDocument(pdf_of("box-lid", deck, paper="card", theme=theme))[0].get_textpage()
    boxes = [(letters.get_text_range(index, 1), letters.get_charbox(index)) for index in range(letters.count_chars())]
    # The top lies on its side, and the walls' subtitles are smaller.
    top, level, _, _ = max((box for letter, box in boxes if letter == "7"), key=lambda box: box[2] - box[0])
    above = [box[2] for letter, box in boxes if letter.isalpha() and box[2] < top and abs(box[1] - level) < 100]
    assert (top - max(above)) * looking.MM > 7


def test_accents_give_the_same_files_however_they_are_stored():
    deck = (
        "extends: base é.yaml\ntitle: Año nuevo\nsubtitle: Für Zoë\ndedication: À toi\ncover: fotós/niña.jpg\n"
        "roles: {red: {name: Niña, pictures: fotós}}\ntext: {cover.teams.tagline: Olé}"
    )
    spies = "extends: spy-alley\nnations: {french: {name: Côte}}"
    files = set()
    for typed, stored in itertools.product(("NFC", "NFD"), repeat=2):
        folder = Path(typed + stored)
        photo = folder / normalize(stored, "fotós/niña.jpg")
        photo.parent.mkdir(parents=True)
        Image.new("RGB", (1200, 900), LIME).save(photo)
        write(folder / normalize(stored, "base é.yaml"), "extends: codenames")
        path = str(write(folder / "deck.yaml", normalize(typed, deck)))
        files.add((pdf_of("rules", path), pdf_of("tiles", path), pdf_of("identities", normalize(typed, spies))))
    assert len(files) == 1


def test_decomposed_words_backs_and_hints_print_as_composed_ones(cardgen):
    for form in ("NFC", "NFD"):
        write("words.csv", normalize(form, "año,Übel,déjà\nviệt,ёлка,한글"))
        cardgen("words", "words.csv", "--column", 1, "--back-column", 2, "--hint-column", 3, "-o", f"{form}.pdf")
    assert Path("NFD.pdf").read_bytes() == Path("NFC.pdf").read_bytes()
    assert {"AÑO", "VIỆT", "ЁЛКА"} <= set(" ".join(looking.texts("NFD.pdf")).split())


@pytest.mark.parametrize(("typed", "stored"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_an_upload_is_found_however_its_accents_are_stored(typed, stored):
    deck = MemoryFile("deck.yaml", {normalize(stored, "fotós/niña.jpg"): b"photo"})
    assert deck.beside(normalize(typed, "fotós/niña.jpg")).read() == b"photo"
    assert len(deck.beside(normalize(typed, "fotós")).children()) == 1
