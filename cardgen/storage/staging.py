"""A hidden folder in which a run's files wait until all are written, and which shows how far a killed run got.

Files are written into `new`. Those that they replace move into `old`. Then the marker `waiting` is renamed `ready`,
and the new files move out. So old and new are never in sight together, and the marker says which way to finish.
"""

import os
import re
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

_PREFIX = ".cardgen-"
_STAGE = r"\.cardgen-[0-9a-f]{12}"
_LOOSE = r"\.cardgen-[0-9]+-[0-9]+-(?P<name>.+)\.(?P<kind>new|old)"
"""How 1.0.0 hid a file, with its name cut to 40 characters."""
_LOCK = "lock"


class Stage:
    """A run holds its lock for as long as it lives, which tells it from one that was left behind."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.new, self.old, self.waiting, self.ready = (path / name for name in ("new", "old", "waiting", "ready"))
        self._held = ExitStack()

    @classmethod
    def inside(cls, folder: Path) -> "Stage":
        return cls(folder / f"{_PREFIX}{os.urandom(6).hex()}")

    def open(self) -> None:
        while True:
            self.path.mkdir(parents=True, exist_ok=True)
            # Until it is locked, another run may sweep it away. Where nothing can be locked, nothing is swept.
            with suppress(FileNotFoundError):
                self.lock(wait=True)
            if (self.path / _LOCK).exists():
                break
        for folder in (self.new, self.old, self.waiting):
            folder.mkdir()

    def lock(self, wait: bool) -> bool:
        """The system lets go of it when the process ends, however it ends."""
        self._held.close()
        file = self._held.enter_context((self.path / _LOCK).open("ab"))
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_LOCK if wait else msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        except OSError:
            self._held.close()
            return False
        return True

    def is_in_use(self) -> bool:
        with self._held, suppress(OSError):
            return (self.path / _LOCK).is_file() and not self.lock(wait=False)
        return False

    def pending(self) -> list[Path]:
        """The files that must move out for the folder to be whole."""
        return _files_in(self.new if self.ready.exists() else self.old)

    def close(self) -> None:
        """Leaves the folder wholly new if the stage is ready, and otherwise wholly old; or else to the next run."""
        with self._held, suppress(OSError):
            for file in self.pending():
                _move_if_free(file, self.path.parent / file.name)
            # The marker goes last, or a kill now would have the rest of `old` put back.
            for folder in (self.new, self.old, self.waiting, self.ready):
                for file in _files_in(folder):
                    file.unlink()
                with suppress(FileNotFoundError):
                    folder.rmdir()
            if sys.platform == "win32":  # it removes no file that is open
                self._held.close()
            (self.path / _LOCK).unlink(missing_ok=True)
            self.path.rmdir()


def sweep(folder: Path) -> None:
    """Clears up after runs that were killed, and leaves those that are still at work alone."""
    with suppress(OSError):
        for path in [path for path in folder.iterdir() if path.name.startswith(_PREFIX)]:
            with suppress(OSError):
                _sweep(path)


def left_behind(folder: Path) -> list[Stage]:
    """The stages of runs that were killed. Nothing is changed."""
    paths = (path for path in _files_in(folder) if re.fullmatch(_STAGE, path.name) and not path.is_symlink())
    return [stage for stage in map(Stage, paths) if not stage.is_in_use()]


def _sweep(path: Path) -> None:
    if re.fullmatch(_STAGE, path.name):
        stage = Stage(path)
        if not (path.is_symlink() or (path / _LOCK).is_symlink()) and stage.lock(wait=False):
            stage.close()
    elif loose := re.fullmatch(_LOOSE, path.name):
        if loose["kind"] == "old" and len(loose["name"]) < 40:
            _move_if_free(path, path.with_name(loose["name"]))
        path.unlink(missing_ok=True)


def _files_in(folder: Path) -> list[Path]:
    return list(folder.iterdir()) if folder.is_dir() and not folder.is_symlink() else []


def _move_if_free(file: Path, target: Path) -> None:
    """Someone may have put a file of their own there since."""
    if not os.path.lexists(target):
        file.replace(target)
