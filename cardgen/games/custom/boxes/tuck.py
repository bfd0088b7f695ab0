"""A tuck box that is sized to its cards."""

import math
from collections.abc import Sequence

from cardgen.core.geometry import Size
from cardgen.core.problems import Problem, counted, msg, note
from cardgen.drawing.paints import PAPER
from cardgen.games.common.cover import Cover
from cardgen.games.common.packing import THICKNESS, panels
from cardgen.games.custom.boxes.choice import BoxChoice, height_of_pile
from cardgen.games.custom.boxes.tuck_art import TuckArt
from cardgen.games.custom.boxes.tuck_net import TuckNet
from cardgen.pieces.job import Job
from cardgen.pieces.parts import Part, Piece

_PLAY, _PLAY_IN_DEPTH = 2.0, 1.5
"""For the flaps that lie inside, and so that the cards slide out."""
_LOOSE = 1.05  # cut cards never lie quite flat
_SMALLEST = TuckNet(42, 60, 9)
_SHEET = Size(216, 297)  # holds A4 and Letter


def tuck_box(job: Job, cover: Cover, parts: Sequence[Part], choice: BoxChoice) -> Part:
    net, count = sized_net(choice.as_packed(parts, job.options))
    art = TuckArt(job, cover, net, parts)
    problems: list[Problem] = list(art.problems)
    if count > 1:
        template = counted(
            "The cards take {count} tuck box. For one box that holds them all, use 'box: lidded'.",
            "The cards take {count} tuck boxes. For one box that holds them all, use 'box: lidded'.",
            name="several-tuck-boxes",
        )
        problems.append(note("box", template, choice.where, count=count))
    if any(part.form == "poster" for part in parts):
        template = msg(
            "A tuck box does not hold the board. For a box that does, use 'box: lidded'.", name="board-outside"
        )
        problems.append(note("box", template, choice.where))
    pieces = [Piece(number, art.face) for number in range(1, count + 1)]
    return Part("box", net.size, PAPER, pieces, "net", optional=True, problems=problems, outline=net.outline)


def sized_net(packed: Sequence[Part]) -> tuple[TuckNet, int]:
    """The net, and how many boxes it takes: none is deeper than it is wide. The folded rules go in too."""
    solids = [part for part in packed if part.assembled]
    faces = [sorted(part.assembled[:2]) for part in packed if part.assembled]
    floor = Size(
        max([_SMALLEST.width - _PLAY, *(short for short, _ in faces)]),
        max([_SMALLEST.height - _PLAY, *(long for _, long in faces)]),
    )
    sheets = sum(len(part.pieces) for part in packed if part.form == "leaflet")
    # Paper is folded in halves, and springs back a little.
    layers = math.prod(2 ** math.ceil(math.log2(count)) for count in panels(_SHEET, floor))
    pile = _LOOSE * sum(height_of_pile(part, floor) for part in solids) + 1.3 * sheets * layers * THICKNESS["paper"]
    count = max(1, math.ceil(pile / floor.width))
    depth = max(_SMALLEST.depth, math.ceil(2 * (pile / count + _PLAY_IN_DEPTH)) / 2)
    return TuckNet(floor.width + _PLAY, floor.height + _PLAY, depth), count
