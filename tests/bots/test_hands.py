from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from barnful import bots
from barnful.rules import STANDARD_DECK, Game, IllegalMove, Play, short_deck

HAND_MODES = ("hand", "hand_avoid", "match")
EVERY_BOT = {name: bots.get(name) for name in bots.NAMES} | {"at_skill": bots.at_skill(0.5)}


def turns(mode, players=2, seed=1, deck=None):
    """Each position of a random game in which a card is to be played."""
    game, rng = Game.new(players, mode, deck=deck), Random(seed)
    while not game.over:
        if game.phase == "deal":
            game = game.deal(game.unseen.draw(rng))
        else:
            yield game
            game = game.play(bots.get("random")(game, rng))


def worth_by_brute_force(view, play):
    after, worth = view.play(play), view.variant.card_worth
    gains = [max(worth * after.take_with(card, at) for at in after.stalls_for(card)) for card in view.unseen]
    hands = list(combinations(gains, view.hand_sizes[(view.turn + 1) % view.players]))
    return worth * view.take_with(*play) - Fraction(sum(max(hand, default=0) for hand in hands), len(hands))


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("mode", HAND_MODES)
def test_careful_weighs_every_hand_that_the_next_player_may_hold(mode, players):
    for game in turns(mode, players, deck=short_deck(STANDARD_DECK)):
        view = game.view(game.turn)
        plays = [Play(card, stall) for card, stalls in view.plays.items() for stall in stalls]
        worths = {play: worth_by_brute_force(view, play) for play in plays}
        assert worths[bots.get("careful")(view, Random(game.card_no))] == max(worths.values())


@pytest.mark.parametrize("name", EVERY_BOT)
@pytest.mark.parametrize("mode", HAND_MODES)
def test_a_play_is_legal_and_does_not_depend_on_hidden_cards(mode, name):
    for game in [*turns(mode, 2)][::9] + [*turns(mode, 4)][4::14]:
        view = game.view(game.turn)
        twin = view.sample(Random(5))
        (play,) = {EVERY_BOT[name](each, Random(3)) for each in (game, twin, view)}
        assert isinstance(play, Play)
        assert play.stall in game.plays[play.card]


@pytest.mark.parametrize("name", EVERY_BOT)
def test_a_bot_needs_its_turn_and_its_hand(name):
    with pytest.raises(IllegalMove, match="no card to play in the deal phase"):
        EVERY_BOT[name](Game.new(mode="hand"), Random(1))
    with pytest.raises(IllegalMove, match="seat 0 is on turn, and this view does not show its hand"):
        EVERY_BOT[name](next(turns("hand")).view(1), Random(1))
