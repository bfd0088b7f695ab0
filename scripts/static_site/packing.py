"""Gathers Python's files into packs: one that the first preview needs, and others that are fetched when read."""

import gzip
import json
import re
import zipfile
from collections import defaultdict
from pathlib import Path

from scripts.static_site.fetching import PYODIDE, RESVG, npm_package, run
from scripts.static_site.python_files import BUNDLED, LIBRARY, NODE_STEPS, PACKAGES, Files

_FIRST = "python/first.packed"
_WASM = "runtime/wasm.packed"
# The first that fits names a file's pack.
_PACKS = (
    (rf"{BUNDLED}/fonts/(.+\.(?:ttf|ttc|otf))", r"fonts/\1"),  # alone, since the page's styles use some too
    (rf"{BUNDLED}/data/(text|themes)/([^/]+)/.+", r"python/\1-\2.bin"),
    (rf"{BUNDLED}/.+", "python/data.bin"),
    (rf"{PACKAGES}/([^/.]+).*", r"python/\1.bin"),
    (rf"{LIBRARY}/([^/]+)/.+", r"python/library-\1.bin"),
    (".+", "python/library.bin"),
)


def read_for_the_first_preview(files: Files, draft: object, scratch: Path) -> set[str]:
    plan, empty_zip = scratch / "plan.json", scratch / "empty.zip"
    zipfile.ZipFile(empty_zip, "w").close()
    plan.write_text(json.dumps({"files": files, "emptyZip": empty_zip, "draft": draft}, default=str))
    return set(json.loads(run("Trying the first preview", "node", NODE_STEPS, "trace", npm_package(PYODIDE), plan)))


def packed(files: Files, read_first: set[str]) -> dict[str, bytes]:
    """The site's files for Python and its runtime, by name."""
    packs: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path, file in files.items():
        name = _pack_of(path)
        packs[_FIRST if path in read_first and not name.startswith("fonts/") else name][path] = file.read_bytes()
    runtime = npm_package(PYODIDE)
    site = {name: b"".join(pack.values()) for name, pack in packs.items()}
    site |= {
        _FIRST: _compressed(site[_FIRST]),
        _WASM: _compressed((runtime / "pyodide.asm.wasm").read_bytes()),
        # Not every host knows that .mjs is JavaScript.
        "runtime/pyodide.js": (runtime / "pyodide.mjs").read_bytes(),
        "runtime/pyodide.asm.js": (runtime / "pyodide.asm.mjs").read_bytes(),
        "runtime/resvg.js": (npm_package(RESVG) / "index.mjs").read_bytes(),
        "runtime/resvg.packed": _compressed((npm_package(RESVG) / "index_bg.wasm").read_bytes()),
    }
    first = [_WASM, *(name for name, pack in packs.items() if read_first & pack.keys())]
    index = {
        "packs": [
            {"name": name, "entries": [(path, len(data)) for path, data in pack.items()]}
            for name, pack in packs.items()
        ],
        "first": {name: len(site[name]) for name in first},
    }
    return site | {"index.packed": _compressed(json.dumps(index).encode())}


def _pack_of(path: str) -> str:
    return next(match.expand(name) for pattern, name in _PACKS if (match := re.fullmatch(pattern, path)))


def _compressed(data: bytes) -> bytes:
    """Here, because not every host compresses what it sends."""
    return gzip.compress(data, mtime=0)
