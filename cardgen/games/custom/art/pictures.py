"""The pictures that cells name, made ready for their frames."""

import io
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import PurePath
from typing import NamedTuple

from cardgen.core.geometry import Box, Size, around
from cardgen.core.problems import CardgenError, Problem, msg, warning
from cardgen.drawing.artwork import Artwork
from cardgen.drawing.graphics import Graphic, draw_graphic, icon_graphic, load_graphic
from cardgen.drawing.icons import icon_codes
from cardgen.drawing.paints import Paint
from cardgen.drawing.pen import Pen
from cardgen.games.custom.cards import Value
from cardgen.games.custom.picture_files import PictureFiles, is_address
from cardgen.inputs.pictures import Picture
from cardgen.inputs.sources import Source
from cardgen.pieces.glimpses import FINEST, Glimpse, Likeness, patches_of
from cardgen.pieces.job import Job

_MAY_BE_CLEAR = (".svg", ".png", ".gif", ".webp")
_ICON_SHARE, _DRAWING_SHARE = 0.72, 0.88  # of a frame
_SAMPLED = 0.66  # the middle of a photo, which a round frame does not cut
_SAMPLED_PIXELS = 160
_MOST_CROPPED = 45  # per cent
_LARGE = 20.0  # mm; a smaller picture keeps its strength when saving ink
_SKETCHES = (FINEST // 9, FINEST // 3, FINEST)
_OVERHANG = 0.2  # of an icon's square, which the letters beside it may lean into


class Placed(NamedTuple):
    draw: Callable[[Pen], None]
    glimpse: Glimpse


class _Art(NamedTuple):
    shown: Graphic | str
    """Text is an emoji."""
    paint: Paint | None
    fit: str = "whole"
    is_large: bool = False

    def draw(self, pen: Pen, box: Box) -> None:
        if isinstance(self.shown, str):
            pen.label(self.shown, box, box.height, self.paint or "ink", "regular")
        else:
            draw_graphic(pen, self.shown, box, self.paint, self.fit, self.is_large)


class Pictures:
    def __init__(self, job: Job, files: PictureFiles, icons: Mapping[str, Graphic]) -> None:
        self._job, self._files, self._icons = job, files, icons
        self._graphic, self._icon, self._likeness = cache(load_graphic), cache(self._icon_of), cache(self._likeness_of)

    def icon(self, name: str, square: Box, paint: Paint) -> Glimpse | None:
        """Of one that stands in a text. None if it has no spots, and may be the very colour of its ground."""
        graphic = self._icons.get(name) or icon_graphic(name)
        _, box, likeness, _ = self._icon(_Art(graphic, paint if graphic.is_silhouette else None))
        is_plain_to_see = likeness.packed or (graphic.is_silhouette and not graphic.is_pale)
        return Glimpse(name, box.placed(square.x, square.y, square.width), likeness) if is_plain_to_see else None

    def _icon_of(self, art: _Art) -> Glimpse:
        """In a square of side 1."""
        square = Box(0, 0, 1, 1)
        beside = [square.part(0, 0, _OVERHANG, 1), square.part(1 - _OVERHANG, 0, 1, 1)]
        return self._sketched(art, square, _SKETCHES[:-1]).glimpse.clear_of((), beside)

    def place(self, value: Value, frame: Box, paint: Paint, fit: str, problems: list[Problem]) -> Placed | None:
        """None, and a warning, if there is nothing to show. With no `fit`, a photo is cropped unless it loses much."""
        name = value.text.removeprefix("{").removesuffix("}")
        source = self._files.find(value.text)
        if source is None and (name in self._icons or name in icon_codes()):
            return self._drawing(self._icons.get(name) or icon_graphic(name), frame, paint, fit)
        if source is None and _is_emoji(name) and not self._job.setter.missing(name):
            box = frame.inset(min(frame.size) * (1 - _ICON_SHARE) / 2)
            return self._sketched(_Art(name, paint), box)
        if source is None:
            template = msg(
                "There is no picture '{typed}', so its frame is empty. Put it beside the table.", name="empty-frame"
            )
            if is_address(value.text):
                template = msg(
                    "'{typed}' is not fetched, so its frame is empty. Save it beside the table, and name it.",
                    name="picture-address",
                )
            problems.append(warning("missing-picture", template, value.where, typed=value.text[:80]))
            return None
        try:
            return self._of_file(source, frame, paint, fit, problems)
        except CardgenError:
            template = msg("The picture '{typed}' cannot be read, so its frame is empty. Save it as JPEG, PNG or SVG.")
            problems.append(warning("picture", template, value.where, typed=value.text[:80]))
            return None

    def photo(self, picture: Picture, frame: Box, problems: list[Problem]) -> Placed:
        from PIL import Image

        found: list[Problem] = []
        photo = self._job.photo(picture, frame.size, found)
        if photo is None:
            raise CardgenError(*found)
        problems += found
        image = Image.open(io.BytesIO(photo.data))
        image.draft("RGB", (_SAMPLED_PIXELS, _SAMPLED_PIXELS))
        box = photo.within(frame)
        x, y, width, height = _middle(Size(*image.size).box)
        likeness = Likeness.of_patches(patches_of(image.convert("RGB"), (x, y, x + width, y + height)))
        return Placed(lambda pen: pen.photo(photo, box), Glimpse("", _middle(box), likeness))

    def _of_file(self, source: Source, frame: Box, paint: Paint, fit: str, problems: list[Problem]) -> Placed:
        if PurePath(source.name).suffix.lower() in _MAY_BE_CLEAR:
            graphic = self._graphic(source, 10 * round(max(frame.size) / 10 + 0.5))
            if isinstance(graphic.art, str | Artwork) or graphic.art.getchannel("A").getextrema() != (255, 255):
                return self._drawing(graphic, frame, paint, fit)
        found: list[Problem] = []
        placed = self.photo(Picture(source, fit="whole" if fit == "whole" else None), frame, found)
        if not fit and any(int(str(one.values["percent"])) > _MOST_CROPPED for one in found if one.code == "cropped"):
            return self._of_file(source, frame, paint, "whole", problems)
        problems += [problem for problem in found if problem.code != "cropped"]
        return placed

    def _drawing(self, graphic: Graphic, frame: Box, paint: Paint, fit: str) -> Placed:
        share = 1 if fit else _ICON_SHARE if graphic.is_silhouette else _DRAWING_SHARE
        box = frame.inset(min(frame.size) * (1 - share) / 2)
        is_large = min(box.size) > _LARGE and not (graphic.is_silhouette or graphic.is_pale)
        art = _Art(graphic, paint if graphic.is_silhouette else None, fit or "whole", is_large)
        return self._sketched(art, box)

    def _sketched(self, art: _Art, box: Box, sides: tuple[int, ...] = _SKETCHES) -> Placed:
        """A drawing that keeps its shape is sketched once, whatever its frame."""
        shape = art.shown.shape if isinstance(art.shown, Graphic) and art.fit == "whole" else box.size
        likeness = self._likeness(art, shape, sides) if min(box.size) > 0 else Likeness(1, 1, b"")
        # With no spots it must stand out from what is around it.
        seen = box.holding(shape) if likeness.packed else box.inset(-min(box.size) / 20)
        return Placed(lambda pen: art.draw(pen, box), Glimpse("", seen, likeness))

    def _likeness_of(self, art: _Art, shape: Size, sides: tuple[int, ...]) -> Likeness:
        from cardgen.games.custom.art.sketching import likeness_of

        return likeness_of(self._job.look, shape, art.draw, sides)


def _is_emoji(text: str) -> bool:
    return len(text) < 20 and unicodedata.category(text[:1] or " ") == "So" and not any(map(str.isalnum, text))


def _middle(box: Box) -> Box:
    return around(*box.centre, box.width * _SAMPLED, box.height * _SAMPLED)
