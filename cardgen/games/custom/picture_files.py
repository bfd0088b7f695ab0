"""Finds the picture that a cell names: beside the table or in a folder there, with or without its suffix."""

import re
from contextlib import suppress
from functools import cached_property
from pathlib import PurePosixPath
from unicodedata import normalize

from cardgen.core.problems import CardgenError
from cardgen.inputs.pictures import PICTURE_SUFFIXES
from cardgen.inputs.sources import Source

SUFFIXES = (*PICTURE_SUFFIXES, ".svg")
_UNREAD_SUFFIXES = (".psd", ".xcf", ".ai", ".eps", ".kra")
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|data:|www\.|[\\/]{2}", re.IGNORECASE)
_DEEPEST, _MOST_FOLDERS = 2, 200


def is_address(name: str) -> bool:
    """Of something on another computer, which is never fetched."""
    return bool(_ADDRESS.match(name))


class PictureFiles:
    def __init__(self, beside: Source) -> None:
        self._beside = beside

    def find(self, name: str) -> Source | None:
        if is_address(name) or len(name) > 1000 or "\0" in name:
            return None
        exact = self._beside.beside(name)
        with suppress(CardgenError):
            if PurePosixPath(name).suffix and exact.exists() and exact.children() is None:
                return exact
        path = PurePosixPath(_key(name))
        return self._known.get(str(path)) or self._known.get(path.name)

    def may_be_one(self, name: str) -> bool:
        return name.lower().partition("?")[0].endswith(SUFFIXES + _UNREAD_SUFFIXES) or self.find(name) is not None

    @cached_property
    def _known(self) -> dict[str, Source]:
        """By path and by name, each with and without its suffix. The nearest file of a name wins."""
        known: dict[str, Source] = {}
        folders = [(self._beside.beside("."), PurePosixPath())]
        for folder, path in folders:
            with suppress(CardgenError):
                for file in folder.children() or ():
                    whole = path / _last(file)
                    if whole.suffix in SUFFIXES:
                        for key in (whole, whole.with_suffix(""), whole.name, whole.stem):
                            known.setdefault(str(key), file)
                if len(path.parts) < _DEEPEST and len(folders) < _MOST_FOLDERS:
                    inner = sorted(folder.folders(), key=_last)[:_MOST_FOLDERS]
                    folders += [(one, path / _last(one)) for one in inner if not _last(one).startswith(".")]
        return known


def _key(name: str) -> str:
    return normalize("NFC", name).replace("\\", "/").casefold()


def _last(source: Source) -> str:
    return PurePosixPath(_key(source.name)).name
