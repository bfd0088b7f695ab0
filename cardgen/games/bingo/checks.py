"""Reads tickets back. Each word and picture is held to its place in the ink, so their places say what a ticket is."""

from collections.abc import Hashable, Sequence
from pathlib import Path

from cardgen.core.geometry import overlap
from cardgen.core.problems import Problem, Where, error, msg
from cardgen.games.bingo.claims import Places
from cardgen.games.bingo.rules import FREE, Ticket, TicketShape, verdict
from cardgen.pieces.claims import Claims, Says, claim_of, require
from cardgen.pieces.glimpses import ShowsPictures
from cardgen.pieces.inspection import CheckedFile, Findings, Inspector, PrintedFace, Sighting
from cardgen.pieces.recognition import wrong_pictures
from cardgen.pieces.record import Record


class TicketInspector(Inspector):
    kinds = (Places, ShowsPictures)

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self._count, self._pool = (int(record.more["bingo"][key]) for key in ("tickets", "pool"))
        self._shape = TicketShape(0, 0)
        if tickets := record.parts.get("tickets"):
            places = claim_of(Places, tickets.claims)
            boxes = places.boxes if places else ()
            self._shape = TicketShape(len({box.x for box in boxes}), len({box.y for box in boxes}))
            require(min(self._shape) >= 3 and self._shape.cells == len(boxes))

    def read(self, face: PrintedFace) -> Hashable:
        for index in wrong_pictures(face):
            template = msg("Card {number} ({part}) does not show its picture {place}. Make the PDF again.")
            face.fault("wrong-picture", template, place=index + 1)
        places = claim_of(Places, face.part.claims)
        return _shown(places, face.claims) if places and face.claims else None

    def judge(self, sightings: Sequence[Sighting], file: str) -> Findings:
        problems: list[Problem] = []
        tickets: dict[int, Ticket] = {}
        calls: set[str] = set()
        for (part, number, _), where, shows in sightings:
            assert isinstance(shows, tuple)
            words = [word for word in shows if word != FREE]
            if part == "caller":
                calls.update(words)
                continue
            tickets[number] = shows
            if len(set(words)) < max(len(words), self._shape.cells - 1):
                template = msg("Ticket {number} has a word twice, or an empty cell. Make the PDF again.")
                problems.append(error("wrong-ticket", template, where, number=number))
        in_order = [tickets[number] for number in sorted(tickets)]
        # Those that were picked out for a reprint are no set to call fair or unfair.
        if len(tickets) == self._count and not problems:
            problems += verdict(self._shape, in_order, self._pool, Where(file))
            problems += _uncalled(in_order, calls, file) if calls else []
        pieces: dict[str, Sequence[Hashable]] = {"tickets": in_order, "calls": sorted(calls)}
        return Findings(problems, {name: found for name, found in pieces.items() if found})


def _shown(places: Places, claims: Claims) -> tuple[str, ...]:
    says, pictures = claim_of(Says, claims), claim_of(ShowsPictures, claims)
    named = {box: text for text, box in says.labels} if says else {}
    pictured = pictures.pictures if pictures else ()
    return tuple(
        named.get(box) or next((one.name for one in pictured if overlap(one.box, box)), FREE) for box in places.boxes
    )


def _uncalled(tickets: Sequence[Hashable], calls: set[str], file: str) -> list[Problem]:
    words = {word for ticket in tickets if isinstance(ticket, tuple) for word in ticket} - {FREE}
    template = msg("The caller's sheet lacks '{word}', which is on the tickets. Make them again together.")
    return [error("other-calls", template, Where(file), word=min(words - calls))] if words - calls else []


def pairings(files: Sequence[CheckedFile]) -> dict[Path, Problem]:
    """Each caller's sheet must have every word of the tickets that it is named after."""
    pieces = {file.path: file.findings.pieces for file in files}
    problems: dict[Path, Problem] = {}
    for path, found in pieces.items():
        sheet = path.with_name(f"{path.stem}-caller.pdf")
        calls = set(map(str, pieces.get(sheet, {}).get("calls", ())))
        if calls and (faults := _uncalled(found.get("tickets", ()), calls, str(sheet))):
            problems[sheet] = faults[0]
    return problems
