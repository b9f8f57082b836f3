"""What the search finds for a game, in seats and stalls."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple, cast

from barnful.bots.choices import own_view
from barnful.bots.strong.hand_player import best_plays
from barnful.bots.strong.network import family_of, shipped
from barnful.bots.strong.positions import Positions, next_seat
from barnful.bots.strong.search import EQUAL, cards_ahead, search
from barnful.rules import Choice, Game

Chances = tuple[float, ...]


class Weighing(NamedTuple):
    """What each legal stall is worth. Chances are per seat and sum to 1: a tie is shared."""

    seat: int  # Who chooses.
    after: Mapping[int, Chances]
    best: tuple[int, ...]  # Of the stalls with the highest chance, those that are best for the score.
    chances: Chances  # Before the choice.

    def loss(self, stall: int) -> float:
        """The chance that the seat gives away by choosing this stall."""
        loss = self.chances[self.seat] - self.after[stall][self.seat]
        return loss if loss > EQUAL else 0.0


def strong(game: Game, rng: Random) -> Choice:
    """The stall with the highest chance of winning, or the play from the hand with the best prospects."""
    return rng.choice(best_plays(game)) if game.hands else rng.choice(best_stalls(game))


def best_stalls(game: Game) -> tuple[int, ...]:
    """The stalls between which `strong` sees no difference."""
    return game.legal_stalls if len(game.legal_stalls) == 1 else weigh(game).best


def weigh(game: Game) -> Weighing:
    """Rate every legal stall for the open card."""
    takes, seat = {option.stall: option.take for option in own_view(game).options}, cast(int, game.turn)
    # Stalls that are alike are rated once, so that rounding cannot set them apart.
    shapes = {stall: (game.row(stall).missing, len(game.row(stall).cards)) for stall in game.legal_stalls}
    examples = {shape: stall for stall, shape in shapes.items()}
    rated = dict(zip(examples, _rate([game.place(stall) for stall in examples.values()]), strict=True))
    after = {stall: rated[shape] for stall, shape in shapes.items()}
    top = max(each[seat] for each in after.values())
    equals = [stall for stall in after if after[stall][seat] >= top - EQUAL]
    mean = tuple(sum(after[stall][each] for stall in equals) / len(equals) for each in range(game.players))
    # When the game is decided, cards are all that is left to play for.
    gains = {stall: game.variant.card_worth * takes[stall] for stall in equals}
    return Weighing(
        seat, after, tuple(stall for stall in equals if gains[stall] == max(gains.values())), mean
    )


def chances(game: Game) -> Chances:
    """Each seat's chance of winning if all play well from here on. In `race`, as if nobody grabbed."""
    if game.phase == "grab":
        game = game.grab()
    return _rate([game])[0] if game.card is None else weigh(game).chances


def _rate(games: Sequence[Game]) -> list[Chances]:
    positions = Positions.of(games)
    network = shipped(family_of(positions.setup), positions.players)
    rated = search(positions, network.evaluate, cards_ahead(positions.left)).clip(0, 1)
    first = -next_seat(games[0])
    return [tuple(each[first:] + each[:first]) for each in rated.T.tolist()]
