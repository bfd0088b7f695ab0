"""The verdict on a whole PDF, from what is drawn in it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from PIL.Image import Image
from pypdfium2 import PdfiumError

from cardgen import limits
from cardgen.games.codenames.rules import Key, Layout
from cardgen.geometry import POINTS_PER_MM, Box, Size
from cardgen.parallel import side_by_side
from cardgen.problems import CardgenError, Problem, Where, error, note
from cardgen.rendering import opened
from cardgen.verify.backs import TOLERANCE, kept_once, misplaced_back, misplaced_fronts, telltale_backs
from cardgen.verify.expected import Expected, ExpectedPart, read_expected, read_record
from cardgen.verify.faces import FaceReader, Reading
from cardgen.verify.pages import DrawnPage
from cardgen.verify.rules import judge_keys, judge_tiles

_PAGES_WORTH_SHARING = 8


class Verdict(NamedTuple):
    problems: list[Problem]
    layout: Layout | None = None
    keys: tuple[Key, ...] = ()
    """As they were read from the ink, if all are valid."""


class _Pages(NamedTuple):
    readings: list[Reading]
    strays: list[Problem]
    """Pages and pieces that do not belong."""


def verify_pdf(data: bytes, file: str) -> Verdict:
    try:
        with opened(data) as document:
            _refuse_past_limits(document, file)
            return _verify(document, read_expected(document, file), file)
    except PdfiumError:
        return Verdict([_unreadable(file)])
    except CardgenError as refusal:
        return Verdict(list(refusal.problems))


def embedded_record(data: bytes, file: str) -> dict[str, Any]:
    try:
        with opened(data) as document:
            return read_record(document, file)
    except PdfiumError:
        raise CardgenError(_unreadable(file)) from None


def _unreadable(file: str) -> Problem:
    return error("damaged", "This PDF cannot be opened: it is damaged or locked. Make it again.", Where(file))


def _refuse_past_limits(document: Any, file: str) -> None:
    if len(document) > limits.PDF_PAGES:
        template = "The PDF has more than {limit} pages, so it was not checked. Make it in smaller batches."
        raise CardgenError(error("too-many-pages", template, Where(file), limit=limits.PDF_PAGES))
    for index in range(len(document)):
        if not max(document.get_page_size(index)) / POINTS_PER_MM <= limits.PDF_PAGE_MM:
            template = "The page is larger than {limit} mm, so the PDF was not checked. Use smaller paper."
            raise CardgenError(error("page-too-large", template, Where(file, page=index + 1), limit=limits.PDF_PAGE_MM))


def _verify(document: Any, expected: Expected, file: str) -> Verdict:
    count = len(document)
    if count >= _PAGES_WORTH_SHARING:
        # Whole sheets alternate, so that each process gets its share of fronts and of backs.
        shares = [[index for index in range(count) if index // 2 % 2 == half] for half in (0, 1)]
        first, second = side_by_side(
            lambda: _read_pages(document, shares[0], expected, file),
            lambda: _read_pages(document, shares[1], expected, file),
        )
        readings = sorted(first.readings + second.readings, key=lambda reading: reading.found.page)
        problems = sorted(first.strays + second.strays, key=lambda problem: problem.page or 0)
    else:
        readings, problems = _read_pages(document, range(count), expected, file)
    if count != expected.pages:
        template = "The PDF has {found} pages, and was made with {expected}. Make it again."
        problems.append(error("page-count", template, Where(file), found=count, expected=expected.pages))
    problems += [problem for reading in readings for problem in reading.problems]
    problems += misplaced_fronts(readings, expected, file)
    back_pages = count - max((one.found.page for one in readings if one.found.face[2] == "front"), default=0)
    for part in expected.parts.values():
        own = [reading for reading in readings if reading.found.face[0] == part.name]
        problems += _check_part(part, own, expected, back_pages, file)
    keys: tuple[Key, ...] = ()
    if expected.layout:
        keys, found = judge_keys(expected.layout, readings, file)
        problems += found + judge_tiles(expected.layout, readings, file)
    return Verdict(list(dict.fromkeys(problems)), expected.layout, keys)


def _read_pages(document: Any, indexes: Sequence[int], expected: Expected, file: str) -> _Pages:
    readings, strays = [], []
    backs: dict[str, list[Image]] = defaultdict(list)
    for index in indexes:
        page, where = document[index], Where(file, page=index + 1)
        drawn = DrawnPage(page, index + 1)
        if drawn.foreign and not drawn.found:
            strays.append(error("foreign-page", "cardgen did not draw this page. Make the PDF again.", where))
        for found in drawn.found:
            name, number, side = found.face
            if name in expected.parts and (number, side) in expected.parts[name].faces:
                reading = FaceReader(drawn, found, expected, file).read()
                reading.secret_back = reading.secret_back and kept_once(reading.secret_back, backs[name])
                readings.append(reading)
            elif side != "window":
                template = "Card {number} ({part}) is not one of this PDF's own. Make the PDF again."
                strays.append(error("extra-piece", template, where, number=number, part=name))
        page.close()
    return _Pages(readings, strays)


def _check_part(
    part: ExpectedPart, readings: list[Reading], expected: Expected, back_pages: int, file: str
) -> list[Problem]:
    seen: dict[tuple[int, str], list[Reading]] = defaultdict(list)
    for reading in readings:
        seen[reading.found.face[1:]].append(reading)
    problems = telltale_backs(readings, file)
    for (number, side), claims in part.faces.items():
        sightings = seen[number, side]
        values = {"number": number, "part": part.name}
        if not _covered(part.size, [one.window for one in sightings]) or len(
            set().union(*(one.labels_seen for one in sightings))
        ) < len(claims.labels):
            template = "The {side} of card {number} ({part}) is missing, in whole or in part. Make the PDF again."
            problems.append(error("missing-piece", template, Where(file), side=side, **values))
            continue
        found = sightings[-1].found
        where = Where(file, page=found.page)
        if len(sightings) > 1 and part.form in ("cards", "leaflet"):
            problems.append(
                error("extra-piece", "Card {number} ({part}) is printed twice. Make the PDF again.", where, **values)
            )
        for one in sightings if part.form != "leaflet" else ():
            if (
                max(abs(a - b) for a, b in zip(one.found.size, part.size, strict=True)) > TOLERANCE
                or one.found.place.determinant < 0
            ):
                template = (
                    "Card {number} ({part}) measures {found} mm and should be {size} mm, unmirrored. "
                    "Make the PDF again."
                )
                where = Where(file, page=one.found.page)
                problems.append(
                    error("wrong-size", template, where, found=str(one.found.size), size=str(part.size), **values)
                )
        is_paired = expected.sides != "single" and (expected.sides != "fold" or part.form == "cards")
        if side == "back" and is_paired and seen[number, "front"]:
            problems += misplaced_back(seen[number, "front"][0].found, found, expected, back_pages, file)
    if problems or part.form == "leaflet" or any(reading.problems for reading in readings):
        return problems
    has_backs = expected.sides != "single" and any(side == "back" for _, side in part.faces)
    count = len({number for number, _ in part.faces}) if has_backs else len(part.faces)
    measured = {"part": part.name, "count": count, "size": str(readings[0].found.size)}
    if has_backs:
        return [
            note(
                "pieces", "{count} × {part}, each {size} mm, with every back behind its front.", Where(file), **measured
            )
        ]
    return [note("pieces", "{count} × {part}, each {size} mm.", Where(file), **measured)]


def _covered(size: Size, windows: list[Box]) -> bool:
    """Whether the windows leave no gap. Any gap would begin just past the piece's corner or some window's edge."""
    xs = {0.2, *(window.right + 0.2 for window in windows if window.right < size.width - 0.2)}
    ys = {0.2, *(window.bottom + 0.2 for window in windows if window.bottom < size.height - 0.2)}
    return all(any(one.x <= x <= one.right and one.y <= y <= one.bottom for one in windows) for x in xs for y in ys)
