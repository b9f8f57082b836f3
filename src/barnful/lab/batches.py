"""The modes with hands and our own bots, played many games at a time on the arrays that `strong` uses."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from barnful.bots.simple import GENTLE_NOTICES
from barnful.bots.strong.hand_turns import SUPPORTED, Plays, Turns
from barnful.bots.strong.hand_values import EQUAL, values_of
from barnful.bots.strong.positions import Array
from barnful.lab.hand_games import Games, choose, shuffled
from barnful.lab.winners import ScoresAndWins, best_scores
from barnful.rules import Setup

__all__ = ["BOTS", "SUPPORTED", "best_plays", "play"]

# How many plays a bot rates in one go. More are slower with many kinds of card, and need more memory.
_RATED_AT_ONCE = 2500
# NumPy copies an array's lines together when they are short beside its buffer, and that only costs time here.
_NUMPY_BUFFER = 512


class _Bot(NamedTuple):
    # The value of each play. It is also told for each turn whether `gentle` would notice a take.
    rate: Callable[[Turns, Plays, Array], Array]
    equal: float = 0  # Values closer than this differ only by rounding.


def _gentle(turns: Turns, plays: Plays, notices: Array) -> Array:
    takes = notices[plays.origin] == (turns.setup.variant.card_worth > 0)
    as_meant: Array = (plays.taken > 0) == takes
    return as_meant


def _careful(turns: Turns, plays: Plays, notices: Array) -> Array:
    return plays.gains - turns.replies(plays) if turns.to_come else plays.gains


BOTS = {
    "random": _Bot(lambda turns, plays, notices: np.zeros(len(plays.origin))),
    "gentle": _Bot(_gentle),
    "greedy": _Bot(lambda turns, plays, notices: plays.gains),
    "careful": _Bot(_careful, 1e-9),  # Real differences are over 1e-7: one hand among all that may be held.
    "strong": _Bot(lambda turns, plays, notices: values_of(turns, plays), EQUAL),
}


def play(
    setup: Setup, seatings: Sequence[Sequence[str]], shuffles: int, rng: Generator
) -> list[ScoresAndWins]:
    """Let each seating of bots play the same shuffles. All those games are played side by side."""
    _keep_freed_memory()
    games = Games(setup, np.tile(shuffled(setup, shuffles, rng), len(seatings)))
    seated = np.array([[list(BOTS).index(bot) for bot in seating] for seating in seatings])
    while games.unplayed:
        turns, bots = games.turns(), seated[:, games.seat].repeat(shuffles)
        plays = Plays.of(turns.rows, turns.hand)
        with np.errstate():  # It restores the buffer's size afterwards.
            np.setbufsize(_NUMPY_BUFFER)
            best = best_plays(turns, plays, bots, rng.random(len(bots)) < GENTLE_NOTICES)
        games.play(plays, choose(plays, best, rng))
    by_seating = np.hsplit(games.scores.astype(np.uint8), len(seatings))
    return [(scores, best_scores(setup, scores)) for scores in by_seating]


def best_plays(turns: Turns, plays: Plays, bots: Array, notices: Array) -> Array:
    """For each play, whether the bot on turn sees no better one. `bots` has each turn's place in `BOTS`."""
    values, equal = np.empty(len(plays.origin)), np.empty(len(plays.origin))
    players = bots[plays.origin]
    for number, bot in enumerate(BOTS.values()):
        its_plays = np.flatnonzero(players == number)
        equal[its_plays] = bot.equal
        if len(its_plays):
            for part in np.array_split(its_plays, ceil(len(its_plays) / _RATED_AT_ONCE)):
                values[part] = bot.rate(turns, plays.pick(part), notices)
    best: Array = values >= plays.best(values)[plays.origin] - equal
    return best


def _keep_freed_memory() -> None:
    """Once glibc has freed one block of this size, it keeps twice as much for later use.

    Otherwise it returns the bots' arrays to the system after each use, and fetching them again takes nearly
    as long as the work. The block is never touched, so it costs nothing on any system.
    """
    np.empty(2**24, np.uint8)
