"""Deals the cards of a part into the decks that a shop sells, and names their images."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.export.faces import Sides, alike, distinct_faces
from cardgen.export.shops.order import OrderedPart
from cardgen.pieces.job import Job

FOLDERS = {"front": "fronts", "back": "backs"}


class CardDesign(NamedTuple):
    """One design, with the names of its images."""

    place: int
    """Among the pieces of its part, that of the first copy."""
    copies: int
    front: str
    back: str


def decks_of(job: Job, item: OrderedPart) -> list[list[CardDesign]]:
    """As few as the product allows, of about one size. Sorted by name, fronts and backs are in the same order."""
    name, (_, pieces) = item.part.name, distinct_faces(job, item.part)
    is_shared = len({one.back for one in pieces}) == 1
    digits = len(str(pieces[-1].piece.number))

    def card(copies: Sequence[Sides]) -> CardDesign:
        # A shop's page shows only the name of an upload, so the name says how many to make.
        stem = f"{name}-{copies[0].piece.number:0{digits}}" + (f"-x{len(copies)}" if len(copies) > 1 else "")
        return CardDesign(copies[0].place, len(copies), f"{stem}-front.png", f"{name if is_shared else stem}-back.png")

    count = math.ceil(len(pieces) / (item.product.most or len(pieces)))
    decks = (pieces[len(pieces) * deck // count : len(pieces) * (deck + 1) // count] for deck in range(count))
    return [[card(copies) for copies in alike(deck)] for deck in decks]
