"""What players ask of a table, in the shape of the messages that carry it, and how a table refuses."""

from dataclasses import dataclass
from typing import Literal

Code = Literal[
    "stale",
    "not_your_turn",
    "illegal",
    "too_early",
    "too_late",
    "malformed",
    "forbidden",
    "unavailable",
    "too_fast",
    "gone",
]


class Refusal(Exception):
    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code: Code = code


@dataclass(frozen=True, slots=True)
class DrawCommand:
    seq: int
    type: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class PlaceCommand:
    stall: int
    seq: int
    type: Literal["place"] = "place"


@dataclass(frozen=True, slots=True)
class UndoCommand:
    seq: int
    type: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class GrabCommand:
    seat: int
    stall: int
    card_no: int
    reaction_ms: int
    type: Literal["grab"] = "grab"


@dataclass(frozen=True, slots=True)
class RematchCommand:
    seq: int
    type: Literal["rematch"] = "rematch"


@dataclass(frozen=True, slots=True)
class HandOverCommand:
    """The host frees a seat for a new device, gives it to a bot, or takes it."""

    seat: int
    to: Literal["device", "bot", "host"]
    seq: int
    bot: str | None = None
    type: Literal["hand_over"] = "hand_over"


@dataclass(frozen=True, slots=True)
class SettingsCommand:
    """The host changes what is given and leaves the rest."""

    seq: int
    hints: bool | None = None
    look_ms: int | None = None
    type: Literal["settings"] = "settings"


Command = (
    DrawCommand
    | PlaceCommand
    | UndoCommand
    | GrabCommand
    | RematchCommand
    | HandOverCommand
    | SettingsCommand
)
