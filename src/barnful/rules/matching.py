"""The rows of `match`, where only a row's last card and its length count."""

from barnful.rules.cards import Card
from barnful.rules.rows import ALL_ANIMALS, Cards, Row, build

LONGEST_ROW = 5


class MatchRow(Row):
    """It is taken with its sixth card, or with one that does not fit. That card stays, and starts it anew."""

    __slots__ = ()

    def __new__(
        cls, cards: Cards = (), missing: frozenset[str] = ALL_ANIMALS, wanted: frozenset[str] = frozenset()
    ) -> "MatchRow":
        """No card fits an empty row."""
        return build(cls, (cards, missing, wanted))

    @property
    def deciding_animals(self) -> frozenset[str]:
        return self.wanted

    @property
    def room(self) -> int:
        return LONGEST_ROW - len(self.cards)

    @property
    def take_size(self) -> int:
        return len(self.cards)

    def misfit(self, card: Card) -> str:
        return f"ends in {self.cards[-1]}, which shares no animal with {card}"

    def is_filled_by(self, card: Card) -> bool:
        return not self.room and self.fits(card)

    def take_with(self, card: Card) -> int:
        length = len(self.cards)
        return length if length == LONGEST_ROW or self.wanted.isdisjoint(card.animals) else 0

    def after(self, card: Card) -> Row:
        animals = card.animals
        if self.take_with(card):
            return build(MatchRow, ((card,), ALL_ANIMALS - animals, animals))
        return build(MatchRow, ((*self.cards, card), self.missing - animals, animals))
