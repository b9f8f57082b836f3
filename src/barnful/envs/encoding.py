"""What all frameworks share: actions, observations and rewards.

An observation is made from the seat's view, which knows the unseen cards but not their order. So it
holds nothing that a player could not count at the table.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from math import prod
from random import Random

import numpy as np
from numpy.typing import NDArray

from barnful.rules import ANIMALS, STALLS, VARIANTS, Card, Deck, Game, Malformed, Place, Play, names, quote

__all__ = ["ACTIONS", "Encoding", "action_mask", "rewards"]

# Action 0 places the open card in stall 1. With hands there are so many for each kind of card in the deck.
ACTIONS = len(STALLS)


class Encoding:
    """A position as one seat sees it: a flat array of numbers from 0 to 1."""

    def __init__(
        self,
        players: int = 2,
        mode: str = "classic",
        first: int = 0,
        free_take: bool = False,
        deck: Deck | Mapping[str, int] | None = None,
        barns: int | None = None,
    ) -> None:
        self.start = Game.new(players, mode, first, free_take, deck, barns)
        if self.start.variant.grabs:
            in_turns = names(variant for variant in VARIANTS.values() if not variant.grabs)
            raise Malformed(f"{mode} is a game of reflexes; the frameworks play {in_turns}")
        self._in_deck = self.start.unseen.counts()
        self.kinds = tuple(self._in_deck)
        self.actions = ACTIONS * len(self.kinds) if self.start.hands else ACTIONS
        in_hand = {"hand": (len(self.kinds),), "held": (players,)}
        self.shapes: dict[str, tuple[int, ...]] = {
            **(in_hand if self.start.hands else {"card": (len(ANIMALS),)}),
            "animals": (len(STALLS), len(ANIMALS)),
            "lengths": (len(STALLS),),
            "unseen": (len(self.kinds),),
            "pile": (1,),
            "scores": (players,),
            "turn": (players,),
            **dict.fromkeys(self.start.goal_facts, (1,)),
        }
        self.size = sum(map(prod, self.shapes.values()))

    def observe(self, game: Game, seat: int) -> NDArray[np.float32]:
        """Seats are listed from the observer on, so that one policy can play on any of them."""
        view = game.view(seat)
        setup, turn, unseen = view.setup, view.turn, Counter(view.unseen.cards)
        cards, seats = len(setup.deck.cards), [*range(seat, setup.players), *range(seat)]
        values: list[float]
        if most := setup.variant.hand_size:
            hand, sizes = view.hand, view.hand_sizes
            values = [hand.count(kind) / most for kind in self.kinds]
            values += [sizes[each] / most for each in seats]
        else:
            values = [*_marks(view.card.animals if view.card else frozenset())]
        for row in view.rows:
            values += _marks(row.deciding_animals)
        values += [len(row.cards) / cards for row in view.rows]
        values += [unseen.get(kind, 0) / count for kind, count in self._in_deck.items()]
        values.append(view.left / cards)
        values += [len(view.won[each]) / cards for each in seats]
        values += [float(each == turn) for each in seats]
        values += [count / cards for count in view.goal_facts.values()]
        return np.array(values, np.float32)

    def parts(self, observation: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """Views into an observation, by name."""
        pieces = np.split(observation, np.cumsum([prod(shape) for shape in self.shapes.values()])[:-1])
        return {name: p.reshape(shape) for (name, shape), p in zip(self.shapes.items(), pieces, strict=True)}

    def move(self, action: int) -> Place | Play:
        """What an action stands for."""
        if not self.start.hands:
            return Place(action + 1)
        if not 0 <= action < self.actions:
            raise Malformed(f"an action is a number from 0 to {self.actions - 1}, not {quote(action)}")
        return Play(self.kinds[action // ACTIONS], action % ACTIONS + 1)

    def action(self, card: str, stall: int) -> int:
        """The action that plays such a card from the hand."""
        return self.kinds.index(card) * ACTIONS + stall - 1


@cache
def _marks(animals: frozenset[str]) -> tuple[float, ...]:
    """1 for each of the six animals that is among these."""
    return tuple(float(animal in animals) for animal in ANIMALS)


def legal_actions(game: Game) -> list[int]:
    """The actions of the seat on turn, in rising order. They depend on no other seat's hand."""
    if not game.hands:
        return [stall - 1 for stall in game.legal_stalls]
    first = _first_actions(game.setup.deck)
    return sorted([first[card] + stall - 1 for card, stall in game.legal_plays])


def action_mask(game: Game, seat: int) -> NDArray[np.int8]:
    """1 for each action that the seat may take now."""
    kinds = len(_first_actions(game.setup.deck)) if game.hands else 1
    mask = np.zeros(kinds * ACTIONS, np.int8)
    if game.turn == seat:
        for action in legal_actions(game):
            mask[action] = 1
    return mask


@lru_cache(maxsize=16)
def _first_actions(deck: Deck) -> dict[Card, int]:
    """For each kind of card in the deck, the action that plays it in stall 1."""
    return {kind: at * ACTIONS for at, kind in enumerate(deck.counts())}


def after_chance(game: Game, rng: Random) -> Game:
    """The game once all cards that are due have been revealed or dealt."""
    while game.phase in ("draw", "deal"):
        game = game.play(game.top_card_move(game.unseen.draw(rng)))
    return game


def rewards(game: Game) -> list[float]:
    """Zero until the end. Then, with a shared goal, everybody gets 1 for a win and -1 for a loss.

    Among rivals a sole winner gets 1, the losers share -1, and tied winners split the gain.
    """
    winners, players = game.winners, game.players
    if game.over and game.variant.goal.is_shared:
        return [1.0 if winners else -1.0] * players
    if not winners:
        return [0.0] * players
    return [((seat in winners) * players / len(winners) - 1) / (players - 1) for seat in range(players)]
