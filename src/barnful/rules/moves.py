"""The kinds of move. Chance is one of them, so a game replays without a seed."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple

from barnful.rules.cards import ALL_CARDS, Card
from barnful.rules.rows import STALLS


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


def _plays_by_stalls(card: Card) -> dict[tuple[int, ...], tuple[Play, ...]]:
    plays = [Play(card, stall) for stall in STALLS]
    return {
        stalls: some
        for size in range(len(STALLS) + 1)
        for stalls, some in zip(combinations(STALLS, size), combinations(plays, size), strict=True)
    }


# Each card's plays in each set of stalls. They are made once, because every turn lists some.
PLAYS = {card: _plays_by_stalls(card) for card in ALL_CARDS}


@dataclass(frozen=True, slots=True)
class Finish:
    """The game ends here, and the cards won so far decide."""


Move = Reveal | Grabs | Place | Deal | Play | Finish
Choice = int | Play  # What a bot returns: a stall for the open card, or a card from the hand with its stall.


def move_of(choice: Choice) -> Place | Play:
    return Play(*choice) if isinstance(choice, tuple) else Place(choice)


class Option(NamedTuple):
    """A card in a stall, and what would come of it. It is the same for an open card and one in a hand."""

    card: Card
    stall: int
    take: int  # How many cards the player would take.
    fits: bool  # A card that fits no row may go to any, so an option can be allowed without this.
    against: Literal["misfit", "would_fill"] | None  # Why it is not allowed; None if it is.
