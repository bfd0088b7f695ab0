"""A game that lives in the tests builds, checks, exports and previews, with one row added to the table of games."""

import json
from pathlib import Path

import pytest

from cardgen import check
from cardgen.games import GAMES
from tests.support.editing import EditedPdf
from tests.support.files import measured, write


@pytest.fixture(autouse=True)
def lotto(monkeypatch, empty_folder):
    monkeypatch.setitem(GAMES, "lotto", "tests.third_game.lotto")
    write("lotto.yaml", "game: lotto\ntickets: 5\n")


def test_it_builds_reprints_and_is_held_to_its_own_claims(cardgen):
    assert "5 tickets, no two alike." in cardgen("build", "lotto.yaml").output
    assert measured("output/lotto/complete.pdf") == {"tickets": (5, "60×40")}
    assert "3 are odd." in cardgen("check", "output/lotto/tickets.pdf").output
    cardgen("build", "lotto.yaml", "--only", "tickets:2-3")
    assert measured("output/lotto/reprint.pdf") == {"tickets": (2, "60×40")}

    pdf = EditedPdf(Path("output/lotto/tickets.pdf").read_bytes())
    Path("bad.pdf").write_bytes(
        pdf.rewrite_face("tickets", 2, "front", lambda art: f"{art} 0 g 40 15 10 10 re f ").save()
    )
    assert [one.message for one in check("bad.pdf").files[0].problems if one.severity == "error"] == [
        "Ticket 2 has the wrong dot."
    ]


def test_it_brings_an_option_and_a_command(cardgen):
    assert "Lotto:\n  raffle" in cardgen("--help").output
    assert "Lotto:\n  --lowest N" in cardgen("build", "--help").output
    cardgen("raffle", "lotto.yaml", "--lowest", 101)
    cardgen("raffle", "lotto.yaml", "--only", "104-105")
    assert measured("output/raffle-reprint.pdf") == {"tickets": (2, "60×40")}
    cardgen("build", "lotto.yaml", "--lowest", 101)
    assert "from 101 to 105" in cardgen("build", "lotto.yaml", "--only", "tickets:1", exits=1).output
    assert "1 to 900" in cardgen("raffle", "lotto.yaml", "--lowest", 0, exits=2).output


@pytest.mark.parametrize(
    ("deck", "flag"), [("codenames", "--lowest"), ("lotto.yaml", "--sets"), ("lotto.yaml", "--count")]
)
def test_no_game_takes_the_option_of_another(cardgen, deck, flag):
    assert f"{flag} is for another game" in cardgen("build", deck, flag, 2, exits=1).output


def test_a_game_with_no_resizable_part_refuses_a_size(cardgen):
    assert "can take another size" in cardgen("build", "lotto.yaml", "--size", "poker", exits=1).output


def test_it_exports(cardgen):
    cardgen("export", "lotto.yaml", "--to", "png", "--dpi", 50)
    assert len(list(Path("output/lotto-png").glob("tickets-*-front.png"))) == 5
    cardgen("export", "lotto.yaml", "--to", "tts", "--dpi", 50)
    (deck,) = json.loads(Path("output/lotto-tts/lotto.json").read_text("utf-8"))["ObjectStates"]
    assert len(deck["DeckIDs"]) == 5


def test_the_studio_shows_its_form_and_its_sheets(page):
    from playwright.sync_api import expect

    expect(page.locator("#game-title")).to_have_text("Codenames")
    page.locator("input[value=lotto]").check()
    page.get_by_label("How many tickets").fill("30")
    expect(page.locator("#game-title")).to_have_text("Lotto")
    with page.expect_download() as download:
        page.locator("[data-download=complete]").first.click()
    assert measured(download.value.path()) == {"tickets": (30, "60×40")}
