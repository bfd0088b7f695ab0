"""Where the data and fonts that ship with cardgen are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries both folders inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

DATA = _ROOT / "data"
FONTS = _ROOT / "fonts"


def names(folder: str, suffix: str) -> list[str]:
    """The bundled decks, word lists or languages in one folder of `data`."""
    return sorted(path.name.removesuffix(suffix) for path in (DATA / folder).glob(f"*{suffix}"))
