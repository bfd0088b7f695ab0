"""Fits a row on one card if it can, and otherwise runs it on over as few as possible."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.geometry import Box
from cardgen.games.custom.art.binding import NOTHING_LEFT, Binder, Left
from cardgen.games.custom.art.layout import FaceLayout, Mark
from cardgen.games.custom.cards import Card, Value
from cardgen.games.custom.templates.elements import HEADS, PAGE, Element
from cardgen.typesetting.prose import Prose

_HEAD_LINES = 3  # a longer heading is not repeated
_MOST_LIFT = 3
_WIDEST_NUMBER = 88

Side = Sequence[Mark]


class NoRoom(Exception):
    """Not even a line of some cell fits on a card, or it would take too many."""


class Fitted(NamedTuple):
    cards: Sequence[Sequence[Side]]
    """For each card that the row takes: its front, and its back if that shows the row."""
    words_over: int = 0
    """About how many do not fit on one."""


class Fitter(NamedTuple):
    sides: Sequence[Element]
    room: Box
    is_right_to_left: bool
    prose: Callable[[Element, Value], Prose]
    page_mark: Callable[[int, int], str]

    def fit(self, card: Card) -> Fitted:
        """Raises NoRoom."""
        layouts = [self._layout(side, card) for side in self.sides]
        if all(layout.is_whole for layout in layouts):
            return Fitted([[layout.marks for layout in layouts]])
        marked = card.with_slot(PAGE, self.page_mark(_WIDEST_NUMBER, _WIDEST_NUMBER))
        cards = [one for part in self._by_rows(marked) for one in self._run_on(part)]
        numbered = [[self._numbered(side, index, len(cards)) for side in one] for index, one in enumerate(cards, 1)]
        return Fitted(numbered, max(1, sum(map(_words_left, layouts))))

    def _layout(self, side: Element, card: Card, left: Left = NOTHING_LEFT, lift: int = 0) -> FaceLayout:
        return FaceLayout(Binder(card, self.prose, left).side(side), self.room, self.is_right_to_left, left, lift)

    def _by_rows(self, card: Card) -> list[Card]:
        """A group is parted between its rows, so that each answer stays behind its question."""

        def fits(start: int, end: int) -> bool:
            return all(self._layout(side, card.of_rows(start, end)).is_whole for side in self.sides)

        def parted(most: int) -> list[Card]:
            parts, start = [], 0
            while start < card.rows:
                end = start + 1
                while end < min(card.rows, start + most) and fits(start, end + 1):
                    end += 1
                parts.append(card.of_rows(start, end))
                start = end
            return parts

        if card.rows == 1:
            return [card]
        fullest = parted(card.rows)
        even = parted(-(-card.rows // len(fullest)))
        return even if len(even) == len(fullest) else fullest

    def _run_on(self, card: Card) -> list[list[Side]]:
        """At the largest size that takes no more cards than the smallest. A side that runs out is repeated."""
        poured = []
        for side in self.sides:
            best = self._poured(side, card, 0)
            if best is None:
                raise NoRoom
            lifts = range(_MOST_LIFT, 0, -1) if len(best) > 1 else ()
            poured.append(next(filter(None, (self._poured(side, card, lift, len(best)) for lift in lifts)), best))
        return [[one[min(index, len(one) - 1)] for one in poured] for index in range(max(map(len, poured)))]

    def _poured(self, side: Element, card: Card, lift: int, most: int = limits.CARDS_OF_A_ROW) -> list[Side] | None:
        """None if it takes more than `most` cards, or can never end."""
        sides: list[Side] = []
        left: dict[Hashable, Prose | None] = {}
        repeated: set[Hashable] = set()
        while len(sides) < most:
            layout = self._layout(side, card, left, lift)
            news = {key: rest for key, rest in layout.shown.items() if key not in repeated}
            is_unmarked = (PAGE, 0) in layout.owed and (PAGE, 0) not in layout.shown
            if layout.loses_a_label or is_unmarked or (layout.owed and not news):
                return None
            sides.append(layout.marks)
            for key, rest in news.items():
                is_head = layout.owed[key].element.name in HEADS and key not in left and rest is None
                if is_head and layout.lines.get(key, 0) <= _HEAD_LINES:
                    repeated.add(key)
                else:
                    left[key] = rest
            if all(key in repeated or left.get(key, True) is None for key in layout.owed):
                return sides
        return None

    def _numbered(self, side: Side, number: int, count: int) -> Side:
        """The mark was laid out at its widest, before the cards could be counted."""

        def final(mark: Mark) -> Mark:
            if not (mark.passage and mark.element.kind == "slot" and mark.element.name == PAGE):
                return mark
            value = Value(self.page_mark(number, count))
            return mark._replace(
                value=value, passage=self.prose(mark.element, value).set(mark.box.width, mark.passage.size)
            )

        return list(map(final, side))


def _words_left(layout: FaceLayout) -> int:
    rests = (layout.shown.get(key, box.prose) for key, box in layout.owed.items())
    return sum(rest.set(math.inf, 1).word_count for rest in rests if rest)
