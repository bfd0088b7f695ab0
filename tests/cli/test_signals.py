"""After any signal, at any step, a folder is wholly old or wholly new, and what cardgen says of it is true."""

import json
import os
import shutil
import signal
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from cardgen import check
from cardgen.games import GAMES
from cardgen.storage.staging import sweep
from tests.support.files import write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="These fork, signal, and write to /dev/full.")

ROOT = Path(__file__).parents[2]
UNCHANGED = "Interrupted. Earlier output is unchanged.\n"
BUILD = ("build", "new.yaml", "-o", "game")
KEYS = ("keycards", "--count", "1", "--seed", "2", "-o", "game/")


@pytest.fixture(scope="module")
def signalled():
    command = [sys.executable, "-m", "tests.support.signalled"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as server:

        def run(arguments, moment, *signals, step=0, ignored=()):
            """The exit code, and all that was said."""
            request = {"arguments": arguments, "moment": moment, "signals": signals, "step": step, "ignored": ignored}
            print(json.dumps({**request, "folder": str(Path.cwd())}), file=server.stdin, flush=True)
            return tuple(json.loads(server.stdout.readline()))

        yield run


@pytest.fixture(autouse=True)
def lotto(monkeypatch, empty_folder):
    monkeypatch.setitem(GAMES, "lotto", "tests.third_game.lotto")
    write("old.yaml", "game: lotto\ntickets: 1\n")
    write("new.yaml", "game: lotto\ntickets: 2\n")


def snapshot():
    return {path.name: path.is_file() and path.read_bytes() for path in Path("game").iterdir()}


def old_and_new(cardgen, command):
    """The folder before and after the command, which has a reprint to remove."""
    first = ("build", "old.yaml", "-o", "game") if command == BUILD else (*command, "--seed", 1)
    cardgen(*first)
    cardgen(*first, "--only", "1")
    old = snapshot()
    cardgen(*command)
    assert len(snapshot()) == len(old) - 1
    return old, snapshot()


def restore(files):
    shutil.rmtree("game")
    Path("game").mkdir()
    for name, data in files.items():
        Path("game", name).write_bytes(data)


def each_step(signalled, command, old, signals_at):
    for step in count():
        restore(old)
        code, said = signalled(command, "file step", *signals_at(step), step=step)
        if "SENT\n" not in said:
            assert code == 0, said
            return
        yield step, code, said.replace("SENT\n", "")


@pytest.mark.parametrize("command", [BUILD, KEYS], ids=["build", "keycards"])
def test_a_signal_at_any_step_leaves_all_old_or_all_new_and_says_which(cardgen, signalled, command):
    old, new = old_and_new(cardgen, command)
    turns = [[signal.SIGINT], [signal.SIGTERM], [signal.SIGHUP], [signal.SIGHUP, signal.SIGTERM]]
    outcomes = set()
    for step, code, said in each_step(signalled, command, old, lambda step: turns[step % 4]):
        assert code == 128 + turns[step % 4][0], said
        assert snapshot() == (old if said == UNCHANGED else new), (step, said)
        assert said == UNCHANGED or said.startswith("Interrupted, but the new output was already whole: game")
        assert said.count("\n") == 1
        outcomes.add(said == UNCHANGED)
    assert outcomes == {True, False}


def test_a_kill_at_any_step_mixes_nothing_and_the_next_run_sweeps_up(cardgen, signalled):
    old, new = old_and_new(cardgen, BUILD)
    outcomes = set()
    for step, code, _ in each_step(signalled, BUILD, old, lambda _: [signal.SIGKILL]):
        assert code == -signal.SIGKILL
        in_sight = {name: data for name, data in snapshot().items() if not name.startswith(".")}
        assert in_sight.items() <= old.items() or in_sight.items() <= new.items(), step
        if {"complete.pdf", "tickets.pdf"} - in_sight.keys():
            report = check("game")
            assert not report.ok, step
            assert [one.code for file in report.files for one in file.problems if one.severity == "error"] == [
                "cut-short"
            ], step
            shutil.copytree("game", f"again-{step}")
            cardgen("build", "new.yaml", "-o", f"again-{step}")
            assert {path.name for path in Path(f"again-{step}").iterdir()} == new.keys()
        sweep(Path("game"))
        assert snapshot() in (old, new), step
        outcomes.add(snapshot() == old)
    assert outcomes == {True, False}


@pytest.mark.parametrize("moment", ["finalizer", "callback", "library"])
def test_a_signal_is_not_lost_or_disguised_on_its_way_up(signalled, moment):
    assert signalled(KEYS, moment, signal.SIGTERM) == (143, UNCHANGED)


def test_a_signal_after_the_last_file_is_in_place_does_not_deny_it(signalled):
    said = "Interrupted, but the new output was already whole: game/keycards.pdf, game/keycards.keys.yaml.\n"
    assert signalled(KEYS, "report", signal.SIGINT) == (130, said)


def test_a_run_under_nohup_carries_on(signalled):
    code, said = signalled(KEYS, "file step", signal.SIGHUP, ignored=[signal.SIGHUP])
    assert (code, "SENT" in said, len(snapshot())) == (0, True, 2)


def python(*arguments, **streams):
    paths = os.pathsep.join([str(ROOT), os.environ.get("PYTHONPATH", "")])
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    done = subprocess.run([sys.executable, *arguments], env={**os.environ, "PYTHONPATH": paths}, text=True, **streams)
    return done.returncode, done.stderr


@pytest.mark.parametrize("module", ["click", "cardgen.decks.loading"])
def test_ctrl_c_during_start_up_is_quiet(module):
    script = f"""
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, about: event == "import" and about[0] == {module!r} and signal.raise_signal(2))
runpy.run_module("cardgen", run_name="__main__")
"""
    assert python("-c", script, "list") == (130, "")


@pytest.mark.parametrize("arguments", [["--help"], ["new", "-o", "-"], ["new"]], ids=" ".join)
def test_a_full_standard_output_gets_one_message(arguments):
    with Path("/dev/full").open("w") as full:
        code, said = python("-m", "cardgen", *arguments, stdout=full)
    written = "note: The new output is whole: my.yaml.\n" if Path("my.yaml").exists() else ""
    assert (code, said) == (1, f"error: Standard output is full. Free some space, or send it elsewhere.\n{written}")
    assert bool(written) == (arguments == ["new"])


def test_a_closed_standard_input_gets_one_message():
    said = "error: Standard input or output is closed. Name a file in its place.\n"
    assert python("-m", "cardgen", "words", "-", preexec_fn=lambda: os.close(0)) == (1, said)


def test_closed_outputs_do_not_stop_a_run():
    assert python("-m", "cardgen", *KEYS, preexec_fn=lambda: os.closerange(1, 3))[0] == 0
    assert check("game").ok
