"""The first page of a complete set."""

import pytest

from tests.support.making import run_of


@pytest.mark.parametrize("game", ["codenames", "spy-alley", "game: bingo\n"])
def test_a_set_for_a_cutter_does_not_point_to_cut_marks_that_it_lacks(game):
    by_hand, by_machine = (" ".join(run_of(None, game, cutter=one).kit.steps) for one in (None, "svg"))
    assert "cut marks" in by_hand
    assert "cut marks" not in by_machine
