"""One bot for every skill, from playing to lose to playing with care."""

from collections.abc import Sequence
from functools import partial
from numbers import Real
from random import Random
from typing import cast

from barnful.bots.answers import OurBot
from barnful.bots.choices import advantages, best, own_view
from barnful.bots.partner import helpful
from barnful.bots.roles import RivalOrPartner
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
    # A partner always does its best. The goal is what grows with the players there.
    rival = partial(_with_care, along(_CARE, float(skill)))
    return cast(OurBot, RivalOrPartner(f"at_skill({float(skill):g})", rival, helpful))


def along(values: Sequence[float], skill: float) -> float:
    """The value for this skill, on a line through values that are spread evenly from 0 to 1."""
    place = skill * (len(values) - 1)
    below = min(int(place), len(values) - 2)
    return values[below] + (place - below) * (values[below + 1] - values[below])


def _with_care(care: float, game: Game, rng: Random) -> Choice:
    view = own_view(game)
    options = view.options
    aim = view.variant.card_worth * (1 if care >= 1 or rng.random() < care else -1)
    return best(view, options, [aim * each for each in advantages(view, options)], rng)
