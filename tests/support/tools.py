"""qpdf and Poppler, which some tests use as a second opinion."""

import os
import shutil
import subprocess

import pytest


def run_tool(name, *arguments):
    """Skips the test if the tool is missing, unless CARDGEN_REQUIRE_TOOLS=1. Fails it on any warning."""
    if not shutil.which(name):
        stop = pytest.fail if os.environ.get("CARDGEN_REQUIRE_TOOLS") == "1" else pytest.skip
        stop(f"{name} is not installed")
    done = subprocess.run([name, *map(str, arguments)], capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout
