from collections import Counter
from random import Random

import pytest

from barnful import Game, IllegalMove, Malformed, bots
from barnful.bots.reactions import plan_grab, without_filling
from tests.positions import NEEDS_A_MOUSE, position

SIMPLE = ("random", "gentle", "greedy", "careful")
LONG_AND_NEEDS_A_MOUSE = ["pony", "goat", "rabbit", "duck", "chicken"]


def choices(name, game, times=200):
    rng = Random(1)
    return Counter(bots.get(name)(game, rng) for _ in range(times))


@pytest.mark.parametrize("mode", ["classic", "avoid", "race"])
def test_the_bots_finish_a_game_without_hands(mode):
    rng, game = Random(1), Game.new(4, mode)
    while not game.over:
        game = game.reveal(game.unseen.draw(rng))
        game = game.grab() if mode == "race" else game
        game = game.place(bots.get(SIMPLE[game.turn])(game, rng))
    assert sum(game.scores) + sum(map(len, game.stalls)) == 52


def test_greedy_takes_the_longest_row_and_otherwise_any_stall():
    game = position(NEEDS_A_MOUSE, LONG_AND_NEEDS_A_MOUSE)
    assert choices("greedy", game.reveal("mouse")).keys() == {2}
    assert choices("greedy", game.reveal("pony")).keys() == {3, 4}


def test_in_avoid_greedy_takes_nothing_or_else_the_shortest_row():
    free = position(NEEDS_A_MOUSE, mode="avoid", free_take=True)
    assert choices("greedy", free.reveal("mouse")).keys() == {2, 3, 4}
    forced = position(LONG_AND_NEEDS_A_MOUSE, NEEDS_A_MOUSE, ["mouse"], ["mouse"], mode="avoid")
    assert choices("greedy", forced.reveal("mouse")).keys() == {2}


def test_careful_does_not_leave_the_next_player_a_row_that_lacks_one_animal():
    game = position(["pony", "goat", "rabbit", "duck"]).reveal("chicken")
    assert choices("careful", game).keys() == {2, 3, 4}


def test_gentle_overlooks_most_rows_but_not_all():
    assert 0 < choices("gentle", position(NEEDS_A_MOUSE).reveal("mouse"))[1] < 100


def test_in_avoid_gentle_takes_a_row_when_it_may():
    game = position(NEEDS_A_MOUSE, mode="avoid", free_take=True).reveal("mouse")
    assert choices("gentle", game).keys() == {1}


@pytest.mark.parametrize("name", SIMPLE)
def test_a_bot_needs_an_open_card(name):
    with pytest.raises(IllegalMove, match="no card to place"):
        bots.get(name)(Game.new(), Random(1))


def test_an_unknown_bot_is_refused_with_the_known_ones():
    with pytest.raises(Malformed, match="gentle, random, greedy, careful, strong"):
        bots.get("clever")


def test_stronger_bots_grab_sooner_and_miss_less():
    game, rng = position(NEEDS_A_MOUSE, mode="race").reveal("mouse"), Random(1)
    plans = [[plan for _ in range(400) if (plan := plan_grab(name, game, rng))] for name in bots.NAMES]
    noticed = [len(seen) for seen in plans]
    delays = [sum(plan.delay for plan in seen) / len(seen) for seen in plans]
    assert noticed == sorted(noticed)
    assert noticed[-1] < 400
    assert delays == sorted(delays, reverse=True)


def test_a_false_grab_goes_for_a_row_that_is_nearly_full():
    game, rng = position(NEEDS_A_MOUSE, mode="race").reveal("duck"), Random(1)
    assert {plan and plan.stall for plan in (plan_grab("gentle", game, rng) for _ in range(200))} == {None, 1}


def test_an_overlooked_row_is_filled_only_when_there_is_no_choice():
    assert without_filling(position(NEEDS_A_MOUSE).reveal("mouse"), 1, Random(1)) != 1
    forced = position(NEEDS_A_MOUSE, ["mouse"], ["mouse"], ["mouse"]).reveal("mouse")
    assert without_filling(forced, 1, Random(1)) == 1
