"""The rows of `match`, where only a row's last card and its length count."""

from barnful.rules.cards import Card
from barnful.rules.rows import STALLS, Row

LONGEST_ROW = 5


def follows(row: Row, card: Card) -> bool:
    return bool(row.cards) and not row.cards[-1].animals.isdisjoint(card.animals)


def matching_stalls(rows: tuple[Row, ...], card: Card) -> tuple[int, ...]:
    """The stalls whose last card shares an animal with the card, or all of them if none does."""
    return tuple(stall for stall in STALLS if follows(rows[stall - 1], card)) or STALLS


def takes_row(row: Row, card: Card) -> bool:
    return len(row.cards) >= LONGEST_ROW or not follows(row, card)
