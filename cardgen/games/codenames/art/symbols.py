"""Each role's colour and shape. The shape alone is enough to play by."""

from cardgen.core.geometry import around, placing
from cardgen.core.path import NOTHING
from cardgen.drawing import shapes
from cardgen.drawing.paints import WHITE
from cardgen.drawing.pen import Pen
from cardgen.drawing.scenes import draw_scene
from cardgen.drawing.themes.palettes import Palette
from cardgen.drawing.themes.theme import Theme
from cardgen.games.codenames.claims import Colours
from cardgen.games.codenames.rules import LETTERS, ROLES
from cardgen.pieces.job import Job

_ROUNDEST = 0.24  # of a cell: any more, and `check` would find the corners bare
_ARM = ((-0.21, -0.31), (0, -0.1), (0.21, -0.31))
_SHAPES = {
    "R": shapes.diamond(0, 0, 0.36),
    "B": shapes.circle(0, 0, 0.32) + shapes.circle(0, 0, 0.16),
    "G": shapes.polygon([(0, -0.33), (0.35, 0.28), (-0.35, 0.28)]),
    "A": shapes.polygon(placing(0, 0, turn)(*point) for turn in (0, 90, 180, 270) for point in _ARM),
    "N": NOTHING,
}


def hue_of(theme: Theme, letter: str) -> Palette:
    return theme.hue(ROLES[letter])


def role_colours(job: Job, ground: str) -> Colours:
    """Each role's ground, which is the hue's paint of that name, and its symbol, as this run prints them."""

    def printed(role: str, paint: str) -> str:
        return getattr(job.theme.hue(role)[paint], job.options.ink) or WHITE

    return tuple((role, printed(role, ground), printed(role, "hue.over")) for role in LETTERS)


def symbol(pen: Pen, letter: str, x: float, y: float, size: float) -> None:
    """The role's shape, centred in a square of side `size`."""
    with pen.at(x, y, scale=size):
        pen.fill(_SHAPES[letter], hue_of(pen.theme, letter).over, holes=True)


def dash(pen: Pen, x: float, y: float, size: float) -> None:
    """A bystander has no symbol on a key. In ready grids, where players write what they find, it has this one."""
    pen.stroke(shapes.line((x - size / 4, y), (x + size / 4, y)), "bystander.over", size / 9, rounded=True)


def cell(pen: Pen, letter: str, size: float) -> None:
    """One cell of a key, centred on the origin."""
    hue = hue_of(pen.theme, letter)
    outline = shapes.rect(around(0, 0, size), size * min(0.12 * pen.theme.corners, _ROUNDEST))
    pen.fill(outline, hue.wash)
    pen.stroke(outline, hue.keyline, size * 0.025)
    symbol(pen, letter, 0, 0, size)
    draw_scene(pen, "cell_over", around(0, 0, size), hue)
