"""Fills a template's boxes from one card, and leaves out those that have nothing to show."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import NamedTuple

from cardgen.games.custom.cards import Card, Value
from cardgen.games.custom.templates.elements import HEADS, Element, SlotTest
from cardgen.typesetting.prose import Passage, Prose

GROUP = "group"
_STEPS, _HEADING_STEPS = attrgetter("most_steps"), attrgetter("most_heading_steps")

Left = Mapping[Hashable, Prose | None]
"""What earlier cards of a row left of each cell that they showed. None is nothing."""
NOTHING_LEFT: Left = {}


@dataclass(eq=False)
class Filled:
    """A box that will be on the card."""

    element: Element
    children: "list[Filled]" = field(default_factory=list)
    item: int | None = None
    """Which of a group's rows it belongs to, if not to all."""
    value: Value | None = None
    prose: Prose | None = None
    key: Hashable = None
    """Names the cell that it must show in full. Ornament and labels have none."""
    passages: dict[tuple[float, int], Passage] = field(default_factory=dict)
    heights: dict[tuple[float, tuple[int, int]], float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.inner = [child for child in self.children if not child.element.fixed]
        """The boxes that share its room."""
        self.keys: list[Hashable] = [self.key] if self.key else [key for child in self.inner for key in child.keys]
        self.flows: bool = self.element.name not in HEADS if self.key else any(child.flows for child in self.inner)
        steps = len(self.element.sizes) - 1 if self.prose else 0
        self.most_steps: int = max([0 if self.element.lines else steps, *map(_STEPS, self.inner)])
        """That any running text in it can shrink."""
        self.most_heading_steps: int = max([steps if self.element.lines else 0, *map(_HEADING_STEPS, self.inner)])


class Binder(NamedTuple):
    card: Card
    prose: Callable[[Element, Value], Prose]
    left: Left

    def side(self, root: Element) -> Filled:
        """A side keeps its frame even if all its slots are empty."""
        filled = self.fill(root)
        if not filled and root.children and not (root.when or root.unless or root.each):
            return Filled(root, [one for child in root.children for one in self.fill(child)])
        return filled[0] if len(filled) == 1 else Filled(Element("column"), filled)

    def fill(self, element: Element, each: str = "", item: int = 0) -> list[Filled]:
        if element.each and element.each != each:
            count = self.card.rows if element.each == GROUP else len(self.card.slots.get(element.each, ()))
            return [one for index in range(count) for one in self.fill(element, element.each, index)]
        if not all(self._holds(one, each, item) for one in element.when):
            return []
        if any(self._holds(one, each, item) for one in element.unless):
            return []
        row = item if each == GROUP else None
        if element.kind == "slot":
            leaves = [
                leaf for pair in self._values(element.name, each, item) if (leaf := self._leaf(element, row, *pair))
            ]
            if len(leaves) > 1 and element.fixed:
                inner = [replace(leaf, element=_unfixed(element)) for leaf in leaves]
                return [Filled(_as_column(element), inner, row)]
            return leaves
        if element.kind == "text":
            return [Filled(element, item=row, prose=self.prose(element, Value(element.name)))]
        children = [one for child in element.children for one in self.fill(child, each, item)]
        if element.has_slots and not any(child.element.has_slots for child in children):
            return []
        if element.across:
            lines = [children[start : start + element.across] for start in range(0, len(children), element.across)]
            return [Filled(_as_column(element), [Filled(_as_line(element), line, row) for line in lines], row)]
        return [Filled(element, children, row)]

    def _values(self, slot: str, each: str, item: int) -> list[tuple[int, Value]]:
        cells = self.card.slots.get(slot, ())
        is_one = slot == each or (each == GROUP and len(cells) == self.card.rows)
        values = [(item, cells[item])] if is_one else list(enumerate(cells))
        if not is_one and self.card.rows > 1:  # the rows of a group may each repeat its title
            values = sorted({value.text: (index, value) for index, value in reversed(values)}.values())
        return [(index, value) for index, value in values if value.text]

    def _holds(self, condition: SlotTest, each: str, item: int) -> bool:
        typed = {value.text.casefold() for _, value in self._values(condition.slot, each, item)}
        return bool(typed & condition.values if condition.values else typed)

    def _leaf(self, element: Element, row: int | None, index: int, value: Value) -> Filled | None:
        key = (element.name, index)
        if element.shown_as in ("symbol", "initial"):
            return Filled(element, item=row, value=value)
        if element.shown_as == "number":
            return Filled(element, item=row, prose=self.prose(element, Value(str(index + 1))))
        if key in self.left and self.left[key] is None:
            return None
        if element.shown_as == "heading":
            return Filled(element, item=row, prose=self.prose(element, Value(value.heading))) if value.heading else None
        prose = None if element.shown_as == "picture" else self.left.get(key) or self.prose(element, value)
        return Filled(element, item=row, value=value, prose=prose, key=key)


def _as_column(element: Element) -> Element:
    return replace(element, kind="column")


def _as_line(row: Element) -> Element:
    return Element("row", gap=row.gap, across=row.across, divider=row.divider, thickness=row.thickness)


def _unfixed(element: Element) -> Element:
    return replace(element, fixed=None, height=0, width=None, share=None, padding=(0, 0, 0, 0), fill="", line="")
