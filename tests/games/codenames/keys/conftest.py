"""Layouts, and slow but obvious versions of the key rules that share no code with cardgen's."""

from collections import Counter
from itertools import combinations

import pytest

from cardgen.games.codenames.rules import Layout

LAYOUTS = (
    Layout("classic", 5, 5, (9, 8), 7, 1),
    Layout("pictures", 4, 5, (8, 7), 4, 1),
    Layout("easy", 4, 4, (6, 5), 5, 0),
    Layout("three-teams", 5, 5, (6, 5, 5), 8, 1),
    Layout("duet", 5, 5, (9,), 13, 3, ((3, 5, 1), (5, 7, 1), (1, 1, 1))),
)


class Naive:
    def __init__(self, layout):
        self.layout = layout

    def rows(self, face):
        width = self.layout.columns
        return [face[first : first + width] for first in range(0, len(face), width)]

    def faces(self, key):
        return [key.grid, key.back] if key.back else [key.grid]

    def turns(self, face):
        if self.layout.rows != self.layout.columns or self.layout.overlap:
            return [face, face[::-1]]
        turns = [face]
        for _ in range(3):
            turns.append("".join("".join(row) for row in zip(*self.rows(turns[-1])[::-1], strict=True)))
        return turns

    def identity(self, key):
        if key.back is None:
            return min(self.turns(key.grid))
        return tuple(min(sorted([key.grid, key.back]), sorted([key.grid[::-1], key.back[::-1]])))

    def assert_sound(self, keys):
        """Valid, distinct and evenly started."""
        layout = self.layout
        teams = ["red", "blue", "green"][: len(layout.agents)]
        for key in keys:
            if layout.overlap:
                words = Counter(zip(key.grid, key.back[::-1], strict=True))
                assert tuple(tuple(words[front, back] for back in "GNA") for front in "GNA") == layout.overlap
                assert key.starts is None
            else:
                order = (teams * 2)[teams.index(key.starts) :]
                agents = "".join(team[0].upper() * count for team, count in zip(order, layout.agents, strict=False))
                assert sorted(key.grid) == sorted(agents + "N" * layout.bystanders + "A" * layout.assassins)
                assert key.back is None
        assert len({self.identity(key) for key in keys}) == len(keys)
        starts = [sum(key.starts == team for key in keys) for team in teams]
        assert max(starts) - min(starts) <= 1

    def distance(self, keys):
        views = [[turn for face in self.faces(key) for turn in self.turns(face)] for key in keys]
        return min(
            sum(map(str.__ne__, face, view))
            for one, other in combinations(range(len(keys)), 2)
            for face in self.faces(keys[one])
            for view in views[other]
        )

    def cell_range(self, keys, letter):
        sides = zip(*map(self.faces, keys), strict=True)
        counts = [cell.count(letter) for side in sides for cell in zip(*side, strict=True)]
        return min(counts), max(counts)

    def full_lines(self, keys):
        grids = [self.rows(face) for key in keys for face in self.faces(key)]
        lines = [line for rows in grids for line in [*rows, *zip(*rows, strict=True)]]
        return sum(len(line) > 2 and set(line) in ({"R"}, {"B"}, {"G"}) for line in lines)

    def largest_group(self, keys):
        largest = 0
        for face in [face for key in keys for face in self.faces(key)]:
            left = {divmod(cell, self.layout.columns): letter for cell, letter in enumerate(face) if letter in "RBG"}
            while left:
                first, team = left.popitem()
                group = [first]
                for row, column in group:
                    for beside in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                        if left.get(beside) == team:
                            del left[beside]
                            group.append(beside)
                largest = max(largest, len(group))
        return largest


@pytest.fixture
def naive():
    return Naive


@pytest.fixture
def layouts():
    return {layout.name: layout for layout in LAYOUTS}
