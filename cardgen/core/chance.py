"""Random choices that a seed repeats everywhere.

Python promises the same sequence in every version for `Random.random` alone, not for `shuffle` or `choice`.
"""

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

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        random = self._random
        return sorted(items, key=lambda _: random())
