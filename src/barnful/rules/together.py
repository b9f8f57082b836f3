"""The goal of `together`: all win as soon as they have filled so many barns, or else nobody does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from barnful.rules.cards import ANIMALS
from barnful.rules.deck import Deck
from barnful.rules.errors import Malformed, is_whole, quote
from barnful.rules.goals import Facts, Goal
from barnful.rules.rows import full_rows

if TYPE_CHECKING:
    from barnful.rules.game import Game
    from barnful.rules.setup import Setup


class Barns(Goal):
    is_shared = True
    parameter_names: tuple[str, ...] = ("barns",)
    in_words = "all fill barns together"

    def parameters(self, deck: Deck, wished: Facts) -> Facts:
        super().parameters(deck, wished)
        most = most_barns(deck)
        barns = wished.get("barns", max(1, 2 * most // 3))
        if not is_whole(barns) or not 1 <= barns <= most:
            raise Malformed(f"with this deck, barns is a whole number from 1 to {most}, not {quote(barns)}")
        return {"barns": int(barns)}

    def parameters_at(self, level: float, deck: Deck) -> Facts:
        if not 0 <= level <= 1:
            raise Malformed(f"level is from 0 to 1, not {quote(level)}")
        return {"barns": max(1, round(level * most_barns(deck)))}

    def level(self, setup: Setup) -> float | None:
        return self.rows_to_fill(setup) / most_barns(setup.deck)

    def rows_to_fill(self, setup: Setup) -> int:
        return int(setup.parameters["barns"])

    def rows_filled(self, game: Game) -> int:
        return sum(map(full_rows, game.won))

    def progress(self, game: Game) -> Facts:
        return {"filled": self.rows_filled(game)}

    def is_reached(self, game: Game) -> bool:
        return self.rows_filled(game) == self.rows_to_fill(game.setup)

    def winners(self, game: Game) -> tuple[int, ...]:
        return tuple(range(game.players)) if game.decided else ()

    def describe(self, game: Game) -> str:
        return f"Barns filled: {self.tally(game)}"

    def describe_aim(self, setup: Setup) -> str:
        barns = self.rows_to_fill(setup)
        return f" for {barns} barn{'s' * (barns > 1)}"

    def describe_take(self, game: Game) -> str:
        return f"fills barn {self.tally(game)}"

    def describe_loss(self, game: Game) -> str:
        return f"The storm was first, with {self.tally(game)} barns filled. "

    def tally(self, game: Game) -> str:
        return f"{self.rows_filled(game)} of {self.rows_to_fill(game.setup)}"


def most_barns(deck: Deck) -> int:
    """How many rows a deck can fill at best, which is as many as it has cards with its rarest animal."""
    counts = {animal: sum(animal in card.animals for card in deck) for animal in ANIMALS}
    rarest = min(ANIMALS, key=counts.__getitem__)
    if not counts[rarest]:
        raise Malformed(f"no barn can be filled, because the deck has no {rarest}")
    return counts[rarest]


BARNS = Barns("barns")
