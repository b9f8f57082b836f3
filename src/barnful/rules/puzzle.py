"""The goal of a puzzle: to place known cards on given rows so that exactly so many barns fill."""

from __future__ import annotations

from typing import TYPE_CHECKING

from barnful.rules.cards import Card
from barnful.rules.deck import Deck
from barnful.rules.errors import Malformed, is_whole, quote
from barnful.rules.goals import Facts
from barnful.rules.rows import EMPTY_ROW, STALLS, Row
from barnful.rules.together import Barns

if TYPE_CHECKING:
    from barnful.rules.game import Game
    from barnful.rules.setup import Setup


class Solve(Barns):
    """Every card is placed, and the barns are counted at the end. With `barns` 0, none may fill."""

    parameter_names = ("stalls", "barns")
    in_words = "a puzzle is solved"

    def parameters(self, deck: Deck, wished: Facts) -> Facts:
        stalls, barns = wished.get("stalls", ()), wished.get("barns")
        if len(stalls) != len(STALLS):
            raise Malformed(f"a puzzle begins with {len(STALLS)} stalls; barnful.puzzles makes one")
        if not is_whole(barns) or not 0 <= wished["barns"] <= len(deck):
            raise Malformed(f"a puzzle's barns is a whole number from 0 to {len(deck)}, not {quote(barns)}")
        return {"stalls": tuple(_row_of(cards).cards for cards in stalls), "barns": barns}

    def first_rows(self, setup: Setup) -> tuple[Row, ...]:
        return tuple(map(_row_of, setup.parameters["stalls"]))

    def level(self, setup: Setup) -> None:
        return None

    def facts(self, game: Game) -> Facts:
        return {"barns": self.rows_to_fill(game.setup), **self.progress(game)}

    def is_reached(self, game: Game) -> bool:
        return self.rows_filled(game) > self.rows_to_fill(game.setup)

    def winners(self, game: Game) -> tuple[int, ...]:
        is_solved = not game.finished and self.rows_filled(game) == self.rows_to_fill(game.setup)
        return (0,) if is_solved else ()

    def describe(self, game: Game) -> str:
        return super().describe(game) if self.rows_to_fill(game.setup) else "No barn may fill"

    def describe_loss(self, game: Game) -> str:
        if self.rows_to_fill(game.setup):
            return f"That fills {self.tally(game)} barns. "
        return "That has filled a barn. "


def _row_of(cards: tuple[str, ...]) -> Row:
    row = EMPTY_ROW
    for card in map(Card, cards):
        if not row.fits(card) or row.is_filled_by(card):
            raise Malformed("in a puzzle's stall each card brings a new animal, and one is still missing")
        row = row.after(card)
    return row


SOLVE = Solve("barns")
