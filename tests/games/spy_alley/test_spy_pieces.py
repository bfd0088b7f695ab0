import re
from collections import Counter
from pathlib import Path

from PIL import Image

from cardgen.core.bundled import DATA
from cardgen.games.spy_alley.art.folded import FACES
from tests.support.files import amounts, measured, pictures, text, texts, write

EXAMPLE = Path(__file__).parents[3] / "examples" / "school-houses.yaml"


def test_the_box_holds_every_piece_at_its_size(built):
    assert measured(built("spy-alley") / "complete.pdf") == {
        "board": (1, "264×352"),
        "identities": (6, "63×88"),
        "scorecards": (6, "130×90"),
        "markers": (144, "12×12"),
        "moves": (36, "45×68"),
        "gifts": (40, "45×68"),
        "money": (78, "68×34"),
        "pawns": (6, "22×124"),
        "die": (1, "156×84"),
        "aids": (6, "130×90"),
        "box-lid": (1, "332×262"),
        "box-base": (1, "331×261"),
    }


def test_the_decks_and_the_bank_hold_what_the_deck_says(built):
    folder = built("spy-alley")
    assert amounts(folder / "money.pdf") == {"$5": 24, "$10": 30, "$20": 24}
    moves = [
        word
        for page in texts(folder / "moves.pdf")[::2]
        for word in re.sub(r"sheet \d of \d", "", page).split()
        if word in "123456"
    ]
    assert Counter(moves) == dict.fromkeys("123456", 6)
    gifts = Counter(re.findall(r"(\w+) (DISGUISE|CODE BOOK|KEY|WILD CARD)", text(folder / "gifts.pdf")))
    assert [gifts["RUSSIAN", item] for item in ("DISGUISE", "CODE BOOK", "KEY")] == [3, 2, 1]
    assert (gifts["ITEM", "WILD CARD"], len(gifts)) == (4, 19)


def test_retail_has_a_one_dollar_password_and_the_notes_for_it(built):
    folder = built("spy-alley-retail")
    assert (amounts(folder / "money.pdf")["$1"], amounts(folder / "scorecards.pdf")["$1"]) == (30, 6)


def test_one_price_changes_everywhere(cardgen):
    cardgen("build", write("dear.yaml", "extends: spy-alley\nprices: {key: 45}\n"), "--paper", "a3")
    for name, count in {"board": 1, "scorecards": 6, "aids": 6, "rules": 1}.items():
        found = amounts(f"output/dear/{name}.pdf")
        assert (found["$45"], found["$30"]) == (count, 0), name


def test_the_board_takes_two_home_sheets_or_one_large(cardgen):
    for paper, sheets in {"a4": 2, "letter": 2, "a3": 1}.items():
        cardgen("board", "spy-alley", "--paper", paper)
        assert len(texts("output/board.pdf")) == sheets
    cardgen("board", "spy-alley", "--size", "396x528")
    assert measured("output/board.pdf") == {"board": (1, "396×528")}


def test_a_new_theme_with_fewer_nations_leaves_none_of_the_old(cardgen):
    cardgen("build", EXAMPLE, "--paper", "a3")
    complete = "output/school-houses/complete.pdf"
    counts = {part: count for part, (count, _) in measured(complete).items()}
    assert [counts[part] for part in ("identities", "scorecards", "pawns", "markers", "gifts")] == [4, 4, 4, 64, 28]
    assert not re.search(r"french|german|american|russian|\$|spy alley", text(complete), re.IGNORECASE)
    assert text("output/school-houses/board.pdf").count("SAFE HOUSE") == 4
    assert "40 pts each with 4 players" in text("output/school-houses/rules.pdf")


def test_a_nations_picture_is_on_its_identity_card(cardgen):
    Image.new("RGB", (900, 900), "#00ff00").save("cat.png")
    cardgen(
        "build", write("pets.yaml", "extends: spy-alley\nnations: {german: {picture: cat.png}}\n"), "--paper", "card"
    )
    fronts = pictures("output/pets/identities.pdf")[::2]
    is_green = [front.getpixel((front.width // 2, front.height // 3))[1] > 250 for front in fronts]
    assert is_green == [False, True, False, False, False, False]


def test_the_die_folds_with_opposite_faces_adding_to_seven():
    # On a cross, squares two apart in a line end up opposite.
    pairs = [
        (number, FACES[there])
        for (x, y), number in FACES.items()
        for there in ((x + 2, y), (x, y + 2))
        if there in FACES
    ]
    assert sorted(map(sorted, pairs)) == [[1, 6], [2, 5], [3, 4]]


def test_a_board_without_card_spaces_has_no_such_decks_or_rules(cardgen):
    deck = (DATA / "decks" / "spy-alley.yaml").read_text("utf-8")
    deck = re.sub("- (move card|free gift|border crossing)", "- safe house", deck).replace(
        "another turn", "border crossing"
    )
    cardgen("build", write("bare.yaml", deck))
    assert not {"moves", "gifts"} & measured("output/bare/complete.pdf").keys()
    printed = text("output/bare/complete.pdf")
    assert not re.search("move card|free gift|wild card|must take the alley", printed, re.IGNORECASE)
    assert "pay what you have" in printed


def test_a_shrunken_board_is_a_warning(cardgen):
    assert "cramped" in cardgen("board", "spy-alley", "--size", "200x270").stderr
