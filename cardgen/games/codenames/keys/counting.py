"""How many different keys a layout has, and which."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import factorial, prod

from cardgen.games.codenames.keys.patterns import Patterns


def count_keys(patterns: Patterns) -> int:
    """The most keys that can be dealt, by Burnside's lemma: the mean of the patterns that each symmetry keeps."""
    layout = patterns.layout
    counts = list(patterns.counts(patterns.starters[0]).values())
    kept = [_orderings(counts), _kept_by_turn(counts, 2)]
    if len(patterns.turns) == 4:
        kept += [_kept_by_turn(counts, 4)] * 2
    if layout.overlap and layout.overlap == tuple(zip(*layout.overlap, strict=True)):
        kept += _kept_by_swapping_faces(layout.overlap)
    # Every team starts equally many, so even starts cost nothing. Teams of one size share the same grids.
    starters = len(patterns.starters) if len(set(layout.agents)) > 1 else 1
    return sum(kept) // len(kept) * starters


def every_pattern(counts: dict[str, int]) -> Iterator[str]:
    """Each ordering of these symbols, once."""
    (commonest, most), *others = sorted(counts.items(), key=lambda item: -item[1])
    if not others:
        yield commonest * most
        return
    symbol, count = others.pop()
    for rest in every_pattern({commonest: most, **dict(others)}):
        for cells in combinations(range(len(rest) + count), count):
            pattern = list(rest)
            for cell in cells:
                pattern.insert(cell, symbol)
            yield "".join(pattern)


def _orderings(counts: Sequence[int]) -> int:
    return factorial(sum(counts)) // prod(map(factorial, counts))


def _kept_by_turn(counts: Sequence[int], cycle: int) -> int:
    """A turn moves cells in rings of `cycle`, each of which must hold one symbol. Only a centre cell is left over."""
    if sum(count % cycle for count in counts) > 1:
        return 0
    return _orderings([count // cycle for count in counts])


def _kept_by_swapping_faces(overlap: Sequence[Sequence[int]]) -> list[int]:
    """The patterns kept when each word's two roles are exchanged: in place, and with a half turn."""
    alike = [overlap[role][role] for role in range(3)]
    unlike = [overlap[0][1], overlap[0][2], overlap[1][2]]
    in_place = 0 if any(unlike) else _orderings(alike)
    if sum(count % 2 for count in alike) > 1:
        return [in_place, 0]
    # Opposite cells hold a pair of roles and its reverse, either way round.
    return [in_place, _orderings([count // 2 for count in alike] + unlike) << sum(unlike)]
