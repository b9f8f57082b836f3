"""Who has won, for many games at once."""

import numpy as np
from numpy.typing import NDArray

from barnful.rules import Setup

ScoresAndWins = tuple[NDArray[np.uint8], NDArray[np.bool_]]  # Each by seat and game.


def best_scores(setup: Setup, scores: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """By seat and game, whether no other seat has a better score."""
    best: NDArray[np.bool_] = scores == setup.variant.goal.best_of(scores.min(axis=0), scores.max(axis=0))
    return best
