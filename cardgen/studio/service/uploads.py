"""Files sent by the page. They are held in memory only; the browser keeps the lasting copy."""

import hashlib
import re
import threading
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import count

from cardgen.core.limits import MEGABYTE
from cardgen.core.problems import CardgenError, Where, error, msg

FILE_BYTES = 600 * MEGABYTE
"""One upload, and what a zip may unpack to. A game's zip holds its PDFs as well as its files."""
GAME_BYTES = 400 * MEGABYTE
GAME_FILES = 1_100
DRAFT_BYTES = 10 * MEGABYTE
"""Everything typed into the form."""
HELD_BYTES = 1_000 * MEGABYTE

_RESERVED = r"(?i)(con|prn|aux|nul|com[0-9]|lpt[0-9])(\.|$)"
_LONGEST_NAME = 200  # bytes


class NotHeld(Exception):
    """The page must send these again: the studio was restarted, or it needed the room."""

    def __init__(self, digests: list[str]) -> None:
        self.digests = digests


class Uploads:
    """Files by the digest of their content, so tabs never overwrite each other's. The least recent go first."""

    def __init__(self) -> None:
        self._held: dict[str, bytes] = {}
        self._lock = threading.Lock()

    def add(self, data: bytes) -> str:
        digest = hashlib.sha256(data).hexdigest()
        with self._lock:
            self._held[digest] = self._held.pop(digest, data)
            excess = sum(map(len, self._held.values())) - HELD_BYTES
            while excess > 0:
                excess -= len(self._held.pop(next(iter(self._held))))
        return digest

    def fetch(self, digests: Mapping[str, str]) -> dict[str, bytes]:
        """The files of one game, by name."""
        with self._lock:
            if lost := sorted(set(digests.values()) - self._held.keys()):
                raise NotHeld(lost)
            for digest in digests.values():
                self._held[digest] = self._held.pop(digest)
            files = {name: self._held[digest] for name, digest in digests.items()}
        refuse_too_much(files)
        return files


def refuse_too_much(files: Mapping[str, bytes]) -> None:
    if len(files) > GAME_FILES or sum(map(len, files.values())) > GAME_BYTES:
        template = msg(
            "A game in the studio holds up to {count} files and {size} MB. Remove some, or use smaller photos."
        )
        raise CardgenError(
            error("too-large", template, Where(field="pictures"), count=GAME_FILES, size=GAME_BYTES // MEGABYTE)
        )


def safe_name(name: str) -> str:
    """A name without folders that any system can unpack from a zip."""
    shown = "".join(letter if letter.isprintable() else "_" for letter in unicodedata.normalize("NFC", name))
    plain = re.sub(r'[<>:"/\\|?*]', "_", shown)
    # Cut from the front, to keep the suffix.
    short = plain.encode()[-_LONGEST_NAME:].decode(errors="ignore").lstrip().rstrip(". ") or "file"
    return f"_{short}" if re.match(_RESERVED, short) else short


def free_name(stem: str, suffix: str, taken: Iterable[str]) -> str:
    names = (stem + suffix if number == 1 else f"{stem}-{number}{suffix}" for number in count(1))
    lower = {name.lower() for name in taken}
    return next(name for name in names if name.lower() not in lower)


def is_safe_path(path: str) -> bool:
    """Whether a path stays inside the folder that a zip is unpacked into."""
    return path.isprintable() and not re.search(r"\\|^.:", path) and not {"", ".", ".."} & set(path.split("/"))
