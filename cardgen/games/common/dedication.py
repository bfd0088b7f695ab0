"""The giver's own words, in italics under the theme's divider, on the lid and over the rules."""

from cardgen.core.geometry import Box, Size, around
from cardgen.drawing.paragraphs import draw_passage
from cardgen.drawing.pen import Ink, Look, Pen
from cardgen.drawing.scenes import draw_scene
from cardgen.typesetting.prose import Prose
from cardgen.typesetting.rich_text import as_typed

_SHRINK = 0.94
_DIVIDER = 1.5  # ems, with the room below it


class Dedication:
    """Its lines break where they were typed. It shrinks from `size` until it fits the room."""

    def __init__(self, look: Look, text: str, room: Size, size: float) -> None:
        self._text = text
        prose = Prose(look.setter, as_typed(text), "italic", look.is_right_to_left)
        while True:
            self._passage = prose.set(room.width, size, balanced=True)
            self.height = self._passage.height + _DIVIDER * size
            if self.height <= room.height and not self._passage.cuts_a_word:
                break
            size *= _SHRINK

    def draw(self, pen: Pen, box: Box, paint: Ink) -> None:
        """From the top of the box."""
        size = self._passage.size
        pen.note_size(self._text, size)
        draw_scene(pen, "divider", around(box.centre[0], box.y + size / 2, 6.5 * size, size))
        draw_passage(pen, self._passage, box._replace(y=box.y + _DIVIDER * size), paint, "centre")
