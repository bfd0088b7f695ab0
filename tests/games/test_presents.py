"""What makes a set a present: guests by name, a large cover photo, a dedication, and the colours that people name."""

from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from cardgen import CardgenError, build, load_deck
from cardgen.core.bundled import languages, theme_names
from cardgen.core.geometry import Size
from cardgen.drawing.measuring import MeasuringPen
from cardgen.games.common.cover import Cover, couple
from cardgen.games.common.lid import SEAM, Lid
from cardgen.language.phrases import Phrases
from tests.games.test_personal_games import LIME, face, where_is, words
from tests.support import looking
from tests.support.files import write
from tests.support.making import pdf_of, run_of


def deck(text, *photos, size=(600, 600)):
    for index, name in enumerate(photos):
        Path(name).parent.mkdir(exist_ok=True)
        Image.new("RGB", size, LIME if index == 0 else (12 * index, 0, 90)).save(name)
    return str(write("deck.yaml", f"extends: codenames\n{text}"))


def tile_texts(path, **typed):
    """Of the fronts."""
    return [" ".join(text.split()) for text in looking.texts(pdf_of("tiles", path, paper="card", **typed))[::2]]


def said(path, code, parts=("tiles",)):
    return [one for one in run_of(list(parts), path).problems if one.code == code]


def test_guests_are_named_by_the_deck_or_by_their_files():
    files = ("1-sam.jpg", "2 Opa Heinz (1).jpg", "3_anna-lena_müller.jpg", "IMG_2041.jpg")
    roles = "red: {pictures: [{file: f, names: from-files}, {file: a.jpg, name: 'Jo  B'}, b.jpg], guests: [Aunt Edith]}"
    path = deck(f"roles: {{{roles}}}", "a.jpg", "b.jpg", *(f"f/{name}" for name in files))
    names = [text.removeprefix("AGENT").strip() for text in tile_texts(path)[:8]]
    assert names == ["Sam", "Opa Heinz", "Anna-Lena Müller", "", "Jo B", "", "AE Aunt Edith", ""]
    (problem,) = [one for one in load_deck(path).problems if one.code == "unnamed-picture"]
    assert problem.where.file.endswith("IMG_2041.jpg")


def test_a_guests_name_that_no_font_has_is_refused():
    with pytest.raises(CardgenError, match="U\\+13000"):
        pdf_of("tiles", deck("roles: {red: {pictures: {file: a.jpg, name: '\U00013000'}}}", "a.jpg"))


@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize("more", ["", ", name: Great-aunt Beatrice Mary"])
def test_no_name_on_a_tile_comes_near_its_photo(theme, more):
    path = deck(f"roles: {{red: {{name: Mmmmmmmmmm, pictures: {{file: a.jpg{more}}}}}}}", "a.jpg")
    data = pdf_of("tiles", path, paper="card", bleed=0, theme=theme)
    left, _, _, bottom = (edge / 6 for edge in where_is(LIME, looking.picture(data, 1, 6)).getbbox())
    letters = pypdfium2.PdfDocument(data)[0].get_textpage()
    height = looking.page_sizes(data)[0][1]
    for index in range(letters.count_chars()):
        _, _, right, top = (edge * looking.MM for edge in letters.get_charbox(index))
        assert letters.get_text_range(index, 1).isspace() or right < left - 2 or height - top > bottom + 1.2


def test_too_many_photos_are_counted():
    (problem,) = said(deck("roles: {assassin: {pictures: f}}", *(f"f/{n}.jpg" for n in range(5))), "unused-pictures")
    assert "room for 2 of its 5 people, so 3 were left out" in problem.message
    assert problem.where.file.endswith("2.jpg")


@pytest.mark.parametrize("theme", theme_names())
def test_monograms_take_the_place_of_every_stranger(theme):
    roles = "{red: {name: Team Priya}, blue: {name: Team Tom}, assassin: {name: The caterer}}"
    path = deck(f"title: Priya & Tom\nspare_tiles: monograms\nroles: {roles}")
    letters = [text.split()[-1] for text in tile_texts(path, theme=theme)]
    assert letters == [*"P" * 8, *"T" * 8, "P", *["P&T"] * 7, "C"]


def test_repeats_fill_a_team_and_a_note_offers_them():
    roles = "roles: {red: {pictures: [a.jpg, b.jpg]}}"
    (offer,) = said(deck(roles, "a.jpg", "b.jpg"), "few-pictures")
    assert offer.values["count"] == 23
    assert said(deck(f"{roles}\ntheme: letterpress"), "few-pictures") == []
    path = deck(f"{roles}\nspare_tiles: repeats")
    assert said(path, "few-pictures") == []
    data = pdf_of("tiles", path, paper="card", bleed=0)
    is_first = [bool(where_is(LIME, looking.picture(data, page, 1)).getbbox()) for page in range(1, 19, 2)]
    assert is_first == [True, False] * 4 + [False]


def test_a_reprint_keeps_the_guests_the_monograms_and_the_accent():
    roles = "theme: letterpress\naccent: sage\nspare_tiles: monograms\nroles: {red: {guests: [Sam]}}"
    build(deck(roles), "out", parts="tiles,stand", paper="card")
    build(deck("roles: {red: {guests: [Jo, Kim]}}"), "out", only=["tiles:1-2", "stand"])
    again = [looking.picture(Path("out/reprint.pdf").read_bytes(), page, 1) for page in (1, 3, 5)]
    first = [("tiles", 1), ("tiles", 3), ("stand", 1)]
    assert again == [looking.picture(Path(f"out/{name}.pdf").read_bytes(), page, 1) for name, page in first]


