"""Bundled names stand in natural sentences, and a deck's own are set apart."""

import pytest

from cardgen.language.phrases import Phrases
from tests.support import looking
from tests.support.making import pdf_of

STORY = "rules.teams.example.story"


def rules(deck):
    return " ".join(" ".join(looking.texts(pdf_of("rules", deck, paper="card"))).split())


def test_the_rules_bend_to_the_bundled_names_only():
    usual, named = rules("codenames"), rules("extends: codenames\nroles: {red: {name: Bride}}")
    assert "a red team and a blue team" in usual and "It is the red team’s turn." in usual
    assert "(Bride and Blue)" in named and "Now playing: Bride." in named
    assert "An assassin." in usual and "An assassin." in named


@pytest.mark.parametrize("wording", ["", "gentle", "neutral"])
def test_one_rewording_serves_every_wording(wording):
    assert Phrases("en", "codenames", wording=wording)(STORY, red="Red").startswith("It is the red team’s turn.")


def test_a_decks_own_phrase_is_printed_as_written_unless_it_is_the_usual_one():
    def story(phrase):
        return Phrases("en", "codenames", own={STORY: phrase})(STORY, red="Red")

    assert story("Now playing: {red}. Go!") == "Now playing: Red. Go!"
    assert story(Phrases("en", "codenames").find(STORY)).startswith("It is the red team’s turn.")


def test_a_name_is_never_reworded():
    assert Phrases("en", "codenames")("grids.starts", team="Reds") == "First to play: Reds"


def test_the_board_inflects_a_bundled_nation_only():
    deck = "extends: spy-alley\nnations: {french: {name: Папа}}"
    board = " ".join(" ".join(looking.texts(pdf_of("board", deck, lang="ru", paper="card"))).split())
    assert "ПОСОЛЬСТВО ГЕРМАНИИ" in board and "ПАПА ПОСОЛЬСТВО" in board
    assert "ФРАНЦИ" not in board
