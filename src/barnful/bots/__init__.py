"""A bot is any function `(view, rng) -> stall`, or in the modes with hands `(view, rng) -> (card, stall)`."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import cast

from barnful.bots.answers import OurBot
from barnful.bots.skill import at_skill
from barnful.rules import Malformed, View, quote

__all__ = ["DEFAULT", "GROWING", "NAMES", "SLOW", "Bot", "HandBot", "at_skill", "get"]

Bot = Callable[[View, Random], int]
HandBot = Callable[[View, Random], tuple[str, int]]

# `strong` needs NumPy, so modules are imported on demand.
_MODULES = {
    "gentle": "simple",
    "random": "simple",
    "greedy": "simple",
    "careful": "simple",
    "strong": "strong",
}
NAMES = tuple(_MODULES)
DEFAULT = "gentle"
GROWING = "growing"  # In a seat, with a skill: `at_skill` plays for it.
SLOW = ("strong",)  # These would hold a table up, so they think elsewhere.


def get(name: str) -> OurBot:
    """One of our bots, by its name in `NAMES`. It plays every mode, from a View or a whole Game."""
    if name not in NAMES:
        raise Malformed(f"unknown bot {quote(name)}; the bots are {', '.join(NAMES)}")
    module = import_module(f"{__name__}.{_MODULES[name]}")
    return cast(OurBot, getattr(module, name))
