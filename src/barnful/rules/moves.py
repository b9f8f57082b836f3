"""The kinds of move. Chance is one of them, so a game replays without a seed."""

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


@dataclass(frozen=True, slots=True)
class Deal:
    """The pile's top card goes to whichever hand or row the rules say."""

    card: Card


class Play(NamedTuple):
    """A card from the hand. It is also what a bot returns in the modes with hands."""

    card: Card
    stall: int


@dataclass(frozen=True, slots=True)
class Finish:
    """The game ends here, and the cards won so far decide."""


Move = Reveal | Grabs | Place | Deal | Play | Finish
