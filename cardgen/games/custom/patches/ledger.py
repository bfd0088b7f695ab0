"""What the whole game holds once a run is printed. Each of its PDFs records this, for a later patch to follow."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from cardgen.core import limits
from cardgen.core.options import INKS
from cardgen.core.problems import CardgenError, Where, error, msg
from cardgen.games.custom.colours import Kind, colour_named
from cardgen.pieces.claims import as_text, require

KEY = "ledger"
"""In a PDF's record."""
LONGEST_NAME = 100
_MOST_VERSIONS = 9_999


class Held(NamedTuple):
    """Copies of one card that were printed in one run; or a board, the rules or a box."""

    part: str
    digest: str
    name: str
    copies: int
    version: int = 1


class Design(NamedTuple):
    """What the cards of a part have in common."""

    digest: str
    template: str
    kinds: Mapping[str, Kind]


class Ledger(NamedTuple):
    version: int
    title: str
    ink: str
    designs: Mapping[str, Design]
    held: Sequence[Held]

    @classmethod
    def read(cls, entries: Any, where: Where) -> Self:
        """From `_asdict`. The entries are untrusted, and their numbers may be text."""
        try:
            designs = {as_text(name): _design(*design) for name, design in entries["designs"].items()}
            held = [_held(*one) for one in entries["held"]]
            ledger = cls(int(entries["version"]), as_text(entries["title"]), entries["ink"], designs, held)
            require(0 < ledger.version <= _MOST_VERSIONS and ledger.ink in INKS)
            require(len(held) <= limits.CARDS * limits.PARTS)
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
            template = msg("The record of the earlier cards is damaged. Give --since another PDF, or leave it out.")
            raise CardgenError(error("damaged", template, where)) from None
        return ledger


def _design(digest: str, template: str, kinds: Mapping[str, Any]) -> Design:
    read = {
        as_text(name): Kind(colour_named(colour) or "", as_text(symbol)) for name, (colour, symbol) in kinds.items()
    }
    require(all(kind.colour for kind in read.values()))
    return Design(as_text(digest), as_text(template), read)


def _held(part: str, digest: str, name: str, copies: str, version: str) -> Held:
    held = Held(as_text(part)[:LONGEST_NAME], as_text(digest), as_text(name)[:LONGEST_NAME], int(copies), int(version))
    require(0 < held.copies <= limits.CARDS and 0 < held.version <= _MOST_VERSIONS)
    return held
