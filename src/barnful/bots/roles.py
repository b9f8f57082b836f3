"""The one place that decides whether a bot plays against the others or with them."""

from collections.abc import Callable
from random import Random

from barnful.rules import Choice, Game

Way = Callable[[Game, Random], Choice]


class RivalOrPartner:
    """A bot with two ways to play. It is a class because a closure cannot be sent to another process."""

    def __init__(self, name: str, rival: Way, partner: Way) -> None:
        self.__name__ = name
        self._rival, self._partner = rival, partner

    def __call__(self, game: Game, rng: Random) -> Choice:
        return (self._partner if game.setup.variant.goal.is_shared else self._rival)(game, rng)

    def __repr__(self) -> str:
        return f"<bot {self.__name__}>"
