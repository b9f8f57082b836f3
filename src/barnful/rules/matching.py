"""The rows of `match`, where only a row's last card and its length count."""

from barnful.rules.cards import Card
from barnful.rules.rows import ALL_ANIMALS, Row

LONGEST_ROW = 5


class MatchRow(Row):
    """It is taken with its sixth card, or with one that does not fit. That card stays, and starts it anew."""

    __slots__ = ()

    @property
    def deciding_animals(self) -> frozenset[str]:
        return self.cards[-1].animals if self.cards else frozenset()

    @property
    def room(self) -> int:
        return LONGEST_ROW - len(self.cards)

    @property
    def take_size(self) -> int:
        return len(self.cards)

    def fits(self, card: Card) -> bool:
        return bool(self.cards) and not self.cards[-1].animals.isdisjoint(card.animals)

    def misfit(self, card: Card) -> str:
        return f"ends in {self.cards[-1]}, which shares no animal with {card}"

    def is_filled_by(self, card: Card) -> bool:
        return not self.room and self.fits(card)

    def take_with(self, card: Card) -> int:
        return 0 if len(self.cards) < LONGEST_ROW and self.fits(card) else len(self.cards)

    def after(self, card: Card) -> Row:
        if self.take_with(card):
            return MatchRow((card,), ALL_ANIMALS - card.animals)
        return MatchRow((*self.cards, card), self.missing - card.animals)
