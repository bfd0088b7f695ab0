"""No run loses the answers to printed games in silence, or replaces a file that is not its own."""

import shutil
from pathlib import Path

import pytest

from tests.support import looking
from tests.support.files import text, write

ONE = ("grids", "--count", 1, "--layout", "easy")


def names():
    return sorted(path.name for path in Path("output").iterdir())


def test_a_screen_has_the_printed_games_and_goes_when_they_do(cardgen):
    assert cardgen(*ONE, "--screen").stderr == ""
    assert names() == ["grids-screen.pdf", "grids-spymasters.pdf", "grids.keys.yaml", "grids.pdf"]
    ((width, height),) = looking.page_sizes(Path("output/grids-screen.pdf").read_bytes())
    assert width / height == pytest.approx(16 / 9, abs=0.01)
    assert "grids-screen.pdf: note: Its games pair up with those of grids.pdf" in cardgen("check", "output").output

    assert cardgen("grids", "output/grids.keys.yaml").stderr == ""
    shutil.copy("output/grids-screen.pdf", "old.pdf")
    assert "their answers are gone" in cardgen(*ONE).stderr
    assert "grids-screen.pdf" not in names()
    shutil.copy("old.pdf", "output/grids-screen.pdf")
    assert "not the games of grids" in cardgen("check", "output", exits=1).output


def test_the_key_file_alone_holds_answers_too(cardgen):
    cardgen(*ONE)
    Path("output/grids-spymasters.pdf").unlink()
    assert "their answers are gone" in cardgen(*ONE, "--paper", "screen").stderr


@pytest.mark.parametrize(
    ("mine", "command"),
    [
        ("wk-spymasters.pdf", (*ONE, "-o", "wk.pdf")),
        ("wk-screen.pdf", (*ONE, "--screen", "-o", "wk.pdf")),
        ("output/keycards.pdf", ("keycards", "--count", 1)),
        ("mine/tiles.pdf", ("tiles", "-o", "mine/")),
        ("output/calibration.pdf", ("calibrate",)),
    ],
)
def test_a_pdf_that_was_not_named_is_replaced_only_if_cardgen_wrote_it(cardgen, mine, command):
    write(mine, "%PDF-1.4 my own")
    assert f"{Path(mine)}: error: cardgen did not write this PDF" in cardgen(*command, exits=1).stderr
    assert [path.read_text() for path in Path().rglob("*.*")] == ["%PDF-1.4 my own"]


def test_a_pdf_that_was_named_is_replaced(cardgen):
    write("mine.pdf", "%PDF-1.4 my own")
    cardgen("keycards", "--count", 1, "-o", "mine")
    assert "Key cards" in text("mine.pdf")


def test_avoiding_the_players_pages_says_that_they_hold_no_keys(cardgen):
    cardgen(*ONE, "-o", "old")
    assert "old.pdf: warning: These pages hold no keys" in cardgen(*ONE, "--avoid", "old.pdf").stderr
    assert " 2-" in text("output/grids.pdf")
    assert cardgen(*ONE, "--avoid", "old.pdf", "--avoid", "old.keys.yaml", "-o", "third").stderr == ""
