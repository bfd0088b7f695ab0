"""What the players' pages and the spymasters' cards share: a grid of cells, each with a word or a picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.core.geometry import POINTS_PER_MM, Box
from cardgen.core.problems import CardgenError, MessageTemplate, Problem, warning
from cardgen.drawing.photos import Photo
from cardgen.games.codenames.grids.laid import Laid, shown_games
from cardgen.games.codenames.rules import Layout
from cardgen.inputs.pictures import Picture
from cardgen.inputs.words import Word
from cardgen.pieces.job import Job


class GridCell(NamedTuple):
    text: str
    """As it is printed, or the name of a picture."""
    hint: str
    back: str
    given: Word | Picture


class PrintedGame(NamedTuple):
    number: int
    code: str
    cells: Sequence[GridCell]


def printed_games(job: Job, games: Sequence[Laid], first: int, cased: Callable[[str], str]) -> list[PrintedGame]:
    """Raises CardgenError for letters that no font has."""

    def cell(text: str, given: Word | Picture) -> GridCell:
        return (
            GridCell(text, given.hint, given.back, given) if isinstance(given, Word) else GridCell(text, "", "", given)
        )

    shown = shown_games(games, first, cased)
    printed = [
        PrintedGame(number, code, list(map(cell, texts, laid)))
        for number, (laid, (code, texts)) in enumerate(zip(games, shown, strict=True), first)
    ]
    texts = {text: one.given.where for one in distinct(printed) if isinstance(one.given, Word) for text in one[:3]}
    if lacking := [problem for text, where in texts.items() for problem in job.setter.missing(str(text), where)]:
        raise CardgenError(*lacking[:20])
    return printed


def distinct(games: Sequence[PrintedGame]) -> list[GridCell]:
    return list({cell.text: cell for game in games for cell in game.cells}.values())


def cell_boxes(grid: Box, layout: Layout, gap: float) -> list[Box]:
    """In reading order, on the hundredths of a millimetre that a record keeps."""
    width, height = (grid.width + gap) / layout.columns, (grid.height + gap) / layout.rows
    return [
        Box(
            *(
                round(length, 2)
                for length in (grid.x + column * width, grid.y + row * height, width - gap, height - gap)
            )
        )
        for row in range(layout.rows)
        for column in range(layout.columns)
    ]


def photos_of(
    job: Job, cells: Sequence[GridCell], frame: Box, problems: list[Problem], is_main: bool
) -> dict[str, Photo]:
    """By their names. Raises CardgenError for those that cannot be read."""
    pictures = {cell.text: cell.given for cell in cells if isinstance(cell.given, Picture)}
    photos = {name: job.photo(picture, frame.size, problems, is_main) for name, picture in pictures.items()}
    if not all(photos.values()):
        raise CardgenError(*(problem for problem in problems if problem.severity == "error"))
    return {name: photo for name, photo in photos.items() if photo}


def too_small(template: MessageTemplate, sizes: Sequence[tuple[GridCell, str, float]], least: float) -> list[Problem]:
    """A warning for the few smallest of these texts, if they are under `least`."""
    small = sorted((one for one in sizes if one[2] < least), key=lambda one: one[2])[:5]
    return [
        warning("small-text", template, cell.given.where, word=text, points=size * POINTS_PER_MM)
        for cell, text, size in small
        if isinstance(cell.given, Word)
    ]
