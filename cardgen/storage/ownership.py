"""Tells cardgen's own earlier files from a user's, so that a run replaces the first and never the second."""

import codecs
import hashlib
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.inputs.sources import DiskFile, Source
from cardgen.pieces import record
from cardgen.storage.atomic import Change, write_files
from cardgen.storage.staging import sweep
from cardgen.version import VERSION

RUN_RECORD = "run.json"
_MADE_HERE = b"/Creator (cardgen "
_SEAL = "# Dealt by cardgen. The next run replaces this file, unless you edit it or rename it. Seal: "


def sealed(key_file: str) -> bytes:
    """The key file under a first line that shows whether anyone has edited it since."""
    return f"{_SEAL}{_digest(key_file.encode())[:12]}\n{key_file}".encode()


def is_sealed(key_file: bytes) -> bool:
    """Whether nobody has edited it. An editor that only saves it may change its encoding and its line ends."""
    as_dealt = _as_dealt(key_file)
    return sealed(as_dealt.decode().partition("\n")[2]) == as_dealt


def _as_dealt(key_file: bytes) -> bytes:
    is_wide = key_file.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = key_file.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
    return (text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n") + "\n").encode()


def is_as_recorded(name: str, data: bytes, recorded: object) -> bool:
    """Whether the file still has the digest that the record of its run gives it."""
    return _digest(_as_dealt(data) if name.endswith(".yaml") else data) == recorded


def refuse_edited_key_file(path: Path) -> None:
    if DiskFile(path).exists() and not is_sealed(DiskFile(path).read()):
        template = msg("This file was written or edited by hand, so it will not be replaced. Rename it, or use -o.")
        raise CardgenError(error("exists", template, Where(str(path))))


def refuse_to_replace(path: Path, output: Path | None) -> None:
    """A PDF may replace any that -o names, and otherwise only one that cardgen wrote.

    A slip in -o must not cost anyone a deck or a word list.
    """
    # Writing resolves a path such as typo/../my.csv, which does not exist as it is typed.
    file, where = DiskFile(Path(os.path.realpath(path))), Where(str(path))
    if not (file.exists() and file.path.is_file() and file.path.stat().st_size):
        return
    if not file.starts_with(b"%PDF"):
        raise CardgenError(
            error("exists", msg("This file is not a PDF, so it will not be replaced. Change -o."), where)
        )
    is_named = output is not None and str(path) in (str(output), f"{output}.pdf")
    if not is_named and _MADE_HERE not in file.read(limits.PDF_BYTES):
        template = msg("cardgen did not write this PDF, so it will not be replaced. Move it, or change -o.")
        raise CardgenError(error("exists", template, where))


def read_run_record(folder: Path) -> dict[str, Any]:
    """The record of the last run into the folder; empty if there is none."""
    try:
        found = json.loads(DiskFile(folder / RUN_RECORD).read(limits.PDF_RECORD_BYTES))
    except (CardgenError, ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) and "cardgen" in found and isinstance(found.get("files"), dict) else {}


def replace_folder(
    folder: Path,
    files: Iterable[tuple[str, bytes]],
    about: Mapping[str, object],
    inputs: Iterable[Source],
    outdated: Iterable[Path] = (),
) -> list[Path]:
    """Writes the files and a record of them, and removes what the last run wrote and this one did not.

    `outdated` were made from the last run, and go with it.
    """
    sweep(folder)  # first, since a killed run may have moved its record aside
    previous = read_run_record(folder)
    if previous and previous.get("export") != about.get("export"):
        template = msg("This folder holds another kind of cardgen output, which this run would remove. Change -o.")
        raise CardgenError(error("exists", template, Where(str(folder))))
    earlier: dict[str, str] = {**previous["files"], RUN_RECORD: ""} if previous else {}
    digests: dict[str, str] = {}
    for inner in {(folder / name).parent for name in earlier if is_within(name)} - {folder}:
        sweep(inner)

    def owned(name: str) -> Path:
        path = folder / name
        if name.endswith(".yaml"):
            refuse_edited_key_file(path)
        elif name not in earlier and DiskFile(path).exists():
            template = msg(
                "No earlier run into this folder wrote this file, so it will not be replaced. Move it, or use -o."
            )
            raise CardgenError(error("exists", template, Where(str(path))))
        return path

    def changes() -> Iterator[Change]:
        for name, data in files:
            digests[name] = _digest(data)
            yield owned(name), data
        for name in sorted(earlier.keys() - digests.keys() - {RUN_RECORD}):
            if _is_untouched(folder, name, earlier[name]):
                yield folder / name, None
        for path in outdated if previous else ():
            yield path, None
        contents = {"cardgen": VERSION, "format": record.FORMAT, "files": digests, **about}
        yield owned(RUN_RECORD), json.dumps(contents, ensure_ascii=False).encode() + b"\n"

    return write_files(changes(), inputs)


def is_within(name: str) -> bool:
    """Whether a name from a record, which anyone may have edited, stays in its folder or below it."""
    path = Path(name)
    return not path.anchor and ".." not in path.parts and path.as_posix() == name and "\0" not in name


def _is_untouched(folder: Path, name: str, recorded: object) -> bool:
    file = DiskFile(folder / name)
    try:
        return is_within(name) and is_as_recorded(name, file.read(limits.PDF_BYTES), recorded)
    except CardgenError:
        return False


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
