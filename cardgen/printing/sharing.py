"""Puts the last sheets of several parts together on one, where that saves paper."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.core.geometry import Box, Size, enclosing
from cardgen.core.options import Options
from cardgen.pieces.parts import BLEED, Part
from cardgen.printing.binding import Gathering
from cardgen.printing.blocks import Block, Flip, Lines, Print, fold_line, own_bleed, placed, prints_of
from cardgen.printing.packing import Load, Lot, dividers, pack
from cardgen.printing.sheets import CLEAR_FOOTER, Page, Placement, Sheet, sheet_of, strip_in
from cardgen.printing.tiling import straight_cuts
from cardgen.printing.uniform_grid import Grid

_GAP = 2 * BLEED
"""Between blocks. It holds the bleed of both, since their edge colours may differ."""
_NARROW_GAP = 4.0  # where there is no back to drift and no tick to make room for
_LEAST_EDGE = 2.0


class _Leftover(NamedTuple):
    """What is on a part's last sheet."""

    part: Part
    prints: Sequence[Print]
    cell: Size

    @property
    def load(self) -> Load:
        return Load(self.cell, len(self.prints))


class _Room(NamedTuple):
    box: Box
    """For the cells of the fronts."""
    along_bottom: bool
    """Where the footer is."""
    fold: str | None
    limit: Box
    """For their ink."""


class _Plan(NamedTuple):
    leftovers: list[_Leftover]
    room: _Room
    lots: list[Lot]


def share(sections: Sequence[Gathering], options: Options) -> list[Gathering]:
    """Each shared sheet is a section of its own, which follows the other sheets of all its parts."""
    if options.paper is None:
        return list(sections)
    kinds: dict[tuple[str, bool], list[_Leftover]] = defaultdict(list)
    for section in sections:
        if leftover := _leftover(section, options):
            kinds[section.part.stock, section.two_sided or bool(section.sheets[-1].front.fold)].append(leftover)
    shared: dict[str, Gathering] = {}
    for (_, has_backs), leftovers in kinds.items():
        for section in _Sharer(options, options.paper, has_backs).sections(leftovers):
            shared |= {part.name: section for part in section.parts}
    result = []
    for section in sections:
        common = shared.get(section.part.name)
        if own := section.sheets[:-1] if common else section.sheets:
            result.append(Gathering(section.part, own))
        if common and common.part is section.part:
            result.append(common)
    return result


def _leftover(section: Gathering, options: Options) -> _Leftover | None:
    """None unless the sheet is cut by hand, and holds whole cards or a whole net."""
    part, last = section.part, section.sheets[-1].front
    if not last.cuts or last.window or part.form not in ("cards", "net"):
        return None
    count = sum(one.side == "front" or not last.fold for one in last.placements)
    pad = 2 * (own_bleed(part, options) or 0) if part.form == "cards" else 0
    prints = prints_of(part, options.sides == "single")[-count:]
    return _Leftover(part, prints, Size(part.size.width + pad, part.size.height + pad))


