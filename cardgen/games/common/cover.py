"""What a game shows of itself on its box and over its rules."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.geometry import Box, Size
from cardgen.core.problems import Problem
from cardgen.drawing import shapes
from cardgen.drawing.graphics import Cropped, Shown, draw_shown
from cardgen.drawing.pen import Pen
from cardgen.drawing.pictures import Emblem, Monogram, Sitter, window_of
from cardgen.drawing.scenes import draw_scene
from cardgen.drawing.themes.palettes import Palette
from cardgen.drawing.themes.theme import Figure, Theme
from cardgen.inputs.pictures import Picture
from cardgen.pieces.job import Job

Somebody = Figure | Picture | Emblem | Monogram


class Cover(NamedTuple):
    tagline: str
    players: str
    blurb: str
    hues: tuple[Palette, Palette]
    cast: Sequence[tuple[Somebody, Palette]]
    """Who is shown, unless the deck has a cover picture."""
    icons: tuple[str, str] | None = None
    """For the walls of the lid, in place of the theme's."""


def couple(theme: Theme, first: int = 0, second: int = 1) -> tuple[Figure, Figure]:
    return theme.person("agents", first), theme.person("agents", second)


def second_line(job: Job, usual: str) -> str:
    """What stands under the title, in capitals."""
    return job.upper(job.personal.subtitle) or job.say.capitals(usual)


def seated(job: Job, somebody: Somebody, frame: str, box: Box, problems: list[Problem]) -> Sitter:
    """Ready for one of the theme's frames."""
    if not isinstance(somebody, Picture):
        return somebody
    window = window_of(job.theme.artwork(frame), box)
    return job.photo(somebody, window.size, problems, is_main=False) or Emblem(job.theme.icon("emblem"))


def main_cover(job: Job, frame: Size, problems: list[Problem]) -> Shown | None:
    """For the front of the box."""
    return job.picture(job.personal.cover, frame, problems) if job.personal.cover else None


def cover_photo(job: Job, room: Box, problems: list[Problem]) -> Shown | None:
    """For a place other than the lid. Its frame takes its shape, so it is cropped only if the deck asks for that."""
    if not (picture := job.personal.cover):
        return None
    fit = picture.fit or ("fill" if picture.focus else "whole")
    return job.picture(picture._replace(fit=fit), room.size, problems, is_main=False)


def has_upright_cover(job: Job) -> bool:
    picture = job.personal.cover
    whole = picture and job.picture(picture._replace(fit="whole"), Size(8, 8), [], is_main=False)
    return bool(whole and whole.shape.width < whole.shape.height)


def draw_print(pen: Pen, photo: Shown, room: Box, border: float, hue: Palette) -> Box:
    """A photo with a border, like a print. Returns where the photo lies."""
    place = photo.within(room)
    edge = pen.panel(place.inset(-border), 1.5 * border)
    pen.fill(edge, hue["photo_border"])
    pen.stroke(edge, hue["photo_line"], 0.25)
    with pen.clip(pen.panel(place, 0.7 * border)):
        if isinstance(photo, Cropped):
            pen.fill(shapes.rect(place), "paper")
        draw_shown(photo, pen, place)
    return place


def draw_cover_photo(pen: Pen, photo: Shown, room: Box, border: float, hue: Palette) -> None:
    draw_scene(pen, "cover_over", draw_print(pen, photo, room, border, hue).inset(-border), hue)
