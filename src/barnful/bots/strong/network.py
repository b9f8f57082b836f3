"""The learnt evaluation: a small network for each family of rules and number of players."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from barnful.bots.strong.features import Inputs, inputs_of
from barnful.bots.strong.positions import Array, Positions
from barnful.rules import AVOID, CLASSIC, RACE, Setup, Variant

Family = Literal["classic", "avoid", "free_take"]
# By variant and `free_take`. A card in `race` is placed as in `classic`.
FAMILIES: dict[tuple[Variant, bool], Family] = {
    (CLASSIC, False): "classic",
    (RACE, False): "classic",
    (AVOID, False): "avoid",
    (AVOID, True): "free_take",
}

WEIGHTS = Path(__file__).with_name("weights")
SHARPNESS_BOUND = 4  # Of its logarithm.

# BLAS starts threads for a product of over 2**18 steps. They would gain nothing here, and on a busy
# machine waiting for them takes longer than a whole move. So positions go through in small blocks.
_BLOCK = 16
_BATCH = 2048  # Keeps a wide search within a few megabytes.


class Network(NamedTuple):
    """Layers with ReLU between them. The outputs are a sharpness, then each seat's prospects in rows."""

    weights: tuple[Array, ...]  # Each is outputs x inputs.
    biases: tuple[Array, ...]  # Each is outputs x 1.

    @classmethod
    def load(cls, path: Path) -> Network:
        with np.load(path, allow_pickle=False) as file:
            arrays = tuple(file[f"arr_{at}"].astype(np.float32) for at in range(len(file)))
        return cls(arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])

    def save(self, path: Path) -> None:
        np.savez_compressed(path, *(array.astype(np.float16) for array in (*self.weights, *self.biases)))

    def layers(self, features: Array) -> list[Array]:
        """The input, and what each layer makes of it."""
        signals = [features]
        for weights, biases in zip(self.weights, self.biases, strict=True):
            if len(signals) > 1:
                np.maximum(signals[-1], 0, out=signals[-1])
            signals.append(weights @ signals[-1])
            signals[-1] += biases
        return signals

    def outputs(self, features: Array) -> Array:
        """What the last layer makes of the input, worked out block by block."""
        size = features.shape[1]
        if size <= _BLOCK:
            return self.layers(features)[-1]
        whole = size - size % _BLOCK
        blocks = features[:, :whole].reshape(len(features), -1, _BLOCK).swapaxes(0, 1)
        outputs = self.layers(blocks)[-1].swapaxes(0, 1).reshape(-1, whole)
        return outputs if whole == size else np.hstack([outputs, self.layers(features[:, whole:])[-1]])

    def evaluate(self, positions: Positions) -> Array:
        """Seat x position: the chance of winning."""
        if not positions.left:
            return positions.outcome()
        batches = np.split(np.arange(positions.size), range(_BATCH, positions.size, _BATCH))
        guess = np.hstack([self._guess(positions, batch) for batch in batches])
        return np.where(positions.settled(), positions.outcome(), guess)

    def _guess(self, positions: Positions, batch: Array) -> Array:
        size = len(batch)
        seen = inputs_of(positions.pick(np.resize(batch, size + -size % _BLOCK)))
        return softmax(standings(seen, self.outputs(seen.features)).astype(np.float64))[:, :size]


def standings(seen: Inputs, outputs: Array) -> Array:
    """Each seat's lead plus its prospects. The score enters directly, so that a card always counts."""
    logits: Array = sharpness(outputs) * (seen.leads + seen.stake * outputs[1 : 1 + len(seen.leads)])
    return logits


def sharpness(outputs: Array) -> Array:
    factor: Array = np.exp(np.clip(outputs[0], -SHARPNESS_BOUND, SHARPNESS_BOUND))
    return factor


def softmax(logits: Array) -> Array:
    odds: Array = np.exp(logits - logits.max(axis=0))
    odds /= odds.sum(axis=0)
    return odds


def family_of(setup: Setup) -> Family:
    setup.variant.check_among(dict.fromkeys(variant for variant, _ in FAMILIES), "the network of strong")
    return FAMILIES[setup.variant, setup.free_take]


def file_name(family: Family, players: int) -> str:
    return f"{family}-{players}.npz"


@cache
def shipped(family: Family, players: int) -> Network:
    return Network.load(WEIGHTS / file_name(family, players))
