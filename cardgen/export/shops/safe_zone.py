"""Measures how near the letters come to a shop's cut. Art is meant to keep clear, but is not made for every shape."""

from collections.abc import Iterable

from cardgen.checking.rendering import opened
from cardgen.core.geometry import POINTS_PER_MM
from cardgen.core.problems import Problem, Where, msg, warning
from cardgen.export.shops.order import OrderedPart

_TOLERANCE = 0.04  # mm; half a pixel


def text_at_risk(pdf: bytes, pages: Iterable[int], item: OrderedPart, safe: float) -> list[Problem]:
    """Each page has a face in its middle."""
    cut = item.product.cut.turned if item.is_turned else item.product.cut
    nearest = safe
    with opened(pdf) as document:
        for index in pages:
            page = document[index]
            text, (x, y) = page.get_textpage(), (length / 2 for length in page.get_size())
            for left, bottom, right, top in map(text.get_charbox, range(text.count_chars())):
                across, down = max(x - left, right - x) / POINTS_PER_MM, max(y - bottom, top - y) / POINTS_PER_MM
                nearest = min(nearest, cut.width / 2 - across, cut.height / 2 - down)
            page.close()
    if nearest > safe - _TOLERANCE:
        return []
    template = msg(
        "Text on the {part} is {distance:.2f} mm from the cut, and the shop asks for {safe:g}. Try another --size.",
        name="near-the-cut",
    )
    return [warning("near-the-cut", template, Where(field="size"), part=item.part.name, distance=nearest, safe=safe)]
