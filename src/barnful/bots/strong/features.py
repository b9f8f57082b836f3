"""What the network sees of a position. No feature names an animal or a card, so any deck will do."""

from typing import NamedTuple

import numpy as np

from barnful.bots.strong.positions import Array, Positions
from barnful.rules import ANIMALS, MAX_PLAYERS, STALLS

_ANIMAL_BITS = (1 << np.arange(len(ANIMALS))).astype(np.uint8)[:, None]
_STALL_BITS = (1 << np.arange(len(STALLS))).astype(np.uint8)[:, None, None]
_STALL_SETS = 1 << len(STALLS)
_LONG_ROW = 8


class View(NamedTuple):
    features: Array  # feature x position
    leads: Array  # seat x position: the score against the average, in typical swings of the rest of the game
    stake: Array  # position: what a row is worth, in the same swings


def view(positions: Positions) -> View:
    positions = positions.sorted()
    left, size = positions.left, positions.size
    odds = positions.pile * np.float32(1 / left)
    # Odd decks grow rows of any length. Measuring in a larger unit there keeps the features in range.
    unit = np.maximum(positions.lengths.max(axis=0), _LONG_ROW).astype(np.float32)
    swing = np.float32(2 * (left + 4) ** 0.5 - _LONG_ROW) + unit
    scores = positions.scores * np.float32(positions.liking)
    leads = scores - scores.mean(axis=0)
    behind = np.zeros((MAX_PLAYERS, size), np.float32)
    behind[: positions.players] = scores - scores.max(axis=0)
    parts = [
        *_next_card(positions, odds, unit),
        *_supply(positions),
        np.maximum(behind / swing, -3),
        np.maximum(behind / unit, -1),
        np.log(unit / _LONG_ROW)[None],
        np.broadcast_to(_clock(left, positions.players)[:, None], (MAX_PLAYERS + 4, size)),
    ]
    return View(np.concatenate(parts, dtype=np.float32), leads / swing, unit / swing)


def _next_card(positions: Positions, odds: Array, unit: Array) -> list[Array]:
    """How full and how long the rows are, and what the next card may do to them."""
    lacking = positions.lacking()
    legal, gaps = positions.legal(lacking), np.bitwise_count(lacking)
    fills, nearly = legal & (gaps == 0), legal & (gaps == 1)
    prize = positions.lengths + np.uint8(1)
    takes = fills * prize[:, None, :]
    take = takes.max(axis=0) if positions.liking > 0 else (takes | ~legal * np.uint8(255)).min(axis=0)
    cornered = ~(legal & ~nearly).any(axis=0)
    filling, nearing, forced = (_chance(event, odds) for event in (fills, nearly, nearly & cornered))
    worth = prize * (2 / unit)
    counts = np.bitwise_count(positions.missing)
    return [
        *(counts == count for count in range(1, len(ANIMALS))),
        worth - 1,
        4 * filling,
        4 * filling * worth,
        2 * nearing,
        4 * forced * worth,
        (_chance(take, odds) * (8 / unit))[None],
        4 * _chance(take > 0, odds)[None],
        4 * _chance(cornered, odds)[None],
        4 * _per_set_of_stalls(legal, odds),
    ]


def _supply(positions: Positions) -> list[Array]:
    """Which stalls wait for the same animals, and how many of those are still to come."""
    shown = (positions.kinds & _ANIMAL_BITS != 0).astype(np.uint8)
    supply = np.einsum("ak,kp->ap", shown, positions.pile)
    wanted = positions.missing[:, None, :] & _ANIMAL_BITS != 0
    scarcest = (supply | ~wanted * np.uint8(255)).min(axis=1).astype(np.float32)
    rarest = supply.min(axis=0, keepdims=True).astype(np.float32)
    return [
        _per_set_of_stalls(wanted, np.full(supply.shape, 0.5)),
        scarcest == 0,
        2 / (1 + scarcest),
        scarcest * (3 / positions.left),
        2 / (1 + rarest),
        rarest * (3 / positions.left),
        supply.sum(axis=0, keepdims=True, dtype=np.float32) / positions.left - 1.25,
    ]


def _clock(left: int, players: int) -> Array:
    """How near the end is, and who places the last card."""
    last = [seat == (left - 1) % players for seat in range(MAX_PLAYERS)]
    return np.array(
        [np.log(left / 20), 4 / (left + 3), np.exp(-left / 6), np.exp(-left / 16), *last], np.float32
    )


def _chance(event: Array, odds: Array) -> Array:
    """The mean over the next card."""
    mean: Array = np.einsum("...kp,kp->...p", event.astype(np.float32), odds)
    return mean


def _per_set_of_stalls(applies: Array, weights: Array) -> Array:
    """For each set of stalls, the weight of the things (cards, animals) that apply to just those stalls."""
    size = weights.shape[1]
    sets = (applies * _STALL_BITS).sum(axis=0, dtype=np.uint8)
    cells = sets * np.intp(size) + np.arange(size)
    return np.bincount(cells.ravel(), weights.ravel(), _STALL_SETS * size).reshape(_STALL_SETS, size)
