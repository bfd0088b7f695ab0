"""Colours as decks write them."""

import re
from functools import cache

from cardgen.core.bundled import DATA
from cardgen.core.problems import Problem, closest
from cardgen.inputs.grammar import Text
from cardgen.inputs.nodes import Node

COLOURS = {
    "red": "#cb3227",
    "orange": "#ee7d22",
    "yellow": "#f6cf3f",
    "green": "#17795c",
    "blue": "#3b8be6",
    "purple": "#5a2d82",
    "black": "#1a1a1e",
    "white": "#fffaf0",
    "grey": "#8d949f",
    "gray": "#8d949f",
    "brown": "#7a4f30",
    "pink": "#f3a9c4",
    "teal": "#8adbd8",
}
"""These come before CSS's colours of the same names."""


@cache
def _named_colours() -> dict[str, str]:
    from PIL import ImageColor

    css = {name: "#" + bytes(ImageColor.getrgb(name)).hex() for name in ImageColor.colormap}
    beyond_css = dict(map(str.split, (DATA / "colour-names.txt").read_text("utf-8").splitlines()))
    return css | beyond_css | COLOURS


def _name_of(typed: str) -> str:
    """So "Sky Blue" and "sky-blue" are skyblue."""
    return re.sub("[ -]", "", typed.lower())


def named_colour(typed: str) -> str | None:
    # The bundled decks need none of Pillow's names, and start sooner without it.
    return COLOURS.get(typed) or _named_colours().get(_name_of(typed))


class _Colour(Text):
    def _admit(self, node: Node, problems: list[Problem]) -> bool:
        if not super()._admit(node, problems):
            return False
        if node.text.startswith("#") or named_colour(node.text):
            return True
        meant = closest(_name_of(node.text), _named_colours())
        problems.append(self.unlike(node, meant or self.example))
        return False


COLOUR = _Colour(30, "#[0-9a-fA-F]{6}|#[0-9a-fA-F]{3}|[A-Za-z][A-Za-z -]*", '"#cb3227" / red / burgundy')


def colour_of(node: Node) -> str:
    """`node` has been admitted by COLOUR."""
    return full_hex(node.text if node.text.startswith("#") else named_colour(node.text) or node.text)


def full_hex(colour: str) -> str:
    """#rrggbb, for that or #rgb in either case."""
    return colour.lower() if len(colour) == 7 else "#" + "".join(digit * 2 for digit in colour[1:].lower())
