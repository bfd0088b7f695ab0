"""The rule sheet, a turn at a time. On the bundled board the entrance is 14, and the alley runs from 24 to 32."""

import pytest

from cardgen.core.chance import Chance
from cardgen.games.spy_alley.setup import ITEMS
from cardgen.games.spy_alley.simulation.engine import IllegalChoice, Match, Win
from cardgen.games.spy_alley.simulation.state import Confiscation, Guess
from cardgen.games.spy_alley.simulation.track import WILD, NationItem
from tests.games.spy_alley.simulation.decks import WHOLE, edited, extended, playing
from tests.games.spy_alley.simulation.scripted import Scripted, game_at, give, roll, track_of, turn

ELIMINATOR, FRENCH_EMBASSY, GERMAN_EMBASSY, CONFISCATE = 25, 26, 27, 28
BORDER_ELSEWHERE = edited("- border crossing", "- safe house", "- another turn", "- border crossing")


def test_setting_up():
    game = Match(track_of(WHOLE), 4, Chance(1), Scripted)
    assert [(spy.place, spy.money) for spy in game.table.spies] == [(0, 40)] * 4
    assert (game.table.bank, len(game.moves.cards), len(game.gifts.cards)) == (740, 36, 40)
    assert len(set(game.identities)) == 4


@pytest.mark.parametrize(
    ("start", "number", "choices", "end", "gain"),
    [
        pytest.param(22, 2, [], 0, 15, id="landing on Start"),
        pytest.param(22, 4, [], 2, 15, id="passing Start"),
        pytest.param(0, 2, [], 2, 0, id="leaving Start"),
        pytest.param(5, 3, [], 8, 10, id="landing on collect"),
        pytest.param(7, 5, [], 12, 0, id="passing collect"),
        pytest.param(13, 1, [], 14, 0, id="stopping on the entrance"),
        pytest.param(14, 1, [], 24, 20, id="beginning on the entrance"),
        pytest.param(13, 2, [24], 24, 20, id="turning in"),
        pytest.param(13, 2, [15], 15, -5, id="stopping on the border"),
        pytest.param(13, 6, [19], 19, -5, id="passing the border"),
        pytest.param(15, 4, [], 19, 0, id="leaving the border"),
        pytest.param(13, 3, [14], 14, -5, id="moving back over the border"),
        pytest.param(32, 1, [], 22, 0, id="leaving the alley"),
        pytest.param(31, 4, [], 0, 15, id="from the alley to Start"),
    ],
)
def test_moving(start, number, choices, end, gain):
    game, spy, second, _ = game_at(start)
    bank = game.table.bank
    roll(game, number, *choices)
    assert (spy.place, spy.money - 30, bank - game.table.bank, game.spy) == (end, gain, gain, second)


@pytest.mark.parametrize(("money", "ends"), [(5, [15, 24]), (4, [24])])
def test_whoever_cannot_pay_the_border_must_take_the_alley(money, ends):
    assert roll(game_at(13, money)[0], 2, 24) == [ends]


def test_start_may_pay_for_the_border_in_the_same_move():
    deck = edited(
        *("- alley entrance", "- safe house", "- border crossing", "- safe house"),
        *("- move card\n    - shop: disguise", "- alley entrance\n    - border crossing"),
        *("- another turn", "- shop: disguise", "rejoins: 22", "rejoins: 14"),
    )
    game, spy, *_ = game_at(23, 0, deck)
    roll(game, 4, 3)
    assert (spy.place, spy.money) == (3, 10)


@pytest.mark.parametrize(("money", "left"), [(30, 25), (3, 0)])
def test_a_border_elsewhere_takes_what_there_is(money, left):
    game, spy, *_ = game_at(4, money, BORDER_ELSEWHERE)
    roll(game, 3)
    assert (spy.place, spy.money) == (7, left)


