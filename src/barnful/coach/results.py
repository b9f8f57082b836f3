"""A review, as plain values."""

import json
from dataclasses import asdict, dataclass
from typing import Any, Literal, cast

from barnful.rules import Mode

StepKind = Literal["start", "reveal", "grabs", "place", "deal", "play", "finish"]


@dataclass(frozen=True, slots=True)
class JudgedGrab:
    seat: int
    stall: int
    right: bool


@dataclass(frozen=True, slots=True)
class TakenRow:
    seat: int
    stall: int
    cards: tuple[str, ...]  # The row, and last the new card if it went along.


@dataclass(frozen=True, slots=True)
class Advice:
    """A better play from the same hand, judged by what its holder could know."""

    card: str
    stall: int
    cards: float  # How much it is likely to gain on the other players by the end.


@dataclass(frozen=True, slots=True)
class Step:
    """One move of a record, and the table as it stands afterwards."""

    move: int  # From 1; 0 is the start.
    kind: StepKind
    seat: int | None  # Who revealed, placed or played, or was dealt the card.
    card: str | None
    stall: int | None  # Where the card went.
    stalls: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
    left: int  # Cards in the pile.
    chances: tuple[float, ...]  # Per seat, a tie shared. Empty in race and with hands.
    better: int | None
    loss: float  # The chance that the placer gave away.
    mattered: bool
    grabs: tuple[JudgedGrab, ...]
    missed: tuple[int, ...]  # Stalls that the card would have filled and nobody grabbed.
    taken: tuple[TakenRow, ...]
    open: str | None  # The card that is open after the move.
    hands: tuple[tuple[str, ...], ...] = ()  # Per seat. Empty in the modes without hands.
    advice: Advice | None = None
    filled: int | None = None  # How many of the review's `barns` have been filled.


@dataclass(frozen=True, slots=True)
class Review:
    """A record, step by step. For each seat, the first chance plus luck plus skill is the last chance.

    An early finish is neither luck nor skill, so there the sum is the last chance before it.
    """

    mode: Mode
    players: tuple[str, ...]
    steps: tuple[Step, ...]
    luck: tuple[float, ...]  # Per seat, what all reveals did to its chance. Empty without chances.
    skill: tuple[float, ...]  # Per seat, what everybody's placings did to its chance. Empty without chances.
    luck_share: float | None  # None without chances, and before the first card.
    over: bool
    winners: tuple[int, ...]
    barns: int | None = None  # Where all have one goal: how many rows they have to fill.

    def to_json(self) -> dict[str, Any]:
        """What `barnful analyse --json` prints, with lists in place of tuples."""
        return cast(dict[str, Any], json.loads(json.dumps(asdict(self))))
