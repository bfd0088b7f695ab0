"""What must hold of any sheet, whatever is on it. Sheets are turned over or folded here as paper is."""

import itertools
import math

import pytest

from cardgen.building.run import start
from cardgen.core.geometry import Box, Size
from cardgen.decks.loading import find_deck, read_deck
from cardgen.drawing import paints, shapes
from cardgen.games import options_from
from cardgen.inputs.sources import in_memory
from cardgen.pieces.parts import Face, Part, Piece
from tests.support.looking import faces_in, page_sizes


def set_of(deck="codenames", **typed):
    """As `run_of`, for a whole set, where `parts` is the option."""
    options = options_from({"seed": 1, **typed})
    source = in_memory("deck.yaml", deck.encode()) if "\n" in deck else find_deck(deck)
    return start(read_deck(source, options), options)


def flooding(name, size, count, colour="#ff00ff", has_backs=True, stock="card"):
    """Cards whose art would flood the sheet if nothing held it in."""
    paint = paints.solid(colour)
    face = Face(lambda pen: pen.fill(shapes.rect(Box(-500, -500, 1000, 1000)), paint))
    pieces = [Piece(number + 1, face, face if has_backs else None) for number in range(count)]
    return Part(name, Size(*size), paint, pieces, stock=stock)


def turned_over(point, paper, about_upright):
    return (paper[0] - point[0], point[1]) if about_upright else (point[0], paper[1] - point[1])


def shared(one, other):
    """How deeply two rectangles overlap."""
    return min(min(one[2], other[2]) - max(one[0], other[0]), min(one[3], other[3]) - max(one[1], other[1]))


def assert_backs_behind_fronts(data, options):
    faces, sizes, sides = {face[:3]: face for face in faces_in(data)}, page_sizes(data), options.sides
    backs = [face for face in faces.values() if face.side == "back" and sides != "single"]
    for back in backs:
        front = faces[back.part, back.number, "front"]
        sheet = sizes[front.page - 1]
        assert back.page - front.page == {"fold": 0, "manual": len({one.page for one in backs})}.get(sides, 1)
        assert sides in ("fold", "manual") or front.page % 2 == 1
        drift = (0, 0) if sides == "fold" or not options.paper else [-length for length in options.back_offset]
        if sides == "fold":
            about_upright = front.cut[2] < sheet[0] / 2 < back.cut[0]
        else:
            about_upright = not options.paper or (sheet[1] >= sheet[0]) == (sides != "short")
        inked = [turned_over((x + drift[0], y + drift[1]), sheet, about_upright) for x, y in back.corners]
        # Seen from the front, a back's top left corner is behind the top right.
        for ours, theirs in zip(front.corners, (inked[1], inked[0], inked[3], inked[2]), strict=True):
            assert math.dist(ours, theirs) < 0.1, options


def assert_apart_and_out_of_margins(data, options):
    faces = faces_in(data)
    for _, on_page in itertools.groupby(faces, lambda face: face.page):
        for one, other in itertools.permutations(on_page, 2):
            assert shared(one.painted, other.cut) < 0.05, options
    for face in faces:
        left, top, right, bottom = face.painted
        nearest = min(left, top, options.paper.width - right, options.paper.height - bottom)
        assert nearest > options.margin - 0.01, options
        if options.bleed and not options.cutter:
            assert [abs(a - b) for a, b in zip(face.cut, face.painted, strict=True)] == pytest.approx(
                [options.bleed] * 4, abs=0.01
            )
