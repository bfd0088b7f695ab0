"""The sheets for Print Then Cut are measured as the machine would see them: by what is opaque."""

import re
import shlex
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw

from cardgen import check
from tests.support.files import measured, text, write

PIXELS_PER_MM = 300 / 25.4
REACH = {"a4": (182.9, 269.7), "letter": (189.0, 252.5)}
KEYS = ("export", "--to", "cricut", "--parts", "keys", "--seed", 1, "-o", "out")


def islands(path):
    """The box of each thing that is cut out, in mm and in reading order."""
    alpha = Image.open(path).getchannel("A")
    rows = spans(alpha.getprojection()[1])
    return [
        tuple(edge / PIXELS_PER_MM for edge in (left, top, right, bottom))
        for top, bottom in rows
        for left, right in spans(alpha.crop((0, top, alpha.width, bottom)).getprojection()[0])
    ]


def spans(projection):
    return [run.span() for run in re.finditer(b"\1+", bytes(projection))]


@pytest.mark.parametrize("paper", ["a4", pytest.param("letter", marks=pytest.mark.slow)])
def test_every_card_is_cut_at_its_size_within_the_reach_and_clear_of_its_corners(cardgen, paper):
    said = cardgen(*KEYS, "--count", 13, "--plain", "--paper", paper).stdout
    assert f"choose {paper.capitalize()} as" in said
    assert "never been tried" in Path("out/cricut.txt").read_text()
    cards = {"front": 0, "back": 0}
    for path in Path("out").glob("*.png"):
        side, copies, inches, cm = re.fullmatch(r"keys-\d-(\w+)(?:-x(\d))?-(.+)in-(.+)cm", path.stem).groups()
        image = Image.open(path)
        width, height = (pixels / PIXELS_PER_MM for pixels in image.size)
        assert image.getchannel("A").getbbox() == (0, 0, *image.size)
        assert (float(inches) * 25.4, float(cm) * 10) == pytest.approx((width, width), abs=0.13)
        spare = sorted((REACH[paper][0] - width, REACH[paper][1] - height))
        assert (spare[0] >= 0, spare[1] >= 2 * 25.4) == (True, True)
        for left, top, right, bottom in islands(path):
            assert (right - left, bottom - top) == pytest.approx((67, 67), abs=0.2)
            cards[side] += int(copies or 1)
    assert cards == {"front": 13, "back": 13}
    assert check("out").ok


def test_a_card_has_round_corners_and_the_face_that_a_shop_would_get(cardgen):
    cardgen(*KEYS, "--count", 1)
    cardgen("export", "--to", "png", "--parts", "keys", "--seed", 1, "--count", 1, "--bleed", 0, "-o", "shop")
    for side in ("front", "back"):
        card = Image.open(next(Path("out").glob(f"keys-1-{side}*")))
        rounded = Image.new("L", card.size)
        ImageDraw.Draw(rounded).rounded_rectangle((0, 0, card.width - 1, card.height - 1), 3 * PIXELS_PER_MM, 255)
        astray = ImageChops.difference(card.getchannel("A"), rounded).histogram()[255]
        assert astray < 4 * (3 * PIXELS_PER_MM) * 2, "no more than a pixel's width along the corners"
        ours, theirs = (one.convert("L").resize((20, 20)) for one in (card, Image.open(f"shop/keys-{side}.png")))
        assert ImageChops.difference(ours, theirs).getextrema()[1] < 16


def test_a_back_lies_where_its_front_does(cardgen):
    write("deck.yaml", "extends: codenames\nwords: [" + ", ".join(f"word{n}" for n in range(50)) + "]")
    cardgen("export", "deck.yaml", "--to", "cricut", "--parts", "words", "--size", "words=40x30", "-o", "out")
    (front,), (back,) = (list(Path("out").glob(f"words-*{side}*")) for side in ("front", "back"))
    assert (len(islands(front)), islands(back)) == (25, islands(front))
    assert front.read_bytes() != back.read_bytes()


def test_what_is_folded_keeps_its_corners_and_the_rest_is_left_for_home(cardgen):
    some = ("--parts", "pawns,board", "--paper", "letter")
    said = cardgen("export", "spy-alley", "--to", "cricut", *some, "-o", "out").stdout
    (pawns,) = Path("out").glob("*.png")
    assert (len(islands(pawns)), Image.open(pawns).getpixel((1, 1))[3]) == (6, 255)
    assert ("fold along" in said, "“back”" in said) == (True, False)
    assert "Print on Letter" in cardgen(*shlex.split(said.splitlines()[-1])[1:]).stdout.replace("US ", "")
    assert Path("output/spy-alley-cricut-home/board.pdf").exists()


def test_the_saved_paper_is_used_but_not_its_pre_cut_cards(cardgen):
    cardgen("calibrate", "--paper", "avery-5371", "--save")
    assert "choose Letter" in cardgen(*KEYS[:4], "tiles", "--size", "tiles=40x30", "-o", "out").stdout


@pytest.mark.parametrize(
    ("command", "exits", "said"),
    [
        (("keycards", "--cutter", "cricut"), 2, "cardgen export --to cricut"),
        (("export", "--to", "cricut", "--parts", "keys", "--paper", "a3"), 1, "--paper a4"),
        (("export", "--to", "cricut", "--parts", "rules,board"), 1, "cardgen build"),
    ],
)
def test_refusals_name_the_way(cardgen, command, exits, said):
    assert said in cardgen(*command, exits=exits).stderr
    assert not Path("output").exists()


def test_what_a_game_of_ones_own_leaves_for_home_is_ready_to_print(cardgen):
    write("my.yaml", "game: custom\nparts: {coins: {shape: circle, rows: [{title: One}]}}")
    said = cardgen("export", "my.yaml", "--to", "cricut", "--paper", "letter", "-o", "out").stdout
    assert "To print at home: Tuck box.\nPrint home/complete.pdf yourself." in said
    assert set(measured("out/home/complete.pdf")) == {"box"}
    assert "Letter" in text("out/home/complete.pdf")
    assert check("out").ok
    Path("out/home/complete.pdf").unlink()
    assert [one.path for one in check("out").files if not one.ok] == ["out/home/complete.pdf"]
