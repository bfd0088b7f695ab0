"""Icons by name, from the Phosphor font."""

from collections.abc import Callable
from functools import cache

from cardgen.core.bundled import FONTS
from cardgen.core.geometry import Affine
from cardgen.core.path import Path
from cardgen.core.problems import Problem, Where, error, msg
from cardgen.inputs.nodes import Node
from cardgen.inputs.sources import Source
from cardgen.typesetting.fonts import EM, ICONS, bundled_font


class OwnIcon(str):
    """The name of a user's file that stands where an icon's name would."""

    source: Source
    draw: Callable[..., None]
    """Given a pen and a paint, it draws about the origin, in a square of side 1."""


@cache
def icon_codes() -> dict[str, int]:
    rows = (row.split() for row in (FONTS / "Phosphor-Fill.txt").read_text("utf-8").splitlines())
    return {name: int(code, 16) for name, code in rows}


def unknown_icon(node: Node) -> list[Problem]:
    return [] if node.text in icon_codes() else [no_such_icon(node.text, node.where)]


def no_such_icon(name: str, where: Where) -> Problem:
    from cardgen.language.icon_words import likely_icons

    if likely := likely_icons(name, icon_codes()):
        template = msg(
            "There is no icon '{typed}'. Try {meant}, or search with `cardgen list icons WORD`.", name="emblem-like"
        )
    else:
        template = msg("There is no icon '{typed}'. Search for one with `cardgen list icons WORD`.", name="emblem")
    return error("emblem", template, where, typed=name, meant=", ".join(likely))


@cache
def icon_outline(name: str) -> tuple[Path, Affine]:
    """The icon in its font's units, and what centres its ink on the origin, in a square of side 1."""
    font = bundled_font(ICONS)
    glyph = font.glyph(chr(icon_codes()[name]))
    _, left, bottom, right, top = font.metrics(glyph)
    return font.outline(glyph), Affine(1 / EM, 0, 0, -1 / EM, -(left + right) / 2 / EM, (top + bottom) / 2 / EM)
