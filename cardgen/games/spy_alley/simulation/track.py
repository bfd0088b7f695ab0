"""Every way that a pawn can move, worked out once for a board."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.games.spy_alley.setup import DIE_FACES, ITEMS, Setup, Space


class NationItem(NamedTuple):
    nation: str
    kind: str


WILD = NationItem("", "wild")


class Due(NamedTuple):
    amount: int
    """What Start pays, or a toll as a negative amount."""
    bars_the_way: bool = False
    """Whether a pawn that cannot pay in full must take the alley instead."""


class Route(NamedTuple):
    end: int
    """Where the pawn comes to rest, after any moving back."""
    dues: tuple[Due, ...]

    def is_open(self, money: int) -> bool:
        for amount, bars_the_way in self.dues:
            if bars_the_way and money < -amount:
                return False
            money = max(0, money + amount)
        return True


class Track:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.nations = [nation.key for nation in setup.nations]
        self.spaces = setup.board.spaces
        self._board = setup.board
        lengths = {*range(1, DIE_FACES + 1), *setup.move_cards}
        places = range(len(self.spaces))
        self.routes = [{steps: tuple(self._routes(place, steps)) for steps in lengths} for place in places]
        """By the space that a move begins on, and then by its length."""
        self.distances = [self._distances(place) for place in places]
        """The fewest steps forward from one space to another, or round to itself."""
        self.goods = [self._goods(space) for space in self.spaces]
        """What each space sells."""
        self.sellers = {nation: self._sellers(nation) for nation in self.nations}
        """For each nation's items, the spaces that sell them."""
        self.embassies = {nation: self._places("embassy", nation) for nation in self.nations}
        self.paying = self._places("start") + self._places("collect")

    def is_in_alley(self, place: int) -> bool:
        return place >= len(self._board.ring)

    def _routes(self, place: int, steps: int, dues: tuple[Due, ...] = (), has_moved: bool = False) -> Iterator[Route]:
        if not steps:
            visited = self._board.sent_through(place)
            yield Route(visited[-1], dues + tuple(due for back in visited[1:] for due in self._dues(back, False)))
            return
        for ahead in self._board.onward(place, not has_moved):
            yield from self._routes(ahead, steps - 1, dues + self._dues(ahead, place == self._board.entrance), True)

    def _dues(self, place: int, is_from_entrance: bool) -> tuple[Due, ...]:
        space = self.spaces[place]
        if space.kind == "start":
            return (Due(space.amount),)
        return (Due(-space.amount, is_from_entrance),) if space.kind == "border crossing" else ()

    def _distances(self, start: int) -> dict[int, int]:
        found: dict[int, int] = {}
        reached, steps = self._board.onward(start, True), 1
        while reached:
            found.update(dict.fromkeys(reached, steps))
            reached = [ahead for place in reached for ahead in self._board.onward(place, False) if ahead not in found]
            steps += 1
        return found

    def _goods(self, space: Space) -> list[NationItem]:
        if space.kind == "password":
            return [NationItem(space.subject, "password")]
        kinds = {"shop": (space.subject,), "black market": ITEMS}.get(space.kind, ())
        return [NationItem(nation, kind) for nation in self.nations for kind in kinds]

    def _sellers(self, nation: str) -> dict[NationItem, list[int]]:
        kit = [NationItem(nation, kind) for kind in ITEMS]
        return {item: [place for place, goods in enumerate(self.goods) if item in goods] for item in kit}

    def _places(self, kind: str, subject: str = "") -> list[int]:
        return [place for place, space in enumerate(self.spaces) if (space.kind, space.subject) == (kind, subject)]
