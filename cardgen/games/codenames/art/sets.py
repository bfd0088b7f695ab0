"""Copies of a part for a class, each marked with a shape and a number so that it goes back in the right bag."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cardgen.core.bundled import DATA
from cardgen.core.geometry import Box
from cardgen.drawing import shapes
from cardgen.drawing.pen import Pen
from cardgen.games.codenames.claims import InSet
from cardgen.pieces.claims import Says, claim_of
from cardgen.pieces.parts import Face, Part, Piece

SHAPES = (DATA / "set-marks.txt").read_text("utf-8").split()
"""Icons. None is like a role's symbol. There are as many as there may be sets."""


def in_sets(make: Callable[[int], Part], count: int, first: int) -> Part:
    """`make` is given the number of its first piece, so that every piece of the run has a number of its own."""
    part = make(first)
    assert part.set_mark
    copies = [part, *(make(first + index * len(part.pieces)) for index in range(1, count))]
    pieces = []
    for number, copy in enumerate(copies, 1):
        mark = partial(_marked, number, part.set_mark)
        # A secret back stays as it is, so that no mark can tell one from another.
        pieces += [
            piece._replace(
                front=mark(piece.front), back=piece.back if part.secret or not piece.back else mark(piece.back)
            )
            for piece in copy.pieces
        ]
    return replace(part, sets=count, pieces=pieces)


def some_sets(parts: Sequence[Part], wanted: int, count: int) -> list[Part]:
    """The parts as they would be with only so many of their `count` sets."""

    def kept(part: Part) -> Sequence[Piece]:
        return part.pieces[: len(part.pieces) // count * wanted] if part.set_mark else part.pieces

    return [replace(part, pieces=kept(part)) for part in parts]


def _marked(number: int, box: Box, face: Face) -> Face:
    said = claim_of(Says, face.claims)
    labels = Says((*(said.labels if said else ()), (str(number), _number_box(box))))
    others = (claim for claim in face.claims if claim is not said)
    return face._replace(draw=partial(_draw, face.draw, number, box), claims=(*others, labels, InSet(number)))


def _number_box(box: Box) -> Box:
    return box.part(0.5, 0.1, 0.92, 0.9)


def _draw(art: Callable[[Pen], None], number: int, box: Box, pen: Pen) -> None:
    art(pen)
    pen.stamp(_mark, number, box)


def _mark(pen: Pen, number: int, box: Box) -> None:
    plate = shapes.rect(box.inset(0.1), box.height / 2)
    pen.fill(plate, "paper")
    pen.stroke(plate, "ink", 0.2)
    pen.icon(SHAPES[number - 1], *box.part(0.08, 0, 0.5, 1).centre, box.height * 0.76, "ink")
    pen.label(str(number), _number_box(box).inset(0.1), box.height * 0.76, "ink")
