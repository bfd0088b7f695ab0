"""Gives each filled box its place on one side of a card. What has no room is left for the next card."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from cardgen.core.geometry import Box
from cardgen.games.custom.art.binding import Filled, Left
from cardgen.games.custom.art.measuring import CENTRED_LINES, Ruler, shared_fairly, sides_of
from cardgen.games.custom.cards import Value
from cardgen.games.custom.claims import CellPlace
from cardgen.games.custom.templates.elements import PAGE, Element
from cardgen.games.custom.templates.format import CONTAINERS
from cardgen.typesetting.prose import Passage, Prose

_SLACK = 1e-6
_STEPS_FOR_PICTURES = 2
# Shares of a column that overflows.
_MOST_KEPT = 0.5  # for the boxes that are on every card of a row
_LEAST_TO_SPLIT = 0.25


class Mark(NamedTuple):
    """One thing to draw: a box's ground and outline with its icon or picture, or else its text."""

    element: Element
    box: Box
    item: int | None = None
    value: Value | None = None
    passage: Passage | None = None
    align: Any = "start"
    is_divider: bool = False

    @property
    def cell(self) -> CellPlace | None:
        return CellPlace(self.value.row, self.value.column_name) if self.value and self.value.column else None


class FaceLayout:
    def __init__(self, root: Filled, room: Box, is_right_to_left: bool, left: Left, lift: int) -> None:
        """Text that runs on is set `lift` steps above its smallest size."""
        self.marks: list[Mark] = []
        self.shown: dict[Hashable, Prose | None] = {}
        """The cells that it shows some of, and what is left of each."""
        self.lines: dict[Hashable, int] = {}
        self.owed: dict[Hashable, Filled] = {}
        """Every cell that it should show."""
        self.loses_a_label = False
        self._is_right_to_left, self._left, self._lift = is_right_to_left, left, lift
        self._owe(root)
        self._fit(root, root.element.fixed or room)

    @property
    def is_whole(self) -> bool:
        return not self.loses_a_label and all(self.shown.get(key, True) is None for key in self.owed)

    def _owe(self, box: Filled) -> None:
        if box.key:
            self.owed[box.key] = box
        for child in box.children:
            self._owe(child)

    def _fit(self, box: Filled, room: Box) -> None:
        """Boxes that share their room shrink together. Each fixed box shrinks by itself."""
        lag, last = box.most_steps, box.most_steps + box.most_heading_steps
        is_continued = any(self._left.get(key) for key in box.keys)
        rulers = (Ruler(step, lag) for step in range(0 if is_continued else last + 1))
        ruler = next((one for one in rulers if _height_wanted(box, room.width, one) <= room.height + _SLACK), None)
        if ruler is None:
            has_long_heading = any(one.element.lines and one.flows for one in map(self.owed.__getitem__, box.keys))
            ruler = Ruler(max(0, (lag if box.flows and not has_long_heading else last) - self._lift), lag)
        self._place(box, room, ruler)

    def _place(self, box: Filled, room: Box, ruler: Ruler) -> None:
        element = box.element
        top, end, foot, start = element.padding
        taper = (sides_of(box) - end - start) / 2
        x = room.x + taper + (end if self._is_right_to_left else start)
        inside = Box(x, room.y + top, room.width - sides_of(box), room.height - top - foot)
        if element.fill or element.line or (element.kind not in ("", *CONTAINERS) and not box.prose):
            # A shape would cut the corners off a text that has made it taller.
            is_outgrown = box.prose and room.height > 1.2 * element.height > 0 and not element.fixed
            shaped = replace(element, shape="rectangle", radius=element.radius or 1.5) if is_outgrown else element
            self.marks.append(
                Mark(
                    element if element.shape == "rectangle" else shaped,
                    room,
                    box.item,
                    None if box.prose else box.value,
                )
            )
        if box.prose:
            self._set(box, inside, ruler)
        elif box.key:
            self.shown[box.key] = None
        places = self._places(box, inside, ruler)
        for child in box.children:
            if child.element.fixed:
                self._fit(child, child.element.fixed)
            elif child in places:
                self._place(child, places[child], ruler)
            else:
                self._place_fixed_within(child)
        if element.divider:
            self.marks += (Mark(element, line, box.item, is_divider=True) for line in _between(box, inside, places))

    def _place_fixed_within(self, box: Filled) -> None:
        for child in box.children:
            if child.element.fixed:
                self._fit(child, child.element.fixed)
            else:
                self._place_fixed_within(child)

    def _set(self, box: Filled, inside: Box, ruler: Ruler) -> None:
        element, (passage, rest) = box.element, ruler.passage(box, inside.width).split(inside.height + _SLACK)
        if passage.width > inside.width + 0.01:  # not even one letter has room
            passage, rest = passage._replace(rows=[]), box.prose
        if not box.key or element.name == PAGE:
            self.loses_a_label |= rest is not None
        if not passage.line_count:
            if box.key and rest is None:  # a cell of nothing but markup
                self.shown[box.key] = None
            return
        if box.key and self.shown.get(box.key) is None:
            self.shown[box.key], self.lines[box.key] = rest, passage.line_count
        runs_on = rest is not None or self._left.get(box.key)
        y = inside.y + (0 if runs_on else (inside.height - passage.height) * element.valign)
        place, align = Box(inside.x, y, inside.width, passage.height), element.align
        if align == "auto":
            align = "centre" if passage.line_count <= CENTRED_LINES and not runs_on else "start"
        if align == "centre" and any(row.paragraph.indent for row in passage.rows):  # a list is centred as a block
            place, align = place.inset((place.width - passage.width) / 2, 0), "start"
        self.marks.append(Mark(element, place, box.item, box.value, passage, align))

    def _places(self, box: Filled, inside: Box, ruler: Ruler) -> dict[Filled, Box]:
        element = box.element
        widths = dict(zip(box.inner, ruler.widths(box, inside.width), strict=True))
        needed = {child: ruler.height(child, width) for child, width in widths.items()}
        places = {}
        if element.kind == "column":
            heights = _heights(needed, inside.height, element.gap)
            spare = inside.height - sum(heights.values()) - element.gap * (len(heights) - 1)
            y = inside.y + (0 if any(map(self._left.get, box.keys)) else spare * element.valign)
            for child, height in heights.items():
                places[child] = Box((inside.width - widths[child]) * child.element.place[0], y, widths[child], height)
                y += height + element.gap
        else:
            spare = inside.width - sum(widths.values()) - element.gap * (len(widths) - 1)
            x = spare * {"start": 0, "end": 1}.get(element.align, 0.5)
            for child, width in widths.items():
                across, down = child.element.place
                height = min(inside.height, needed[child]) if child.element.height else inside.height
                left = x if element.kind == "row" else (inside.width - width) * across
                places[child] = Box(left, inside.y + (inside.height - height) * down, width, height)
                x += width + element.gap
        if self._is_right_to_left:
            return {child: place._replace(x=inside.right - place.right) for child, place in places.items()}
        return {child: place._replace(x=inside.x + place.x) for child, place in places.items()}


