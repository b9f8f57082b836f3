from collections import Counter
from math import comb, isfinite
from random import Random

import numpy as np
import pytest

from barnful import ANIMALS, Game
from barnful.bots.choices import advantages
from barnful.bots.strong import weigh_plays
from barnful.bots.strong.hand_turns import Plays, Turns
from barnful.bots.strong.positions import bits
from barnful.lab.hand_games import Games, shuffled
from barnful.lab.training import hand_schedule
from barnful.lab.training.hand_games import practise
from barnful.rules import Play, Setup
from barnful.rules.cards import ALL_CARDS
from tests.bots.test_hands import HAND_MODES, turns
from tests.strong.games import played

CARDS = {bits(card.animals): card for card in ALL_CARDS}


def legal_plays(game):
    return [Play(card, stall) for card, stalls in game.plays.items() for stall in stalls]


def facts(turn):
    unseen = {kind: count for kind, count in zip(turn.kinds, turn.unseen[:, 0], strict=True) if count}
    return turn.to_come, unseen, turn.rows.marks.tolist(), turn.rows.lengths.tolist(), turn.hand.tolist()


@pytest.mark.parametrize(("players", "size"), [(2, None), (3, 30), (5, 40)])
@pytest.mark.parametrize("mode", HAND_MODES)
def test_the_arrays_follow_the_rules_move_by_move(mode, players, size):
    rng = Random(players)
    game = Game.new(players, mode, deck=size and Counter(rng.choices(ALL_CARDS[:30], k=size)))
    games, worth = (
        Games(game.setup, shuffled(game.setup, 1, np.random.default_rng(players))),
        game.variant.card_worth,
    )
    pile = iter(games.shuffles[:, 0])
    while not game.over:
        while game.phase == "deal":
            game = game.deal(CARDS[next(pile)])
        view, turn = game.view(game.turn), games.turns()
        assert facts(turn) == facts(Turns.of(view))
        assert turn.next_holds == game.hand_sizes[(game.turn + 1) % players]
        plays = Plays.of(turn.rows, turn.hand)
        named = [Play(CARDS[turn.hand[slot, 0]], int(at) + 1) for _, slot, at in zip(*plays[:3], strict=True)]
        assert sorted(named) == sorted(legal_plays(game))
        assert plays.taken.tolist() == [game.take_with(*play) for play in named]
        if turn.to_come:
            hands = comb(len(view.unseen), turn.next_holds)
            careful = [worth * each / hands for each in advantages(view, [*map(view.option_of, named)])]
            assert plays.gains - turn.replies(plays) == pytest.approx(careful)
        chosen = rng.randrange(len(named))
        game = game.play(named[chosen])
        games.play(plays, np.array([chosen]))
        assert games.scores[:, 0].tolist() == list(game.scores)
    assert not games.unplayed


def margin(game, play):
    after = game.play(play)
    reply = max((margin(after, each) for each in legal_plays(after)), default=0)
    return game.variant.card_worth * game.take_with(*play) - reply


@pytest.mark.parametrize("mode", HAND_MODES)
def test_two_players_play_the_last_cards_perfectly(mode):
    ends = [game for seed in range(3) for game in [*turns(mode, seed=seed)][-5 - (mode == "match") :]]
    exact = [{play: margin(game, play) for play in legal_plays(game)} for game in ends]
    assert [weigh_plays(game.view(game.turn)) for game in ends] == exact
    assert any(len(set(values.values())) > 1 for values in exact)


@pytest.mark.parametrize(
    ("players", "deck"),
    [
        (2, {"pony": 200}),
        (5, {"+".join(ANIMALS): 19}),
        (4, dict.fromkeys(ALL_CARDS, 3)),
        (3, {"duck": 198, "goat": 2}),
    ],
)
@pytest.mark.parametrize("mode", HAND_MODES)
def test_any_deck_will_do(mode, players, deck):
    games = [*turns(mode, players, deck=deck)]
    for game in games[::40] + games[-7:]:
        values = weigh_plays(game)
        assert values.keys() == set(legal_plays(game))
        assert all(map(isfinite, values.values()))


def test_the_last_turn_learns_what_really_came_of_it():
    """Every card is a row of its own, so `careful` foresees all but the rest of the game."""
    rng, setup = np.random.default_rng(0), Game.new(2, "hand", deck={"+".join(ANIMALS): 6}).setup
    games = Games(setup, shuffled(setup, 1, rng))
    examples = practise(hand_schedule.untrained(setup.variant, rng), games, [0, 1], rng)
    assert examples[:, -1].tolist() == pytest.approx([0, 0, 0, 1, 0.6])


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "cards"), [("hand", 8), ("hand_avoid", 6), ("match", 1)])
def test_strong_ends_well_ahead_of_careful(mode, cards):
    ends = [played(Game.new(2, mode, seed % 2), seed, "strong", "careful").game() for seed in range(30)]
    assert np.mean([end.variant.card_worth * (end.scores[0] - end.scores[1]) for end in ends]) > cards


@pytest.mark.slow
def test_a_little_training_improves_on_careful():
    rng, setup = np.random.default_rng(0), Setup(mode="hand")
    start = hand_schedule.untrained(setup.variant, rng)
    leads = []
    for network in start, hand_schedule.train(start, setup.variant, [2], 6, rng):
        practise(network, games := Games(setup, shuffled(setup, 200, rng)), [0], rng)
        leads.append(games.lead(0).mean())
    assert leads[1] > leads[0] + 3
