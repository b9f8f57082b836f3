"""What the players play for: when a game is over, and who has won it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypeVar

from barnful.rules.cards import ANIMALS
from barnful.rules.deck import Deck
from barnful.rules.errors import Malformed, is_whole, quote
from barnful.rules.rows import EMPTY_ROW

if TYPE_CHECKING:
    from barnful.rules.game import Game

GoalName = Literal["most", "fewest", "barns"]
T = TypeVar("T")


class Goal(str):
    """A goal is its name, as a card is. By this one the most cards win, and other goals subclass it."""

    card_worth = 1  # What a won card is worth to its owner.
    is_shared = False  # Whether all win or none does.

    def barns_for(self, deck: Deck, wished: int | None) -> int | None:
        """How many rows are to be filled, if the goal is about that. A wish that cannot be met is refused."""
        if wished is not None:
            raise Malformed(f"barns is a goal for all together, and in this mode the {self} cards win")
        return None

    def filled(self, game: Game) -> int | None:
        """How many of those rows have been filled."""
        return None

    def is_reached(self, game: Game) -> bool:
        """Whether the game ends here, although cards are left. It is asked whenever a row has been taken."""
        return False

    def winners(self, game: Game) -> tuple[int, ...]:
        """The seats that have won a game that is over."""
        scores = game.scores
        best = self.best_of(min(scores), max(scores))
        return tuple(seat for seat, score in enumerate(scores) if score == best)

    def best_of(self, lowest: T, highest: T) -> T:
        """The better of two scores, or of two arrays of them."""
        return highest if self.card_worth > 0 else lowest


class Fewest(Goal):
    card_worth = -1


class Barns(Goal):
    """All win as soon as they have filled the set-up's number of rows. If the pile is first, nobody does."""

    is_shared = True

    def barns_for(self, deck: Deck, wished: int | None) -> int:
        most = most_barns(deck)
        if wished is None:
            return max(1, 2 * most // 3)
        if not is_whole(wished) or not 1 <= wished <= most:
            raise Malformed(f"with this deck, barns is a whole number from 1 to {most}, not {quote(wished)}")
        return int(wished)

    def filled(self, game: Game) -> int:
        # Won cards lie in the order of their rows, so a row ends wherever all six animals have come together.
        count, row = 0, EMPTY_ROW
        for cards in game.won:
            for card in cards:
                row = row.after(card)
                count += not row.cards
        return count

    def is_reached(self, game: Game) -> bool:
        return self.filled(game) == game.barns

    def winners(self, game: Game) -> tuple[int, ...]:
        return tuple(range(game.players)) if game.decided else ()


def most_barns(deck: Deck) -> int:
    """How many rows a deck can fill at best, which is as many as it has cards with its rarest animal."""
    counts = {animal: sum(animal in card.animals for card in deck) for animal in ANIMALS}
    rarest = min(ANIMALS, key=counts.__getitem__)
    if not counts[rarest]:
        raise Malformed(f"no barn can be filled, because the deck has no {rarest}")
    return counts[rarest]


MOST, FEWEST, BARNS = Goal("most"), Fewest("fewest"), Barns("barns")
