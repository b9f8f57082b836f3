"""The three kinds of move. Chance is one of them, so a game replays without a seed."""

from dataclasses import dataclass
from typing import NamedTuple

from barnful.rules.cards import Card


class Grab(NamedTuple):
    """One player's hand on one stall."""

    seat: int
    stall: int


@dataclass(frozen=True, slots=True)
class Reveal:
    card: Card


@dataclass(frozen=True, slots=True)
class Grabs:
    """A settled round of `race`: the fastest hand on each stall that was grabbed."""

    grabs: tuple[Grab, ...] = ()


@dataclass(frozen=True, slots=True)
class Place:
    stall: int


Move = Reveal | Grabs | Place
