from collections import Counter
from math import sqrt

import numpy as np
import pytest

from barnful import Game, Option, bots, lab
from barnful.bots.simple import GENTLE_NOTICES
from barnful.lab import kernel, plan
from barnful.rules import STALLS
from barnful.rules.cards import ALL_CARDS

CARDS = {kernel.bits(card): card for card in ALL_CARDS}
DECKS = {
    "standard": None,
    "one card": {ALL_CARDS[-1]: 1},
    "every kind": dict.fromkeys(ALL_CARDS, 1),
    "200 of every kind": dict.fromkeys(ALL_CARDS, 3) | {"pony": 14},
    "long rows": {"pony": 193, "goat+rabbit+duck+chicken+mouse": 3, "goat": 4},
    "200 takes": {ALL_CARDS[-1]: 200},
}
RULES = [("classic", False), ("avoid", False), ("avoid", True), ("together", False)]


class Spy:
    """Stands in for a bot's rng, to learn between which stalls the bot leaves it to luck."""

    def __init__(self, notices):
        self.notices = notices

    def random(self):
        return 0.0 if self.notices else 0.999

    def choice(self, among):
        self.stalls = [each.stall if isinstance(each, Option) else each for each in among]
        return among[0]


def traced(start, seats, seed="seed"):
    trace = np.zeros(len(start.unseen), kernel.TABLE)
    return trace, *kernel.play(start.setup, seats, kernel.LANES, seed, f"{seed} luck", trace)


def replay(start, seats, lanes):
    """Play the kernel's games again on the rules, and compare every choice and every position."""
    trace, scores, won = traced(start, seats)
    for lane in lanes:
        game = start
        for now in trace:
            if game.decided:
                break
            game = game.reveal(CARDS[now["card"][lane]])
            spy = Spy(now["notices"][lane])
            bots.get(seats[game.turn])(game, spy)
            assert [stall for stall in STALLS if now["choices"][stall - 1, lane]] == spy.stalls
            game = game.place(spy.stalls[int(now["die"][lane]) * len(spy.stalls) // kernel.DIE])
            assert now["length"][:, lane].tolist() == [len(row) for row in game.stalls]
            held = [np.bitwise_or.reduce([0, *map(kernel.bits, row)]) for row in game.stalls]
            assert now["animals"][:, lane].tolist() == held
            assert tuple(now["score"][: game.players, lane]) == game.scores
        assert game.over
        assert tuple(scores[:, lane]) == game.scores
        assert tuple(np.flatnonzero(won[:, lane])) == game.winners
    return won[0, lanes]


@pytest.mark.parametrize(("mode", "free_take"), RULES)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_kernels_games_and_bots_match_the_rules_move_by_move(players, mode, free_take):
    for first in range(2):
        seats = (kernel.BOTS * 2)[2 * first :][:players]
        replay(Game.new(players, mode, first, free_take), seats, [0, 77, kernel.LANES - 1])


@pytest.mark.parametrize(("mode", "free_take"), RULES)
@pytest.mark.parametrize("deck", DECKS)
def test_any_deck_matches_the_rules(deck, mode, free_take):
    replay(Game.new(4, mode, 0, free_take, DECKS[deck]), kernel.BOTS, [5])


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "free_take"), RULES)
@pytest.mark.parametrize("bot", kernel.BOTS)
def test_each_bot_matches_its_plain_twin_in_many_games(bot, mode, free_take):
    replay(Game.new(2, mode, 0, free_take), [bot, bot], range(0, kernel.LANES, 13))
    replay(Game.new(2, mode, 0, free_take, DECKS["long rows"]), [bot, bot], range(0, kernel.LANES, 100))


@pytest.mark.parametrize(("barns", "outcomes"), [(1, {True}), (9, {True, False}), (11, {False})])
def test_together_ends_with_the_barn_that_reaches_the_goal(barns, outcomes):
    start = Game.new(3, "together", barns=barns)
    assert set(replay(start, ["careful", "gentle", "greedy"], range(20))) == outcomes


def test_a_partner_weighs_animals_that_have_very_many_spares():
    deck = dict.fromkeys(ALL_CARDS, 1) | {"pony": 100, "pony+goat": 30}
    replay(Game.new(2, "together", deck=deck, barns=32), ["careful"] * 2, range(4))


def surprise(seen, expected):
    """How many standard deviations chi-squared lies from its mean."""
    cells = np.size(seen)
    return abs((((seen - expected) ** 2) / expected).sum() - cells) / sqrt(2 * cells)


def test_every_kind_is_equally_likely_at_every_place_in_the_pile():
    start = Game.new(deck=DECKS["200 of every kind"])
    piles = np.hstack([traced(start, ["random"] * 2, str(seed))[0]["card"] for seed in range(12)])
    seen = np.array([np.bincount(place, minlength=64)[1:] for place in piles])
    counts = Counter(map(kernel.bits, start.unseen))
    assert surprise(seen, np.array([counts[bits] for bits in range(1, 64)]) * piles.shape[1] / 200) < 5


def test_every_order_of_a_small_deck_is_equally_likely():
    start = Game.new(deck=dict.fromkeys(ALL_CARDS[:5], 1))
    piles = np.hstack([traced(start, ["random"] * 2, str(seed))[0]["card"] for seed in range(60)])
    _, seen = np.unique(piles, axis=1, return_counts=True)
    assert len(seen) == 120
    assert surprise(seen, piles.shape[1] / 120) < 4


def test_the_die_is_fair_and_gentle_notices_as_often_as_its_twin():
    trace, *_ = traced(Game.new(deck=DECKS["long rows"]), ["gentle"] * 2)
    assert surprise(np.bincount(trace["die"].ravel(), minlength=12), trace["die"].size / 12) < 4
    assert trace["notices"].mean() == pytest.approx(GENTLE_NOTICES, abs=0.005)


def test_the_cards_do_not_depend_on_the_bots_or_their_luck():
    start, traces = Game.new(), np.zeros((2, 52), kernel.TABLE)
    for trace, bot in zip(traces, ["random", "careful"], strict=True):
        kernel.play(start.setup, [bot, bot], 1, "cards", bot, trace)
    assert (traces[0]["card"] == traces[1]["card"]).all()
    assert (traces[0]["die"] != traces[1]["die"]).any()


def test_plans_know_the_kernels_bots():
    assert (plan.KERNEL_VARIANTS, plan.KERNEL_BOTS) == (kernel.SUPPORTED, kernel.BOTS)


def test_random_against_random_gives_the_known_figures():
    result = lab.simulate(["random", "random"], games=4_000_000, seed=1)
    assert result.engine == "kernel"
    assert result.wins[0].value == pytest.approx(0.4732, abs=0.001)
    assert result.ties.value == pytest.approx(0.0255, abs=0.0003)


@pytest.mark.parametrize(
    ("better", "worse", "least", "most"),
    [("random", "gentle", 0.55, 0.70), ("careful", "greedy", 0.56, 0.59)],
)
def test_the_bots_are_as_far_apart_as_intended(better, worse, least, most):
    winner, _ = lab.tournament([worse, better], games=200_000, seed=1).ranking
    assert winner.bot == better
    assert least < winner.win_rate.low < winner.win_rate.high < most
