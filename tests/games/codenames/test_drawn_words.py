"""words --count: so many cards, drawn from all the lists."""

import re
from collections import Counter

from cardgen import check
from cardgen.core.problems import NOWHERE
from cardgen.games.codenames.card_counts import draw_words
from cardgen.inputs.words import Word
from tests.support.files import measured, text, write


def listed(name, numbers):
    return write(name, "".join(f"w{number}x\n" for number in numbers))


def printed(path):
    return list(dict.fromkeys(map(int, re.findall(r"W(\d+)X", text(path)))))


def test_each_card_has_two_words_from_across_the_lists_and_the_seed_repeats_them(cardgen):
    lists = listed("a.txt", range(30)), listed("b.txt", range(30, 60))
    result = cardgen("words", *lists, "--count", 8, "--seed", 1)
    words = printed("output/words.pdf")
    assert (measured("output/words.pdf")["words"][0], len(words), result.stderr) == (8, 16, "")
    assert min(words) < 30 <= max(words)
    assert check("output/words.pdf").ok
    seed = re.search(r"--seed (\d+)", cardgen("words", *lists, "--count", 8, "-o", "fresh").stdout)[1]
    cardgen("words", *lists, "--count", 8, "--seed", seed, "-o", "again")
    assert printed("again.pdf") == printed("fresh.pdf") != words


def test_a_lost_card_is_reprinted_with_both_its_words(cardgen):
    cardgen("words", listed("a.txt", range(30)), "--count", 1)
    cardgen("words", "--only", "words:1")
    assert printed("output/words-reprint.pdf") == printed("output/words.pdf")
    assert measured("output/words-reprint.pdf")["words"][0] == 1


def test_avoided_words_are_not_drawn_and_too_few_are_refused(cardgen):
    sources = listed("a.txt", range(10)), "--avoid", listed("owned.txt", range(6))
    assert "Left out 6 words" in cardgen("words", *sources, "--count", 2).stdout
    assert sorted(printed("output/words.pdf")) == [6, 7, 8, 9]
    assert "needs 6 words, but there are only 4" in cardgen("words", *sources, "--count", 3, exits=1).stderr


def test_a_word_with_a_back_takes_a_card(cardgen):
    write("a.csv", "Word,Back\n" + "".join(f"w{number}x,w{number + 100}x\n" for number in range(9)))
    cardgen("words", "a.csv", "--back-column", 2, "--count", 3)
    words = sorted(printed("output/words.pdf"))
    assert (len(words), [number + 100 for number in words[:3]]) == (6, words[3:])


def test_a_deck_may_ask_for_two_words_a_card_and_then_needs_twice_as_many(cardgen):
    listed("a.txt", range(30))
    deck = write("deck.yaml", "extends: codenames\nwords: a.txt\nwords_per_card: 2")
    assert "Add 20 more" in cardgen("words", deck).stderr
    assert measured("output/words.pdf")["words"][0] == 15


def test_every_word_has_the_same_chance():
    words = [Word(str(number), NOWHERE) for number in range(20)]
    drawn = Counter(word for seed in range(1000) for word in draw_words(words, 5, seed).words)
    assert all(430 < drawn[word] < 570 for word in words)
