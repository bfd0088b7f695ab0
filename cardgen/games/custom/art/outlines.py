"""The shapes that a template's boxes can take."""

from cardgen.core.geometry import Box
from cardgen.core.path import CLOSE, Path
from cardgen.drawing import shapes


def outline(shape: str, box: Box, radius: float) -> Path:
    """A shape that is wider than it is tall keeps its ends, and is drawn out between them."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    (middle, level), half = box.centre, min(box.size) / 2
    match shape:
        case "circle":
            return shapes.rect(box, half)
        case "diamond" | "hexagon" | "ribbon":
            depth = half * {"diamond": 1, "hexagon": 0.5, "ribbon": 0.6}[shape]
            tip, shoulder = (depth, 0.0) if shape == "ribbon" else (0.0, depth)
            end = [(right - shoulder, top), (right - tip, level), (right - shoulder, bottom)]
            return shapes.polygon([*end, *((left + right - x, y) for x, y in reversed(end))])
        case "shield":
            waist, foot = bottom - half, bottom - half * 0.3
            start = shapes.line((left, waist), (left, top), (right, top), (right, waist))
            return start + Path(
                (
                    ("curve", (right, foot, middle + half * 0.4, bottom - half * 0.1, middle, bottom)),
                    ("curve", (middle - half * 0.4, bottom - half * 0.1, left, foot, left, waist)),
                    CLOSE,
                )
            )
        case "notched" if radius:
            bite = min(radius, half)
            corners = ((right, top, 270), (right, bottom, 360), (left, bottom, 90), (left, top, 180))
            arcs = (shapes.arc(x, y, bite, angle, angle - 90) for x, y, angle in corners)
            return sum(arcs, shapes.line((middle, top))) + Path((CLOSE,))
    return shapes.rect(box, radius)
