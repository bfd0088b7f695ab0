import json
import random
import re
import shlex
import shutil
from collections import Counter
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from cardgen import CardgenError, check, generate_keys
from cardgen.core.geometry import Size
from cardgen.decks.loading import find_deck, read_deck
from cardgen.export import export_game, order_files
from cardgen.export.shops import plan_order, shops
from cardgen.export.shops.decks import decks_of
from cardgen.games import options_from
from cardgen.games.codenames.art import key_cards, word_cards
from tests.support.looking import MM, faces_in, ink_edges, picture
from tests.support.making import pdf_of

EXAMPLES = Path(__file__).parents[2] / "examples"
SMALL = "layout: {rows: 3, columns: 3, agents: [3, 2], bystanders: 3}"
NINE = [f"word{letter}" for letter in "abcdefghi"]
PIXELS_TO_MM = 25.4 / 300
ONE_KEY = ("--to", "tgc", "--parts", "keys", "--count", 1, "--seed", 1, "-o", "out")


def loaded(deck, **typed):
    options = options_from({"seed": 1, **typed})
    return read_deck(find_deck(deck), options), options


def planned(deck, shop, **typed):
    return plan_order(*loaded(deck, **typed), shops()[shop])


def images(files, folder):
    return [Image.open(BytesIO(files[name])) for name in sorted(files) if name.startswith(folder)]


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in Path(folder).rglob("*")
    }


def home_command(folder):
    return shlex.split(re.search(r"(?m)^ +cardgen (build .*)", Path(folder, "order.txt").read_text("utf-8"))[1])


def in_the_hand(front, back):
    """A landscape card from a shop: laid front upright, and then turned over like a page."""
    behind = ImageOps.mirror(back)  # as its ink lies, seen through the card from the front
    front, behind = (side.rotate(90, expand=True) for side in (front, behind))
    return front, ImageOps.mirror(behind)


def test_every_product_is_its_cut_and_a_bleed_and_is_nearest_to_itself():
    for shop in shops().values():
        for product in shop.products:
            assert product.cut.width <= product.cut.height
            assert shop.nearest(product.cut) == shop.nearest(product.cut.turned) == product
            for pixels, cut, art in zip(product.pixels, product.cut, product.art, strict=True):
                assert 2.75 < (pixels * PIXELS_TO_MM - cut) / 2 < 3.7
                assert 0 < cut - art < 0.7


@pytest.mark.parametrize(
    ("deck", "shop", "size", "expected"),
    [
        ("codenames", "tgc", (), {"words": (600, 825), "keys": (900, 900), "tiles": (600, 825)}),
        ("codenames", "mpc", (), {"words": (591, 864), "keys": (897, 897), "tiles": (591, 864)}),
        ("codenames", "mpc", ("words=poker", "keys=40x40"), {"words": (822, 1122), "keys": (822, 822)}),
        ("codenames", "tgc", ("words=85x54", "tiles=300x200"), {"words": (750, 1125), "tiles": (1125, 1725)}),
        ("spy-alley", "tgc", (), {"identities": (825, 1125), "moves": (600, 825), "scorecards": (1125, 1725)}),
        ("spy-alley", "mpc", (), {"identities": (816, 1110), "gifts": (591, 864), "money": (555, 816)}),
        # The nearest products are smaller than these parts can be.
        ("spy-alley", "tgc", ("identities=35x45", "aids=88x55"), {"identities": (600, 825), "aids": (750, 1125)}),
    ],
)
def test_each_deck_gets_the_nearest_product_that_it_fits(deck, shop, size, expected):
    more = {"count": 1} if deck == "codenames" else {}
    order = planned(deck, shop, size=size, parts=",".join(expected), **more)
    assert {part.name: product.pixels for part, product in order.items} == expected


