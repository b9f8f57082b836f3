"""Games with hands between a network and simple bots, and what it should have thought of its plays."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from barnful.bots.strong.hand_player import prospects
from barnful.bots.strong.hand_turns import Plays, Rows, Turns
from barnful.bots.strong.network import Network
from barnful.bots.strong.positions import ALL_ANIMALS, Array, bits
from barnful.rules import STALLS, Setup

GREEDY_SHARE = 0.1  # Of the games against simple bots. The others are against `careful`.
DOUBT = 0.08  # In cards: the noise on the network's values, so that it tries plays that are nearly as good.
EXPLORING = 0.02  # How often it tries any play.
LAMBDA = 0.6
_TIE_BREAK = 1e-7


class Games:
    """Shuffles of one set-up, played side by side. Seats are counted from the one that starts."""

    def __init__(self, setup: Setup, count: int, rng: np.random.Generator) -> None:
        deck = np.array([bits(card.animals) for card in setup.deck], np.uint8)
        self.setup, self.played = setup, 0
        self.shuffles = rng.permuted(deck[:, None].repeat(count, axis=1), axis=0)
        self._kinds, counts = np.unique(deck, return_counts=True)
        self._unplayed = counts.astype(np.uint8)[:, None] - self._counts(
            self.shuffles[: setup.variant.row_starters]
        )
        empty = np.zeros((len(STALLS), count), np.uint8)
        self._rows = Rows(setup.variant, empty + ALL_ANIMALS, empty)
        if setup.variant.row_starters:
            self._rows = Rows(setup.variant, self.shuffles[: setup.variant.row_starters], empty + 1)
        dealt = self.shuffles[setup.variant.row_starters : setup.opening_deal]
        self._hands = [dealt[seat :: setup.players] for seat in range(setup.players)]
        self.scores = np.zeros((setup.players, count))

    @property
    def seat(self) -> int:
        return self.played % self.setup.players

    @property
    def unplayed(self) -> int:
        return len(self.shuffles) - self.setup.variant.row_starters - self.played

    def turns(self) -> Turns:
        hand = self._hands[self.seat]
        unseen = self._unplayed - self._counts(hand)
        return Turns(self.setup, self.unplayed - 1, self._kinds, unseen, self._rows, hand)

    def play(self, plays: Plays, chosen: Array) -> None:
        kept = plays.kept.take(chosen, axis=1)
        self._unplayed -= self._counts(self._hands[self.seat]) - self._counts(kept)
        self._hands[self.seat] = np.vstack([kept, self.shuffles[self.setup.opening_deal + self.played :][:1]])
        self._rows = plays.rows.pick(chosen)
        self.scores[self.seat] += plays.taken[chosen]
        self.played += 1

    def lead(self, seat: int) -> Array:
        """How far the seat is ahead of the others' mean."""
        others = (self.scores.sum(axis=0) - self.scores[seat]) / (self.setup.players - 1)
        lead: Array = self.setup.variant.card_worth * (self.scores[seat] - others)
        return lead

    def _counts(self, cards: Array) -> Array:
        counts: Array = (cards == self._kinds[:, None, None]).sum(axis=1, dtype=np.uint8)
        return counts


class _Thought(NamedTuple):
    features: Array
    plain: Array  # The final lead as `careful` would expect it after the chosen play.
    believed: Array  # As the network expects it after the chosen play.
    best: Array  # After the play that it likes best.


def practise(network: Network, games: Games, seats: Collection[int], rng: np.random.Generator) -> Array:
    """Play the games out, with the network in these seats.

    Each row of the result is a play's features, and then the output to learn.
    """
    thoughts: dict[int, list[_Thought]] = {seat: [] for seat in seats}
    count = games.scores.shape[1]
    looks_ahead = rng.random(count) >= GREEDY_SHARE
    while games.unplayed:
        turns = games.turns()
        plays = Plays.of(turns.rows, turns.hand)
        if not turns.to_come:
            chosen = _choose(plays, plays.gains, rng)
        elif games.seat not in seats:
            chosen = _choose(plays, plays.gains - looks_ahead[plays.origin] * turns.replies(plays), rng)
        else:
            later, plain, features = prospects(network, turns, plays)
            now = games.lead(games.seat)[plays.origin] + plays.gains
            doubt = np.where(rng.random(count) < EXPLORING, 100, DOUBT)[plays.origin]
            chosen = _choose(plays, now + later + doubt * rng.gumbel(size=len(now)), rng)
            values = (now + plain)[chosen], (now + later)[chosen], plays.best(now + later)
            thoughts[games.seat].append(_Thought(features.take(chosen, axis=1), *values))
        games.play(plays, chosen)
    return np.vstack([each for seat in seats for each in _examples(thoughts[seat], games.lead(seat))])


def _examples(thoughts: list[_Thought], final_lead: Array) -> Iterator[Array]:
    """Temporal differences: the best that the next turn offers, and part of the error found there."""
    target = final_lead
    for thought in reversed(thoughts):
        yield np.vstack([thought.features, target - thought.plain], dtype=np.float32).T
        target = thought.best + LAMBDA * (target - thought.believed)


def _choose(plays: Plays, values: Array, rng: np.random.Generator) -> Array:
    """For each game, any one of its best plays."""
    values = values + _TIE_BREAK * rng.random(len(values))
    best = np.flatnonzero(values == plays.best(values)[plays.origin])
    return best[np.diff(plays.origin[best], prepend=-1) > 0]
