import json
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

from cardgen.api import load_deck
from cardgen.building.run import start
from cardgen.core.options import Options
from cardgen.export.faces import distinct_faces
from cardgen.export.tts.textures import deck_sheets

BASE = "https://example.org/game/"


@pytest.fixture
def export(cardgen):
    """Exports into `out`, and returns the objects on the table."""

    def run(deck, *flags):
        cardgen("export", deck, "--to", "tts", "--dpi", 40, "--base-url", BASE.rstrip("/"), "-o", "out", *flags)
        [saved] = (path for path in Path("out").glob("*.json") if path.name != "run.json")
        return json.loads(saved.read_text("utf-8"))["ObjectStates"]

    return run


def everything(states):
    for state in states:
        yield state
        yield from everything(state.get("ContainedObjects", []))


def named(states, name):
    return [state for state in states if state["Nickname"] == name]


def image_at(url):
    assert url.startswith(BASE)
    return Image.open(Path("out", url.removeprefix(BASE)))


def cut_out(card, side):
    """A card's picture, found the way the program finds it."""
    key, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    image = image_at(sheet[side])
    if side == "BackURL" and not sheet["UniqueBack"]:
        return image
    width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
    row, column = divmod(slot, sheet["NumWidth"])
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def extent(state):
    """Width and depth in inches."""
    if state["Name"] == "Custom_Tile":
        image, depth = image_at(state["CustomImage"]["ImageURL"]), 2 * state["Transform"]["scaleZ"]
    elif "CustomDeck" in state:
        image, depth = (
            cut_out(state.get("ContainedObjects", [state])[0], "FaceURL"),
            3.06 * state["Transform"]["scaleZ"],
        )
    else:
        return (3, 3) if state["Name"] == "Bag" else (1, 1)
    return depth * image.width / image.height, depth


