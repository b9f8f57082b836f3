"""What the players play for: when a game is over, and who has won it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypeVar

if TYPE_CHECKING:
    from barnful.rules.game import Game

GoalName = Literal["most", "fewest"]
T = TypeVar("T")


class Goal(str):
    """A goal is its name, as a card is. By this one the most cards win, and other goals subclass it."""

    card_worth = 1  # What a won card is worth to its owner.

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


MOST, FEWEST = Goal("most"), Fewest("fewest")
