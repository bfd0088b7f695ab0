"""Compares a face with a whole set of keys at once.

Each face of the set, at each turn, owns one byte (a lane) of a long integer. Adding one such integer for each
cell counts the shared cells in every lane together. A grid has at most 100 cells, so no lane overflows.
"""

from collections.abc import Sequence
from operator import getitem

from cardgen.games.codenames.keys.patterns import Patterns
from cardgen.games.codenames.rules import ROLES

_ONE_WHERE = {letter: bytes(ord(letter)) + b"\1" + bytes(255 - ord(letter)) for letter in ROLES}


class KeyLikeness:
    def __init__(self, patterns: Patterns, dealt: Sequence[str], among_themselves: bool = True) -> None:
        self._patterns = patterns
        self._views = [self._views_of(pattern) for pattern in dealt]
        self._lanes_per_key = len(self._views[0])
        self._lanes = self._lanes_per_key * len(dealt)
        cells = patterns.layout.cells
        letters = "".join([view for views in self._views for view in views]).encode()
        used = [(letter, _ONE_WHERE[letter]) for letter in patterns.layout.counts(None)]
        self._holding = [
            {letter: int.from_bytes(column.translate(ones), "little") for letter, ones in used}
            for column in [letters[cell::cells] for cell in range(cells)]
        ]
        """For each cell and letter, a 1 in the lanes that have that letter there."""
        self._ones = int.from_bytes(b"\1" * self._lanes, "little")
        self._rival_tops: dict[int | None, int] = {None: self._ones << 7}
        if among_themselves:
            own_tops = int.from_bytes(b"\x80" * self._lanes_per_key, "little")
            for key in range(len(dealt)):
                self._rival_tops[key] = self._ones << 7 ^ own_tops << 8 * self._lanes_per_key * key

    def shared(self, face: str) -> int:
        """In each lane, the number of cells that it shares with `face`."""
        return sum(map(getitem, self._holding, face))

    def shared_after_swap(self, shared: int, face: str, first: int, second: int) -> int:
        """What `shared(face)` becomes when two of the face's cells are exchanged."""
        here, there, one, other = self._holding[first], self._holding[second], face[first], face[second]
        return shared + here[other] + there[one] - here[one] - there[other]

    def excess(self, key: int | None, shared: int, allowed: int) -> int:
        """The shared cells beyond `allowed`, summed over the lanes of all keys but `key`, if that is one."""
        shared += self._ones * (127 - allowed)  # sets the top bit of just the lanes that are over
        total = 0
        while over := shared & self._rival_tops[key]:
            total += over.bit_count()
            shared -= self._ones
        return total

    def replace(self, key: int, pattern: str, cells: Sequence[int]) -> None:
        """Key number `key` is now `pattern`, which differs from what it was only in `cells`."""
        views = self._views_of(pattern)
        lane = 1 << 8 * self._lanes_per_key * key
        for number, (old, new) in enumerate(zip(self._views[key], views, strict=True)):
            landing = self._patterns.landings[number % len(self._patterns.turns)]
            for cell in cells:
                at = landing[cell]
                self._holding[at][old[at]] -= lane
                self._holding[at][new[at]] += lane
            lane <<= 8
        self._views[key] = views

    def _views_of(self, pattern: str) -> list[str]:
        return [view for face in self._patterns.faces(pattern) for view in self._patterns.turned(face)]
