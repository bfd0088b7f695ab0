"""SVG's notations for outlines, transforms, lengths and colours. Each raises ValueError for what it cannot read."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import svgelements
from PIL import ImageColor

from cardgen.core.geometry import Affine, Box
from cardgen.core.path import CLOSE, NOTHING, Path, Step
from cardgen.drawing import shapes

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")

_NUMBER = r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
_LENGTH = re.compile(rf"({_NUMBER}) ?(px|pt|mm|cm|in|)")
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
# The library stops without a word at what it does not know, so only what it knows is given to it.
_PATH = re.compile(r"[Mm][-+.,\s0-9eEMmLlHhVvCcSsQqTtAaZz]*")
_TRANSFORM = re.compile(r"(?:(?:matrix|translate|scale|rotate|skewX|skewY)\s*\([-+.,\s0-9eE]+\)[\s,]*)*")
_PLAIN_STEPS: dict[str, tuple[Any, int]] = {"M": ("move", 2), "L": ("line", 2), "C": ("curve", 6), "Z": ("close", 0)}
_LIBRARY_FAILURES = (TypeError, IndexError, AttributeError, ArithmeticError)
_FARTHEST = 1e7


def length(text: str, whole: float | None = None) -> float:
    """`whole` is what a percentage is of."""
    if text.endswith("%") and whole is not None:
        return length(text[:-1]) * whole / 100
    found = _LENGTH.fullmatch(text)
    if not found:
        raise ValueError(text)
    return _sane(float(found[1]) * _PIXELS_IN[found[2]])


def lengths(text: str) -> tuple[float, ...]:
    return tuple(map(length, re.split(r"[\s,]+", text)))


def colour(text: str) -> str:
    channels = ImageColor.getrgb(text)
    if channels[3:] not in ((), (255,)) or max(channels) > 255:
        raise ValueError(text)
    return "#{:02x}{:02x}{:02x}".format(*channels)


def transform(text: str) -> Affine:
    if text in ("", "none"):
        return Affine()
    if not _TRANSFORM.fullmatch(text):
        raise ValueError(text)
    try:
        matrix = svgelements.Matrix(text)
        return sane_transform(Affine(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f))
    except _LIBRARY_FAILURES:
        raise ValueError(text) from None


def sane_transform(matrix: Affine) -> Affine:
    return Affine(*map(_sane, matrix))


def outline(tag: str, attributes: Mapping[str, str], view: Box) -> Path:
    def number(name: str, usual: str = "0") -> float:
        return length(attributes.get(name, usual), view.height if "y" in name or name == "height" else view.width)

    if tag == "path":
        return _path(attributes.get("d", ""))
    if tag in ("polyline", "polygon"):
        points = attributes.get("points")
        return _path(f"M{points}{'Z' if tag == 'polygon' else ''}") if points else NOTHING
    if tag == "line":
        return shapes.line((number("x1"), number("y1")), (number("x2"), number("y2")))
    if tag == "circle":
        return shapes.circle(number("cx"), number("cy"), number("r"))
    across, down = number("rx", attributes.get("ry", "0")), number("ry", attributes.get("rx", "0"))
    if tag == "ellipse":
        return shapes.ellipse(number("cx"), number("cy"), across, down)
    box = Box(number("x"), number("y"), number("width"), number("height"))
    if min(box.size) <= 0:
        return NOTHING
    if min(across, down) <= 0:
        return shapes.rect(box)
    return shapes.rounded(box, min(across, box.width / 2), min(down, box.height / 2))


@lru_cache(maxsize=32)  # a drawing repeats its shapes, each under a transform of its own
def _path(data: str) -> Path:
    if not data:
        return NOTHING
    if not _PATH.fullmatch(data):
        raise ValueError("d")
    try:
        return _plain_path(data) or Path(tuple(step for segment in svgelements.Path(data) for step in _steps(segment)))
    except (ValueError, *_LIBRARY_FAILURES):
        raise ValueError("d") from None


def _plain_path(data: str) -> Path | None:
    """Absolute moves, lines and curves with spaced numbers need no library, which is several times slower."""
    steps: list[Step] = []
    for letter, text in re.findall("([A-Za-z])([^A-Za-z]*)", data):
        verb, count = _PLAIN_STEPS.get(letter, ("", -1))
        words = text.replace(",", " ").split()
        if len(words) != count or (verb != "move" and steps[-1] == CLOSE):
            return None
        try:
            steps.append((verb, tuple(_sane(float(word)) for word in words)))
        except ValueError:
            return None
    return Path(tuple(steps))


def _steps(segment: Any) -> list[Step]:
    if isinstance(segment, svgelements.Close):
        return [CLOSE]
    if isinstance(segment, svgelements.Move):
        return [("move", _flat(segment.end))]
    if isinstance(segment, svgelements.CubicBezier):
        return [("curve", _flat(segment.control1, segment.control2, segment.end))]
    if isinstance(segment, svgelements.QuadraticBezier):
        handles = (end + (segment.control - end) * (2 / 3) for end in (segment.start, segment.end))
        return [("curve", _flat(*handles, segment.end))]
    curves = segment.as_cubic_curves() if isinstance(segment, svgelements.Arc) else ()
    return [step for curve in curves for step in _steps(curve)] or [("line", _flat(segment.end))]


def _flat(*points: Any) -> tuple[float, ...]:
    return tuple(_sane(number) for point in points for number in (point.x, point.y))


def _sane(number: float) -> float:
    if not abs(number) < _FARTHEST:
        raise ValueError(number)
    return float(number)
