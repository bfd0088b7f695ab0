"""Tells, from a file's own bytes, which pages and faces are drawn exactly alike, so that each is read only once.

A face gets a fingerprint only if nothing else on its page can put ink on it. Whatever has none is read afresh.
"""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from cardgen.checking.faces import UNREAD_EDGE
from cardgen.checking.pages import DrawnPage, bounds
from cardgen.checking.pdf_objects import FAILURES, PdfObjects, PlainPage
from cardgen.core.geometry import Affine, Box, Point, overlap
from cardgen.pieces.record import FaceId

_NUMBER = rb"-?[0-9]+(?:\.[0-9]*)?"
_TAG = rb"/cardgen\.([\w-]+)\.([0-9]+)\.(front|back) BMC"
_OPENING = re.compile(rb"q 2\.8346457 0 0 -2\.8346457 0 %b cm\n/cardgen (?:BMC|/imprint BDC)\n" % _NUMBER)
_FACE = re.compile(
    rb"q (?P<place>(?:%(n)b ){6})cm\n(?:(?P<shape>(?:%(n)b |[mlc] )+)h W n\n)?"
    rb"(?P<clip>(?:%(n)b ){4})re W n\n(?P<ground>(?:%(n)b ){3})rg (?P=clip)re f\n"
    rb"%(tag)b q (?P<size>%(n)b 0 0 %(n)b) 0\.000 0\.000 cm 0 0 1 1 re f Q EMC" % {b"n": _NUMBER, b"tag": _TAG}
)
_SAVE_OR_RESTORE = re.compile(rb"[qQ](?<![\w/].)(?!\w)")  # with the letter first, the search is far quicker
_GUIDES = re.compile(
    rb"\s*(?:%(n)b ){3}RG 0\.[0-5][0-9]* w \[[0-9. ]*\]0 d 0 J 0 j ((?:(?:%(n)b ){2}m (?:%(n)b ){2}l )+)S"
    % {b"n": _NUMBER}
)
_CLOSING = re.compile(rb"\s*(?:/cardgen\.sheet BMC\n(?:(?!EMC).)*EMC\n)?EMC\nQ\n", re.DOTALL)
_WIDEST_GUIDE = 0.6
_ALONG_A_CURVE = [[math.comb(3, k) * (n / 12) ** k * (1 - n / 12) ** (3 - k) for k in range(4)] for n in range(1, 13)]
_FACE_NUMBER = re.compile(rb"(?<=\.)[0-9]+(?=\.(?:front|back) BMC)")
_CAPTION = re.compile(
    rb"BT %(n)b 0 0 %(n)b (?P<along>%(n)b) %(n)b Tm(?P<font>/\w+) 1 Tf\[(?P<shown>(?:<[0-9a-f]+>-?[0-9]*)+)\]TJ ET"
    % {b"n": _NUMBER}
)


class PagePrint(NamedTuple):
    digest: bytes
    faces: list[FaceId]
    plain: PlainPage


class PagePattern(NamedTuple):
    """What a page has in common with those that differ only in their cards' numbers and their footer's caption."""

    digest: bytes
    glyphs: frozenset[int]
    """Those of the caption. Once each has been seen to keep to the footer's line, so does any caption made of them."""


class Fingerprints:
    def __init__(self, data: bytes, pages: int, imprint: object) -> None:
        self._objects, self._imprint = None, imprint
        with suppress(*FAILURES):
            objects = PdfObjects(data)
            self._objects = objects if len(objects.pages) == pages else None

    def of_page(self, index: int) -> PagePrint | None:
        with suppress(*FAILURES):
            if self._objects and (plain := self._objects.page(index)).imprint == self._imprint:
                tags = re.findall(_TAG, plain.operators)
                faces = [(part.decode(), int(number), side.decode()) for part, number, side in tags]
                return PagePrint(plain.digest_of(plain.operators) + plain.settings, faces, plain)
        return None


def likeness(page: PagePrint) -> PagePattern | None:
    """It holds only between pages for which `face_prints` finds something."""
    operators = page.plain.operators
    footer = operators.rfind(b"/cardgen.sheet BMC")
    caption = _CAPTION.search(operators, footer) if footer > 0 else None
    with suppress(*FAILURES):
        if caption and len(set(page.faces)) == len(page.faces):
            before = _FACE_NUMBER.sub(b"", operators[: caption.start("along")])
            rest = operators[caption.end("along") : caption.start("shown")] + operators[caption.end("shown") :]
            glyphs = bytes.fromhex(b"".join(re.findall(rb"<(\w+)>", caption["shown"])).decode())
            return PagePattern(page.plain.digest_of(before + rest) + page.plain.settings, frozenset(glyphs))
    return None


