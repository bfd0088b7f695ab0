"""A template's boxes, with every length worked out for one size of card."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.core.geometry import POINTS_PER_MM, Box, Size
from cardgen.core.lengths import parse_length
from cardgen.drawing.paints import lightness
from cardgen.games.custom.colours import colour_named
from cardgen.games.custom.templates.format import CONTAINERS, CONTENTS, KIND
from cardgen.inputs.nodes import Node

POINT_SIZES = (96, 72, 60, 48, 42, 36, 32, 28, 24, 21, 18, 16, 14, 12, 10, 9, 8, 7, 6)
"""The steps that text shrinks through, so that a deck has only a few sizes."""
SMALLEST = POINT_SIZES[-1]
PAGE, DECK = "page", "deck"
"""Slots that no column fills: the mark of a card that runs on, and the words on the backs."""
HEADS = ("title", "kind", "cost", DECK, PAGE)
"""Slots that are shown again on each card that a row runs on to."""

_INHERITED = {
    "hue": KIND,
    "colour": "ink",
    "style": "regular",
    "size": "9",
    "smallest": "6",
    "case": "typed",
    "align": "start",
}
_BADGE = {
    **{"fill": "hue.band", "line": "hue.keyline", "colour": "hue.on_band", "style": "bold", "size": "14"},
    **{"align": "centre", "valign": "middle", "width": "fit", "height": "9", "padding": "1", "lines": "1"},
}
_CARD_PADDING = "4"
_ACROSS, _DOWN = {"start": 0.0, "end": 1.0}, {"top": 0.0, "middle": 0.5, "bottom": 1.0}


class SlotTest(NamedTuple):
    slot: str
    values: frozenset[str]
    """In lower case. With none, any value will do."""


@dataclass(frozen=True, eq=False)
class Element:
    """One box. format.py describes its entries. Lengths are in millimetres."""

    kind: str = ""
    """One of CONTENTS, or empty for a bare box."""
    name: str = ""
    """The slot, words, icon, file or scene that it shows."""
    children: "tuple[Element, ...]" = ()
    shown_as: str = "text"
    each: str = ""
    when: tuple[SlotTest, ...] = ()
    unless: tuple[SlotTest, ...] = ()
    fixed: Box | None = None
    """Its place on the card, if it does not flow with its neighbours."""
    covers: bool = False
    width: float | None = None
    share: float | None = None
    """Its width, as a share of the box around it."""
    is_snug: bool = False
    height: float = 0
    grow: float = 0
    tallest: float = 0
    needs: float = 0
    place: tuple[float, float] = (0.5, 0.5)
    padding: tuple[float, float, float, float] = (0, 0, 0, 0)
    """Top, end, foot and start."""
    gap: float = 0
    across: int = 0
    fill: str = ""
    line: str = ""
    divider: str = ""
    thickness: float = 0.25
    shape: str = "rectangle"
    radius: float = 0
    fit: str = ""
    hue: str = KIND
    colour: str = "ink"
    style: Any = "regular"
    sizes: tuple[float, ...] = (SMALLEST / POINTS_PER_MM,)
    """To the em, from the largest down."""
    lines: int = 0
    is_upper: bool = False
    align: str = "start"
    valign: float = 0

    def walk(self, into_fixed: bool = True) -> "Iterator[Element]":
        yield self
        for child in self.children:
            if into_fixed or not child.fixed:
                yield from child.walk(into_fixed)

    @cached_property
    def has_slots(self) -> bool:
        return self.kind == "slot" or any(child.has_slots for child in self.children)

    @property
    def is_text_slot(self) -> bool:
        return self.kind == "slot" and self.shown_as == "text"


_PAGE_MARK = Element("slot", PAGE, colour="soft_ink", style="italic", align="centre")


def slot_name(typed: str) -> str:
    return " ".join(typed.casefold().split()).replace("flavor", "flavour").replace("color", "colour")


def points(typed: str) -> float:
    return parse_length(typed, most=math.inf, unit="pt") * POINTS_PER_MM


class Measurer:
    """Turns a side's entries into elements. What was drawn for one size is scaled to suit another."""

    def __init__(self, drawn_for: Size, card: Size) -> None:
        self.drawn_for, self.card = drawn_for, card
        self.stretch = (card.width / drawn_for.width, card.height / drawn_for.height)
        self.scale = min(math.sqrt(math.prod(self.stretch)), 1.25 * min(self.stretch))

    def side(self, node: Node) -> Element:
        root = self._element(node, _INHERITED, {"padding": _CARD_PADDING})
        return root if any(one.kind == "slot" and one.name == PAGE for one in root.walk()) else _with_page_mark(root)

    def _element(self, node: Node, inherited: dict[str, str], usual: dict[str, str] = {}) -> Element:  # noqa: B006
        typed: Any = node.plain() if not any(key in node.fields for key in CONTAINERS) else _own_entries(node)
        badge = {**_BADGE, "shape": typed["badge"]} if "badge" in typed else {}
        given: dict[str, Any] = {**inherited, **usual, **badge, **typed}
        if "colour" not in typed and given["colour"] == _INHERITED["colour"]:
            given["colour"] = _legible_on(given.get("fill", ""))
        kind = next((key for key in CONTENTS if key in node.fields), "")
        name = slot_name(given[kind]) if kind == "slot" else given.get(kind, "")
        passed_on = {key: given[key] for key in _INHERITED}
        inner = node[kind].items if kind in CONTAINERS else []
        width, place = given.get("width", ""), given.get("place", "").split("-")
        return Element(
            kind,
            name,
            tuple(self._element(child, passed_on, {} if kind == "stack" else _usual_height(child)) for child in inner),
            shown_as=given.get("as", "picture" if name == "picture" else "text"),
            each=slot_name(given.get("each", "")),
            when=_conditions(given.get("when", [])),
            unless=_conditions(given.get("unless", [])),
            fixed=self.fixed(given),
            covers="bleed" in given,
            width=self._length(width) if width and width != "fit" and "%" not in width else None,
            share=float(width.rstrip("% ")) / 100 if "%" in width else None,
            is_snug=width == "fit",
            height=self._length(given.get("height", "0")),
            grow=float(given.get("grow", 0)),
            tallest=self._length(given.get("tallest", "0")),
            needs=self._length(given.get("needs", "0")),
            place=(_ACROSS.get(place[-1], 0.5), _DOWN.get(place[0], 0.5)),
            padding=self._padding(given.get("padding", "0")),
            gap=self._length(given.get("gap", "0")),
            across=int(given.get("across", 0)),
            thickness=self._length(given.get("thickness", "0.25")),
            radius=self._length(given.get("radius", "0")),
            sizes=self._sizes(given["size"], given["smallest"]),
            lines=int(given.get("lines", 0)),
            is_upper=given["case"] == "upper",
            valign=_DOWN[given.get("valign", "top")],
            **{key: given[key] for key in ("fill", "line", "divider", "shape", "fit") if key in given},
            **{key: given[key] for key in ("hue", "colour", "style", "align")},
        )

    def _length(self, typed: str) -> float:
        if "%" in typed:
            return float(typed.rstrip("% ")) / 100 * self.card.height
        return parse_length(typed, most=math.inf) * self.scale

    def _along(self, axis: int, typed: str) -> float:
        """Fixed places stretch with the card, as a frame under them does."""
        if "%" in typed:
            return float(typed.rstrip("% ")) / 100 * self.card[axis]
        return parse_length(typed, most=math.inf) * self.stretch[axis]

    def fixed(self, given: dict[str, Any]) -> Box | None:
        if "bleed" in given:
            return self.card.box.inset(*(-self._along(axis, given["bleed"]) for axis in (0, 1)))
        if "at" not in given:
            return None
        lengths = (*given["at"], given["width"], given["height"])
        return Box(*(self._along(index % 2, typed) for index, typed in enumerate(lengths)))

    def _padding(self, typed: str | list[str]) -> tuple[float, float, float, float]:
        lengths = [self._length(one) for one in ([typed] if isinstance(typed, str) else typed)]
        top, end, foot, start = (lengths + lengths[1:2] if len(lengths) == 3 else lengths * 4)[:4]
        return top, end, foot, start

    def _sizes(self, size: str, smallest: str) -> tuple[float, ...]:
        largest, least = (max(SMALLEST, round(2 * points(one) * self.scale) / 2) for one in (size, smallest))
        least = min(least, round(points(smallest)))  # a larger card never makes text run on sooner
        steps = [largest, *(step for step in POINT_SIZES if least <= step < largest)]
        return tuple(step / POINTS_PER_MM for step in steps)


