import pytest

from cardgen.core.problems import NOWHERE
from cardgen.drawing.icons import icon_codes, no_such_icon
from cardgen.language.icon_words import icons_for, likely_icons


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("parrot", "bird"),
        ("map", "map-trifold"),
        ("ship", "sailboat"),
        ("Treasure chest", "treasure-chest"),
        ("piza", "pizza"),
        ("Katze", "cat"),
        ("猫", "cat"),
    ],
)
def test_a_hint_goes_by_sense_before_spelling(typed, first):
    assert likely_icons(typed, icon_codes())[0] == first
    assert f"Try {first}" in no_such_icon(typed, NOWHERE).message


@pytest.mark.parametrize("typed", ["marrot", "xyzzy", "", "-"])
def test_no_hint_is_better_than_a_far_fetched_one(typed):
    assert likely_icons(typed, icon_codes()) == []
    assert "Search for one with `cardgen list icons" in no_such_icon(typed, NOWHERE).message


def test_a_search_finds_parts_of_words_in_the_language_and_in_english():
    assert set(icons_for("pirate", icon_codes(), "en")) == {"skull", "treasure-chest"}
    assert icons_for("PAJAR", icon_codes(), "es-MX") == ["bird"]
    assert icons_for("anchor", icon_codes(), "de") == ["anchor", "anchor-simple"]
