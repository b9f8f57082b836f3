"""Games of a network against itself, and what it should have thought of each position in them."""

from typing import NamedTuple

import numpy as np

from barnful.bots.strong.features import Inputs, inputs_of
from barnful.bots.strong.network import Network
from barnful.bots.strong.positions import Array, Placings, Positions
from barnful.bots.strong.search import expectation, preference
from barnful.rules import Game

EXPLORING = 0.15  # The search also rates bad placings, so the network has to meet some.
LAMBDA = 0.6  # How much of the next error a target takes in. More is faster at first, but noisier.


class Examples(NamedTuple):
    """The `Inputs` of some positions, and the chances to learn for them."""

    features: Array
    leads: Array
    stake: Array
    chances: Array

    @property
    def seen(self) -> Inputs:
        return Inputs(self.features, self.leads, self.stake)


def play(network: Network, start: Game, games: int, rng: np.random.Generator) -> Examples:
    """Temporal-difference targets with the luck taken out.

    A target is the mean over every card that could have come, not the value of the one that did. To that
    it adds the error found in the next position, which carries news from the end to the start in one go.
    """
    positions = Positions.of([start]).pick(np.zeros(games, np.intp))
    seen, turns = [], []
    while positions.left:
        placings = positions.placings()
        later = network.evaluate(placings.after)
        preferred = preference(placings, later)
        chosen = _choose(positions, placings, preferred, rng)
        seen.append(inputs_of(positions))
        turns.append((expectation(positions, placings, later), later[:, chosen], preferred[chosen] > 0))
        positions = placings.after.pick(chosen)
    targets = [positions.outcome()]
    for expected, believed, in_earnest in reversed(turns):
        error = np.roll(targets[-1] - believed, 1, axis=0)
        targets.append(expected + LAMBDA * in_earnest * error)
    columns = (*zip(*seen, strict=True), targets[:0:-1])
    return Examples(*(np.concatenate(column, axis=-1, dtype=np.float32) for column in columns))


def _choose(positions: Positions, placings: Placings, preferred: Array, rng: np.random.Generator) -> Array:
    """For each position, draw a card and pick one of its placings."""
    drawn = (positions.pile.cumsum(axis=0) <= rng.integers(positions.left, size=positions.size)).sum(axis=0)
    options = np.flatnonzero(placings.kind == drawn[placings.origin])
    origin = placings.origin[options]
    in_earnest = rng.random(positions.size) >= EXPLORING
    appeal = rng.random(len(options)) + (in_earnest[origin] & (preferred[options] > 0))
    chosen = np.empty(positions.size, np.intp)
    rising = np.argsort(appeal)
    chosen[origin[rising]] = options[rising]  # The last one written stays.
    return chosen
