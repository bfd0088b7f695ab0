"""Fetches and verifies what the site is made of, into a cache outside the checkout."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from tempfile import mkdtemp

import click

HERE = Path(__file__).parent
REQUIREMENTS = HERE / "requirements.txt"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cardgen-site"

PYODIDE = "pyodide@314.0.8"
RESVG = "@resvg/resvg-wasm@2.6.2"
_NPM_CHECKSUMS = {
    RESVG: "FqALmHI8D4o6lk/LRWDnhw95z5eO+eAa6ORjVg09YRR7BkcM6oPHU9uyC0gtQG5vpFLvgpeU4+zEAz2H8APHNw==",
    PYODIDE: "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
}
PYTHON = "3.14"
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64")
_PILLOW_SCRIPT = HERE / "build-pillow.sh"
_PILLOW_TOOLS = ("micromamba", "apt-get", "dpkg-source", "lsb_release")


def require(*programs: str, advice: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        raise click.ClickException(f"These programs are missing: {', '.join(missing)}. {advice}")


def run(step: str, *command: str | Path) -> str:
    click.echo(f"{step}...", err=True)
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise click.ClickException(f"{step} failed:\n{(done.stdout + done.stderr)[-3000:]}")
    return done.stdout


def cached(name: str, recipe: bytes, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. It is made again when `recipe` changes, and is never seen half made."""
    folder = CACHE / f"{name}-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        unfinished = Path(mkdtemp(dir=CACHE))
        try:
            make(unfinished)
            unfinished.rename(folder)
        finally:
            shutil.rmtree(unfinished, ignore_errors=True)
    return folder


def npm_package(package: str) -> Path:
    def fetch(folder: Path) -> None:
        archive = folder / run(f"Fetching {package}", "npm", "pack", package, "--pack-destination", folder).strip()
        if b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() != _NPM_CHECKSUMS[package]:
            raise click.ClickException(f"{package} does not have its pinned checksum, so it was not used.")
        with tarfile.open(archive) as opened:
            opened.extractall(folder, filter="data")

    return cached("npm", _NPM_CHECKSUMS[package].encode(), fetch) / "package"


def pinned_wheels() -> list[Path]:
    platforms = [f"--platform={platform}" for platform in _PLATFORMS]
    pip = (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--require-hashes", *platforms)

    def fetch(folder: Path) -> None:
        run("Fetching the libraries", *pip, f"--python-version={PYTHON}", "-r", REQUIREMENTS, "-d", folder)

    return sorted(cached("wheels", REQUIREMENTS.read_bytes(), fetch).glob("*.whl"))


def built_pillow() -> Path:
    def build(folder: Path) -> None:
        advice = "Building Pillow needs Debian, with dpkg-dev, lsb-release and micromamba. Or give --pillow WHEEL."
        require(*_PILLOW_TOOLS, advice=advice)
        step = "Building Pillow, which takes a few minutes and 2.4 GB of tools"
        run(step, _PILLOW_SCRIPT, CACHE / "pillow", folder, npm_package(PYODIDE))

    return next(cached("pillow", _PILLOW_SCRIPT.read_bytes() + PYODIDE.encode(), build).glob("*.whl"))
