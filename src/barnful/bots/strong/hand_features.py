"""What the network sees of a play from the hand. No feature names an animal, so any deck will do."""

from typing import cast

import numpy as np

from barnful.bots.strong.hand_turns import NO_TAKE, Plays, Rows, Turns, gain, sort_stalls
from barnful.bots.strong.positions import ALL_ANIMALS, Array
from barnful.rules import ANIMALS, STALLS
from barnful.rules.matching import LONGEST_ROW

_ANIMAL_BITS = (1 << np.arange(len(ANIMALS))).astype(np.uint8)[:, None]
_STALLS = np.arange(len(STALLS))[:, None]
_STALL_BITS = (1 << _STALLS).astype(np.uint8)[:, None]
_STALL_SETS = np.arange(1 << len(STALLS), dtype=np.uint8)[:, None, None]
_OTHER_STALLS = np.array([[other for other in range(len(STALLS)) if other != at - 1] for at in STALLS])
_ONE_TO_FIVE = np.arange(1, 6, dtype=np.uint8)[:, None, None]
_ONE, _NEVER = np.uint8(1), np.uint8(255)

# The shipped weights were trained with the numbers below: to change one is to retrain.
_KEPT = 2  # Cards that stay in the hand.
_LONG_ROW = 15  # Longer rows look no different.
_PER_CARD = 0.2  # This and the next bring lengths and shares to about the size of 1.
_PER_SHARE = 3
_LAST_CARDS, _FADING = 10, (4, 10, 25)  # Cards to come.


class _Sheet:
    """Collects features, each with its scale, and turns them into numbers in one go."""

    def __init__(self, unseen: Array, cards: int) -> None:
        self._unseen, self.per_share = unseen, _PER_SHARE / cards
        self._parts: list[tuple[Array, float]] = []

    def add(self, *parts: Array, scale: float = 1) -> None:
        self._parts += [(part.reshape(-1, part.shape[-1]), scale) for part in parts]

    def count(self, event: Array | np.bool) -> Array:
        """How many unseen cards it is true of."""
        counts: Array = (event.view(np.uint8) * self._unseen).sum(axis=-2, dtype=np.uint8)
        return counts

    def add_shares(self, *events: Array | np.bool) -> None:
        self.add(*map(self.count, events), scale=self.per_share)

    def features(self) -> Array:
        features = np.concatenate([part for part, _ in self._parts], dtype=np.float32)
        scales = np.array([scale for _, scale in self._parts], np.float32)
        features *= scales.repeat([len(part) for part, _ in self._parts])[:, None]
        return features


def features_of(turns: Turns, plays: Plays, replies: Array) -> Array:
    """Feature x play. Some card must still be unseen."""
    sheet, kinds = _Sheet(turns.unseen.take(plays.origin, axis=1), turns.unseen_cards), turns.kinds[:, None]
    kept = np.zeros((_KEPT, len(plays.origin)), np.uint8)
    kept[: len(plays.kept)] = plays.kept
    rows, changed = _sorted_rows(plays, kept)
    kept = _sorted_cards(rows, kept)
    sheet.add(changed, plays.taken > 0)
    sheet.add(replies.clip(-_LONG_ROW, _LONG_ROW), scale=2 * _PER_CARD)
    _rows(sheet, rows, kinds)
    _own_cards(sheet, rows, kept, kinds)
    _next_play(sheet, rows, kept, kinds)
    sheet.add(_clock(turns)[:, None].repeat(len(plays.origin), axis=1))
    return sheet.features()


def _sorted_rows(plays: Plays, kept: Array) -> tuple[Rows, Array]:
    """The rows that are nearest to being taken come first. With them goes which one was played to.

    That says something about the other hands: their owners have seen the other rows, and left them.
    """
    variant, marks, lengths = plays.rows.cut(_LONG_ROW)
    short, size = _LONG_ROW - lengths.astype(np.int32), np.bitwise_count(marks).astype(np.int32)
    rank = short << 3 | size if variant.matches else size << 4 | short
    own = np.bitwise_count(marks & (kept[0] | kept[1]))
    keys = ((rank << 3 | own) << 1 | (plays.stall == _STALLS)) << 10 | short << 6 | marks
    sort_stalls(keys)
    lengths = ~(keys >> 6).astype(np.uint8) & _LONG_ROW
    return Rows(variant, keys.astype(np.uint8) & ALL_ANIMALS, lengths), keys & 1 << 10 != 0


def _sorted_cards(rows: Rows, kept: Array) -> Array:
    rank = np.bitwise_count(kept) << 4 | _stall_set(rows.spread().fit(kept)[::-1])
    return np.where(rank[0] >= rank[1], kept, kept[::-1])


