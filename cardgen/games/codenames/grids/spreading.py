"""Spreads words over games: evenly, and with none beside a word that contains it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import combinations, islice

from cardgen.core.chance import Chance, even_hands

_TRIES = 400
"""Other words, for one that clashes. It bounds the effort on a list in which nearly all do."""


def spread(texts: Sequence[str], cells: int, games: int, seed: int) -> list[list[int]]:
    """For each game, indexes into `texts` in reading order. They are in one letter case; an empty one never clashes."""
    # The order of the words is public, so it must not come from the stream that shuffles the keys.
    chance = Chance(int.from_bytes(sha256(f"words {seed}".encode()).digest()))
    hands = even_hands(len(texts), cells, games, chance)
    _Parting(texts, hands, chance).run()
    return [chance.shuffled(hand) for hand in hands]


def clashes(texts: Sequence[str]) -> list[tuple[int, int]]:
    """The pairs of which one contains the other."""
    return [pair for pair in combinations(range(len(texts)), 2) if _clash(texts[pair[0]], texts[pair[1]])]


def _clash(one: str, other: str) -> bool:
    return bool(one and other) and (one in other or other in one)


class _Parting:
    """Changes `hands` in place. It keeps them even unless only an uneven change parts two words."""

    def __init__(self, texts: Sequence[str], hands: list[list[int]], chance: Chance) -> None:
        self._texts, self._hands = texts, hands
        self._uses = Counter(word for hand in hands for word in hand)
        self._by_chance = chance.shuffled(range(len(texts)))

    def run(self) -> None:
        for mend in (self._replace_evenly, self._trade, self._replace):
            for hand in self._hands:
                while any(mend(hand, word) for word in self._clashing(hand)):
                    pass

    def _clashing(self, hand: list[int]) -> list[int]:
        """The worst first, and of those the most used."""
        counts = Counter(hand[place] for pair in clashes([self._texts[word] for word in hand]) for place in pair)
        return sorted(counts, key=lambda word: (-counts[word], -self._uses[word]))[:4]

    def _count(self, word: int, hand: list[int], without: int) -> int:
        return sum(_clash(self._texts[word], self._texts[other]) for other in hand if other != without)

    def _replace_evenly(self, hand: list[int], word: int) -> bool:
        return self._replace(hand, word, fewer_than=self._uses[word])

    def _replace(self, hand: list[int], word: int, fewer_than: float = float("inf")) -> bool:
        spare = (other for other in self._by_chance if self._uses[other] < fewer_than and other not in hand)
        before = self._count(word, hand, word)
        for other in sorted(islice(spare, _TRIES), key=self._uses.__getitem__):
            if self._count(other, hand, word) < before:
                hand[hand.index(word)] = other
                self._uses.update({word: -1, other: 1})
                return True
        return False

    def _trade(self, hand: list[int], word: int) -> bool:
        before = self._count(word, hand, word)
        for theirs, other in islice(self._offers(hand, word), _TRIES):
            if self._count(other, hand, word) < before and not self._count(word, theirs, other):
                hand[hand.index(word)], theirs[theirs.index(other)] = other, word
                return True
        return False

    def _offers(self, hand: list[int], word: int) -> Iterator[tuple[list[int], int]]:
        for theirs in self._hands:
            if word not in theirs:
                yield from ((theirs, other) for other in theirs if other not in hand)
