"""A review, as plain values: `dataclasses.asdict` of each is its JSON."""

from dataclasses import dataclass
from typing import Literal

from barnful.rules import Mode

StepKind = Literal["start", "reveal", "grabs", "place"]


@dataclass(frozen=True, slots=True)
class JudgedGrab:
    seat: int
    stall: int
    right: bool


@dataclass(frozen=True, slots=True)
class TakenRow:
    seat: int
    stall: int
    cards: tuple[str, ...]  # The row, and last the open card if it went along.


@dataclass(frozen=True, slots=True)
class Step:
    """One move of a record, and the table as it stands afterwards."""

    move: int  # From 1; 0 is the start.
    kind: StepKind
    seat: int | None  # Who revealed or placed.
    card: str | None
    stall: int | None  # Where the card was placed.
    stalls: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
    left: int  # Cards in the pile.
    chances: tuple[float, ...]  # Per seat, a tie shared. Empty in race.
    better: int | None
    loss: float  # The chance that the placer gave away.
    mattered: bool
    grabs: tuple[JudgedGrab, ...]
    missed: tuple[int, ...]  # Stalls that the card would have filled and nobody grabbed.
    taken: tuple[TakenRow, ...]
    open: str | None  # The card that is open after the move.


@dataclass(frozen=True, slots=True)
class Review:
    """A record, step by step. For each seat, the first chance plus luck plus skill is the last chance."""

    mode: Mode
    players: tuple[str, ...]
    steps: tuple[Step, ...]
    luck: tuple[float, ...]  # Per seat, what all reveals did to its chance. Empty in race.
    skill: tuple[float, ...]  # Per seat, what everybody's placings did to its chance. Empty in race.
    luck_share: float | None  # None in race, and before the first move.
    over: bool
    winners: tuple[int, ...]
