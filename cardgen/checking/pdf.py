"""The verdict on a whole PDF, from what is drawn in it."""

from collections import defaultdict
from typing import Any

from cardgen.checking.backs import misplaced_fronts
from cardgen.checking.faces import Reading
from cardgen.checking.parts import check_part
from cardgen.checking.readings import Memory, PageReader
from cardgen.checking.records import game_of, inspector_for, opened_or_refused, read_record
from cardgen.checking.scaling import scaled_pages
from cardgen.core import limits
from cardgen.core.geometry import POINTS_PER_MM
from cardgen.core.problems import CardgenError, Problem, Where, counted, error, msg
from cardgen.pieces.inspection import Findings, Sighting

_NO_PIECE = 1.0  # mm; none is nearly so small


def verify_pdf(data: bytes, file: str, memory: Memory | None = None) -> Findings:
    """`memory` spares reading again what another file of the same set has shown."""
    try:
        with opened_or_refused(data, file) as document:
            _refuse_past_limits(document, file)
            inspector = inspector_for(document, file)
            _refuse_scaled(document, data, file)
            return _verify(PageReader(document, data, inspector, memory or Memory(), file))
    except CardgenError as refusal:
        return Findings(refusal.problems)


def embedded_record(data: bytes, file: str) -> dict[str, Any]:
    with opened_or_refused(data, file) as document:
        return read_record(document, file)


def _refuse_past_limits(document: Any, file: str) -> None:
    if len(document) > limits.PDF_PAGES:
        template = msg("The PDF has more than {limit} pages, so it was not checked. Make it in smaller batches.")
        raise CardgenError(error("too-many-pages", template, Where(file), limit=limits.PDF_PAGES))
    for index in range(len(document)):
        if not max(document.get_page_size(index)) / POINTS_PER_MM <= limits.PDF_PAGE_MM:
            template = msg("The page is larger than {limit} mm, so the PDF was not checked. Use smaller paper.")
            raise CardgenError(error("page-too-large", template, Where(file, page=index + 1), limit=limits.PDF_PAGE_MM))


def _refuse_scaled(document: Any, data: bytes, file: str) -> None:
    for page, scale in scaled_pages(document, data).items():
        template = msg(
            "This page is scaled to {percent:g}%, so its pieces would print at the wrong size. Make the PDF again."
        )
        raise CardgenError(error("wrong-size", template, Where(file, page=page), percent=100 * scale))


def _was_redrawn(readings: list[Reading], strays: list[Problem]) -> bool:
    """A program that draws the pages anew drops the tags, or keeps them without the transforms that place them."""
    if not readings:
        return bool(strays)
    return all(max(reading.found.size) < _NO_PIECE for reading in readings)


def _verify(reader: PageReader) -> Findings:
    record, file, count = reader.inspector.record, reader.file, len(reader.document)
    readings, problems = reader.read()
    if _was_redrawn(readings, problems):
        template = msg(
            "Another program has redrawn this PDF, so it cannot be checked. Check the file as cardgen wrote it."
        )
        return Findings([error("redrawn", template, Where(file))])
    if count != record.pages:
        template = counted(
            "The PDF has {found} page, and was made with {expected}. Make it again.",
            "The PDF has {found} pages, and was made with {expected}. Make it again.",
            by="found",
        )
        problems.append(error("page-count", template, Where(file), found=count, expected=record.pages))
    problems += [problem for reading in readings for problem in reading.problems]
    problems += misplaced_fronts(readings, record, file)
    back_pages = count - max((one.found.page for one in readings if one.found.face[2] == "front"), default=0)
    by_part = defaultdict(list)
    for reading in readings:
        by_part[reading.found.face[0]].append(reading)
    for part in record.parts.values():
        problems += check_part(part, by_part[part.name], record, back_pages, file)
    sightings = [
        Sighting(one.found.face, Where(file, page=one.found.page), one.ink.shows)
        for one in readings
        if one.ink.shows is not None
    ]
    findings = reader.inspector.judge(sightings, file)
    game = game_of(record.more)
    return findings._replace(
        problems=list(dict.fromkeys([*problems, *findings.problems])), game=game.name if game else None
    )