@pytest.mark.parametrize(("shop", "safe"), [("tgc", 3.175), ("mpc", 3.048)])
def test_every_letter_is_in_the_safe_zone(shop, safe, deck):
    words = deck([*NINE, "W" * 40, "مرحبا بالعالم", "ÅÉÎ gjpq"], SMALL)
    for order in (planned(words, shop, count=1, sets=2, lang="es"), planned(EXAMPLES / "family/family.yaml", shop)):
        for item in order.items:
            cards = [item.part.pieces[card.place] for deck in decks_of(order.run.job, item) for card in deck]
            cut = item.product.cut.turned if item.is_turned else item.product.cut
            with pypdfium2.PdfDocument(order.run.pdf(order.run.sections([replace(item.part, pieces=cards)]))) as pdf:
                for page in pdf:
                    text, (width, height) = page.get_textpage(), page.get_size()
                    for left, bottom, right, top in map(text.get_charbox, range(text.count_chars())):
                        assert max(width / 2 - left, right - width / 2) * MM <= cut.width / 2 - safe
                        assert max(height / 2 - bottom, top - height / 2) * MM <= cut.height / 2 - safe


def test_text_that_strays_from_the_safe_zone_is_reported(monkeypatch):
    one_key = loaded("codenames", parts="keys", count=1)
    assert "near-the-cut" not in [problem.code for problem in order_files(*one_key, "tgc").problems]
    monkeypatch.setattr(key_cards, "SAFE", 2)
    [found] = [problem for problem in order_files(*one_key, "tgc").problems if problem.code == "near-the-cut"]
    assert found.values["part"] == "keys"
    assert 2.2 < found.values["distance"] < 2.8


def test_art_is_true_to_size_in_the_middle_and_its_ground_fills_the_bleed():
    """On a product whose bleed is not the same across and down."""
    Path("two.yaml").write_text("extends: spy-alley\nplaying: [french, german, spanish]\n")
    files = order_files(*loaded("two.yaml", parts="identities"), "tgc").files
    front, (back,) = images(files, "identities/fronts/")[0], images(files, "identities/backs/")
    assert (front.mode, front.size, back.size) == ("RGB", (825, 1125), (825, 1125))
    assert front.info["dpi"] == pytest.approx((300, 300), abs=0.02)
    ground = front.getpixel((50, 50))
    assert ground != (255, 255, 255)
    panel = ImageChops.difference(front, Image.new("RGB", front.size, ground)).getbbox()
    across, down = (63 - 6.35) / PIXELS_TO_MM, (88 - 6.35) / PIXELS_TO_MM
    assert panel == pytest.approx(((825 - across) / 2, (1125 - down) / 2, (825 + across) / 2, (1125 + down) / 2), abs=3)
    for edge in ((0, 0, 825, 1), (0, 1124, 825, 1125), (0, 0, 1, 1125), (824, 0, 825, 1125)):
        assert len(back.crop(edge).getcolors(2000)) > 10, "the pattern runs to every edge"


def test_both_sides_of_a_word_card_are_upright_when_it_is_turned_over():
    words = "".join(f"  - {{word: {word}, back: {word[::-1]}}}\n" for word in NINE)
    Path("pairs.yaml").write_text(f"extends: codenames\n{SMALL}\nwords:\n{words}")
    files = order_files(*loaded("pairs.yaml", parts="words"), "tgc").files
    printed = pdf_of("words", "pairs.yaml", paper="card", size="63.5x44.45", bleed=3.175)

    def distance(side, page):
        pair = (one.convert("L").resize((206, 150), Image.Resampling.BOX) for one in (side, page))
        return ImageStat.Stat(ImageChops.difference(*pair)).rms[0]

    pages = [picture(printed, page, 1 / PIXELS_TO_MM) for page in range(1, 7)]
    pages += [page.rotate(180) for page in pages]
    cards = list(zip(images(files, "words/fronts/"), images(files, "words/backs/"), strict=True))
    sides = [side for card in cards[:3] for side in in_the_hand(*card)]
    assert len(cards) == 9
    assert [min(range(12), key=lambda page: distance(side, pages[page])) for side in sides] == list(range(6))


