"""Runs a command again whenever a file that it looked at is saved."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.building.calls import Call
from cardgen.core import bundled
from cardgen.core.problems import CardgenError, error, msg, note
from cardgen.inputs.pictures import PICTURE_SUFFIXES
from cardgen.inputs.sources import DiskFile, telling_of_reads

_PAUSE = 0.2  # seconds between looks; a file must also rest this long before it is read

Stamps = dict[Path, object]


def watch(call: Call, work: Callable[[], None], written: Sequence[Path]) -> None:
    """Until Ctrl-C. An error is told, and leaves the last good files as they are."""
    if any(name == "-" or (DiskFile(Path(name)).exists() and Path(name).is_fifo()) for name in call.names):
        raise CardgenError(error("watch", msg("A pipe cannot be watched. Name a file, or leave out --watch.")))
    call.options  # noqa: B018 (no save would mend a faulty option)
    while True:
        seen = _stamps_of_a_run(call, work)
        call.report([note("watching", msg("Waiting for a file to be saved. Press Ctrl-C to stop."))])
        try:
            _wait({path: stamp for path, stamp in seen.items() if _is_input(path, written)})
        except KeyboardInterrupt:
            return


def _stamps_of_a_run(call: Call, work: Callable[[], None]) -> Stamps:
    """Each is taken before its file is read, so that a save during the run is not missed."""
    seen: Stamps = {}

    def notice(path: Path) -> None:
        if path not in seen:
            seen[path] = _stamp(path)

    try:
        with telling_of_reads(notice):
            work()
    except CardgenError as refusal:
        call.report_refusal(refusal)
    return seen


def _is_input(path: Path, written: Sequence[Path]) -> bool:
    return path not in written and path.suffix != ".pdf" and not path.is_relative_to(bundled.DATA)


def _wait(seen: Stamps) -> None:
    last = seen
    while True:
        time.sleep(_PAUSE)
        now = {path: _stamp(path) for path in seen}
        if now != seen and now == last:
            return
        last = now


def _stamp(path: Path) -> object:
    """A folder goes by the pictures in it, since editors and the run itself put other files there."""
    with suppress(OSError, ValueError):
        if path.is_dir():
            return {file.name for file in path.iterdir() if file.suffix.lower() in (*PICTURE_SUFFIXES, ".svg")} or None
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None
