"""The art of the lid. On two home sheets a seam crosses its middle, so words have one half and faces the other."""

import math

from cardgen.core.geometry import Box, Size, around
from cardgen.core.problems import Problem
from cardgen.drawing import shapes
from cardgen.drawing.pen import Pen
from cardgen.drawing.pictures import draw_framed
from cardgen.drawing.scenes import draw_scene
from cardgen.drawing.themes.theme import Person
from cardgen.games.common.cover import Cover, draw_cover_photo, has_upright_cover, main_cover, seated, second_line
from cardgen.games.common.dedication import Dedication
from cardgen.pieces.job import Job
from cardgen.typesetting.fitting import fit

SEAM = 8.0
"""On each side of the middle: half of the overlap, and room for a join that is a little off."""
_USUAL, _USUAL_DEPTH = Size(232, 162), 50.0
_EDGE = 11.0
_MOUNT = 10.0
"""From the edge to a cover photo, which then has 37% of the top."""
_TITLE_SHARE = 0.8
"""Of its room. The rest keeps it clear of the lines below."""
_FRAME = "lid-frame"


class Lid:
    """Its top stands like a book's cover, with the seam across it. For an upright photo it lies on its side.

    It is laid out at the size of the usual box, and scaled to any other.
    """

    def __init__(self, job: Job, cover: Cover, panel: Size) -> None:
        self.job, self.cover, self.panel = job, cover, panel
        self.problems: list[Problem] = []
        self.scale = min(panel.width / _USUAL.width, panel.height / _USUAL.height)
        long, short = panel.width / self.scale, panel.height / self.scale
        half = long / 2 - SEAM
        self.is_wide = has_upright_cover(job)
        if self.is_wide:
            self.box = Box(0, 0, long, short)
            self.words = job.look.facing(Box(_EDGE + 2, _EDGE + 2, half - _EDGE - 4, short - 2 * _EDGE - 4), self.box)
            self.faces = job.look.facing(Box(long - half, 0, half, short), self.box)
            self.photo_room = job.look.facing(Box(long - half, _MOUNT, half - _MOUNT, short - 2 * _MOUNT), self.box)
        else:
            self.box = Box(0, 0, short, long)
            self.words = Box(_EDGE, _EDGE + 2, short - 2 * _EDGE, half - _EDGE - 4)
            self.faces = Box(0, long - half, short, half)
            self.photo_room = Box(_MOUNT, self.faces.y, short - 2 * _MOUNT, half - _MOUNT)
        printed = Size(self.photo_room.width * self.scale, self.photo_room.height * self.scale)
        self.photo = main_cover(job, printed, self.problems)
        cast = () if self.photo else cover.cast
        self.cast = [
            (frame, seated(job, somebody, _FRAME, frame, self.problems), hue)
            for frame, (somebody, hue) in zip(self._frames(), cast, strict=False)
        ]

    def _frames(self) -> list[Box]:
        """People stand on the foot of the lid. Photos and emblems hang in one row, or two."""
        count, faces = len(self.cover.cast), self.faces
        if any(isinstance(somebody, Person) for somebody, _ in self.cover.cast):
            side = faces.width * 0.52
            return [around(faces.width * share, faces.bottom - side / 2, side) for share in (0.26, 0.74)]
        room = faces.inset(6, 0)._replace(height=faces.height - 6)
        rows = 1 if count <= 3 else 2
        columns = math.ceil(count / rows)
        side = min(room.width / columns, room.height / rows)
        frames = []
        for index in range(count):
            row, column = divmod(index, columns)
            in_row = min(columns, count - row * columns)
            x, y = room.centre
            frames.append(around(x + (column - (in_row - 1) / 2) * side, y + (row - (rows - 1) / 2) * side, side))
        return frames

    def draw_top(self, pen: Pen, panel: Size) -> None:
        with pen.at(0, 0, scale=self.scale) if self.is_wide else pen.at(0, panel.height, -90, self.scale):
            pen.fill(shapes.rect(self.box), "field.ground")
            # What is drawn behind the faces then lies wholly behind a photo, of any shape, and no sliver of it shows.
            focus = self.photo.within(self.photo_room) if self.photo else self.faces
            draw_scene(pen, "lid", self.box, self.cover.hues[0], focus)
            if self.photo:
                draw_cover_photo(pen, self.photo, self.photo_room, 1.5, self.cover.hues[0])
            for index, (frame, sitter, hue) in enumerate(self.cast):
                draw_framed(pen, self.job.theme.artwork(_FRAME), frame, sitter, hue, mirror=index % 2 == 1)
            self._draw_words(pen)

    def _draw_words(self, pen: Pen) -> None:
        job, words = self.job, self.words
        subtitle, text = job.personal.subtitle, job.personal.dedication
        dedication = Dedication(pen.look, text, Size(words.width - 12, words.height * 0.38), 6.4) if text else None
        below = [(job.upper(subtitle), 13.0, 10.5)] if subtitle else []
        below.append(
            (job.say.capitals(self.cover.tagline), 9.0, 4.6)
            if subtitle
            else (job.say.capitals(self.cover.tagline), 17.0, 7)
        )
        note_height = dedication.height + 3 if dedication else 0
        room = words.height - note_height - sum(height + 2 for _, height, _ in below)
        # The title takes only the height that it needs, so that the whole group stands in the middle.
        lettered = pen.look.directed_if_mixed(job.upper(job.title))
        title = fit(pen.setter, lettered, "title", words.width, room * _TITLE_SHARE, 40, 3)
        tall = min(room, (title.baselines[-1] - title.baselines[0] + title.size * 1.15))
        box = Box(words.x, words.y + (room - tall) / 2, words.width, tall)
        pen.note_size(job.title, title.size)
        group = box._replace(height=words.height - room + tall)
        head = Box(words.x, words.y + 1, words.width, 12)
        if group.y >= head.bottom + 4:
            draw_scene(pen, "lid_head", head)
        draw_scene(pen, "title", group)
        nudge = title.size * 0.03
        pen.block(title, box._replace(x=box.x + nudge, y=box.y + nudge), self.cover.hues[0]["title_shadow"])
        pen.block(title, box, "title")
        draw_scene(pen, "title_over", box)
        y = box.bottom + 2
        for line, height, size in below:
            pen.label(line, Box(words.x + 4, y, words.width - 8, height), size, "accent", lines=2)
            y += height + 2
        if dedication:
            dedication.draw(pen, Box(words.x + 6, y + 3, words.width - 12, dedication.height), "light")
        if any(isinstance(sitter, Person) for _, sitter, _ in self.cast):
            draw_scene(pen, "lid_spare", Box(words.x, group.bottom, words.width, self.cast[0][0].y - group.bottom))

    def draw_wall(self, pen: Pen, size: Size) -> None:
        scale = _scale_of_wall(size)
        with pen.at(0, 0, scale=scale):
            self._draw_wall(pen, Size(size.width / scale, size.height / scale), size.width > min(self.panel) + 0.01)

    def _draw_wall(self, pen: Pen, size: Size, is_long: bool) -> None:
        job, level = self.job, size.height / 2 - 1
        icons = self.cover.icons or (job.theme.icon("emblem"), job.theme.icon("key"))
        pen.fill(shapes.rect(size.box), "field.ground")
        draw_scene(pen, "lid_wall", size.box)
        for half, hue in enumerate(self.cover.hues):
            pen.fill(shapes.rect(Box(half * size.width / 2, 0, size.width / 2, 3)), hue.wash)
            x = size.width - 17 if half else 17
            pen.fill(shapes.circle(x, level, 10), hue.wash)
            draw_scene(pen, "wall_medallion", around(x, level, 20), hue)
            pen.icon(icons[half], x, level, 13, hue.over)
        title, line = _title_on(size), Box(33, level + 7, size.width - 66, 7)
        if is_long:  # the seam crosses it too
            title = Box(31, level - 12, size.width / 2 - SEAM - 33, 24)
            title, line = (pen.facing(box, size.box) for box in (title, title._replace(x=size.width / 2 + SEAM + 2)))
        pen.label(job.upper(job.title), title, 18, "title", "title", lines=3)
        if words := second_line(job, self.cover.players):
            pen.label(words, line, 5.2, "accent", lines=2)
        elif is_long:
            pen.label(job.upper(job.title), line, 18, "title", "title", lines=3)


def title_on_a_short_wall(size: Size) -> Box:
    scale = _scale_of_wall(size)
    return _title_on(Size(size.width / scale, size.height / scale)).placed(0, 0, scale)


def _scale_of_wall(size: Size) -> float:
    return min(size.height / _USUAL_DEPTH, size.width / _USUAL.height)


def _title_on(wall: Size) -> Box:
    return Box(33, wall.height / 2 - 15, wall.width - 66, 20)
