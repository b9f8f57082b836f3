"""A bot is any function `(view, rng) -> stall`, or in the modes with hands `(view, rng) -> (card, stall)`."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from random import Random
from typing import cast

from barnful.bots import partner, simple
from barnful.bots.answers import OurBot
from barnful.bots.roles import RivalOrPartner, Way
from barnful.bots.skill import at_skill
from barnful.rules import Malformed, View, quote

__all__ = ["DEFAULT", "GROWING", "NAMES", "SLOW", "Bot", "HandBot", "at_skill", "get"]

Bot = Callable[[View, Random], int]
HandBot = Callable[[View, Random], tuple[str, int]]

# Each bot's module, and how it plays where all have one goal. `strong` needs NumPy, so modules are imported
# on demand. A gentle partner overlooks nothing, since that would be no kindness.
_BOTS: dict[str, tuple[str, Way]] = {
    "gentle": ("simple", simple.greedy),
    "random": ("simple", simple.random),
    "greedy": ("simple", simple.greedy),
    "careful": ("simple", partner.helpful),
    "strong": ("strong", partner.foresighted),
}
NAMES = tuple(_BOTS)
DEFAULT = "gentle"
GROWING = "growing"  # In a seat, with a skill: `at_skill` plays for it.
SLOW = ("strong",)  # These would hold a table up, so they think elsewhere.


def get(name: str) -> OurBot:
    """One of our bots, by its name in `NAMES`. It plays every mode, from a View or a whole Game."""
    if name not in NAMES:
        raise Malformed(f"unknown bot {quote(name)}; the bots are {', '.join(NAMES)}")
    return cast(OurBot, _made(name))


@cache
def _made(name: str) -> Way:
    module, as_partner = _BOTS[name]
    as_rival = getattr(import_module(f"{__name__}.{module}"), name)
    return as_partner if as_rival is as_partner else RivalOrPartner(name, as_rival, as_partner)
