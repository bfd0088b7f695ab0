"""--avoid: new keys and words for somebody who has a set."""

import re
from pathlib import Path

import pytest

from cardgen import CardgenError, build, check, generate_keys, grids
from cardgen.core.options import Options
from cardgen.decks.loading import find_deck, read_deck
from cardgen.games.codenames.commands.avoiding import avoiding
from cardgen.inputs.sources import in_memory
from tests.support import looking
from tests.support.files import text, write
from tests.support.vocabulary import vocabulary


def numbers(path):
    return sorted({face.number for face in looking.faces_in(Path(path).read_bytes())})


def words(path):
    return {int(number) for number in re.findall(r"(?<!-)W(\d+)X", text(path))}


def test_new_keys_are_numbered_on_in_the_pdf_the_key_file_and_reprints(cardgen):
    cardgen("keycards", "--seed", 7, "--count", 4, "-o", "own")
    result = cardgen("keycards", "--seed", 7, "--count", 3, "--avoid", "own.keys.yaml")
    assert int(re.search(r"numbered from 5, .* at least (\d+) cells", result.stdout)[1]) >= 12
    assert re.match("5 6 7 ", text("output/keycards.pdf"))
    cardgen("keycards", "output/keycards.keys.yaml", "-o", "again")
    assert looking.picture(Path("again.pdf").read_bytes()) == looking.picture(Path("output/keycards.pdf").read_bytes())
    Path("own.keys.yaml").unlink()
    for deck in ("codenames", "output/keycards.keys.yaml"):
        cardgen("keycards", deck, "--only", "keys:5,7", "-o", "lost")
        assert numbers("lost.pdf") == [5, 7]
        assert check("lost.pdf").ok
    assert "They run from 5 to 7" in cardgen("keycards", "--only", "keys:4-5", exits=1).stderr
    cardgen("keycards", "--count", 1, "--avoid", "own.pdf", "--avoid", "again.pdf", "-o", "third")
    assert numbers("third.pdf") == [8]


@pytest.mark.parametrize("layout", ["classic", "duet"])
def test_a_pdf_stands_for_its_key_file(cardgen, layout):
    cardgen("keycards", "--layout", layout, "--count", 20, "-o", "own", "--seed", 1)
    keys = [
        generate_keys(layout=layout, seed=1, count=9, avoid=one) for one in ("own.pdf", [Path("own.keys.yaml")], ())
    ]
    assert keys[0] == keys[1] != keys[2]


def test_words_are_left_out_whatever_their_case_and_their_file(cardgen):
    cardgen("words", write("first.txt", "w1x\nw2x\n"), "-o", "first")
    write("deck.yaml", "extends: codenames\nwords: [W3X, {word: w4x, back: w5x}]\n")
    vocabulary("old.csv", rows=2, more="w6x,w7x,9\n")
    avoided = [part for name in ("first.pdf", "deck.yaml", "old.csv") for part in ("--avoid", name)]
    result = cardgen("words", vocabulary(), "--column", "Word", "--where", "Unit=1", "--where", "Unit=2", *avoided)
    assert words("output/words.pdf") == {5, *range(7, 41)}
    assert "Left out 5 words" in result.stdout
    assert re.search(r" 0 \D+ 400 ", cardgen("words", "--lang", "es", "--avoid", "codenames", exits=1).stderr)


def test_a_built_or_exported_expansion_has_both(cardgen):
    cardgen("keycards", "--count", 2, "-o", "own")
    deck = write("deck.yaml", f"extends: codenames\nwords: {{file: {vocabulary()}, column: 1}}\n")
    avoid = ["own.keys.yaml", write("old.txt", "w1x\nw2x\n")]
    build(deck, "box", parts="words,keys", count=2, avoid=avoid)
    assert (numbers("box/keycards.pdf"), words("box/words.pdf")) == ([3, 4], set(range(3, 41)))
    build(deck, "box", only=["keys:4", "words:1"])
    assert (numbers("box/reprint.pdf"), words("box/reprint.pdf")) == ([1, 4], {3})
    assert check("box").ok
    cardgen("export", "--to", "png", "--parts", "keys", "--count", 2, "--dpi", 36, "--avoid", avoid[0], "-o", "png")
    assert sorted(re.findall("[1-9]", path.name) for path in Path("png").glob("keys-*front.png")) == [["3"], ["4"]]


def test_next_weeks_games_have_new_words_if_the_list_has_enough():
    grids(vocabulary(rows=50), "first", column=1, count=1)
    grids("vocab.csv", "second", column=1, count=1, avoid="first.keys.yaml")
    assert words("first.pdf") | words("second.pdf") == set(range(1, 51))
    third = grids("vocab.csv", "third", column=1, count=1, avoid=["first.pdf", "second-spymasters.pdf"])
    assert (numbers("second.pdf"), numbers("third.pdf")) == ([2], [3])
    assert any("earlier games stay in: 50" in line for line in third.summary)


def test_what_cannot_be_avoided_is_said(cardgen):
    cardgen("keycards", "--count", 2)
    owned = Path("output/keycards.keys.yaml").read_bytes()
    refusals = {
        "is an input of the run": ["--avoid", "output/keycards.keys.yaml"],
        "the layout 'classic', and the new ones have 'duet'": ["--avoid", "output/keycards.pdf", "--layout", "duet"],
        "Leave out --avoid": ["output/keycards.keys.yaml", "--avoid", "output/keycards.pdf", "-o", "new"],
        "of another game": ["--avoid", "spy-alley"],
        "no such file": ["--avoid", "gone.yaml"],
        "cannot be opened": ["--avoid", write("cut.pdf", "%PDF-1.7")],
    }
    for message, arguments in refusals.items():
        assert message in cardgen("keycards", *arguments, exits=1).stderr
    assert Path("output/keycards.keys.yaml").read_bytes() == owned
    assert "changes nothing" in cardgen("keycards", "--count", 1, "--avoid", "animals").stderr


def test_an_upload_is_avoided_like_a_file():
    deck = read_deck(find_deck("codenames"))
    left = avoiding(deck, [in_memory("owned.txt", b"Anchor\nBAT\nelsewhere\n")], Options()).contents.words
    assert left == deck.contents.words[2:]
    with pytest.raises(CardgenError, match=r"empty\.txt: error"):
        avoiding(deck, [in_memory("empty.txt", b"")], Options())


def test_numbers_go_on_from_the_last_of_several_sets(cardgen):
    cardgen("keycards", "--count", 2, "--sets", 3, "-o", "own")
    cardgen("keycards", "--count", 2, "--avoid", "own.keys.yaml")
    assert (numbers("own.pdf"), numbers("output/keycards.pdf")) == ([1, 2, 3, 4, 5, 6], [7, 8])
