"""Which box a deck asks for, and how much room its pieces need."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.core.geometry import Size
from cardgen.core.options import Options
from cardgen.core.problems import NOWHERE, Where
from cardgen.games.common.packing import THICKNESS
from cardgen.inputs.nodes import Node
from cardgen.pieces.parts import Part

PARTS_OF = {"tuck": ["box"], "lidded": ["box-lid", "box-base"], "none": []}

_AROUND_A_SLEEVE, _SLEEVE = 2.0, 0.25
_LARGEST_TOKEN = 40.0


class BoxChoice(NamedTuple):
    kind: str
    card_thickness: float | None = None
    """With its sleeve, if it has one."""
    has_sleeves: bool = False
    where: Where = NOWHERE

    def as_packed(self, parts: Sequence[Part], options: Options) -> list[Part]:
        """The parts, with the room that each card and token takes once it is made."""
        return [self._packed(part, options) if part.form == "cards" else part for part in parts]

    def replay(self) -> dict[str, object]:
        thickness = {"card_thickness": str(self.card_thickness)} if self.card_thickness else {}
        return {"kind": self.kind, "sleeves": "yes" if self.has_sleeves else "no", **thickness}

    def _packed(self, part: Part, options: Options) -> Part:
        is_sleeved = self.has_sleeves and not (part.is_tokens or is_small(part.size))
        size = part.size.box.inset(-_AROUND_A_SLEEVE * is_sleeved).size
        layers = 2 if options.sides == "fold" and any(piece.back for piece in part.pieces) else 1
        thickness = self.card_thickness or layers * THICKNESS[part.stock] + _SLEEVE * is_sleeved
        # Printed on one side only, a back that play needs is a card of its own.
        backs = [one for one in part.pieces if options.sides == "single" and one.back and not one.back.decorative]
        return replace(part, pieces=[*part.pieces, *backs], assembled=(*size, thickness))


def read_box(node: Node | None, has_board: bool) -> BoxChoice:
    usual = "lidded" if has_board else "tuck"
    if node is None:
        return BoxChoice(usual)
    if isinstance(node.value, str):
        return BoxChoice(node.text, where=node.where)
    kind, thickness, sleeves = map(node.get, ("kind", "card_thickness", "sleeves"))
    has_sleeves = bool(sleeves and sleeves.text in ("true", "yes"))
    return BoxChoice(
        kind.text if kind else usual, float(thickness.text) if thickness else None, has_sleeves, node.where
    )


def is_small(size: Size) -> bool:
    """As a token is, unlike a tile or a card."""
    return max(size) <= _LARGEST_TOKEN


def height_of_pile(part: Part, floor: Size) -> float:
    """Of a packed part. Small pieces lie loose, so a layer has half as many as would fit."""
    assert part.assembled
    *sides, thickness = part.assembled
    in_a_layer = int(min(floor) // min(sides)) * int(max(floor) // max(sides)) // 2
    return math.ceil(len(part.pieces) / max(1, in_a_layer)) * thickness
