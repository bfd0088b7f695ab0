"""The pen that all art draws with, in millimetres with y running down. Each writer has a kind of its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from cardgen.core.geometry import Affine, Box, Point, placing
from cardgen.core.path import Path
from cardgen.drawing import shapes
from cardgen.drawing.artwork import Stroke
from cardgen.drawing.icons import OwnIcon, icon_outline
from cardgen.drawing.paints import Paint
from cardgen.drawing.photos import Photo
from cardgen.drawing.themes.theme import Theme
from cardgen.language.direction import RIGHT_TO_LEFT_MARK, from_the_right
from cardgen.typesetting.fitting import FittedLines, fit
from cardgen.typesetting.lines import Line
from cardgen.typesetting.shaping import Style, Typesetter

Align = Literal["start", "left", "centre", "right", "end"]
"""`start` and `end` follow the language. What lies as on the table, such as a key, uses `left` and `right`."""
Ink = Paint | str
"""A paint, or its role in the theme."""

_SHARE: dict[Align, float] = {"start": 0, "left": 0, "centre": 0.5, "right": 1, "end": 1}
_WRAP_BELOW, _MOST_LINES = 3.2, 4
_SHORT = 12  # characters; a price and its currency stay together
_placing = lru_cache(maxsize=1024)(placing)


class Look(NamedTuple):
    """What every pen of a run draws with."""

    setter: Typesetter
    theme: Theme
    ink: str
    is_right_to_left: bool = False

    def facing(self, box: Box, frame: Box) -> Box:
        """A box of a layout that reads from the left, mirrored in its frame if the language reads from the right."""
        return box._replace(x=frame.x + frame.right - box.right) if self.is_right_to_left else box

    def directed(self, text: str) -> str:
        """Text that runs the way of the language, even if it starts with a name in another script or has no letter."""
        return RIGHT_TO_LEFT_MARK + text if self.is_right_to_left else text

    def directed_if_mixed(self, text: str) -> str:
        """A user's text that is wholly in another script keeps its own direction."""
        return from_the_right(text) if self.is_right_to_left else text

    def share(self, align: Align) -> float:
        """How much of the spare room is on the left."""
        return 1 - _SHARE[align] if self.is_right_to_left and align in ("start", "end") else _SHARE[align]


class Pen(ABC):
    def __init__(self, look: Look) -> None:
        self.look = look
        self.setter, self.theme, self.facing = look.setter, look.theme, look.facing
        self._mode = Paint._fields.index(look.ink)

    # What a writer provides.

    @abstractmethod
    def under(self, transform: Affine) -> Self:
        """Use in `with`: draws in the terms that `transform` maps to the present ones."""

    @abstractmethod
    def clip(self, path: Path, holes: bool = False) -> Self:
        """Use in `with`: draws only inside the path."""

    @abstractmethod
    def __exit__(self, *failure: object) -> None: ...

    @abstractmethod
    def photo(self, photo: Photo, box: Box) -> None: ...

    @abstractmethod
    def stamp(self, art: Callable[..., None], *arguments: Hashable) -> None:
        """Draws `art(pen, *arguments)`, which a writer may store once however often it is used."""

    @abstractmethod
    def _fill(self, path: Path, colour: str, holes: bool) -> None: ...

    @abstractmethod
    def _stroke(self, path: Path, colour: str, stroke: Stroke) -> None: ...

    @abstractmethod
    def _show(self, line: Line, x: float, baseline: float, size: float, colour: str) -> None: ...

    # What art draws with.

    def __enter__(self) -> Self:
        return self

    def at(self, x: float, y: float, turn: float = 0, scale: float = 1, mirror: bool = False) -> Self:
        """Use in `with`: moves the origin, then turns clockwise by degrees, scales and mirrors."""
        return self.under(_placing(x, y, turn, scale, mirror))

    def from_the_start(self, width: float) -> Self:
        """Use in `with`: mirrors art that is this wide, and has no text, if the language reads from the right."""
        is_mirrored = self.look.is_right_to_left
        return self.at(width * is_mirrored, 0, mirror=is_mirrored)

    def colour(self, paint: Ink) -> str | None:
        """In this run's ink mode."""
        return (self.theme.paint(paint) if isinstance(paint, str) else paint)[self._mode]

    def panel(self, box: Box, radius: float) -> Path:
        """A rectangle with corners as round as the theme likes them. `radius` is the usual one."""
        return shapes.rect(box, radius * self.theme.corners)

    def fill(self, path: Path, paint: Ink, holes: bool = False) -> None:
        """With `holes`, a shape inside another is cut out of it."""
        if path and (colour := self.colour(paint)):
            self._fill(path, colour, holes)

    def stroke(self, path: Path, paint: Ink, width: float, dash: tuple[float, ...] = (), rounded: bool = False) -> None:
        self.trace(path, paint, Stroke(width, dash, "round", "round") if rounded else Stroke(width, dash))

    def trace(self, path: Path, paint: Ink, stroke: Stroke) -> None:
        if path and (colour := self.colour(paint)):
            self._stroke(path, colour, stroke)

    def icon(self, name: str, x: float, y: float, size: float, paint: Ink, turn: float = 0) -> None:
        """An icon centred on a point."""
        with self.at(x, y, turn, size):
            self.stamp(_icon, name, paint)

    def stamp_grid(
        self, art: Callable[..., None], cells: str, columns: int, origin: Point, pitch: float, *arguments: Hashable
    ) -> None:
        """Stamps `art(pen, cell, *arguments)` for each of `cells`, in rows from `origin`."""
        for index, cell in enumerate(cells):
            row, column = divmod(index, columns)
            with self.at(origin[0] + column * pitch, origin[1] + row * pitch):
                self.stamp(art, cell, *arguments)

    def text(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        paint: Ink,
        style: Style = "bold",
        align: Align = "left",
    ) -> None:
        """One line at a fixed size, in mm to the em."""
        if colour := self.colour(paint):
            line = self.setter.shape(text, style)
            self._show(line, x - line.width * size * self.look.share(align), baseline, size, colour)

    def label(
        self,
        text: str,
        box: Box,
        size: float,
        paint: Ink,
        style: Style = "bold",
        align: Align = "centre",
        lines: int = 1,
    ) -> None:
        """Text in the middle of a box, wrapped to at most `lines` and shrunk until it fits.

        Text that would be hard to read so takes more lines.
        """
        text = self.look.directed_if_mixed(text)
        block = fit(self.setter, text, style, box.width, box.height, size, lines)
        if block.size < min(size * 0.75, _WRAP_BELOW) and lines < _MOST_LINES and len(text) > _SHORT:
            block = fit(self.setter, text, style, box.width, box.height, size, _MOST_LINES)
        self.note_size(text, block.size)
        self.block(block, box, paint, align)

    def note_size(self, text: str, size: float) -> None:  # noqa: B027 (only one kind of pen cares)
        """Told how large a text came out, once it has been made to fit."""

    def block(self, block: FittedLines, box: Box, paint: Ink, align: Align = "centre") -> None:
        if colour := self.colour(paint):
            middle, share = box.y + box.height / 2, self.look.share(align)
            for line, baseline in zip(block.lines, block.baselines, strict=True):
                x = box.x + (box.width - line.width * block.size) * share
                self._show(line, x, middle + baseline, block.size, colour)


def _icon(pen: Pen, name: str, paint: Ink) -> None:
    if isinstance(name, OwnIcon):
        name.draw(pen, paint)
        return
    outline, centred = icon_outline(name)
    with pen.under(centred):
        pen.fill(outline, paint)
