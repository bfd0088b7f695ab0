"""One page as it is drawn: where its faces lie, its text, and ink that cardgen did not put there."""

import ctypes
import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from cardgen.checking.rendering import render
from cardgen.core import limits
from cardgen.core.geometry import POINTS_PER_MM, Affine, Box, Size
from cardgen.pieces import record
from cardgen.pieces.inspection import View
from cardgen.pieces.record import FaceId

_MOST_PIXELS = 12_000_000
_INKLESS_ANNOTATIONS = (pdfium.FPDF_ANNOT_LINK, pdfium.FPDF_ANNOT_POPUP)


class Found(NamedTuple):
    """A tagged shape. `place` maps the unit square to millimetres on the page."""

    face: FaceId
    page: int
    paper: Size
    place: Affine

    @property
    def size(self) -> Size:
        return Size(math.hypot(self.place.a, self.place.b), math.hypot(self.place.c, self.place.d))

    def from_page(self, nominal: Size) -> Affine:
        """From the page to the face's own upright millimetres."""
        return self.place.inverse().then(Affine(a=nominal.width, d=nominal.height))


Letter = tuple[str, float, float, float, float]
"""A character, the middle of its box on the page, and half of the box's width and height."""


def bounds(transform: Affine, box: Box) -> Box:
    a, b, c, d, e, f = transform
    x, y, width, height = box
    across, down = abs(a * width) + abs(c * height), abs(b * width) + abs(d * height)
    x, y = x + width / 2, y + height / 2
    return Box(a * x + c * y + e - across / 2, b * x + d * y + f - down / 2, across, down)


