"""What `check` can see of the pictures and icons on a side, among all else that is drawn there."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardgen.core.geometry import Box, around
from cardgen.drawing.measuring import MeasuringPen
from cardgen.drawing.paragraphs import draw_passage
from cardgen.drawing.pen import Look
from cardgen.games.custom.art.drawing import WITH_CORNERS, Drawable
from cardgen.games.custom.art.layout import Mark
from cardgen.games.custom.art.pictures import Pictures, Placed
from cardgen.pieces.claims import Claims
from cardgen.pieces.glimpses import Glimpse, ShowsPictures, bands_around
from cardgen.pieces.parts import BLEED
from cardgen.pieces.tokens import Figure

_FRAME, _CORNER = 4.6, 13.0
"""How far inside the cut a theme's frame reaches, along the sides and in the corners."""
_SPARE = 0.2
_ORNAMENT = ("icon", "emblem", "image", "scene")
_MIDDLE = {"circle": 0.71, "hexagon": 0.67}  # the share of each side that lies within the shape; of any other, half


class Sights(NamedTuple):
    look: Look
    card: Figure
    pictures: Pictures

    def of_a_back(self, photo: Glimpse) -> Claims:
        return self._claims([photo])

    def of_a_side(self, drawables: Sequence[Drawable], may_have_icons: bool) -> Claims:
        seen = []
        for index, drawable in enumerate(drawables):
            mark, _, art = drawable
            if isinstance(art, Placed):
                found = [art.glimpse.clear_of(bands_around(self._inside(mark), mark.box.inset(-BLEED)))]
            else:
                found = self._icons_in(drawable) if may_have_icons else []
            for glimpse in found:
                above = [box for later in drawables[index + 1 :] for box in self._inked(later.mark)]
                below = list(self._uneven_ground(glimpse.box, drawables[:index]))
                seen.append(glimpse.clear_of(above, below)._replace(cell=mark.cell))
        return self._claims(seen)

    def _claims(self, glimpses: Iterable[Glimpse]) -> Claims:
        """Beyond the middle of a circle or a hexagon, a neighbour may lie."""
        whole = self.card.box
        on_the_card = (one for one in glimpses if min(one.box.size) > 1 and _holds(whole, one.box))
        seen = (one.clear_of(bands_around(self.card.middle, whole.inset(-BLEED))) for one in on_the_card)
        shown = tuple(one for one in seen if one.likeness.packed or not one.likeness.is_of_a_photo)
        return (ShowsPictures(shown),) if shown else ()

    def _icons_in(self, drawable: Drawable) -> list[Glimpse]:
        (element, box, _, _, passage, align, _), palette, _ = drawable
        squares: list[tuple[str, Box]] = []
        if passage and any(piece.icon for row in passage.rows for word in row.words for piece in word.pieces):
            pen = MeasuringPen(self.look)
            draw_passage(pen, passage, box, "ink", align, lambda _, name, square, __: squares.append((name, square)))
        icons = (self.pictures.icon(name, square, palette[element.colour]) for name, square in squares)
        return [icon for icon in icons if icon]

    def _uneven_ground(self, place: Box, earlier: Sequence[Drawable]) -> Iterator[Box]:
        """All that lies beneath a place, down to the first plain ground that holds the whole of it."""
        for mark, _, _ in reversed(earlier):
            if mark.element.fill and _is_bare(mark) and _holds(self._inside(mark), place):
                return
            yield from self._inked(mark)

    def _inked(self, mark: Mark) -> list[Box]:
        element, box = mark.element, mark.box.inset(-_SPARE - mark.element.thickness / 2)
        if element.kind == "scene" and element.name in WITH_CORNERS and not element.fill:
            corners = [around(x, y, 2 * _CORNER) for x in (box.x, box.right) for y in (box.y, box.bottom)]
            return [*bands_around(mark.box.inset(_FRAME), box), *corners * (self.card.shape == "rectangle")]
        return bands_around(self._inside(mark), box) if _is_bare(mark) and not element.fill else [box]

    def _inside(self, mark: Mark) -> Box:
        """A box that is clear of its outline and its corners."""
        element, box = mark.element, mark.box.inset(_SPARE + mark.element.thickness / 2)
        shape = self.card.shape if element.shape == "piece" else element.shape
        if shape in ("rectangle", "notched"):
            return box.inset(element.radius * (1 if shape == "notched" else self.look.theme.corners / 3))
        sides = [min(box.size)] * 2 if element.shape == "piece" else box.size
        return around(*box.centre, *(side * _MIDDLE.get(shape, 0.5) for side in sides))


def _is_bare(mark: Mark) -> bool:
    """It is a ground or an outline, and shows nothing else."""
    return not (mark.passage or mark.value or mark.is_divider) and mark.element.kind not in _ORNAMENT


def _holds(outer: Box, inner: Box) -> bool:
    return outer.x <= inner.x and outer.y <= inner.y and outer.right >= inner.right and outer.bottom >= inner.bottom
