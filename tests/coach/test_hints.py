from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from barnful import ANIMALS, Game, IllegalMove
from barnful.bots.strong import weigh
from barnful.coach import Hint, Reason, hint
from barnful.coach.hints import explain
from tests.positions import NEEDS_A_MOUSE, position
from tests.strong.games import choices, random_start


def taken(game, stall):
    """How many cards the open one would take there, judged by the animals that lie on the table."""
    cards = [*game.stalls[stall - 1], game.card]
    return len(cards) if {animal for card in cards for animal in card.split("+")} == set(ANIMALS) else 0


def lacks(game, stall):
    return tuple(animal for animal in ANIMALS if all(animal not in card for card in game.stalls[stall - 1]))


def can_be_filled_next(game, stall):
    return any(taken(game.reveal(card), stall) for card in game.unseen.counts())


def is_true(said, game):
    stall, other, animals, avoid = said.stall, said.other, said.animals, game.mode == "avoid"
    after, shown = game.place(stall), tuple(game.card.split("+"))
    assert said.cards == taken(game, stall) == after.scores[game.turn] - game.scores[game.turn]
    assert (other is not None) == (said.reason in ("leaves", "would_fill"))
    brought = tuple(animal for animal in lacks(game, stall) if animal in shown)
    match said.reason:
        case "only":
            return game.legal_stalls == (stall,) and animals == brought
        case "fills":
            return said.cards > 0 and animals == brought
        case "shortest":
            takes = [taken(game, each) for each in game.legal_stalls if taken(game, each)]
            return avoid and said.cards == min(takes) < max(takes)
        case "would_fill":
            return avoid and taken(game, other) and not said.cards and animals == lacks(game, other)
        case "leaves":
            instead = game.place(other)
            risky = not taken(game, other) and can_be_filled_next(instead, other)
            safe = not said.cards and not can_be_filled_next(after, stall)
            return not avoid and risky and safe and animals == lacks(instead, other)
        case "nearly_full":
            return avoid and animals == lacks(after, stall) and len(animals) <= 2
        case "roomy":
            safe = not said.cards and not after.over and not can_be_filled_next(after, stall)
            return safe and animals == lacks(after, stall)
        case "brings":
            return animals == brought != ()
        case "any":
            return animals == shown and not any(set(lacks(game, each)) & set(shown) for each in (1, 2, 3, 4))


@settings(max_examples=40, deadline=None, derandomize=True)
@given(seed=st.integers(0, 10**6), size=st.none() | st.integers(1, 60))
def test_the_reason_for_any_legal_stall_is_true(seed, size):
    for game in choices(random_start(seed, size), seed):
        for stall in game.legal_stalls:
            assert is_true(explain(game, stall), game), explain(game, stall)


def test_hints_name_a_best_stall_and_use_every_reason():
    reasons = set()
    for seed in range(10):
        for game in choices(random_start(seed), seed):
            said = hint(game)
            assert is_true(said, game)
            assert weigh(game).loss(said.stall) == 0
            reasons.add(said.reason)
    assert reasons == set(get_args(Reason))


def test_one_position_always_gets_one_hint():
    assert len({hint(Game.new().reveal("pony")) for _ in range(10)}) == 1


def test_this_one_fills_the_stall():
    assert hint(position([], ANIMALS[:5]).reveal("mouse")) == Hint(2, "fills", None, ("mouse",), 6)


def test_that_one_would_leave_only_the_duck_missing():
    said = hint(position(["pony", "goat", "rabbit", "chicken"]).reveal("mouse"))
    assert (said.reason, said.other, said.animals) == ("leaves", 1, ("duck",))


def test_it_does_not_warn_of_a_duck_when_none_is_left():
    deck = dict.fromkeys(ANIMALS, 5) | {"duck": 0}
    assert hint(position(["pony", "goat", "rabbit", "chicken"], deck=deck).reveal("mouse")).reason == "roomy"


def test_in_avoid_it_takes_the_shortest_row_when_it_must_take_one():
    game = position(ANIMALS[:5], NEEDS_A_MOUSE, ["mouse"], ["mouse"], mode="avoid").reveal("mouse")
    assert hint(game) == Hint(2, "shortest", None, ("mouse",), 3)


@pytest.mark.parametrize("game", [Game.new(), Game.new(mode="race").reveal("pony").grab()])
def test_there_is_no_hint_in_race_or_without_an_open_card(game):
    with pytest.raises(IllegalMove):
        hint(game)
