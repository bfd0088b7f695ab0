"""Measures how fair a set of valid keys is."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.games.codenames.keys.aims import SET_SIZE, distance_aim, group_aim
from cardgen.games.codenames.keys.likeness import KeyLikeness
from cardgen.games.codenames.keys.patterns import Patterns
from cardgen.games.codenames.keys.shapes import Shapes
from cardgen.games.codenames.rules import ROLES, Key, Layout


class Fairness(NamedTuple):
    """`distance`, `cell_range` and `even_cells` hold within each run of 40 keys; the rest is over all keys."""

    count: int  # type: ignore[assignment]  # hides tuple.count, which nothing needs
    starts: Mapping[str, int]
    """How many keys each team starts. Empty for two-sided keys."""
    distance: int | None
    """The fewest cells in which faces of two keys differ, in any usable rotation. None for a single key."""
    distance_aim: int
    cell_range: Mapping[str, tuple[int, int]]
    """For each role, the least and most times that one cell of one face has it. A short last set is left out."""
    even_cells: bool
    """No cell has a role more than once more often than another cell."""
    full_lines: int
    """Rows and columns, of three cells or more, that one team fills."""
    largest_group: int
    """The most agents of one team that are joined side by side."""
    group_aim: int

    @property
    def fair(self) -> bool:
        """Even starts, even cells, no full line, and both aims met."""
        return (
            max(self.starts.values(), default=0) - min(self.starts.values(), default=0) <= 1
            and (self.distance is None or self.distance >= self.distance_aim)
            and self.even_cells
            and not self.full_lines
            and self.largest_group <= self.group_aim
        )


def measure(layout: Layout, keys: Sequence[Key]) -> Fairness:
    patterns = Patterns(layout)
    sets = [keys[first : first + SET_SIZE] for first in range(0, len(keys), SET_SIZE)]
    starters = [key.starts for key in keys]
    cell_range, even_cells = _cell_range(layout, sets)
    full_lines, largest_group = _shapes(layout, _faces(keys))
    return Fairness(
        count=len(keys),
        starts={team: starters.count(team) for team in patterns.starters if team},
        distance=_least_distance(patterns, sets),
        distance_aim=distance_aim(patterns),
        cell_range=cell_range,
        even_cells=even_cells,
        full_lines=full_lines,
        largest_group=largest_group,
        group_aim=group_aim(layout),
    )


def distance_between(layout: Layout, keys: Sequence[Key], owned: Sequence[Key]) -> int:
    """The fewest cells in which a face of one of `keys` differs from an owned one, in any usable rotation."""
    patterns = Patterns(layout)
    likeness = KeyLikeness(patterns, list(map(patterns.of, owned)), among_themselves=False)
    most_shared = 0
    for face in (face for key in keys for face in patterns.faces(patterns.of(key))):
        shared = likeness.shared(face)
        while likeness.excess(None, shared, most_shared):
            most_shared += 1
    return layout.cells - most_shared


def heat_maps(layout: Layout, keys: Sequence[Key]) -> list[dict[str, tuple[int, ...]]]:
    """For each role, how often each cell has it: on all faces, as a player sees them, and then on each side."""
    return [_heat(layout, faces) for faces in (_faces(keys), *_sides(keys))]


def _faces(keys: Sequence[Key]) -> list[str]:
    return [face for side in _sides(keys) for face in side]


def _sides(keys: Sequence[Key]) -> list[list[str]]:
    """The fronts, and the backs if there are any."""
    fronts, backs = [key.grid for key in keys], [key.back for key in keys if key.back]
    return [fronts, backs] if backs else [fronts]


def _heat(layout: Layout, faces: Sequence[str]) -> dict[str, tuple[int, ...]]:
    letters, cells = "".join(faces), layout.cells
    columns = [letters[cell::cells] for cell in range(cells)]
    return {ROLES[letter]: tuple([column.count(letter) for column in columns]) for letter in layout.counts(None)}


def _cell_range(layout: Layout, sets: Sequence[Sequence[Key]]) -> tuple[dict[str, tuple[int, int]], bool]:
    ranges: dict[str, tuple[int, int]] = {}
    even = True
    for keys in sets:
        for side in _sides(keys):
            for role, counts in _heat(layout, side).items():
                least, most = min(counts), max(counts)
                even = even and most - least <= 1
                if len(keys) == len(sets[0]):
                    so_far = ranges.get(role, (least, most))
                    ranges[role] = min(least, so_far[0]), max(most, so_far[1])
    return ranges, even


def _least_distance(patterns: Patterns, sets: Sequence[Sequence[Key]]) -> int | None:
    if not sets or len(sets[0]) < 2:
        return None
    most_shared = 0
    for keys in sets:
        dealt = [patterns.of(key) for key in keys]
        likeness = KeyLikeness(patterns, dealt)
        for key, pattern in enumerate(dealt):
            for face in patterns.faces(pattern):
                shared = likeness.shared(face)
                while likeness.excess(key, shared, most_shared):
                    most_shared += 1
    return patterns.layout.cells - most_shared


def _shapes(layout: Layout, faces: Sequence[str]) -> tuple[int, int]:
    shapes = Shapes(layout)
    full_lines = largest_group = 0
    for face in faces:
        for team in shapes.teams(face):
            full_lines += shapes.full_lines(team)
            largest_group = shapes.largest_group(team, largest_group)
    return full_lines, largest_group
