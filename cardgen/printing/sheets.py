"""What imposition returns: where each face lies on each side of each sheet."""

from collections.abc import Mapping
from typing import NamedTuple

from cardgen.core.geometry import Box, Point, Size
from cardgen.pieces.parts import Face, Part
from cardgen.pieces.record import Side

Segment = tuple[Point, Point]
FOOTER = 4.0
"""The height of the strip that holds the ruler and the sheet's name."""
CLEAR_FOOTER = FOOTER + 0.5
"""The footer, and the gap that keeps the ink of cards off it."""


class Spot(NamedTuple):
    """Where a face's top left corner lies on the page, and how the face is turned clockwise about it."""

    x: float
    y: float
    turn: int
    shown: Box
    """How much of the face shows, in its own terms: its bleed, or one window of a poster."""
    scale: float = 1


class Placement(NamedTuple):
    part: Part
    number: int
    side: Side
    face: Face
    spot: Spot


class Strip(NamedTuple):
    """Room for the footer. `size` is upright in its own terms, from the strip's corner at x, y."""

    x: float
    y: float
    turn: int
    size: Size


class Window(NamedTuple):
    """Which sheet of a poster this is."""

    column: int
    row: int
    columns: int
    rows: int


class Page(NamedTuple):
    size: Size
    placements: tuple[Placement, ...] = ()
    strip: Strip | None = None
    marks: tuple[Segment, ...] = ()
    """Cut marks, on bare paper."""
    guides: tuple[Segment, ...] = ()
    """Faint lines along the cuts themselves, for scissors."""
    ticks: tuple[Segment, ...] = ()
    """Firmer lines, which stay off the finished pieces."""
    fold: Segment | None = None
    window: Window | None = None
    trim: Box | None = None
    """The finished piece, on a page for a print shop."""
    cuts: Mapping[str, int] = {}
    """How many straight lines there are to cut along by hand, for each part."""
    cutter: str | None = None
    """The machine that cuts it."""
    is_precut: bool = False

    @property
    def parts(self) -> list[Part]:
        return list({one.part.name: one.part for one in self.placements}.values())


class Sheet(NamedTuple):
    front: Page
    back: Page | None = None


def sheet_of(blank: Page, fronts: tuple[Placement, ...], backs: tuple[Placement, ...], has_back: bool) -> Sheet:
    """`blank` is the front, but for its pieces. A sheet that is folded has its backs there too."""
    if blank.fold:
        return Sheet(blank._replace(placements=fronts + backs))
    back = Page(blank.size, backs, blank.strip, trim=blank.trim) if has_back else None
    return Sheet(blank._replace(placements=fronts), back)


def spot_for(area: Box, turn: int, shown: Box) -> Spot:
    """The spot at which a face, turned by a multiple of 90°, covers `area` of the page."""
    corners = {
        0: (area.x, area.y),
        90: (area.right, area.y),
        180: (area.right, area.bottom),
        270: (area.x, area.bottom),
    }
    return Spot(*corners[turn], turn, shown)


def room_for_leaflet(printable: Box) -> Box:
    return printable.inset(0, FOOTER + 1)


def strip_in(printable: Box, along_bottom: bool, height: float = FOOTER) -> Strip:
    if along_bottom:
        return Strip(printable.x, printable.bottom - height, 0, Size(printable.width, height))
    return Strip(printable.x + height, printable.y, 90, Size(printable.height, height))
