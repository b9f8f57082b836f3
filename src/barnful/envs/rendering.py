"""The render modes that PettingZoo and Gymnasium have in common."""

from typing import Any

from gymnasium import logger

from barnful.rules import Game, Malformed, quote
from barnful.terminal import describe

RENDERING: dict[str, Any] = {"render_modes": ["human", "ansi"], "render_fps": 1}


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDERING["render_modes"]:
        raise Malformed(f"render_mode is human, ansi or None, not {quote(mode)}")
    return mode


def render(game: Game, mode: str | None, seat: int | None = None) -> str | None:
    """`ansi` returns the table as text, and `human` prints it. It shows no hand but that seat's."""
    if mode == "ansi":
        return describe(game.view(seat))
    if mode == "human":
        print(describe(game.view(seat)), end="\n\n")
    else:
        logger.warn("render() does nothing without a render_mode")
    return None
