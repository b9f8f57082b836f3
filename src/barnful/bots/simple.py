"""The four bots that look one card ahead at most."""

from collections.abc import Sequence
from random import Random

from barnful.bots.choices import advantages, best, own_view
from barnful.rules import Choice, Game

# How often `gentle` notices that it could fill a row.
GENTLE_NOTICES = 0.3125


def random(game: Game, rng: Random) -> Choice:
    """Any legal choice."""
    # `own_view` is only asked to say why there is no choice.
    choices: Sequence[Choice] = game.legal_stalls or game.legal_plays or own_view(game).legal_plays
    return rng.choice(choices)


def gentle(game: Game, rng: Random) -> Choice:
    """Overlooks most rows that it could take or ought to dodge, and in `avoid` plays to lose."""
    view = own_view(game)
    options = view.options
    if view.variant.dodges:
        return best(view, options, advantages(view, options), rng)
    takes = (rng.random() < GENTLE_NOTICES) == (view.variant.card_worth > 0)
    return best(view, options, [(option.take > 0) == takes for option in options], rng)


def greedy(game: Game, rng: Random) -> Choice:
    """Takes the longest row that it can; where the fewest cards win none, or else the shortest."""
    view = own_view(game)
    options, worth = view.options, view.variant.card_worth
    return best(view, options, [worth * option.take for option in options], rng)


def careful(game: Game, rng: Random) -> Choice:
    """Weighs its own take against what it leaves for the next player."""
    view = own_view(game)
    options, worth = view.options, view.variant.card_worth
    return best(view, options, [worth * each for each in advantages(view, options)], rng)
