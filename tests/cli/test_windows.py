"""What Windows does otherwise, as far as another system can show it."""

import errno
from types import SimpleNamespace

import pytest

from cardgen.building import command_lines
from cardgen.cli import console


@pytest.mark.parametrize(
    ("deck", "quoted"),
    [
        (r"games\año-2.yaml", r"games\año-2.yaml"),
        ("./-a.yaml", "./-a.yaml"),
        ("R&D.yaml", '"R&D.yaml"'),
        ("my game.yaml", '"my game.yaml"'),
        *((f"a{mark}b", f'"a{mark}b"') for mark in "^()|<>;,='{}@#"),
        ("our games\\", '"our games\\\\"'),
        ('5" & up', '"5"" & up"'),
        ("", '""'),
    ],
)
def test_a_printed_command_quotes_what_the_shell_would_act_on(monkeypatch, deck, quoted):
    monkeypatch.setattr(command_lines, "os", SimpleNamespace(name="nt"))
    assert command_lines.command_line("build", deck, {"seed": 3}) == f"cardgen build {quoted} --seed 3"


def test_a_closed_pipe_ends_the_run_quietly(cardgen, monkeypatch):
    def closed(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    cardgen("list")
    monkeypatch.setattr(console.Console, "say", closed)
    monkeypatch.setattr(console, "sys", SimpleNamespace(**{**vars(console.sys), "platform": "win32"}))
    result = cardgen("list", exits=1)
    assert (type(result.exception), result.output) == (SystemExit, "")