def _height_wanted(box: Filled, width: float, ruler: Ruler) -> float:
    """Text gives up its largest sizes before a picture beside it gives up any room, so that cards look alike."""
    least = ruler.height(box, width)
    if ruler.step >= min(_STEPS_FOR_PICTURES, ruler.lag) or box.element.kind != "column":
        return least
    growers = [child.element for child in box.inner if child.element.tallest and not child.prose]
    return least + sum(max(0, one.tallest - one.height) + box.element.gap * bool(one.needs) for one in growers)


def _heights(needed: dict[Filled, float], room: float, gap: float) -> dict[Filled, float]:
    """Of those boxes of a column that get any room, in their order."""
    heights = {child: height for child, height in needed.items() if not child.element.needs}
    spare = room - sum(heights.values()) - gap * (len(heights) - 1)
    if spare < -_SLACK:
        return _poured(heights, room, gap)
    for child, height in needed.items():
        if child.element.needs and spare >= (least := max(height, child.element.needs)) + gap:
            heights[child], spare = least, spare - least - gap
    wanted = [max(0, child.element.tallest - height) for child, height in heights.items()]
    for child, more in zip(list(heights), shared_fairly(wanted, spare), strict=True):
        heights[child], spare = heights[child] + more, spare - more
    is_capped = any(child.element.grow and not child.element.tallest for child in heights)
    growth = {child: 0 if is_capped and child.element.tallest else child.element.grow for child in heights}
    each = spare / (sum(growth.values()) or 1)
    return {child: heights[child] + each * growth[child] for child in needed if child in heights}


def _poured(needed: dict[Filled, float], room: float, gap: float) -> dict[Filled, float]:
    """Headings and ornament keep their room. The others take what is left in turn, until it is used up."""
    heights: dict[Filled, float] = {}
    spare = room + gap
    for child in sorted(needed, key=needed.__getitem__):
        if not child.flows and room + gap - spare + needed[child] <= room * _MOST_KEPT:
            heights[child], spare = needed[child], spare - needed[child] - gap
    waiting = [child for child in needed if child not in heights]
    for child in waiting:
        if needed[child] + gap > spare + _SLACK:
            can_split = child.prose or child.children
            if can_split and child is not waiting[0] and spare < room * _LEAST_TO_SPLIT:
                break
            if spare > gap and (can_split or child is waiting[0]):
                heights[child] = spare - gap
            break
        heights[child], spare = needed[child], spare - needed[child] - gap
    # What keeps its place at the foot stays there.
    unused = room + gap - sum(heights.values()) - gap * len(heights)
    if placed := [child for child in waiting if child in heights]:
        heights[placed[-1]] += max(0, unused)
    return {child: heights[child] for child in needed if child in heights}


def _between(box: Filled, inside: Box, places: dict[Filled, Box]) -> Sequence[Box]:
    """Lines, as boxes with no thickness."""
    pairs = pairwise(sorted(places.values()) if box.element.kind == "row" else places.values())
    if box.element.kind == "row":
        return [inside._replace(x=(one.right + other.x) / 2, width=0) for one, other in pairs]
    return [inside._replace(y=(one.bottom + other.y) / 2, height=0) for one, other in pairs]
