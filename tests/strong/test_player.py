from collections import Counter
from itertools import chain
from random import Random
from statistics import mean

import numpy as np
import pytest

from barnful import ANIMALS, Game, IllegalMove, bots
from barnful.bots.strong import chances, strong, weigh
from barnful.bots.strong.network import WEIGHTS
from barnful.rules.cards import ALL_CARDS
from tests.positions import NEEDS_A_MOUSE, position
from tests.strong.games import RULES, choices, played, shares

EVERY_ANIMAL = "+".join(ANIMALS)


def test_it_is_the_bot_of_that_name():
    for game in choices(Game.new(), 0)[:20]:
        assert bots.get("strong")(game, Random(0)) == strong(game, Random(0))


@pytest.mark.parametrize("mode", ["classic", "race"])
def test_it_fills_a_long_row(mode):
    game = position([], ANIMALS[:5], mode=mode).reveal("mouse")
    assert strong(game.grab() if mode == "race" else game, Random(0)) == 2


def test_it_leaves_no_long_row_one_animal_short():
    game = position(ANIMALS[:4]).reveal("chicken")
    assert 1 not in weigh(game).best


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_shipped_network_knows_more_than_an_even_guess(players, rules):
    start = Game.new(players, **rules)
    assert chances(start) == pytest.approx([1 / players] * players, abs=0.04)
    games = [list(played(start, seed, "greedy").positions()) for seed in range(30)]
    rated, won = np.array([(chances(game[70]), shares(game[-1])) for game in games]).swapaxes(0, 1)
    assert ((rated - won) ** 2).mean() < ((1 / players - won) ** 2).mean()


def test_it_plays_to_win_and_not_for_cards():
    """Two cards behind, taking four would hand the next player three and the game. Taking three wins."""
    three = "pony+goat+rabbit"
    rows = [three, "duck+chicken+mouse", three, "chicken+mouse"], [three, "duck", "chicken"], ["pony"]
    game = position(*rows, deck=Counter([*chain(*rows), "duck+mouse", "duck"])).reveal("duck+mouse")
    assert (game.scores, bots.get("greedy")(game, Random(0))) == ((0, 2), 2)
    assert strong(game, Random(0)) == 1
    assert weigh(game).loss(2) == 1


def test_with_the_game_won_it_still_takes_the_longer_row():
    deck = dict.fromkeys(ANIMALS, 1) | dict.fromkeys(NEEDS_A_MOUSE, 1)
    choice = weigh(position(NEEDS_A_MOUSE, ANIMALS[:5], deck=deck).reveal("mouse"))
    assert choice.after[1] == choice.after[2] == (0, 1)
    assert choice.best == (2,)


def test_it_picks_among_equal_stalls_by_the_generator_it_is_given():
    game = Game.new().reveal("pony")
    picks = [strong(game, Random(seed)) for seed in range(20)]
    assert set(picks) == {1, 2, 3, 4}
    assert picks == [strong(game, Random(seed)) for seed in range(20)]


@pytest.mark.parametrize("game", [Game.new(), Game.new(mode="race").reveal("pony")])
def test_it_refuses_when_there_is_no_card_to_place(game):
    with pytest.raises(IllegalMove, match="no card to place"):
        strong(game, Random(0))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(
    "deck",
    [
        {"pony": 1},
        {EVERY_ANIMAL: 200},
        {"pony+goat+rabbit+duck+chicken": 199, "mouse": 1},
        dict.fromkeys(ALL_CARDS, 3) | {"pony": 14},
    ],
)
def test_extreme_decks_get_legal_moves_and_sound_chances(deck, rules):
    for game in choices(Game.new(5, deck=deck, **rules), 0)[::-12]:
        assert strong(game, Random(0)) in game.legal_stalls
        assert min(chances(game)) >= 0
        assert sum(chances(game)) == pytest.approx(1)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_network_knows_what_a_row_is_worth(players, rules):
    """In a position that all the rules lead to: the other stalls are filling up too, and have their mouse."""
    rows = ANIMALS[2:], ANIMALS[:5], ANIMALS[2:], ANIMALS[3:]
    game = position(*rows, players=players, **rules).reveal("mouse")
    taker, after = game.turn, chances(game.place(2))
    gain = (after[taker] - 1 / players) * (1 if game.mode == "classic" else -1)
    assert 0.05 < gain < 0.35


def test_the_weights_are_plain_numbers_and_under_a_megabyte():
    files = list(WEIGHTS.iterdir())
    assert len(files) == 18
    assert sum(file.stat().st_size for file in files) < 1_000_000
    for file in files:
        with np.load(file, allow_pickle=False) as arrays:
            assert all(np.isfinite(array).all() for array in arrays.values())


@pytest.mark.slow
@pytest.mark.parametrize(("players", "rules", "least"), [(2, RULES[0], 0.75), (3, RULES[2], 0.5)])
def test_it_beats_random_players_from_any_seat(players, rules, least):
    results = []
    for seed in range(90):
        rng, game, seat = Random(seed), Game.new(players, **rules), seed % players
        while not game.over:
            game = game.reveal(game.unseen.draw(rng))
            game = game.place((strong if game.turn == seat else bots.get("random"))(game, rng))
        results.append(shares(game)[seat])
    assert mean(results) > least
