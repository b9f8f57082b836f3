"""One bot for every skill, from playing to lose to playing with care."""

from collections.abc import Sequence
from numbers import Real
from random import Random
from typing import cast

from barnful.bots.answers import OurBot
from barnful.bots.choices import Choice, advantages, best, choices, own_view
from barnful.rules import Game, Malformed, quote

# How often it plays to win, at each eighth. From the second on, its wins against `greedy` rise evenly. The
# first is nearly flat, since a child who never fills a row loses to a robot that fills one in fifty.
_CARE = (0, 0.004, 0.24, 0.45, 0.59, 0.69, 0.8, 0.9, 1)


def check_skill(skill: object) -> None:
    if isinstance(skill, bool) or not isinstance(skill, Real) or not 0 <= cast(float, skill) <= 1:
        raise Malformed(f"a skill is a number from 0 to 1, not {quote(skill)}")


def at_skill(skill: float) -> OurBot:
    """A bot for every mode. At 0 it makes the choice that `careful` likes least, and at 1 it is `careful`."""
    check_skill(skill)
    return cast(OurBot, _AtSkill(float(skill)))


def along(values: Sequence[float], skill: float) -> float:
    """The value for this skill, on a line through values that are spread evenly from 0 to 1."""
    place = skill * (len(values) - 1)
    below = min(int(place), len(values) - 2)
    return values[below] + (place - below) * (values[below + 1] - values[below])


class _AtSkill:
    """Unlike a closure, it can be sent to another process."""

    def __init__(self, skill: float) -> None:
        self.__name__ = f"at_skill({skill:g})"
        self._care = along(_CARE, skill)

    def __call__(self, game: Game, rng: Random) -> Choice:
        view = own_view(game)
        options = choices(view)
        aim = view.variant.card_worth * (1 if self._care >= 1 or rng.random() < self._care else -1)
        return best(options, [aim * each for each in advantages(view, options)], rng)
