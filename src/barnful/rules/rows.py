"""The rule for rows: where a card may go, what it takes there, and what stays."""

from __future__ import annotations

from itertools import product
from typing import NamedTuple

from barnful.rules.cards import ANIMALS, Card, in_order

STALLS = (1, 2, 3, 4)
ALL_ANIMALS = frozenset(ANIMALS)
Cards = tuple[Card, ...]
# Makes a named tuple from all of its fields in half the usual time. It is used where each card passes.
build = tuple.__new__


class Row(NamedTuple):
    """The cards in a stall, which are taken once they show all six animals. Other rules subclass it."""

    cards: Cards = ()
    missing: frozenset[str] = ALL_ANIMALS  # The animals that none of its cards shows.
    wanted: frozenset[str] = ALL_ANIMALS  # A card fits if it shows one of these.

    @property
    def deciding_animals(self) -> frozenset[str]:
        """The animals that decide which cards fit."""
        return ALL_ANIMALS - self.missing

    @property
    def room(self) -> int:
        """How far the row is from being full."""
        return len(self.missing)

    @property
    def take_size(self) -> int:
        """How many cards whoever takes the row would get."""
        return len(self.cards) + 1

    def fits(self, card: Card) -> bool:
        return not self.wanted.isdisjoint(card.animals)

    def misfit(self, card: Card) -> str:
        """Why the card does not fit, as the rest of a sentence that begins with the stall."""
        return f"already has the {' and the '.join(in_order(card.animals))}"

    def is_filled_by(self, card: Card) -> bool:
        return self.missing <= card.animals

    def take_with(self, card: Card) -> int:
        """How many cards one takes by putting the card here. They count from the row's first to that card."""
        return len(self.cards) + 1 if self.missing <= card.animals else 0

    def after(self, card: Card) -> Row:
        """What stays once the card has been put here and the take has gone."""
        missing = self.missing - card.animals
        return build(Row, ((*self.cards, card), missing, missing)) if missing else EMPTY_ROW


EMPTY_ROW = Row()


def full_rows(won: Cards) -> int:
    """Count a player's rows. Her cards lie in order, so a row ends where all six animals have met."""
    count, missing = 0, ALL_ANIMALS
    for card in won:
        if not (missing := missing - card.animals):
            count, missing = count + 1, ALL_ANIMALS
    return count


# The answers of `fitting_stalls`, by whether the card misses each of the four rows. Every move asks.
_FITTING: dict[tuple[bool, ...], tuple[int, ...]] = {
    misses: tuple(stall for stall in STALLS if not misses[stall - 1]) or STALLS
    for misses in product((False, True), repeat=len(STALLS))
}


def fitting_stalls(rows: tuple[Row, ...], card: Card) -> tuple[int, ...]:
    """The stalls that the card fits, or all of them if it fits none."""
    (first, second, third, fourth), misses = rows, card.animals.isdisjoint
    return _FITTING[misses(first.wanted), misses(second.wanted), misses(third.wanted), misses(fourth.wanted)]


def dodging_stalls(rows: tuple[Row, ...], card: Card) -> tuple[int, ...]:
    """The fitting stalls that the card does not fill, or all fitting ones if there is no other way."""
    fitting = fitting_stalls(rows, card)
    return tuple(stall for stall in fitting if not rows[stall - 1].is_filled_by(card)) or fitting
