"""`strong` with cards in hand: a learnt value for each play, and an exact end for two players."""

from functools import cache
from typing import cast

from barnful.bots.choices import own_view
from barnful.bots.strong.hand_features import features_of
from barnful.bots.strong.hand_turns import Plays, Rows, Turns
from barnful.bots.strong.network import WEIGHTS, Network
from barnful.bots.strong.positions import Array
from barnful.rules import HAND, HAND_AVOID, MATCH, Game, Play, Variant

_EQUAL = 1e-4  # Values closer than this, in cards, differ only by rounding.
# The network's values are noisy, so the highest of them is too high on average: by so many cards, measured
# against what its plays really gain. After training anew, check them with `benchmarks/hands.py advice`.
_OVERRATED_BY = {HAND: 0.45, HAND_AVOID: 0.4, MATCH: 0.1}


def best_plays(game: Game) -> tuple[Play, ...]:
    """The plays between which `strong` sees no difference."""
    values = weigh_plays(game)
    top = max(values.values())
    return tuple(play for play, value in values.items() if value >= top - _EQUAL)


def better_play(game: Game, play: Play) -> tuple[Play, float]:
    """The play that `strong` likes best, and how many cards it is likely to gain on the given one."""
    view = own_view(game)
    values = weigh_plays(view)
    best = max(values, key=values.__getitem__)
    overrated = 0 if _is_open_end(view) else _OVERRATED_BY[view.variant]
    return best, max(0.0, values[best] - values[play] - overrated)


def weigh_plays(game: Game) -> dict[Play, float]:
    """For each legal play, how many cards the seat on turn expects to gain on the others' mean by the end."""
    view = own_view(game)
    turns, hand = Turns.of(view), view.hands[cast(int, view.turn)]
    plays = Plays.of(turns.rows, turns.hand)
    if _is_open_end(view):
        values = exact_margins(plays, turns.kinds.repeat(turns.unseen[:, 0])[:, None])
    else:
        values = plays.gains + prospects(shipped(view.variant, view.players > 2), turns, plays)[0]
    named = (Play(hand[slot], int(stall) + 1) for slot, stall in zip(plays.slot, plays.stall, strict=True))
    return dict(sorted(zip(named, map(float, values), strict=True)))


def _is_open_end(view: Game) -> bool:
    """Whether the end can be played out exactly: at the last card, or if only one other hand is unseen."""
    is_last_card = not view.unseen and len(view.hands[cast(int, view.turn)]) == 1
    return is_last_card or (view.players == 2 and not view.left)


def prospects(network: Network, turns: Turns, plays: Plays) -> tuple[Array, Array, Array]:
    """How many cards each play gains on the others' mean, from the next turn to the end.

    The network corrects what `careful` would expect. For training, that and the features come along.
    """
    replies = turns.replies(plays)
    features, expected = features_of(turns, plays, replies), -replies / (turns.setup.players - 1)
    return expected + network.layers(features)[-1][0], expected, features


def exact_margins(plays: Plays, other: Array) -> Array:
    """What each play gains on the only other player if both play their open hands out perfectly."""
    if not len(other):
        return plays.gains
    return plays.gains - _best_margin(plays.rows, other.take(plays.origin, axis=1), plays.kept)


def _best_margin(rows: Rows, hand: Array, other: Array) -> Array:
    plays = Plays.of(rows, hand)
    return plays.best(exact_margins(plays, other))


def file_name(variant: Variant, many: bool) -> str:
    return f"{variant.name}-{'many' if many else 2}.npz"


@cache
def shipped(variant: Variant, many: bool) -> Network:
    return Network.load(WEIGHTS / file_name(variant, many))
