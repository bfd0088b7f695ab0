"""A reprint shows pieces of one run, so it goes when that run is replaced."""

from collections.abc import Iterator
from pathlib import Path

from cardgen.core import limits
from cardgen.core.problems import CardgenError
from cardgen.inputs.sources import DiskFile
from cardgen.pieces.record import IMPRINT
from cardgen.storage.cut_folders import cut_changes


def old_reprint(path: Path) -> Iterator[Path]:
    """The path and its cut files, if a reprint lies there as cardgen wrote it. Anything else is the user's.

    It looks only when asked, by which time whatever a killed run had moved aside is back.
    """
    if DiskFile(path).starts_with(b"%PDF") and _is_untouched_reprint(DiskFile(path)):
        yield path
        yield from (stale for stale, _ in cut_changes(path, {}))


def _is_untouched_reprint(file: DiskFile) -> bool:
    from cardgen.checking.agreement import is_reprint
    from cardgen.checking.fingerprints import Fingerprints
    from cardgen.checking.pdf import embedded_record

    try:
        data = file.read(limits.PDF_BYTES)
        record = embedded_record(data, file.name)
    except CardgenError:
        return False
    pages = record.get("pages")
    if not (is_reprint(record) and isinstance(pages, int)):
        return False
    return all(map(Fingerprints(data, pages, record.get(IMPRINT)).of_page, range(pages)))
