"""Dice and draws that a seed repeats everywhere: Python promises its sequence for `Random.random` alone."""

from random import Random
from typing import TypeVar

from cardgen.games.spy_alley.setup import DIE_FACES

Thing = TypeVar("Thing")


class Dice:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def roll(self) -> int:
        return 1 + int(self._random() * DIE_FACES)

    def take(self, pile: list[Thing]) -> Thing:
        """Removes one at random, which is the same as taking the top of a shuffled pile."""
        return pile.pop(int(self._random() * len(pile)))
