import pytest

from cardgen.core.chance import Chance
from cardgen.games.spy_alley.setup import ITEMS
from cardgen.games.spy_alley.simulation.players import ModelPlayer
from cardgen.games.spy_alley.simulation.state import Confiscation, Guess, OpenState
from cardgen.games.spy_alley.simulation.track import WILD, NationItem, Track
from tests.games.spy_alley.simulation.decks import NATIONS, WHOLE, setup_of
from tests.games.spy_alley.simulation.scripted import give

TRACK = Track(setup_of(WHOLE))


def french_player(*kinds, place=0, money=30):
    """A table with no game behind it: there is no secret for the player to find."""
    table = OpenState(TRACK, 3)
    spy = table.spies[0]
    spy.place, spy.money = place, money
    give(spy, "french", kinds)
    return ModelPlayer(table, spy, "french", Chance(1)), *table.spies


def test_it_buys_its_own_dearest_item_first():
    assert french_player()[0].choose_purchase(TRACK.goods[13]) == NationItem("french", "key")


@pytest.mark.parametrize(("kinds", "money", "bluffs"), [(["key"], 60, True), (["key"], 55, False), (ITEMS, 30, True)])
def test_it_bluffs_with_up_to_half_its_money_and_with_all_once_it_is_ready(kinds, money, bluffs):
    player = french_player(*kinds, money=money)[0]
    assert bool(player.choose_purchase([NationItem(nation, "key") for nation in NATIONS[1:]])) == bluffs


@pytest.mark.parametrize(
    ("kinds", "place", "money", "card"),
    [((), 6, 30, 4), ((), 6, 25, None), (["key"], 6, 30, None), (ITEMS, 13, 0, 4), (ITEMS, 6, 30, None)],
)
def test_it_saves_a_move_card_for_a_purchase_or_its_embassy(kinds, place, money, card):
    player, spy, *_ = french_player(*kinds, place=place, money=money)
    spy.move_cards = [2, 4]
    assert player.choose_turn() == card


@pytest.mark.parametrize(("kinds", "end"), [(ITEMS, 24), (ITEMS[1:], 15)])
def test_it_takes_the_way_to_what_it_needs(kinds, end):
    assert french_player(*kinds)[0].choose_route(TRACK.routes[13][2]).end == end


def test_it_confiscates_its_own_item_before_a_wild_card_and_once_ready_spoils_a_kit():
    player, spy, second, third = french_player()
    give(third, "italian")
    own, wild, spoiling = [
        Confiscation(second, NationItem("french", "key")),
        Confiscation(second, WILD),
        Confiscation(third, NationItem("italian", "key")),
    ]
    assert player.choose_confiscation([spoiling, wild, own]) == own
    assert player.choose_confiscation([spoiling, wild]) == wild
    give(spy, "french")
    assert player.choose_confiscation([wild, spoiling]) == spoiling


def test_it_risks_a_guess_only_at_a_full_kit_with_no_cover():
    player, _, second, _ = french_player()
    give(second, "german", ITEMS[1:])
    assert player.choose_turn() is None
    give(second, "german")
    assert player.choose_turn() == Guess(second, "german")
    give(second, "french", ["key"])  # no cover, to the one who holds that card
    assert player.choose_turn() == Guess(second, "german")
    give(second, "russian", ["disguise"])
    assert (player.choose_turn(), player.choose_free_guess(second)) == (None, "german")


def test_it_learns_from_wrong_guesses_until_it_is_certain():
    player, _, second, _ = french_player()
    for nation in NATIONS[1:5]:
        assert player.choose_turn() is None
        player.hear(Guess(second, nation), False, None, None)
    assert player.choose_turn() == Guess(second, "russian")


def test_it_keeps_the_identity_that_is_further_on():
    player, spy, *_ = french_player("key")
    give(spy, "german", ["key"])
    give(spy, "italian", ITEMS[:2])
    assert [player.choose_identity("german"), player.choose_identity("italian")] == ["french", "italian"]
