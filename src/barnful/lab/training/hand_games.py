"""Games with hands between a network and simple bots, and what it should have thought of its plays."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from barnful.bots.strong.hand_turns import Plays
from barnful.bots.strong.hand_values import prospects
from barnful.bots.strong.network import Network
from barnful.bots.strong.positions import Array
from barnful.lab.hand_games import Games, choose

GREEDY_SHARE = 0.1  # Of the games against simple bots. The others are against `careful`.
DOUBT = 0.08  # In cards: the noise on the network's values, so that it tries plays that are nearly as good.
EXPLORING = 0.02  # How often it tries any play.
LAMBDA = 0.6
_EQUAL = 1e-7  # Values closer than this differ only by rounding.


class _Thought(NamedTuple):
    features: Array
    plain: Array  # The final lead as `careful` would expect it after the chosen play.
    believed: Array  # As the network expects it after the chosen play.
    best: Array  # After the play that it likes best.


def practise(network: Network, games: Games, seats: Collection[int], rng: np.random.Generator) -> Array:
    """Play the games out, with the network in these seats.

    Each row of the result is a play's features, and then the output to learn.
    """
    thoughts: dict[int, list[_Thought]] = {seat: [] for seat in seats}
    count = games.scores.shape[1]
    looks_ahead = rng.random(count) >= GREEDY_SHARE
    while games.unplayed:
        turns = games.turns()
        plays = Plays.of(turns.rows, turns.hand)
        if not turns.to_come:
            chosen = _choose(plays, plays.gains, rng)
        elif games.seat not in seats:
            chosen = _choose(plays, plays.gains - looks_ahead[plays.origin] * turns.replies(plays), rng)
        else:
            later, plain, features = prospects(network, turns, plays)
            now = games.lead(games.seat)[plays.origin] + plays.gains
            doubt = np.where(rng.random(count) < EXPLORING, 100, DOUBT)[plays.origin]
            chosen = _choose(plays, now + later + doubt * rng.gumbel(size=len(now)), rng)
            values = (now + plain)[chosen], (now + later)[chosen], plays.best(now + later)
            thoughts[games.seat].append(_Thought(features.take(chosen, axis=1), *values))
        games.play(plays, chosen)
    return np.vstack([each for seat in seats for each in _examples(thoughts[seat], games.lead(seat))])


def _examples(thoughts: list[_Thought], final_lead: Array) -> Iterator[Array]:
    """Temporal differences: the best that the next turn offers, and part of the error found there."""
    target = final_lead
    for thought in reversed(thoughts):
        yield np.vstack([thought.features, target - thought.plain], dtype=np.float32).T
        target = thought.best + LAMBDA * (target - thought.believed)


def _choose(plays: Plays, values: Array, rng: np.random.Generator) -> Array:
    """For each game, any one of its best plays."""
    return choose(plays, values >= plays.best(values)[plays.origin] - _EQUAL, rng)
