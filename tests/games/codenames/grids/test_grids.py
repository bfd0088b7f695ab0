"""What `cardgen grids` prints, read from the pages by their geometry and their pixels."""

import json
import re
from pathlib import Path

import pypdfium2
import pytest
import yaml
from PIL import Image, ImageChops, ImageFilter

from cardgen import CardgenError, check, generate_keys, grids, load_deck
from cardgen.core.bundled import theme_names
from cardgen.core.options import Options
from cardgen.games.codenames.commands.ready_grids import start_grids
from cardgen.games.codenames.commands.sources import deck_of_grids
from cardgen.inputs.sources import MemoryFile
from tests.support import looking
from tests.support.editing import EditedPdf
from tests.support.files import ink, measured, text, texts, write
from tests.support.vocabulary import vocabulary

PAGES, CARDS, KEYS = (Path("output", name) for name in ("grids.pdf", "grids-spymasters.pdf", "grids.keys.yaml"))
COLOURS = {"R": (203, 50, 39), "B": (28, 98, 184), "G": (30, 162, 131), "N": (227, 210, 169), "A": (20, 20, 22)}
WORD = r"(?<!-)W\d+X"  # and not a code
CODE = r"\b\d+-[A-Z]\d[A-Z]\b"


def games(path=KEYS):
    return yaml.safe_load(Path(path).read_text("utf-8"))["keys"]


def letters(rows):
    return "".join(rows).replace(" ", "")


def found(path, pattern, page=1, within=(0, 0, 1e4, 1e4)):
    """Each match with its left, top, right and bottom in mm, in reading order."""
    with pypdfium2.PdfDocument(str(path)) as document:
        height, sheet = document[page - 1].get_height(), document[page - 1].get_textpage()
        matches = []
        for match in re.finditer(pattern, sheet.get_text_range()):
            first, last = sheet.get_charbox(match.start()), sheet.get_charbox(match.end() - 1)
            box = [edge * looking.MM for edge in (first[0], height - first[3], last[2], height - first[1])]
            if within[0] < box[0] < within[2] and within[1] < box[1] < within[3]:
                matches.append((match[0], box))
    rows = {box[3]: min(other[3] for _, other in matches if abs(other[3] - box[3]) < 3) for _, box in matches}
    return sorted(matches, key=lambda match: (rows[match[1][3]], match[1][0]))


def card(number, side="front"):
    """Its words in reading order, and the role whose colour lies beside each."""
    data = CARDS.read_bytes()
    face = next(one for one in looking.faces_in(data) if (one.number, one.side) == (number, side))
    image, words = looking.picture(data, face.page), found(CARDS, WORD, face.page, face.cut)
    grounds = [image.getpixel((round(4 * (box[0] - 1.5)), round(4 * box[3]))) for _, box in words]
    roles = {colour: letter for letter, colour in COLOURS.items()}
    return [word.lower() for word, _ in words], "".join(roles[ground] for ground in grounds)


def place_of(colour, image):
    """The top and left of the patch that has a colour."""
    miss = ImageChops.difference(image, Image.new("RGB", image.size, colour)).point(lambda level: 255 * (level > 3))
    left, top, _, _ = miss.convert("L").point(lambda level: 255 * (level == 0)).filter(ImageFilter.MinFilter).getbbox()
    return top, left


def test_a_three_column_spreadsheet_makes_six_games_on_seven_sheets(cardgen):
    result = cardgen("grids", vocabulary(), "--column", "Word", "--hint-column", "Meaning")
    assert (len(texts(PAGES)), len(texts(CARDS))) == (6, 1)
    assert "each at most 4 times" in result.stdout
    for number, game in enumerate(games(), 1):
        words, hints = (found(PAGES, pattern, number) for pattern in (WORD, r"m\d+x"))
        assert [word.lower() for word, _ in words] == game["words"]
        assert [hint[1:] for hint, _ in hints] == [word[1:] for word in game["words"]]
        assert all(0 < under[1] - over[3] < 8 for (_, over), (_, under) in zip(words, hints, strict=True))
        assert card(number) == (game["words"], letters(game["grid"]))
        (code,) = re.findall(CODE, texts(PAGES)[number - 1])
        assert f"{game['starts'].title()} goes first Top secret. Keep this card hidden. {code}" in text(CARDS)
    assert sorted(game["starts"] for game in games()) == ["blue"] * 3 + ["red"] * 3
    assert check("output").ok