def face_prints(page: PagePrint, drawn: DrawnPage) -> dict[FaceId, bytes]:
    """Empty unless the page is nothing but whole cards that keep clear of one another, guides, and a footer."""
    operators = page.plain.operators
    opening = _OPENING.match(operators)
    is_as_drawn = page.faces == [one.face for one in drawn.found] and len(set(page.faces)) == len(page.faces)
    if not (opening and is_as_drawn and page.faces) or _may_hide_operators(operators):
        return {}
    heads = list(_FACE.finditer(operators))
    if len(heads) != len(page.faces) or heads[0].start() != opening.end():
        return {}
    ends = [*(head.start() for head in heads[1:]), len(operators)]
    bodies = [_up_to_restore(operators[head.end() : end]) for head, end in zip(heads, ends, strict=True)]
    rests = [operators[head.end() + len(body) : end] for head, body, end in zip(heads, bodies, ends, strict=True)]
    guides = _guides(rests[-1])
    if not all(bodies) or any(rest.strip() for rest in rests[:-1]) or guides is None:
        return {}
    regions = _clear_regions(tuple(head.group("place", "clip", "size", "shape") for head in heads), guides)
    if not regions or any(overlap(note, region) for note in drawn.footer_ink() for region in regions):
        return {}
    return {
        face: page.plain.digest_of(head["ground"] + head["size"] + (head["shape"] or b"") + body)
        for face, head, body in zip(page.faces, heads, bodies, strict=True)
    }


def _may_hide_operators(operators: bytes) -> bool:
    """In a string, a comment or an inline image, what looks like an operator is none."""
    return b"(" in operators or b"%" in operators or (b"BI" in operators and bool(re.search(rb"\bBI\b", operators)))


def _up_to_restore(operators: bytes) -> bytes:
    """A face's own operators: up to the one that ends its clip. Empty if none does."""
    marks = list(_SAVE_OR_RESTORE.finditer(operators))
    depths = accumulate(1 if mark[0] == b"q" else -1 for mark in marks)
    return next((operators[: mark.end()] for mark, depth in zip(marks, depths, strict=True) if depth < 0), b"")


def _guides(rest: bytes) -> bytes | None:
    """The thin straight lines that follow the faces, or None if anything but those and a footer does."""
    segments, at = [], 0
    while found := _GUIDES.match(rest, at):
        segments.append(found[1])
        at = found.end()
    return b"".join(segments) if _CLOSING.fullmatch(rest, at) else None


@lru_cache(maxsize=64)  # most sheets of a part are laid out alike
def _clear_regions(faces: Sequence[tuple[bytes, ...]], guides: bytes) -> list[Box]:
    """What is read of each face, on the page. Empty if any is clipped short, or touched by a neighbour or a guide."""
    regions, clips, shapes = [], [], []
    for place, clip, size, shape in faces:
        to_page, shown = Affine(*map(float, place.split())), Box(*map(float, clip.split()))
        width, _, _, height = map(float, size.split())
        region = Box(0, 0, width, height).inset(UNREAD_EDGE)
        if not (
            shown.x <= region.x
            and shown.y <= region.y
            and shown.right >= region.right
            and shown.bottom >= region.bottom
        ):
            return []
        regions.append(bounds(to_page, region))
        clips.append(bounds(to_page, shown))
        shapes.append([to_page(*point) for point in _points_of(shape)] if shape else [])
    numbers = [float(word) for word in guides.split() if word not in b"ml"]
    lines = [
        Box(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y)).inset(-_WIDEST_GUIDE / 2)
        for x, y, to_x, to_y in zip(*(numbers[start::4] for start in range(4)), strict=True)
    ]
    edges = [(box.x, box.y, box.right, box.bottom) for box in (*clips, *lines)]
    shapes += [[]] * len(lines)
    for own, region in enumerate(regions):
        x, y, right, bottom = region.x, region.y, region.right, region.bottom
        near = [at for at, one in enumerate(edges) if one[0] < right and one[2] > x and one[1] < bottom and one[3] > y]
        if not all(at == own or _are_apart(shapes[own], shapes[at]) for at in near):
            return []
    return regions


@lru_cache(maxsize=16)
def _points_of(shape: bytes) -> list[Point]:
    """The corners of a clip that is no rectangle, and points close together along its curves."""
    points: list[Point] = []
    for operands in re.split(rb"[mlc] ", shape)[:-1]:
        numbers = list(map(float, operands.split()))
        given = list(zip(numbers[::2], numbers[1::2], strict=False))
        if len(given) == 3 and points:
            xs, ys = zip(points[-1], *given, strict=True)
            given = [(sum(map(mul, weights, xs)), sum(map(mul, weights, ys))) for weights in _ALONG_A_CURVE]
        points += given
    return points


def _are_apart(one: Sequence[Point], other: Sequence[Point]) -> bool:
    """Whether a straight line parts two shapes, but for the edge that is not read."""
    if not (one and other):
        return False
    across, down = (
        sum(point[axis] for point in other) / len(other) - sum(point[axis] for point in one) / len(one)
        for axis in (0, 1)
    )
    depth = max(across * x + down * y for x, y in one) - min(across * x + down * y for x, y in other)
    return depth < UNREAD_EDGE / 2 * math.hypot(across, down)
