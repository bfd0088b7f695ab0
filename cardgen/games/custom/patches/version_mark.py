"""The small mark that tells a patch's cards from those that they replace. It is on the fronts alone."""

from dataclasses import replace
from functools import partial

from cardgen.core.geometry import POINTS_PER_MM, Box, around, overlap
from cardgen.core.problems import msg, warning
from cardgen.drawing import shapes
from cardgen.drawing.pen import Pen
from cardgen.pieces.claims import Says, claim_of
from cardgen.pieces.glimpses import ShowsPictures
from cardgen.pieces.job import Job
from cardgen.pieces.parts import SAFE, Face, Part

_SIZE = 6 / POINTS_PER_MM
_HEIGHT, _BASELINE = 1.9, 1.65
_INSETS = (SAFE, 1.0)  # nearer the cut only if text leaves no other room


def mark_of(version: int) -> str:
    return f"v{version}"


def with_mark(job: Job, part: Part, version: int) -> Part:
    text = mark_of(version)
    width = job.setter.shape(text, "bold").width * _SIZE + 1
    places = [place for inset in _INSETS for place in _places(part, inset, width)]
    fronts = {id(piece.front): piece.front for piece in part.pieces}
    marked = {key: _marked(face, text, places) for key, face in fronts.items()}
    template = msg("'{name}' has no room for the mark of its version. Mark it by hand.")
    bare = (piece.name for piece in part.pieces if marked[id(piece.front)] is piece.front)
    return replace(
        part,
        pieces=[piece._replace(front=marked[id(piece.front)]) for piece in part.pieces],
        problems=[*part.problems, *(warning("no-mark", template, name=name) for name in bare)],
    )


def _places(part: Part, inset: float, width: float) -> list[Box]:
    room = part.figure.inset(inset + 0.3 * part.is_shaped).box
    (middle, _), ends = room.centre, () if part.is_shaped else (room.right - width / 2, room.x + width / 2)
    levels = (room.bottom - _HEIGHT / 2, room.y + _HEIGHT / 2)
    return [around(x, y, width, _HEIGHT) for y in levels for x in (middle, *ends)]


def _marked(face: Face, text: str, places: list[Box]) -> Face:
    """In the first place that covers no text or icon in it, and none of what `check` sees of a photo."""
    says, pictures = claim_of(Says, face.claims), claim_of(ShowsPictures, face.claims)
    labels = says.labels if says else ()
    shown = pictures.pictures if pictures else ()
    taken = [*(box for _, box in labels), *(one.box for one in shown if one.name or one.likeness.is_of_a_photo)]
    place = next((place for place in places if not any(overlap(place.inset(0.05), box) for box in taken)), None)
    if place is None:
        return face
    others = (claim for claim in face.claims if claim not in (says, pictures))
    left = tuple(one.clear_of([place.inset(-0.1)]) for one in shown)
    claims = (Says((*labels, (text, place))), *others, *([ShowsPictures(left)] if left else []))
    return face._replace(draw=partial(_draw, face, text, place), claims=claims)


def _draw(face: Face, text: str, place: Box, pen: Pen) -> None:
    face.draw(pen)
    pen.fill(shapes.rect(place, 0.6), "card.ground")
    pen.text(text, place.centre[0], place.y + _BASELINE, _SIZE, "ink", "bold", "centre")
