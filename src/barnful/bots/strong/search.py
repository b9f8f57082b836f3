"""Expectimax over whole levels of the tree at once. Chances are arrays of seat x position."""

from collections.abc import Callable

import numpy as np

from barnful.bots.strong.positions import Array, Placings, Positions

Evaluation = Callable[[Positions], Array]

# With the open card, that makes the last six.
EXACT_PILE = 5
# Chances closer than this differ only by rounding.
EQUAL = 1e-12

_MIXERS = np.random.default_rng(0).integers(2**64, size=128, dtype=np.uint64) | np.uint64(1)


def search(positions: Positions, evaluate: Evaluation) -> Array:
    """Exact in the endgame, and before it the evaluation one card later."""
    if positions.left <= EXACT_PILE:
        return solve(positions)
    placings = positions.placings()
    return expectation(positions, placings, evaluate(placings.after))


def solve(positions: Positions) -> Array:
    """The exact chances if everybody plays to win. Each further card takes several times as long."""
    if not positions.left:
        return positions.outcome()
    distinct, places = _merged(positions)
    placings = distinct.placings()
    return expectation(distinct, placings, solve(placings.after)).take(places, axis=1)


def expectation(positions: Positions, placings: Placings, later: Array) -> Array:
    """The chances before a card is revealed, from those after each placing."""
    likelihood = positions.pile[placings.kind, placings.origin] / positions.left
    weights = likelihood * preference(placings, later)
    seats = range(positions.players)
    return np.array(
        [np.bincount(placings.origin, weights * later[seat - 1], positions.size) for seat in seats]
    )


def preference(placings: Placings, later: Array) -> Array:
    """How likely each placing is, given its card: the placer takes any of the best stalls alike."""
    own = np.full(placings.legal.shape, -1.0)
    own[placings.legal] = later[-1]  # Whoever has just placed is now the last in turn.
    best = own >= own.max(axis=0) - EQUAL
    shares: Array = best[placings.legal] / best.sum(axis=0, dtype=np.uint8)[placings.kind, placings.origin]
    return shares


def _merged(positions: Positions) -> tuple[Positions, Array]:
    """Each position once, known by a 64-bit fingerprint, and where each of the given ones went."""
    positions = positions.sorted()
    facts = np.vstack([positions.pile, positions.missing, positions.lengths, positions.scores])
    fingerprints = np.einsum("f,fp->p", _MIXERS[: len(facts)], facts)
    distinct, places = np.unique(fingerprints, return_inverse=True)
    examples = np.empty(len(distinct), np.intp)
    examples[places] = np.arange(positions.size)
    return positions.pick(examples), places
