"""The six animals and the cards that show them."""

from __future__ import annotations

from collections.abc import Collection
from itertools import combinations

from barnful.rules.errors import Malformed, quote

ANIMALS = ("pony", "goat", "rabbit", "duck", "chicken", "mouse")
_GERMAN = {"ziege": "goat", "hase": "rabbit", "ente": "duck", "huhn": "chicken", "maus": "mouse"}


def in_order(animals: Collection[str]) -> tuple[str, ...]:
    """The animals in the order in which cards are written."""
    return tuple(animal for animal in ANIMALS if animal in animals)


class Card(str):
    """A card is its name, such as "pony+rabbit", and knows its animals.

    `Card(" Hase + PONY")` is that same card: case, spaces, order and language do not matter.
    """

    def __new__(cls, text: str) -> Card:
        if not isinstance(text, str):
            raise Malformed(f'a card is text such as "pony+rabbit", not {quote(text)}')
        return _CARDS.get(text) or _CARDS[_tidy(text)]

    animals: frozenset[str]


def _tidy(text: str) -> str:
    animals: set[str] = set()
    for word in text.split("+"):
        name = word.strip().casefold()
        animal = _GERMAN.get(name, name)
        if animal not in ANIMALS:
            raise Malformed(f"unknown animal {quote(word.strip())}; the animals are {', '.join(ANIMALS)}")
        if animal in animals:
            raise Malformed(f"the card {quote(text)} shows the {animal} twice")
        animals.add(animal)
    return "+".join(in_order(animals))


def _make(animals: tuple[str, ...]) -> Card:
    card = str.__new__(Card, "+".join(animals))
    card.animals = frozenset(animals)
    return card


# There are only 63 possible cards, so each exists once. Singles come first.
ALL_CARDS = tuple(_make(animals) for size in range(1, 7) for animals in combinations(ANIMALS, size))
_CARDS: dict[str, Card] = {card: card for card in ALL_CARDS}
