"""Unusual decks to practise on."""

from collections import Counter

import numpy as np

from barnful.rules import ANIMALS, MAX_CARDS, Deck
from barnful.rules.cards import ALL_CARDS

_SMALLEST = 12  # The exact search alone plays most of a smaller deck.


def unusual_deck(rng: np.random.Generator) -> Deck:
    """Small or large, even or lopsided, of singles or of crowded cards, but with every animal in it."""
    while True:
        size = round(_spread(rng, _SMALLEST, MAX_CARDS))
        crowding = _spread(rng, 0.01, 3)
        weights = np.array([crowding ** len(card.animals) for card in ALL_CARDS])
        kinds = rng.choice(
            len(ALL_CARDS), round(_spread(rng, 4, 63)), replace=False, p=weights / weights.sum()
        )
        shares = weights[kinds] ** rng.random() * rng.gamma(_spread(rng, 0.5, 30), size=len(kinds))
        cards = [ALL_CARDS[kind] for kind in rng.choice(kinds, size, p=shares / shares.sum())]
        if all(any(animal in card.animals for card in cards) for animal in ANIMALS):
            return Deck.from_counts(Counter(cards))


def _spread(rng: np.random.Generator, low: float, high: float) -> float:
    """A number of which every order of magnitude is as likely as another."""
    return float(low * (high / low) ** rng.random())
