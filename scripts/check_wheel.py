"""Fails unless a wheel is small enough and holds every file of the package, its data and its fonts.

Hatchling obeys .gitignore, and so may leave a file out.
"""

import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
PREFIXES = {"cardgen": "", "data": "cardgen/_bundled/", "fonts": "cardgen/_bundled/"}
MOST_MEGABYTES = 15


def main(wheel: str) -> None:
    files = ((prefix, path) for folder, prefix in PREFIXES.items() for path in (ROOT / folder).rglob("*"))
    shipped = ((prefix, path) for prefix, path in files if path.is_file() and path.suffix not in (".pyc", ".pot"))
    wanted = {prefix + path.relative_to(ROOT).as_posix() for prefix, path in shipped}
    if missing := wanted - set(zipfile.ZipFile(wheel).namelist()):
        sys.exit(f"The wheel lacks: {', '.join(sorted(missing))}")
    megabytes = Path(wheel).stat().st_size / 1_000_000
    if megabytes >= MOST_MEGABYTES:
        sys.exit(f"The wheel is {megabytes:.1f} MB, and must stay under {MOST_MEGABYTES} MB.")
    print(f"The wheel holds all {len(wanted)} files in {megabytes:.1f} MB.")


if __name__ == "__main__":
    main(sys.argv[1])
