"""How the growing robot's skill moves between games, so that a child wins about six in ten."""

from collections.abc import Collection

from barnful.rules import Game

FIRST_SKILL = 0.25


def next_skill(skill: float, games: int, game: Game, people: Collection[int]) -> float:
    """The skill after this finished game. `games` came before it, and `people` are the persons' seats."""
    won = any(seat in people for seat in game.winners)
    return min(1.0, max(0.0, skill + (0.4 if won else -0.6) / (games + 3)))