@pytest.mark.parametrize(
    ("size", "theme", "lang"),
    [
        ((1600, 900), "poster", "en"),
        ((900, 900), "playground", "en"),
        ((900, 1200), "letterpress", "en"),
        ((900, 1600), "dossier", "ar"),
    ],
)
def test_a_cover_photo_has_35_per_cent_of_the_lid_and_none_of_its_seam(size, theme, lang):
    lid = face("box-lid", deck("cover: a.jpg", "a.jpg", size=size), scale=2, theme=theme, lang=lang)
    photo = where_is(LIME, lid)
    assert photo.histogram()[255] / 4 >= 0.35 * 232 * 162
    left, _, right, _ = (edge / 2 - lid.width / 4 for edge in photo.getbbox())
    assert left > SEAM - 1 or right < 1 - SEAM


@pytest.mark.parametrize(("size", "is_turned"), [((1200, 900), True), ((900, 1200), False)])
def test_the_lid_turns_to_suit_its_photo(size, is_turned):
    data = pdf_of("box-lid", deck("cover: a.jpg\ndedication: lll", "a.jpg", size=size), paper="card")
    letters = pypdfium2.PdfDocument(data)[0].get_textpage()
    left, bottom, right, top = letters.get_charbox(letters.get_text_range().index("lll"))
    assert (right - left > top - bottom) == is_turned


def test_a_small_lid_keeps_its_text_readable():
    job = run_of(["rules"], "extends: codenames\nsubtitle: 12 June\ndedication: For you").job
    hues = job.theme.hue("red"), job.theme.hue("blue")
    cover = Cover("A tagline", "2 players", "", hues, list(zip(couple(job.theme), hues, strict=True)))
    pen, panel = MeasuringPen(job.look), Size(110, 80)
    Lid(job, cover, panel).draw_top(pen, panel)
    assert pen.too_small == {}


@pytest.mark.parametrize("part", ["box-lid", "rules"])
def test_a_dedication_keeps_its_lines_and_is_in_italics(part):
    data = pdf_of(part, "extends: codenames\ndedication: |\n  Iq one,\n  Zz *two*\n", paper="card")
    letters = pypdfium2.PdfDocument(data)[0].get_textpage()
    text = letters.get_text_range()
    one, two = (letters.get_charbox(text.index(word)) for word in ("Iq one,", "Zz *two*"))
    across = 0 if part == "box-lid" else 1
    assert 5 < abs(one[across] - two[across]) * looking.MM < 12
    stem = sorted((one[2] - one[0], one[3] - one[1]))
    assert stem[0] > 0.22 * stem[1], "An upright I is a seventh as wide as it is tall."


def test_a_dedication_of_too_many_lines_is_reported():
    path = deck("dedication: |\n" + "  ab\n" * 60)
    assert [one.line for one in said(path, "small-text", ["box-lid"])] == [2]


@pytest.mark.parametrize(
    ("typed", "colour"),
    [
        ("red", "#cb3227"),
        ("Teal", "#8adbd8"),
        ("rebeccapurple", "#663399"),
        ("Light Sky-Blue", "#87cefa"),
        ("burgundy", "#800020"),
        ("sage", "#9caf88"),
    ],
)
def test_colours_go_by_the_names_that_people_use(typed, colour):
    theme = run_of(["stand"], f"extends: codenames\naccent: {typed}\nroles: {{red: {{colour: {typed}}}}}").job.theme
    assert theme.hue("red").colour == theme.hue("feature").colour == colour


def test_a_misspelt_colour_is_refused_with_the_likely_one():
    with pytest.raises(CardgenError, match=r"deck.yaml:2.*Write it like burgundy\."):
        load_deck(deck("accent: burgandy"))


@pytest.mark.parametrize("colour", ["navy", "black", "burgundy", "'#16243c'"])
def test_a_dark_team_shows_as_the_starting_edge_of_a_dark_key(colour):
    key = face("keys", deck(f"roles: {{red: {{colour: {colour}}}, blue: {{colour: {colour}}}}}"), scale=8, count=1)
    above_the_lamp = looking.crop(key.convert("L"), (25, 2.7, 42, 2.95), 8)
    assert above_the_lamp.getextrema()[0] > 180


@pytest.mark.parametrize("wording", ["", "neutral"])
@pytest.mark.parametrize("language", languages())
def test_the_example_sets_a_teams_name_apart(language, wording):
    say = Phrases(language, "codenames", wording=wording)
    for rules in ("teams", "simple"):
        before = say.find(f"rules.{rules}.example.story").partition("{red}")[0].lower()
        assert not [
            team for team in ("team", "quip", "squadra", "drużyn", "time", "команд", "فريق", "队") if team in before
        ]


def test_the_rules_fit_any_name():
    assert "Now playing: Team Priya." in words("rules", "extends: codenames\nroles: {red: {name: Team Priya}}")


@pytest.mark.parametrize(
    ("roles", "lines"),
    [("red: {name: Us}\n  blue: {name: us}", [4]), ("red: {name: Blue}", [3]), ("red: {name: Us}", [])],
)
def test_two_teams_with_one_name_get_a_warning(roles, lines):
    assert [one.line for one in said(deck(f"roles:\n  {roles}"), "same-name")] == lines
