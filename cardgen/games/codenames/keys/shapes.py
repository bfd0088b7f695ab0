"""Full lines and side-by-side groups of one team, found with a bit for each cell."""

from cardgen.games.codenames.rules import LETTERS, ROLES, Layout

_SHORTEST_LINE = 3  # on a narrower grid, a team can hardly help filling lines


class Shapes:
    def __init__(self, layout: Layout) -> None:
        rows, columns = layout.rows, layout.columns
        first_row = (1 << columns) - 1
        first_column = sum(1 << row * columns for row in range(rows))
        self._columns = columns
        self._not_first_column = ~first_column
        self._not_last_column = ~(first_column << columns - 1)
        lines = [first_row << row * columns for row in range(rows)] + [first_column << at for at in range(columns)]
        self._lines = [line for line in lines if line.bit_count() >= _SHORTEST_LINE]
        letters = "".join(ROLES).encode()
        self._as_bits = [
            bytes.maketrans(letters, bytes(b"01"[letter == ord(LETTERS[team])] for letter in letters))
            for team in layout.teams
        ]

    def teams(self, face: str) -> list[int]:
        """The cells of each team."""
        letters = face.encode()
        return [int(letters.translate(as_bits), 2) for as_bits in self._as_bits]

    def full_lines(self, team: int) -> int:
        full = 0
        for line in self._lines:
            if team & line == line:
                full += 1
        return full

    def largest_group(self, team: int, at_least: int) -> int:
        """The size of the largest group, or `at_least` if that is more. Groups too small to matter are skipped."""
        columns, not_first, not_last = self._columns, self._not_first_column, self._not_last_column
        largest = at_least or min(team, 1)
        team &= team << columns | team >> columns | team << 1 & not_first | team >> 1 & not_last  # lone cells go
        while team.bit_count() > largest:
            group, grown = 0, team & -team
            while grown != group:
                group = grown
                grown |= team & (group << columns | group >> columns | group << 1 & not_first | group >> 1 & not_last)
            largest = max(largest, group.bit_count())
            team ^= group
        return largest
