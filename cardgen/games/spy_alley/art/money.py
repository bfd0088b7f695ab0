"""Banknotes."""

from functools import partial

from cardgen.core.geometry import Box, Size, around
from cardgen.drawing import shapes
from cardgen.drawing.icons import OwnIcon
from cardgen.drawing.paints import PAPER
from cardgen.drawing.pen import Pen
from cardgen.drawing.pictures import Emblem, draw_framed
from cardgen.drawing.scenes import draw_scene
from cardgen.games.spy_alley.art.look import LONG_AMOUNT, agent, widest_amount
from cardgen.games.spy_alley.art.scaled import scaled_face
from cardgen.games.spy_alley.setup import Setup
from cardgen.pieces.job import Job
from cardgen.pieces.parts import SAFE, Part, Piece

NOTE = Size(68, 34)
_TINTS = 6
_VALUE = Box(29, 10.6, 33, 14)


def money(job: Job, setup: Setup) -> Part:
    size = job.size(NOTE, "money", least=25)
    pieces: list[Piece] = []
    # The smallest notes come last among the tints, so that adding change leaves the others as they were.
    order = sorted(setup.notes, key=lambda value: (value == 1, value))
    for value, count in setup.notes.items():
        text = setup.money(value)
        face = scaled_face(partial(_note, job, setup, text, order.index(value)), NOTE, size, [(text, _VALUE)])
        pieces += [Piece(len(pieces) + index + 1, face, name=text) for index in range(count)]
    return Part("money", size, PAPER, pieces, stock="paper")


def _note(job: Job, setup: Setup, value: str, kind: int, pen: Pen) -> None:
    hue, box = job.theme.hue(f"note_{kind % _TINTS + 1}"), NOTE.box.inset(SAFE - 1)
    cameo = around(16.5, NOTE.height / 2, 24)
    pen.fill(pen.panel(box, 1), hue["hue.note"])
    pen.stroke(pen.panel(box, 1), hue["hue.note_edge"], 0.3)
    with pen.clip(shapes.rect(box.inset(1))):
        draw_scene(pen, "note", box.inset(1), hue, cameo)
    pen.stroke(pen.panel(box.inset(1), 0.6), hue["hue.note_lines"], 0.3)
    nation = setup.nations[kind % len(setup.nations)]
    # A bundled icon does not take the portrait's place, or a reprinted note would not match an older set.
    sitter = Emblem(nation.emblem) if isinstance(nation.emblem, OwnIcon) else agent(job.theme, kind, first=1)
    draw_framed(pen, job.theme.artwork("note-frame"), cameo, sitter, hue)
    pen.label(job.say.upper("cards.bank"), Box(_VALUE.x, 5.2, _VALUE.width, 4.6), 3.3, "ink")
    widest = widest_amount(job, setup, setup.notes)
    size = min(14, (_VALUE.width - 2) / widest) if widest > LONG_AMOUNT else 14
    pen.label(value, _VALUE.inset(0.3), size, "ink")
    pen.label(job.upper(job.title), Box(_VALUE.x, 25.2, _VALUE.width, 4), 2.8, "ink", "regular")
