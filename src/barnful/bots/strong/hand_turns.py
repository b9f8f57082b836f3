"""Many turns of the modes with hands at once, as arrays whose last axis runs over the turns.

This is a copy of the rules, and tests compare it with them move by move.

A card is six bits, one per animal, and 0 is no card. A row is its length and its mark: the animals that it
lacks, or in `match` those of its last card. Either way a card fits a row if it shares a bit with the mark.
Truth values are viewed as bytes before they are multiplied, which saves NumPy a conversion.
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
_NEVER = np.uint8(255)  # More than any take.


class Rows(NamedTuple):
    variant: Variant
    marks: Array  # stall x turn
    lengths: Array

    def pick(self, which: Array | slice) -> Rows:
        if isinstance(which, slice):
            return Rows(self.variant, self.marks[..., which], self.lengths[..., which])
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
            is_taken = (self.marks & cards == 0) | (self.lengths >= LONGEST_ROW)
        else:
            is_taken = self.marks & ~cards == 0
        return cast(Array, is_taken.view(np.uint8) * self.take_sizes())

    def best_take(self, cards: Array) -> Array:
        """The take that the card's holder likes best, of those that the rules allow."""
        taken = self.takes(cards)
        if self.variant.card_worth > 0:  # Only a card that fits a row can fill it.
            return cast(Array, taken.max(axis=0))
        return cast(Array, (taken | (~self.legal(cards)).view(np.uint8) * _NEVER).min(axis=0))

    def take_sizes(self) -> Array:
        """How many cards each row gives when it is taken."""
        return self.lengths if self.variant.matches else self.lengths + np.uint8(1)

    def after(self, cards: Array) -> Rows:
        """Each row with the card in it."""
        taken = self.takes(cards)
        lengths = self.lengths + np.uint8(1) - taken
        if self.variant.matches:
            return Rows(self.variant, cards | np.zeros_like(lengths), lengths)
        return Rows(
            self.variant, self.marks & ~cards | (taken > 0).view(np.uint8) * np.uint8(ALL_ANIMALS), lengths
        )

    def in_each_stall(self, cards: Array) -> Rows:
        """All the rows after the card is put in one of them. A new second axis says in which."""
        after, each = self.after(cards), np.arange(len(self.marks))
        shape = (len(each), *after.marks.shape)
        marks, lengths = (np.broadcast_to(part[:, None], shape).copy() for part in (self.marks, self.lengths))
        marks[each, each], lengths[each, each] = after.marks, after.lengths
        return Rows(self.variant, marks, lengths)

    def appeal(self, cards: Array) -> Array:
        """The row with the highest is the card's best legal one. `gain` reads it."""
        taken = self.takes(cards) & np.uint8(NO_TAKE - 1)  # Callers cut longer rows down first.
        base = self.fit(cards).view(np.uint8) * np.uint8(_FITS) + np.uint8(NO_TAKE)
        appeal: Array = base + taken if self.variant.card_worth > 0 else base - taken
        return appeal

    def cut(self, longest: int) -> Rows:
        return self._replace(lengths=np.minimum(self.lengths, np.uint8(longest)))


def gain(appeal: Array) -> Array:
    """What the take is worth, counted from `NO_TAKE`."""
    return appeal & np.uint8(_FITS - 1)


def sort_stalls(keys: Array) -> None:
    """Sort each turn's four values in place. `np.sort` is slow on so short an axis."""
    for a, b in (0, 1), (2, 3), (0, 2), (1, 3), (1, 2):
        keys[a], keys[b] = np.minimum(keys[a], keys[b]), np.maximum(keys[a], keys[b])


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

    def pick(self, which: Array) -> Plays:
        origin, slot, stall, taken = (values.take(which) for values in self[:4])
        return Plays(origin, slot, stall, taken, self.rows.pick(which), self.kept.take(which, axis=1))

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

    def unseen_one_by_one(self, plays: Plays) -> Array:
        """Card x play: the cards that its player has not seen."""
        counts = self.unseen.T[plays.origin]
        return np.tile(self.kinds, len(counts)).repeat(counts.ravel()).reshape(len(counts), -1).T

    def replies(self, plays: Plays) -> Array:
        """For each play, what the next player's best take is worth to that player, over all hands."""
        takes, unseen = (
            plays.rows.spread().best_take(self.kinds[:, None]),
            self.unseen.take(plays.origin, axis=1),
        )
        sizes = plays.rows.take_sizes().copy()
        sort_stalls(sizes)
        # A take is nothing or one of those sizes, so its mean follows from the chance of reaching each.
        # Who wants cards falls short only if all the hand does. Who wants none reaches it only if all does.
        wants_cards = self.setup.variant.card_worth > 0
        counted = takes < sizes[:, None] if wants_cards else takes >= sizes[:, None]
        cards = (counted.view(np.uint8) * unseen).sum(axis=1, dtype=np.uint8)
        whole_hand = _all_among(self.unseen_cards, self.next_holds).take(cards)
        sizes[1:] -= sizes[:-1]
        mean: Array = (sizes * (1 - whole_hand if wants_cards else -whole_hand)).sum(axis=0)
        return mean


@cache
def _all_among(cards: int, held: int) -> Array:
    """By the size of a group of cards, the chance that a whole hand comes from it."""
    return np.array([comb(size, held) / comb(cards, held) for size in range(cards + 1)])


def _column(values: list[int]) -> Array:
    return np.array(values, np.uint8)[:, None]
