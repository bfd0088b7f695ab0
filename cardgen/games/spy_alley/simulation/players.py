"""The model player. It is given the table and its own identity, and nothing else."""

from collections.abc import Sequence

from cardgen.core.chance import Chance
from cardgen.games.spy_alley.simulation.state import Confiscation, Guess, OpenState, Spy
from cardgen.games.spy_alley.simulation.suspicion import Suspicion
from cardgen.games.spy_alley.simulation.track import WILD, NationItem, Route

_COVERS = 3


class ModelPlayer:
    """Where a choice comes with options, they are all that the rules allow."""

    def __init__(self, table: OpenState, spy: Spy, identity: str, chance: Chance) -> None:
        self.track, self.spy, self.identity, self.chance = table.track, spy, identity, chance
        self.prices = self.track.setup.prices
        self.suspicion = Suspicion(table, spy, identity)
        others = [nation for nation in self.track.nations if nation != identity]
        self.covers = [chance.take(others) for _ in range(min(_COVERS, len(others)))]
        """The nations whose items it buys as a bluff."""

    def choose_turn(self) -> Guess | int | None:
        """A guess, the number on a move card to play, or None to roll."""
        card = self._card_to_a_goal() if self.spy.move_cards else None
        if card and self._is_ready():
            return card
        return self.suspicion.safe_guess() or card

    def choose_route(self, routes: Sequence[Route]) -> Route:
        goals = self._goals() or self.track.paying

        def steps_to_go(route: Route) -> int:
            distances = self.track.distances[route.end]
            return 0 if route.end in goals else min(distances[goal] for goal in goals)

        return min(routes, key=steps_to_go)

    def choose_purchase(self, items: Sequence[NationItem]) -> NationItem | None:
        """A shop asks again after each purchase."""
        is_ready = self._is_ready()
        own = [item for item in items if item.nation == self.identity]
        if own and not is_ready:
            return max(own, key=lambda item: self.prices[item.kind])
        spare = self.spy.money if is_ready else self.spy.money // 2
        for cover in sorted(self.covers, key=lambda cover: -self.spy.counts[cover]):
            for item in items:
                if item.nation == cover and self.prices[item.kind] <= spare:
                    return item
        return None

    def choose_confiscation(self, options: Sequence[Confiscation]) -> Confiscation | None:
        if not self._is_ready():
            if own := [option for option in options if option.item.nation == self.identity]:
                return max(own, key=lambda option: self.prices[option.item.kind])
            if wild := [option for option in options if option.item == WILD]:
                return wild[0]
        spoiling = [option for option in options if option.item.nation in option.owner.ready_for]
        return self.chance.take(spoiling) if spoiling else None

    def choose_free_guess(self, target: Spy) -> str | None:
        """The rules let a player decline, but a free guess can do no harm."""
        return self.chance.take(self.suspicion.likeliest(target))

    def choose_identity(self, other: str) -> str:
        """Which to keep: its own, or the loser's."""
        self.suspicion.rule_out(other)
        if self.spy.counts[other] > self.spy.counts[self.identity]:
            self.covers = [self.identity if cover == other else cover for cover in self.covers]
            self.identity = other
        return self.identity

    def hear(self, guess: Guess, is_right: bool, survivor: Spy | None, loser: Spy | None) -> None:
        """Every guess is made aloud. After a wrong free guess there is no survivor or loser."""
        self.suspicion.hear(guess, is_right, survivor, loser)

    def _is_ready(self) -> bool:
        return self.identity in self.spy.ready_for

    def _goals(self) -> list[int]:
        """Its embassies once it is ready, and until then the spaces that sell what it lacks and can afford."""
        if self._is_ready():
            return self.track.embassies[self.identity]
        goals = []
        for item, places in self.track.sellers[self.identity].items():
            if item not in self.spy.items and self.prices[item.kind] <= self.spy.money:
                goals += places
        return goals

    def _card_to_a_goal(self) -> int | None:
        goals, routes = self._goals(), self.track.routes[self.spy.place]
        for card in dict.fromkeys(self.spy.move_cards):
            for route in routes[card]:
                if route.end in goals and route.is_open(self.spy.money):
                    return card
        return None
