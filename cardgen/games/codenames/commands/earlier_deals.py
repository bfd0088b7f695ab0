"""Whether the files that a run of `grids` is about to replace hold other games than its own."""

from pathlib import Path

from cardgen.checking.pdf import embedded_record
from cardgen.core import limits
from cardgen.core.problems import CardgenError
from cardgen.inputs.sources import DiskFile


def _codes_in(path: Path) -> set[str]:
    """Each game's code, with its key if the PDF has that. Empty unless it is a PDF of games."""
    try:
        return _codes(DiskFile(path).read(limits.PDF_BYTES))
    except (CardgenError, LookupError, TypeError, ValueError, AttributeError):
        return set()


def _codes(pdf: bytes) -> set[str]:
    fronts = (
        claims for part in embedded_record(pdf, "")["parts"] for _, side, claims in part["faces"] if side == "front"
    )
    return {f"{claims['code']} {claims.get('key')}" for claims in fronts}


def is_of_another_deal(path: Path, new: bytes) -> bool:
    return bool(old := _codes_in(path)) and not old <= _codes(new)


def is_left_behind(screen: Path, pages: Path, new_pages: bytes) -> bool:
    """Whether the pages for a screen go with those on paper, and would pass for the new ones if they stayed."""
    return bool(old := _codes_in(screen)) and old == _codes_in(pages) and old != _codes(new_pages)


def has_other_keys(key_file: Path, new: bytes) -> bool:
    """For when the spymasters' cards have been taken away."""

    def keys_in(text: bytes) -> list[bytes]:
        return text.partition(b"\nkeys:")[2].split()

    return key_file.is_file() and keys_in(DiskFile(key_file).read()) != keys_in(new)
