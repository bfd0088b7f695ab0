import re
from collections import Counter

import pytest
from PIL import Image

from cardgen import check
from cardgen.core.bundled import DATA
from tests.support.files import measured, pictures, text, texts, write


def test_the_box_holds_every_piece_at_its_size(built):
    assert measured(built("codenames") / "complete.pdf") == {
        "words": (200, "68×45"),
        "keys": (40, "67×67"),
        "tiles": (25, "68×45"),
        "board": (1, "373×258"),
        "stand": (1, "164×210"),
        "box-lid": (1, "332×262"),
        "box-base": (1, "331×261"),
    }


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_bundled_word_is_printed_twice(built, language):
    printed = Counter(text(built("codenames", lang=language, parts="words") / "words.pdf").split())
    words = (DATA / "words" / f"{language}.txt").read_text("utf-8").upper().split()
    assert {word: printed[word] for word in words} == dict.fromkeys(words, 2)


def test_the_first_page_lists_the_parts(built):
    first = texts(built("codenames") / "complete.pdf")[0]
    assert re.search(r"Word cards 200 68×45 13 128 \d+ 5-30 Card, 200–250 g/m²", first)
    assert "Mat * 1" in first
    assert "any timer" in first


@pytest.mark.parametrize(
    ("layout", "fronts", "size"),
    [
        ("classic", {"AGENT": 17, "DOUBLE": 1, "BYSTANDER": 7, "ASSASSIN": 1}, "68×45"),
        ("pictures", {"AGENT": 15, "DOUBLE": 1, "BYSTANDER": 4, "ASSASSIN": 1}, "67×67"),
        ("easy", {"AGENT": 11, "DOUBLE": 1, "BYSTANDER": 5}, "68×45"),
        ("three-teams", {"AGENT": 18, "BYSTANDER": 8, "ASSASSIN": 1}, "68×45"),
        ("duet", {"AGENT": 15, "TIME": 11, "BYSTANDER": 11, "ASSASSIN": 1}, "68×45"),
    ],
)
def test_tiles_follow_the_layout(cardgen, layout, fronts, size):
    cardgen("tiles", "--layout", layout)
    captions = re.findall("AGENT|DOUBLE|BYSTANDER|ASSASSIN|TIME", " ".join(texts("output/tiles.pdf")[::2]))
    assert Counter(captions) == fronts
    assert measured("output/tiles.pdf")["tiles"][1] == size


def test_tiles_are_eight_red_eight_blue_and_one_of_both(cardgen):
    cardgen("tiles", "--paper", "card", "--bleed", 0)
    colours = [page.getpixel((8, 12)) for page in pictures("output/tiles.pdf")]
    teams = ["red" if r > 2 * b + 50 else "blue" if b > 2 * r + 50 else "other" for r, _, b in colours]
    assert Counter(zip(teams[::2], teams[1::2], strict=True)) == {
        ("red", "red"): 8,
        ("blue", "blue"): 8,
        ("red", "blue"): 1,
        ("other", "other"): 8,
    }


@pytest.mark.parametrize(("count", "cards"), [(30, 30), (49, 49), (50, 25), (51, 26)])
def test_every_word_is_printed_and_short_lists_still_fill_the_grid(cardgen, count, cards):
    words = [f"W{index}X" for index in range(count)]
    cardgen("words", write("list.txt", "\n".join(words)))
    assert measured("output/words.pdf") == {"words": (cards, "68×45")}
    assert set(re.findall(r"W\d+X", text("output/words.pdf"))) == set(words)


def test_too_few_words_warn_for_cards_and_stop_a_build(cardgen):
    deck = write("few.yaml", "extends: codenames\nwords: [a, b, c]\n")
    assert "warning: There are 3 words, and the grid needs 25" in cardgen("words", deck).stderr
    assert "few.yaml:2: error: There are 3 words" in cardgen("build", deck, exits=1).stderr
    assert not (deck.parent / "output" / "few").exists()


