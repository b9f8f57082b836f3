"""One bot for every skill, from playing to lose to playing with care."""

from collections.abc import Sequence
from numbers import Real
from random import Random
from typing import cast

from barnful.bots.answers import OurBot
from barnful.bots.choices import advantages, best, own_view
from barnful.rules import Choice, Game, Malformed, quote

# How often the bot plays to win, at each eighth of skill. From the second value on, its wins against `greedy`
# rise evenly. The first step is nearly flat, because a child who never fills a row already loses to a robot
# that fills one in fifty.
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
    """The bot that `at_skill` returns. It is a class because a closure cannot be sent to another process."""

    def __init__(self, skill: float) -> None:
        self.__name__ = f"at_skill({skill:g})"
        self._care = along(_CARE, skill)

    def __call__(self, game: Game, rng: Random) -> Choice:
        view = own_view(game)
        options = view.options
        # A partner always does its best. The goal is what grows with the players there.
        cares = view.variant.goal.is_shared or self._care >= 1 or rng.random() < self._care
        aim = view.variant.card_worth * (1 if cares else -1)
        return best(view, options, [aim * each for each in advantages(view, options)], rng)
