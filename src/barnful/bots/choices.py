"""What a bot knows in any mode, and what each of its options is worth one card ahead."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from random import Random
from typing import cast

from barnful.rules import Card, Choice, Game, IllegalMove, Option, Row, View

_FITS = 1 << 10  # More than any take, so that a row which a card fits beats every row that it does not.


def own_view(game: Game) -> Game:
    """What the seat on turn knows. A bot starts here, so that a whole Game tells it nothing more."""
    if game.legal_stalls:
        return game
    if game.phase != "play":
        raise IllegalMove(
            f"there is no card to {'play' if game.hands else 'place'} in the {game.phase} phase"
        )
    seat = cast(int, game.turn)
    if not game.hands[seat]:
        raise IllegalMove(f"seat {seat} is on turn, and this view does not show its hand")
    return game if isinstance(game, View) and game.seat == seat else game.view(seat)


def best(view: Game, options: Sequence[Option], worths: Sequence[float], rng: Random) -> Choice:
    """One of the options that are worth most."""
    top = max(worths)
    return view.choice_of(rng.choice([options[at] for at, worth in enumerate(worths) if worth == top]))


def advantages(view: Game, options: Sequence[Option]) -> Sequence[float]:
    """Own take less the next player's expected best one, scaled to whole numbers so that ties are exact.

    The expectation is over every hand that the next player may hold. A card off the pile is a hand of one.
    """
    unseen, worth = view.unseen.counts(), view.variant.card_worth
    held = view.hand_sizes[(cast(int, view.turn) + 1) % view.players] if view.hands else min(view.left, 1)
    if not held:
        return [option.take for option in options]
    kinds, hands, sums = tuple(unseen), comb(len(view.unseen), held), []
    now = [_appeal(row, kinds, worth) for row in view.rows]
    for card, stall, take, _, _ in options:
        then = [*now[: stall - 1], _appeal(view.rows[stall - 1].after(card), kinds, worth), *now[stall:]]
        counts: dict[int, int] = {}
        for top, count in zip(map(max, *then), unseen.values(), strict=True):
            gain = top - _FITS if top > _FITS // 2 else top
            counts[gain] = counts.get(gain, 0) + count
        reply = below = 0
        for gain, count in sorted(counts.items()):
            reply += gain * (comb(below + count, held) - comb(below, held))
            below += count
        sums.append(take * hands - worth * reply)
    return sums


@lru_cache(maxsize=32, typed=True)  # Most rows are the same as a turn ago. `typed` tells their kinds apart.
def _appeal(row: Row, cards: tuple[Card, ...], worth: int) -> list[int]:
    """What a row is worth to the holder of each card, and `_FITS` more where the card fits."""
    return [_FITS * row.fits(card) + worth * row.take_with(card) for card in cards]
