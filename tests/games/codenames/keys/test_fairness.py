import pytest

from cardgen.games.codenames.keys import deal, describe, measure
from cardgen.games.codenames.keys.fairness import heat_maps
from cardgen.games.codenames.rules import ROLES, Key, Layout


@pytest.mark.parametrize("name", ["classic", "pictures", "easy", "three-teams", "duet", "narrow", "largest"])
@pytest.mark.parametrize("count", [2, 30])
def test_measure_agrees_with_counting_by_hand(name, count, layouts, naive):
    more = {"narrow": Layout("narrow", 7, 2, (6, 5), 2, 1), "largest": Layout("largest", 10, 10, (97,), 2, 1)}
    layout = (layouts | more)[name]
    keys = deal(layout, count, 4, plain=True)
    rules, fairness = naive(layout), measure(layout, keys)
    assert fairness.distance == rules.distance(keys)
    assert fairness.full_lines == rules.full_lines(keys)
    assert fairness.largest_group == rules.largest_group(keys)
    assert sum(fairness.starts.values()) == (0 if layout.overlap else count)
    faces = [face for key in keys for face in rules.faces(key)]
    for letter in set("".join(faces)):
        assert fairness.cell_range[ROLES[letter]] == rules.cell_range(keys, letter)
        assert heat_maps(layout, keys)[0][ROLES[letter]] == tuple(
            cell.count(letter) for cell in zip(*faces, strict=True)
        )


def test_a_fair_set_is_reported_with_its_figures(layouts):
    fairness = measure(layouts["classic"], deal(layouts["classic"], 40, 7))
    assert [problem.message for problem in describe(fairness)] == [
        "These 40 keys are a fair set.",
        "Red starts 20 of them and blue 20.",
        "In a set of 40, any two keys differ in at least 12 cells however they are turned (the aim is 12). Roles are "
        "spread evenly: each cell is a given team's agent 13–14 times, a bystander 11–12 and an assassin 1–2.",
        "No team fills a row or column. The largest side-by-side group is 5 (the aim is at most 5).",
    ]


def test_a_short_last_set_does_not_blur_the_ranges(layouts):
    keys = deal(layouts["classic"], 81, 7)
    fairness = measure(layouts["classic"], keys)
    assert fairness.fair
    assert fairness.cell_range["red"] == (13, 14)
    assert sum(heat_maps(layouts["classic"], keys)[0]["assassin"]) == 81


def test_uneven_starts_alone_are_unfair():
    row = Layout("row", 1, 6, (2, 1), 3, 0)
    assert measure(row, [Key("RBRNNN", "red"), Key("NNNBRB", "blue")]).fair
    fairness = measure(row, [Key("RBRNNN", "red"), Key("NNNBRR", "red")])
    assert fairness.distance >= fairness.distance_aim
    assert (fairness.starts, fairness.even_cells, fairness.fair) == ({"red": 2, "blue": 0}, True, False)


def test_a_single_key_with_a_full_row_falls_short(layouts):
    fairness = measure(layouts["classic"], [Key("RRRRR" + "BNBNB" + "RBRBN" + "BRBRA" + "NBNNN", "red")])
    assert (fairness.distance, fairness.full_lines, fairness.largest_group, fairness.fair) == (None, 1, 5, False)
    verdict, shapes = describe(fairness)
    assert "falls short" in verdict.message
    assert "filled by one team: 1" in shapes.message


@pytest.mark.parametrize("name", ["classic", "easy", "three-teams", "duet"])
def test_an_unfair_set_is_only_a_note(name, layouts):
    notes = describe(measure(layouts[name], deal(layouts[name], 50, 1, plain=True)))
    assert 2 <= len(notes) <= 4
    assert {(problem.severity, problem.code) for problem in notes} == {("note", "fairness")}
    assert "fall short" in notes[0].message
    assert "unevenly" in " ".join(problem.message for problem in notes)
