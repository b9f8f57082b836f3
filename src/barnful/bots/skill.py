"""One bot for every skill, from playing to lose to playing with care."""

from typing import cast

from barnful.bots import simple
from barnful.bots.answers import OurBot
from barnful.rules import Malformed, quote


def check_skill(skill: object) -> None:
    if isinstance(skill, bool) or not isinstance(skill, int | float) or not 0 <= skill <= 1:
        raise Malformed(f"a skill is a number from 0 to 1, not {quote(skill)}")


def at_skill(skill: float) -> OurBot:
    check_skill(skill)
    return cast(
        OurBot, lambda game, rng: (simple.careful if rng.random() < skill else simple.gentle)(game, rng)
    )
