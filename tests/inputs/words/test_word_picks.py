"""--column, --skip, --where, and words with backs and hints, from the file to the deck."""

import csv
import io
import random
from pathlib import Path

import jsonschema
import pytest
import yaml

from cardgen import CardgenError, load_deck
from cardgen.core.options import parse_options
from cardgen.decks.format import json_schema
from cardgen.decks.loading import adjusted
from cardgen.games.codenames.commands.sources import word_contents
from cardgen.inputs.sources import in_memory
from cardgen.inputs.tables import Picks
from cardgen.inputs.words import merge, read_words
from cardgen.studio.service.draft_decks import DraftFindings, read_whole
from cardgen.studio.service.drafts import read_draft
from cardgen.studio.service.opening import open_deck
from cardgen.studio.service.uploads import Uploads
from tests.support.files import write

VOCABULARY = """Year 5;;;
Spanish;English;Unit;Sounds like
perro;dog;1;
chocolate;chocolate;1;
gato;cat;2;gateau
mano;;2;
pie;foot;10;
"""
PAIRS = {"column": "Spanish", "back_column": "English"}


def items(text, name="a.csv", **picks):
    words, problems = read_words(in_memory(name, text.encode()), Picks.from_mapping(picks))
    return [word.as_item() for word in words], {problem.code: problem for problem in problems}


def words_of(deck):
    return [(word.text, word.back, word.hint) for word in word_contents(getattr(deck, "_loaded", deck)).words]


def test_a_word_takes_its_back_and_hint_from_its_own_row():
    found, problems = items(VOCABULARY, back_column="english", hint_column="D")
    assert found == [
        {"word": "perro", "back": "dog"},
        {"word": "chocolate", "back": "chocolate"},
        {"word": "gato", "back": "cat", "hint": "gateau"},
        "mano",
        {"word": "pie", "back": "foot"},
    ]
    assert problems["no-back"].line == 6


@pytest.mark.parametrize("mark", [" - ", ": ", " = ", "::", "    ", "\t"])
def test_pairs_typed_as_text(mark):
    found, _ = items(f"1. perro{mark}dog\n2. el gato{mark}**cat**\n", "a.txt", back_column=2)
    assert found == [{"word": "perro", "back": "dog"}, {"word": "el gato", "back": "cat"}]


@pytest.mark.parametrize("seed", range(5))
def test_pairs_stay_pairs_through_repeats_blanks_and_merging(seed):
    rng = random.Random(seed)
    backs = {f"w{letter}": f"b{letter}" for letter in "abcdefghij"} | {"same": "same", "ba": "wa"}
    rows = [
        (rng.choice([word, word.upper(), word, ""]), rng.choice([back, back, ""]))
        for word, back in [*backs.items()] * 3
    ]
    rng.shuffle(rows)
    lists = []
    for some in (rows[:20], rows[20:]):
        saved = io.StringIO()
        csv.writer(saved).writerows([("Spanish", "English"), *some])
        lists.append(read_words(in_memory("a.csv", saved.getvalue().encode()), Picks.from_mapping(PAIRS))[0])
    wanted = {word.lower(): "" for word, _ in rows if word} | {
        word.lower(): back for word, back in rows if word and back
    }
    assert {word.text.lower(): word.back for word in merge(lists)[0]} == wanted


def test_a_repeat_with_another_back_names_both():
    found, problems = items("Spanish,English\nbanco,bank\nBanco,bench\n", **PAIRS)
    assert found == [{"word": "banco", "back": "bank"}]
    clash = problems["other-back"]
    assert (clash.severity, clash.line, clash.values["lost"], clash.values["kept"]) == ("warning", 3, "bench", "bank")


def test_backs_are_cleaned_and_limited_as_words_are(refusal):
    found, problems = items("Spanish,English\nsol,cafe\u0301\u00ad  au lait\nmar,#N/A\n", **PAIRS)
    assert found == [{"word": "sol", "back": "café au lait"}, "mar"]
    assert {"invisible", "spacing", "error-cell"} <= set(problems)
    too_long = refusal(f"Spanish,English\nsol,{'x' * 101}\n", **PAIRS)
    assert (too_long.code, too_long.line) == ("word-too-long", 2)


@pytest.mark.parametrize(
    ("where", "words"),
    [
        ("unit=1", ["perro", "chocolate"]),
        (["Unit=10", "C = 1"], ["perro", "chocolate", "pie"]),
        ({"Unit": [1, 2], "English": "CAT"}, ["gato"]),
        ("English=", ["mano"]),
    ],
)
def test_where(where, words, read):
    assert read(VOCABULARY, column="1", where=where)[0] == words


def test_where_says_what_it_could_not_match(refusal):
    assert "1, 2, 10" in refusal(VOCABULARY, column="1", where="Unit=3").message
    assert refusal(VOCABULARY, column="1", where=["Unit=1", "English=cat"]).code == "no-match"
    assert "--where" in refusal(VOCABULARY, column="1", where="Week=3").message
    assert items(VOCABULARY, column="1", where=["Unit=1", "Unit=3"])[1]["no-match"].severity == "warning"
    assert items("Word,Unit\nant,1\nbee,\n", where="Unit=1")[1]["where-blank"].line == 3