def test_the_players_file_is_the_same_bytes_whatever_the_keys_and_the_seed():
    seed = grids(count=2).seed
    assert seed > 10**8
    assert str(seed) in text(CARDS)
    deck = yaml.safe_load(KEYS.read_text("utf-8")) | {"seed": 5}
    for game, key in zip(deck["keys"], generate_keys(seed=1, count=2), strict=True):
        game.update(starts=key.starts, grid=re.findall(".....", key.grid))
    pages, cards, _ = grids(write("other.yaml", json.dumps(deck)), "other").files
    assert pages.read_bytes() == PAGES.read_bytes()
    assert cards.read_bytes() != CARDS.read_bytes()
    record = json.dumps(EditedPdf(PAGES.read_bytes()).record)
    assert not re.search(rf"{seed}|seed|\"key\"|starts|\"run\"", record + text(PAGES).replace("team starts", ""))


def test_a_seed_and_the_key_file_each_repeat_a_run(cardgen):
    words = [{"word": f"w{index}x", "hint": f"h: {index}", "back": "no"} for index in range(22)]
    deck = {"extends": "codenames", "title": "Año 7: “B”", "subtitle": "yes", "language": "es", "case": "typed"}
    deck |= {"roles": {"red": {"name": "Búhos", "colour": "purple"}}, "text": {"grids": {"game": "Mesa"}}}
    write("class/deck.yaml", json.dumps(deck | {"words": [*words, "NO", "007", "a, b", "#1 [x]"]}))
    cardgen("theme", "-o", "class/look")
    flags = ("class/deck.yaml", "--theme", "class/look", "--count", 2, "--seed", 9)
    cardgen("grids", *flags)
    first = [path.read_bytes() for path in (PAGES, CARDS, KEYS)]
    assert all(one in text(PAGES) for one in ("AÑO 7: “B”", "BÚHOS", "MESA", "w1x", "h: 1"))
    assert all(one in text(CARDS) for one in ("Empieza: Búhos", "w1x no"))
    assert {"NO", "007", "a, b", "#1 [x]"} <= {word for game in games() for word in game["words"]}
    for again in (flags, [KEYS]):
        PAGES.unlink()
        cardgen("grids", *again)
        assert [path.read_bytes() for path in (PAGES, CARDS, KEYS)] == first


def test_a_back_is_for_the_spymasters_alone():
    result = grids(vocabulary(), count=1, column="Word", back_column="Meaning")
    assert not re.search(r"m\d+x", text(PAGES) + json.dumps(EditedPdf(PAGES.read_bytes()).record))
    assert re.findall(r"W(\d+)X m(\d+)x", text(CARDS)) == [(word[1:-1],) * 2 for word in games()[0]["words"]]
    assert any("--hint-column" in line for line in result.summary)


@pytest.mark.parametrize(("paper", "way"), [("letter", -1), ("screen", 1)])
def test_each_duet_player_has_the_page_as_they_see_it(paper, way):
    grids(vocabulary(), layout="duet", count=1, column=1, paper=paper)
    (game,) = games()
    assert card(1) == (game["words"], letters(game["grid"]))
    assert card(1, "back") == (game["words"][::way], letters(game["back"])[::-way])
    assert len(re.findall(WORD, text(PAGES))) == (50 if way < 0 else 25)
    assert check("output").ok


def test_a_screen_is_filled_with_large_words_and_has_no_footer(cardgen):
    cardgen("calibrate", "--paper", "letter", "--save", "-o", "test.pdf")
    assert (
        "one side of Letter" in cardgen("grids", vocabulary(), "--column", 1, "--count", 1, "--paper", "screen").stdout
    )
    ((width, height),) = looking.page_sizes(PAGES.read_bytes())
    assert width / height == pytest.approx(16 / 9, abs=0.001)
    assert min(box[3] - box[1] for _, box in found(PAGES, WORD)) > height / 16
    assert "actual size" not in text(PAGES)
    assert looking.page_sizes(CARDS.read_bytes())[0] == pytest.approx((215.9, 279.4), abs=0.1)


@pytest.mark.parametrize("theme", theme_names())
@pytest.mark.parametrize(
    ("layout", "paper", "inks"),
    [("three-teams", "a3", "mono"), ("easy", "card", "low"), ("pictures", "210x148", "colour")],
)
def test_every_look_passes_its_check_and_leaves_the_page_light(theme, layout, paper, inks):
    grids("animals", count=1, theme=theme, layout=layout, paper=paper, ink=inks, lang="es")
    assert ink(PAGES) < 0.12
    assert any(name in text(PAGES) for name in ("Asesino", "Oso", "Aguafiestas")) == (layout != "easy")


