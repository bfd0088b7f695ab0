import pytest

from cardgen.core import limits
from cardgen.core.problems import Where
from cardgen.inputs.sources import in_memory
from cardgen.inputs.words import Word, merge, read_words

THREE = ["ant", "bee", "cat"]


@pytest.mark.parametrize(
    "text",
    [
        "ant\rbee\u2028cat",
        "  ant\n\tbee\n\tcat\t\n",
        "ant; bee; cat",
        "ant\tbee\tcat",
        "ant、bee、cat",
        '"ant",\n"bee",\n"cat"',
        "ant, bee,\ncat",
        "['ant', 'bee', 'cat']",
    ],
)
def test_layouts(text, read):
    assert read(text)[0] == THREE


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1) ant\n2) bee\n10) cat", "markers"),
        ("1 ant\n2 bee\n3 cat", "markers"),
        ("1.ant\n2.bee\n3.cat", "markers"),
        ("a. ant\nb. bee\nc. cat", "markers"),
        ("•ant\n• bee\n- [x] cat", "markers"),
        ("1. ant, 2. bee, 3. cat", "markers"),
        ("1.\tant\n2.\tbee\n3.\tcat", "row-numbers"),
        ("1. **ant**\n2. **bee**\n3. **cat**", "bold"),
        ("My list\n1. ant\n2. bee\n3. cat", "title"),
        ("Word\nant\nbee\ncat", "header"),
        ("Insects:\nant\nbee\nPets:\ncat", "heading"),
        ("Animals: ant, bee, cat", "heading"),
        ("# Week 3\nant # small\nbee\n// later\ncat", "comment"),
        ("ant\nbee\n-----\ncat", "rule"),
        ("Here you are!\n```text\nant\nbee\ncat\n```\nEnjoy.", "outside-fence"),
        ("a\u00adnt\nbee\u200b\n\x1b[31mcat\x1b[0m", "invisible"),
        ("ant\n\u200b\nbee\ncat", "invisible-entry"),
        ("ant\nbee\nANT\ncat", "duplicate"),
    ],
)
def test_what_is_skipped_is_reported(text, code, read):
    words, problems = read(text)
    assert words == THREE
    assert code in [problem.code for problem in problems]


@pytest.mark.parametrize(
    "words",
    [
        ["7 dwarfs", "3-D", "J. Edgar", "1. FC Köln", "-ing", "C#"],
        ["1984", "2001", "007"],
        ["word", "term", "name"],
        ["Paris, Texas", "Rome, Italy", "lighthouse"],
        ["año", "ano", "Maße", "Masse", "kır", "kir"],
        ["می\u200cرود", "میرود", "👩\u200d🚀", "👩🚀", "❤\ufe0f"],
        [":)", "+", "-", "?"],
    ],
)
def test_words_that_only_look_like_something_else_are_kept(words, read):
    assert read("\n".join(words)) == (words, [])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("ant,bee\ncat\ndog\neel", "maybe-several"),
        ("#MeToo\ncat", "maybe-comment"),
        ("ant - an insect\ncat - a pet", "maybe-definitions"),
        ("camiÃ³n\nsol", "garbled"),
        ("<b>ant</b>\ncat", "markup"),
    ],
)
def test_doubtful_words_are_kept_and_reported(text, code, read):
    words, problems = read(text)
    assert (words, [problem.code for problem in problems]) == (text.split("\n"), [code])


@pytest.mark.parametrize(("first", "again"), [("año", "AN\u0303O"), ("iz", "İZ"), ("οδος", "ΟΔΟΣ")])
def test_a_repeat_in_another_case_names_both_lines(first, again, read):
    words, [problem] = read(f"{first}\n\n{again}")
    assert (words, problem.line) == ([first], 3)
    assert "repeats line 1" in problem.message


def test_words_know_their_lines():
    words, _ = read_words(in_memory("a.txt", b"\nant\n\n\nbee\n"))
    assert words == [Word("ant", Where("a.txt", 2)), Word("bee", Where("a.txt", 5))]


def test_many_notes_of_a_kind_are_summarised(read):
    _, problems = read("ant\n" * 501)
    assert [problem.code for problem in problems] == ["duplicate"] * 10 + ["more"]
    assert problems[-1].values["count"] == 490


def test_merging_names_the_earlier_source():
    first = [Word("ant", Where("a.txt", 1))]
    second = [Word("Ant", Where("b.txt", 1)), Word("bee", Where("b.txt", 2))]
    words, [problem] = merge([first, second])
    assert words == [first[0], second[1]]
    assert str(problem) == "b.txt:1: warning: 'Ant' repeats 'ant' from a.txt, so it was skipped."


def test_picks_that_do_not_apply_are_harmless(read):
    assert read("ant\nbee\ncat", column="2", list="Tools") == (THREE, [])
    assert read("ant, bee, cat", "a.csv", column="2") == (THREE, [])


def test_limits(read, refusal):
    assert read("a" * limits.WORD_LENGTH)[0] == ["a" * limits.WORD_LENGTH]
    too_long = refusal("ant\n" + "a" * (limits.WORD_LENGTH + 1))
    assert (too_long.code, too_long.line) == ("word-too-long", 2)
    assert refusal("a\n" * (limits.WORDS + 1)).code == "too-many-words"
    assert refusal("a," * (limits.WORDS + 1)).code == "too-many-words"
    assert refusal("," * limits.SPREADSHEET_CELLS).code == "too-many-cells"


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"PK\x03\x04 mimetypeapplication/vnd.oasis.opendocument.text", ".docx"),
        (b"PK\x03\x04 Index/Document.iwa", ".xlsx"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage\0".encode("utf-16-le"), "password"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ".xlsx"),
        (b"{\\rtf1 ant}", "plain text"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (b"<!DOCTYPE html>", "web page"),
    ],
)
def test_other_kinds_of_file_get_advice(data, advice, refusal):
    problem = refusal(data, "words.txt")
    assert problem.code == "not-a-word-list"
    assert advice in problem.message
