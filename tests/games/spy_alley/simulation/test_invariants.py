"""Whatever the deck and whoever plays, nothing is made or lost, and every move is legal."""

import random
from collections import Counter
from functools import partial

import pytest

from cardgen.core.chance import Chance
from cardgen.core.problems import CardgenError
from cardgen.games.spy_alley.bank import worth
from cardgen.games.spy_alley.setup import ITEMS
from cardgen.games.spy_alley.simulation.engine import Match
from cardgen.games.spy_alley.simulation.players import ModelPlayer
from cardgen.games.spy_alley.simulation.state import Guess
from cardgen.games.spy_alley.simulation.track import WILD, NationItem, Track
from tests.games.spy_alley.simulation.decks import (
    EIGHT_NATIONS,
    NATIONS,
    WHOLE,
    edited,
    extended,
    playing,
    setup_of,
)

DECKS = {
    "bundled": WHOLE,
    "retail": "extends: spy-alley-retail\n",
    "two nations": extended(playing(2)),
    "three nations": extended(playing(3)),
    "eight nations": EIGHT_NATIONS,
    "no shop": edited(*(text for item in ITEMS[1:] for text in (f"- shop: {item}", "- safe house"))),
    "few cards": edited("{1: 6, 2: 6, 3: 6, 4: 6, 5: 6, 6: 6}", "{12: 2}", "{disguise: 3, code_book: 2, key: 1}", "{}"),
    "small bank": edited("{5: 24, 10: 30, 20: 24}", "{5: 72}"),
}
EXTRAS = [
    *("move card", "another turn", "free gift", "black market", "spy eliminator", "confiscate", "safe house"),
    *("collect: 10", "shop: key", "shop: disguise", "shop: code_book"),
]


def shuffled_deck(rng):
    """A valid deck with its spaces anywhere at all."""
    while True:
        nations = rng.sample(NATIONS, rng.randint(3, 6))
        columns, rows, alley = rng.randint(5, 9), rng.randint(5, 9), rng.randint(2, 8)
        ring = 2 * (columns + rows - 2)
        spaces = [f"{kind}: {nation}" for nation in nations for kind in ("password", "embassy")] + ["black market"]
        ring_only = rng.choices(["border crossing", "border crossing", f"move back: {rng.randint(1, 30)}"], k=3)
        spaces += rng.choices(EXTRAS, k=max(0, ring + alley - 5 - len(spaces)))
        rng.shuffle(spaces)
        outer = spaces[alley:] + ring_only[1:]
        rng.shuffle(outer)
        at = rng.randrange(len(outer))
        outer[at:at] = ["alley entrance", ring_only[0]]
        deck = extended(
            f"playing: [{', '.join(nations)}]",
            f"toll: {rng.choice([5, 20, 60])}",
            f"move_cards: {{{rng.randint(7, 12)}: 9}}",
            f"board: {{columns: {columns}, rows: {rows}, rejoins: {rng.randrange(ring)},",
            f"  ring: [start, {', '.join(outer)}], alley: [{', '.join(spaces[:alley])}]}}",
        )
        try:
            return setup_of(deck)
        except CardgenError:
            continue


class Reckless:
    """Picks among the legal choices at random, which reaches the rules that a careful player avoids."""

    def __init__(self, table, spy, identity, rng):
        self.table, self.spy, self.identity, self.rng = table, spy, identity, rng

    def choose_turn(self):
        if self.rng.random() < 0.02:
            target = self.rng.choice([spy for spy in self.table.spies if spy is not self.spy])
            return Guess(target, self.rng.choice(self.table.track.nations))
        return self.any_or_none(self.spy.move_cards)

    def any_or_none(self, options):
        return self.rng.choice([*options, None])

    choose_purchase = choose_confiscation = any_or_none

    def choose_route(self, routes):
        return self.rng.choice(routes)

    def choose_free_guess(self, target):
        return self.any_or_none(self.table.track.nations)

    def choose_identity(self, other):
        self.identity = self.rng.choice([self.identity, other])
        return self.identity

    def hear(self, *_):
        pass