def _usual_height(box: Node) -> dict[str, str]:
    """A picture has no height of its own, as text has, and would otherwise get none."""
    shown_as = box["as"].text if box.get("as") else slot_name(box["slot"].text) if box.get("slot") else ""
    if shown_as == "picture" or box.get("image"):
        return {"height": "25%"}
    is_small = box.get("icon") or box.get("emblem") or (box.get("as") and shown_as in ("symbol", "initial"))
    return {"height": "6"} if is_small else {}


def _legible_on(fill: str) -> str:
    """For text that was given no colour."""
    if fill == "hue.band":
        return "hue.on_band"
    colour = colour_named(fill) if "." not in fill else None
    return "paper" if fill == "ink" or (colour and lightness(colour) < 0.5) else _INHERITED["colour"]


def _own_entries(node: Node) -> dict[str, object]:
    return {key: child.plain() for key, child in node.fields.items() if key not in CONTAINERS}


def _conditions(typed: Any) -> tuple[SlotTest, ...]:
    def several(one: Any) -> list[str]:
        return [one] if isinstance(one, str) else list(one)

    wanted = typed if isinstance(typed, dict) else dict.fromkeys(several(typed), ())
    return tuple(
        SlotTest(slot_name(slot), frozenset(value.strip().casefold() for value in several(values)))
        for slot, values in wanted.items()
    )


def _with_page_mark(root: Element) -> Element:
    """A template that has no place for the mark gets it at the foot of its largest box of text."""

    def room(element: Element) -> tuple[bool, bool, float]:
        slots = {one.name for one in element.walk(into_fixed=False) if one.is_text_slot} - {DECK}
        area = math.prod(element.fixed.size) if element.fixed else math.inf
        return bool(slots), bool(slots - set(HEADS)), area

    host = max((root, *(one for one in root.walk() if one.fixed)), key=room)

    def marked(element: Element) -> Element:
        if element is not host:
            return replace(element, children=tuple(map(marked, element.children)))
        inner = replace(element, fixed=None, covers=False, height=0, grow=1, padding=(0, 0, 0, 0), fill="", line="")
        inner = replace(inner, width=None, share=None)
        mark = replace(_PAGE_MARK, colour=element.colour)
        return replace(element, kind="column", children=(inner, mark), each="", gap=0.5, across=0, divider="")

    return marked(root) if room(host)[0] else root