def test_pictures_are_on_the_page_and_the_card_and_the_key_file_finds_them_again(cardgen):
    Path("trip").mkdir()
    colours = {f"../trip/{index}.png": (index * 12, 250 - index * 12, index % 2 * 200) for index in range(21)}
    for name, colour in colours.items():
        Image.new("RGB", (240, 240), colour).save(name[3:])
    cardgen("grids", "trip", "--count", 1)
    for path in (PAGES, CARDS):
        image = looking.picture(path.read_bytes(), scale=1)
        places = [place_of(colours[name], image) for name in games()[0]["words"]]
        assert places == sorted(places, key=lambda place: (place[0] // 4, place[1]))
    first = PAGES.read_bytes()
    cardgen("grids", KEYS, "-o", "deep/er/")
    assert Path("deep/er/grids.pdf").read_bytes() == first
    assert check("deep/er").ok
    assert "not both" in cardgen("grids", "trip", "animals", exits=1).stderr


def test_other_commands_take_the_key_file(cardgen):
    grids(vocabulary(), count=1, column="Word", hint_column="Meaning", layout="easy")
    (game,) = games()
    assert [key.grid for key in generate_keys(KEYS)] == [letters(game["grid"])]
    cardgen("keycards", KEYS)
    assert measured("output/keycards.pdf") == {"keys": (1, "67×67")}
    cardgen("build", KEYS, "--parts", "words,keys", "-o", "box")
    assert set(re.findall(r"W(\d+)X m\1x", text("box/words.pdf"))) == {word[1:-1] for word in game["words"]}


def test_a_plain_key_file_gets_words_and_keeps_its_keys(cardgen):
    cardgen("keycards", "--count", 2, "-o", "own")
    grids(["own.keys.yaml"])
    assert generate_keys(KEYS) == generate_keys("own.keys.yaml")
    assert [len(game["words"]) for game in games()] == [25, 25]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda keys: keys[1].pop("words"), "Key 2 has no 'words'"),
        (lambda keys: keys[0]["words"].pop(), "Key 1 has 15 different words"),
        (lambda keys: keys[0]["words"].__setitem__(1, keys[0]["words"][0].upper()), "Key 1 has 15 different words"),
    ],
)
def test_a_key_needs_a_word_for_each_cell(change, message):
    keys = [
        {"starts": key.starts, "grid": re.findall("....", key.grid), "words": [f"w{index}x" for index in range(16)]}
        for key in generate_keys(layout="easy", count=2, seed=1)
    ]
    change(keys)
    with pytest.raises(CardgenError, match=rf"keys.yaml:\d+: error: {message}"):
        load_deck(write("keys.yaml", yaml.dump({"game": "codenames", "layout": "easy", "keys": keys})))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"where": "Unit=1"}, "There are 20 words, and the grid needs 25"),
        ({"count": 201}, "limit of 200"),
        ({"sets": 2}, "--sets is not for"),
        ({"paper": "60x60"}, "do not fit"),
    ],
)
def test_a_refusal_writes_nothing(options, message):
    with pytest.raises(CardgenError, match=message):
        grids(vocabulary(), column=1, **options)
    assert not Path("output").exists()


def test_an_edited_key_file_is_printed_and_never_replaced():
    grids(vocabulary(), count=1, column=1)
    edited = KEYS.read_text("utf-8").replace(games()[0]["words"][0], "zebra")
    write(KEYS, edited)
    with pytest.raises(CardgenError, match="edited by hand"):
        grids(count=1)
    assert [path.name for path in grids(KEYS).files] == [PAGES.name, CARDS.name]
    assert "ZEBRA" in text(PAGES)
    assert KEYS.read_text("utf-8") == edited


def test_it_says_what_a_short_list_or_a_long_word_costs():
    words = ["snow", "snowman", "Donaudampfschifffahrtsgesellschaft", *(f"w{index}x" for index in range(22))]
    problems = grids(write("list.txt", "\n".join(words)), count=2).problems
    lines = [(problem.code, problem.line) for problem in problems if problem.severity == "warning"]
    assert sorted(lines) == [("contained-word", 2), ("small-text", 3), ("small-text", 3)]


def test_punctuation_beside_right_to_left_words_passes_its_check():
    words = [*(f"{first}{second}ם" for first in "אבגדה" for second in "כלמנס"), "x, y", "[z]"][11:]
    deck = write(
        "deck.yaml", json.dumps({"extends": "codenames", "layout": "easy", "words": words}, ensure_ascii=False)
    )
    assert grids(deck, count=3, seed=1).sheets == 4


def test_uploads_are_made_into_files_without_the_disk():
    files = {"list.txt": "\n".join(f"w{index}x" for index in range(30)).encode()}
    options = Options(count=1, seed=4)
    made = start_grids(deck_of_grids([MemoryFile("list.txt", files)], options), options).checked_files()
    assert list(Path().iterdir()) == []
    written = grids(write("list.txt", files["list.txt"].decode()), count=1, seed=4).files
    assert made == {Path(path.name): path.read_bytes() for path in written}
