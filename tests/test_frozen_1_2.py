"""What 1.2.0 stored opens whole."""

import shutil
from pathlib import Path

import pytest
import yaml

from cardgen import check
from tests.support.files import measured, text
from tests.support.pieces import assert_same_piece
from tests.test_frozen_1_1 import LIME, MAGENTA, ORANGE, shows


@pytest.fixture(autouse=True)
def frozen_files(empty_folder):
    shutil.copytree(Path(__file__).parent / "frozen" / "1.2.0", ".", dirs_exist_ok=True)


def test_a_game_of_ones_own_keeps_every_part_and_its_template(cardgen):
    cardgen("build", "harbour.yaml", "-o", "new")
    assert {part: count for part, (count, _) in measured("new/complete.pdf").items()}.items() >= {
        ("cargo", 3),
        ("ports", 1),
        ("coins", 3),
    }
    whole = text("new/complete.pdf").upper()
    assert [one for one in ("HARBOUR RUN", "CROSS ONCE", "CÁDIZ", "47", "TAKE THREE") if one not in whole] == []
    assert shows("new/complete.pdf", LIME, MAGENTA, ORANGE)
    assert Path("new/box.pdf").exists()


def test_guests_keep_their_names(cardgen):
    cardgen("tiles", "guests.yaml")
    tiles = text("output/tiles.pdf").upper()
    assert [name for name in ("PRIYA", "SAM", "OPA HEINZ") if name not in tiles] == []


def test_a_fair_board_keeps_its_arrangement(cardgen):
    cardgen("board", "fair.yaml", "--paper", "a3", "--ink", "low")
    assert text("output/board.pdf").split() == text("fair-board.pdf").split()
    assert "PLANK" in text("output/board.pdf").upper()


@pytest.mark.parametrize("path", ["built", "bingo", "cards.pdf", "drawings.pdf", "patch.pdf", "fair-board.pdf"])
def test_it_still_passes_its_check(path):
    report = check(path)
    assert report.ok, report
    assert report.files


def test_a_built_folder_is_reprinted(cardgen):
    cardgen("build", "harbour.yaml", "-o", "built", "--only", "cargo:3")
    assert_same_piece("built/reprint.pdf", "built/cargo.pdf", "cargo", 3)


def test_a_patch_can_be_followed_by_another(cardgen):
    cardgen("cards", "cargo.csv", "--since", "patch.pdf", "-o", "third.pdf")
    printed = text("third.pdf")
    assert "Lose a turn" in printed
    assert "v3" in printed
    assert "Cross" not in printed


def test_the_tickets_file_prints_the_same_tickets(cardgen):
    cardgen("bingo", "bingo/bingo.tickets.yaml", "-o", "again.pdf")
    tickets = yaml.safe_load(Path("bingo/bingo.tickets.yaml").read_text("utf-8"))["tickets"]
    words = " ".join(word for ticket in tickets for word in ticket).upper().split()
    assert [word for word in text("again.pdf").split() if word in words] == words
