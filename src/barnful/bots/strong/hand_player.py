"""`strong` with cards in hand: a learnt value for each play, and an exact end for two players."""

from typing import cast

from barnful.bots.choices import own_view
from barnful.bots.strong.hand_turns import Plays, Turns
from barnful.bots.strong.hand_values import EQUAL, is_open_end, values_of
from barnful.rules import HAND, HAND_AVOID, MATCH, Game, Play

# The network's values are noisy, so the highest of them is too high on average: by so many cards, measured
# against what its plays really gain. After training anew, check them with `benchmarks/hands.py advice`.
_OVERRATED_BY = {HAND: 0.45, HAND_AVOID: 0.4, MATCH: 0.1}


def best_plays(game: Game) -> tuple[Play, ...]:
    """The plays between which `strong` sees no difference."""
    values = weigh_plays(game)
    top = max(values.values())
    return tuple(play for play, value in values.items() if value >= top - EQUAL)


def better_play(game: Game, play: Play) -> tuple[Play, float]:
    """The play that `strong` likes best, and how many cards it is likely to gain on the given one."""
    view = own_view(game)
    values = weigh_plays(view)
    best = max(values, key=values.__getitem__)
    overrated = 0 if is_open_end(Turns.of(view)) else _OVERRATED_BY[view.variant]
    return best, max(0.0, values[best] - values[play] - overrated)


def weigh_plays(game: Game) -> dict[Play, float]:
    """For each legal play, how many cards the seat on turn expects to gain on the others' mean by the end."""
    view = own_view(game)
    turns, hand = Turns.of(view), view.hands[cast(int, view.turn)]
    plays = Plays.of(turns.rows, turns.hand)
    values = values_of(turns, plays)
    named = (Play(hand[slot], int(stall) + 1) for slot, stall in zip(plays.slot, plays.stall, strict=True))
    return dict(sorted(zip(named, map(float, values), strict=True)))
