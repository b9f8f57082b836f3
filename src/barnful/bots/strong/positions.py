"""Many positions at once, between two cards, as arrays whose last axis runs over the positions.

This is a copy of the rules, and tests compare it with them move by move.

A card, and what a stall lacks, are six bits, one per animal. Seats are counted from the player who
reveals next. Nothing here is hidden from the players: the pile is only a count per kind of card.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from barnful.rules import ANIMALS, AVOID, CLASSIC, RACE, Game, Setup

Array = NDArray[Any]

SUPPORTED = (CLASSIC, AVOID, RACE)  # Of `race` only the placing: nobody grabs here.
ALL_ANIMALS = 0b111111


@cache
def bits(animals: frozenset[str]) -> int:
    return sum(1 << ANIMALS.index(animal) for animal in animals)


class Placings(NamedTuple):
    """Every card that may come next, in every stall that allows it."""

    legal: Array  # stall x kind x position
    kind: Array  # This and `origin` have one entry for each true one in `legal`.
    origin: Array
    after: Positions


class Positions(NamedTuple):
    setup: Setup
    left: int  # All the piles are of one size.
    kinds: Array  # kind
    pile: Array  # kind x position
    missing: Array  # stall x position
    lengths: Array  # stall x position
    scores: Array  # seat x position

    @classmethod
    def of(cls, games: Sequence[Game]) -> Positions:
        """Games under the same rules, with no open card and equally many in the pile."""
        games[0].variant.check_among(SUPPORTED, "the search of strong")
        piles = [game.unseen.counts() for game in games]
        kinds = sorted({card for pile in piles for card in pile})
        return cls(
            games[0].setup,
            len(games[0].unseen),
            np.array([bits(card.animals) for card in kinds], np.uint8),
            _columns([[pile.get(card, 0) for card in kinds] for pile in piles]),
            _columns([[bits(row.missing) for row in game.rows] for game in games]),
            _columns([[len(row.cards) for row in game.rows] for game in games]),
            _columns([game.scores[next_seat(game) :] + game.scores[: next_seat(game)] for game in games]),
        )

    @property
    def size(self) -> int:
        return int(self.scores.shape[1])

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def card_worth(self) -> int:
        return self.setup.variant.card_worth

    def pick(self, which: Array) -> Positions:
        arrays = (self.pile, self.missing, self.lengths, self.scores)
        return Positions(self.setup, self.left, self.kinds, *(array.take(which, axis=1) for array in arrays))

    def sorted(self) -> Positions:
        """The same positions with the stalls in one order: the fullest first, and of those the longest."""
        missing, lengths = self.missing.astype(np.int32), self.lengths.astype(np.int32)
        rows = np.bitwise_count(self.missing).astype(np.int32) << 14 | (255 - lengths) << 6 | missing
        # Five swaps sort four rows, many times faster than `np.sort` does along so short an axis.
        for a, b in (0, 1), (2, 3), (0, 2), (1, 3), (1, 2):
            rows[a], rows[b] = np.minimum(rows[a], rows[b]), np.maximum(rows[a], rows[b])
        return self._replace(
            missing=rows.astype(np.uint8) & ALL_ANIMALS, lengths=~(rows >> 6).astype(np.uint8)
        )

    def lacking(self) -> Array:
        """Stall x kind x position: what the stall would still lack with that card in it."""
        return self.missing[:, None, :] & ~self.kinds[:, None]

    def legal(self, lacking: Array) -> Array:
        """Stall x kind x position: where each card may go."""
        legal: Array = lacking != self.missing[:, None, :]
        legal |= ~legal.any(axis=0)
        if self.setup.must_dodge:
            dodging = legal & (lacking != 0)
            legal = dodging | (legal & ~dodging.any(axis=0))
        return legal

    def placings(self) -> Placings:
        lacking = self.lacking()
        legal = self.legal(lacking) & (self.pile > 0)
        stall, kind, origin = np.nonzero(legal)
        after, each = self.pick(origin), np.arange(len(origin))
        lacks, length = lacking[legal], after.lengths[stall, each] + 1
        full = lacks == 0
        after.pile[kind, each] -= 1
        after.missing[stall, each] = lacks + full * np.uint8(ALL_ANIMALS)
        after.lengths[stall, each] = length * ~full
        scores = np.vstack([after.scores[1:], after.scores[0] + length * full])
        return Placings(legal, kind, origin, after._replace(left=self.left - 1, scores=scores))

    def settled(self) -> Array:
        """Per position, whether every stall lacks an animal that will never come."""
        coming = np.bitwise_or.reduce(self.kinds[:, None] * (self.pile > 0), axis=0)
        settled: Array = (self.missing & ~coming).all(axis=0)
        return settled

    def outcome(self) -> Array:
        """Seat x position: the share of the win, if the game ended here."""
        winners = self.scores == self.setup.variant.goal.best_of(
            self.scores.min(axis=0), self.scores.max(axis=0)
        )
        shares: Array = winners / winners.sum(axis=0)
        return shares


def next_seat(game: Game) -> int:
    """Who reveals the next card, or would if there were one."""
    return (game.setup.first + game.card_no) % game.players


def _columns(per_position: Sequence[Sequence[int]]) -> Array:
    # A deck has at most 200 cards, so every count fits a byte.
    return np.ascontiguousarray(np.array(per_position, np.uint8).T)
