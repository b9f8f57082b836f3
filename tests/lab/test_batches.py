"""The batches beside the rules and the plain bots."""

import tracemalloc
from collections import Counter

import numpy as np
import pytest

from barnful import Game, bots, lab
from barnful.bots.strong.hand_turns import Plays, Turns
from barnful.lab import batches
from barnful.lab.hand_games import Games, choose, shuffled
from barnful.rules import Play
from barnful.rules.cards import ALL_CARDS
from tests.bots.test_hands import HAND_MODES
from tests.lab.test_runs import numbers
from tests.strong.test_hands import CARDS

DECKS = {
    "standard": None,
    "hardly more than the deal": dict.fromkeys(ALL_CARDS[::3], 1),
    "200 of every kind": dict.fromkeys(ALL_CARDS, 3) | {"pony": 14},
    "long rows": {"pony": 196, "goat+rabbit+duck+chicken+mouse": 4},
}


class Spy:
    """Stands in for a bot's rng, to learn between which plays the bot leaves it to luck."""

    def __init__(self, notices):
        self.notices = notices

    def random(self):
        return 0.0 if self.notices else 0.999

    def choice(self, among):
        self.plays = sorted(Play(each.card, each.stall) for each in among)
        return among[0]


def replay(start, count):
    """Play so many games side by side and on the rules. In each, the bots take turns, whatever the seat."""
    rng, names = np.random.default_rng(start.players), list(batches.BOTS)
    games = Games(start.setup, shuffled(start.setup, count, rng))
    twins, piles = [start] * count, [iter(pile) for pile in games.shuffles.T]
    while games.unplayed:
        turns, on_turn = games.turns(), (np.arange(count) + games.played) % len(names)
        plays, notices = Plays.of(turns.rows, turns.hand), rng.random(count) < 0.5
        best = batches.best_plays(turns, plays, on_turn, notices)
        chosen = choose(plays, best, rng)
        named = [
            Play(CARDS[turns.hand[slot, at]], int(stall) + 1)
            for at, slot, stall in zip(*plays[:3], strict=True)
        ]
        for at, game in enumerate(twins):
            while game.phase == "deal":
                game = game.deal(CARDS[next(piles[at])])
            spy = Spy(notices[at])
            bots.get(names[on_turn[at]])(game.view(game.turn), spy)
            assert sorted(named[each] for each in np.flatnonzero(best & (plays.origin == at))) == spy.plays
            assert named[chosen[at]] in spy.plays
            twins[at] = game.play(named[chosen[at]])
        games.play(plays, chosen)
        assert games.scores.T.tolist() == [list(game.scores) for game in twins]
    assert all(game.over for game in twins)


@pytest.mark.parametrize(
    ("deck", "players"), [*zip(DECKS, [2, 5, 3, 4], strict=True), ("hardly more than the deal", 2)]
)
@pytest.mark.parametrize("mode", HAND_MODES)
def test_the_bots_see_the_same_best_plays_as_their_plain_twins(mode, deck, players, monkeypatch):
    monkeypatch.setattr(batches, "_RATED_AT_ONCE", 17)  # So that a turn's plays are rated in two goes.
    start = Game.new(players, mode, deck=DECKS[deck])
    replay(start, 2 if len(start.unseen) > 100 else 10)


def test_careful_tells_very_long_rows_apart():
    rest = "goat+rabbit+duck+chicken+mouse"
    game = Game.new(2, "hand", deck={"pony": 180, rest: 2})
    for stall in [1, 2, 3, 4] + [1] * 90 + [2] * 70:
        while game.phase == "deal":
            game = game.deal("pony")
        game = game.play_card("pony", stall)
    view = game.deal("pony").view(0)
    turns, spy = Turns.of(view), Spy(True)
    plays = Plays.of(turns.rows, turns.hand)
    best = batches.best_plays(turns, plays, np.array([list(batches.BOTS).index("careful")]), np.array([True]))
    bots.get("careful")(view, spy)
    assert (plays.stall[best] + 1).tolist() == [play.stall for play in spy.plays] != [1, 2, 3, 4]


def test_the_batches_have_all_our_bots():
    assert set(batches.BOTS) == set(bots.NAMES)


def test_each_best_play_has_the_same_chance():
    rng, setup = np.random.default_rng(0), Game.new(2, "hand", deck={"pony": 6}).setup
    turns = Games(setup, shuffled(setup, 6000, rng)).turns()
    plays = Plays.of(turns.rows, turns.hand)
    stalls = Counter(plays.stall[choose(plays, plays.stall != 1, rng)].tolist())
    assert stalls == pytest.approx({0: 2000, 2: 2000, 3: 2000}, abs=200)


def test_every_seating_plays_the_same_shuffles_and_every_chunk_others(monkeypatch):
    piles = []

    def watched(setup, shuffles):
        piles.extend(map(bytes, shuffles.T))
        return Games(setup, shuffles)

    monkeypatch.setattr(batches, "Games", watched)
    result = lab.tournament(["random", "greedy", "gentle"], mode="match", games=3000, seed=1)
    assert result.shuffles == 500
    assert list(Counter(piles).values()) == [6] * 500


@pytest.mark.slow
def test_a_seed_gives_the_same_result_for_any_number_of_jobs():
    def run(seed, jobs):
        seats, deck = ["strong", "gentle", "careful"], dict.fromkeys(ALL_CARDS[:12], 1)
        return numbers(lab.simulate(seats, mode="hand", deck=deck, games=4500, seed=seed, jobs=jobs))

    assert run(5, 1) == run(5, 2) != run(6, 1) | {"seed": 5}


def test_both_engines_agree_on_gentle_against_random():
    slow, fast = (
        lab.simulate(["gentle", "random"], mode="hand_avoid", games=games, seed=1, plain=games < 1000)
        for games in (150, 2000)
    )
    assert slow.mean_scores == pytest.approx(fast.mean_scores, abs=2.5)


@pytest.mark.all_only
def test_a_whole_chunk_with_every_kind_of_card_needs_little_memory():
    tracemalloc.start()
    try:
        lab.simulate(["strong"] * 2, mode="hand", deck=dict.fromkeys(ALL_CARDS, 1), games=2048, seed=1)
        assert tracemalloc.get_traced_memory()[1] < 100e6
    finally:
        tracemalloc.stop()
