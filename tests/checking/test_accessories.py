"""The folder of a game holds YAML files that are not decks."""

from pathlib import Path

import pytest

from cardgen import check
from cardgen.core.bundled import theme_names
from cardgen.games.custom.templates.template import template_names
from tests.support.files import write


def faults(*paths):
    return {Path(file.path).name: [one.code for one in file.problems] for file in check(*paths).files if not file.ok}


def test_every_copy_of_a_theme_or_a_template_passes(cardgen):
    for name in theme_names():
        cardgen("theme", name, "-o", name)
    for name in template_names():
        cardgen("template", name, "-o", f"my-{name}.yaml")
    report = check(".")
    assert report.ok and len(report.files) == len(theme_names()) + len(template_names())


@pytest.mark.parametrize(
    ("name", "text", "meant"),
    [
        ("theme.yaml", "cardgen: 1\nextends: postr\n", "poster"),
        ("card.yaml", "front:\n  slott: title\n", "slot"),
    ],
)
def test_a_fault_in_one_is_told_in_its_own_terms(name, text, meant):
    (file,) = check(write(name, text)).files
    assert not file.ok and file.problems[0].line == 2 and f"'{meant}'" in file.problems[0].message


@pytest.mark.parametrize("head", ["extends: codenames", "extends: base.yaml", "game: codenames"])
def test_a_deck_may_have_the_name_of_a_theme(head):
    write("base.yaml", "extends: codenames\n")
    assert check(write("theme.yaml", f"{head}\nlayout: classic\nwords: en\n")).ok


def test_lists_and_phrases_are_checked_with_the_deck_that_names_them():
    write("my.yaml", "extends: codenames\nwords: list.yaml\ntext: phrases.yaml\n")
    write("list.yaml", "".join(f"- word{number}\n" for number in range(30)))
    write("phrases.yaml", "cover: {teams: {tagline: Two families.}}\n")
    assert faults(".") == {}

    write("phrases.yaml", "cover: {teems: {tagline: Two families.}}\n")
    assert list(faults(".")) == ["my.yaml"]


def test_a_file_that_no_deck_names_is_still_taken_for_a_deck():
    write("my.yaml", "extends: codenames\n")
    write("lost.yaml", "title: Family Night\n")
    assert faults(".") == {"lost.yaml": ["no-game"]}


@pytest.mark.parametrize("deck", ["codenames", "spy-alley"])
def test_the_listed_phrases_may_lie_beside_their_deck(cardgen, deck):
    write("phrases.yaml", cardgen("list", "text", deck).stdout)
    write("my.yaml", f"extends: {deck}\ntext: phrases.yaml\n")
    assert faults(".") == {}


@pytest.mark.parametrize("text", ["extends: postr\n", "paints: 3\n"])
def test_a_faulty_theme_fails_the_deck_that_uses_it(text):
    Path("mine").mkdir()
    write("mine/theme.yaml", text)
    write("my.yaml", "extends: codenames\ntheme: mine\n")
    assert "my.yaml" in faults(".")
