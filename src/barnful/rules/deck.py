"""A deck: which cards there are, never in which order."""

from __future__ import annotations

from bisect import insort
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from random import Random

from barnful.rules.cards import ALL_CARDS, ANIMALS, Card
from barnful.rules.errors import Malformed, is_whole, quote

MAX_CARDS = 200
_rank = {card: rank for rank, card in enumerate(ALL_CARDS)}.__getitem__


@dataclass(frozen=True, slots=True)
class Deck:
    """Cards in a fixed order that says nothing about the pile. Make one with `Deck.from_counts`."""

    cards: tuple[Card, ...]

    @classmethod
    def from_counts(cls, counts: Mapping[str, int]) -> Deck:
        """A deck from card -> count, such as `{"pony": 7, "pony+rabbit": 1}`."""
        if not isinstance(counts, Mapping):
            raise Malformed('a deck maps each card to its count, such as {"pony": 7}')
        wanted: dict[Card, int] = {}
        for name, count in counts.items():
            card = Card(name)
            if card in wanted:
                raise Malformed(f"the deck lists {card} twice")
            if not is_whole(count) or count < 0:
                raise Malformed(f"the count of {card} must be a whole number from 0, not {quote(count)}")
            wanted[card] = count
        size = sum(wanted.values())
        if not 1 <= size <= MAX_CARDS:
            raise Malformed(f"a deck has 1 to {MAX_CARDS} cards, not {quote(size)}")
        return cls(tuple(card for card in ALL_CARDS for _ in range(wanted.get(card, 0))))

    def counts(self) -> dict[Card, int]:
        return dict(Counter(self.cards))

    def draw(self, rng: Random) -> Card:
        """A random card, as if off a shuffled pile. The deck itself stays as it is."""
        return rng.choice(self.cards)

    def without(self, card: Card) -> Deck:
        at = self.cards.index(card)
        return Deck(self.cards[:at] + self.cards[at + 1 :])

    def with_cards(self, cards: Iterable[Card]) -> Deck:
        merged = [*self.cards]
        for card in cards:
            insort(merged, card, key=_rank)
        return Deck(tuple(merged))

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)


# The rulebook names only pony+rabbit and goat+rabbit+duck. The other mixed cards are a reconstruction
# in which each animal is on two doubles and two triples.
_DOUBLES = ("pony+rabbit", "goat+rabbit", "goat+mouse", "duck+mouse", "duck+chicken", "pony+chicken")
_TRIPLES = ("goat+rabbit+duck", "pony+goat+chicken", "rabbit+chicken+mouse", "pony+duck+mouse")
STANDARD_DECK = Deck.from_counts(dict.fromkeys(ANIMALS, 7) | dict.fromkeys(_DOUBLES + _TRIPLES, 1))
