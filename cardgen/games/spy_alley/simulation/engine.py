"""The printed rules. The engine keeps the secrets, asks the players for their choices, and refuses illegal ones."""

from collections.abc import Callable, Container
from typing import Generic, Literal, NamedTuple, TypeVar

from cardgen.core.chance import Chance
from cardgen.games.spy_alley.setup import DIE_FACES
from cardgen.games.spy_alley.simulation.players import ModelPlayer
from cardgen.games.spy_alley.simulation.state import Confiscation, Guess, OpenState, Spy
from cardgen.games.spy_alley.simulation.track import WILD, NationItem, Track

MOST_TURNS = 600
"""A game is cut off after this many turns, counting every player's."""

Thing = TypeVar("Thing")
Ending = Literal["embassy", "last_spy"]


class Win(NamedTuple):
    seat: int
    nation: str
    ending: Ending


class Outcome(NamedTuple):
    win: Win | None
    rounds: int
    turns: int
    bank_ran_dry: bool


class IllegalChoice(Exception):
    """A fault in a player, never in a deck."""


class Pile(Generic[Thing]):
    def __init__(self, cards: list[Thing]) -> None:
        self.cards = cards
        self.discards: list[Thing] = []

    def draw(self, chance: Chance) -> Thing | None:
        """None if the players hold every card."""
        if not self.cards:
            self.cards, self.discards = self.discards, []
        return chance.take(self.cards) if self.cards else None


class Match:
    """Seat 0 is whoever won the roll to start."""

    def __init__(
        self, track: Track, players: int, chance: Chance, seat_player: Callable[[OpenState, Spy, str], ModelPlayer]
    ) -> None:
        self.track, self.setup, self.chance = track, track.setup, chance
        self.table = OpenState(track, players)
        undealt = list(track.nations)
        self.identities = [chance.take(undealt) for _ in range(players)]
        self.players = [seat_player(self.table, spy, self.identities[spy.seat]) for spy in self.table.spies]
        self.moves = Pile([steps for steps, count in self.setup.move_cards.items() for _ in range(count)])
        self.gifts = Pile([WILD] * self.setup.wild_cards)
        for kind, count in sorted(self.setup.gifts.items()):
            self.gifts.cards += [NationItem(nation, kind) for nation in track.nations] * count
        self.spy = self.table.spies[0]
        """Whose turn it is."""
        self.round, self.turns = 1, 0
        self.bank_ran_dry = False
        self.win: Win | None = None

    def play(self) -> Outcome:
        while not self.win and self.turns < MOST_TURNS:
            self.take_turn()
        return Outcome(self.win, self.round, self.turns, self.bank_ran_dry)

    def take_turn(self) -> None:
        spy = self.spy
        self.turns += 1
        choice = self.players[spy.seat].choose_turn()
        if isinstance(choice, Guess):
            self._guess(choice, is_free=False)
        else:
            self._move(1 + self.chance.below(DIE_FACES) if choice is None else self._discard(choice))
            if self.track.spaces[spy.place].kind == "another turn":
                return
            self._use_space()
        if not self.win:
            self._pass_turn()

    def _pass_turn(self) -> None:
        for spy in self.table.spies:
            if spy.seat > self.spy.seat:
                self.spy = spy
                return
        self.spy = self.table.spies[0]
        self.round += 1

    def _discard(self, card: int) -> int:
        self.spy.move_cards.remove(_allowed(card, self.spy.move_cards))
        self.moves.discards.append(card)
        return card

    def _move(self, steps: int) -> None:
        spy = self.spy
        routes = self.track.routes[spy.place][steps]
        route = routes[0]
        if len(routes) > 1:
            options = [route for route in routes if route.is_open(spy.money)]
            route = _allowed(self.players[spy.seat].choose_route(options), options)
        for due in route.dues:
            self._collect(max(due.amount, -spy.money))
        spy.place = route.end

    def _collect(self, amount: int) -> None:
        """A negative amount is paid to the bank."""
        self.spy.money += amount
        self.table.bank -= amount
        if self.table.bank < 0:
            self.bank_ran_dry = True

    def _use_space(self) -> None:
        """Start, the border and moving back are already settled, as part of the route."""
        spy = self.spy
        space = self.track.spaces[spy.place]
        match space.kind:
            case "password" | "black market":
                self._sell_one()
            case "shop":
                while self._sell_one():
                    pass
            case "move card":
                if card := self.moves.draw(self.chance):
                    spy.move_cards.append(card)
            case "free gift":
                self._give_gift()
            case "collect":
                self._collect(space.amount)
            case "confiscate":
                self._confiscate()
            case "spy eliminator":
                self._offer_free_guesses()
            case "embassy" if space.subject == self.identities[spy.seat] and space.subject in spy.ready_for:
                self.win = Win(spy.seat, space.subject, "embassy")

    def _sell_one(self) -> bool:
        spy, prices = self.spy, self.setup.prices
        items = [item for item in self.track.goods[spy.place] if prices[item.kind] <= spy.money]
        items = [item for item in items if item not in spy.items]
        item = self.players[spy.seat].choose_purchase(items) if items else None
        if item:
            spy.gain(_allowed(item, items))
            self._collect(-prices[item.kind])
        return item is not None

    def _give_gift(self) -> None:
        if card := self.gifts.draw(self.chance):
            self.spy.gain(card)
            if card != WILD:
                self.gifts.discards.append(card)

    def _confiscate(self) -> None:
        spy, prices = self.spy, self.setup.confiscation
        options = [
            Confiscation(owner, item)
            for owner in self._opponents()
            for item in owner.belongings()
            if item not in spy.items and prices[item.kind] <= spy.money
        ]
        if options and (choice := self.players[spy.seat].choose_confiscation(options)):
            owner, item = _allowed(choice, options)
            owner.lose(item)
            spy.gain(item)
            owner.money += prices[item.kind]
            spy.money -= prices[item.kind]

    def _offer_free_guesses(self) -> None:
        for target in self._opponents():
            if self.track.is_in_alley(target.place):
                nation = self.players[self.spy.seat].choose_free_guess(target)
                if nation is not None:
                    self._guess(Guess(target, nation), is_free=True)

    def _opponents(self) -> list[Spy]:
        """Clockwise from the player whose turn it is."""
        spies = self.table.spies
        at = spies.index(self.spy)
        return spies[at + 1 :] + spies[:at]

    def _guess(self, guess: Guess, is_free: bool) -> None:
        target = _allowed(guess.target, self._opponents())
        is_right = _allowed(guess.nation, self.track.nations) == self.identities[target.seat]
        survivor = loser = None
        if is_right or not is_free:
            survivor, loser = (self.spy, target) if is_right else (target, self.spy)
            self._put_out(loser, survivor)
        for spy in self.table.spies:
            self.players[spy.seat].hear(guess, is_right, survivor, loser)

    def _put_out(self, loser: Spy, survivor: Spy) -> None:
        self.table.spies.remove(loser)
        survivor.money += loser.money
        survivor.move_cards += loser.move_cards
        for item in loser.belongings():
            survivor.gain(item)
        own, other = self.identities[survivor.seat], self.identities[loser.seat]
        kept = _allowed(self.players[survivor.seat].choose_identity(other), (own, other))
        self.identities[survivor.seat] = kept
        if len(self.table.spies) == 1:
            self.win = Win(survivor.seat, kept, "last_spy")


def _allowed(choice: Thing, options: Container[Thing]) -> Thing:
    if choice not in options:
        raise IllegalChoice(choice)
    return choice