def test_sources_merge_and_language_never_replaces_a_users_words(cardgen):
    deck = write("deck.yaml", "extends: codenames\ntitle: Mine\nwords: [sun, Año]\n")
    result = cardgen("words", deck, write("more.csv", "AÑO\nano\n"), "-", "--lang", "es", stdin="moon\n")
    assert "AÑO" in result.stderr
    printed = text("output/words.pdf")
    assert Counter(re.findall("SUN|AÑO|ANO|MOON", printed)) == {"SUN": 2, "AÑO": 2, "ANO": 2, "MOON": 2}
    assert "Mine · Cartas de palabras" in printed


def test_rules_take_their_numbers_from_the_deck(cardgen):
    layout = "{rows: 6, columns: 7, agents: [14, 12], bystanders: 16, assassins: 0}"
    cardgen("build", write("big.yaml", f"extends: codenames\nlayout: {layout}\n"), "--count", 2)
    rules = text("output/big/rules.pdf")
    assert "lay out 42 of them, in 6 rows of 7" in rules
    assert "That team has 14 agents to find, and the other team has 12" in rules
    assert "assassin" not in rules.lower()
    assert all(variant in rules for variant in ("Two players", "Three players", "Zero clue", "Unlimited clue"))
    assert measured("output/big/tiles.pdf")["tiles"][0] == 12 + 12 + 2 + 16
    assert "G6" in text("output/big/board.pdf")


def test_duet_has_its_own_rules_and_a_marked_top_edge(built):
    folder = built("codenames-duet")
    assert "Find all 15 agents" in text(folder / "rules.pdf")
    assert "spymaster" not in text(folder / "rules.pdf")
    front, back = texts(folder / "keycards.pdf")[:2]
    assert ("1A" in front, "1B" in back, front.count("TOP"), back.count("TOP")) == (True, True, 16, 16)
    # Side B sees the table from its far end.
    assert "5 5 4 4 3 3 2 2 1 1" in text(folder / "stand.pdf")


def test_the_mat_and_tiles_follow_the_size_of_the_words(cardgen):
    result = cardgen("build", "codenames-kids", "--size", "words=large", "--count", 2)
    sizes = {part: size for part, (_, size) in measured("output/codenames-kids/complete.pdf").items()}
    assert (sizes["words"], sizes["tiles"], sizes["board"]) == ("120×70", "120×70", "510×310")
    assert "will not all go" not in result.stderr


def test_a_deck_of_photos_makes_a_game_of_square_cards(cardgen):
    deck = write("trip/deck.yaml", "extends: codenames\nlayout: pictures\npictures: .\n")
    for index in range(20):
        Image.new("RGB", (400, 400), (index * 12, 90, 200)).save(f"trip/{index}.png")
    cardgen("build", deck, "--count", 2)
    found = measured("output/deck/complete.pdf")
    assert (found["pictures"], found["tiles"], "words" in found) == ((20, "67×67"), (20, "67×67"), False)
    assert check(deck).ok


def test_english_text_keeps_english_capitals_in_a_turkish_deck(cardgen):
    result = cardgen("build", "--lang", "tr", "--count", 2)
    assert "no printed text in 'tr'" in result.stderr
    assert "İ" not in text("output/codenames-tr/complete.pdf")
    cardgen("words", write("list.txt", "istanbul"), "--lang", "tr")
    assert "İSTANBUL" in text("output/words.pdf")


def test_building_from_a_key_file_says_that_its_words_are_the_bundled_ones(cardgen):
    cardgen("keycards", "--count", 2)
    assert "names no words" in cardgen("build", "output/keycards.keys.yaml").stderr


def test_the_first_page_fits_the_sides_mode(built):
    single = texts(built("codenames-duet", sides="single", parts="keys") / "complete.pdf")[0]
    assert all(words in single for words in ("CODENAMES DUET", "Key cards 80", "face A to its face B"))
    assert "face A to its face B" not in texts(built("codenames-duet", parts="keys") / "complete.pdf")[0]
    folded = texts(built("codenames-kids", sides="fold") / "complete.pdf")[0]
    assert "each sheet of the word cards, key cards and tiles, and no others" in folded


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_mat_takes_two_sheets(cardgen, paper):
    assert "(2 sheets)" in cardgen("board", "--paper", paper).stdout
