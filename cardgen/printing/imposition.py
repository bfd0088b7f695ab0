"""Lays any part out on any paper, so that each back lands behind its own front."""

from cardgen.core.geometry import Box, Size
from cardgen.core.lengths import SCREEN
from cardgen.core.options import Options
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.pieces.parts import Part, shop_bleed
from cardgen.printing.blocks import flips_sideways, placed, prints_of
from cardgen.printing.cards import ByHand, ByMachine, Cards, OnPreCut, OnScreen, too_large
from cardgen.printing.sheets import Page, Sheet, Spot, room_for_leaflet, sheet_of, spot_for, strip_in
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
    blank, spot = Page(shown.size, trim=Box(bleed, bleed, *part.size)), Spot(bleed, bleed, 0, shown)
    return _one_to_a_sheet(part, blank, spot, spot, one_sided=options.sides == "single")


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
    front, back = (spot_for(area, turn, part.size.box)._replace(scale=scale) for turn in (0, back_turn))
    return _one_to_a_sheet(part, Page(paper, strip=strip), front, back, one_sided=options.sides in ("single", "fold"))


def _one_to_a_sheet(part: Part, blank: Page, front: Spot, back: Spot, one_sided: bool) -> list[Sheet]:
    prints = prints_of(part, one_sided)
    return [sheet_of(blank, *placed(part, [one], [(front, back)]), has_back=bool(one.behind)) for one in prints]
