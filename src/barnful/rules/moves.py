"""The three kinds of move. Chance is one of them, so a game replays without a seed."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from barnful.rules.cards import Card


class Grab(NamedTuple):
    """One player's grab of one stall."""

    seat: int
    stall: int


@dataclass(frozen=True, slots=True)
class Reveal:
    card: Card


@dataclass(frozen=True, slots=True)
class Grabs:
    """A settled round of `race`: the fastest grab of each stall."""

    grabs: tuple[Grab, ...] = ()

    @classmethod
    def fastest(cls, timed: Iterable[tuple[float, Grab]]) -> "Grabs":
        """Settle a round, given each grab with its time. Of equal times, the one listed first counts."""
        first: dict[int, Grab] = {}
        for _, grab in sorted(timed, key=lambda each: each[0]):
            first.setdefault(grab.stall, grab)
        return cls(tuple(first.values()))


@dataclass(frozen=True, slots=True)
class Place:
    stall: int


Move = Reveal | Grabs | Place