class DrawnPage:
    def __init__(self, page: Any, number: int) -> None:
        self.page, self.number = page, number
        self.paper = Size(*(length / POINTS_PER_MM for length in page.get_size()))
        self.found: list[Found] = []
        self.foreign: list[Box] = []
        self.imprint: int | None = None
        """Of the file that the page was made for. Up to 1.1.0 there was none."""
        self._to_millimetres = self._display()
        self._name = (ctypes.c_ushort * 64)()
        self._things = [
            pdfium.FPDFPage_GetObject(page.raw, index) for index in range(pdfium.FPDFPage_CountObjects(page.raw))
        ]
        self._visit(self._things, self._to_millimetres, 0)
        self._visit_annotations()
        self.windows = {one.face[:2]: one for one in reversed(self.found) if one.face[2] == "window"}

    def view(self, to_face: Affine, region: Box, scale: float, grey: bool = False) -> View:
        """`to_face` starts from millimetres on the page. `scale` is in pixels to the millimetre."""
        x, y, width, height = region
        scale = min(scale, math.sqrt(_MOST_PIXELS / (width * height)))
        a, b, c, d, e, f = to_face
        per_point = scale / POINTS_PER_MM
        to_pixels = Affine(a * per_point, b * per_point, c * per_point, d * per_point, (e - x) * scale, (f - y) * scale)
        size = max(1, int(width * scale)), max(1, int(height * scale))
        return View("L" if grey else "RGBX", size, render(self.page, to_pixels, *size, grey), region, scale)

    @cached_property
    def letters(self) -> list[Letter]:
        """Every character but spaces, with its box on the page, in the order that PDFium guesses they are read."""
        return self._letters(None)

    @cached_property
    def letters_as_drawn(self) -> list[Letter]:
        """The same in the order drawn, without a split piece's joining notes and footer. This is slower."""
        art = self._art(self._things, 0)
        return self._letters({_address(thing): rank for rank, thing in enumerate(art)})

    def _art(self, things: list[Any], depth: int) -> Iterator[Any]:
        for thing in things:
            if self._mark(thing, 1) != record.SHEET:
                yield from (
                    self._art(_inside(thing), depth + 1) if _is_form(thing) and depth < limits.NESTING else [thing]
                )

    def _letters(self, ranks: dict[int, int] | None) -> list[Letter]:
        text = self.page.get_textpage()
        indexes: Sequence[int] = range(text.count_chars())
        if ranks is not None:
            owners = ((_address(pdfium.FPDFText_GetTextObject(text.raw, index)), index) for index in indexes)
            indexes = [index for _, index in sorted((ranks[owner], index) for owner, index in owners if owner in ranks)]
        edges = left, right, bottom, top = [ctypes.c_double() for _ in range(4)]
        a, b, c, d, e, f = self._to_millimetres
        letters: list[Letter] = []
        raw, character, character_box = text.raw, pdfium.FPDFText_GetUnicode, pdfium.FPDFText_GetCharBox
        for index in indexes:
            code = character(raw, index)
            if code == 2:  # how PDFium reports a hyphen that ends a line
                code = ord("-")
            if 32 < code < 0x110000 and character_box(raw, index, *edges):
                across, down = (right.value - left.value) / 2, (top.value - bottom.value) / 2
                x, y = left.value + across, bottom.value + down
                half_width, half_height = abs(a * across + c * down), abs(b * across + d * down)
                letters.append((chr(code), a * x + c * y + e, b * x + d * y + f, half_width, half_height))
        text.close()
        return letters

    def _display(self) -> Affine:
        """From the page's own coordinates to millimetres as it is shown, whatever its origin and rotation."""
        left, bottom, right, top = self.page.get_bbox()
        turns = {
            0: Affine(1, 0, 0, -1, -left, top),
            90: Affine(0, 1, 1, 0, -bottom, -left),
            180: Affine(-1, 0, 0, 1, right, -bottom),
            270: Affine(0, -1, -1, 0, top, right),
        }
        return turns[self.page.get_rotation()].then(Affine(a=1 / POINTS_PER_MM, d=1 / POINTS_PER_MM))

    def _visit(self, things: list[Any], outer: Affine, depth: int) -> None:
        # cardgen's ink is one unbroken run, and what follows it is foreign whatever marks it has.
        end = len(things)
        while end and self._mark(things[end - 1], 0) != record.OURS:
            end -= 1
        number = ctypes.c_int()
        if end and pdfium.FPDFPageObjMark_GetParamIntValue(
            pdfium.FPDFPageObj_GetMark(things[end - 1], 0), record.IMPRINT.encode(), number
        ):
            self.imprint = number.value
        for index, thing in enumerate(things):
            marks = pdfium.FPDFPageObj_CountMarks(thing) if index < end else 0
            if marks == 0:
                self._visit_foreign(thing, outer, depth)
            elif marks > 1 and (face := _face_id(self._mark(thing, marks - 1))):
                place = _matrix(thing).then(outer)
                if 1e-3 < abs(place.determinant) < 1e12 and math.isfinite(place.e + place.f):
                    self.found.append(Found(face, self.number, self.paper, place))

    def _visit_foreign(self, thing: Any, outer: Affine, depth: int) -> None:
        # Other programs wrap a whole page in a form when they stamp or rescale it.
        if _is_form(thing) and depth < limits.NESTING:
            self._visit(_inside(thing), _matrix(thing).then(outer), depth + 1)
            return
        if box := _extent(thing):
            self.foreign.append(bounds(outer, box))

    def footer_ink(self) -> list[Box]:
        """Where the sheet's own notes lie. They are drawn last."""
        notes = takewhile(lambda thing: self._mark(thing, 1) == record.SHEET, reversed(self._things))
        return [bounds(self._to_millimetres, box) for box in map(_extent, notes) if box]

    def _visit_annotations(self) -> None:
        for index in range(pdfium.FPDFPage_GetAnnotCount(self.page.raw)):
            annotation, edges = pdfium.FPDFPage_GetAnnot(self.page.raw, index), pdfium.FS_RECTF()
            has_ink = pdfium.FPDFAnnot_GetSubtype(annotation) not in _INKLESS_ANNOTATIONS
            if has_ink and pdfium.FPDFAnnot_GetRect(annotation, edges):
                box = Box(edges.left, edges.bottom, edges.right - edges.left, edges.top - edges.bottom)
                self.foreign.append(bounds(self._to_millimetres, box))
            pdfium.FPDFPage_CloseAnnot(annotation)

    def _mark(self, thing: Any, index: int) -> str:
        """The name of a marked-content tag around the object, counted from the outermost."""
        length = ctypes.c_ulong()
        mark = pdfium.FPDFPageObj_GetMark(thing, index)
        if not mark or not pdfium.FPDFPageObjMark_GetName(mark, self._name, ctypes.sizeof(self._name), length):
            return ""
        return bytes(self._name)[: max(0, length.value - 2)].decode("utf-16-le", "replace")


def _face_id(mark: str) -> FaceId | None:
    words = mark.split(".")
    if len(words) == 4 and words[0] == record.OURS and words[2].isdecimal():
        return words[1], int(words[2]), words[3]
    return None


def _extent(thing: Any) -> Box | None:
    edges = left, bottom, right, top = [ctypes.c_float() for _ in range(4)]
    if not pdfium.FPDFPageObj_GetBounds(thing, *edges):
        return None
    return Box(left.value, bottom.value, right.value - left.value, top.value - bottom.value)


def _is_form(thing: Any) -> bool:
    return bool(pdfium.FPDFPageObj_GetType(thing) == pdfium.FPDF_PAGEOBJ_FORM)


def _inside(form: Any) -> list[Any]:
    return [pdfium.FPDFFormObj_GetObject(form, index) for index in range(pdfium.FPDFFormObj_CountObjects(form))]


def _address(thing: Any) -> int:
    return ctypes.addressof(thing.contents) if thing else 0


def _matrix(thing: Any) -> Affine:
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(thing, matrix)
    return Affine(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)
