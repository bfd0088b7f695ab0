"""The strip with the title that heads a leaflet."""

from cardgen.core.geometry import Box, around
from cardgen.core.problems import Problem
from cardgen.drawing.pen import Pen
from cardgen.drawing.pictures import draw_framed
from cardgen.drawing.scenes import draw_scene
from cardgen.games.common.cover import Cover, cover_photo, draw_print, seated
from cardgen.pieces.job import Job

WIDTH, HEIGHT = 190.0, 34.0
_BOX = Box(0.2, 0.2, WIDTH - 0.4, HEIGHT)
_PHOTO = Box(_BOX.right - 52, 3.6, 42, HEIGHT - 6.8)
_FRAME = "banner-frame"


class Banner:
    def __init__(self, job: Job, cover: Cover | None = None) -> None:
        self.job = job
        self.problems: list[Problem] = []
        self._photo = cover_photo(job, _PHOTO, self.problems)
        cast = cover.cast[:2] if cover and not self._photo else ()
        middles = [_BOX.right - 47, _BOX.right - 18][2 - len(cast) :]
        frames = [job.look.facing(around(x, _BOX.centre[1], HEIGHT), _BOX) for x in middles]
        self._cast = [
            (frame, seated(job, somebody, _FRAME, frame, self.problems), hue)
            for frame, (somebody, hue) in zip(frames, cast, strict=False)
        ]

    def __call__(self, pen: Pen, line: str) -> None:
        job, outline = self.job, pen.panel(_BOX, 3)
        pen.fill(outline, "field.ground")
        with pen.clip(outline):
            with pen.from_the_start(WIDTH):
                draw_scene(pen, "banner", _BOX)
            for frame, sitter, hue in self._cast:
                draw_framed(pen, job.theme.artwork(_FRAME), frame, sitter, hue)
            if self._photo:
                draw_print(pen, self._photo, pen.facing(_PHOTO, _BOX), 1, job.theme.paints)
        pen.stroke(outline, "field.keyline", 0.3)
        room = Box(7, 5, 116, 16.5 if line else HEIGHT - 9.6)
        pen.label(job.upper(job.title), pen.facing(room, _BOX), 15, "title", "title", "start", lines=2)
        pen.label(line, pen.facing(Box(7, 23, 112, 6), _BOX), 4.4, "accent", align="start")
