from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from barnful import ANIMALS, Game, IllegalMove, bots
from barnful.bots.strong import weigh
from barnful.coach import Hint, HintReason, hint
from barnful.coach.hints import explain
from tests.positions import NEEDS_A_MOUSE, position
from tests.strong.games import choices, random_start

WITH_HANDS = {"prepares", "matches", "fifth", "would_be_sixth", "cheapest", "takes"}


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
        for said in (explain(game.view(game.turn), option) for option in game.options):
            assert is_true(said, game), said


def test_hints_name_a_best_stall_and_use_every_reason():
    reasons = set()
    for seed in range(10):
        for game in choices(random_start(seed), seed):
            said = hint(game)
            assert is_true(said, game)
            assert weigh(game).loss(said.stall) == 0
            reasons.add(said.reason)
    assert reasons == set(get_args(HintReason)) - WITH_HANDS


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


def views(mode, seed):
    """The view of each seat that is to play, in a game of chance moves."""
    game, rng = Game.new(2 + seed % 3, mode), Random(seed)
    while not game.over:
        if game.phase == "deal":
            game = game.deal(game.unseen.draw(rng))
        else:
            yield game.view(game.turn)
            game = game.play_card(*bots.get("random")(game.view(game.turn), rng))


def is_true_of_a_play(said, view):
    def after(stall):
        return view.play_card(said.card, stall)

    def gain(stall):
        return after(stall).scores[view.seat] - view.scores[view.seat]

    def fillers(stall, cards):
        return [card for card in cards if set(lacks(after(stall), stall)) <= card.animals]

    stall, other, legal, shown = said.stall, said.other, view.plays[said.card], set(said.card.split("+"))
    row, kept, gains = view.stalls[stall - 1], after(stall).hands[view.seat], list(map(gain, legal))
    avoid, brought = view.variant.goal == "fewest", shown & set(lacks(view, stall))
    assert said.cards == gain(stall)
    assert set(said.animals) <= set("+".join(view.hand).split("+"))
    assert (other is not None) == (said.reason in ("leaves", "would_fill", "would_be_sixth"))
    match said.reason:
        case "only":
            return legal == (stall,)
        case "fills" | "takes":
            return said.cards > 0
        case "shortest" | "cheapest":
            return avoid and 0 < said.cards == min(filter(None, gains)) < max(gains)
        case "would_fill":
            return avoid and gain(other) and not said.cards
        case "would_be_sixth":
            return gain(other) == 5 and not said.cards
        case "prepares":
            return not avoid and not said.cards and "+".join(said.animals) in fillers(stall, kept)
        case "leaves":
            return not avoid and fillers(other, view.unseen) and not fillers(stall, view.unseen)
        case "nearly_full":
            return avoid and len(lacks(after(stall), stall)) <= 2
        case "roomy":
            return not said.cards and not fillers(stall, view.unseen)
        case "brings":
            return set(said.animals) == brought != set()
        case "any":
            return not any(shown & set(lacks(view, each)) for each in (1, 2, 3, 4))
        case "matches" | "fifth":
            shared = shown & row[-1].animals
            return (
                not said.cards
                and set(said.animals) == shared != set()
                and (len(row) == 4) == (said.reason == "fifth")
            )


def test_the_reason_for_any_legal_play_is_true_and_each_is_used():
    reasons = set()
    for seed, mode in enumerate(["hand", "hand_avoid", "match"] * 3):
        for view in views(mode, seed // 3):
            for said in (explain(view, option) for option in view.options):
                assert is_true_of_a_play(said, view), said
                reasons.add(said.reason)
    assert reasons == set(get_args(HintReason))


@pytest.mark.parametrize("mode", ["hand", "hand_avoid", "match"])
def test_a_hint_from_the_hand_is_strongs_play_whatever_the_others_hold(mode):
    view = list(views(mode, seed=1))[12]
    said = hint(view)
    assert (said.card, said.stall) == bots.get("strong")(view, Random(0))
    assert hint(view.sample(Random(1))) == hint(view.sample(Random(2))) == said
    with pytest.raises(IllegalMove):
        hint(Game.new(mode=mode))
