"""What can be known of the static site without building it."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from scripts.static_site import fetching

ROOT = Path(__file__).parents[1]
SERVED_ANOTHER_WAY = {"pillow", "pillow-heif", "resvg-py", "flask", "waitress"}


def test_the_site_pins_every_dependency_within_its_range():
    pins = dict(re.findall(r"^([\w-]+)==(\S+) --hash=sha256:", fetching.REQUIREMENTS.read_text(), re.MULTILINE))
    needs = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    unmet = [need.name for need in needs if need.name not in pins or pins[need.name] not in need.specifier]
    assert set(unmet) == SERVED_ANOTHER_WAY


def test_a_missing_program_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(fetching.click.ClickException, match=r"missing: node, npm\. Install"):
        fetching.require("node", "npm", advice="Install Node.js.")


def test_a_step_that_fails_leaves_nothing_in_the_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(fetching, "CACHE", tmp_path / "cache")

    def fetch_something_else(step, *command):
        (command[-1] / "other.tgz").write_bytes(b"not the pinned archive")
        return "other.tgz"

    monkeypatch.setattr(fetching, "run", fetch_something_else)
    with pytest.raises(fetching.click.ClickException, match="pinned checksum"):
        fetching.npm_package(fetching.PYODIDE)
    assert list(fetching.CACHE.iterdir()) == []
