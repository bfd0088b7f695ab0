"""The sheet that goes with an order: what to choose at the shop, and what to print at home."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cardgen.export.at_home import HOME_FOLDER, holds_the_rest, how_to_print
from cardgen.export.shops.decks import FOLDERS, CardDesign
from cardgen.export.shops.order import Order, OrderedPart
from cardgen.language.phrases import Phrases
from cardgen.pieces.job import Job
from cardgen.storage.locations import COMPLETE

_INDENT = "    "

Decks = Sequence[Sequence[CardDesign]]


def sheet_text(order: Order, decks: Mapping[str, Decks], say: Phrases) -> str:
    """Plain text, so that its command can be copied."""
    job = order.run.job
    blocks = [[say("order.heading", title=job.title, shop=order.shop.name)], say.each("order.steps")]
    for item in order.items:
        details = _details(say, item, decks[item.part.name])
        blocks.append([product_line(job, say, item, decks[item.part.name]), *(_INDENT + line for line in details)])
    blocks.append(say.each("order.flip", {"turned": any(item.is_turned for item in order.items)}))
    blocks += [[say("order.seed", seed=job.seed, file=name)] for name in order.run.companions(Path())]
    if order.at_home:
        names = say.listed([job.say(f"parts.{name}") for name in order.at_home.parts])
        lead = [say("order.home", parts=names), *([] if order.at_home.is_for_studio else [say("order.run")])]
        if holds_the_rest(order.run):
            blocks.append([lead[0], say("order.included", file=HOME_FOLDER + COMPLETE)])
        else:
            blocks += [lead, [how_to_print(order.run, order.at_home, order.shop.key)]]
    blocks.append([say("order.untried")])
    return "\n\n".join("\n".join(lines) for lines in blocks) + "\n"


def product_line(job: Job, say: Phrases, item: OrderedPart, decks: Decks) -> str:
    part, product = item
    values = {"part": job.say(f"parts.{part.name}"), "product": product.name, "size": _exact(item)}
    if len(decks) > 1:
        return say("order.split", count=len(part.pieces), decks=len(decks), most=product.most, **values)
    return say("order.product", count=len(part.pieces), **values)


def _exact(item: OrderedPart) -> str:
    """Not rounded, since a shop's sizes may lie half a millimetre apart."""
    return "{:g}×{:g}".format(*item.product.cut)


def _details(say: Phrases, item: OrderedPart, decks: Decks) -> Iterator[str]:
    fronts, backs = (f"{item.part.name}/{folder}/" for folder in FOLDERS.values())
    cards = [card for deck in decks for card in deck]
    width, height = item.product.pixels
    yield say("order.fronts", count=len(cards), folder=fronts, pixels=f"{width}×{height}")
    if len({card.back for card in cards}) == 1:
        yield say("order.shared_back", file=backs + cards[0].back)
    else:
        yield say("order.own_backs", folder=backs)
    for number, deck in enumerate(decks if len(decks) > 1 else (), 1):
        count = sum(card.copies for card in deck)
        yield say("order.deck", number=number, count=count, first=deck[0].front, last=deck[-1].front)
    for copies in sorted({card.copies for card in cards} - {1}, reverse=True):
        alike = [card.front for card in cards if card.copies == copies]
        yield say("order.copies", count=len(alike), copies=copies, file=alike[0], mark=f"-x{copies}-")