@pytest.mark.parametrize("size", ["square", "poker"])
def test_each_player_of_a_two_sided_key_reads_their_own_side(size):
    files = order_files(*loaded("codenames-duet", parts="keys", count=2, size=f"keys={size}"), "mpc").files

    def grid(side):
        def role(row, column):
            # Beside the symbol, on the colour of the cell.
            pitch = (min(side.size) - 72) * (0.151 if size == "square" else 0.149)
            red, green, _ = side.getpixel(
                (round(side.width / 2 + (column - 0.36) * pitch), round(side.height / 2 + row * pitch))
            )
            return "N" if red > 150 else "G" if green > 100 else "A"

        return "".join(role(row, column) for row in range(-2, 3) for column in range(-2, 3))

    cards = zip(images(files, "keys/fronts/"), images(files, "keys/backs/"), strict=True)
    read = [tuple(map(grid, card if size == "square" else in_the_hand(*card))) for card in cards]
    assert read == [(key.grid, key.back) for key in generate_keys("codenames-duet", count=2, seed=1)]
    for near, far in read:  # the far player sees the table from its other end
        assert Counter(zip(near, far[::-1], strict=True))["G", "G"] == 3


def test_identical_cards_are_counted_and_a_one_sided_card_gets_a_back():
    files = order_files(*loaded("spy-alley", parts="moves,money"), "mpc").files
    assert [name for name in files if name.startswith("moves/")] == [
        "moves/fronts/moves-01-x6-front.png",
        "moves/backs/moves-back.png",
        *(f"moves/fronts/moves-{number:02}-x6-front.png" for number in range(7, 37, 6)),
    ]
    sheet = files["order.txt"].decode()
    assert "36 cards on “Mini European Cards”, 44×67 mm" in sheet
    assert "Copies: 6 of each of the 6 fronts" in sheet
    assert "Copies: 30 of money-25-x30-front.png" in sheet
    for card in zip(images(files, "money/fronts/"), images(files, "money/backs/"), strict=True):
        front, back = in_the_hand(*card)
        assert front.tobytes() == back.tobytes()
        assert ink_edges(front)
    assert list(Path().iterdir()) == []


