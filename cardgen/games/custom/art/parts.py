"""A stack's rows as a part that can be printed."""

from collections.abc import Mapping

from cardgen.core import limits
from cardgen.core.problems import CardgenError, Problem
from cardgen.drawing.graphics import Graphic
from cardgen.games.custom.art.faces import Compositor, stamped
from cardgen.games.custom.stacks import Stack, too_many_cards
from cardgen.games.custom.templates.template import SMALLEST_SIDE
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Part, Piece
from cardgen.pieces.tokens import Figure

_MOST_ERRORS = 20
_ROWS_IN_A_STEP = 10


def compositor_for(job: Job, stack: Stack, icons: Mapping[str, Graphic]) -> Compositor:
    size = job.size(stack.size, stack.name, least=SMALLEST_SIDE)
    return Compositor(job, stack, Figure.largest(stack.shape, size).box.size, icons)


def part_of(compositor: Compositor) -> Part:
    """Its pieces are numbered from 1 in the order of the rows, with each copy of a row complete before the next."""
    stack, shared_back = compositor.stack, compositor.shared_back
    problems: list[Problem] = list(compositor.lettering.problems)
    pieces: list[Piece] = []
    errors = 0
    cards = [card for card in stack.cards if card.copies]
    for done, card in enumerate(cards, 1):
        faces, found = compositor.make(card)
        if compositor.job.progress and done % _ROWS_IN_A_STEP == 0:
            compositor.job.progress(done, len(cards))
        problems += found
        errors += not faces
        if errors >= _MOST_ERRORS:
            break
        if len(pieces) + len(faces) * card.copies > limits.CARDS:
            raise CardgenError(too_many_cards(stack.where))
        if card.copies > 1:
            faces = [
                (stamped(front), back and (back if back is shared_back else stamped(back))) for front, back in faces
            ]
        for front, back in list(faces) * card.copies:
            pieces.append(Piece(len(pieces) + 1, front, back, card.name))
        compositor.printed.append((card, pieces[len(pieces) - len(faces) * card.copies :]))
    if not pieces:
        raise CardgenError(*problems)
    is_secret = shared_back is not None and all(piece.back is shared_back for piece in pieces)
    ground = compositor.job.theme.hue("card").ground
    return Part(
        stack.name,
        compositor.size,
        ground,
        pieces,
        secret=is_secret,
        problems=problems,
        shape=stack.shape,
        is_tokens=stack.is_tokens,
        is_always_legible=True,
    )
