"""What the players play for: when a game is over, and who has won it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from barnful.rules.errors import Malformed, quote
from barnful.rules.rows import STALLS, Row

if TYPE_CHECKING:
    from barnful.rules.deck import Deck
    from barnful.rules.game import Game
    from barnful.rules.setup import Setup

GoalName = Literal["most", "fewest", "barns"]
# A goal's parameters or its progress, by name and as JSON values. Other code passes them on unopened.
Facts = Mapping[str, Any]
T = TypeVar("T")


class Goal(str):
    """Goals are strings. The base class means that the most cards win, and other goals subclass it."""

    card_worth = 1  # What a won card is worth to its owner.
    is_shared = False  # Whether all win or none does.
    parameter_names: tuple[str, ...] = ()

    def parameters(self, deck: Deck, wished: Facts) -> Facts:
        """Check the wished parameters, and add the defaults of the others."""
        for name in wished:
            if name not in self.parameter_names:
                raise Malformed(f"{name} is for another goal, and in this mode {self.in_words}")
        return {}

    def parameters_at(self, level: float, deck: Deck) -> Facts:
        """The parameters that make the goal so hard, from 0 to 1."""
        raise Malformed(f"level {quote(level)} is for another goal, and in this mode {self.in_words}")

    def level(self, setup: Setup) -> float | None:
        """How hard the goal is, from 0 to 1. It is None for a goal that is always the same."""
        return None

    def first_rows(self, setup: Setup) -> tuple[Row, ...]:
        """The rows with which a game begins."""
        return (setup.variant.row(),) * len(STALLS)

    def facts(self, game: Game) -> Facts:
        """What a table or a summary shows of the goal."""
        return {**game.setup.parameters, **self.progress(game)}

    def progress(self, game: Game) -> Facts:
        """What has been done towards the goal, apart from the scores."""
        return {}

    def is_reached(self, game: Game) -> bool:
        """Whether the game ends here, although cards are left. It is asked whenever a row has been taken."""
        return False

    def winners(self, game: Game) -> tuple[int, ...]:
        """The seats that have won a game that is over."""
        scores = game.scores
        best = self.best_of(min(scores), max(scores))
        return tuple([seat for seat, score in enumerate(scores) if score == best])

    def leaders(self, game: Game) -> tuple[int, ...]:
        """The seats that are ahead of another seat, and would win if the game ended now."""
        ahead = self.winners(game)
        return ahead if len(ahead) < game.players else ()

    def best_of(self, lowest: T, highest: T) -> T:
        """The better of two scores, or of two arrays of them."""
        return highest if self.card_worth > 0 else lowest

    # The rest are the goal's words. Each is empty if the scores say it all.

    @property
    def in_words(self) -> str:
        return f"the {self} cards win"

    def describe(self, game: Game) -> str:
        """The progress, as a line."""
        return ""

    def describe_aim(self, setup: Setup) -> str:
        """The parameters, as the end of a title such as "games of together"."""
        return ""

    def describe_take(self, game: Game) -> str:
        """What the move that has just taken a row did for the goal."""
        return ""

    def describe_loss(self, game: Game) -> str:
        """Why nobody has won a game that was played to its end."""
        return ""


class Fewest(Goal):
    card_worth = -1


MOST, FEWEST = Goal("most"), Fewest("fewest")
