"""A file of phrases is as forgiving, and as clear about its faults, as a deck."""

import pytest

from cardgen import CardgenError, load_deck
from tests.support.files import write


def loaded(phrases, game="codenames"):
    write("phrases.yaml", phrases)
    return load_deck(write("deck.yaml", f"extends: {game}\ntext: phrases.yaml"))


@pytest.mark.parametrize("value", ["", '""', '" "'])
def test_an_empty_phrase_is_named(value):
    with pytest.raises(CardgenError, match=r"phrases.yaml:2: error: 'key.top' has no value"):
        loaded(f"role.red: Us\nkey.top: {value}")


@pytest.mark.parametrize("line", ["key.top:\xa0upwards", "key.top\xa0: upwards", "key:\n\xa0\xa0top:\xa0upwards"])
def test_a_no_break_space_serves_as_a_space(cardgen, line):
    loaded(f"{line}\nrole.red: Us")
    assert 'key.top: "upwards"' in cardgen("list", "text", "deck.yaml").output


@pytest.mark.parametrize("game", ["codenames", "spy-alley"])
def test_the_list_of_every_games_phrases_serves_any_of_them(cardgen, game):
    loaded(cardgen("list", "text", "--lang", "es").output, game)
    own, spanish = cardgen("list", "text", "deck.yaml").output, cardgen("list", "text", game, "--lang", "es").output
    advice = cardgen("list", "text", game).output.splitlines()[0]  # in English, as the deck is
    assert own.splitlines() == [advice, *spanish.splitlines()[1:]]
