"""What a machine cuts and scores on one sheet, in millimetres on the page."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardgen.core.geometry import Affine, Box, Point, placing
from cardgen.core.path import Path
from cardgen.pieces.parts import SAFE
from cardgen.printing.sheets import Page, Placement, Segment

_CURVE_STEPS = 12


class Corner(NamedTuple):
    x: float
    y: float
    radius: float = 0
    """Of the quarter circle that leads clockwise from here to the next. With none, the way is straight."""


Outline = list[Corner]
"""Closed."""


class Toolpaths(NamedTuple):
    cuts: list[Outline]
    folds: list[Segment]

    @property
    def bounds(self) -> Box:
        xs, ys, _ = zip(*(corner for outline in self.cuts for corner in outline), strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def toolpaths(page: Page) -> Toolpaths:
    """A sheet of a split piece gets its own share of the piece, with its glue strips."""
    paths = Toolpaths([], [])
    for placement in page.placements:
        x, y, turn, shown, _ = placement.spot
        to_page, part = placing(x, y, turn), placement.part
        window = shown if page.window else part.size.box
        paths.cuts.extend(_moved(outline, to_page) for outline in _cuts(placement, window))
        for fold in (segment for path in part.outline[1:] for segment in path.segments()):
            if inside := _within(fold, window):
                paths.folds.append((to_page(*inside[0]), to_page(*inside[1])))
    return paths


def _cuts(placement: Placement, window: Box) -> list[Outline]:
    part = placement.part
    if part.outline.cuts:
        shares = (_clipped(polygon, window) for polygon in _polygons(part.outline.cuts))
        return [[Corner(*point) for point in share] for share in shares if len(share) > 2]
    left, top, right, bottom = window.x, window.y, window.right, window.bottom
    if part.shape == "hexagon":
        return [[Corner(*point) for point in part.figure.corners]]
    if part.shape == "circle":
        x, y = window.centre
        return [[Corner(*point, window.width / 2) for point in ((x, top), (right, y), (x, bottom), (left, y))]]
    if part.form != "cards" or any(part.outline):  # what is folded or joined keeps its corners
        return [[Corner(left, top), Corner(right, top), Corner(right, bottom), Corner(left, bottom)]]
    radius = min(SAFE, min(part.size) / 8)
    return [
        [
            *(Corner(left + radius, top), Corner(right - radius, top, radius)),
            *(Corner(right, top + radius), Corner(right, bottom - radius, radius)),
            *(Corner(right - radius, bottom), Corner(left + radius, bottom, radius)),
            *(Corner(left, bottom - radius), Corner(left, top + radius, radius)),
        ]
    ]


def _moved(outline: Outline, to_page: Affine) -> Outline:
    return [Corner(*to_page(x, y), radius) for x, y, radius in outline]


def _polygons(path: Path) -> list[list[Point]]:
    polygons: list[list[Point]] = []
    for verb, numbers in path.steps:
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if verb == "move":
            polygons.append(points)
        else:
            polygons[-1] += _along_curve(polygons[-1][-1], *points) if verb == "curve" else points
    return polygons


def _along_curve(*points: Point) -> Iterator[Point]:
    for step in range(1, _CURVE_STEPS + 1):
        level = list(points)
        while len(level) > 1:
            level = [_between(one, other, step / _CURVE_STEPS) for one, other in pairwise(level)]
        yield level[0]


def _between(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def _sides(box: Box) -> list[tuple[int, float, int]]:
    """For each: its axis, its place on that axis, and the way inwards."""
    return [(0, box.x, 1), (0, box.right, -1), (1, box.y, 1), (1, box.bottom, -1)]


def _clipped(polygon: list[Point], box: Box) -> list[Point]:
    """By Sutherland and Hodgman's method, and with no point twice running."""
    for axis, at, way in _sides(box):
        kept = []
        for one, other in pairwise([*polygon, *polygon[:1]]):
            depth, next_depth = (one[axis] - at) * way, (other[axis] - at) * way
            if depth >= 0:
                kept.append(one)
            if depth * next_depth < 0:
                kept.append(_between(one, other, depth / (depth - next_depth)))
        polygon = kept
    return [one for one, other in pairwise([*polygon, *polygon[:1]]) if math.dist(one, other) > 0.001]


def _within(segment: Segment, box: Box) -> Segment | None:
    """Not where it runs along an edge, which is cut."""
    one, other = segment
    for axis, at, way in _sides(box):
        depth, next_depth = (one[axis] - at) * way, (other[axis] - at) * way
        if max(depth, next_depth) < 0.001:
            return None
        if min(depth, next_depth) < 0:
            crossing = _between(one, other, depth / (depth - next_depth))
            one, other = (crossing, other) if depth < 0 else (one, crossing)
    return one, other
