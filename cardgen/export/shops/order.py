"""Settles an order: which parts the shop prints, on which products, and which are left to print at home."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.building.run import Run, start
from cardgen.core import limits
from cardgen.core.geometry import Size
from cardgen.core.options import Options, SizeChoice
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.decks.loading import LoadedDeck
from cardgen.export.at_home import for_the_rest
from cardgen.export.shops.products import Shop, ShopProduct
from cardgen.pieces.parts import Part

_PAGE_BLEED = 5.0  # more than any image shows around its art
_MOST_CARDS = limits.PDF_PAGES // 2  # of one part, which is checked as a PDF with a page for each face


class OrderedPart(NamedTuple):
    """A part, drawn for its product, with a back on every card."""

    part: Part
    product: ShopProduct

    @property
    def is_turned(self) -> bool:
        return self.part.size.width > self.part.size.height


class Order(NamedTuple):
    shop: Shop
    run: Run
    items: Sequence[OrderedPart]
    at_home: Options | None
    """The options with which `build` prints the rest of the game, if anything is left."""


def plan_order(deck: LoadedDeck, options: Options, shop: Shop) -> Order:
    """The deck must already be read under these options."""
    whole, resizable = deck.contents.whole_set(), deck.contents.resizable
    draft = _draft(deck, options)
    chosen, typed = draft.job.chosen(whole), draft.job.options.size
    decks = (part for part in draft.kit.parts if part.form == "cards" and not part.is_tokens)
    usual = {part.name: part.size for part in decks if part.name in resizable}
    ordered = [name for name in usual if name in chosen]
    if not ordered:
        template = msg(
            "None of these parts is a deck of cards that {shop} prints. Use `cardgen build`, or --to png.",
            name="nothing-to-order",
        )
        raise CardgenError(error("nothing-to-export", template, Where(field="parts"), shop=shop.name))
    run, products = _on_stock(deck, options._replace(size=typed), shop, {name: usual[name] for name in ordered})
    items = [OrderedPart(_with_backs(part), products[part.name]) for part in run.kit.parts if part.name in products]
    _refuse_too_many(items)
    matching = options._replace(size=_matching_sizes(usual, products, typed, whole))
    return Order(shop, run, items, for_the_rest(run, matching, ordered))


def _draft(deck: LoadedDeck, options: Options) -> Run:
    """The parts that can take another size, as large as `build` would make them, with as few pieces as may be."""
    names = [name for name in deck.contents.whole_set() if name in deck.contents.resizable]
    return start(deck, options._replace(count=1, is_sketch=True), names or None)


def _on_stock(
    deck: LoadedDeck, options: Options, shop: Shop, usual: Mapping[str, Size]
) -> tuple[Run, dict[str, ShopProduct]]:
    """Only a part knows how small it may be. One that refuses its product gets the nearest that is large enough."""
    products = {name: product for name, size in usual.items() if (product := shop.nearest(size))}
    while True:
        sizes = [_choice(name, usual[name], product.art) for name, product in products.items()]
        on_pages = options._replace(size=(*options.size, *sizes), paper=None, sides="long", bleed=_PAGE_BLEED)
        try:
            return start(deck, on_pages), products
        except CardgenError as refusal:
            about = refusal.problems[0].values
            name, least = str(about.get("part")), about.get("least")
            larger = shop.nearest(usual[name], least) if name in usual and isinstance(least, int | float) else None
            if larger is None or larger == products[name]:
                raise
            products[name] = larger


def _choice(name: str, usual: Size, portrait: Size) -> SizeChoice:
    return SizeChoice(name, portrait.turned if usual.width > usual.height else portrait, named=False)


def _matching_sizes(
    usual: Mapping[str, Size], products: Mapping[str, ShopProduct], typed: Sequence[SizeChoice], whole: Sequence[str]
) -> tuple[SizeChoice, ...]:
    """Cards that were as large as some that are ordered stay so: a tile must cover its word."""
    cuts = {usual[name]: product.cut for name, product in products.items()}
    of_cards = [
        _choice(name, size, products[name].cut if name in products else cuts[size])
        if size in cuts
        else SizeChoice(name, size, named=False)
        for name, size in usual.items()
        if size in cuts or typed
    ]
    return (*of_cards, *(choice for choice in typed if choice.piece in whole and choice.piece not in usual))


def _with_backs(part: Part) -> Part:
    """A shop prints both sides, so a one-sided piece shows its front on both."""
    return replace(part, pieces=[piece._replace(back=piece.back or piece.front) for piece in part.pieces])


def _refuse_too_many(items: Sequence[OrderedPart]) -> None:
    for part, _ in items:
        if len(part.pieces) > _MOST_CARDS:
            template = msg("An order may have {limit} cards of one part, and the {part} would be {count}. Make fewer.")
            raise CardgenError(error("too-many", template, limit=_MOST_CARDS, part=part.name, count=len(part.pieces)))
