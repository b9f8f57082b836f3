"""How bots grab in `race`: late, sometimes not at all, and now and then wrongly, as people do."""

from random import Random
from typing import NamedTuple

from barnful.bots.skill import along
from barnful.rules import Game


class PlannedGrab(NamedTuple):
    stall: int
    delay: float  # Seconds after the reveal.


class _Reflexes(NamedTuple):
    notices: float  # The chance of seeing a row that the card fills.
    blunders: float  # The chance of grabbing a row that is one animal short of that.
    fastest: float
    slowest: float


_REFLEXES = {
    "gentle": _Reflexes(0.35, 0.08, 2.3, 2.9),
    "random": _Reflexes(0.50, 0.12, 1.7, 2.8),
    "greedy": _Reflexes(0.80, 0.08, 1.3, 2.3),
    "careful": _Reflexes(0.90, 0.02, 1.0, 1.8),
    "strong": _Reflexes(0.97, 0.01, 0.6, 1.1),
}
_BY_SKILL = (_Reflexes(0.02, 0.12, 2.7, 3.0), *_REFLEXES.values())  # Spread evenly from 0 to 1.


def plan_grab(name: str, game: Game, rng: Random, skill: float | None = None) -> PlannedGrab | None:
    """What the bot will do about the card just revealed.

    A skill sets the reflexes, whatever the name. Without one, a bot that is not ours reacts like `greedy`.
    """
    card, reflexes = game.card, _REFLEXES.get(name, _REFLEXES["greedy"])
    if skill is not None:
        reflexes = _Reflexes(*(along(values, skill) for values in zip(*_BY_SKILL, strict=True)))
    if card is None:
        return None
    full = [stall for stall, row in enumerate(game.rows, 1) if row.is_filled_by(card)]
    nearly = [stall for stall, row in enumerate(game.rows, 1) if len(row.missing - card.animals) == 1]
    if full and rng.random() < reflexes.notices:
        stall = max(full, key=lambda stall: len(game.row(stall).cards))
    elif nearly and rng.random() < reflexes.blunders:
        stall = rng.choice(nearly)
    else:
        return None
    return PlannedGrab(stall, rng.uniform(reflexes.fastest, reflexes.slowest))


def without_filling(game: Game, stall: int, rng: Random) -> int:
    """The bot's choice, or another stall if that would fill a row which it has just overlooked."""
    harmless = [option.stall for option in game.options if not option.take]
    return stall if stall in harmless or not harmless else rng.choice(harmless)