@pytest.mark.parametrize("pick", [{"back_column": "2"}, {"hint_column": "2"}, {"where": "Unit=1"}])
def test_a_list_without_columns_says_that_it_ignores_a_pick(pick):
    found, problems = items("ant\nbee\n", **pick)
    assert (found, problems["one-column"].severity) == (["ant", "bee"], "warning")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "\nfly\n\nmoth\nant\nbee\n"),
        ("a.csv", ',\n"two\nlines",x\n,\nWord,Hint\nant,small\nbee,busy\n'),
        ("a.csv", "Word,Hint\nfly,buzzes\nant,small\nbee,busy\n"),
        ("a.md", "| Word |\n|---|\n| ant |\n| bee |\n"),
        ("a.json", '["fly", "", "moth", "ant", "bee"]'),
        ("a.json", '[{"word": "fly"}, {"word": "moth"}, {"word": "ant"}, {"word": "bee"}]'),
    ],
)
def test_skip_counts_rows_that_are_not_blank(name, text, read, refusal):
    assert read(text, name, skip=2)[0] == ["ant", "bee"]
    assert "--skip" in refusal(text, name, skip=9).message


def test_several_columns_and_lists_are_all_read(read):
    assert read("ant,bee,cat\ndog,eel,fox\n", column=["c", "1", "3"])[0] == ["cat", "ant", "fox", "dog"]
    assert read("a: [ant]\nb: [bee]\nc: [cat]\n", list=["c", "a"])[0] == ["cat", "ant"]


@pytest.mark.parametrize("text", [VOCABULARY, "moon,月\nsun,日\n", "perro,dog\ngato,cat\n"])
def test_two_languages_read_as_one_list_are_pointed_to_backs(text):
    pointer = items(text, column="all")[1]["two-languages"]
    assert pointer.severity == "warning"
    assert "--column 1 --back-column 2" in pointer.message


def test_a_place_to_break_survives_only_inside_a_word():
    text = "\u200bน้ำ\u200b\u200bแข็ง\u200b\nน้ำแข็ง\nスマホ\u200bケース\nice\u200b \u200bcream\n"
    found, problems = items(text, "a.txt")
    assert found == ["น้ำ\u200bแข็ง", "スマホ\u200bケース", "ice cream"]
    assert problems["duplicate"].line == 2
    assert items("スマホ\u200bケース", "a.txt")[1] == {}


def test_import_writes_pairs_that_the_deck_reads_back(cardgen):
    write("vocab.csv", VOCABULARY + "no;007;2;\n")
    cardgen("import", "vocab.csv", "--back-column", "English", "--hint-column", "4", "--where", "Unit=2", "--skip", "1")
    wanted = [("gato", "cat", "gateau"), ("mano", "", ""), ("no", "007", "")]
    assert words_of(load_deck("my.yaml")) == wanted
    written = yaml.safe_load(Path("my.yaml").read_text("utf-8"))
    assert written["words"][1:] == ["mano", {"word": "no", "back": "007"}]
    jsonschema.validate(written, json_schema())
    cardgen("import", "my.yaml", "-o", "again.yaml")
    assert words_of(load_deck("again.yaml")) == wanted


def test_column_given_twice_takes_both(cardgen):
    write("a.csv", "ant,bee,cat\ndog,eel,fox\n")
    cardgen("import", "a.csv", "--column", "1", "--column", "3")
    assert [text for text, _, _ in words_of(load_deck("my.yaml"))] == ["ant", "cat", "dog", "fox"]


def test_a_deck_names_its_picks_and_a_flag_replaces_them():
    write("vocab.csv", VOCABULARY)
    text = "extends: codenames\nwords: {file: vocab.csv, column: [A], back_column: English, where: {Unit: 1}, skip: 3}"
    jsonschema.validate(yaml.safe_load(text), json_schema())
    deck = load_deck(write("deck.yaml", text))._loaded
    assert words_of(deck) == [("chocolate", "chocolate", "")]
    assert words_of(adjusted(deck, parse_options({"where": {"unit": 10}}))) == [("pie", "foot", "")]
    assert words_of(adjusted(deck, parse_options({"skip": 0, "column": 2})))[0] == ("dog", "dog", "")


@pytest.mark.parametrize(
    ("item", "code"),
    [
        ("{back: dog}", "not-a-word"),
        ("{word: perro, bak: dog}", "unknown-key"),
        ("{word: perro, back: dog, hound}", "not-a-word"),
        ("{word: perro, back: [dog]}", "kind"),
        ("{word: , back: dog}", "empty"),
    ],
)
def test_a_faulty_item_is_refused_by_the_reader_and_the_schema(item, code):
    text = f"extends: codenames\nwords:\n  - sol\n  - {item}\n"
    with pytest.raises(CardgenError) as raised:
        load_deck(write("deck.yaml", text))
    assert [(problem.code, problem.line) for problem in raised.value.problems] == [(code, 4)]
    assert not jsonschema.Draft202012Validator(json_schema()).is_valid(yaml.safe_load(text))


def test_a_list_file_may_have_a_decks_items_but_records_give_hints_only_on_request():
    assert items("- sol\n- {word: mar, hint: sea}", "a.yaml")[0] == ["sol", {"word": "mar", "hint": "sea"}]
    assert items("- {word: mar, back: sea}", "a.yaml")[0] == [{"word": "mar", "back": "sea"}]
    assert items("- {word: mar, hint: sea}", "a.yaml")[0] == ["mar"]


@pytest.mark.parametrize(
    "words", ["[{word: perro, hint: dog}]", "{file: w.csv, column: [1], hint_column: 2, where: {3: a}, skip: 1}"]
)
def test_a_deck_keeps_its_pairs_in_the_studio(words):
    uploads = Uploads()
    draft = open_deck(f"extends: codenames\nwords: {words}".encode(), "my.yaml", uploads)["draft"]
    draft["files"]["w.csv"] = uploads.add(b"sol,sun,a\nperro,dog,a\ngato,cat,b")
    assert words_of(read_whole(read_draft(draft, uploads), DraftFindings()).deck) == [("perro", "", "dog")]
