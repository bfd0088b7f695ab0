"""Spreads every role evenly over the cells, by swapping cells within keys."""

from cardgen.core.chance import Chance
from cardgen.games.codenames.keys.patterns import Patterns, swapped

_STEPS_PER_CELL = 100


class Tally:
    """How often each cell has each role, on each face, in a set of patterns."""

    def __init__(self, patterns: Patterns, dealt: list[str]) -> None:
        cells = patterns.layout.cells
        by_role: dict[tuple[int, str], list[int]] = {}
        self.rows_of: dict[str, list[list[int]]] = {}
        """For each symbol, the counts that it adds to: one row for each face."""
        for symbol in patterns.symbols:
            roles = enumerate(patterns.faces(symbol))
            self.rows_of[symbol] = [by_role.setdefault(role, [0] * cells) for role in roles]
        letters = "".join(dealt)
        for cell in range(cells):
            column = letters[cell::cells]
            for symbol, rows in self.rows_of.items():
                for row in rows:
                    row[cell] += column.count(symbol)
        self._rows = [row for row in by_role.values() if any(row)]

    def uneven_rows(self) -> list[list[int]]:
        return [row for row in self._rows if max(row) - min(row) > 1]

    def gain(self, pattern: str, first: int, second: int) -> int:
        """Half of what a swap takes off the sum of squared counts. At 0, an even tally stays even."""
        gain = 0
        for one, other in zip(self.rows_of[pattern[first]], self.rows_of[pattern[second]], strict=True):
            if one is not other:
                gain += one[first] - one[second] + other[second] - other[first] - 2
        return gain

    def swap(self, pattern: str, first: int, second: int) -> str:
        """Counts the swap, and returns the new pattern."""
        for source, target in ((first, second), (second, first)):
            for row in self.rows_of[pattern[source]]:
                row[source] -= 1
                row[target] += 1
        return swapped(pattern, first, second)


def even_out(dealt: list[str], tally: Tally, chance: Chance) -> None:
    """Moves roles from the cells that have them most to those that have them least."""
    for _ in range(_STEPS_PER_CELL * len(dealt[0])):
        uneven = tally.uneven_rows()
        if not uneven:
            return
        row = chance.pick(uneven)
        most = max(row)
        source = chance.pick([cell for cell, count in enumerate(row) if count == most])
        least = min(row)
        target = chance.pick([cell for cell, count in enumerate(row) if count == least])
        symbols = [symbol for symbol, rows in tally.rows_of.items() if any(own is row for own in rows)]
        gains = {
            key: tally.gain(pattern, source, target)
            for key, pattern in enumerate(dealt)
            if pattern[source] in symbols and pattern[target] not in symbols
        }
        best = max(gains.values())
        # A rare step backwards is the way out when only a chain of swaps would help.
        if best >= 0 or chance.below(8) == 0:
            key = chance.pick([key for key, gain in gains.items() if gain == best])
            dealt[key] = tally.swap(dealt[key], source, target)
