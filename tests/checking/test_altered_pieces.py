"""Words, tiles and prices whose ink was changed after they were made."""

import itertools
import re
from functools import cache

import pytest

from cardgen.core.options import INKS, SIDES
from tests.support.editing import EditedPdf
from tests.support.making import deck_with, errors_in, pdf_of

DOUBLE_AGENT = 17


@cache
def made(part, deck="codenames", **typed):
    return pdf_of(part, deck, **typed)


def words(**typed):
    return EditedPdf(made("words", deck_with(["cat", "act", "مفتاح", "灯塔"]), **typed))


def swap_letters(text):
    return re.sub(r"Tf\[<(\w\w)>?[^<\]]*?<?(\w\w)", r"Tf[<\2\1", text, count=1)


@pytest.mark.parametrize(("ink", "sides"), list(itertools.product(INKS, SIDES)))
def test_a_changed_word_and_a_covered_word_are_named(ink, sides):
    pdf = words(ink=ink, sides=sides).rewrite_face("words", 1, "front", swap_letters)
    pdf.rewrite_face("words", 2, "front", lambda text: f"{text} 1 g 5 26 58 14 re f ")
    assert [(problem.page, problem.message) for problem in errors_in(pdf.save())] == [
        (1, "Card 1 (words) should say 'CAT', but says 'ACT'. Make the PDF again."),
        (1, "On card 2 (words), 'ACT' cannot be seen. Make the PDF again."),
    ]


@pytest.mark.parametrize("number", [1, 3, 4])
@pytest.mark.parametrize(
    "change",
    [
        lambda text: re.sub(r"[\d. ]+ rg BT", "1 g BT", text, count=1),
        lambda text: re.sub(r"BT.*?ET", "", text, count=1),
        lambda text: re.sub(r"BT [\d.]+ 0 0 -[\d.]+", "BT .001 0 0 -.001", text, count=1),
        lambda text: f"{text} 1 g 32 26 30 14 re f ",
    ],
    ids=["white", "removed", "shrunk", "half covered"],
)
def test_a_word_that_cannot_be_read_is_caught(number, change):
    (problem,) = errors_in(words().rewrite_face("words", number, "front", change).save())
    assert problem.code in ("wrong-text", "hidden-text")
    assert problem.values["number"] == number


def test_a_blank_back_is_caught():
    (problem,) = errors_in(words().rewrite_face("words", 2, "back", lambda _: " ").save())
    assert (problem.code, problem.page) == ("blank", 2)


def red_on_both_faces(pdf):
    red = re.search(rf"(?s)tiles\.{DOUBLE_AGENT}\.front.*?(/S\d+ Do)", pdf.page(pdf.page_of("tiles", DOUBLE_AGENT)))[1]
    return pdf.rewrite_face("tiles", DOUBLE_AGENT, "back", lambda text: re.sub(r"/S\d+ Do", red, text, count=1))


@pytest.mark.parametrize(("ink", "sides"), list(zip(INKS * 2, SIDES, strict=False)))
def test_a_double_agent_that_is_red_on_both_faces_is_caught(ink, sides):
    pdf = red_on_both_faces(EditedPdf(made("tiles", ink=ink, sides=sides)))
    first = errors_in(pdf.save())[0]
    assert first.message.startswith("Card 17 (tiles) should show blue, but shows red.")
    assert first.page == pdf.page_of("tiles", DOUBLE_AGENT, "back")


def test_the_double_agent_is_missed_even_if_the_record_agrees():
    pdf = red_on_both_faces(EditedPdf(made("tiles", ink="colour", sides="long")))
    record = pdf.record
    next(claim for *face, claim in record["parts"][0]["faces"] if face == [DOUBLE_AGENT, "back"])["role"] = "red"
    pdf.record = record
    assert any("0 blue/red tiles, and the layout needs 1" in problem.message for problem in errors_in(pdf.save()))


@pytest.mark.parametrize("ink", INKS)
def test_a_board_with_another_price_is_caught(ink):
    pdf = EditedPdf(made("board", "spy-alley", ink=ink))
    altered = EditedPdf(pdf_of("board", "extends: spy-alley\nprices: {key: 31}\n", ink=ink))
    assert errors_in(altered.save()) == []
    altered.record = pdf.record | {"imprint": altered.record["imprint"]}
    problems = errors_in(altered.save())
    assert problems
    assert all("should say '$30', but says '$31'" in problem.message and problem.page for problem in problems)


def test_a_board_that_lost_a_sheet_is_caught():
    pdf = EditedPdf(made("board", "spy-alley", ink="colour"))
    pdf.pages[1] = pdf.pages[0]
    assert [problem.code for problem in errors_in(pdf.save())] == ["missing-piece"]
