"""A run as numbered chunks of shuffles. A chunk's games depend on the plan and its number alone."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from barnful import extras
from barnful.lab import plain
from barnful.lab.entrants import Entrant
from barnful.rules import AVOID, CLASSIC, Malformed, Setup, is_whole, quote

Engine = Literal["kernel", "plain"]
Seating = tuple[int, ...]  # The entrant on each seat.

# As in the kernel, which takes Numba to import.
KERNEL_VARIANTS = (CLASSIC, AVOID)
KERNEL_BOTS = ("random", "gentle", "greedy", "careful")
DEFAULT_GAMES: dict[Engine, int] = {"kernel": 1_000_000, "plain": 2_000}
MAX_GAMES = 10**15

# Long enough to hide a chunk's overhead, short enough for Ctrl-C. The kernel's seeds go by chunk, so a
# change to its figure changes what a seed gives.
_CHUNK_GAMES: dict[Engine, int] = {"kernel": 2**18, "plain": 16}

_ScoresAndWins = tuple[NDArray[np.uint8], NDArray[np.bool_]]  # Each by seat and game.


class Batch(NamedTuple):
    """One seating's games, as arrays by seat and shuffle."""

    seating: Seating
    scores: NDArray[np.uint8]
    won: NDArray[np.bool_]
    winners: NDArray[np.uint8]  # How many seats have won each game.


@dataclass(frozen=True, slots=True)
class Plan:
    """Each of the shuffles is played once by each of the seatings."""

    setup: Setup
    entrants: tuple[Entrant, ...]
    seatings: tuple[Seating, ...]
    shuffles: int
    seed: int
    why_plain: str | None

    @property
    def engine(self) -> Engine:
        return _engine(self.why_plain)

    @property
    def games(self) -> int:
        return self.shuffles * len(self.seatings)

    @property
    def chunks(self) -> range:
        """Each chunk's first shuffle."""
        return range(0, self.shuffles, max(1, _CHUNK_GAMES[self.engine] // len(self.seatings)))

    def shuffles_from(self, start: int) -> range:
        return range(start, min(start + self.chunks.step, self.shuffles))

    def play(self, start: int) -> Iterator[Batch]:
        shuffles = self.shuffles_from(start)
        for number, seating in enumerate(self.seatings):
            seats = [self.entrants[entrant] for entrant in seating]
            scores, won = (self._on_plain if self.why_plain else self._on_kernel)(seats, shuffles, number)
            yield Batch(seating, scores, won, won.view(np.uint8).sum(axis=0, dtype=np.uint8))

    def _on_kernel(self, seats: list[Entrant], shuffles: range, number: int) -> _ScoresAndWins:
        from barnful.lab import kernel

        bots = [str(entrant.source) for entrant in seats]
        cards = f"{self.seed} cards {shuffles.start}"
        scores = kernel.play(self.setup, bots, len(shuffles), cards, f"{cards} luck {number}")
        return scores, scores == self.setup.variant.goal.best_of(scores.min(axis=0), scores.max(axis=0))

    def _on_plain(self, seats: list[Entrant], shuffles: range, number: int) -> _ScoresAndWins:
        scores, won = [], np.zeros((len(seats), len(shuffles)), np.bool_)
        for at, shuffle in enumerate(shuffles):
            pile, cards = list(self.setup.deck), f"{self.seed} cards {shuffle}"
            Random(cards).shuffle(pile)
            game = plain.play(self.setup, seats, pile, Random(f"{cards} luck {number}"))
            scores.append(game.scores)
            won[game.winners, at] = True
        return np.array(scores, np.uint8).T, won


def make_plan(
    setup: Setup,
    entrants: tuple[Entrant, ...],
    seatings: Sequence[Seating],
    games: int | None,
    seed: int | None,
    force_plain: bool,
) -> Plan:
    """The plan for at least that many games, on the kernel if it can play them."""
    if games is not None and (not is_whole(games) or not 1 <= games <= MAX_GAMES):
        raise Malformed(f"games must be a whole number from 1 to 10^15, not {quote(games)}")
    if seed is not None and (not is_whole(seed) or seed < 0):
        raise Malformed(f"a seed is a whole number from 0, not {quote(seed)}")
    why_plain = "as asked" if force_plain else _what_the_kernel_lacks(setup, entrants)
    shuffles = -(-int(games or DEFAULT_GAMES[_engine(why_plain)]) // len(seatings))
    seed = secrets.randbelow(10**9) if seed is None else int(seed)
    return Plan(setup, entrants, tuple(seatings), shuffles, seed, why_plain)


def _engine(why_plain: str | None) -> Engine:
    return "plain" if why_plain else "kernel"


def _what_the_kernel_lacks(setup: Setup, entrants: tuple[Entrant, ...]) -> str | None:
    if setup.variant not in KERNEL_VARIANTS:
        return f"the kernel lacks {setup.mode}"
    for entrant in entrants:
        if entrant.source not in KERNEL_BOTS:
            return f"the kernel lacks the bot {entrant.name}"
    try:
        import_module("numba")
    except ImportError:
        return f"the kernel needs Numba; install it with: {extras.install_line('lab')}"
    import_module("barnful.lab.kernel")  # Compiles it or loads it from the cache, before any clock starts.
    return None
