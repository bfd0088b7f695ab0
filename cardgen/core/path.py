"""An outline as data, which any writer can trace: lines and cubic curves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Literal

from cardgen.core.geometry import Affine, Box, Point

Step = tuple[Literal["move", "line", "curve", "close"], tuple[float, ...]]
"""What to do, and its points as x, y, x, y and so on. A curve has two handles and then its end."""

CLOSE: Step = ("close", ())


@dataclass(frozen=True, slots=True)
class Path:
    """Add paths together to paint several at once."""

    steps: tuple[Step, ...] = ()

    def __add__(self, other: "Path") -> "Path":
        return Path(self.steps + other.steps)

    def __bool__(self) -> bool:
        return bool(self.steps)

    def transformed(self, transform: Affine) -> "Path":
        return Path(
            tuple(
                (verb, tuple(chain.from_iterable(transform(*point) for point in _points(numbers))))
                for verb, numbers in self.steps
            )
        )

    def segments(self) -> list[tuple[Point, Point]]:
        """Its straight lines."""
        pairs = pairwise(self.steps)
        return [((a[-2], a[-1]), (b[0], b[1])) for (_, a), (verb, b) in pairs if verb == "line" and a]

    @property
    def bounds(self) -> Box:
        """Of its points and handles, which for most shapes is that of the ink."""
        xs, ys = zip(*(point for _, numbers in self.steps for point in _points(numbers)), strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


NOTHING = Path()


def joined(paths: Iterable[Path]) -> Path:
    return Path(tuple(chain.from_iterable(path.steps for path in paths)))


def on_to(*points: Point) -> Path:
    """Straight lines that carry on from the path that this is added to."""
    return Path(tuple(("line", point) for point in points))


def _points(numbers: tuple[float, ...]) -> Iterator[Point]:
    return zip(numbers[::2], numbers[1::2], strict=True)