class _Sharer:
    """Of parts that go on the same kind of paper, and that all have backs or all have none."""

    def __init__(self, options: Options, paper: Size, has_backs: bool) -> None:
        self.options, self.paper, self.has_backs = options, paper, has_backs
        self.gap = _GAP if has_backs or options.marks == "corners" else _NARROW_GAP
        self.printable = paper.box.inset(options.margin)
        self.rooms = [room for room in self._rooms() if min(room.box.size) > 0]

    def sections(self, leftovers: list[_Leftover]) -> list[Gathering]:
        """Each leftover, from the largest down, joins the first sheet that has room for it."""
        sheets: list[tuple[list[_Leftover], _Plan | None]] = []
        for one in sorted(leftovers, key=lambda one: -one.cell.width * one.cell.height * len(one.prints)):
            for index, (members, _) in enumerate(sheets):
                together = [other for other in leftovers if any(other is member for member in (one, *members))]
                if plan := self._plan(together):
                    sheets[index] = together, plan
                    break
            else:
                sheets.append(([one], None))
        return [Gathering(members[-1].part, [self._sheet(plan)]) for members, plan in sheets if plan]

    def _plan(self, leftovers: list[_Leftover]) -> _Plan | None:
        loads = [one.load for one in leftovers]
        plans = (_Plan(leftovers, room, lots) for room in self.rooms if (lots := pack(loads, room.box, self.gap)))
        return min(plans, key=lambda plan: len(plan.lots), default=None)

    def _rooms(self) -> Iterator[_Room]:
        usable = Flip.of(self.options, self.paper, self.has_backs).usable(self.printable)
        # A back mirrors its front, so it needs the footer's room on both sides.
        near, both = CLEAR_FOOTER, CLEAR_FOOTER * (2 if self.has_backs else 1)
        x, y, width, height = usable
        limits = {True: Box(x, y + both - near, width, height - both), False: Box(x + near, y, width - both, height)}
        for along_bottom, limit in limits.items():
            if self.has_backs and self.options.sides == "fold":
                halves = {"down": limit.part(0, 0, 0.5, 1), "across": limit.part(0, 0, 1, 0.5)}
                yield from (_Room(half.inset(BLEED), along_bottom, fold, half) for fold, half in halves.items())
            else:
                yield _Room(limit.inset(_LEAST_EDGE), along_bottom, None, limit)

    def _sheet(self, plan: _Plan) -> Sheet:
        room, lots = plan.room, _centred(plan.lots, plan.room.box)
        whole = enclosing([lot.box for lot in lots])
        free = Size(min(self.gap / 2, whole.x - room.limit.x), min(self.gap / 2, whole.y - room.limit.y))
        flip = Flip.of(self.options, self.paper, self.has_backs, room.fold)
        fronts: tuple[Placement, ...] = ()
        backs: tuple[Placement, ...] = ()
        lines, cuts, done = [], Counter[str](), Counter[int]()
        for lot in sorted(lots, key=lambda lot: (lot.load, lot.box.y, lot.box.x)):
            part, prints, cell = plan.leftovers[lot.load]
            cell = cell.turned if lot.turned else cell
            grid = Grid(lot.columns, -(-lot.pieces // lot.columns), lot.turned, cell, lot.box, None, free)
            block = Block.cut_by_hand(grid, free, own_bleed(part, self.options) if part.form == "cards" else None)
            own = prints[done[lot.load] :][: lot.pieces]
            more_fronts, more_backs = placed(part, own, block.spots(lot.pieces, part.size, flip))
            fronts, backs = fronts + more_fronts, backs + more_backs
            # A net has its own outline.
            is_net = part.form == "net"
            lines.append(
                Lines(cuts=straight_cuts(part) * lot.pieces)
                if is_net
                else block.lines(part, lot.pieces, self.options.marks)
            )
            cuts[part.name] += lines[-1].cuts
            done[lot.load] += lot.pieces
        apart = dividers([lot.box for lot in lots], whole.inset(-free.width, -free.height), self.gap)
        cuts[plan.leftovers[-1].part.name] += len(apart)
        marks = tuple(segment for one in lines for segment in one.marks)
        guides = tuple(segment for one in lines for segment in one.guides)
        ticks = (*(segment for one in lines for segment in one.ticks), *(apart if self.options.marks != "none" else ()))
        strip = strip_in(self.printable, room.along_bottom)
        fold = fold_line(self.paper, room.fold, room.limit) if room.fold else None
        blank = Page(self.paper, (), strip, marks, guides, ticks, fold, cuts=cuts)
        return sheet_of(blank, fronts, backs, self.has_backs)


def _centred(lots: list[Lot], room: Box) -> list[Lot]:
    (x, y), (to_x, to_y) = enclosing([lot.box for lot in lots]).centre, room.centre
    return [lot._replace(box=lot.box.placed(to_x - x, to_y - y, 1)) for lot in lots]