def test_an_alley_that_comes_out_on_the_border_lets_the_penniless_through():
    board = ("rejoins: 22", "rejoins: 15", "    - collect: large\n    - spy eliminator\n", "")
    moved = ("german\n    - confiscate\n", "german\n", "- move card", "- embassy: spanish")
    rest = ("    - embassy: spanish\n    - embassy: italian\n    - embassy: american\n    - embassy: russian\n", "")
    deck = edited(*board, *moved, *rest) + playing(3)
    game, spy, *_ = game_at(13, 2, deck)
    assert roll(game, 4, 15) == [[15]]
    assert spy.money == 0


@pytest.mark.parametrize(("steps", "end", "money"), [(16, 0, 45), (18, 22, 30), (8, 8, 40), (1, 15, 25)])
def test_moving_back_uses_the_space_reached_and_none_on_the_way(steps, end, money):
    game, spy, *_ = game_at(15, deck=edited("move back: 2", f"move back: {steps}"))
    roll(game, 1)
    assert (spy.place, spy.money) == (end, money)


def test_moving_back_may_lead_to_moving_back():
    game, spy, *_ = game_at(15, deck=edited("move back: 2", "move back: 10", "- another turn", "- move back: 4"))
    roll(game, 1)
    assert (spy.place, len(spy.move_cards)) == (2, 1)


def test_the_spaces_of_a_nation_that_sits_out_do_nothing():
    game, spy, *_ = game_at(0, deck=extended(playing(3)))
    assert (roll(game, 1), spy.place, spy.money) == ([], 1, 30)


def test_a_password_space_sells_its_own_once_and_only_to_those_who_can_pay():
    password = NationItem("russian", "password")
    game, spy, second, third = game_at()
    assert roll(game, 1, password) == [[password]]
    assert (spy.items, spy.money) == ({password}, 20)
    second.gain(password)
    third.money = 9
    assert roll(game, 1) == roll(game, 1) == []


def test_a_shop_sells_any_number_until_the_buyer_stops():
    game, spy, *_ = game_at()
    offers = roll(game, 3, NationItem("german", "disguise"), NationItem("russian", "disguise"), None)
    assert ([len(offer) for offer in offers], len(spy.items), spy.money) == ([6, 5, 4], 2, 20)


def test_the_black_market_sells_one_item_of_any_kind():
    game, spy, *_ = game_at(12, 60)
    (offer,) = roll(game, 1, NationItem("italian", "key"))
    assert (len(offer), spy.items, spy.money) == (24, {NationItem("italian", "key")}, 30)


def test_a_move_card_is_kept_and_later_played_instead_of_a_roll():
    game, spy, *_ = game_at()
    game.moves.cards = [6]
    roll(game, 2)
    game.spy = spy
    turn(game, 6)
    assert (spy.place, spy.move_cards, game.moves.discards) == (8, [], [6])


def test_discards_make_a_new_deck_and_without_any_there_is_no_card():
    game, spy, second, _ = game_at()
    game.moves.cards, game.moves.discards = [], [4]
    roll(game, 2)
    roll(game, 2)
    assert (spy.move_cards, second.move_cards, game.moves.discards) == ([4], [], [])


def test_a_gift_is_discarded_even_if_it_gives_nothing_and_a_wild_card_is_kept():
    key = NationItem("german", "key")
    game, *spies = game_at()
    spies[1].gain(key)
    for spy, card in zip(spies, (key, key, WILD), strict=True):
        spy.place, game.gifts.cards = 6, [card]
        roll(game, 1)
    assert ([spy.belongings() for spy in spies], game.gifts.discards) == ([[key], [key], [WILD]], [key, key])


def test_another_turn_is_a_whole_turn_in_the_same_round():
    game, spy, second, third = game_at()
    roll(game, 6)
    assert game.spy is spy
    turn(game, Guess(second, "german"), "french")
    assert (game.spy, game.round) == (third, 1)
    roll(game, 2)
    assert (game.spy, game.round) == (spy, 2)


def test_confiscation_reaches_anyone_for_what_the_taker_lacks_and_can_pay_for():
    game, spy, second, third = game_at(GERMAN_EMBASSY)
    give(spy, "french", ["disguise"])
    give(second, "french", ["disguise", "key"])
    third.gain(WILD)
    choice = Confiscation(second, NationItem("french", "key"))
    assert roll(game, 1, choice) == [[choice]]
    assert (spy.counts["french"], second.counts["french"], spy.money, second.money) == (2, 1, 5, 55)


