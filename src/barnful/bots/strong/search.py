"""Expectimax over whole levels of the tree at once. Chances are arrays of seat x position."""

from collections.abc import Callable
from random import Random

import numpy as np

from barnful.bots.strong.positions import Array, Placings, Positions

Evaluation = Callable[[Positions], Array]

EXACT_PILE = 6  # With the open card, that makes the last seven.
LATE_PILE = 14
# Chances closer than this differ only by rounding.
EQUAL = 1e-12

_FEW = 16  # Looking for repeats among so few positions costs more than it saves.
# Not from `numpy.random`, which is slow to load in a browser.
_MIXERS = np.frombuffer(Random(0).randbytes(128 * 8), "<u8") | np.uint64(1)


def cards_ahead(left: int) -> int:
    """How far to look. The fewer cards are left, the more each one matters, and the fewer kinds there are."""
    if left <= EXACT_PILE:
        return left
    return 2 if left <= LATE_PILE else 1


def search(positions: Positions, evaluate: Evaluation, depth: int) -> Array:
    """The chances if everybody plays to win for so many cards, and `evaluate` is right from there on."""
    if not depth:
        return evaluate(positions)
    if positions.size > _FEW:
        positions, places = _merged(positions)
    else:
        places = np.arange(positions.size)
    placings = positions.placings()
    later = search(placings.after, evaluate, depth - 1)
    return expectation(positions, placings, later).take(places, axis=1)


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
