import csv
import re
from pathlib import Path

import pytest
from PIL import Image

from cardgen.api import load_deck
from cardgen.core.options import Options
from cardgen.export import export_game

SMALL = ("--to", "png", "--dpi", 36, "--count", 3, "--seed", 5)


def rows_of(folder, part=None):
    with Path(folder, "pieces.csv").open(encoding="utf-8-sig", newline="") as table:
        return [row for row in csv.DictReader(table) if part in (None, row["part"])]


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.parametrize("game", ["codenames-kids", "spy-alley"])
def test_the_table_describes_every_image_and_none_is_written_twice(cardgen, game):
    cardgen("export", game, "--to", "png", "--dpi", 36)
    folder = Path(f"output/{game}-png")
    sizes = {row[side]: row for row in rows_of(folder) for side in ("front", "back") if row[side]}
    assert set(sizes) == {path.name for path in folder.glob("*.png")}
    assert len({(row["part"], (folder / name).read_bytes()) for name, row in sizes.items()}) == len(sizes)
    for name, row in sizes.items():
        with Image.open(folder / name) as image:
            assert image.mode == "RGB"
            assert image.info["dpi"] == pytest.approx((36, 36), abs=0.02)
            assert image.size == (int(row["width_px"]), int(row["height_px"]))
            assert image.width == pytest.approx((float(row["width_mm"]) + 6) / 25.4 * 36, abs=0.51)


def test_copies_are_counted(cardgen):
    cardgen("export", "spy-alley", "--to", "png", "--dpi", 36, "-o", "out")
    assert [row["quantity"] for row in rows_of("out", "moves")] == ["6"] * 6
    assert [row["quantity"] for row in rows_of("out", "money")] == ["24", "30", "24"]
    assert {row["back"] for row in rows_of("out", "identities")} == {"identities-back.png"}


def test_a_poker_card_has_a_print_shops_size_and_ink_to_its_edges(cardgen, deck):
    flags = (
        "--to",
        "png",
        "--count",
        1,
        "--parts",
        "words",
        "--size",
        "words=poker",
        "--bleed",
        "0.125in",
        "-o",
        "out",
    )
    cardgen("export", deck(list("abcdefghi"), "layout: {rows: 3, columns: 3, agents: [3, 2], bystanders: 3}"), *flags)
    with Image.open("out/words-1-front.png") as image:
        assert image.size == (1125, 825)
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.02)
        ground = image.getpixel((40, 40))
        assert ground != (255, 255, 255)
        assert {image.getpixel((x, y)) for x in (0, 1124) for y in (0, 824)} == {ground}


def test_images_are_the_pages_that_the_key_file_prints(cardgen, deck, likeliest_page):
    assert "Seed 5." in cardgen("export", deck(), *SMALL, "-o", "out").stdout
    cardgen("keycards", "out/keycards.keys.yaml", "--paper", "card", "-o", "keys.pdf")
    rows = rows_of("out", "keys")
    assert [likeliest_page(Image.open(f"out/{row['front']}"), "keys.pdf") for row in rows] == [0, 2, 4]
    assert {row["back"] for row in rows} == {"keys-back.png"}


def test_a_users_text_is_no_formula_and_no_file_name(cardgen, deck):
    awkward = ["=1+1", "+sum(a1)", "@home", "x;=2+2", "x,-3", "../up", "niño"]
    cardgen("export", deck([*awkward, *(f"word{letter}" for letter in "abcdefghijklmnopqr")]), *SMALL, "-o", "out")
    names = [row["name"] for row in rows_of("out", "words")]
    assert names[:7] == ["'=1+1", "'+SUM(A1)", "'@HOME", "X;'=2+2", "X,'-3", "../UP", "NIÑO"]
    assert Path("out/pieces.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert all(re.fullmatch(r"[a-z-]+(-\d+)?-(front|back)\.png", path.name) for path in Path("out").glob("*.png"))


def test_an_absurd_resolution_is_refused_with_one_that_works(cardgen):
    refusal = cardgen("export", "--to", "png", "--dpi", 1200, exits=1).stderr
    most = int(re.search(r"--dpi (\d+) or less", refusal)[1])
    assert 79e6 < (379 / 25.4 * most) * (264 / 25.4 * most) <= 80e6
    assert not Path("output").exists()


def test_a_second_export_replaces_only_its_own_files(cardgen, deck):
    cardgen("export", deck(), *SMALL, "-o", "out")
    Path("out/notes.txt").write_text("mine")
    cardgen("export", deck(), *SMALL, "--count", 2, "-o", "out")
    assert not Path("out/keys-3-front.png").exists()
    before = contents("out")
    assert before["notes.txt"] == b"mine"
    assert "another kind" in cardgen("export", deck(), "--to", "tts", "-o", "out", exits=1).stderr
    assert contents("out") == before


def test_progress_moves_and_an_interruption_leaves_earlier_output_whole(deck):
    game, folder, steps = load_deck(deck())._loaded, Path("out"), []
    export_game(game, Options(dpi=36, count=3, seed=1), "png", folder, lambda *step: steps.append(step))
    assert len(steps) > 2
    assert steps == sorted(steps)
    assert steps[-1][0] == steps[-1][1]
    before = contents(folder)

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export_game(game, Options(dpi=40, count=3, seed=2), "png", folder, interrupt)
    assert contents(folder) == before


def test_the_summary_is_translated_and_an_unused_option_is_named(cardgen, deck):
    result = cardgen("export", deck(), *SMALL, "--lang", "es", "--base-url", "https://example.org")
    assert "sangrado" in result.stdout
    assert "--base-url" in result.stderr
    assert Path("output/mine-es-png/pieces.csv").exists()
