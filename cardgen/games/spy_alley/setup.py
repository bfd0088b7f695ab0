"""The facts of one game of Spy Alley. Every piece is drawn from these, so each fact stands once."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardgen.core.problems import NOWHERE, Where
from cardgen.games.spy_alley.currency import written_out
from cardgen.inputs.pictures import Picture

OPTIONAL_PARTS = ("markers", "die", "aids", "box-lid", "box-base")
ITEMS = ("password", "disguise", "code_book", "key")
DIE_FACES = 6


class Nation(NamedTuple):
    key: str
    name: str | None
    """None to use the language's own name for it."""
    colour: str
    emblem: str
    """A bundled icon's name, or an `OwnIcon`."""
    picture: Picture | None
    where: Where


class Space(NamedTuple):
    kind: str
    """As the deck writes it: `start`, `password`, `move back` and so on."""
    subject: str = ""
    """The nation or item that it names."""
    amount: int = 0
    """The money that it pays or costs, or the steps that it moves back."""
    where: Where = NOWHERE


SAFE_HOUSE = Space("safe house")


@dataclass(frozen=True)
class Board:
    """Its places are numbered round the ring from Start, and then along the alley."""

    columns: int
    rows: int
    ring: tuple[Space, ...]
    alley: tuple[Space, ...]
    rejoins: int

    @cached_property
    def spaces(self) -> tuple[Space, ...]:
        return self.ring + self.alley

    @property
    def kinds(self) -> set[str]:
        return {space.kind for space in self.spaces}

    @cached_property
    def entrance(self) -> int:
        return next(index for index, space in enumerate(self.ring) if space.kind == "alley entrance")

    def onward(self, place: int, is_first_step: bool) -> list[int]:
        """Where one step can lead. A pawn that passes the entrance may turn in, and one that starts there must."""
        ring = len(self.ring)
        if place >= ring:
            return [place + 1 if place + 1 < len(self.spaces) else self.rejoins]
        ahead = (place + 1) % ring
        if place != self.entrance:
            return [ahead]
        return [ring] if is_first_step else [ahead, ring]

    def sent_through(self, place: int) -> list[int]:
        """The spaces that a pawn landing here visits. It ends with a repeat if move-back spaces form a loop."""
        visited = [place]
        while (space := self.spaces[visited[-1]]).kind == "move back" and visited[-1] not in visited[:-1]:
            visited.append((visited[-1] - space.amount) % len(self.ring))
        return visited


@dataclass(frozen=True)
class Setup:
    nations: tuple[Nation, ...]
    players: int
    scorecards: int
    pawns: tuple[str, ...]
    prices: Mapping[str, int]
    confiscation: Mapping[str, int]
    notes: Mapping[int, int]
    """How many there are of each value."""
    written: str
    start_per_player: int
    move_cards: Mapping[int, int]
    gifts: Mapping[str, int]
    """How many cards of each item there are for each nation."""
    wild_cards: int
    board: Board

    @property
    def markers(self) -> int:
        return self.scorecards * len(self.nations) * len(ITEMS)

    def nation(self, key: str) -> Nation:
        return next(nation for nation in self.nations if nation.key == key)

    def money(self, amount: int) -> str:
        return written_out(self.written, amount)
