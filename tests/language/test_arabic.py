"""Arabic agrees with its numbers, prints as boldly as English, and keeps names and commands in order in messages."""

import re

import pytest

from cardgen.core.problems import Where, error, msg
from cardgen.language.messages import with_place, worded
from cardgen.language.phrases import Phrases
from tests.language.test_right_to_left import alone, as_seen, letters
from tests.support import looking
from tests.support.making import deck_with, pdf_of


@pytest.mark.parametrize(("team_count", "start"), [(2, "يتناوب الفريقان"), (3, "تتناوب الفرق")])
def test_two_teams_take_the_dual(team_count, start):
    assert Phrases("ar", "codenames")("rules.teams.clue.say", team_count=team_count).startswith(start)


@pytest.mark.parametrize(("part", "page"), [("rules", 1), ("rules", 2), ("aids", 1)])
def test_every_amount_has_its_sign_on_the_left(part, page):
    everything = letters(alone(part, "spy-alley"), page)
    digits = [(left, y) for one, left, _, y in everything if one.isdigit()]
    signs = [(right, y) for one, _, right, y in everything if one == "$"]
    assert len(signs) > 2
    assert all(any(abs(left - right) < 0.7 and abs(y - other) < 1 for left, other in digits) for right, y in signs)


def test_a_word_card_has_as_much_ink_as_a_latin_one():
    def ink(words):
        data = pdf_of("words", deck_with(words), paper="card", bleed=0)
        return sum(sum(looking.picture(data, page).convert("L").histogram()[:110]) for page in (1, 2))

    assert ink(["رسالة", "طالب"]) > 0.9 * ink(["COMET", "BANK"])


@pytest.mark.parametrize(
    ("english", "values", "whole"),
    [
        ("{flag} has no effect with --to {to}.", {"flag": "--dpi", "to": "tts"}, ["--dpi", "--to tts"]),
        ("The rules must be plain text. Save them as a .md or .txt file.", {}, [".md", ".txt"]),
        ("This game cannot do what no catalogue knows.", {}, ["This game cannot do what no catalogue knows."]),
        ("This is not a theme. Start one with `cardgen theme`.", {}, ["`cardgen theme`"]),
        (
            "The picture prints at only {dpi} dpi and will look blurred. Use one of {width}×{height} pixels.",
            {"dpi": 72, "width": 600, "height": 400},
            ["600×400"],
        ),
    ],
)
def test_a_terminal_line_starts_on_the_right_and_keeps_its_english_whole(english, values, whole):
    seen = as_seen(with_place(error("any", msg(english), Where("./my deck.yaml", 3), **values), "ar"))
    assert seen.endswith(" :./my deck.yaml:3")
    assert [part for part in whole if part not in seen] == []


def test_a_quoted_name_is_isolated():
    problem = error("any", msg("'{word}' repeats '{first}', so it was skipped."), word="C++", first="{c++}")
    assert re.findall("«\u2068(.*?)\u2069»", worded(problem, "ar")) == ["C++", "{c++}"]


def test_a_command_can_be_copied_from_a_summary():
    assert "--seed 7 " in (line := Phrases("ar")("summary.seed", seed=7))
    assert "--seed 7" in as_seen(line)


def test_a_verdict_and_a_wrong_value_are_in_the_language(cardgen):
    cardgen("new", "-o", "my.yaml")
    assert cardgen("check", "my.yaml", "--lang", "ar").stdout.endswith("my.yaml: سليم\n")
    assert "ليست عددًا صحيحًا" in cardgen("keycards", "--count", "x", "--lang", "ar", exits=2).stderr
