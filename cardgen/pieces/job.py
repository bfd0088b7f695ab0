"""What the parts and documents of one run share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from cardgen.core.geometry import Size
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Problem, Where, error, msg
from cardgen.drawing.pen import Look
from cardgen.drawing.photos import Photo, crop_of, if_much_is_lost, load_photo
from cardgen.drawing.themes.theme import Theme
from cardgen.inputs.pictures import Picture
from cardgen.language.casing import capitals
from cardgen.language.phrases import Phrases
from cardgen.pieces.personal import Personal
from cardgen.typesetting.shaping import Typesetter

if TYPE_CHECKING:
    from cardgen.drawing.graphics import Graphic, Shown

_LONGEST_IN_THE_HAND = 90.0


@dataclass(frozen=True, eq=False, repr=False)
class Job:
    """All that art needs to know of a run, but for the deck's own contents."""

    title: str
    options: Options
    setter: Typesetter
    theme: Theme
    say: Phrases
    personal: Personal = Personal()  # noqa: RUF009 (a tuple)
    seed: int | None = None
    progress: Callable[[int, int], None] | None = None
    """For a game whose parts are slow to make. It is told how many steps are done, and of how many."""
    frames: dict[str, Size] = field(default_factory=dict)
    """The main place of each picture that has been asked for, by the name of its file."""
    _photos: dict[object, tuple[Photo | None, list[Problem]]] = field(default_factory=dict)
    _drawings: "dict[object, Graphic | None]" = field(default_factory=dict)

    @property
    def look(self) -> Look:
        return Look(self.setter, self.theme, self.options.ink, self.say.is_right_to_left)

    @cached_property
    def logo(self) -> "Graphic | None":
        if not self.personal.logo:
            return None
        from cardgen.drawing.graphics import load_graphic

        return load_graphic(self.personal.logo)

    def picture(self, picture: Picture, frame: Size, problems: list[Problem], is_main: bool = True) -> "Shown | None":
        """As `photo`, but a flat drawing keeps its shapes, which print sharper and are far quicker to make."""
        from cardgen.drawing.graphics import Cropped, flat_drawing

        if picture.source not in self._drawings:
            self._drawings[picture.source] = flat_drawing(picture.source)
        if not (drawing := self._drawings[picture.source]):
            return self.photo(picture, frame, problems, is_main)
        crop = crop_of(drawing.shape, frame, picture)
        if is_main:
            self.frames[picture.source.name] = frame
            problems += if_much_is_lost(picture, drawing.shape, crop)
        return Cropped(drawing, crop)

    def photo(self, picture: Picture, frame: Size, problems: list[Problem], is_main: bool = True) -> Photo | None:
        """None if it cannot be read. A picture may be in several places: only its main one warns of crop and blur."""
        key = (picture, frame, self.options.ink)
        if key not in self._photos:
            try:
                self._photos[key] = load_photo(picture, frame, self.options.ink)
            except CardgenError as refusal:  # kept, so that every faulty picture of a run is reported at once
                self._photos[key] = None, list(refusal.problems)
        photo, found = self._photos[key]
        if is_main:
            self.frames[picture.source.name] = frame
        problems += [problem for problem in found if is_main or problem.severity == "error"]
        return photo

    @property
    def is_cut_by_hand(self) -> bool:
        """Whether all the cards are. If not, the printing advice names those that still are."""
        return not self.options.cutter and not self.options.precut

    def chosen(self, parts: Sequence[str]) -> list[str]:
        """Those that `--parts` asks for."""
        return [name for name in parts if not self.options.parts or name in self.options.parts]

    def upper(self, text: str) -> str:
        """A user's own text in the capitals of the deck's language."""
        return capitals(text, self.setter.language)

    def size(self, usual: Size, *pieces: str, least: float) -> Size:
        """The size that `--size` gives the first of `pieces` that it names, or else that pre-cut stock gives it."""
        choices = {choice.piece: choice for choice in self.options.size}
        choice = next((choices[piece] for piece in pieces if piece in choices), None)
        card = self.options.card if _suits_precut_card(usual, pieces) else None
        if choice is None:
            return usual if card is None else card.turned if usual.height > usual.width else card
        size = choice.size.turned if choice.named and usual.height > usual.width else choice.size
        if min(size) < least:
            template = msg("{size} mm is too small for the {part}. Make each side at least {least:g} mm.")
            raise CardgenError(
                error("size", template, Where(field="size"), size=str(size), part=pieces[0], least=least)
            )
        if card and (stock := self.options.precut) and stock.card == card and not stock.takes(size):
            template = msg(
                "The cards of {stock} measure {size} mm. Leave out --size for the {part}, or use plain paper.",
                name="size-of-stock",
            )
            values = {"stock": stock.label, "size": str(card), "part": choice.piece}
            raise CardgenError(error("size", template, Where(field="size"), **values))
        return size


def _suits_precut_card(usual: Size, pieces: Sequence[str]) -> bool:
    """An oblong card for the hand, or one that follows the pictures, which are cropped to any shape."""
    short, long = sorted(usual)
    return "pictures" in pieces or short < long < min(2 * short, _LONGEST_IN_THE_HAND)
