"""What the network sees of a position. No feature names an animal or a card, so any deck will do."""

from typing import NamedTuple

import numpy as np

from barnful.bots.strong.positions import Array, Positions
from barnful.rules import ANIMALS, MAX_PLAYERS, STALLS

_ANIMAL_BITS = (1 << np.arange(len(ANIMALS))).astype(np.uint8)[:, None]
_STALL_BITS = (1 << np.arange(len(STALLS))).astype(np.uint8)[:, None, None]
_STALL_SETS = 1 << len(STALLS)
_NEVER = np.uint8(255)  # More than any count, so that a minimum passes it over.

# The shipped weights were trained with the numbers below: to change one is to retrain.
_LONG_ROW = 8
_SWING_GROWTH, _SWING_CARDS = 2, 4  # Scores drift apart as the root of the cards left, and some more.
_HOPELESS_SWINGS, _HOPELESS_ROWS = 3, 1  # Being further behind looks no different.
# These bring each feature to about the size of 1, at which a network learns best.
_RARE_GAIN, _COMMON_GAIN = 4, 2  # For the chance of an event.
_ROW_GAIN, _TAKE_GAIN, _SCARCITY_GAIN, _SHARE_GAIN = 2, 8, 2, 3
_ANIMAL_WEIGHT = 0.5
_ANIMALS_PER_CARD = 1.25
_MIDGAME, _LAST_ROUND, _ENDGAME, _LATE_GAME = 20, 4, 6, 16  # Cards left.


class Inputs(NamedTuple):
    features: Array  # feature x position
    leads: Array  # seat x position: the score against the average, in typical swings of the rest of the game
    stake: Array  # position: what a row is worth, in the same swings


def inputs_of(positions: Positions) -> Inputs:
    positions = positions.sorted()
    left, size = positions.left, positions.size
    odds = positions.pile * np.float32(1 / left)
    # Odd decks grow rows of any length. Measuring in a larger unit there keeps the features in range.
    unit = np.maximum(positions.lengths.max(axis=0), _LONG_ROW).astype(np.float32)
    swing = np.float32(_SWING_GROWTH * (left + _SWING_CARDS) ** 0.5 - _LONG_ROW) + unit
    scores = positions.scores * np.float32(positions.card_worth)
    leads = scores - scores.mean(axis=0)
    behind = np.zeros((MAX_PLAYERS, size), np.float32)
    behind[: positions.players] = scores - scores.max(axis=0)
    clock = _clock(left, positions.players)
    parts = [
        *_next_card(positions, odds, unit),
        *_supply(positions),
        np.maximum(behind / swing, -_HOPELESS_SWINGS),
        np.maximum(behind / unit, -_HOPELESS_ROWS),
        np.log(unit / _LONG_ROW)[None],
        np.broadcast_to(clock[:, None], (len(clock), size)),
    ]
    return Inputs(np.concatenate(parts, dtype=np.float32), leads / swing, unit / swing)


def _next_card(positions: Positions, odds: Array, unit: Array) -> list[Array]:
    """How full and how long the rows are, and what the next card may do to them."""
    lacking = positions.lacking()
    legal, gaps = positions.legal(lacking), np.bitwise_count(lacking)
    fills, nearly = legal & (gaps == 0), legal & (gaps == 1)
    prize = positions.lengths + np.uint8(1)
    takes = fills * prize[:, None, :]
    take = takes.max(axis=0) if positions.card_worth > 0 else (takes | ~legal * _NEVER).min(axis=0)
    cornered = ~(legal & ~nearly).any(axis=0)
    filling, nearing, forced = (_chance(event, odds) for event in (fills, nearly, nearly & cornered))
    worth = prize * (_ROW_GAIN / unit)
    counts = np.bitwise_count(positions.missing)
    return [
        *(counts == count for count in range(1, len(ANIMALS))),
        worth - 1,
        _RARE_GAIN * filling,
        _RARE_GAIN * filling * worth,
        _COMMON_GAIN * nearing,
        _RARE_GAIN * forced * worth,
        (_chance(take, odds) * (_TAKE_GAIN / unit))[None],
        _RARE_GAIN * _chance(take > 0, odds)[None],
        _RARE_GAIN * _chance(cornered, odds)[None],
        _RARE_GAIN * _per_set_of_stalls(legal, odds),
    ]


def _supply(positions: Positions) -> list[Array]:
    """Which stalls wait for the same animals, and how many of those are still to come."""
    shown = (positions.kinds & _ANIMAL_BITS != 0).astype(np.uint8)
    supply = np.einsum("ak,kp->ap", shown, positions.pile)
    wanted = positions.missing[:, None, :] & _ANIMAL_BITS != 0
    scarcest = (supply | ~wanted * _NEVER).min(axis=1).astype(np.float32)
    rarest = supply.min(axis=0, keepdims=True).astype(np.float32)
    return [
        _per_set_of_stalls(wanted, np.full(supply.shape, _ANIMAL_WEIGHT)),
        scarcest == 0,
        _SCARCITY_GAIN / (1 + scarcest),
        scarcest * (_SHARE_GAIN / positions.left),
        _SCARCITY_GAIN / (1 + rarest),
        rarest * (_SHARE_GAIN / positions.left),
        supply.sum(axis=0, keepdims=True, dtype=np.float32) / positions.left - _ANIMALS_PER_CARD,
    ]


def _clock(left: int, players: int) -> Array:
    """How near the end is, and who places the last card."""
    last = [seat == (left - 1) % players for seat in range(MAX_PLAYERS)]
    fading = [_LAST_ROUND / (left - 1 + _LAST_ROUND), np.exp(-left / _ENDGAME), np.exp(-left / _LATE_GAME)]
    return np.array([np.log(left / _MIDGAME), *fading, *last], np.float32)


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
