"""How much room filled boxes need, at one step of shrinking."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.games.custom.art.binding import Filled
from cardgen.games.custom.templates.elements import Element
from cardgen.typesetting.prose import Passage, Prose

_BESIDE_A_GROWER = 0.45  # the most of a row that a box may take from one that is meant to fill it
CENTRED_LINES = 4
"""The most that `align: auto` centres."""
_BALANCED_LINES = {"auto": CENTRED_LINES, "centre": 8}
_TAPER = {"circle": 0.16, "diamond": 0.22, "hexagon": 0.12, "shield": 0.04, "ribbon": 0.35}
"""How much of its height each shape takes from either side of its text."""


class Ruler(NamedTuple):
    step: int
    lag: int
    """Headings start to shrink only at this step, when other text can shrink no more."""

    def passage(self, box: Filled, width: float) -> Passage:
        element = box.element
        step = min(max(0, self.step - self.lag) if element.lines else self.step, len(element.sizes) - 1)
        if (width, step) not in box.passages:
            box.passages[width, step] = _whole_words(box.prose, element, max(width, 0.1), step)
        return box.passages[width, step]

    def height(self, box: Filled, width: float) -> float:
        """The least that it can have."""
        key = width, self._steps_for(box)
        if key not in box.heights:
            top, _, foot, _ = box.element.padding
            least = 0 if box.element.fixed else box.element.height
            box.heights[key] = max(least, top + foot + self.contents_height(box, width - sides_of(box)))
        return box.heights[key]

    def _steps_for(self, box: Filled) -> tuple[int, int]:
        """How far its running text and its headings shrink. Most boxes are the same at most steps."""
        return min(self.step, box.most_steps), min(max(0, self.step - self.lag), box.most_heading_steps)

    def contents_height(self, box: Filled, width: float) -> float:
        if box.prose:
            return self.passage(box, width).height
        heights = list(map(self.height, box.inner, self.widths(box, width)))
        if box.element.kind != "column":
            return max(heights, default=0)
        heights = [height for child, height in zip(box.inner, heights, strict=True) if not child.element.needs]
        return sum(heights) + box.element.gap * max(0, len(heights) - 1)

    def widths(self, box: Filled, width: float) -> list[float]:
        """Of the boxes that share its room."""
        if box.element.kind != "row":
            return [min(width, self._own_width(child, width) or width) for child in box.inner]
        room = width - box.element.gap * (len(box.inner) - 1)
        if box.element.across:
            return [room / len(box.inner)] * len(box.inner)
        growth = sum(child.element.grow for child in box.inner)
        most = room * _BESIDE_A_GROWER if growth else room
        wanted = [0 if one.element.grow else self._wanted_width(one, width, most) for one in box.inner]
        given = shared_fairly(wanted, room * (1 - _BESIDE_A_GROWER / 2) if growth else room)
        spare = (room - sum(given)) / (growth or 1)
        return [own + spare * child.element.grow for own, child in zip(given, box.inner, strict=True)]

    def _own_width(self, box: Filled, around: float) -> float | None:
        element = box.element
        if element.is_snug:
            return self._snug_width(box, around)
        return element.share * around if element.share else element.width

    def _wanted_width(self, box: Filled, around: float, most: float) -> float:
        return self._own_width(box, most if box.element.is_snug else around) or self._snug_width(box, most)

    def _snug_width(self, box: Filled, most: float) -> float:
        element, room = box.element, most - sides_of(box)
        if box.prose:
            inside = self.passage(box, room).width + 0.01
        else:
            inner = [self._wanted_width(child, room, room) for child in box.inner]
            inside = sum(inner) + element.gap * (len(inner) - 1) if element.kind == "row" else max(inner, default=0)
        return min(most, max(element.height, inside + sides_of(box)))


def sides_of(box: Filled) -> float:
    """What its padding and its shape take from its width."""
    element = box.element
    return element.padding[1] + element.padding[3] + 2 * element.height * _TAPER.get(element.shape, 0)


@lru_cache(maxsize=256)  # labels recur on every card, and a row that runs on is laid out several times
def _whole_words(prose: Prose, element: Element, width: float, step: int) -> Passage:
    """At the first size that cuts no word and keeps to its lines. Running text that must cut one keeps its size."""
    sizes = element.sizes[step:]
    passages = (prose.set(width, size) for size in sizes)
    found = next((one for one in passages if not one.cuts_a_word and one.line_count <= (element.lines or 1e9)), None)
    found = found or prose.set(width, sizes[-1] if element.lines else sizes[0])
    if 1 < found.line_count <= _BALANCED_LINES.get(element.align, 0) and not found.cuts_a_word:
        even = prose.set(width, found.size, balanced=True)
        return even if even.height <= found.height + 1e-6 else found
    return found


def shared_fairly(wanted: Sequence[float], room: float) -> list[float]:
    """Those that want little get it, and the others share the rest equally."""
    given = list(wanted)
    for rank, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        given[index] = min(wanted[index], room / (len(wanted) - rank))
        room -= given[index]
    return given
