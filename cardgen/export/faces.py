"""Readies the faces of a part to stand alone as images."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from cardgen.pieces.claims import word_in
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Face, Part, Piece
from cardgen.printing.pdf_pen import Stock


class Sides(NamedTuple):
    """A piece, with the places of its faces among the distinct ones."""

    place: int
    """Among the pieces of its part."""
    piece: Piece
    front: int
    back: int | None


def distinct_faces(job: Job, part: Part) -> tuple[list[Face], list[Sides]]:
    """Each different face once, and which of them each piece has. Faces that draw the same are the same."""
    faces: list[Face] = []
    places: dict[str, int] = {}
    stock = Stock(job.look, count())

    def place(face: Face) -> int:
        drawing = stock.fingerprint(face.draw)
        if drawing not in places:
            places[drawing] = len(faces)
            faces.append(face)
        return places[drawing]

    return faces, [
        Sides(index, piece, place(piece.front), place(piece.back) if piece.back else None)
        for index, piece in enumerate(part.pieces)
    ]


def alike(pieces: Iterable[Sides]) -> list[list[Sides]]:
    """The copies of each design."""
    copies: dict[tuple[int, int | None], list[Sides]] = {}
    for one in pieces:
        copies.setdefault((one.front, one.back), []).append(one)
    return list(copies.values())


def caption(piece: Piece) -> str:
    """What a person would call the piece. It may be a user's text."""
    return piece.name or " / ".join(word for _, face in piece.faces() if (word := word_in(face.claims)))
