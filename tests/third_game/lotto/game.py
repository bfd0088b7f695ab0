"""Numbered tickets, each with a dot that `check` reads."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cardgen.core.geometry import Box, Size
from cardgen.core.problems import Where, finding, msg
from cardgen.drawing import shapes
from cardgen.inputs.grammar import Entry, Whole
from cardgen.pieces.claims import Claim, claim_of, says
from cardgen.pieces.forms import Field, Section
from cardgen.pieces.game import Contents, Game, Kit
from cardgen.pieces.inspection import Findings, Inspector
from cardgen.pieces.parts import Face, Part, Piece

NUMBER, DOT = Box(5, 5, 30, 30), Box(40, 15, 10, 10)


@dataclass(frozen=True)
class HasDot(Claim):
    keys = ("dot",)
    is_dark: bool


def draw(number, pen):
    pen.label(str(number), NUMBER, 20, "ink")
    pen.fill(shapes.circle(*DOT.centre, 5), "ink" if number % 2 else "paper")


class Tickets(Contents):
    def __init__(self, count):
        self.count = count

    def whole_set(self):
        return ["tickets"]

    def make(self, job, wanted):
        lowest = job.options.own.get("lowest", 1)
        pieces = [
            Piece(number, Face(partial(draw, number), (*says((str(number), NUMBER)), HasDot(number % 2 == 1))))
            for number in range(lowest, lowest + self.count)
        ]
        part = Part("tickets", Size(60, 40), job.theme.hue("card").ground, pieces)
        return Kit([part], summary=[job.say("dealt", count=self.count)])

    def review(self, job):
        return Findings()

    def replay(self, names):
        return {"tickets": self.count}


class DotInspector(Inspector):
    kinds = (HasDot,)

    def read(self, face):
        if claim := claim_of(HasDot, face.claims):
            is_dark = face.view(DOT.inset(4), 2).image.convert("L").getextrema()[1] < 128
            if is_dark != claim.is_dark:
                face.fault("wrong-dot", msg("Ticket {number} has the wrong dot."))
            return is_dark
        return None

    def judge(self, sightings, file):
        return Findings(
            [finding("dots", msg("{count} are odd."), Where(file), count=sum(one.shows for one in sightings))]
        )


class Lotto(Game):
    name = "lotto"
    entries = {"tickets": Entry(Whole(1, 50), "How many tickets there are.")}  # noqa: RUF012
    part_names = ("tickets",)
    form = (Section("form.heading", (Field("tickets", "form.count", "number"),)),)
    text_folder = Path(__file__).parent / "text"

    def read(self, root, language, broken):
        return Tickets(root["tickets"].number if root.get("tickets") else 3), []

    def inspector(self):
        return DotInspector


GAME = Lotto()