def _rows(sheet: _Sheet, rows: Rows, kinds: Array) -> None:
    """How far the rows have come, which share their animals, and how many of those are still to come."""
    sheet.add((rows.lengths if rows.variant.matches else np.bitwise_count(rows.marks)) == _ONE_TO_FIVE)
    sheet.add(rows.lengths, np.bitwise_count(rows.marks), scale=_PER_CARD)
    wanted = rows.spread().fit(_ANIMAL_BITS)
    supply = sheet.count((kinds & _ANIMAL_BITS[:, None]) != 0)
    scarcest = (supply | ~wanted * _NEVER).min(axis=1)
    sheet.add(scarcest == 0, scarcest == 1)
    sheet.add(scarcest, scale=sheet.per_share)
    sheet.add((_stall_set(wanted) == _STALL_SETS).sum(axis=1, dtype=np.uint8), scale=0.5)
    sheet.add_shares(_stall_set(rows.spread().fit(kinds)) == _STALL_SETS)


def _own_cards(sheet: _Sheet, rows: Rows, kept: Array, kinds: Array) -> None:
    """What each kept card could do in each row, and what it would leave for the other, or for anybody."""
    held, spread = kept != 0, rows.spread()
    legal, takes, after = spread.legal(kept) & held, spread.takes(kept), spread.after(kept)
    quiet = legal & (takes == 0)
    sheet.add(held, np.bitwise_count(kept) > 1, np.bitwise_count(kept) > 2, kept[0] & kept[1] != 0)
    sheet.add(legal, quiet.any(axis=0), (quiet & ~_tightens(rows, after)).any(axis=0))
    sheet.add(takes * legal, scale=_PER_CARD)
    sheet.add(quiet & held[::-1] & ((after.takes(kept[::-1]) > 0) != rows.variant.matches))
    sheet.add_shares(kept[:, None] & kinds != 0)
    if not rows.variant.matches:
        sheet.add(sheet.count(after.marks[:, :, None] & ~kinds == 0) * quiet, scale=2 * sheet.per_share)


def _next_play(sheet: _Sheet, rows: Rows, kept: Array, kinds: Array) -> None:
    """What an unseen card may do to each row, and whether one or both kept cards would then take a row."""
    spread = rows.spread()
    legal, takes, after = spread.legal(kinds), spread.takes(kinds) > 0, spread.after(kinds)
    tight = legal & ~takes & _tightens(rows, after)
    quiet = legal & ~takes & ~tight
    elsewhere = spread.appeal(kept)[_OTHER_STALLS].max(axis=1)
    first, second = (
        (gain(np.maximum(after.appeal(card), elsewhere[:, slot, None])) != NO_TAKE) & (card != 0)
        for slot, card in enumerate(kept)
    )
    either, both, cornered = first | second, first & second, ~quiet.any(axis=0)
    for event in legal & takes, tight, quiet:
        sheet.add_shares(event, event & either, event & both)
    sheet.add_shares(tight & cornered, tight & cornered & either, tight.any(axis=0), quiet.any(axis=0))
    taking = gain(spread.appeal(kinds).max(axis=0)) != NO_TAKE
    shares = np.array([sheet.count(taking), sheet.count(cornered)]) * np.float32(sheet.per_share / _PER_SHARE)
    sheet.add(shares, shares * shares * shares, scale=_PER_SHARE)


def _tightens(rows: Rows, after: Rows) -> Array:
    """Stall x card x play: whether that leaves a row one animal short, or in `match` fewer safe animals."""
    if rows.variant.matches:
        safe = rows.marks * (rows.lengths < LONGEST_ROW)
        elsewhere = np.bitwise_or.reduce(safe[_OTHER_STALLS], axis=1)[:, None]
        then = elsewhere | after.marks * (after.lengths < LONGEST_ROW)
        tightens = np.bitwise_count(then) < np.bitwise_count(np.bitwise_or.reduce(safe))
    else:
        tightens = after.marks & (after.marks - _ONE) == 0
    return cast(Array, tightens)


def _clock(turns: Turns) -> Array:
    """How near the end is, who plays the last card, and how many play."""
    left, players = turns.to_come, turns.setup.players
    last = [left == cards for cards in range(1, _LAST_CARDS)]
    fading = [np.exp(-left / cards) for cards in _FADING]
    return np.array([*last, *fading, left % players == 0, players > 3, players > 4], np.float32)


def _stall_set(applies: Array) -> Array:
    sets: Array = (applies.view(np.uint8) * _STALL_BITS).sum(axis=0, dtype=np.uint8)
    return sets