@pytest.mark.parametrize("game", ["codenames", "codenames-duet", "spy-alley"])
def test_the_saved_object_is_whole_and_within_the_programs_limits(export, game):
    table = export(game)
    sheets, urls = {}, set()
    for state in everything(table):
        urls |= {url for key, url in state.get("CustomImage", {}).items() if key.endswith("URL")}
        for key, sheet in state.get("CustomDeck", {}).items():
            assert sheets.setdefault(key, sheet) == sheet
            assert 2 <= sheet["NumWidth"] <= 10
            assert 2 <= sheet["NumHeight"] <= 7
            urls |= {sheet["FaceURL"], sheet["BackURL"]}
        if state["Name"] == "Deck":
            assert len(state["DeckIDs"]) > 1
            assert state["DeckIDs"] == [card["CardID"] for card in state["ContainedObjects"]]
            assert set(state["CustomDeck"]) == {str(number // 100) for number in state["DeckIDs"]}
        if state["Name"] == "Card":
            sheet = state["CustomDeck"][str(state["CardID"] // 100)]
            assert state["CardID"] % 100 < sheet["NumWidth"] * sheet["NumHeight"] - 1, (
                "the last slot is the hidden card"
            )
    assert urls == {BASE + path.name for path in Path("out").glob("*.png")}
    assert {image_at(url).mode for url in urls} == {"RGB"}
    assert [state["Name"] for state in table if state["Locked"]] == ["Custom_Tile"]
    places = [((state["Transform"]["posX"], state["Transform"]["posZ"]), extent(state)) for state in table]
    for (here, size), (there, other) in combinations(places, 2):
        assert any(abs(here[axis] - there[axis]) > (size[axis] + other[axis]) / 2 for axis in (0, 1))
    assert all(abs(x) + width / 2 < 20 and abs(z) + depth / 2 < 16 for (x, z), (width, depth) in places)


def test_a_card_id_leads_to_that_cards_front_and_back(cardgen, export, deck, likeliest_page):
    words = deck([f"{first}{vowel}{last}" for first in "bdklmw" for vowel in "aeiou" for last in "nrstx"])
    [pile] = named(export(words, "--count", 2), "Word cards")
    assert len(pile["CustomDeck"]) == 2
    cardgen("words", words, "--paper", "card", "--bleed", 0, "-o", "words.pdf")
    cardgen("words", words, "--only", "words:1,38,39,75", "-o", "words.pdf")
    [reprint] = set(Path().glob("*.pdf")) - {Path("words.pdf")}
    cards = [pile["ContainedObjects"][number - 1] for number in (1, 38, 39, 75)]
    assert cards[0]["Nickname"] == "BAN / BAR"
    pictures = [cut_out(card, side) for card in cards for side in ("FaceURL", "BackURL")]
    assert [likeliest_page(picture, reprint) for picture in pictures] == list(range(8))


def test_the_word_game_is_sorted_to_scale_with_its_keys_face_down(export, deck):
    table = export(deck(), "--count", 4)
    assert [len(pile["DeckIDs"]) for pile in named(table, "Agent")] == [8, 8]
    assert [state["Name"] for state in named(table, "Assassin")] == ["Card"]
    [keys], [words], [mat] = (named(table, name) for name in ("Key cards", "Word cards", "Mat"))
    assert [state for state in table if state["Transform"]["rotZ"]] == [keys]
    assert [card["Nickname"] for card in keys["ContainedObjects"]] == [""] * 4
    for state, size in ((words, (68, 45)), (keys, (67, 67)), (mat, (373, 258))):
        assert [25.4 * length for length in extent(state)] == pytest.approx(size, rel=0.01)


def test_each_side_of_a_duet_key_is_a_secret_card(cardgen, export, deck, likeliest_page):
    [bag] = named(export(deck(), "--layout", "duet", "--count", 2), "Key cards")
    cardgen("keycards", "out/keycards.keys.yaml", "--paper", "card", "--bleed", 0, "-o", "keys.pdf")
    pairs = [pair["ContainedObjects"] for pair in bag["ContainedObjects"]]
    pages = [[likeliest_page(cut_out(card, "FaceURL"), "keys.pdf") for card in pair] for pair in pairs]
    assert pages == [[0, 1], [2, 3]]
    assert len({cut_out(card, "BackURL").tobytes() for pair in pairs for card in pair}) == 1
    assert all(pair["Transform"]["rotZ"] == 180 for pair in bag["ContainedObjects"])


def test_spy_alley_uses_the_programs_pawns_and_die(export):
    table = export("spy-alley")
    tints = [state["ColorDiffuse"] for state in table if state["Name"] == "PlayerPawn"]
    colours = ["#" + "".join(f"{round(tint[key] * 255):02x}" for key in "rgb") for tint in tints]
    assert colours == list(load_deck("spy-alley")._loaded.contents.setup.pawns)
    assert [state["Name"] for state in table].count("Die_6") == 1
    face_down = [len(state["DeckIDs"]) for state in table if state["Transform"]["rotZ"]]
    assert face_down == [6, 36, 40]
    assert not [path for path in Path("out").glob("*.png") if path.name.startswith(("box", "pawns", "die"))]


def test_names_carry_no_markup(export, deck):
    table = export(deck(["[b]bold[/b]", *(f"word{letter}" for letter in "abcdefghijklmnopqrstuvwx")]), "--count", 1)
    assert named(table, "Word cards")[0]["ContainedObjects"][0]["Nickname"] == "(B)BOLD(/B)"


def test_without_a_base_url_images_are_local_and_renamed_when_they_change(cardgen, deck):
    folder = Path("mesa de Begoña 100%25")

    def key_sheet(seed):
        flags = ("--to", "tts", "--dpi", 36, "--count", 2, "--seed", seed, "-o", folder)
        advice = cardgen("export", deck(), *flags).stdout
        assert "--base-url" in advice
        assert "Cloud Manager > Upload All" in advice
        [keys] = named(json.loads((folder / "codenames.json").read_text())["ObjectStates"], "Key cards")
        [sheet] = keys["CustomDeck"].values()
        assert sheet["FaceURL"] in {f"file:///{path.resolve().as_posix().lstrip('/')}" for path in folder.iterdir()}
        return sheet["FaceURL"]

    assert key_sheet(1) != key_sheet(2)


@pytest.mark.parametrize("dpi", [36, 200, 300, 1200])
@pytest.mark.parametrize("count", [1, 3, 4, 69, 70, 139])
def test_sheets_fit_at_any_resolution(count, dpi):
    run = start(load_deck()._loaded, Options(count=count, seed=1, is_sketch=True), ["keys"])
    [part] = run.kit.parts
    sheets = deck_sheets(part, *distinct_faces(run.job, part), dpi)
    assert sum(len(sheet.cards) for sheet in sheets) == count
    for fronts, _, cards in sheets:
        assert 2 <= fronts.columns <= min(10, 4096 / fronts.cell[0])
        assert 2 <= fronts.rows <= min(7, 4096 / fronts.cell[1])
        assert len(cards) < fronts.columns * fronts.rows


def test_each_set_is_a_bag_of_its_own(export, deck):
    states = export(deck(), "--sets", 2, "--count", 3, "--blanks", 1, "--parts", "words,keys,tiles,board")
    assert [state["Nickname"] for state in states] == ["Mat", "Set 1", "Set 2"]
    for bag in states[1:]:
        words, keys, *tiles = (pile.get("ContainedObjects", [pile]) for pile in bag["ContainedObjects"])
        assert len({card["Nickname"] for card in words}) == len(words) == 28
        assert len(keys) == 3
        assert [len(pile) for pile in tiles] == [8, 8, 1, 7, 1]


def test_parts_that_leave_the_table_bare_are_refused(cardgen):
    assert "--parts" in cardgen("export", "--to", "tts", "--parts", "stand,box", exits=1).stderr
    assert not Path("output").exists()
