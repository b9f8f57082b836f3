"""Many games with hands as arrays, from the deal to the scores. The batches and training play these."""

import numpy as np

from barnful.bots.strong.hand_turns import SUPPORTED, Plays, Rows, Turns
from barnful.bots.strong.positions import ALL_ANIMALS, Array, bits
from barnful.rules import STALLS, Setup


def shuffled(setup: Setup, count: int, rng: np.random.Generator) -> Array:
    """Place in the pile x game: the deck in so many random orders."""
    deck = np.array([bits(card.animals) for card in setup.deck], np.uint8)
    return rng.permuted(deck[:, None].repeat(count, axis=1), axis=0)


class Games:
    """Shuffles of one set-up, played side by side. Seats are counted from the one that starts."""

    def __init__(self, setup: Setup, shuffles: Array) -> None:
        setup.variant.check_among(SUPPORTED, "a batch of games")
        self.setup, self.shuffles, self.played, count = setup, shuffles, 0, shuffles.shape[1]
        self._kinds, counts = np.unique(shuffles[:, 0], return_counts=True)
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
        hand, slot = self._hands[self.seat], plays.slot[chosen]
        # The oldest card stays first, as in the rules, because the order can sway `strong` in a close call.
        kept = np.where(np.arange(len(hand) - 1)[:, None] < slot, hand[:-1], hand[1:])
        self._unplayed -= self._counts(hand) - self._counts(kept)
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


def choose(plays: Plays, best: Array, rng: np.random.Generator) -> Array:
    """For each turn, one of the plays that `best` is true of, each with the same chance."""
    among = np.flatnonzero(best)
    counts = np.bincount(plays.origin[among])
    chosen: Array = among[counts.cumsum() - counts + rng.integers(counts)]
    return chosen
