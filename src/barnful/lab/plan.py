"""A run as numbered chunks of shuffles. A chunk's games depend on the plan and its number alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from barnful import extras
from barnful.lab import batches, plain
from barnful.lab.entrants import Entrant
from barnful.lab.winners import ScoresAndWins
from barnful.rules import AVOID, CLASSIC, TOGETHER, Malformed, Setup, is_whole, quote

Engine = Literal["kernel", "batches", "plain"]
Seating = tuple[int, ...]  # The entrant on each seat.

# As in the kernel, which takes Numba to import.
KERNEL_VARIANTS = (CLASSIC, AVOID, TOGETHER)
KERNEL_BOTS = ("random", "gentle", "greedy", "careful")
DEFAULT_GAMES: dict[Engine, int] = {"kernel": 1_000_000, "batches": 20_000, "plain": 2_000}
MAX_GAMES = 10**15

# Long enough to hide a chunk's overhead, short enough for Ctrl-C. The seeds of the kernel and of the
# batches go by chunk, so a change to their figures changes what a seed gives.
_CHUNK_GAMES: dict[Engine, int] = {"kernel": 2**18, "batches": 2**11, "plain": 16}


class Outcomes(NamedTuple):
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
    engine: Engine
    why_plain: str | None

    @property
    def games(self) -> int:
        return self.shuffles * len(self.seatings)

    @property
    def chunks(self) -> range:
        """Each chunk's first shuffle."""
        return range(0, self.shuffles, max(1, _CHUNK_GAMES[self.engine] // len(self.seatings)))

    def shuffles_from(self, start: int) -> range:
        return range(start, min(start + self.chunks.step, self.shuffles))

    def play(self, start: int) -> Iterator[Outcomes]:
        engines = {"kernel": self._on_kernel, "batches": self._in_batches, "plain": self._on_plain}
        played = engines[self.engine](self.shuffles_from(start))
        for seating, (scores, won) in zip(self.seatings, played, strict=True):
            yield Outcomes(seating, scores, won, won.view(np.uint8).sum(axis=0, dtype=np.uint8))

    def _bots(self, seating: Seating) -> list[str]:
        return [str(self.entrants[entrant].source) for entrant in seating]

    def _on_kernel(self, shuffles: range) -> Iterator[ScoresAndWins]:
        from barnful.lab import kernel

        cards = f"{self.seed} cards {shuffles.start}"
        for number, seating in enumerate(self.seatings):
            yield kernel.play(self.setup, self._bots(seating), len(shuffles), cards, f"{cards} luck {number}")

    def _in_batches(self, shuffles: range) -> Iterator[ScoresAndWins]:
        rng = np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=[shuffles.start]))
        yield from batches.play(self.setup, list(map(self._bots, self.seatings)), len(shuffles), rng)

    def _on_plain(self, shuffles: range) -> Iterator[ScoresAndWins]:
        for number, seating in enumerate(self.seatings):
            yield self._one_by_one([self.entrants[entrant] for entrant in seating], shuffles, number)

    def _one_by_one(self, seats: list[Entrant], shuffles: range, number: int) -> ScoresAndWins:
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
    """The plan for at least that many games, on the fastest engine that can play them."""
    if games is not None and (not is_whole(games) or not 1 <= games <= MAX_GAMES):
        raise Malformed(f"games must be a whole number from 1 to 10^15, not {quote(games)}")
    seed = plain.chosen_seed(seed)
    engine, why_plain = _choose_engine(setup, entrants, force_plain)
    shuffles = -(-int(games or DEFAULT_GAMES[engine]) // len(seatings))
    return Plan(setup, entrants, tuple(seatings), shuffles, seed, engine, why_plain)


def _choose_engine(
    setup: Setup, entrants: tuple[Entrant, ...], force_plain: bool
) -> tuple[Engine, str | None]:
    """The engine, and if it is the plain rules, why."""
    if force_plain:
        return "plain", "as asked"
    if setup.variant in batches.SUPPORTED:
        stranger = _first_not_among(entrants, tuple(batches.BOTS))
        return ("plain", f"the batches lack the bot {stranger.name}") if stranger else ("batches", None)
    lack = _what_the_kernel_lacks(setup, entrants)
    return "plain" if lack else "kernel", lack


def _first_not_among(entrants: tuple[Entrant, ...], bots: tuple[str, ...]) -> Entrant | None:
    return next((entrant for entrant in entrants if entrant.source not in bots), None)


def _what_the_kernel_lacks(setup: Setup, entrants: tuple[Entrant, ...]) -> str | None:
    if setup.variant not in KERNEL_VARIANTS:
        return f"the kernel lacks {setup.mode}"
    if stranger := _first_not_among(entrants, KERNEL_BOTS):
        return f"the kernel lacks the bot {stranger.name}"
    try:
        import_module("numba")
    except ImportError:
        return f"the kernel needs Numba; install it with: {extras.install_line('lab')}"
    import_module("barnful.lab.kernel")  # Compiles it or loads it from the cache, before any clock starts.
    return None
