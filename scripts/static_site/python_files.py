"""The files that the site's Python sees: its own library, the pinned ones and cardgen, all compiled beforehand."""

import shutil
import zipfile
from pathlib import Path

import cardgen
from cardgen.core.bundled import DATA, FONTS
from scripts.static_site.fetching import HERE, PYODIDE, PYTHON, cached, npm_package, run

LIBRARY = f"/lib/python{PYTHON}"
PACKAGES = f"{LIBRARY}/site-packages"
BUNDLED = f"{PACKAGES}/cardgen/_bundled"
NODE_STEPS = HERE / "node-steps.js"

_UNUSED = ("*.dist-info", "*.pyi", "*-linux-gnu.so", "test", "pypdfium2_cli", "reportlab/fonts", "reportlab/graphics")

Files = dict[str, Path]
"""Where each is on the disk, by its path in Python's file system."""


def python_files(wheels: list[Path], scratch: Path) -> Files:
    def unpack(folder: Path) -> None:
        shutil.unpack_archive(npm_package(PYODIDE) / "python_stdlib.zip", folder)
        for wheel in wheels:
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(folder / "site-packages")
        for unused in [path for pattern in _UNUSED for path in folder.glob(f"site-packages/**/{pattern}")]:
            shutil.rmtree(unused) if unused.is_dir() else unused.unlink(missing_ok=True)
        _compile("the libraries", folder, LIBRARY)

    recipe = b"".join(path.read_bytes() for path in [*wheels, Path(__file__)]) + PYODIDE.encode()
    own = scratch / "cardgen"
    shutil.copytree(Path(cardgen.__file__).parent, own, ignore=shutil.ignore_patterns("__pycache__", "static"))
    _compile("cardgen", own, f"{PACKAGES}/cardgen")
    return {
        **_under(LIBRARY, cached("libraries", recipe, unpack)),
        **_under(f"{PACKAGES}/cardgen", own),
        **_under(f"{BUNDLED}/data", DATA),
        **_under(f"{BUNDLED}/fonts", FONTS),
        f"{PACKAGES}/resvg_py.py": HERE / "resvg_py.py",
    }


def _compile(what: str, folder: Path, place: str) -> None:
    run(f"Compiling {what}", "node", NODE_STEPS, "compile", npm_package(PYODIDE), folder, place)
    for source in folder.rglob("*.py"):
        source.unlink()


def _under(place: str, folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {f"{place}/{path.relative_to(folder).as_posix()}": path for path in paths}
