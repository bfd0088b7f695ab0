"""What a game hands to printing: parts made of pieces, each with faces that can draw themselves."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, NamedTuple

from cardgen.core.geometry import Box, Size
from cardgen.core.path import NOTHING, Path
from cardgen.core.problems import Problem
from cardgen.drawing.paints import Paint
from cardgen.drawing.pen import Pen
from cardgen.pieces.claims import Claims
from cardgen.pieces.record import Form, Shape, Side
from cardgen.pieces.tokens import Figure

SAFE = 3.0
"""Text and symbols stay this far inside the cut."""
BLEED = 3.0
"""Art that touches the cut runs at least this far past it."""
_PAGE_MARGIN = 10.0


class Face(NamedTuple):
    draw: Callable[[Pen], None]
    """Draws upright from the piece's top left corner, over the part's ground."""
    claims: Claims = ()
    decorative: bool = False
    """A back that play does not need, so `--sides single` leaves it out."""


class Piece(NamedTuple):
    """Its two faces share their top edge, like the two sides of a page."""

    number: int
    front: Face
    back: Face | None = None
    name: str = ""

    def faces(self) -> Iterator[tuple[Side, Face]]:
        yield "front", self.front
        if self.back:
            yield "back", self.back


class Outline(NamedTuple):
    """Where a piece is cut and folded, from its top left corner. It is no part of the art: printing draws it."""

    cuts: Path = NOTHING
    """Closed shapes. With none, the piece is the rectangle of its size."""
    folds: Path = NOTHING
    bare_folds: Path = NOTHING
    """Folds on unprinted card, which get a darker line."""
    face_folds: Path = NOTHING
    """Straight folds across or beside a face that will show, so that only their ends are marked."""


@dataclass(frozen=True, eq=False, repr=False)
class Part:
    """All the pieces of one kind. They have one size and one edge colour, so neighbours can share a cut."""

    name: str
    size: Size
    ground: Paint
    pieces: Sequence[Piece]
    form: Form = "cards"
    stock: Literal["card", "paper"] = "card"
    optional: bool = False
    secret: bool = False
    """Its decorative backs must be identical."""
    claims: Claims = ()
    """What the claims of its faces have in common."""
    problems: Sequence[Problem] = ()
    assembled: tuple[float, float, float] | None = None
    """The width, depth and height that each piece takes in the box, if it is folded into a solid."""
    outline: Outline = Outline()
    set_mark: Box | None = None
    """Where its faces have room for the mark of a set, if its game copies it."""
    sets: int = 1
    """How many such copies its pieces make up."""
    stands_for: Literal["pawn", "die"] | None = None
    """What a virtual table has ready-made. A pawn's name is its colour."""
    cover: Face | None = None
    """If both faces of a piece are secret: the back that each gets where it must be a card of its own."""
    shape: Shape = "rectangle"
    """Its size is that of the rectangle around it."""
    is_tokens: bool = False
    """Counters or tiles, which are no deck of cards to a shop or a virtual table."""
    is_always_legible: bool = False
    """Its text runs on before it gets too small, so it need not be drawn to find out."""

    @property
    def is_shaped(self) -> bool:
        return self.shape != "rectangle"

    @property
    def figure(self) -> Figure:
        return Figure(self.shape, self.size.box)


def with_page_margin(part: Part) -> Part:
    """A leaflet is set up to its edges, as the paper around it is its margin. One that is cut out needs its own."""
    if part.form != "leaflet":
        return part

    def draw(face: Face, pen: Pen) -> None:
        with pen.at(_PAGE_MARGIN, _PAGE_MARGIN):
            face.draw(pen)

    pieces = [
        piece._replace(front=Face(partial(draw, piece.front)), back=piece.back and Face(partial(draw, piece.back)))
        for piece in part.pieces
    ]
    return replace(part, size=part.size.box.inset(-_PAGE_MARGIN).size, pieces=pieces)


def shop_bleed(chosen: float | None) -> float:
    """A piece on a page of its own has no neighbour to share a cut with, so it gets a bleed unless told otherwise."""
    return BLEED if chosen is None else chosen
