"""The pictures that cells name, made ready for their frames."""

import io
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.geometry import Box, around, overlap
from cardgen.core.problems import CardgenError, Problem, msg, warning
from cardgen.drawing.artwork import Artwork
from cardgen.drawing.graphics import Graphic, draw_graphic, icon_graphic, load_graphic
from cardgen.drawing.icons import icon_codes
from cardgen.drawing.paints import Paint
from cardgen.drawing.pen import Pen
from cardgen.drawing.photos import LOW_INK_STRENGTH, Photo
from cardgen.games.custom.cards import Value
from cardgen.games.custom.claims import SAMPLES
from cardgen.games.custom.picture_files import PictureFiles, is_address
from cardgen.inputs.pictures import Picture
from cardgen.inputs.sources import Source
from cardgen.pieces.job import Job

if TYPE_CHECKING:
    from PIL.Image import Image

_MAY_BE_CLEAR = (".svg", ".png", ".gif", ".webp")
_ICON_SHARE, _DRAWING_SHARE = 0.72, 0.88  # of a frame
_SAMPLED = 0.7  # the middle of a picture, which no frame's shape cuts
_SAMPLED_PIXELS = 160
_MOST_CROPPED = 45  # per cent
_LARGE = 20.0  # mm; a smaller picture keeps its strength when saving ink


class Placed(NamedTuple):
    draw: Callable[[Pen, Paint], None]
    """A silhouette takes the paint."""
    box: Box
    """The part that `check` looks at."""
    patches: tuple[bytes, ...] = ()

    def beneath(self, covers: Sequence[Box]) -> "Placed":
        def patch(index: int) -> Box:
            row, column = divmod(index, SAMPLES)
            return self.box.part(*(edge / SAMPLES for edge in (column, row, column + 1, row + 1)))

        def is_covered(index: int) -> bool:
            return any(overlap(patch(index), cover.inset(-0.5)) for cover in covers)

        return self._replace(patches=tuple(b"" if is_covered(n) else one for n, one in enumerate(self.patches)))


class Pictures:
    def __init__(self, job: Job, files: PictureFiles, icons: Mapping[str, Graphic]) -> None:
        self._job, self._files, self._icons = job, files, icons
        self._graphic = cache(load_graphic)

    def place(self, value: Value, frame: Box, fit: str, problems: list[Problem]) -> Placed | None:
        """None, and a warning, if there is nothing to show. With no `fit`, a photo is cropped unless it loses much."""
        name = value.text.removeprefix("{").removesuffix("}")
        source = self._files.find(value.text)
        if source is None and (name in self._icons or name in icon_codes()):
            return self._drawing(self._icons.get(name) or icon_graphic(name), frame, fit)
        if source is None and _is_emoji(name) and not self._job.setter.missing(name):
            box = frame.inset(min(frame.size) * (1 - _ICON_SHARE) / 2)
            return Placed(lambda pen, paint: pen.label(name, box, box.height, paint, "regular"), box)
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
            return self._of_file(source, frame, fit, problems)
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
        return Placed(partial(_draw_photo, photo, box), _middle(box), _patches(image.convert("RGBA")))

    def _of_file(self, source: Source, frame: Box, fit: str, problems: list[Problem]) -> Placed:
        if PurePath(source.name).suffix.lower() in _MAY_BE_CLEAR:
            graphic = self._graphic(source, 10 * round(max(frame.size) / 10 + 0.5))
            if isinstance(graphic.art, str | Artwork) or graphic.art.getchannel("A").getextrema() != (255, 255):
                return self._drawing(graphic, frame, fit)
        found: list[Problem] = []
        placed = self.photo(Picture(source, fit="whole" if fit == "whole" else None), frame, found)
        if not fit and any(int(str(one.values["percent"])) > _MOST_CROPPED for one in found if one.code == "cropped"):
            return self._of_file(source, frame, "whole", problems)
        problems += [problem for problem in found if problem.code != "cropped"]
        return placed

    def _drawing(self, graphic: Graphic, frame: Box, fit: str) -> Placed:
        share = 1 if fit else _ICON_SHARE if graphic.is_silhouette else _DRAWING_SHARE
        box = frame.inset(min(frame.size) * (1 - share) / 2)
        is_large = min(box.size) > _LARGE and not (graphic.is_silhouette or graphic.is_pale)

        def draw(pen: Pen, paint: Paint) -> None:
            draw_graphic(pen, graphic, box, paint, fit or "whole", is_large)

        if isinstance(graphic.art, str | Artwork) or graphic.is_silhouette or fit in ("fill", "stretch"):
            return Placed(draw, frame.inset(0.5))
        from PIL import Image

        image, ink = graphic.art.copy(), self._job.options.ink
        alpha = image.getchannel("A")
        if ink == "low" and is_large:
            image = Image.blend(Image.new("RGBA", image.size, "white"), image, LOW_INK_STRENGTH)
        image = image.convert("L").convert("RGBA") if ink == "mono" else image
        image.putalpha(alpha)
        scale = min(box.width / image.width, box.height / image.height)
        shown, patches = around(*box.centre, image.width * scale, image.height * scale), _patches(image)
        return Placed(draw, _middle(shown), patches) if any(patches) else Placed(draw, frame.inset(0.5))


def _is_emoji(text: str) -> bool:
    return len(text) < 20 and unicodedata.category(text[:1] or " ") == "So" and not any(map(str.isalnum, text))


def _draw_photo(photo: Photo, box: Box, pen: Pen, paint: Paint) -> None:
    pen.photo(photo, box)


def _middle(box: Box) -> Box:
    return around(*box.centre, box.width * _SAMPLED, box.height * _SAMPLED)


def _patches(image: "Image") -> tuple[bytes, ...]:
    from PIL import Image

    x, y, width, height = _middle(Box(0, 0, *image.size))
    levels = image.resize((SAMPLES, SAMPLES), Image.Resampling.BOX, (x, y, x + width, y + height)).tobytes()
    pixels = (levels[start : start + 4] for start in range(0, len(levels), 4))
    return tuple(pixel[:3] if pixel[3] > 250 else b"" for pixel in pixels)
