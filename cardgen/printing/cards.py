"""Lays out a part's cards: to be cut by hand or by a machine, on pre-cut stock, or on a screen."""

import math
from abc import ABC, abstractmethod

from cardgen.core.geometry import Box, Size
from cardgen.core.options import Options
from cardgen.core.precut import PreCut
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.pieces.parts import BLEED, Part, shop_bleed
from cardgen.printing.blocks import SEAM, Block, Flip, fold_line, own_bleed, placed, prints_of
from cardgen.printing.machines import machine_room
from cardgen.printing.sheets import CLEAR_FOOTER, Page, Sheet, sheet_of, strip_in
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
    def __init__(self, part: Part, options: Options, paper: Size) -> None:
        self.part, self.options, self.paper = part, options, paper
        self.prints = prints_of(part, options.sides == "single")
        self.two_sided = any(one.behind for one in self.prints)
        self.flip = Flip.of(options, paper, self.two_sided)
        self.printable = paper.box.inset(options.margin)
        self.usable = self.flip.usable(self.printable)
        self.block, self.blank = self._lay_out()

    @abstractmethod
    def _lay_out(self) -> tuple[Block, Page]:
        """The block of a full sheet, and the front that it is put on."""

    def _holding(self, count: int) -> tuple[Block, Page]:
        """The same for a sheet of so many cards."""
        return self.block, self.blank

    @property
    def count(self) -> int:
        """Of sheets."""
        return -(-len(self.prints) // self.block.grid.capacity)

    def sheets(self) -> list[Sheet]:
        step, sheets = self.block.grid.capacity, []
        for start in range(0, len(self.prints), step):
            prints = self.prints[start : start + step]
            if start == 0 or len(prints) < step:  # all the full sheets are laid out alike
                block, blank = self._holding(len(prints))
                spots = block.spots(len(prints), self.part.size, self.flip)
            sheets.append(sheet_of(blank, *placed(self.part, prints, spots), self.two_sided))
        return sheets

    def _cell(self, pad: float) -> Size:
        return Size(self.part.size.width + 2 * pad, self.part.size.height + 2 * pad)


class ByHand(Cards):
    def _lay_out(self) -> tuple[Block, Page]:
        options, bleed = self.options, own_bleed(self.part, self.options)
        folded = self.two_sided and options.sides == "fold"
        edge = TICK_ROOM if options.marks == "corners" and not bleed else 0
        grid = best_grid(self._cell(bleed or 0), self.usable, folded, len(self.prints), edge, self.part.shape)
        if grid is None:
            raise too_large(self.part)
        self.flip = Flip.of(options, self.paper, self.two_sided, grid.fold)
        strip, free = None, grid.room
        if grid.has_footer:
            strip = strip_in(self.printable, grid.footer_along_bottom)
            taken = Size(0, CLEAR_FOOTER) if grid.footer_along_bottom else Size(CLEAR_FOOTER, 0)
            free = Size(free.width - taken.width, free.height - taken.height)
        fold = fold_line(self.paper, grid.fold, grid.block.inset(-free.width, -free.height)) if grid.fold else None
        return Block.cut_by_hand(grid, free, bleed), Page(self.paper, strip=strip, fold=fold)

    def _holding(self, count: int) -> tuple[Block, Page]:
        marks, guides, ticks, cuts = self.block.lines(self.part, count, self.options.marks)
        return self.block, self.blank._replace(marks=marks, guides=guides, ticks=ticks, cuts={self.part.name: cuts})


class OnPreCut(Cards):
    def __init__(self, part: Part, options: Options, stock: PreCut) -> None:
        self.stock = stock
        super().__init__(part, options, stock.paper)

    def _lay_out(self) -> tuple[Block, Page]:
        stock, usable, strip = self.stock, self.usable, None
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
            strip, room = strip_in(self.printable, True), Size(room.width, room.height - CLEAR_FOOTER)
        elif room.width >= CLEAR_FOOTER:
            strip, room = strip_in(self.printable, False), Size(room.width - CLEAR_FOOTER, room.height)
        bleed = shop_bleed(self.options.bleed)
        turned = abs(self.part.size.width - stock.card.width) > 0.1
        grid = Grid(stock.columns, stock.rows, turned, stock.pitch, cells, None, room)
        inner = Size(*(min(bleed, half + SEAM) for half in pad))
        block = Block(grid, pad, inner, Size(*(min(bleed, side) for side in room)), room)
        return block, Page(self.paper, strip=strip, is_precut=True)


class ByMachine(Cards):
    """Each sheet's cards are in the middle of the page, which is where a cut file is easiest to put."""

    def _lay_out(self) -> tuple[Block, Page]:
        if self.two_sided and self.options.sides == "fold":
            template = msg(
                "A machine cannot cut a folded sheet. Use --sides long, manual or single with --cutter.",
                name="cannot-fold-for-cutter",
            )
            raise CardgenError(error("sides", template, Where(field="sides")))
        self.pad = self.options.bleed or _MACHINE_PAD
        strip, rooms = machine_room(self.options, self.paper, self.usable)
        choices = [
            (grid, room)
            for room in rooms
            for turned in (False, True)
            if (grid := self._grid(turned, room, len(self.prints)))
        ]
        if not choices:
            raise too_large(self.part)
        grid, self.room = max(choices, key=lambda choice: min(choice[0].capacity, len(self.prints)))
        return self._block(grid), Page(self.paper, strip=strip, cutter=self.options.cutter)

    def _holding(self, count: int) -> tuple[Block, Page]:
        grid = self._grid(self.block.grid.turned, self.room, count)
        assert grid
        return self._block(grid), self.blank

    def _grid(self, turned: bool, room: Box, count: int) -> Grid | None:
        # The outermost cards may do with less bleed than the others.
        reach = room if self.part.is_shaped else room.inset(-self.pad / 2)
        return centred_grid(self._cell(self.pad), turned, reach, count, shape=self.part.shape)

    def _block(self, grid: Grid) -> Block:
        bleed = min(shop_bleed(self.options.bleed), self.pad if self.part.is_shaped else math.inf)
        inner, outer = min(bleed, self.pad + SEAM), Size(*(min(bleed, side + self.pad / 2) for side in grid.room))
        return Block(grid, Size(self.pad, self.pad), Size(inner, inner), outer, grid.room)


class OnScreen(Cards):
    """Upright and apart, with nothing else on the page."""

    def _lay_out(self) -> tuple[Block, Page]:
        grid = centred_grid(self._cell(_SCREEN_PAD), False, self.paper.box, len(self.prints))
        if grid is None:
            raise too_large(self.part)
        return Block(grid, Size(_SCREEN_PAD, _SCREEN_PAD), Size(0, 0), Size(0, 0), grid.room), Page(self.paper)
