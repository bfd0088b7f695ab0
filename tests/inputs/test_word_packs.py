from pathlib import Path

import pytest

from cardgen.decks.loading import find_deck, read_deck
from cardgen.inputs.bundled_lists import bundled_list, packs
from cardgen.inputs.words import read_words
from tests.support.files import text, write


def first_word(deck):
    return read_deck(find_deck(write("decks/deck.yaml", f"extends: codenames\n{deck}\n"))).contents.words[0].text


def test_every_pack_is_full_and_clean_in_both_languages():
    assert len(packs()) >= 6
    for name in packs():
        english, spanish = (bundled_list(name, language) for language in ("en", "es"))
        assert english != spanish
        for source in (english, spanish):
            words, problems = read_words(source)
            assert (len(words) >= 100, problems) == (True, [])
            assert [word.text for word in words] == source.read().decode().splitlines()


@pytest.mark.parametrize(
    ("deck", "word"),
    [
        ("words: animals", "lion"),
        ("words: animals\nlanguage: es-MX", "león"),
        ("words: {file: animals}\nlanguage: fi", "lion"),
        ("words: es-food", "manzana"),
    ],
)
def test_a_pack_follows_the_language(deck, word):
    assert first_word(deck) == word


def test_a_users_own_file_wins(cardgen):
    write("decks/animals", "yak\nemu\n")
    write("decks/kids", "yak\nemu\n")
    Path("decks/food").mkdir()
    assert [first_word(f"words: {name}") for name in ("animals", "kids", "food")] == ["yak", "puppy", "apple"]
    cardgen("words", "sport", "--lang", "es", "-o", "pack")
    cardgen("words", write("sport", "curling\nluge\n"), "-o", "own")
    assert ("NATACIÓN" in text("pack.pdf"), "CURLING" in text("own.pdf")) == (True, True)


def test_packs_are_listed_and_a_slip_is_met_halfway(cardgen):
    assert [line.split() for line in cardgen("list").stdout.splitlines() if "animals" in line] == [
        ["animals", "en,", "es"]
    ]
    assert "Did you mean 'sport'" in cardgen("words", "sports", exits=1).stderr


def test_packs_that_share_a_word_print_it_once_with_no_warning(cardgen):
    assert "warning" not in cardgen("words", "animals", "food").stderr
    assert text("output/words.pdf").count("SALMON") == 2  # once each way up
    assert "repeats" in cardgen("words", "animals", write("mine.txt", "salmon")).stderr
