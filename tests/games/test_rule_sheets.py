"""Each rule sheet fits one sheet, and states the rulings that first-time players ask for."""

import json
import math
import re

import pypdfium2
import pytest

from cardgen import build, check, simulate
from cardgen.core.bundled import DEFAULT_THEME, languages, theme_names
from cardgen.core.problems import NOWHERE
from cardgen.games.common.leaflet import PAGE
from cardgen.games.spy_alley.board_plan import CELL, plan_board
from tests.support import looking
from tests.support.files import write
from tests.support.making import pdf_of, run_of

DECKS = ("codenames", "codenames-kids", "codenames-duet", "spy-alley")


def rules(deck, **typed):
    return " ".join(" ".join(looking.texts(pdf_of("rules", deck, paper="card", **typed))).split())


@pytest.mark.parametrize(
    "theme", [name if name == DEFAULT_THEME else pytest.param(name, marks=pytest.mark.slow) for name in theme_names()]
)
@pytest.mark.parametrize("language", languages())
def test_the_rules_fit_one_sheet(language, theme):
    assert [len(run_of(["rules"], deck, lang=language, theme=theme).sections()[0].sheets) for deck in DECKS] == [1] * 4


@pytest.mark.parametrize(
    ("deck", "rulings"),
    [
        (
            "codenames",
            "4 or more players|must guess at least once|rival spymaster covers one of their own"
            "|Names, compounds and rhymes"
            "|not how they are spelt|a minute and a half|lie between the spymasters"
            "|any of its four edges|at most 7 clues|Teams take turns",
        ),
        (
            "spy-alley",
            "for 2 to 6 players|one of each item of each nation|never say what it stands for|any opponent, anywhere"
            "|entrance itself is not in the alley|a right one counts as usual"
            "|whole new turn|pawn leaves the board"
            "|write down what it owes|pencil tick or a coin|both had counts once|deal from all the identities",
        ),
    ],
)
def test_first_time_questions_are_answered(deck, rulings):
    printed = rules(deck)
    assert [ruling for ruling in rulings.split("|") if ruling not in printed] == []


def test_the_childrens_rules_are_short_sentences_of_short_words():
    printed = rules("codenames-kids")
    captions = re.compile("Tiles|agent Blue|AN EXAMPLE")
    sentences = [one.split() for one in re.split(r"[.!?:]", printed) if not captions.search(one)]
    assert max(map(len, sentences)) <= 20
    assert set(re.findall("[a-z]{10,}", printed.lower())) <= {"spymasters"}
    assert "CURRENT" not in printed


def test_no_arrow_touches_a_label_in_the_alley():
    deck = "extends: spy-alley\nplaying: [french, german, italian]\nspaces: {safe house: Secret hiding place}"
    run = run_of(["board"], deck, paper="card", bleed=0)
    data = run.pdf(run.sections())
    height, letters = looking.page_sizes(data)[0][1], pypdfium2.PdfDocument(data)[0].get_textpage()
    corners = []
    for left, bottom, right, top in (letters.get_charbox(index) for index in range(letters.count_chars())):
        corners += [(x * looking.MM, height - y * looking.MM) for x in (left, right) for y in (bottom, top)]
    for box, (across, down) in plan_board(run.deck.contents.setup.board, NOWHERE).alley:
        x, y = box.centre[0] + across * box.width / 2, box.centre[1] + down * box.height / 2
        for offset in (-0.33 * CELL, 0.33 * CELL):
            assert min(math.dist((x + down * offset, y + across * offset), corner) for corner in corners) > 3


def test_the_command_and_the_api_simulate_alike(cardgen):
    figures = json.loads(cardgen("simulate", "--games", 40, "--players", 3, "--seed", 2, "--json").stdout)
    assert figures == simulate(games=40, players=3, seed=2).as_json()
    assert (figures["games"], len(figures["seats"]), len(figures["nations"])) == (40, 3, 6)
    deck = write("deck.yaml", "extends: spy-alley\nnations: {french: {name: Dad}}")
    assert "Dad" in cardgen("simulate", deck, "--games", 20).stdout
    assert "cannot be simulated" in cardgen("simulate", "codenames", exits=1).stderr


def test_check_warns_of_a_long_game_at_its_line_and_build_does_not_play_it():
    deck = write("deck.yaml", "extends: spy-alley\nprices: {key: 300}")
    assert [(one.code, one.line) for one in check(deck).files[0].problems if one.severity == "warning"] == [
        ("long-games", 2)
    ]
    assert "long-games" not in {one.code for one in build(deck, parts="rules").problems}


def test_short_rules_are_set_large_enough_to_fill_their_sheet():
    data = pdf_of("rules", paper="card", bleed=0)
    spans = [looking.ink_edges(looking.picture(data, page))[1::2] for page in (1, 2)]
    assert sum(bottom - top for top, bottom in spans) > 0.85 * 2 * PAGE.height
