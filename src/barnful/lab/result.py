"""What simulations and tournaments have in common."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any, Self

from barnful.lab.plan import Engine, Plan
from barnful.lab.workers import Sums, add_up
from barnful.record import setup_to_json
from barnful.rules import STANDARD_DECK


@dataclass(frozen=True, eq=False)
class Result:
    """A run, or as much of it as has been played."""

    _plan: Plan = field(repr=False)
    _sums: Sums = field(repr=False)  # The first is the number of shuffles.
    seconds: float

    @staticmethod
    def _count(plan: Plan, start: int) -> Sums:
        raise NotImplementedError

    @classmethod
    def _run(
        cls, plan: Plan, jobs: int, executor: Executor | None, progress: Callable[[Self], object] | None
    ) -> Self:
        latest: list[Self] = []

        def report(sums: Sums, seconds: float) -> None:
            latest[:] = [cls(plan, sums, seconds)]
            if progress:
                progress(latest[0])

        add_up(cls._count, plan, jobs, executor, report)
        return latest[0]

    @property
    def shuffles(self) -> int:
        return int(self._sums[0])

    @property
    def games(self) -> int:
        return self.shuffles * len(self._plan.seatings)

    @property
    def planned_games(self) -> int:
        return self._plan.games

    @property
    def bots(self) -> tuple[str, ...]:
        return tuple(entrant.name for entrant in self._plan.entrants)

    @property
    def seed(self) -> int:
        return self._plan.seed

    @property
    def engine(self) -> Engine:
        return self._plan.engine

    @property
    def why_plain(self) -> str | None:
        return self._plan.why_plain

    @property
    def title(self) -> str:
        """Such as "1,000 games of classic, 2 players"."""
        setup = self._plan.setup
        rules = setup.mode + (" with free take" if setup.free_take else "")
        rules += setup.variant.goal.describe_aim(setup)
        deck = "" if setup.deck == STANDARD_DECK else f", own deck of {len(setup.deck)}"
        return f"{self.games:,} game{'s' * (self.games > 1)} of {rules}, {setup.players} players{deck}"

    def to_json(self) -> dict[str, Any]:
        fields = ("games", "planned_games", "seconds", "seed", "engine", "why_plain")
        setup = setup_to_json(self._plan.setup) | {"players": self._plan.setup.players}
        setup |= self._plan.setup.parameters
        return {name: getattr(self, name) for name in fields} | setup | {"bots": list(self.bots)}
