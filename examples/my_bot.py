"""A bot of your own. In this folder: barnful tournament my_bot:tidy random greedy careful"""

from random import Random

from barnful import Game


def tidy(game: Game, rng: Random) -> int:
    """Take the longest row on offer. Otherwise, never leave a row that lacks just one animal."""

    def worth(stall: int) -> tuple[int, bool, float]:
        row = game.row(stall)
        return row.take_with(game.card), len(row.after(game.card).missing) > 1, rng.random()

    return max(game.legal_stalls, key=worth)
