"""Lays any part out on any paper, so that each back lands behind its own front."""

from cardgen.core.geometry import Box, Size
from cardgen.core.lengths import SCREEN
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.pieces.parts import Face, Part, shop_bleed
from cardgen.pieces.record import Side
from cardgen.printing.blocks import flips_sideways, prints_of
from cardgen.printing.cards import ByHand, ByMachine, Cards, OnPreCut, OnScreen, too_large
from cardgen.printing.sheets import Page, Placement, Sheet, Spot, room_for_leaflet, spot_for, strip_in
from cardgen.printing.tiling import tile


def impose(part: Part, options: Options) -> list[Sheet]:
    if options.paper is None:
        return _for_a_shop(part, options)
    if part.form in ("poster", "net"):
        return tile(part, options, options.paper)
    if part.form == "leaflet":
        return _leaflet(part, options, options.paper)
    return _cards(part, options, options.paper).sheets()


def sheet_count(part: Part, options: Options) -> int:
    """Without placing every card."""
    return (
        _cards(part, options, options.paper).count
        if options.paper and part.form == "cards"
        else len(impose(part, options))
    )


def goes_on_precut(part: Part, options: Options) -> bool:
    stock = options.paper and options.precut
    return (
        bool(stock and part.form == "cards" and part.stock == "card" and stock.takes(part.size)) and not part.is_shaped
    )


def _cards(part: Part, options: Options, paper: Size) -> Cards:
    if options.precut and goes_on_precut(part, options):
        return OnPreCut(part, options, options.precut)
    kind = OnScreen if paper == SCREEN else ByMachine if options.cutter else ByHand
    return kind(part, options, paper)


def _for_a_shop(part: Part, options: Options) -> list[Sheet]:
    if options.sides == "fold":
        template = msg(
            "A print shop's pages cannot be folded. Use --sides long with --paper card.", name="cannot-fold-for-shop"
        )
        raise CardgenError(error("sides", template, Where(field="sides")))
    bleed = shop_bleed(options.bleed)
    shown = part.size.box.inset(-bleed)

    def page(number: int, side: Side, face: Face) -> Page:
        placement = Placement(part, number, side, face, Spot(bleed, bleed, 0, shown))
        return Page(shown.size, (placement,), trim=Box(bleed, bleed, *part.size))

    return [
        Sheet(page(number, side, face), behind and page(number, "back", behind))
        for number, side, face, behind in prints_of(part, options.sides == "single")
    ]


def _leaflet(part: Part, options: Options, paper: Size) -> list[Sheet]:
    is_screen, printable = paper == SCREEN, paper.box.inset(options.margin)
    room = paper.box if is_screen else room_for_leaflet(printable)
    scale = min(1, room.width / part.size.width, room.height / part.size.height)
    if scale < 0.5 and not is_screen:
        raise too_large(part)
    width, height = part.size.width * scale, part.size.height * scale
    area = Box((paper.width - width) / 2, (paper.height - height) / 2, width, height)
    back_turn = 0 if flips_sideways(options.sides, paper) else 180
    strip = None if is_screen else strip_in(printable, along_bottom=True)

    def page(number: int, side: Side, face: Face, turn: int) -> Page:
        spot = spot_for(area, turn, part.size.box)._replace(scale=scale)
        return Page(paper, (Placement(part, number, side, face, spot),), strip)

    return [
        Sheet(page(number, side, face, 0), behind and page(number, "back", behind, back_turn))
        for number, side, face, behind in prints_of(part, options.sides in ("single", "fold"))
    ]
