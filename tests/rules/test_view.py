"""One seat's view, and that bots get nothing else."""

import copy
import pickle
from random import Random

import pytest

from barnful import Game, Malformed, View, bots, coach, lab
from barnful.cli import terminal_game
from barnful.envs.gymnasium import BarnfulEnv
from barnful.rules import MODES, Deck

GAME = Game.new(3, first=1).reveal("pony").place(2).reveal("pony+rabbit")


def test_a_view_has_all_that_a_game_has_and_moves_like_one():
    view = GAME.view(2)
    assert (view.seat, view.turn, view.stalls, view.unseen) == (2, 2, GAME.stalls, GAME.unseen)
    assert view.place(1) == GAME.place(1)
    assert GAME.view(None).seat is None


@pytest.mark.parametrize("seat", [3, -1, True, "0"])
def test_only_a_seat_at_the_table_has_a_view(seat):
    with pytest.raises(Malformed, match="a seat is a number from 0 to 2"):
        GAME.view(seat)


@pytest.mark.parametrize("again", [copy.copy, copy.deepcopy, lambda view: pickle.loads(pickle.dumps(view))])
def test_a_copied_or_pickled_view_keeps_its_seat(again):
    view = again(GAME.view(1))
    assert (type(view), view.seat, view) == (View, 1, GAME)


@pytest.mark.parametrize("ask", [*map(bots.get, bots.NAMES), lambda game, _: coach.hint(game)])
def test_bots_and_hints_still_take_a_whole_game(ask):
    assert ask(GAME, Random(1)) == ask(GAME.view(GAME.turn), Random(1))


class Spy:
    """A bot that fails on anything but its own view."""

    def __init__(self):
        self.seats = set()

    def __call__(self, view, rng):
        assert view.seat == view.turn
        self.seats.add(view.seat)
        if view.hands:
            assert [seat for seat, hand in enumerate(view.hands) if hand] == [view.seat]
            return view.hand[0], view.plays[view.hand[0]][0]
        return view.legal_stalls[0]


@pytest.mark.parametrize("mode", MODES)
def test_in_the_lab_a_bot_gets_its_own_view(mode):
    spy = Spy()
    lab.simulate([spy, "random", spy], games=1, mode=mode, seed=1, jobs=1)
    assert spy.seats == {0, 2}


def test_in_gymnasium_an_opponent_gets_its_own_view():
    spy = Spy()
    BarnfulEnv(3, opponents=spy, seat=2).reset(seed=1)
    assert spy.seats == {0, 1}


@pytest.mark.parametrize("mode", ["classic", "match"])
def test_in_the_terminal_a_bot_gets_its_own_view(monkeypatch, tmp_path, mode):
    spy = Spy()
    monkeypatch.setattr(bots, "get", lambda name: spy)
    record = terminal_game.new_record("greedy,random", mode, 0, False, Deck.from_counts({"pony": 11}))
    terminal_game.run(record, str(tmp_path / "game.json"), resumed=None, seed=1)
    assert spy.seats == {0, 1}
