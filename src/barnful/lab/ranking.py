"""Tournaments: each shuffle is played by every way of seating the bots."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from itertools import permutations
from math import perm
from typing import Any, NamedTuple

import numpy as np

from barnful.bots import Bot, HandBot
from barnful.lab.entrants import enter, told_apart
from barnful.lab.intervals import Estimate, estimate
from barnful.lab.plan import Plan, make_plan
from barnful.lab.result import Result
from barnful.lab.workers import Sums
from barnful.rules import Deck, Game, Malformed

MAX_SEATINGS = 1000
_WIN = 60  # Points for a game. They divide evenly among one to five winners.


class Standing(NamedTuple):
    bot: str
    win_rate: Estimate  # A game with several winners is split among them.
    lead: Estimate | None  # Over the next bot in the ranking.


class Tournament(Result):
    """Games on one shuffle are not independent, so intervals take a whole shuffle as one observation."""

    @staticmethod
    def _count(plan: Plan, start: int) -> Sums:
        """The shuffles, each bot's points, and the products of any two bots' points on a shuffle."""
        points = np.zeros((len(plan.entrants), len(plan.shuffles_from(start))), np.int64)
        for outcomes in plan.play(start):
            prize = _WIN // outcomes.winners
            for entrant, won in zip(outcomes.seating, outcomes.won, strict=True):
                points[entrant] += won * prize
        return np.concatenate([[points.shape[1]], points.sum(axis=1), (points @ points.T).ravel()])

    @property
    def games_each(self) -> int:
        return self.games * self._plan.setup.players // len(self.bots)

    @property
    def even_rate(self) -> float:
        """The win rate of a bot that is as good as the others."""
        return 1 / self._plan.setup.players

    @property
    def ranking(self) -> tuple[Standing, ...]:
        """The best bot comes first."""
        size, most = len(self.bots), _WIN * self.games_each // self.shuffles
        points, products = self._sums[1 : size + 1], self._sums[size + 1 :].reshape(size, size)

        def standing(bot: int, below: int | None) -> Standing:
            rate = estimate(self.shuffles, points[bot], products[bot, bot], most)
            if below is None:
                return Standing(self.bots[bot], rate, None)
            squares = products[bot, bot] - 2 * products[bot, below] + products[below, below]
            lead = estimate(self.shuffles, points[bot] - points[below], squares, most, -most)
            return Standing(self.bots[bot], rate, lead)

        order = sorted(range(size), key=lambda bot: -points[bot])
        return tuple(map(standing, order, [*order[1:], None]))

    def to_json(self) -> dict[str, Any]:
        ranking = [
            {
                "bot": bot,
                "win_rate": rate.value,
                "interval": [rate.low, rate.high],
                "lead": lead and lead.value,
                "lead_interval": lead and [lead.low, lead.high],
            }
            for bot, rate, lead in self.ranking
        ]
        counts = {"shuffles": self.shuffles, "games_each": self.games_each}
        return super().to_json() | counts | {"ranking": ranking}


def tournament(
    bots: Iterable[str | Bot | HandBot],
    *,
    players: int = 2,
    games: int | None = None,
    mode: str = "classic",
    free_take: bool = False,
    deck: Deck | Mapping[str, int] | None = None,
    seed: int | None = None,
    plain: bool = False,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Callable[[Tournament], object] | None = None,
) -> Tournament:
    """Rank bots at tables of `players` seats. `games` is the total, rounded up to whole shuffles."""
    setup = Game.new(players, mode, free_take=free_take, deck=deck).setup
    if setup.variant.goal.is_shared:
        raise Malformed(f"a tournament cannot rank bots in {mode}, where all win or none; use simulate")
    entrants = told_apart(enter(bots))
    if len(entrants) < players:
        raise Malformed(
            f"{players} seats need at least {players} bots, not {len(entrants)}; a bot may be named twice"
        )
    # Rotating one order is not enough: from three seats on, it matters whom a bot follows.
    if (ways := perm(len(entrants), players)) > MAX_SEATINGS:
        raise Malformed(
            f"{len(entrants)} bots can take {players} seats in {ways:,} ways, and {MAX_SEATINGS:,} is the "
            "limit; name fewer bots or seats"
        )
    plan = make_plan(setup, entrants, list(permutations(range(len(entrants)), players)), games, seed, plain)
    return Tournament._run(plan, jobs, executor, progress)
