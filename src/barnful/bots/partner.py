"""How a bot helps where all have one goal: it wastes as few of the scarce animals as it can."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import factorial
from random import Random

from barnful.bots.choices import best, own_view
from barnful.rules import ANIMALS, Card, Choice, Game, Option, Row
from barnful.rules.rows import fitting_stalls
from barnful.rules.together import BARNS

PER_EMPTY_PLACE = 0.25  # What a place that stays empty costs, where wasting the scarcest animal costs 1.
EXACT_FROM = 5  # With so many cards in the pile, or fewer, every order of them can be tried.


def helpful(game: Game, rng: Random) -> Choice:
    """Chooses the option that helps the team most."""
    view = own_view(game)
    options = view.options
    return best(view, options, helpfulness(view, options), rng)


def foresighted(game: Game, rng: Random) -> Choice:
    """Plays as `helpful`, but tries every order of the last cards."""
    return rng.choice(best_stalls(own_view(game)))


def helpfulness(view: Game, options: Sequence[Option]) -> list[float]:
    """What each option is worth to the team.

    Every barn needs one of each animal, so the scarcest one limits how many can be filled. An animal is
    wasted in a row that has it already, and that matters half as much for each spare one that there is.
    """
    supply = Counter(animal for card in view.unseen for animal in card.animals)
    supply.update(animal for row in view.rows for animal in row.deciding_animals)
    supply.update(animal for card in {option.card for option in options} for animal in card.animals)
    scarcest = min(supply[animal] for animal in ANIMALS)

    def cost(card: Card, row: Row) -> float:
        waste = sum(0.5 ** (supply[animal] - scarcest) for animal in card.animals - row.missing)
        return waste + PER_EMPTY_PLACE * len(row.missing - card.animals)

    return [-cost(option.card, view.row(option.stall)) for option in options]


def best_stalls(view: Game) -> tuple[int, ...]:
    """The most helpful stalls for the open card. Near the end, only those with the best chance count."""
    options = view.options
    orders = _winning_orders(view, options) if view.left <= EXACT_FROM else [0] * len(options)
    worths = list(zip(orders, helpfulness(view, options), strict=True))
    return tuple(option.stall for option, worth in zip(options, worths, strict=True) if worth == max(worths))


def _winning_orders(view: Game, options: Sequence[Option]) -> list[int]:
    """For each option, in how many orders of the pile the goal is reached if all play their best."""

    @cache
    def after_placing(rows: tuple[Row, ...], pile: tuple[Card, ...], needed: int) -> int:
        if needed <= 0 or needed > len(pile):
            return factorial(len(pile)) if needed <= 0 else 0
        total = 0
        for at, card in enumerate(pile):
            rest = pile[:at] + pile[at + 1 :]
            total += max(placing(rows, card, stall, rest, needed) for stall in fitting_stalls(rows, card))
        return total

    def placing(rows: tuple[Row, ...], card: Card, stall: int, pile: tuple[Card, ...], needed: int) -> int:
        # Only what the rows lack matters, and not in which stall, so equal positions are searched once.
        lacking = [row.after(card).missing if at == stall else row.missing for at, row in enumerate(rows, 1)]
        alike = tuple(Row((), missing, missing) for missing in sorted(lacking, key=sorted))
        return after_placing(alike, pile, needed - rows[stall - 1].is_filled_by(card))

    needed = BARNS.rows_to_fill(view.setup) - BARNS.rows_filled(view)
    return [placing(view.rows, option.card, option.stall, view.unseen.cards, needed) for option in options]
