"""Rids an even set of close keys, full lines and large groups, and keeps it even.

A flawed key tries swaps of two cells. A swap that would upset the tally is made only together with the opposite
swap in another key.
"""

from collections.abc import Container, Sequence

from cardgen.core.chance import Chance
from cardgen.games.codenames.keys.aims import distance_aim, group_aim, owned_distance_aim
from cardgen.games.codenames.keys.balance import Tally
from cardgen.games.codenames.keys.likeness import KeyLikeness
from cardgen.games.codenames.keys.patterns import Patterns, swapped
from cardgen.games.codenames.keys.shapes import Shapes

_SWAPS_PER_STEP = 12
_REPEAT_FLAWS = 10


class Standard:
    """What the keys of a layout are held to."""

    def __init__(self, patterns: Patterns, taken: Container[str], owned: Sequence[str]) -> None:
        self.patterns = patterns
        self.most_shared = patterns.layout.cells - distance_aim(patterns)
        self._taken = taken
        self._shapes = Shapes(patterns.layout)
        self._largest_group = group_aim(patterns.layout)
        self._owned = KeyLikeness(patterns, owned, among_themselves=False) if owned else None
        self.owned_distance = owned_distance_aim(patterns, len(owned)) if owned else 0

    def own_flaws(self, pattern: str) -> int:
        """The flaws of a key that do not depend on the rest of its set."""
        shapes, allowed = self._shapes, self._largest_group
        flaws = _REPEAT_FLAWS if pattern in self._taken else 0
        for face in self.patterns.faces(pattern):
            for team in shapes.teams(face):
                flaws += shapes.full_lines(team) + shapes.largest_group(team, allowed) - allowed
            if self._owned:
                flaws += self._owned.excess(None, self._owned.shared(face), len(face) - self.owned_distance)
        return flaws


class Repair:
    """Changes `dealt` in place."""

    def __init__(self, standard: Standard, dealt: list[str], tally: Tally, chance: Chance) -> None:
        self._standard = standard
        self._dealt = dealt
        self._tally = tally
        self._chance = chance
        self._likeness = KeyLikeness(standard.patterns, dealt)
        self._own_flaws = [standard.own_flaws(pattern) for pattern in dealt]
        self._compared: dict[int, tuple[int, list[tuple[str, int]]]] = {}

    def run(self, steps: int) -> int:
        """Returns the flaws that are left."""
        # A new flaw always involves a key that has just changed, so only those need another look.
        suspects = list(range(len(self._dealt)))
        while suspects and steps:
            key = self._chance.pick(suspects)
            if not self._compare(key)[0]:
                suspects.remove(key)
                continue
            steps -= 1
            partner = self._step(key)
            if partner not in suspects:
                suspects.append(partner)
        return sum(self._compare(key)[0] for key in suspects)

    def _step(self, key: int) -> int:
        """Makes the first swap that helps `key` and leaves the set no worse. Returns the last key that changed."""
        pattern, below = self._dealt[key], self._chance.below
        for _ in range(_SWAPS_PER_STEP):
            first, second = below(len(pattern)), below(len(pattern))
            one, other = pattern[first], pattern[second]
            if one == other:
                continue
            alone = self._tally.gain(pattern, first, second) >= 0
            partners = [at for at, rival in enumerate(self._dealt) if rival[first] == other and rival[second] == one]
            if not (alone or partners):
                continue
            # Now and then a swap that merely does no harm is let through, to get out of dead ends.
            needed = 1 if below(8) else 0
            gain = self._gain(key, first, second, needed)
            if gain < needed:
                continue
            if alone:
                self._swap(key, first, second)
                return key
            for partner in self._chance.shuffled(partners):
                if self._gain(partner, first, second, -gain) >= -gain:
                    self._swap(key, first, second)
                    self._swap(partner, first, second)
                    return partner
        return key

    def _compare(self, key: int) -> tuple[int, list[tuple[str, int]]]:
        """The flaws of a key, and each of its faces with the cells it shares with the set."""
        if key not in self._compared:
            flaws, faces = self._own_flaws[key], []
            for face in self._standard.patterns.faces(self._dealt[key]):
                shared = self._likeness.shared(face)
                flaws += self._likeness.excess(key, shared, self._standard.most_shared)
                faces.append((face, shared))
            self._compared[key] = flaws, faces
        return self._compared[key]

    def _gain(self, key: int, first: int, second: int, needed: int) -> int:
        """How many flaws a swap takes off a key. Below `needed`, the figure is not worked out in full."""
        gain, faces = self._compare(key)
        for face, shared in faces:
            after = self._likeness.shared_after_swap(shared, face, first, second)
            gain -= self._likeness.excess(key, after, self._standard.most_shared)
        if gain >= needed:
            gain -= self._standard.own_flaws(swapped(self._dealt[key], first, second))
        return gain

    def _swap(self, key: int, first: int, second: int) -> None:
        pattern = self._dealt[key] = self._tally.swap(self._dealt[key], first, second)
        self._likeness.replace(key, pattern, (first, second))
        self._own_flaws[key] = self._standard.own_flaws(pattern)
        self._compared.clear()
