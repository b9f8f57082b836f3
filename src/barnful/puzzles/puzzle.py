"""A puzzle as a plain value, and the game that it stands for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from barnful.rules import Card, Deck, Game, Malformed, Move, Place, Reveal, Setup
from barnful.rules.variant import PUZZLE

LEVELS = range(1, 9)  # A puzzle has as many cards to come as its level says.


@dataclass(frozen=True, slots=True)
class Task:
    """All that a player is shown of a puzzle."""

    stalls: tuple[tuple[str, ...], ...]
    cards: tuple[str, ...]  # They come in this order.
    barns: int  # How many rows are to be filled. With 0, none may be.

    def setup(self) -> Setup:
        if len(self.cards) not in LEVELS:
            raise Malformed(f"a puzzle has {LEVELS[0]} to {LEVELS[-1]} cards to come, not {len(self.cards)}")
        deck = Deck.from_counts(Counter(map(Card, self.cards)))
        return Setup(1, PUZZLE.name, deck=deck, parameters={"stalls": self.stalls, "barns": self.barns})

    def moves(self, placings: Sequence[int]) -> Iterator[Move]:
        """The moves that place the first cards in these stalls, and reveal the next one if there is one."""
        game = Game.start(self.setup())
        for at in range(len(placings) + 1):
            if not game.over:
                yield (reveal := Reveal(Card(self.cards[at])))
                game = game.play(reveal)
            if at < len(placings):
                game = game.place(placings[at])
                yield Place(placings[at])

    def game(self, placings: Sequence[int] = ()) -> Game:
        """The game once the first cards lie in these stalls. It has a winner if that solves the puzzle."""
        game = Game.start(self.setup())
        for move in self.moves(placings):
            game = game.play(move)
        return game


@dataclass(frozen=True, slots=True)
class Puzzle(Task):
    level: int
    solution: tuple[int, ...]  # A stall for each card. There may be other solutions.

    def to_json(self) -> dict[str, Any]:
        """What `barnful puzzle --json` prints."""
        return {
            "level": self.level,
            "stalls": [[str(card) for card in cards] for cards in self.stalls],
            "cards": [str(card) for card in self.cards],
            "barns": self.barns,
            "solution": list(self.solution),
        }
