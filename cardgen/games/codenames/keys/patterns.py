"""A key as one string, its pattern, so that one-sided and two-sided keys are dealt alike.

A pattern has a symbol for each word on the table. On a one-sided key that is the role's letter. On a two-sided
key it is a digit that stands for a pair of roles, so any reordering keeps the overlap table.
"""

from operator import itemgetter

from cardgen.games.codenames.rules import DUET_ROLES, ROLES, Key, Layout

_PAIRS = "012345678"
"""The entries of an overlap table in reading order."""
_FRONT = str.maketrans(_PAIRS, "".join(role * 3 for role in DUET_ROLES))
_BACK = str.maketrans(_PAIRS, DUET_ROLES * 3)
_FACES_SWAPPED = str.maketrans(_PAIRS, "036147258")


class Patterns:
    """The patterns of one layout."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.symbols = _PAIRS if layout.overlap else "".join(ROLES)
        self.starters: tuple[str | None, ...] = (None,) if layout.overlap else layout.teams
        # A two-sided key has a marked top edge, so it is never used on its side.
        self.turns = (0, 90, 180, 270) if layout.rows == layout.columns and not layout.overlap else (0, 180)
        """The clockwise angles at which a face can be used."""
        rows, columns = range(layout.rows), range(layout.columns)
        self._quarter_turn = itemgetter(*[row * layout.columns + column for column in columns for row in rows[::-1]])
        names = "".join(map(chr, range(layout.cells)))
        self.landings = [[view.index(name) for name in names] for view in self.turned(names)]
        """For each of `turns`, where each cell ends up."""

    def counts(self, starts: str | None) -> dict[str, int]:
        """How often each symbol stands in a valid pattern."""
        if overlap := self.layout.overlap:
            return dict(zip(_PAIRS, (count for row in overlap for count in row), strict=True))
        return self.layout.counts(starts)

    def faces(self, pattern: str) -> tuple[str, ...]:
        """The letters of each face, in the order of the words: a back is upside down."""
        if self.layout.overlap:
            return pattern.translate(_FRONT), pattern.translate(_BACK)
        return (pattern,)

    def turned(self, face: str) -> tuple[str, ...]:
        """`face` at each of `turns`."""
        if len(self.turns) == 2:
            return face, face[::-1]
        quarter = "".join(self._quarter_turn(face))
        return face, quarter, face[::-1], quarter[::-1]

    def twins(self, pattern: str) -> tuple[str, ...]:
        """Every pattern that is the same key: one for each of `turns`, then again with the faces swapped."""
        if self.layout.overlap:
            return self.turned(pattern) + self.turned(pattern[::-1].translate(_FACES_SWAPPED))
        return self.turned(pattern)

    def key(self, pattern: str, starts: str | None) -> Key:
        if self.layout.overlap:
            front, back = self.faces(pattern)
            return Key(front, None, back[::-1])
        return Key(pattern, starts)

    def of(self, key: Key) -> str:
        if not self.layout.overlap or key.back is None:
            return key.grid
        pairs = zip(map(DUET_ROLES.index, key.grid), map(DUET_ROLES.index, key.back[::-1]), strict=True)
        return "".join([_PAIRS[3 * front + back] for front, back in pairs])


def swapped(pattern: str, first: int, second: int) -> str:
    """`pattern` with the symbols of two cells exchanged."""
    if first > second:
        first, second = second, first
    return f"{pattern[:first]}{pattern[second]}{pattern[first + 1 : second]}{pattern[first]}{pattern[second + 1 :]}"
