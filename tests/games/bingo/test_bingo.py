"""`cardgen bingo`, from the files that it writes."""

import shutil
from pathlib import Path

import pypdfium2
import pytest
import yaml
from PIL import Image

import cardgen as api
from cardgen.core.bundled import languages, theme_names
from cardgen.core.options import INKS
from tests.support.editing import EditedPdf
from tests.support.files import measured, pictures, text, write

FARM = ["cow", "pig", "hen", "dog", "cat", "duck", "goat", "no", "007", "o'clock", 'say "hi"', "ice cream"]
FILES = ("bingo.pdf", "bingo-caller.pdf", "bingo.tickets.yaml")
SMALL = ("--cells", "3x3", "--count", 4, "--seed", 1)


@pytest.fixture
def farm():
    return write("farm.yaml", yaml.safe_dump({"game": "bingo", "words": FARM}))


@pytest.fixture
def photos():
    Path("photos").mkdir()
    for index in range(9):
        Image.new("RGB", (400, 400), (index * 30, 240 - index * 25, index % 3 * 120)).save(f"photos/{index}.jpg")
    return "photos"


def tickets_in(path="output/bingo.tickets.yaml"):
    return yaml.safe_load(Path(path).read_text("utf-8"))["tickets"]


def errors(*paths):
    return [one.code for file in api.check(*paths).files for one in file.problems if one.severity == "error"]


def test_thirty_fair_tickets_by_default(cardgen):
    assert "These 30 tickets are a fair set" in cardgen("bingo").output
    assert sorted(path.name for path in Path("output").iterdir()) == sorted(FILES)
    assert {(len(ticket), ticket.index("")) for ticket in tickets_in()} == {(25, 12)}
    assert len(tickets_in()) == measured("output/bingo.pdf")["tickets"][0] == 30


def test_a_long_word_gets_wide_tickets_unless_a_size_is_given(cardgen):
    write("long.txt", "\n".join([*FARM, "Donaudampfschifffahrtskapitän"]))
    for flags, size in ([], "192×127"), (["--size", "90x120"], "90×120"):
        cardgen("bingo", "long.txt", *SMALL, *flags)
        assert measured("output/bingo.pdf") == {"tickets": (4, size)}


def test_each_word_lies_in_its_cell(cardgen, farm):
    cardgen("bingo", farm, "--cells", "4x3", "--count", 1, "--case", "typed", "--paper", "card", "--bleed", 0)
    page = pypdfium2.PdfDocument("output/bingo.pdf")[0]
    letters, (ticket,) = page.get_textpage(), tickets_in()
    middles = []
    for word in ticket:
        start, _ = letters.search(word, match_case=True, match_whole_word=True).get_next()
        left, bottom, _, _ = letters.get_charbox(start)
        middles.append((-round(bottom / 80), left))
    assert sorted(ticket) == sorted(FARM)
    assert middles == sorted(middles)
    assert len({row for row, _ in middles}) == 3


@pytest.mark.parametrize("source", ["farm", "photos"])
def test_the_tickets_file_prints_the_same_pages(cardgen, source, request):
    cardgen("bingo", request.getfixturevalue(source), *SMALL, "--title", "Farm: 1", "--theme", "dossier")
    cardgen("bingo", "output/bingo.tickets.yaml", "-o", "again/")
    for name in FILES[:2]:
        assert pictures(f"output/{name}") == pictures(f"again/{name}")
    assert errors("output") == []
    assert "Leave out --count" in cardgen("bingo", "output/bingo.tickets.yaml", "--count", 3, exits=1).output


def test_a_built_set_and_its_reprint_find_their_photos(cardgen, photos):
    write("class.yaml", "game: bingo\npictures: photos\ncells: 3x3\ncount: 3\n")
    cardgen("build", "class.yaml")
    cardgen("build", "class.yaml", "--only", "tickets:2")
    assert errors("output/class") == []
    assert measured("output/class/reprint.pdf") == {"tickets": (1, "96×127")}


def test_a_lost_ticket_is_printed_again_from_the_pdf(cardgen, farm):
    cardgen("bingo", farm, *SMALL)
    assert cardgen("bingo", "--only", 3).stderr == ""
    assert " ".join(word or "free" for word in tickets_in()[2]).upper() in text("output/bingo-reprint.pdf")


