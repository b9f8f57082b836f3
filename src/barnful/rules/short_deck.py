"""The deck of a short game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from barnful.rules.cards import ANIMALS, Card
from barnful.rules.deck import Deck

_SPARE_CARDS = 2  # A short deck may miss half by this many cards, to get a fair share of mixed ones.


def short_deck(deck: Deck) -> Deck:
    """About half the cards, with every animal equally often.

    Mixed cards come from the deck. So do the singles that level them, unless an unusual deck has too few.
    A deck that is too small to be levelled with fewer cards stays as it is.
    """
    mixed, counts = list(_spread([card for card in deck if len(card.animals) > 1])), Counter(deck)

    def flaws(short: Counter[Card]) -> tuple[float, ...]:
        off = abs(short.total() - len(deck) / 2)
        lent = sum(max(0, count - counts.get(card, 0)) for card, count in short.items())
        share = abs(sum(short[card] for card in set(mixed)) - len(mixed) / 2)
        return max(off, _SPARE_CARDS), lent, share, off

    candidates = (short for count in range(len(mixed) + 1) for short in _levelled(mixed[:count], len(deck)))
    best = min((short for short in candidates if short.total() <= len(deck)), key=flaws, default=counts)
    return Deck.from_counts({str(card): count for card, count in best.items()})


def _spread(cards: list[Card]) -> Iterator[Card]:
    """The cards in an order that keeps their animals about level, and takes each size in turn."""
    shown: Counter[str] = Counter()
    sizes: Counter[int] = Counter()
    while cards:
        card = min(
            cards,
            key=lambda c: (sum(shown[each] for each in c.animals) / len(c.animals), sizes[len(c.animals)]),
        )
        cards.remove(card)
        shown.update(card.animals)
        sizes[len(card.animals)] += 1
        yield card


def _levelled(mixed: Sequence[Card], whole: int) -> Iterator[Counter[Card]]:
    shown = Counter(animal for card in mixed for animal in card.animals)
    lowest = max(shown.values(), default=1)
    for level in range(lowest, lowest + whole // len(ANIMALS) // 2 + 2):
        yield Counter(mixed) + Counter({Card(animal): level - shown[animal] for animal in ANIMALS})
