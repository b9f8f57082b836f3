"""Many turns of the modes with hands at once, as arrays whose last axis runs over the turns.

This is a copy of the rules, and tests compare it with them move by move.

A card is six bits, one per animal, and 0 is no card. A row is its length and its mark: the animals that it
lacks, or in `match` those of its last card. Either way a card fits a row if it shares a bit with the mark.
"""

from __future__ import annotations

from functools import cache
from math import comb
from typing import NamedTuple, cast

import numpy as np

from barnful.bots.strong.positions import ALL_ANIMALS, Array, bits
from barnful.rules import HAND, HAND_AVOID, MATCH, Game, Setup, Variant
from barnful.rules.matching import LONGEST_ROW

SUPPORTED = (HAND, HAND_AVOID, MATCH)

# An appeal is a byte: what a take is worth, counted from `NO_TAKE`, and `_FITS` more if the card fits.
NO_TAKE, _FITS = 64, 128


class Rows(NamedTuple):
    variant: Variant
    marks: Array  # stall x turn
    lengths: Array

    def pick(self, which: Array) -> Rows:
        return Rows(self.variant, self.marks.take(which, axis=-1), self.lengths.take(which, axis=-1))

    def spread(self) -> Rows:
        """With a new axis before the turns, to try several cards in each row."""
        return Rows(self.variant, self.marks[..., None, :], self.lengths[..., None, :])

    def fit(self, cards: Array) -> Array:
        fitting: Array = self.marks & cards != 0
        return fitting

    def legal(self, cards: Array) -> Array:
        fitting = self.fit(cards)
        legal: Array = fitting | ~fitting.any(axis=0)
        return legal

    def takes(self, cards: Array) -> Array:
        if self.variant.matches:
            taken = ((self.marks & cards == 0) | (self.lengths >= LONGEST_ROW)) * self.lengths
        else:
            taken = (self.marks & ~cards == 0) * (self.lengths + np.uint8(1))
        return cast(Array, taken)

    def after(self, cards: Array) -> Rows:
        """Each row with the card in it."""
        taken = self.takes(cards)
        lengths = self.lengths + np.uint8(1) - taken
        if self.variant.matches:
            return Rows(self.variant, cards | np.zeros_like(lengths), lengths)
        return Rows(self.variant, self.marks & ~cards | (taken > 0) * np.uint8(ALL_ANIMALS), lengths)

    def appeal(self, cards: Array) -> Array:
        """The row with the highest is the card's best legal one. `gain` reads it."""
        taken = self.takes(cards) & np.uint8(NO_TAKE - 1)  # Callers cut longer rows down first.
        base = self.fit(cards) * np.uint8(_FITS) + np.uint8(NO_TAKE)
        appeal: Array = base + taken if self.variant.card_worth > 0 else base - taken
        return appeal

    def cut(self, longest: int) -> Rows:
        return self._replace(lengths=np.minimum(self.lengths, np.uint8(longest)))


def gain(appeal: Array) -> Array:
    """What the take is worth, counted from `NO_TAKE`."""
    return appeal & np.uint8(_FITS - 1)


class Plays(NamedTuple):
    """Every legal play of some turns, those of one turn side by side."""

    origin: Array
    slot: Array  # Which card of the hand.
    stall: Array  # From 0.
    taken: Array
    rows: Rows  # Afterwards.
    kept: Array  # slot x play: the rest of the hand

    @classmethod
    def of(cls, rows: Rows, hand: Array) -> Plays:
        legal = rows.spread().legal(hand)
        for later in range(1, len(hand)):
            legal[:, later] &= (hand[:later] != hand[later]).all(axis=0)
        origin, slot, stall = np.nonzero(legal.T)
        after, held, each = rows.pick(origin), hand.take(origin, axis=1), np.arange(len(origin))
        card, row = held[slot, each], Rows(rows.variant, after.marks[stall, each], after.lengths[stall, each])
        _, after.marks[stall, each], after.lengths[stall, each] = row.after(card)
        held[slot, each] = held[-1]
        return cls(origin, slot, stall, row.takes(card), after, held[:-1])

    @property
    def gains(self) -> Array:
        return self.taken.astype(np.int16) * self.rows.variant.card_worth

    def best(self, values: Array) -> Array:
        """For each turn, the highest value of its plays."""
        return np.maximum.reduceat(values, np.flatnonzero(np.diff(self.origin, prepend=-1)))


class Turns(NamedTuple):
    """What the player on turn knows. All are at the same point of games under the same rules."""

    setup: Setup
    to_come: int  # How many cards will be played after this one.
    kinds: Array  # kind
    unseen: Array  # kind x turn: how many are in the pile and the other hands
    rows: Rows
    hand: Array  # slot x turn

    @classmethod
    def of(cls, view: Game) -> Turns:
        view.variant.check_among(SUPPORTED, "the search of strong")
        unseen, hand = view.unseen.counts(), view.hands[cast(int, view.turn)]
        marks = [row.deciding_animals if view.variant.matches else row.missing for row in view.rows]
        return cls(
            view.setup,
            len(view.unseen) + len(hand) - 1,
            np.array([bits(card.animals) for card in unseen], np.uint8),
            _column(list(unseen.values())),
            Rows(view.variant, _column(list(map(bits, marks))), _column(list(map(len, view.stalls)))),
            _column([bits(card.animals) for card in hand]),
        )

    @property
    def unseen_cards(self) -> int:
        return self.to_come + 1 - len(self.hand)

    @property
    def next_holds(self) -> int:
        """How many cards the next player has."""
        return min(-(-self.to_come // self.setup.players), self.setup.variant.hand_size)

    def replies(self, plays: Plays) -> Array:
        """For each play, what the next player's best take is worth to that player, over all hands."""
        gains = gain(plays.rows.cut(NO_TAKE - 2).spread().appeal(self.kinds[:, None]).max(axis=0))
        levels = np.arange(gains.min(), gains.max(), dtype=np.uint8)
        at_most = (gains <= levels[:, None, None]) * self.unseen.take(plays.origin, axis=1)
        all_held = _all_among(self.unseen_cards, self.next_holds).take(at_most.sum(axis=1, dtype=np.uint8))
        mean: Array = int(gains.max()) - NO_TAKE - all_held.sum(axis=0)
        return mean


@cache
def _all_among(cards: int, held: int) -> Array:
    """By the size of a group of cards, the chance that a whole hand comes from it."""
    return np.array([comb(size, held) / comb(cards, held) for size in range(cards + 1)])


def _column(values: list[int]) -> Array:
    return np.array(values, np.uint8)[:, None]
