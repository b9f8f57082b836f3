"""`lab.play`: one game as a record."""

import subprocess
import sys
from functools import partial

import numpy as np
import pytest

from barnful import Malformed, Record, coach, lab
from barnful.rules import MODES, STANDARD_DECK, Reveal, short_deck
from tests.lab import own_bots


def first_option(view, rng):
    return view.choice_of(view.options[0])


def named(name):
    bot = partial(first_option)
    bot.__name__ = name
    return bot


@pytest.mark.parametrize("mode", MODES)
def test_a_game_of_any_mode_is_a_whole_record_that_the_coach_takes(mode):
    record = lab.play(["careful", first_option, "gentle"], mode, 1, deck=short_deck(STANDARD_DECK))
    end = record.game()
    assert (end.mode, end.over, record.players) == (mode, True, ("careful", "first_option", "gentle"))
    assert Record.parse(record.dumps()) == record
    assert coach.review(record).steps[-1].scores == end.scores


def test_a_seed_gives_one_game_and_the_same_cards_to_other_bots():
    def cards(record):
        return [move.card for move in record.moves if isinstance(move, Reveal)]

    record = lab.play(["random", "random"], seed=0)
    assert record == lab.play(["random", "random"], seed=0)
    assert cards(record) == cards(lab.play(["greedy", first_option], seed=0))
    assert cards(record) != cards(lab.play(["random", "random"], seed=1))
    assert len({lab.play(["random", "random"]) for _ in range(3)}) > 1


def test_the_options_for_the_rules_reach_the_record():
    setup = lab.play(["greedy"] * 2, "avoid", free_take=True, deck={"pony": 3}).setup
    assert (setup.free_take, setup.deck.counts()) == (True, {"pony": 3})
    end = lab.play(["careful"] * 2, "together", barns=2).game()
    assert (end.filled, end.winners, end.left > 0) == (2, (0, 1), True)


@pytest.mark.parametrize(
    ("bots", "names"),
    [
        (["greedy", " Greedy", "greedy"], ("greedy", "greedy #2", "greedy #3")),
        (
            [lambda view, rng: np.int64(view.legal_stalls[0]), lambda view, rng: view.legal_stalls[-1]],
            ("<lambda>", "<lambda> #2"),
        ),
        ([named("a" * 40), named("a" * 41)], ("a" * 27, "a" * 27 + " #2")),
        ([named("a" * 29 + " b"), named(" ")], ("a" * 29, "bot")),
        ([named("Zoe\u0308\t1"), partial(first_option)], ("Zoë\\t1", "partial")),
    ],
)
def test_any_bots_get_names_that_a_record_can_hold_and_that_differ(bots, names):
    record = lab.play(bots, seed=1)
    assert record.players == names
    assert Record.parse(record.dumps()) == record


def test_a_failure_says_which_of_two_namesakes_it_was():
    def flaky(view, rng):
        return own_bots.raises(view, rng) if view.seat else first_option(view, rng)

    with pytest.raises(lab.BotFailure, match="flaky #2 raised ZeroDivisionError") as caught:
        lab.play([flaky, flaky], seed=1)
    record = caught.value.record
    assert record.players[record.game().turn] == caught.value.bot


@pytest.mark.parametrize(
    ("bots", "options", "cause"),
    [
        ("greedy", {}, "the bots are a list"),
        (["greedy"], {}, "2 to 5 players"),
        (["greedy", "clever"], {}, "unknown bot"),
        (["greedy"] * 2, {"mode": "chess"}, "unknown mode"),
        (["greedy"] * 2, {"seed": -1}, "a seed is a whole number"),
        (["greedy"] * 2, {"seed": "1"}, "a seed is a whole number"),
        (["greedy"] * 2, {"barns": 3}, "barns is for another goal"),
    ],
)
def test_bad_input_is_refused(bots, options, cause):
    with pytest.raises(Malformed, match=cause):
        lab.play(bots, **options)


def test_it_needs_no_extra():
    program = """
import sys
sys.modules.update(dict.fromkeys(["numba", "matplotlib", "dask", "distributed", "gymnasium", "pyspiel"]))
from barnful import lab
assert lab.play(["strong", "careful"], "hand").game().over
"""
    subprocess.run([sys.executable, "-c", program], check=True)
