"""Reads the faces on a PDF's pages, and each distinct one only once."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Any

from PIL.Image import Image

from cardgen.checking.backs import kept_once
from cardgen.checking.faces import FaceReader, Ink, Reading
from cardgen.checking.fingerprints import Fingerprints, face_prints, likeness
from cardgen.checking.pages import DrawnPage
from cardgen.core.problems import Problem, Where, error, msg
from cardgen.pieces.inspection import Inspector
from cardgen.pieces.record import IMPRINT, FaceId


@dataclass
class Memory:
    """What was read and found sound, by what was drawn and what was claimed of it. Several files may share one."""

    pages: dict[Hashable, list[Reading]] = field(default_factory=dict)
    like_pages: dict[Hashable, tuple[list[Reading], frozenset[int]]] = field(default_factory=dict)
    """By their `PagePattern`, with the glyphs that their captions had. Loading a sheet of patterned backs is slow."""
    faces: dict[Hashable, Ink] = field(default_factory=dict)


class PageReader:
    def __init__(self, document: Any, data: bytes, inspector: Inspector, memory: Memory, file: str) -> None:
        self.document, self.inspector, self.memory, self.file = document, inspector, memory, file
        self.parts = inspector.record.parts
        self.imprint = inspector.record.more.get(IMPRINT)
        self.fingerprints = Fingerprints(data, len(document), self.imprint)
        self._backs: dict[str, list[Image]] = defaultdict(list)
        self._terms = {name: repr((inspector.record.ink, part._replace(faces={}))) for name, part in self.parts.items()}

    def read(self) -> tuple[list[Reading], list[Problem]]:
        """Every face, and the pages and pieces that do not belong."""
        strays: list[Problem] = []
        return [reading for index in range(len(self.document)) for reading in self._page(index, strays)], strays

    def _claimed(self, face: FaceId) -> Hashable:
        """All that the record says of a face; None for one that it does not know."""
        name, number, side = face
        claims = self.parts[name].faces.get((number, side)) if name in self.parts else None
        return None if claims is None else (self._terms[name], side, claims)

    def _page(self, index: int, strays: list[Problem]) -> list[Reading]:
        printed = self.fingerprints.of_page(index)
        key = printed and (printed.digest, tuple(map(self._claimed, printed.faces)))
        if key in self.memory.pages:
            return [replace(one, found=one.found._replace(page=index + 1)) for one in self.memory.pages[key]]
        like = printed and likeness(printed)
        like_key = key and like and (like.digest, key[1])
        known, glyphs = self.memory.like_pages.get(like_key, ([], frozenset()))
        if printed and like and known and like.glyphs <= glyphs:
            pairs = zip(known, printed.faces, strict=True)
            return [replace(one, found=one.found._replace(face=face, page=index + 1)) for one, face in pairs]
        page, where = self.document[index], Where(self.file, page=index + 1)
        drawn, faults = DrawnPage(page, index + 1), len(strays)
        if drawn.foreign and not drawn.found:
            strays.append(error("foreign-page", msg("cardgen did not draw this page. Make the PDF again."), where))
        if drawn.found and drawn.imprint != self.imprint:
            template = msg("This page is from another PDF, such as another build or language. Make the PDF again.")
            strays.append(error("other-page", template, where))
        digests = face_prints(printed, drawn) if printed and not drawn.foreign else {}
        readings = []
        for found in drawn.found:
            name, number, side = found.face
            if claimed := self._claimed(found.face):
                alike = (digests[found.face], claimed) if found.face in digests else None
                readings.append(self._face(FaceReader(drawn, found, self.inspector, self.file), alike))
            elif side != "window":
                template = msg("Card {number} ({part}) is not one of this PDF's own. Make the PDF again.")
                strays.append(error("extra-piece", template, where, number=number, part=name))
        page.close()
        is_sound = len(strays) == faults and not any(reading.problems for reading in readings)
        if printed and is_sound and printed.faces == [reading.found.face for reading in readings]:
            self.memory.pages[key] = readings
            if like and digests:
                self.memory.like_pages[like_key] = readings, glyphs | like.glyphs
        return readings

    def _face(self, reader: FaceReader, alike: Hashable) -> Reading:
        known = self.memory.faces.get(alike)
        reading = reader.read(known)
        if not known and reading.ink.secret_back:
            reading.ink.secret_back = kept_once(reading.ink.secret_back, self._backs[reader.part.name])
        if alike and not reading.problems:
            self.memory.faces[alike] = reading.ink
        return reading
