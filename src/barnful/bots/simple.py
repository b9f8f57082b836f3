"""The four bots that look one card ahead at most."""

from random import Random

from barnful.bots.choices import Choice, advantages, best, choices, open_card, own_view, take
from barnful.rules import Game

__all__ = ["GENTLE_NOTICES", "careful", "gentle", "greedy", "open_card", "random"]

# How often `gentle` notices that it could fill a row.
GENTLE_NOTICES = 0.3125


def random(game: Game, rng: Random) -> Choice:
    """Any legal choice."""
    return rng.choice(choices(own_view(game)))


def gentle(game: Game, rng: Random) -> Choice:
    """Overlooks most rows that it could take or ought to dodge, and in `avoid` plays to lose."""
    view = own_view(game)
    options = choices(view)
    if view.variant.dodges:
        return best(options, advantages(view, options), rng)
    takes = (rng.random() < GENTLE_NOTICES) == (view.variant.card_worth > 0)
    return best(options, [(take(view, option) > 0) == takes for option in options], rng)


def greedy(game: Game, rng: Random) -> Choice:
    """Takes the longest row that it can; where the fewest cards win none, or else the shortest."""
    view = own_view(game)
    options, worth = choices(view), view.variant.card_worth
    return best(options, [worth * take(view, option) for option in options], rng)


def careful(game: Game, rng: Random) -> Choice:
    """Weighs its own take against what it leaves for the next player."""
    view = own_view(game)
    options, worth = choices(view), view.variant.card_worth
    return best(options, [worth * each for each in advantages(view, options)], rng)