def test_the_caller_alone_has_the_clues(cardgen):
    write("list.csv", "Word,Clue\n" + "".join(f"{letter}word,{letter}clue\n" for letter in "abcdefgh"))
    cardgen("bingo", "list.csv", "--column", "Word", "--back-column", "Clue", *SMALL)
    assert "clue" not in text("output/bingo.pdf").lower()
    assert all(f"{one.upper()}WORD {one}clue" in text("output/bingo-caller.pdf") for one in "abcdefgh")


def test_another_games_deck_lends_its_words_and_its_language():
    write("mine.yaml", f"extends: codenames\nlanguage: de\nwords: {[f'wort{one}' for one in 'abcdefghi']}")
    result = api.bingo("mine.yaml", cells="3x3", count=2)
    assert {"WORTA", "FREI"} <= set(text(result.files[0]).split())
    assert result.sheets == 2


@pytest.mark.parametrize(
    ("deck", "says"),
    [
        (f"words: {FARM}", "farm.yaml:2: error: A ticket needs 24 words or pictures, and the list has 12. Add 12, or"),
        ("words: [a, b]", "the smallest ticket needs 8"),
        ("cells: 6x6", "farm.yaml:2: error"),
        ("count: 1001", "1000"),
        ("tickets:\n- [a, b, c, d, e, f, g, h, i, j]", "farm.yaml:3: error: Ticket 1 has 10 cells, and 3x3 needs 9"),
        ("tickets:\n- [a, b, c, d, '', f, g, h, A]", "Ticket 1 has 'a' twice"),
        ("tickets:\n- [a, b, c, d, '', f, g, h, '']", "more than one free cell"),
        ("tickets:\n- [a, b, c, d, '', f, g, h, [x]]", "a list inside the list"),
        ("tickets:\n- [a, b, c, d, '', f, g, h, x.jpg]", "not one of this deck's 'pictures'"),
        ("tickets: [a]", "farm.yaml:2: error"),
    ],
)
def test_bad_input_gets_one_message_and_no_output(cardgen, deck, says):
    (line,) = cardgen("bingo", write("farm.yaml", f"game: bingo\n{deck}\n"), exits=1).stderr.splitlines()
    assert says in line
    assert not Path("output").exists()


def test_check_finds_a_covered_word_a_wrong_photo_and_a_copied_ticket(cardgen, farm, photos):
    def covered(path):
        pdf = EditedPdf(Path(path).read_bytes())
        Path("bad.pdf").write_bytes(
            pdf.rewrite_face("tickets", 2, "front", lambda art: f"{art} 1 g 7 28 26 28 re f ").save()
        )
        return errors("bad.pdf")

    cardgen("bingo", photos, *SMALL, "-o", "faces.pdf")
    cardgen("bingo", farm, *SMALL)
    assert covered("faces.pdf") == ["wrong-picture"]
    assert covered("output/bingo.pdf") == ["hidden-text"]

    twins = write("twins.yaml", yaml.safe_dump({"game": "bingo", "tickets": [tickets_in()[0] for _ in range(2)]}))
    cardgen("bingo", twins, "-o", "twins.pdf")
    assert "8 winning lines are on more than one ticket, as on 1 and 2" in cardgen("check", "twins.pdf").output


def test_check_finds_files_of_another_deal(cardgen, farm):
    cardgen("bingo", farm, *SMALL)
    cardgen("bingo", *SMALL, "-o", "other/")
    for name in FILES[1:]:
        shutil.copy(f"other/{name}", "output")
    assert errors("output") == ["other-calls", "other-keys"]


@pytest.mark.parametrize("name", FILES)
def test_a_file_of_the_users_is_never_replaced(cardgen, farm, name):
    write(f"output/{name}", "%PDF-1.4 mine")
    assert "will not be replaced" in cardgen("bingo", farm, *SMALL, exits=1).stderr
    assert [path.read_text() for path in Path("output").iterdir()] == ["%PDF-1.4 mine"]


_PAPERS = ("a4", "letter", "card", "screen", "a3", "avery-5371", "148x210")
LOOKS = [
    pytest.param(
        {"lang": lang, "theme": theme, "ink": INKS[at % 3], "paper": _PAPERS[at % 7], "cells": f"{3 + at % 3}x5"},
        id=f"{lang}-{theme}",
        marks=[] if at % 11 == 0 else [pytest.mark.slow],
    )
    for at, (lang, theme) in enumerate((lang, theme) for lang in languages() for theme in theme_names())
]


@pytest.mark.parametrize("look", LOOKS)
def test_every_look_passes_its_check_with_no_warning(look):
    result = api.bingo(count=2, seed=1, **look)
    assert [one.message for one in result.problems if one.severity == "warning"] == []
    assert errors("output") == []
