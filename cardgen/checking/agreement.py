"""Whether files that are each sound also belong together: those of a built set, and a PDF and its key file.

A set is what `run.json` lists. A file that still has its digest there is beyond doubt. Any other was either saved
again or replaced, and its record tells which.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.checking.records import inspector_for, opened_or_refused, record_digest
from cardgen.core import limits
from cardgen.core.geometry import POINTS_PER_MM, Size
from cardgen.core.options import OPTIONS
from cardgen.core.problems import CardgenError, Problem, Where, error, msg, note
from cardgen.games import GAMES, game_named, options_from
from cardgen.inputs.sources import DiskFile
from cardgen.pieces.inspection import CheckedFile
from cardgen.pieces.record import Record
from cardgen.storage.locations import COMPLETE, file_name
from cardgen.storage.ownership import is_as_recorded

SET = "set"
"""In the record of a built PDF: the same in all the files of one build, and different in any other's."""
RECORDS = "records"
"""In `run.json`: the digest of each PDF's record. 1.0.0 wrote neither of these."""
_SAME_PAPER = 0.5


class _Printed(NamedTuple):
    """What a PDF is, however it was saved."""

    record: Record
    digest: str
    """Of its record."""
    paper: Size


def disagreements(files: Sequence[CheckedFile], run: Mapping[str, Any]) -> dict[Path, Problem]:
    """At most one problem for each of the sound files of one folder. `run` is its record, or is empty."""
    members = [file for file in files if file.path.name in run.get("files", ())]
    problems = dict(_strangers(members, run))
    pdfs = {file.path.stem: file for file in files if file.is_pdf and file.path not in problems}
    for key_file in (file for file in files if not file.is_pdf and file.path.name not in run.get("files", ())):
        # As `cards.keys.yaml` goes with `cards.pdf`.
        stem, dot, _ = key_file.path.stem.rpartition(".")
        if dot and (pdf := pdfs.get(stem)) and _pieces_differ(pdf, key_file, is_reprint(_printed(pdf).record.more)):
            problems[key_file.path] = _other_keys(key_file, pdf, is_in_set=False)
    return problems


def _strangers(members: Sequence[CheckedFile], run: Mapping[str, Any]) -> Iterator[tuple[Path, Problem]]:
    accepted: list[CheckedFile] = []
    intact = {one.path for one in members if is_as_recorded(one.path.name, _read(one), run["files"][one.path.name])}
    # The surest come first, so that of two files that disagree, the right one is blamed.
    for file in sorted(members, key=lambda one: (one.path not in intact, not one.is_pdf, one.path.name != COMPLETE)):
        if file.path in intact:
            problem = None
        elif file.is_pdf:
            problem = _foreign_pdf(file, _printed(file), accepted, run)
        else:
            problem = _foreign_key_file(file, accepted)
        if problem:
            yield file.path, problem
        else:
            accepted.append(file)


def _read(file: CheckedFile) -> bytes:
    return DiskFile(file.path).read(limits.PDF_BYTES)


def _printed(pdf: CheckedFile) -> _Printed:
    name = str(pdf.path)
    with opened_or_refused(_read(pdf), name) as document:
        paper = Size(*(length / POINTS_PER_MM for length in document.get_page_size(0)))
        return _Printed(inspector_for(document, name).record, record_digest(document, name), paper)


def _foreign_pdf(
    file: CheckedFile, printed: _Printed, accepted: Sequence[CheckedFile], run: Mapping[str, Any]
) -> Problem | None:
    name, where = file.path.name, Where(str(file.path))
    records = run[RECORDS] if isinstance(run.get(RECORDS), dict) else None
    if records is not None and records.get(name) == printed.digest:
        return None
    if records is None:
        rightful = _name_in_first_release(printed.record, run)
    else:
        rightful = next((other for other, digest in records.items() if digest == printed.digest), name)
    if rightful != name and rightful in run["files"]:
        template = msg(
            "This file holds the pieces of {other}, and not its own. Put the right file back, or build again."
        )
        return error("wrong-part", template, where, other=rightful)
    if option := _other_option(printed, run):
        template = msg("This file was made with another {flag} than its set. Put the right file back, or build again.")
        return error("other-printing", template, where, flag=OPTIONS[option].flag)
    is_foreign = records is not None or rightful != name or SET in printed.record.more
    if is_foreign or any(_pieces_differ(file, other) or _parts_differ(printed, other) for other in accepted):
        template = msg("This file is from another run than its set. Put the right file back, or build again.")
        return error("other-run", template, where)
    return None


def _foreign_key_file(file: CheckedFile, accepted: Sequence[CheckedFile]) -> Problem | None:
    for pdf in reversed(accepted):
        if pdf.findings.pieces and (not file.findings.pieces or _pieces_differ(pdf, file)):
            return _other_keys(file, pdf, is_in_set=True)
    return None


def _name_in_first_release(record: Record, run: Mapping[str, Any]) -> str:
    """1.0.0 wrote a PDF for each part, and one of them all."""
    part, *others = record.parts
    game = str(_entries(run, "run").get("game"))
    return COMPLETE if others else file_name(game_named(game), part) if game in GAMES else ""


def _other_option(printed: _Printed, run: Mapping[str, Any]) -> str | None:
    try:
        wanted = options_from(_entries(_entries(run, "run"), "options"))
    except CardgenError:
        return None
    record = printed.record
    sides = zip(sorted(printed.paper), sorted(wanted.paper or printed.paper), strict=True)
    agrees = {
        "paper": record.shop == (not wanted.paper) and all(abs(one - other) < _SAME_PAPER for one, other in sides),
        "ink": record.ink == wanted.ink,
        "sides": record.sides == wanted.sides,
        "back_offset": all(
            abs(one - other) < 0.01 for one, other in zip(record.offset, wanted.back_offset, strict=True)
        ),
    }
    return next((option for option, is_same in agrees.items() if not is_same), None)


def _entries(within: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    found = within.get(key)
    return found if isinstance(found, dict) else {}


def _parts_differ(one: _Printed, other: CheckedFile) -> bool:
    theirs = _printed(other).record.parts if other.is_pdf else {}
    return any(part != theirs.get(name, part) for name, part in one.record.parts.items())


def _pieces_differ(one: CheckedFile, other: CheckedFile, some_will_do: bool = False) -> bool:
    """In any order, since a PDF's sheets may be reordered."""
    mine, theirs = one.findings.pieces, other.findings.pieces
    pairs = ((Counter(mine[part]), Counter(theirs[part])) for part in mine.keys() & theirs.keys())
    return not all(some <= whole if some_will_do else some == whole for some, whole in pairs)


def is_reprint(record: Mapping[str, Any]) -> bool:
    """A single part's PDF records its run, and a built one its set."""
    return "run" not in record and SET not in record


def _other_keys(key_file: CheckedFile, pdf: CheckedFile, is_in_set: bool) -> Problem:
    where = Where(str(key_file.path))
    if not key_file.is_edited:
        template = msg(
            "This file does not go with {pdf}: the two are from different deals. Move or rename one of them."
        )
        return error("other-keys", template, where, pdf=pdf.path.name)
    template = msg("This file was edited, and no longer goes with {pdf}. Rename it, and print it to play with it.")
    return (error if is_in_set else note)("other-keys", template, where, pdf=pdf.path.name)
