"""What stands in a cell of a ticket or on a caller's slip: a word or a photo, with perhaps a second line."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from cardgen.core.geometry import POINTS_PER_MM, Box, Size, around
from cardgen.core.problems import Problem, msg, raise_errors, warning
from cardgen.drawing.pen import Align, Pen
from cardgen.drawing.photos import Photo
from cardgen.drawing.pictures import draw_photo
from cardgen.games.bingo.ticket_files import Callout
from cardgen.pieces.claims import Claims, says
from cardgen.pieces.glimpses import ShowsPictures, glimpse
from cardgen.pieces.job import Job
from cardgen.typesetting.fitting import SMALLEST_IN_HAND, FittedLines, fit
from cardgen.typesetting.shaping import Style

Line = tuple[str, Box, Style, float]
"""A text, its place in the cell, and the largest that it may be."""


class Cells:
    """All of one size. `lines` gives each word's texts, of which the first is the word itself."""

    def __init__(
        self,
        job: Job,
        calls: Mapping[str, Callout],
        room: Box,
        lines: Mapping[str, Sequence[Line]],
        align: Align = "centre",
    ) -> None:
        self._job, self._calls, self._lines, self._align = job, calls, lines, align
        self._frame = around(*room.centre, min(room.size))
        self._block = cache(self._set)
        self.problems: list[Problem] = []
        lacking = (job.setter.missing(line[0], calls[name].where) for name, some in lines.items() for line in some)
        raise_errors(problem for problems in lacking for problem in problems)
        self.photos: dict[str, Photo] = {}

    def load_photos(self, is_main: bool) -> None:
        job, size = self._job, self._frame.size
        pictured = {name: call.picture for name, call in self._calls.items() if call.picture}
        loaded = {name: job.photo(picture, size, self.problems, is_main) for name, picture in pictured.items()}
        raise_errors(self.problems)
        self.photos = {name: photo for name, photo in loaded.items() if photo}

    def _set(self, line: Line) -> FittedLines:
        text, box, style, size = line
        return fit(self._job.setter, self._job.look.directed_if_mixed(text), style, *box.size, size, 4)

    def smallest_word(self) -> float:
        return min((self._block(some[0]).size for some in self._lines.values()), default=float("inf"))

    def too_small(self) -> list[Problem]:
        sizes = [(self._block(line).size, line[0], name) for name, some in self._lines.items() for line in some]
        template = msg("'{word}' prints at only {points:.1f} pt, too small to read. Shorten it.")
        return [
            warning("small-text", template, self._calls[name].where, word=text, points=size * POINTS_PER_MM)
            for size, text, name in sorted(sizes)[:5]
            if size < SMALLEST_IN_HAND
        ]

    def draw(self, pen: Pen, name: str) -> None:
        """From the cell's top left corner."""
        if photo := self.photos.get(name):
            with pen.clip(pen.panel(photo.within(self._frame), self._frame.width * 0.05)):
                draw_photo(pen, photo, self._frame)
        for line in self._lines.get(name, ()):
            pen.block(self._block(line), line[1], "soft_ink" if line[2] == "regular" else "ink", self._align)

    def claims(self, placed: Iterable[tuple[str, Box]], *more: tuple[str, Box]) -> Claims:
        labels, glimpses = list(more), []
        for name, (x, y, _, _) in placed:
            labels += [(text, place(box, x, y)) for text, box, _, _ in self._lines.get(name, ())]
            if photo := self.photos.get(name):
                glimpses.append(glimpse(name, photo.within(place(self._frame, x, y)), photo.data))
        return (*says(*labels), *([ShowsPictures(tuple(glimpses))] if glimpses else []))


def place(box: Box, x: float, y: float) -> Box:
    """A box of the cell that lies there, with a little to spare."""
    return Box(box.x + x - 0.1, box.y + y - 0.1, box.width + 0.2, box.height + 0.2)


def tiled(area: Box, columns: int, rows: int, gap: float) -> list[Box]:
    """In reading order."""
    size = Size((area.width + gap) / columns - gap, (area.height + gap) / rows - gap)
    return [
        Box(area.x + column * (size.width + gap), area.y + row * (size.height + gap), *size)
        for row in range(rows)
        for column in range(columns)
    ]
