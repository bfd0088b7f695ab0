"""A game whose dice and choices a test dictates."""

from functools import cache

from cardgen.core.chance import Chance
from cardgen.games.spy_alley.setup import ITEMS
from cardgen.games.spy_alley.simulation.engine import Match
from cardgen.games.spy_alley.simulation.track import NationItem, Track
from tests.games.spy_alley.simulation.decks import WHOLE, setup_of


class Scripted:
    """Gives the answers that it is handed, in order, and keeps the options that it was offered."""

    def __init__(self, *_):
        self.answers, self.offers = [], []

    def answer(self, offer=None):
        self.offers.append(offer)
        return self.answers.pop(0)

    choose_turn = choose_purchase = choose_confiscation = choose_free_guess = choose_identity = answer

    def choose_route(self, routes):
        end = self.answer([route.end for route in routes])
        return next(route for route in routes if route.end == end)

    def hear(self, *_):
        pass


@cache
def track_of(deck):
    return Track(setup_of(deck))


def game_at(place=0, money=30, deck=WHOLE, players=3):
    """Seat 0 is French, seat 1 German and seat 2 Spanish."""
    game = Match(track_of(deck), players, Chance(1), Scripted)
    game.identities = ["french", "german", "spanish"][:players]
    game.spy.place, game.spy.money = place, money
    return game, *game.table.spies


def turn(game, *answers):
    player = game.players[game.spy.seat]
    player.answers, player.offers = list(answers), []
    game.take_turn()
    assert player.answers == []
    return player.offers[1:]


def roll(game, number, *answers):
    game.chance.below = lambda faces: number - 1
    return turn(game, None, *answers)


def give(spy, nation, kinds=ITEMS):
    for kind in kinds:
        spy.gain(NationItem(nation, kind))
