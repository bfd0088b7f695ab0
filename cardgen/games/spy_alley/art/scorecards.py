"""Scorecards, with a square for each nation's each item, to tick in pencil or to cover with a marker."""

from functools import partial

from cardgen.core.geometry import Box, Size, around
from cardgen.drawing import shapes
from cardgen.drawing.pen import Pen
from cardgen.games.spy_alley.art.look import LONG_AMOUNT, hue_of, name_of, price_tag, widest_amount
from cardgen.games.spy_alley.art.scaled import scaled_face
from cardgen.games.spy_alley.setup import ITEMS, Setup
from cardgen.pieces.job import Job
from cardgen.pieces.parts import SAFE, Face, Part, Piece

SCORECARD = Size(130, 90)
MARKER = Size(12, 12)
_CARD = SCORECARD.box.inset(SAFE)
_SIX_POINTS = 2.125
_LABELS = 21.0
_HEADER = 15.0
_SQUARE = 16.0  # a small coin covers it


def scorecards(job: Job, setup: Setup) -> Part:
    # Any smaller, and a marker would cover more than its square.
    size = job.size(SCORECARD, "scorecards", least=80)
    prices = [(setup.money(setup.prices[item]), _price(job, setup, row)) for row, item in enumerate(ITEMS)]
    face = scaled_face(partial(_scorecard, job, setup), SCORECARD, size, prices)
    return Part(
        "scorecards",
        size,
        job.theme.hue("field").ground,
        [Piece(number + 1, face) for number in range(setup.scorecards)],
    )


def markers(job: Job, setup: Setup) -> Part:
    face = Face(lambda pen: pen.stamp(_marker))
    pieces = [Piece(number + 1, face) for number in range(setup.markers)]
    return Part("markers", MARKER, job.theme.hue("field").ground, pieces, optional=True)


def _row(index: int) -> Box:
    height = (_CARD.height - _HEADER) / len(ITEMS)
    return Box(_CARD.x, _CARD.y + _HEADER + index * height, _CARD.width, height)


def _price(job: Job, setup: Setup, index: int) -> Box:
    """A long one takes the place of the item's icon too."""
    row = _row(index)
    indent = 0 if widest_amount(job, setup, setup.prices.values()) > LONG_AMOUNT else 7.6
    return job.look.facing(Box(row.x + indent, row.y + 9.4, _LABELS - 1 - indent, 6), _CARD)


def _scorecard(job: Job, setup: Setup, pen: Pen) -> None:
    place = partial(pen.facing, frame=_CARD)
    title = place(Box(_CARD.x + 0.5, _CARD.y + 1, _LABELS - 2.5, _HEADER - 3))
    pen.label(job.upper(job.title), title, 7, "light", "title", lines=3)
    width = (_CARD.width - _LABELS) / len(setup.nations)
    for index, nation in enumerate(setup.nations):
        hue = hue_of(job, nation)
        column = place(Box(_CARD.x + _LABELS + index * width, _CARD.y, width, _CARD.height)).inset(0.35, 0)
        pen.fill(pen.panel(column, 1.8), hue["hue.column"])
        pen.stroke(pen.panel(column, 1.8), hue.keyline, 0.3)
        x = column.centre[0]
        pen.icon(nation.emblem, x, column.y + 4.9, min(7.4, width - 3), hue.over)
        name = name_of(job, nation)
        # A long word takes the column's margins before it shrinks under 6 points.
        needed = _SIX_POINTS * max(job.setter.shape(word, "bold").width for word in name.split())
        room = min(max(column.width - 1.4, needed), column.width - 0.3)
        pen.label(name, around(x, column.y + 11.9, room, 5.8), 3.5, hue.over, lines=2)
        for row, item in enumerate(ITEMS):
            square = around(x, _row(row).centre[1] - 0.4, min(_SQUARE, column.width - 1.2), _SQUARE)
            pen.fill(pen.panel(square, 1.4), "paper")
            pen.stroke(pen.panel(square, 1.4), hue.keyline, 0.25)
            corner = pen.facing(Box(square.x, square.y, 6, 6), square)
            pen.icon(pen.theme.icon(item), *corner.centre, 4.2, "empty_square")
    for row, item in enumerate(ITEMS):
        box = _row(row)
        rule = place(box._replace(width=_LABELS - 1.2))
        pen.stroke(shapes.line((rule.x, box.y), (rule.right, box.y)), "dim", 0.25)
        pen.label(
            job.say.upper(f"items.{item}"),
            place(Box(box.x + 0.3, box.y + 1, _LABELS - 1.6, 7.6)),
            3.8,
            "light",
            align="start",
            lines=2,
        )
        widest = widest_amount(job, setup, setup.prices.values())
        if widest <= LONG_AMOUNT:
            pen.icon(pen.theme.icon(item), *place(around(box.x + 3.4, box.y + 12.4, 6)).centre, 6, "light")
        price_tag(pen, _price(job, setup, row), setup.money(setup.prices[item]), job.theme.hue("highlight"), widest)


def _marker(pen: Pen) -> None:
    x, y = MARKER.box.centre
    pen.stroke(shapes.circle(x, y, 4.3), "accent", 0.35)
    pen.icon(pen.theme.icon("marker"), x, y, 6, "accent")