def test_a_wild_card_can_be_confiscated_by_someone_who_has_one():
    game, spy, second, _ = game_at(GERMAN_EMBASSY, 50)
    spy.gain(WILD)
    second.gain(WILD)
    roll(game, 1, Confiscation(second, WILD))
    assert (spy.wild_cards, second.wild_cards, spy.money, second.money) == (2, 0, 0, 80)


@pytest.mark.parametrize(
    ("place", "kinds", "wild_cards", "wins"),
    [
        (FRENCH_EMBASSY, ITEMS, 0, True),
        (FRENCH_EMBASSY, ITEMS[:2], 2, True),
        (FRENCH_EMBASSY, ITEMS[:2], 1, False),
        (FRENCH_EMBASSY, ITEMS[1:], 0, False),
        (GERMAN_EMBASSY, ITEMS, 0, False),
    ],
)
def test_winning_takes_ones_own_embassy_and_four_items(place, kinds, wild_cards, wins):
    game, spy, *_ = game_at(ELIMINATOR)
    give(spy, "french", kinds)
    give(spy, "german")
    for _ in range(wild_cards):
        spy.gain(WILD)
    roll(game, place - ELIMINATOR)
    assert game.win == (Win(0, "french", "embassy") if wins else None)


def test_a_right_guess_takes_everything_but_duplicates_and_may_swap_identities():
    game, spy, second, third = game_at(GERMAN_EMBASSY)
    give(spy, "german", ITEMS[:2])
    give(second, "german", ITEMS[1:])
    second.gain(WILD)
    second.move_cards = [3]
    assert turn(game, Guess(second, "german"), "german") == ["german"]
    assert (spy.place, spy.money, len(spy.items), spy.wild_cards, spy.move_cards) == (GERMAN_EMBASSY, 60, 4, 1, [3])
    # Standing on the embassy is not landing on it.
    assert (game.table.spies, game.identities[0], game.win) == ([spy, third], "german", None)


def test_a_wrong_guess_puts_the_guesser_out_and_the_last_spy_wins():
    game, _, second, third = game_at()
    game.players[2].answers = ["french"]
    turn(game, Guess(third, "russian"))
    assert (game.table.spies, third.money, game.spy, game.win) == ([second, third], 60, second, None)
    turn(game, Guess(third, "french"), "german")
    assert game.win == Win(1, "german", "last_spy")


def test_the_eliminator_gives_one_free_guess_at_each_opponent_in_the_alley():
    game, spy, second, third = game_at(24)
    second.place, third.place = 32, CONFISCATE
    assert roll(game, 1, "russian", "spanish", "french") == [second, third, "spanish"]
    assert (game.table.spies, spy.money) == ([spy, second], 60)


def test_the_entrance_is_not_in_the_alley_and_a_free_guess_may_be_declined():
    game, _, second, third = game_at(24)
    second.place, third.place = 14, 24
    assert roll(game, 1, None) == [third]


@pytest.mark.parametrize(("bank", "is_dry"), [(15, False), (10, True)])
def test_an_empty_bank_owes_on_paper(bank, is_dry):
    game, spy, *_ = game_at(23)
    game.table.bank = bank
    roll(game, 1)
    assert (spy.money, game.table.bank, game.bank_ran_dry) == (45, bank - 15, is_dry)


@pytest.mark.parametrize(
    "attempt",
    [
        lambda game: turn(game, 3),
        lambda game: turn(game, Guess(game.spy, "french")),
        lambda game: turn(game, Guess(game.table.spies[1], "dutch")),
        lambda game: turn(game, Guess(game.table.spies[1], "german"), "spanish"),
        lambda game: roll(game, 3, NationItem("french", "key")),
    ],
)
def test_an_illegal_choice_is_refused(attempt):
    with pytest.raises(IllegalChoice):
        attempt(game_at()[0])