def test_decks_hold_every_card_once_and_none_has_too_many():
    order, chance = planned("spy-alley", "mpc", parts="money"), random.Random(4)
    (item,) = order.items
    for _ in range(25):
        pieces, most = item.part.pieces[: chance.randint(1, 78)], chance.randint(1, 80)
        part = replace(item.part, pieces=pieces)
        decks = decks_of(order.run.job, item._replace(part=part, product=item.product._replace(most=most)))
        cards = [card for deck in decks for card in deck]
        assert len(decks) == -(-len(pieces) // most)
        assert max(sum(card.copies for card in deck) for deck in decks) <= most
        assert [pieces[card.place].name for card in cards for _ in range(card.copies)] == [one.name for one in pieces]
        assert [card.front for card in cards] == sorted({card.front for card in cards})
        assert [card.back for card in cards] == sorted(card.back for card in cards)


def test_the_sheet_splits_a_part_that_one_deck_cannot_hold():
    Path("rich.yaml").write_text("extends: spy-alley\nmoney: {notes: {5: 300, 10: 30, 20: 24}}\n")
    sheet = order_files(*loaded("rich.yaml", parts="money"), "mpc").files["order.txt"].decode()
    assert "354 cards on “Mini American Cards”, 41×63 mm, in 2 decks, as one holds at most 270." in sheet
    assert "Deck 2: 177 cards, from money-178-x123-front.png to money-331-x24-front.png" in sheet


def test_the_sheets_command_prints_the_rest_to_match(cardgen, deck):
    name = shutil.move(deck(NINE, SMALL), "Ana's $game.yaml")
    flags = ("--parts", "keys,tiles,board,stand", "--count", 2, "--plain", "--lang", "es", "--ink", "low")
    result = cardgen("export", name, "--to", "mpc", *flags, "--dpi", 72, "--bleed", 1)
    assert [flag in result.stderr for flag in ("--dpi", "--bleed", "--base-url")] == [True, True, False]
    folder = Path("output/Ana's $game-es-mpc")
    assert "pedido para MakePlayingCards" in (folder / "order.txt").read_text("utf-8")
    assert check(folder).ok
    cardgen(*home_command(folder), "--paper", "card")
    home = Path(f"{folder}-home")
    assert {path.name for path in home.glob("*.pdf")} == {"complete.pdf", "board.pdf", "stand.pdf"}
    (mat,), (stand,) = (faces_in((home / name).read_bytes()) for name in ("board.pdf", "stand.pdf"))
    assert Size(mat.cut[2] - mat.cut[0], mat.cut[3] - mat.cut[1]) == pytest.approx((3 * 67 + 27, 3 * 44 + 27), abs=0.01)
    assert stand.cut[2] - stand.cut[0] == pytest.approx(70 + 97, abs=0.01)
    cardgen(*home_command(folder), "--parts", "keys", "-o", "again")
    assert Path("again/keycards.keys.yaml").read_bytes() == (folder / "keycards.keys.yaml").read_bytes()


def test_a_key_file_is_ordered_as_it_stands(cardgen):
    cardgen("export", *ONE_KEY)
    cardgen("export", "out/keycards.keys.yaml", "--to", "tgc", "--parts", "keys", "-o", "again")
    assert tree("again/keys") == tree("out/keys")
    assert home_command("out")[:4] == [
        "build",
        "codenames",
        "--parts",
        "rules,words,tiles,board,stand,box-lid,box-base",
    ]
    assert home_command("again")[1] == "out/keycards.keys.yaml"


def test_a_wrong_face_stops_the_order_before_anything_is_written(deck, monkeypatch):
    draw = word_cards._draw_word
    monkeypatch.setattr(word_cards, "_draw_word", lambda plan, text, *more: draw(plan, "OOPS", *more))
    with pytest.raises(CardgenError, match="should say 'WORDA'"):
        export_game(*loaded(deck(NINE, SMALL), parts="words"), "tgc", Path("out"))
    assert not Path("out").exists()


def test_what_no_shop_can_print_is_refused(cardgen):
    assert "deck of cards" in cardgen("export", "--to", "mpc", "--parts", "board,box", exits=1).stderr
    too_many = ("--parts", "words", "--sets", 30, "--blanks", 200)
    assert "would be 12000" in cardgen("export", "--to", "tgc", *too_many, exits=1).stderr
    assert not Path("output").exists()


def test_a_rerun_removes_its_own_stale_files_and_an_interruption_changes_nothing(cardgen, deck):
    small = deck(NINE, SMALL)
    cardgen("export", small, *ONE_KEY, "--parts", "keys,tiles", "--count", 2)
    Path("out/keys/fronts/notes.txt").write_text("mine")
    Path("beside.png").write_bytes(Path("out/keys/backs/keys-back.png").read_bytes())
    record = json.loads(Path("out/run.json").read_text())
    record["files"]["keys/../../beside.png"] = record["files"]["keys/backs/keys-back.png"]
    Path("out/run.json").write_text(json.dumps(record))
    cardgen("export", small, *ONE_KEY)
    before = tree("out")
    assert {name for name in before if name not in ("keycards.keys.yaml", "order.txt", "run.json")} == {
        *("keys", "keys/fronts", "keys/backs"),
        *("keys/fronts/keys-1-front.png", "keys/fronts/notes.txt", "keys/backs/keys-back.png"),
    }
    assert Path("beside.png").exists()

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export_game(*loaded(small, parts="keys,tiles", count=1, seed=2), "tgc", Path("out"), interrupt)
    assert "another kind" in cardgen("export", small, *ONE_KEY, "--to", "mpc", exits=1).stderr
    assert tree("out") == before


def test_check_finds_an_image_that_is_missing_changed_or_extra(cardgen):
    cardgen("export", *ONE_KEY, "--count", 3)
    Path("out/order.txt").write_text("ordered on Monday")
    assert "(4 in all)" in cardgen("check", "out").stdout
    fronts = Path("out/keys/fronts")
    shutil.copy(fronts / "keys-1-front.png", fronts / "keys-2-front.png")
    (fronts / "keys-3-front.png").rename(fronts / "keys-4-front.png")
    assert {Path(file.path).name: file.problems[0].code for file in check("out").files if not file.ok} == {
        "keys-2-front.png": "changed",
        "keys-3-front.png": "missing-file",
        "keys-4-front.png": "extra-piece",
    }
