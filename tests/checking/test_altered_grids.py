"""`check` on the files of `cardgen grids`, each spoiled in one way."""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from cardgen import check, grids
from tests.support.editing import EditedPdf
from tests.support.files import write
from tests.support.making import errors_in


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    """The three files of each of two runs."""
    return [grids((), tmp_path_factory.mktemp("grids"), seed=seed, count=2, layout="easy").files for seed in (1, 2)]


def faults(pdf):
    return [(problem.code, problem.values.get("cell")) for problem in errors_in(pdf.save())]


def swapped(pattern, first, second):
    """Exchanges two of a pattern's matches."""

    def change(operators):
        pieces = re.split(f"({pattern})", operators, flags=re.DOTALL)
        pieces[2 * first + 1], pieces[2 * second + 1] = pieces[2 * second + 1], pieces[2 * first + 1]
        return "".join(pieces)

    return change


def verdicts(*paths):
    report = check(*paths)
    return {
        Path(file.path).name: [
            (one.severity, one.code) for one in file.problems if one.code.startswith(("same", "other", "missing"))
        ]
        for file in report.files
    }


def test_two_words_that_change_places_are_caught(runs):
    pdf = EditedPdf(runs[0][0].read_bytes()).rewrite_face("grids", 2, "front", swapped("BT.*?ET", 1, 2))
    assert faults(pdf) == [("wrong-text", None)] * 2


def test_they_are_caught_by_the_code_if_the_record_is_changed_to_match(runs):
    pdf = EditedPdf(runs[0][0].read_bytes()).rewrite_face("grids", 2, "front", swapped("BT.*?ET", 1, 2))
    record = pdf.record
    labels = record["parts"][0]["faces"][1][2]["says"]
    labels[1][0], labels[2][0] = labels[2][0], labels[1][0]
    pdf.record = record
    assert faults(pdf) == [("wrong-game", None)]


def test_a_faint_mark_in_a_players_cell_is_caught(runs):
    pdf = EditedPdf(runs[0][0].read_bytes())
    x, y, _, height = pdf.record["parts"][0]["claim"]["grid_cells"][6]
    pdf.rewrite_face("grids", 1, "front", lambda ink: f"\n.97 .87 .86 rg {x + 3} {y + height - 7} 4 4 re f{ink}")
    assert faults(pdf) == [("telltale-cell", "C2")]


def test_a_card_is_held_to_its_key_and_the_key_to_the_rules(runs):
    pdf = EditedPdf(runs[0][1].read_bytes())
    record = pdf.record
    claim = record["parts"][0]["faces"][0][2]
    other = next(index for index, letter in enumerate(claim["key"]) if letter != claim["key"][0])

    def recolour(operators):
        grounds = re.findall(r"/\w+ Do", operators)[1:]
        start = operators.index(" Do") + 3
        return operators[:start] + operators[start:].replace(grounds[0], grounds[other], 1)

    assert ("wrong-cell", "A1") in faults(pdf.rewrite_face("spymasters", 1, "front", recolour))
    claim["key"] = claim["key"][other] + claim["key"][1:]
    pdf.record = record
    assert {code for code, _ in faults(pdf)} in ({"key-counts"}, {"key-starts"})


@pytest.mark.parametrize(
    "damage",
    [
        lambda part: part["claim"]["grid_cells"].reverse(),
        lambda part: part["claim"]["grid_insides"].pop(),
        lambda part: part["faces"][0][2]["says"].pop(),
        lambda part: part["faces"][0][2].update(code="1-C2C"),
        lambda part: part["faces"][0][2].update(key="R" * 16),
    ],
)
def test_a_record_that_would_leave_something_unread_is_refused(runs, damage):
    pdf = EditedPdf(runs[0][0].read_bytes())
    record = pdf.record
    damage(record["parts"][0])
    pdf.record = record
    assert faults(pdf) == [("damaged", None)]


def test_two_pictures_that_change_places_are_caught():
    Path("trip").mkdir()
    for index in range(16):
        Image.new("RGB", (240, 240), (index * 16, 255 - index * 16, index % 2 * 200)).save(f"trip/{index}.png")
    pdf = EditedPdf(grids("trip", count=1, layout="easy", seed=1).files[0].read_bytes())
    pdf.rewrite_face("grids", 1, "front", swapped(r"/P\d+ Do", 0, 5))
    assert faults(pdf) == [("wrong-picture", "A1"), ("wrong-picture", "B2")]


def test_the_files_of_one_run_pair_up_and_those_of_two_do_not(runs):
    (pages, cards, keys), (_, other_cards, other_keys) = runs
    same, other = [("note", "same-games")], [("error", "other-games")]
    assert verdicts(pages.parent) == {pages.name: [], cards.name: same, keys.name: same}
    assert verdicts(pages, shutil.copy(other_cards, "renamed.pdf")) == {pages.name: [], "renamed.pdf": other}
    assert verdicts(cards, other_keys)[keys.name] == other
    assert check(pages, cards, *runs[1]).ok
    Path("mixed").mkdir()
    for path in (pages, other_cards):
        shutil.copy(path, "mixed")
    assert verdicts("mixed") == {pages.name: [], cards.name: other}


def test_a_key_file_with_the_same_words_and_other_keys_is_noticed(runs):
    _, cards, keys = runs[0]
    rows = re.findall(r"(?m)^      - .*\n", dealt := keys.read_text("utf-8"))
    edited = write("grids.keys.yaml", dealt.replace("".join(rows[:4]), "".join(rows[1::-1] + rows[2:4])))
    assert verdicts(cards, edited)[edited.name] == [("note", "other-games")]


@pytest.mark.parametrize("gone", [0, 1])
def test_a_folder_that_lost_one_of_the_two_pdfs_fails_but_a_renamed_one_will_do(runs, gone):
    shutil.copytree(runs[0][0].parent, "games")
    lost, left = runs[0][gone].name, runs[0][1 - gone].name
    Path("games", lost).rename("games/renamed.pdf")
    assert check("games").ok
    Path("games/renamed.pdf").unlink()
    assert verdicts("games")[left] == [("error", "missing-file")]
    assert any(lost in problem.message for file in check("games").files for problem in file.problems)
    assert check(Path("games", left)).ok
