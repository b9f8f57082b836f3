"""Many games with each bot on its own seat."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from typing import Any

import numpy as np

from barnful.bots import Bot, HandBot
from barnful.lab.entrants import enter
from barnful.lab.intervals import Estimate, share
from barnful.lab.plan import Plan, make_plan
from barnful.lab.result import Result
from barnful.lab.workers import Sums
from barnful.rules import Deck, Game


class Simulation(Result):
    @staticmethod
    def _count(plan: Plan, start: int) -> Sums:
        """The games, each seat's sole wins, and each seat's cards."""
        [outcomes] = plan.play(start)
        alone = outcomes.won if plan.setup.variant.goal.is_shared else outcomes.won & (outcomes.winners == 1)
        cards = outcomes.scores.sum(axis=1, dtype=np.uint32)
        return np.array([len(outcomes.winners), *map(np.count_nonzero, alone), *cards], np.int64)

    @property
    def wins(self) -> tuple[Estimate, ...]:
        """Each seat's share of the games that it won alone, or that all won where they have one goal."""
        return tuple(share(wins, self.games) for wins in self._by_seat[0])

    @property
    def ties(self) -> Estimate:
        """The share of games with several winners. Those who have one goal never tie."""
        return share(0 if self.is_shared else self.games - self._by_seat[0].sum(), self.games)

    @property
    def is_shared(self) -> bool:
        """Whether all seats win or none does."""
        return self._plan.setup.variant.goal.is_shared

    @property
    def mean_scores(self) -> tuple[float, ...]:
        return tuple(cards / self.games for cards in self._by_seat[1])

    @property
    def _by_seat(self) -> Sums:
        return self._sums[1:].reshape(2, -1)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {
            "wins": [wins.value for wins in self.wins],
            "ties": self.ties.value,
            "win_intervals": [[wins.low, wins.high] for wins in self.wins],
            "tie_interval": [self.ties.low, self.ties.high],
            "mean_scores": list(self.mean_scores),
        }


def simulate(
    bots: Iterable[str | Bot | HandBot],
    *,
    games: int | None = None,
    mode: str = "classic",
    free_take: bool = False,
    deck: Deck | Mapping[str, int] | None = None,
    barns: int | None = None,
    seed: int | None = None,
    plain: bool = False,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Callable[[Simulation], object] | None = None,
) -> Simulation:
    """Play games with the bots seated in the given order. Seat 0 starts."""
    entrants = enter(bots)
    setup = Game.new(len(entrants), mode, free_take=free_take, deck=deck, barns=barns).setup
    plan = make_plan(setup, entrants, [tuple(range(len(entrants)))], games, seed, plain)
    return Simulation._run(plan, jobs, executor, progress)
