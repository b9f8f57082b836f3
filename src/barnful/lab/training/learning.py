"""Gradient descent on the error between a network's outputs and its examples."""

from itertools import pairwise

import numpy as np

from barnful.bots.strong.features import inputs_of
from barnful.bots.strong.network import SHARPNESS_BOUND, Network, sharpness, softmax, standings
from barnful.bots.strong.positions import Array, Positions
from barnful.lab.training.selfplay import Examples
from barnful.rules import MAX_PLAYERS, Game

HIDDEN = (96, 64, 32)


def untrained(rng: np.random.Generator) -> Network:
    """A network that goes by the scores alone."""
    return blank(len(inputs_of(Positions.of([Game.new()])).features), 1 + MAX_PLAYERS, rng)


def blank(features: int, results: int, rng: np.random.Generator) -> Network:
    """A network whose outputs are all 0."""
    sizes = (features, *HIDDEN, results)
    weights = [rng.normal(0, inputs**-0.5, (outputs, inputs)) for inputs, outputs in pairwise(sizes)]
    weights[-1] *= 0
    return Network(
        tuple(layer.astype(np.float32) for layer in weights),
        tuple(np.zeros((outputs, 1), np.float32) for outputs in sizes[1:]),
    )


def gradients(network: Network, examples: Examples) -> list[Array]:
    """The slope of the mean cross-entropy, for the weights and then the biases."""
    *inputs, outputs = network.layers(examples.features)
    logits = standings(examples.seen, outputs)
    error = (softmax(logits) - examples.chances) / len(examples.stake)
    slope = np.zeros_like(outputs)
    # Beyond its bound the sharpness has no effect, and a slope there would drive the weights up for ever.
    slope[0] = (error * logits).sum(axis=0) * (np.abs(outputs[0]) < SHARPNESS_BOUND)
    slope[1 : 1 + len(error)] = error * sharpness(outputs) * examples.stake
    return backward(network, inputs, slope)


def backward(network: Network, inputs: list[Array], slope: Array) -> list[Array]:
    """From the slope at the outputs and each layer's input, the slope for the weights and then the biases."""
    of_weights: list[Array] = []
    of_biases: list[Array] = []
    for layer in reversed(range(len(inputs))):
        of_weights.insert(0, slope @ inputs[layer].T)
        of_biases.insert(0, slope.sum(axis=1, keepdims=True))
        if layer:
            slope = (network.weights[layer].T @ slope) * (inputs[layer] > 0)
    return of_weights + of_biases


class Adam:
    """Trains its own copy of a network."""

    def __init__(self, start: Network) -> None:
        arrays = (*start.weights, *start.biases)
        # The layers are views of one vector, so that a step is a handful of operations.
        self._values = np.concatenate(arrays, axis=None)
        pieces = np.split(self._values, np.cumsum([array.size for array in arrays])[:-1])
        views = tuple(piece.reshape(array.shape) for piece, array in zip(pieces, arrays, strict=True))
        self.network = Network(views[: len(start.weights)], views[len(start.weights) :])
        self._mean, self._square = np.zeros_like(self._values), np.zeros_like(self._values)
        self._steps = 0

    def step(self, slopes: list[Array], rate: float) -> None:
        # The tiny addend keeps the averages of unused weights from fading into slow denormal numbers.
        slope = np.concatenate(slopes, axis=None) + 1e-15
        self._steps += 1
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.002 * (slope * slope - self._square)
        rate *= (1 - 0.998**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self._values -= rate * self._mean / (np.sqrt(self._square) + 1e-8)


class Memory:
    """The latest examples, one to a row, so that a random one is read in one piece."""

    _rows: Array

    def __init__(self, size: int) -> None:
        self._size, self._added = size, 0

    def add(self, rows: Array) -> None:
        if not self._added:
            self._rows = np.empty((self._size, rows.shape[1]), np.float32)
        self._rows[np.arange(self._added, self._added + len(rows)) % self._size] = rows
        self._added += len(rows)

    def sample(self, count: int, rng: np.random.Generator) -> Array:
        """So many examples, one to a column."""
        return self._rows[rng.integers(min(self._added, self._size), size=count)].T
