"""The row of cards in a stall, and where a card may go."""

from __future__ import annotations

from typing import NamedTuple

from barnful.rules.cards import ANIMALS, Card

STALLS = (1, 2, 3, 4)


class Row(NamedTuple):
    cards: tuple[Card, ...] = ()
    missing: frozenset[str] = frozenset(ANIMALS)

    def is_filled_by(self, card: Card) -> bool:
        return self.missing <= card.animals

    def take_with(self, card: Card) -> int:
        """How many cards one takes by placing the card here, itself included."""
        return len(self.cards) + 1 if self.is_filled_by(card) else 0

    def after(self, card: Card) -> Row:
        """The row once the card has been placed. A full row is taken, so it is empty again."""
        missing = self.missing - card.animals
        return Row((*self.cards, card), missing) if missing else EMPTY_ROW


EMPTY_ROW = Row()


def fitting_stalls(rows: tuple[Row, ...], card: Card) -> tuple[int, ...]:
    """The stalls that lack one of the card's animals, or all of them if none does."""
    lacking: tuple[int, ...] = ()
    for stall in STALLS:
        if not rows[stall - 1].missing.isdisjoint(card.animals):
            lacking += (stall,)
    return lacking or STALLS


def fits_nowhere(rows: tuple[Row, ...], card: Card) -> bool:
    """Whether no row lacks any of the card's animals, so that every row is allowed."""
    return all(row.missing.isdisjoint(card.animals) for row in rows)


def dodging_stalls(rows: tuple[Row, ...], card: Card) -> tuple[int, ...]:
    """The fitting stalls that the card does not fill, or all fitting ones if there is no other way."""
    fitting = fitting_stalls(rows, card)
    return tuple(stall for stall in fitting if not rows[stall - 1].is_filled_by(card)) or fitting
