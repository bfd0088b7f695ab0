"""Refuses a PDF that `check` would refuse for its size, as early as that can be known."""

import json
from collections.abc import Sequence

from cardgen.building.run import Run
from cardgen.core import limits
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.pieces.claims import entries_of
from cardgen.printing.binding import Gathering, bind

_FEW_PIECES = 2_000  # no record of so few comes near its limit


def refuse_before_drawing(run: Run, sections: Sequence[Gathering], reprintable: bool = False) -> None:
    leaves = bind(sections, run.job.options.sides)
    if len(leaves) > limits.PDF_PAGES:
        template = msg(
            "The PDF would have {count} pages, and the limit is {limit}. Make fewer pieces, or use larger paper."
        )
        raise CardgenError(error("too-many-pages", template, count=len(leaves), limit=limits.PDF_PAGES))
    if max((max(leaf.page.size) for leaf in leaves), default=0) > limits.PDF_PAGE_MM:
        template = msg(
            "A page would be larger than the limit of {limit} mm. Use a smaller --size, or another --paper.",
            name="page-too-large",
        )
        raise CardgenError(error("page-too-large", template, Where(field="size"), limit=limits.PDF_PAGE_MM))
    if _record_bytes(run, reprintable) > limits.PDF_RECORD_BYTES:
        template = msg("The PDF's record would be larger than the limit of {size} MB. Make it in smaller batches.")
        raise CardgenError(error("too-large", template, size=limits.PDF_RECORD_BYTES // limits.MEGABYTE))


def within_limit(pdf: bytes) -> bytes:
    """How well a PDF packs is known only once it is drawn."""
    if len(pdf) > limits.PDF_BYTES:
        template = msg("The PDF would be larger than the limit of {size} MB. Use fewer pictures, or smaller cards.")
        raise CardgenError(error("too-large", template, size=limits.PDF_BYTES // limits.MEGABYTE))
    return pdf


def _record_bytes(run: Run, reprintable: bool) -> int:
    """Of the parts of the record that grow with the run."""
    pieces = [piece for part in run.kit.parts for piece in part.pieces]
    if len(pieces) <= _FEW_PIECES:
        return 0
    faces = [[piece.number, side, entries_of(face.claims)] for piece in pieces for side, face in piece.faces()]
    return len(json.dumps([faces, reprintable and run.record], ensure_ascii=False, separators=(",", ":")).encode())
