"""Lays out a part's cards: to be cut by hand or by a machine, on pre-cut stock, or on a screen."""

import math
from abc import ABC, abstractmethod
from functools import cache, partial

from cardgen.core.geometry import Box, Size
from cardgen.core.options import Options
from cardgen.core.precut import PreCut
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.pieces.parts import BLEED, Part, shop_bleed
from cardgen.printing.blocks import SEAM, Block, Flip, Print, fold_line, own_bleed, placed, prints_of
from cardgen.printing.machines import machine_room
from cardgen.printing.sheets import CLEAR_FOOTER, Page, Placement, Sheet, Strip, strip_in
from cardgen.printing.uniform_grid import TOLERANCE, Grid, best_grid, centred_grid

TICK_ROOM = 2.0
"""Round a block whose cuts are shown by nothing but ticks."""
_MACHINE_PAD = 1.0  # neighbours have one edge colour, so a narrow gap hides any drift
_SCREEN_PAD = 2.0


def too_large(part: Part) -> CardgenError:
    template = msg(
        "The {part} ({size} mm) do not fit on this paper. Use larger paper, or a smaller size, margin or bleed."
    )
    return CardgenError(error("does-not-fit", template, Where(field="paper"), part=part.name, size=str(part.size)))


class Cards(ABC):
    block: Block
    """Of a full sheet."""
    strip: Strip | None = None

    def __init__(self, part: Part, options: Options, paper: Size) -> None:
        self.part, self.options, self.paper = part, options, paper
        self.prints = prints_of(part, options.sides == "single")
        self.two_sided = any(one.behind for one in self.prints)
        self.flip = Flip.of(options, paper, self.two_sided)
        self.printable = paper.box.inset(options.margin)
        self.usable = self.flip.usable(self.printable)
        self._spots = cache(lambda count: self._block_of(count).spots(count, part.size, self.flip))
        self._lay_out()

    @abstractmethod
    def _lay_out(self) -> None:
        """Sets the block and the strip."""

    @abstractmethod
    def _sheet(self, fronts: tuple[Placement, ...], backs: tuple[Placement, ...]) -> Sheet: ...

    @property
    def count(self) -> int:
        """Of sheets."""
        return -(-len(self.prints) // self.block.grid.capacity)

    def sheets(self) -> list[Sheet]:
        step = self.block.grid.capacity
        return [self._filled(self.prints[start : start + step]) for start in range(0, len(self.prints), step)]

    def _filled(self, prints: list[Print]) -> Sheet:
        return self._sheet(*placed(self.part, prints, self._spots(len(prints))))

    def _block_of(self, count: int) -> Block:
        return self.block

    def _back(self, backs: tuple[Placement, ...]) -> Page | None:
        return Page(self.paper, backs, self.strip) if self.two_sided else None

    def _cell(self, pad: float) -> Size:
        return Size(self.part.size.width + 2 * pad, self.part.size.height + 2 * pad)


class ByHand(Cards):
    def _lay_out(self) -> None:
        options, bleed = self.options, own_bleed(self.part, self.options)
        folded = self.two_sided and options.sides == "fold"
        edge = TICK_ROOM if options.marks == "corners" and not bleed else 0
        grid = best_grid(self._cell(bleed or 0), self.usable, folded, len(self.prints), edge, self.part.shape)
        if grid is None:
            raise too_large(self.part)
        self.flip = Flip.of(options, self.paper, self.two_sided, grid.fold)
        free = grid.room
        if grid.has_footer:
            self.strip = strip_in(self.printable, grid.footer_along_bottom)
            taken = Size(0, CLEAR_FOOTER) if grid.footer_along_bottom else Size(CLEAR_FOOTER, 0)
            free = Size(free.width - taken.width, free.height - taken.height)
        self.block = Block.cut_by_hand(grid, free, bleed)
        self._lines = cache(partial(self.block.lines, self.part))

    def _sheet(self, fronts: tuple[Placement, ...], backs: tuple[Placement, ...]) -> Sheet:
        marks, guides, ticks, count = self._lines(len(fronts), self.options.marks)
        grid, free, cuts = self.block.grid, self.block.free, {self.part.name: count}
        if grid.fold:
            fold = fold_line(self.paper, grid.fold, grid.block.inset(-free.width, -free.height))
            return Sheet(Page(self.paper, fronts + backs, self.strip, marks, guides, ticks, fold, cuts=cuts))
        return Sheet(Page(self.paper, fronts, self.strip, marks, guides, ticks, cuts=cuts), self._back(backs))


class OnPreCut(Cards):
    def __init__(self, part: Part, options: Options, stock: PreCut) -> None:
        self.stock = stock
        super().__init__(part, options, stock.paper)

    def _lay_out(self) -> None:
        stock, usable = self.stock, self.usable
        if self.two_sided and self.options.sides == "fold":
            template = msg(
                "Pre-cut card cannot be folded in half. Use --sides long, manual or single with {stock}.",
                name="cannot-fold-stock",
            )
            raise CardgenError(error("sides", template, Where(field="sides"), stock=stock.label))
        pad = Size(*((pitch - card) / 2 for pitch, card in zip(stock.pitch, stock.card, strict=True)))
        (x, y), (across, down) = stock.first, stock.pitch
        cells = Box(x - pad.width, y - pad.height, stock.columns * across, stock.rows * down)
        cards = cells.inset(*pad)
        room = Size(
            min(cards.x - usable.x, usable.right - cards.right), min(cards.y - usable.y, usable.bottom - cards.bottom)
        )
        if min(room) < -TOLERANCE:
            template = msg(
                "The cards of {stock} reach into the margin. Use a smaller --margin or --back-offset.",
                name="stock-in-margin",
            )
            raise CardgenError(error("does-not-fit", template, Where(field="margin"), stock=stock.label))
        if room.height >= CLEAR_FOOTER and room.height >= min(room.width, CLEAR_FOOTER + BLEED):
            self.strip, room = strip_in(self.printable, True), Size(room.width, room.height - CLEAR_FOOTER)
        elif room.width >= CLEAR_FOOTER:
            self.strip, room = strip_in(self.printable, False), Size(room.width - CLEAR_FOOTER, room.height)
        bleed = shop_bleed(self.options.bleed)
        turned = abs(self.part.size.width - stock.card.width) > 0.1
        grid = Grid(stock.columns, stock.rows, turned, stock.pitch, cells, None, room)
        inner = Size(*(min(bleed, half + SEAM) for half in pad))
        self.block = Block(grid, pad, inner, Size(*(min(bleed, side) for side in room)), room)

    def _sheet(self, fronts: tuple[Placement, ...], backs: tuple[Placement, ...]) -> Sheet:
        return Sheet(Page(self.paper, fronts, self.strip, is_precut=True), self._back(backs))


class ByMachine(Cards):
    """Each sheet's cards are in the middle of the page, which is where a cut file is easiest to put."""

    def _lay_out(self) -> None:
        if self.two_sided and self.options.sides == "fold":
            template = msg(
                "A machine cannot cut a folded sheet. Use --sides long, manual or single with --cutter.",
                name="cannot-fold-for-cutter",
            )
            raise CardgenError(error("sides", template, Where(field="sides")))
        self.pad = self.options.bleed or _MACHINE_PAD
        self.strip, rooms = machine_room(self.options, self.paper, self.usable)
        choices = [
            (grid, room)
            for room in rooms
            for turned in (False, True)
            if (grid := self._grid(turned, room, len(self.prints)))
        ]
        if not choices:
            raise too_large(self.part)
        self.grid, self.room = max(choices, key=lambda choice: min(choice[0].capacity, len(self.prints)))
        self.block = self._block_of(self.grid.capacity)

    def _grid(self, turned: bool, room: Box, count: int) -> Grid | None:
        # The outermost cards may do with less bleed than the others.
        reach = room if self.part.is_shaped else room.inset(-self.pad / 2)
        return centred_grid(self._cell(self.pad), turned, reach, count, shape=self.part.shape)

    def _block_of(self, count: int) -> Block:
        grid = self._grid(self.grid.turned, self.room, count)
        assert grid
        bleed = min(shop_bleed(self.options.bleed), self.pad if self.part.is_shaped else math.inf)
        inner, outer = min(bleed, self.pad + SEAM), Size(*(min(bleed, side + self.pad / 2) for side in grid.room))
        return Block(grid, Size(self.pad, self.pad), Size(inner, inner), outer, grid.room)

    def _sheet(self, fronts: tuple[Placement, ...], backs: tuple[Placement, ...]) -> Sheet:
        return Sheet(Page(self.paper, fronts, self.strip, cutter=self.options.cutter), self._back(backs))


class OnScreen(Cards):
    """Upright and apart, with nothing else on the page."""

    def _lay_out(self) -> None:
        grid = centred_grid(self._cell(_SCREEN_PAD), False, self.paper.box, len(self.prints))
        if grid is None:
            raise too_large(self.part)
        self.block = Block(grid, Size(_SCREEN_PAD, _SCREEN_PAD), Size(0, 0), Size(0, 0), grid.room)

    def _sheet(self, fronts: tuple[Placement, ...], backs: tuple[Placement, ...]) -> Sheet:
        return Sheet(Page(self.paper, fronts), self._back(backs))
