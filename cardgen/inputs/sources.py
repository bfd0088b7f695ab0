"""Files that users supply. A deck reaches other files only through its own source, so an upload never sees the disk."""

import posixpath
import stat
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from unicodedata import normalize

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Where, error, msg

YAML_SUFFIXES = (".yaml", ".yml")

_listener: ContextVar[Callable[[Path], None]] = ContextVar("listener", default=lambda path: None)


@contextmanager
def telling_of_reads(listener: Callable[[Path], None]) -> Iterator[None]:
    """Of each file or folder on the disk, before it is looked for or read."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


class Source(ABC):
    @property
    @abstractmethod
    def name(self) -> str:
        """What messages call it."""

    @abstractmethod
    def exists(self) -> bool: ...

    @abstractmethod
    def beside(self, relative: str) -> "Source":
        """The file or folder that this file means by `relative`."""

    @abstractmethod
    def children(self) -> "list[Source] | None":
        """The files in this folder, or None if it is not a folder."""

    @abstractmethod
    def folders(self) -> "list[Source]":
        """The folders in this folder."""

    @abstractmethod
    def _read(self, most: int) -> bytes: ...

    def same_as(self, other: "Source") -> bool:
        return self == other

    def starts_with(self, magic: bytes) -> bool:
        return self.head(len(magic)) == magic

    def head(self, count: int) -> bytes:
        return self._read(count)[:count]

    def read(self, limit: int = limits.TEXT_FILE_BYTES) -> bytes:
        data = self._read(limit + 1)
        if len(data) > limit:
            raise self._too_large(limit)
        return data

    def _too_large(self, limit: int) -> CardgenError:
        template = msg("The file is larger than the limit of {size} MB. Make it smaller or split it.")
        return CardgenError(error("too-large", template, Where(self.name), size=limit // limits.MEGABYTE))

    def _missing(self) -> CardgenError:
        return CardgenError(error("missing-file", msg("There is no such file. Check its name."), Where(self.name)))


@dataclass(frozen=True)
class DiskFile(Source):
    """A file or a folder on the disk, which need not exist."""

    path: Path

    @property
    def name(self) -> str:
        return str(self.path)

    def exists(self) -> bool:
        _listener.get()(self.path)
        try:
            return self.path.exists()
        except OSError:  # a name too long to be a file
            return False

    def head(self, count: int) -> bytes:
        with suppress(OSError, ValueError):
            if self.path.is_file():  # a look at a pipe would use it up
                with self.path.open("rb") as stream:
                    return stream.read(count)
        return b""

    def same_as(self, other: Source) -> bool:
        return isinstance(other, DiskFile) and self.exists() and other.exists() and self.path.samefile(other.path)

    def beside(self, relative: str) -> Source:
        # Decks travel between systems, so either slash separates folders.
        return DiskFile(_as_stored(self.path.parent / relative.replace("\\", "/")))

    def children(self) -> list[Source] | None:
        if not (self.exists() and self.path.is_dir()):
            return None
        try:
            return [DiskFile(path) for path in sorted(self.path.iterdir()) if path.is_file()]
        except OSError as failure:
            raise self._unreadable(failure) from None

    def folders(self) -> list[Source]:
        try:
            return [DiskFile(path) for path in self.path.iterdir() if path.is_dir()]
        except OSError as failure:
            raise self._unreadable(failure) from None

    def _read(self, most: int) -> bytes:
        _listener.get()(self.path)
        try:
            status = self.path.stat()
            if stat.S_ISDIR(status.st_mode):
                raise CardgenError(error("not-a-file", msg("This is a folder. Name a file in it."), Where(self.name)))
            if status.st_size >= most:
                raise self._too_large(most - 1)
            with self.path.open("rb") as stream:
                return stream.read() if stat.S_ISREG(status.st_mode) else stream.read(most)
        except (FileNotFoundError, ValueError):
            raise self._missing() from None
        except OSError as failure:
            raise self._unreadable(failure) from None

    def _unreadable(self, failure: OSError) -> CardgenError:
        template = msg("The file cannot be read: {reason}. Close any program that holds it, and check its permissions.")
        return CardgenError(error("unreadable", template, Where(self.name), reason=failure.strerror))


@dataclass(frozen=True)
class MemoryFile(Source):
    """One of a set of files held in memory, named with forward slashes: an upload, or standard input."""

    key: str
    files: Mapping[str, bytes] = field(compare=False, repr=False)

    @property
    def name(self) -> str:
        return self.key

    def exists(self) -> bool:
        return self.key in self.files or self.children() is not None

    def beside(self, relative: str) -> Source:
        joined = posixpath.join(posixpath.dirname(self.key), relative.replace("\\", "/"))
        return MemoryFile(self._as_stored(posixpath.normpath(joined)), self.files)

    def _as_stored(self, key: str) -> str:
        if key.isascii() or key in self.files:
            return key
        stored = ("/".join(other.split("/")[: key.count("/") + 1]) for other in self.files)
        return next((other for other in stored if _is_same_name(other, key)), key)

    def children(self) -> list[Source] | None:
        inside: list[Source] = [
            MemoryFile(key, self.files) for key in sorted(self.files) if (posixpath.dirname(key) or ".") == self.key
        ]
        return inside if inside or self.folders() else None

    def folders(self) -> list[Source]:
        prefix = "" if self.key == "." else f"{self.key}/"
        below = (key.removeprefix(prefix) for key in self.files if key.startswith(prefix))
        names = {path.partition("/")[0] for path in below if "/" in path}
        return [MemoryFile(prefix + name, self.files) for name in names]

    def _read(self, most: int) -> bytes:
        if self.key not in self.files:
            raise self._missing()
        return self.files[self.key]


def _as_stored(path: Path) -> Path:
    """A Mac stores an accent after its letter, and Linux and Windows take that for another name."""
    if str(path).isascii() or DiskFile(path).exists():
        return path
    stored = Path()
    with suppress(OSError, ValueError, StopIteration):
        for name in path.parts:
            if not (stored / name).exists():
                name = next(one.name for one in sorted(stored.iterdir()) if _is_same_name(one.name, name))
            stored /= name
        return stored
    return path


def _is_same_name(one: str, other: str) -> bool:
    return normalize("NFC", one) == normalize("NFC", other)


def in_memory(name: str, data: bytes) -> Source:
    return MemoryFile(name, {name: data})
