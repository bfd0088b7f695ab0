"""Writes results so that a failure, a full disk or a signal leaves a folder wholly old or wholly new."""

import errno
import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.core.interruptions import uninterrupted
from cardgen.core.problems import CardgenError, Problem, Where, error, msg
from cardgen.inputs.sources import DiskFile, Source
from cardgen.storage.outcomes import DISK_FULL, tell_written
from cardgen.storage.staging import Stage, sweep

Change = tuple[Path, bytes | None]
"""A file and its new contents. None removes it."""


class _Move(NamedTuple):
    source: Path
    destination: Path
    shown: Path
    """What a message calls it."""


def write_files(files: Iterable[Change], inputs: Iterable[Source] = ()) -> list[Path]:
    """Makes all the changes, or none. Each is written as `files` yields it, so they need not fit in memory."""
    protected = list(inputs)
    stages: dict[Path, Stage] = {}
    targets: dict[Path, Path] = {}
    written = []
    maybe_empty: set[Path] = set()
    path = Path()
    try:
        for path, data in files:
            if data is None and any(DiskFile(path).same_as(source) for source in protected):
                continue
            # A link that is written to stays a link, and one that is removed leaves its file.
            target = Path(os.path.realpath(path.parent), path.name) if data is None else Path(os.path.realpath(path))
            _refuse_unsafe(path, protected)
            if target.parent not in stages:
                sweep(target.parent)
                maybe_empty |= {folder for folder in target.parents if not folder.exists()}
                stages[target.parent] = Stage.inside(target.parent)
                stages[target.parent].open()
            targets[target] = path
            if data is not None:
                _write(stages[target.parent].new / target.name, data)
                written.append(path)
            else:
                maybe_empty |= {path.parent, path.parent.parent}
        with uninterrupted():
            _move_all(_moves(targets, stages))
            tell_written(written)
            _close(stages)
    except OSError as failure:
        raise CardgenError(_cannot_write(failure, path)) from None
    finally:
        with uninterrupted():
            _close(stages)
            _remove_if_empty(maybe_empty)
    return written


def write_new_deck(path: Path, text: str) -> None:
    if DiskFile(path).exists():
        template = msg("This file exists, and cardgen never writes over your own work. Choose another name with -o.")
        raise CardgenError(error("exists", template, Where(str(path))))
    write_files([(path, text.encode())])


def _refuse_unsafe(path: Path, inputs: list[Source]) -> None:
    if not path.exists():
        return
    if not path.is_file():
        raise CardgenError(
            error("cannot-write", msg("This is not an ordinary file. Choose another with -o."), Where(str(path)))
        )
    if any(DiskFile(path).same_as(source) for source in inputs):
        template = msg(
            "This file is an input of the run, so it will not be written over. Choose another place with -o."
        )
        raise CardgenError(error("is-input", template, Where(str(path))))


def _write(path: Path, data: bytes) -> None:
    with path.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _moves(targets: Mapping[Path, Path], stages: Mapping[Path, Stage]) -> list[_Move]:
    """The last file, which in a folder is the record of the run, leaves last and arrives first.

    So `check` can tell that a folder is not whole if the process is killed in between.
    """
    leaving, arriving = [], []
    for target, shown in targets.items():
        stage = stages[target.parent]
        if (stage.new / target.name).exists():
            if len(targets) == 1:
                return [_Move(stage.new / target.name, target, shown)]
            arriving.append(_Move(stage.new / target.name, target, shown))
        if os.path.lexists(target):
            leaving.append(_Move(target, stage.old / target.name, shown))
    turning = [_Move(stage.waiting, stage.ready, folder) for folder, stage in stages.items()]
    return [*leaving, *turning, *reversed(arriving)]


def _move_all(moves: Sequence[_Move]) -> None:
    done = 0
    try:
        for move in moves:
            move.source.replace(move.destination)
            done += 1
    except BaseException as failure:
        for move in reversed(moves[:done]):
            with suppress(OSError):
                move.destination.replace(move.source)
        if isinstance(failure, OSError):
            raise CardgenError(_cannot_write(failure, moves[done].shown)) from None
        raise


def _close(stages: dict[Path, Stage]) -> None:
    while stages:
        stages.popitem()[1].close()


def _remove_if_empty(folders: Iterable[Path]) -> None:
    """Those that were made for files that never came, or that have lost all their files."""
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            folder.rmdir()


def _cannot_write(failure: OSError, path: Path) -> Problem:
    where = Where(str(path))
    if failure.errno in DISK_FULL:
        return error(
            "disk-full", msg("The disk is full. Free some space and run again; earlier output is unchanged."), where
        )
    if (isinstance(failure, PermissionError) or failure.errno == errno.EBUSY) and DiskFile(path).exists():
        template = msg(
            "The file is open in another program, or protected. Close it and run again; earlier output is unchanged."
        )
        return error("cannot-write", template, where)
    template = msg("The file cannot be written: {reason}. Choose another place with -o.")
    return error("cannot-write", template, where, reason=failure.strerror)
