"""`board: {arrange: fair}`."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from cardgen.core.problems import CardgenError
from cardgen.games.spy_alley.movement import landing_odds
from cardgen.games.spy_alley.simulation import simulate
from tests.games.spy_alley.simulation.decks import NATIONS, WHOLE, edited, extended, playing, setup_of
from tests.support.looking import texts
from tests.support.making import errors_in, pdf_of, run_of

FAIR = "board: {arrange: fair}"
ADDED = ["dutch: {colour: '#0aa', emblem: windmill}", "swiss: {colour: '#a0a', emblem: cow}"]


def fair_deck(count):
    nations = playing(count) if count <= 6 else f"nations: {{{', '.join(ADDED[: count - 6])}}}"
    return extended(nations, "pawns: [black, white, grey, brown, pink, teal, '#111', '#222']", FAIR)


def places(setup):
    spaces = [(space.kind, space.subject) for space in setup.board.spaces]
    return [(spaces.index(("password", one.key)), spaces.index(("embassy", one.key))) for one in setup.nations]


@pytest.mark.parametrize("count", range(2, 9))
def test_each_nation_has_its_two_spaces_and_the_others_stay_on_the_board(count):
    setup = setup_of(fair_deck(count))
    kinds, usual = (Counter(space.kind for space in one.board.spaces) for one in (setup, setup_of(WHOLE)))
    assert len(places(setup)) == kinds["password"] == kinds["embassy"] == count
    lost = usual - kinds - Counter(password=6, embassy=6)
    assert lost.total() == max(0, count - 6)
    assert set(lost) <= {"move card", "free gift"}


def test_the_arrangement_depends_only_on_how_many_nations_play():
    choices = (extended(f"playing: [{', '.join(four)}]", FAIR) for four in combinations(NATIONS, 4))
    assert {tuple(places(setup_of(deck))) for deck in choices} == {((11, 26), (9, 27), (1, 29), (5, 30))}


def test_a_deck_that_does_not_ask_keeps_its_board_and_is_told_once():
    assert places(setup_of(extended(playing(4)))) == [(21, 26), (17, 27), (11, 29), (9, 30)]
    for more, codes in (("", ["arrange"]), ("board: {arrange: as written}", []), (FAIR, [])):
        assert [problem.code for problem in run_of(["board"], extended(playing(4), more)).problems] == codes
    assert list(run_of(["board"], "spy-alley").problems) == []


@pytest.mark.parametrize(("more", "asks"), [(playing(4), True), (f"{playing(4)}\n{FAIR}", False), ("", False)])
def test_a_new_deck_asks_when_the_one_that_it_extends_changes_the_nations_and_does_not(cardgen, more, asks):
    Path("base.yaml").write_text(extended(more))
    cardgen("new", "base.yaml", "-o", "my.yaml")
    written = Path("my.yaml").read_text()
    assert ("\nboard:\n  arrange: fair\n" in written) == asks
    assert (f"# {FAIR}" in written) != asks


def test_every_turn_ends_somewhere_and_never_on_a_space_that_moves_back():
    odds = landing_odds(setup_of(WHOLE).board)
    assert sum(odds) == pytest.approx(sum(0.7**turn for turn in range(1, 21)))
    assert odds[16] == 0
    assert odds[6] > odds[1] > odds[17]


def test_a_board_for_eight_is_printed_whole():
    assert errors_in(pdf_of("board", fair_deck(8))) == []


@pytest.mark.parametrize(
    ("change", "code"),
    [(("move back: 2", "move back: 24"), "loop"), (("- alley entrance", "- safe house"), "alley-ends")],
)
def test_a_faulty_board_is_refused_as_it_would_be_unarranged(change, code):
    with pytest.raises(CardgenError) as refusal:
        setup_of(edited(*change, "  rejoins:", "  arrange: fair\n  rejoins:"))
    assert [problem.code for problem in refusal.value.problems] == [code]


@pytest.mark.slow
@pytest.mark.parametrize("count", [4, 8])
def test_the_best_nation_wins_at_most_a_quarter_more_often_than_the_worst(count):
    shares = simulate(setup_of(fair_deck(count)), 2500 * count, 4, seed=4242).nations.values()
    assert max(shares) / min(shares) <= 1.25


def test_a_reprint_keeps_the_board_that_was_printed(cardgen):
    Path("deck.yaml").write_text(extended(playing(4)))
    cardgen("build", "deck.yaml", "-o", "out", "--parts", "board", "--paper", "a3")
    Path("deck.yaml").write_text(extended(playing(4), FAIR, "money: {written: N €}"))
    cardgen("build", "deck.yaml", "-o", "out", "--only", "board")
    assert texts(Path("out/reprint.pdf").read_bytes()) == texts(Path("out/board.pdf").read_bytes())