def legal_ends(board, place, steps, money):
    """Walks the move as the rule sheet words it, with none of the engine's tables."""
    ring, walks = len(board.ring), [(place, money)]
    for step in range(steps):
        onward = []
        for at, cash in walks:
            if at >= ring:
                ways = [at + 1 if at + 1 < len(board.spaces) else board.rejoins]
            elif at == board.entrance:
                ahead = board.ring[(at + 1) % ring]
                must_turn = step == 0 or (ahead.kind == "border crossing" and cash < ahead.amount)
                ways = [ring] if must_turn else [ring, (at + 1) % ring]
            else:
                ways = [(at + 1) % ring]
            for way in ways:
                space = board.spaces[way]
                change = {"start": space.amount, "border crossing": -min(cash, space.amount)}.get(space.kind, 0)
                onward.append((way, cash + change))
        walks = onward
    ends = set()
    for at, _ in walks:
        while board.spaces[at].kind == "move back":
            at = (at - board.spaces[at].amount) % ring
        ends.add(at)
    return ends


class Watched(Match):
    def _move(self, steps):
        ends = legal_ends(self.setup.board, self.spy.place, steps, self.spy.money)
        super()._move(steps)
        assert self.spy.place in ends

    def take_turn(self):
        mover, places = self.spy, {spy: spy.place for spy in self.table.spies}
        assert mover in places
        super().take_turn()
        setup, spies = self.setup, self.table.spies
        assert all(spy.place == places[spy] and spy.money >= 0 for spy in spies if spy is not mover)
        assert mover.money >= 0
        assert self.table.bank + sum(spy.money for spy in spies) == worth(setup.notes)
        held = [card for spy in spies for card in spy.move_cards]
        assert Counter(self.moves.cards + self.moves.discards + held) == setup.move_cards
        gifts = self.gifts.cards + self.gifts.discards
        assert gifts.count(WILD) + sum(spy.wild_cards for spy in spies) == setup.wild_cards
        assert len(gifts) - gifts.count(WILD) == sum(setup.gifts.values()) * len(setup.nations)
        assert len({self.identities[spy.seat] for spy in spies}) == len(spies)
        if self.win:
            self.check_win()
        for player in (self.players[spy.seat] for spy in spies):
            assert player.identity == self.identities[player.spy.seat]
            if isinstance(player, ModelPlayer):
                possible = player.suspicion.possible
                assert all(self.identities[spy.seat] in possible[spy] for spy in spies if spy is not player.spy)

    def check_win(self):
        (winner,) = (spy for spy in self.table.spies if spy.seat == self.win.seat)
        assert self.win.nation == self.identities[winner.seat]
        if self.win.ending == "last_spy":
            assert self.table.spies == [winner]
        else:
            assert self.setup.board.spaces[winner.place][:2] == ("embassy", self.win.nation)
            assert sum(NationItem(self.win.nation, kind) not in winner.items for kind in ITEMS) <= winner.wild_cards


def watch(setup, rng, games):
    """Model players, reckless ones and mixed tables. Returns how many games ended."""
    track, chance = Track(setup), Chance(rng.randrange(1000))
    kinds = [partial(ModelPlayer, chance=chance), partial(Reckless, rng=rng)]
    tables = [*kinds, lambda *seat: rng.choice(kinds)(*seat)]
    sizes = [setup.players, *(rng.randint(2, setup.players) for _ in range(games - 1))]
    return sum(bool(Watched(track, size, chance, tables[at % 3]).play().win) for at, size in enumerate(sizes))


@pytest.mark.parametrize("name", DECKS)
def test_chosen_decks(name):
    assert watch(setup_of(DECKS[name]), random.Random(1), 18) == 18


@pytest.mark.parametrize("seed", range(15))
def test_shuffled_boards(seed):
    rng = random.Random(seed)
    # Heavy tolls keep some of these games from ending.
    assert watch(shuffled_deck(rng), rng, 6) > 0
