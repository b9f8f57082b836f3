"""How a table, or its host, says no."""

from typing import Literal

from barnful.files import FileFault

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
# Given where the code alone would not tell a person what went wrong.
Reason = Literal[
    FileFault,
    "seat_taken",
    "picture_taken",
    "log_full",
    "damaged_game",
    "too_many_tables",
    "too_many_sockets",
    "coach_busy",
    "coach_failed",
    "cannot_listen",
    "needs_server",
    "small_deck",
    "secret_hands",
]


class Refusal(Exception):
    def __init__(self, code: Code, message: str, reason: Reason | None = None) -> None:
        super().__init__(message)
        self.code: Code = code
        self.reason = reason
