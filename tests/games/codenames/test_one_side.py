"""With --sides single, nothing that was meant for a back goes missing in silence."""

import pytest

from tests.support.making import deck_with, run_of


@pytest.mark.parametrize(("sides", "left_out"), [("long", []), ("single", [3])])
def test_people_with_no_face_to_go_on_are_counted(sides, left_out):
    deck = f"extends: codenames\nroles: {{red: {{guests: {[f'Guest {one}' for one in 'ABCDEFGHIJKL']}}}}}"
    problems = run_of(["tiles"], deck, sides=sides).problems
    assert [one.count for one in problems if one.code == "unused-pictures"] == left_out


@pytest.mark.parametrize(("sides", "cards", "says"), [("long", 30, "a word on each side"), ("single", 60, "one side")])
def test_the_summary_counts_the_cards_that_are_printed(sides, cards, says):
    run = run_of(["words"], deck_with(f"word {number}" for number in range(60)), sides=sides)
    (section,) = run.sections()
    assert section.cutouts(sides) == cards
    assert f"{cards} cards" in run.kit.summary[0]
    assert says in run.kit.summary[0]
