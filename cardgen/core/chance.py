"""Random choices that a seed repeats everywhere.

Python promises the same sequence in every version for `Random.random` alone, not for `shuffle` or `choice`.
"""

import os
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Chance:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self._random() * len(items))]

    def take(self, pile: list[Item]) -> Item:
        """Removes one at random, which is the same as taking the top of a shuffled pile."""
        return pile.pop(int(self._random() * len(pile)))

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        random = self._random
        return sorted(items, key=lambda _: random())


def fresh_seed() -> int:
    """Short enough to copy from a footer."""
    return int.from_bytes(os.urandom(4)) % 1_000_000


def even_hands(count: int, cells: int, games: int, chance: Chance) -> list[list[int]]:
    """No word comes round again until every other has been dealt."""
    hands = []
    pile: list[int] = []
    for _ in range(games):
        hand, pile = pile[:cells], pile[cells:]
        if lacking := cells - len(hand):
            more = chance.shuffled(word for word in range(count) if word not in hand)
            pile = chance.shuffled(more[lacking:] + hand)
            hand += more[:lacking]
        hands.append(hand)
    return hands
