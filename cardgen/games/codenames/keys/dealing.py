"""Deals keys that are valid, all different and evenly started, and then as fair as a bounded effort makes them."""

from collections.abc import Iterator, Sequence

from cardgen.core import limits
from cardgen.core.chance import Chance
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.games.codenames.keys.aims import SET_SIZE
from cardgen.games.codenames.keys.balance import Tally, even_out
from cardgen.games.codenames.keys.counting import count_keys, every_pattern
from cardgen.games.codenames.keys.patterns import Patterns
from cardgen.games.codenames.keys.repair import Repair, Standard
from cardgen.games.codenames.rules import Key, Layout

_ATTEMPTS = 6
_STEPS_PER_KEY = 40
_STEPS_OUT_OF_REACH = 3
"""For the later sets of a layout whose aims a full effort has already missed."""


def deal(layout: Layout, count: int, seed: int, plain: bool = False, owned: Sequence[Key] = ()) -> tuple[Key, ...]:
    """`count` keys, the same for a seed on every machine. With `plain` they are uniform shuffles.

    None is one of the `owned` keys, and a fair set stays far from them.
    """
    patterns = Patterns(layout)
    existing = count_keys(patterns)
    _check_count(layout, count, existing)
    chance = Chance(seed)
    # One team may start all the owned keys, and each team has only its share of those that exist.
    is_scarce = 2 * (count + len(patterns.starters) * len(owned)) > existing
    dealer = _Dealer(patterns, chance, is_scarce, list(map(patterns.of, owned)))
    # Teams take turns, so that starts are even within each set and over all of them.
    rota = chance.shuffled(patterns.starters)
    keys: list[Key] = []
    for first in range(0, count, SET_SIZE):
        starters = chance.shuffled([rota[at % len(rota)] for at in range(first, min(first + SET_SIZE, count))])
        dealt = dealer.plain_set(starters) if plain else dealer.fair_set(starters)
        keys += map(patterns.key, dealt, starters)
    return tuple(keys)


def _check_count(layout: Layout, count: int, existing: int) -> None:
    where = Where(field="count")
    if not 1 <= count <= limits.KEYS:
        raise CardgenError(
            error("count", msg("Cannot deal {count} keys. Ask for 1 to {most}."), where, count=count, most=limits.KEYS)
        )
    if count > existing:
        raise CardgenError(
            error(
                "too-many-keys",
                msg(
                    "Cannot deal {count} different keys: the layout '{layout}' has only {existing}, "
                    "as a turned key is the same key. Ask for {existing} or fewer, or use a larger grid."
                ),
                where,
                count=count,
                layout=layout.name,
                existing=existing,
            )
        )


class _Dealer:
    """Hands out sets of patterns, and never the same key twice."""

    def __init__(self, patterns: Patterns, chance: Chance, scarce: bool, owned: Sequence[str]) -> None:
        self._patterns = patterns
        self._chance = chance
        self._scarce = scarce
        self._taken = {twin for pattern in owned for twin in patterns.twins(pattern)}
        self._standard = Standard(patterns, self._taken, owned)
        self._within_reach = True
        self._supply = {starts: self._shuffles(patterns.counts(starts)) for starts in patterns.starters}

    def plain_set(self, starters: Sequence[str | None]) -> list[str]:
        return [self._take(next(self._supply[starts]), starts) for starts in starters]

    def fair_set(self, starters: Sequence[str | None]) -> list[str]:
        if self._scarce:  # most of the keys that exist are needed, so there is little to choose
            return self.plain_set(starters)
        attempts = []
        for attempt in range(_ATTEMPTS if self._within_reach else 1):
            if attempt >= _ATTEMPTS // 2:  # the new set's own fairness matters more than the last cell of distance
                self._standard.owned_distance = max(0, self._standard.owned_distance - 1)
            flaws, dealt = self._attempt(starters)
            attempts.append((flaws, dealt))
            if not flaws:
                break
        flaws, dealt = min(attempts)
        self._within_reach = self._within_reach and not flaws
        return list(map(self._take, dealt, starters))

    def _attempt(self, starters: Sequence[str | None]) -> tuple[int, list[str]]:
        dealt = [next(self._supply[starts]) for starts in starters]
        tally = Tally(self._patterns, dealt)
        even_out(dealt, tally, self._chance)
        repair = Repair(self._standard, dealt, tally, self._chance)
        flaws = repair.run(len(dealt) * (_STEPS_PER_KEY if self._within_reach else _STEPS_OUT_OF_REACH))
        return flaws + len(tally.uneven_rows()), dealt

    def _take(self, pattern: str, starts: str | None) -> str:
        """`pattern`, or a fresh shuffle if that key is already dealt."""
        while pattern in self._taken:
            pattern = next(self._supply[starts])
        self._taken.update(self._patterns.twins(pattern))
        return pattern

    def _shuffles(self, counts: dict[str, int]) -> Iterator[str]:
        if self._scarce:
            # Shuffling might never hit on the last few keys; a shuffled list of them all must.
            yield from self._chance.shuffled(every_pattern(counts))
            template = msg("This layout has too few keys besides those to avoid. Ask for fewer, or use a larger grid.")
            raise CardgenError(error("too-many-keys", template, Where(field="count")))
        symbols = "".join(symbol * count for symbol, count in counts.items())
        while True:
            yield "".join(self._chance.shuffled(symbols))
