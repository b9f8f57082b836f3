"""How a table, or its host, says no."""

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
