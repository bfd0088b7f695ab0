"""What `check` says of the hidden folder in which a run's files wait."""

from pathlib import Path

from cardgen import check
from cardgen.storage.staging import Stage


def verdict():
    return [(one.severity, one.code) for file in check("out").files for one in file.problems if one.severity != "note"]


def test_a_run_that_is_at_work_is_passed_over_and_one_that_died_is_named(cardgen):
    cardgen("keycards", "-o", "out/keys.pdf", "--count", 2)
    stage = Stage.inside(Path("out"))
    stage.open()
    assert verdict() == []
    stage._held.close()  # as the system does when the process dies
    assert verdict() == [("warning", "cut-short")]
    Path("out/keys.pdf").rename(stage.old / "keys.pdf")
    assert verdict() == [("error", "cut-short")]
    cardgen("keycards", "-o", "out/keys.pdf", "--count", 2)
    assert verdict() == []


def test_a_first_run_that_died_is_not_taken_for_an_empty_folder():
    Stage.inside(Path("out")).new.mkdir(parents=True)
    assert verdict() == [("error", "cut-short")]
