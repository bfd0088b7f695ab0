"""The colour and the symbol of each kind of card, and colours as sheets and templates write them."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple
from unicodedata import normalize
from zlib import crc32

from cardgen.drawing.icons import icon_codes
from cardgen.inputs.colours import COLOURS, full_hex, named_colour
from cardgen.inputs.nodes import Node

# Any two stay apart under each kind of colour blindness in drawing/vision.py, and all carry pale text.
KIND_COLOURS = ("#173e97", "#b63026", "#1c6a5d", "#b27b10", "#4d3975", "#c55883", "#4683d7", "#542a2a")
KIND_SYMBOLS = (
    *("circle", "diamond", "triangle", "square", "star", "heart", "moon", "lightning"),
    *("club", "drop", "crown-simple", "flower", "shield", "leaf", "star-four", "sun", "feather", "spade", "hexagon"),
)
_BEST_COLOURS, _BEST_SYMBOLS = 6, 8  # the others are used only if these run out
_HEX = re.compile("#?([0-9a-f]{6})|#([0-9a-f]{3})")
PAINTED = ("fill", "line", "divider", "colour")


class Kind(NamedTuple):
    colour: str
    symbol: str
    """An icon's name."""


def kind_key(typed: str) -> str:
    return " ".join(normalize("NFKC", typed).casefold().split())


def colour_named(typed: str) -> str | None:
    """As a deck writes it, or digits with no #, as sheets have them."""
    if digits := _HEX.fullmatch(typed.lower()):
        return full_hex("#" + (digits[1] or digits[2]))
    return named_colour(typed) if typed else None


def kinds_of(names: Iterable[str], chosen: Mapping[str, str], icons: Collection[str]) -> dict[str, Kind]:
    """By `kind_key`. `chosen` are the deck's colours, and `icons` its own. A kind with an icon's name has that symbol.

    Each goes by its name, so that sorting the rows changes nothing, and a new kind seldom changes another.
    """
    keys = sorted({kind_key(name) for name in names})
    chosen = {**{key: COLOURS[key] for key in keys if key in COLOURS}, **chosen}
    free: tuple[str, ...] = KIND_COLOURS
    if chosen:
        from cardgen.drawing.vision import who_confuses

        free = tuple(one for one in free if not any(who_confuses(one, other) for other in chosen.values())) or free
    colours = _shared_out([key for key in keys if key not in chosen], free, _BEST_COLOURS) | chosen
    own = {key: key for key in keys if key in icon_codes()} | {kind_key(name): name for name in icons}
    unused = tuple(one for one in KIND_SYMBOLS if one not in keys)
    symbols = _shared_out([key for key in keys if key not in own], unused or KIND_SYMBOLS, _BEST_SYMBOLS) | own
    return {key: Kind(colours[key], symbols[key]) for key in keys}


def kinds_as_before(
    kinds: Mapping[str, Kind], before: Mapping[str, Kind], chosen: Collection[str], icons: Collection[str]
) -> dict[str, Kind]:
    """For a patch, so that a new kind changes no card of another. `chosen` are the kinds that the deck colours."""
    fixed, own = {kind_key(name) for name in chosen}, {*map(kind_key, icons), *icon_codes()}
    settled = {
        key: Kind(
            kind.colour if key in fixed else before[key].colour,
            before[key].symbol if key not in own and before[key].symbol in KIND_SYMBOLS else kind.symbol,
        )
        for key, kind in kinds.items()
        if key in before
    }
    for key, kind in ((key, kind) for key, kind in kinds.items() if key not in before):
        colours = (
            one for one in (kind.colour, *KIND_COLOURS) if all(one != other.colour for other in settled.values())
        )
        symbols = (
            one for one in (kind.symbol, *KIND_SYMBOLS) if all(one != other.symbol for other in settled.values())
        )
        settled[key] = Kind(
            kind.colour if key in fixed else next(colours, kind.colour),
            kind.symbol if key in own else next(symbols, kind.symbol),
        )
    return settled


def _shared_out(keys: list[str], choices: tuple[str, ...], best: int) -> dict[str, str]:
    """None is used twice until all are used."""
    choices = choices[:best] if len(keys) <= best else choices
    given: dict[str, str] = {}
    taken: set[str] = set()
    for key in keys:
        taken = taken if len(taken) < len(choices) else set()
        first = crc32(key.encode()) % len(choices)
        given[key] = next(one for one in choices[first:] + choices[:first] if one not in taken)
        taken.add(given[key])
    return given


def own_paints(template: Node, boxes: Iterable[Node]) -> dict[str, Node]:
    """The formulas that a template adds to its theme's: its `paints`, and each colour that a box spells out."""
    named = template["paints"].fields if template.get("paints") else {}
    used = {box[key].text: box[key] for box in boxes for key in PAINTED if box.get(key)}
    formulas = {}
    for name, node in (used | named).items():
        is_role = name not in named and ("." in name or "_" in name or name in ("ink", "rule", "paper", *named))
        colour = None if is_role and "(" not in name else colour_named(node.text)
        if colour or name in named or "(" in name:
            formulas[name] = replace(node, value=colour or node.text)
    return formulas
