"""The pen that writes PDF operators."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple, Self

from cardgen.core.geometry import Affine, Box, Point
from cardgen.core.path import Path
from cardgen.drawing.artwork import Stroke
from cardgen.drawing.paints import channels
from cardgen.drawing.pen import Look, Pen
from cardgen.drawing.photos import Photo
from cardgen.printing.glyphs import GlyphBook
from cardgen.typesetting.lines import Line

_COUNTS = {"move": (2, "m"), "line": (2, "l"), "curve": (6, "c"), "close": (0, "h")}
_STEPS = {
    places: {verb: f"%.{places}f " * count + f"{operator} " for verb, (count, operator) in _COUNTS.items()}
    for places in (0, 3)
}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


class Stamp(NamedTuple):
    """Art that is stored once and shown many times."""

    name: str
    operators: str
    uses: set[str]


class Stock:
    """The fonts, stamps and photos that some pens share."""

    def __init__(self, look: Look, numbers: Iterator[int]) -> None:
        """`numbers` name them apart from those of any other stock in the same file."""
        self.look, self.numbers = look, numbers
        self.glyphs = GlyphBook(numbers)
        self.stamps: dict[Hashable, Stamp] = {}
        self.photos: dict[Photo, str] = {}

    def fingerprint(self, art: Callable[[Pen], None]) -> str:
        """The same for any two that draw alike."""
        art(pen := PdfPen(self))
        return "\n".join(pen.operators)


class PdfPen(Pen):
    def __init__(self, stock: Stock) -> None:
        super().__init__(stock.look)
        self.stock = stock
        self.operators: list[str] = []
        self.uses: set[str] = set()

    def under(self, transform: Affine) -> Self:
        self.operators.append(_placing(transform))
        return self

    def clip(self, path: Path, holes: bool = False) -> Self:
        self.operators.append(f"q {traced(path)}{'W*' if holes else 'W'} n")
        return self

    def __exit__(self, *failure: object) -> None:
        self.operators.append("Q")

    def photo(self, photo: Photo, box: Box) -> None:
        if photo not in self.stock.photos:
            self.stock.photos[photo] = f"P{next(self.stock.numbers)}"
        self.uses.add(name := self.stock.photos[photo])
        self.operators.append(f"q {box.width:.3f} 0 0 {-box.height:.3f} {box.x:.3f} {box.bottom:.3f} cm/{name} Do Q")

    def stamp(self, art: Callable[..., None], *arguments: Hashable) -> None:
        if name := self._stored(art, arguments):
            self.operators.append(f"/{name} Do")

    def stamp_grid(
        self, art: Callable[..., None], cells: str, columns: int, origin: Point, pitch: float, *arguments: Hashable
    ) -> None:
        names = {cell: self._stored(art, (cell, *arguments)) for cell in sorted(set(cells))}
        if all(names.values()):
            self.operators.append(_grid_template(len(cells), columns, origin, pitch) % tuple(map(names.get, cells)))
        else:
            super().stamp_grid(art, cells, columns, origin, pitch, *arguments)

    def _stored(self, art: Callable[..., None], arguments: tuple[Hashable, ...]) -> str | None:
        """None for art that draws nothing."""
        stamp = self.stock.stamps.get((art, arguments))
        if stamp is None:
            inner = type(self)(self.stock)
            art(inner, *arguments)
            stamp = Stamp(f"S{next(self.stock.numbers)}", "\n".join(inner.operators), inner.uses)
            self.stock.stamps[art, arguments] = stamp
        if not stamp.operators:
            return None
        self.uses.add(stamp.name)
        return stamp.name

    def _fill(self, path: Path, colour: str, holes: bool) -> None:
        self.operators.append(f"{rgb(colour)} rg {traced(path)}{'f*' if holes else 'f'}")

    def _stroke(self, path: Path, colour: str, stroke: Stroke) -> None:
        dash = " ".join(f"{length:.2f}" for length in stroke.dash)
        style = f"{stroke.width:.3f} w [{dash}]0 d {_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j"
        self.operators.append(f"{rgb(colour)} RG {style} {traced(path)}S")

    def _show(self, line: Line, x: float, baseline: float, size: float, colour: str) -> None:
        self.operators.append(f"{_text_start(colour, size)}{x:.2f} {baseline:.2f} Tm{self.stock.glyphs.show(line)} ET")


@lru_cache(maxsize=512)
def traced(path: Path, places: int = 3) -> str:
    steps = _STEPS[places]
    # The cache takes -0.0 for 0, so both must print alike.
    return "".join([steps[verb] % numbers for verb, numbers in path.steps]).replace("-0.000 ", "0.000 ")


@cache
def rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in channels(colour))


@lru_cache(maxsize=16)
def _grid_template(count: int, columns: int, origin: Point, pitch: float) -> str:
    # Each step is relative to the last, which repeats and so compresses well.
    step = round(pitch, 3)
    across, down = f"1 0 0 1 {step} 0 cm", f"1 0 0 1 {-step * (columns - 1):.3f} {step} cm"
    cells = "".join(f"{across if index % columns else down}/%s Do " for index in range(1, count))
    return f"q 1 0 0 1 {origin[0]:.3f} {origin[1]:.3f} cm/%s Do {cells}Q"


@lru_cache(maxsize=256)
def _text_start(colour: str, size: float) -> str:
    return f"{rgb(colour)} rg BT {size:.3f} 0 0 -{size:.3f} "


@lru_cache(maxsize=1024)
def _placing(transform: Affine) -> str:
    places = 5 if max(map(abs, transform[:4])) > 0.1 else 9  # a drawing in large units needs more of them
    numbers = (f"{value:.{places}f}".rstrip("0").rstrip(".") for value in transform[:4])
    linear = " ".join("0" if number == "-0" else number for number in numbers)
    # Adding zero makes -0.0, which the cache takes for 0, print as 0.
    return f"q {linear} {transform.e + 0.0:.4f} {transform.f + 0.0:.4f} cm"
