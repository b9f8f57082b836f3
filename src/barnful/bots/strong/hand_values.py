"""What `strong` makes of plays from the hand, for one turn or for many at once."""

from functools import cache

import numpy as np

from barnful.bots.strong.hand_features import features_of
from barnful.bots.strong.hand_turns import Plays, Rows, Turns
from barnful.bots.strong.network import WEIGHTS, Network
from barnful.bots.strong.positions import Array
from barnful.rules import Variant

EQUAL = 1e-4  # Values closer than this, in cards, differ only by rounding.
_FORBIDDEN = np.int16(-1000)  # Makes a play worse than any that is allowed.
_SEARCHED_AT_ONCE = 4096  # Plays. Each level of the search has up to twelve times as many as the one before.


def values_of(turns: Turns, plays: Plays) -> Array:
    """For each play, how many cards its player expects to gain on the others' mean by the end."""
    if is_open_end(turns):
        return _exact_margins(plays, turns.unseen_one_by_one(plays)) if turns.to_come else plays.gains
    network = shipped(turns.setup.variant, turns.setup.players > 2)
    values: Array = plays.gains + prospects(network, turns, plays)[0]
    return values


def is_open_end(turns: Turns) -> bool:
    """Whether nothing is left to chance: at the last card, or if only one other hand is unseen."""
    return not turns.to_come or (turns.setup.players == 2 and turns.unseen_cards == turns.next_holds)


def prospects(network: Network, turns: Turns, plays: Plays) -> tuple[Array, Array, Array]:
    """How many cards each play gains on the others' mean, from the next turn to the end.

    The network corrects what `careful` would expect. For training, that and the features come along.
    """
    replies = turns.replies(plays)
    features, expected = features_of(turns, plays, replies), -replies / (turns.setup.players - 1)
    return expected + network.outputs(features)[0], expected, features


def _exact_margins(plays: Plays, other: Array) -> Array:
    """What each play gains on the only other player if both play their open hands out perfectly."""
    parts = [slice(at, at + _SEARCHED_AT_ONCE) for at in range(0, len(plays.origin), _SEARCHED_AT_ONCE)]
    replies = [_best_margin(plays.rows.pick(part), other[:, part], plays.kept[:, part]) for part in parts]
    margins: Array = plays.gains - np.concatenate(replies)
    return margins


def _best_margin(rows: Rows, hand: Array, other: Array) -> Array:
    """For each turn, the best margin that its player can force."""
    if not len(other):
        return _gains(rows, rows.best_take(hand[0]))
    if len(other) == 1 and len(hand) == 2:
        return _best_of_last_three(rows, hand, other[0])
    plays = Plays.of(rows, hand)
    return plays.best(_exact_margins(plays, other.take(plays.origin, axis=1)))


def _best_of_last_three(rows: Rows, hand: Array, other: Array) -> Array:
    """The same for the last three cards, where trying every stall is quicker than listing the plays."""
    allowed = rows.spread().legal(hand)  # stall x slot x turn
    first = rows.spread().in_each_stall(hand)  # stall x first stall x slot x turn
    second = first.in_each_stall(other)  # stall x second stall x first stall x slot x turn
    replies = _gains(rows, first.takes(other)) - _gains(rows, second.best_take(hand[::-1]))
    best_reply = (replies + ~first.legal(other) * _FORBIDDEN).max(axis=0)
    margins = _gains(rows, rows.spread().takes(hand)) - best_reply
    best: Array = (margins + ~allowed * _FORBIDDEN).max(axis=(0, 1))
    return best


def _gains(rows: Rows, taken: Array) -> Array:
    return taken * np.int16(rows.variant.card_worth)


def file_name(variant: Variant, many: bool) -> str:
    return f"{variant.name}-{'many' if many else 2}.npz"


@cache
def shipped(variant: Variant, many: bool) -> Network:
    return Network.load(WEIGHTS / file_name(variant, many))
