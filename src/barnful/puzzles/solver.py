"""Tries every way to place known cards, by the rules' own rows."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache

from barnful.rules import Card, Row
from barnful.rules.rows import fitting_stalls

Rows = tuple[Row, ...]
Step = tuple[int, Rows, int]  # A stall, the rows once the card lies there, and 1 if that fills a barn.

# A card has one to four stalls, so its share of 12 for each is a whole number, and all chances are exact.
_SHARES = 12


class Solver:
    """`at` is always the place in `cards` of the next card to be placed."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = cards
        self._known: dict[tuple[Rows, int], dict[int, int]] = {}

    def outcomes(self, rows: Rows, at: int = 0) -> dict[int, int]:
        """Each number of barns that the remaining cards can fill, with its weight under random choices."""
        if at == len(self.cards):
            return {0: 1}
        if (found := self._known.get((rows, at))) is None:
            found = self._known[rows, at] = {}
            choices = steps(rows, self.cards[at])
            share = _SHARES // len(choices)
            for _, after, fills in choices:
                for barns, weight in self.outcomes(after, at + 1).items():
                    found[barns + fills] = found.get(barns + fills, 0) + share * weight
        return found

    def chance(self, rows: Rows, barns: int) -> Fraction:
        """How often random choices among the allowed stalls fill exactly so many barns."""
        return Fraction(self.outcomes(rows).get(barns, 0), _SHARES ** len(self.cards))

    def good_steps(self, rows: Rows, barns: int, at: int = 0) -> list[Step]:
        """The steps after which exactly so many barns can still be filled, this card's included."""
        choices = steps(rows, self.cards[at])
        return [step for step in choices if barns - step[2] in self.outcomes(step[1], at + 1)]

    def solution(self, rows: Rows, barns: int, at: int = 0) -> Iterator[Step]:
        """One way to fill exactly so many barns, which must be possible."""
        for each in range(at, len(self.cards)):
            _, rows, fills = step = self.good_steps(rows, barns, each)[0]
            barns -= fills
            yield step


def steps(rows: Rows, card: Card) -> list[Step]:
    found = []
    for stall in fitting_stalls(rows, card):
        changed = [*rows]
        changed[stall - 1], fills = _with_card(rows[stall - 1], card)
        found.append((stall, tuple(changed), fills))
    return found


def bare(row: Row) -> Row:
    """The row without its cards. Only what it lacks matters here, so equal positions are searched once."""
    return row._replace(cards=())


@cache  # There are only 63 bare rows and 63 cards.
def _with_card(row: Row, card: Card) -> tuple[Row, int]:
    return bare(row.after(card)), int(row.is_filled_by(card))
