import subprocess
import sys

import numpy as np
import pytest

from barnful import ANIMALS, Game
from barnful.bots.strong.network import SHARPNESS_BOUND, WEIGHTS, Network, softmax, standings
from barnful.bots.strong.positions import Positions
from barnful.lab.training.decks import unusual_deck
from barnful.lab.training.learning import gradients, untrained
from barnful.lab.training.schedule import Course, train
from barnful.lab.training.selfplay import play
from tests.positions import position
from tests.strong.games import random_start


def test_the_gradients_are_the_slope_of_the_loss():
    rng = np.random.default_rng(0)
    start = untrained(rng)
    examples = play(start, random_start(0, 20), 2, rng)
    network = Network(*(tuple(array + rng.normal(0, 0.05, array.shape) for array in part) for part in start))

    def loss():
        believed = softmax(standings(examples.seen, network.layers(examples.features)[-1]))
        return -(examples.chances * np.log(believed)).sum(axis=0).mean()

    for array, slope in zip((*network.weights, *network.biases), gradients(network, examples), strict=True):
        nudge, before = rng.normal(0, 1e-8, array.shape), loss()
        array += nudge
        assert loss() - before == pytest.approx((slope * nudge).sum(), rel=0.01, abs=1e-15)


def test_nothing_pushes_the_sharpness_further_past_its_bound():
    rng = np.random.default_rng(0)
    network = untrained(rng)
    examples = play(network, random_start(0, 20), 2, rng)
    assert gradients(network, examples)[-1][0] != 0
    network.biases[-1][0] = -SHARPNESS_BOUND - 1
    assert gradients(network, examples)[-1][0] == 0


def test_self_play_credits_the_win_to_the_right_seat():
    """The first of three players takes two cards and the others one, whatever anybody does."""
    rng = np.random.default_rng(0)
    start = Game.new(3, deck={"+".join(ANIMALS): 4})
    chances = play(untrained(rng), start, 1, rng).chances
    assert chances[:, -1].tolist() == [1, 0, 0]
    assert chances.argmax(axis=0).tolist() == [0, 2, 1, 0]


def test_unusual_decks_vary_and_can_all_fill_a_row():
    rng = np.random.default_rng(0)
    decks = [unusual_deck(rng) for _ in range(100)]
    assert all({animal for card in deck for animal in card.animals} == set(ANIMALS) for deck in decks)
    assert min(map(len, decks)) < 15 < 150 < max(map(len, decks))
    assert len({card for deck in decks for card in deck}) == 63


@pytest.mark.slow
@pytest.mark.all_only
def test_a_little_training_teaches_that_a_nearly_full_row_favours_the_next_player():
    rng = np.random.default_rng(0)
    start, tempting = untrained(rng), Positions.of([position(ANIMALS[:5], ANIMALS[1:], ANIMALS[1:5])])
    trained = train(start, Course("classic", 2, 25, 0), rng)
    assert start.evaluate(tempting)[0] == pytest.approx(0.5)
    assert trained.evaluate(tempting)[0] > 0.505


@pytest.mark.slow
def test_one_command_writes_all_the_weights_in_the_shipped_shape(tmp_path):
    command = [sys.executable, "-m", "barnful.lab.training", "--effort", "0", "--out", tmp_path / "new"]
    subprocess.run(command, check=True, capture_output=True)

    def shapes(folder):
        return {file.name: [each.shape for each in Network.load(file).weights] for file in folder.iterdir()}

    assert shapes(tmp_path / "new") == shapes(WEIGHTS)
