"""What a bot may do in any mode, and what each choice is worth one card ahead."""

from collections.abc import Callable, Sequence
from math import comb
from random import Random
from typing import cast

from barnful.rules import Card, Game, IllegalMove, Play, Row, View, fitting_stalls
from barnful.rules.matching import follows, takes_row

Choice = int | Play  # A stall for the open card, or a card from the hand with its stall.

_FITS = 1 << 10  # More than any take, so that a row which a card fits beats every row that it does not.


def open_card(game: Game) -> Card:
    """The card that a bot is asked to place."""
    if game.card is None or not game.legal_stalls:
        raise IllegalMove(f"there is no card to place in the {game.phase} phase")
    return game.card


def own_view(game: Game) -> Game:
    """What the seat on turn knows. A bot starts here, so that a whole Game tells it nothing more."""
    if not game.hands:
        open_card(game)
        return game
    if game.phase != "play":
        raise IllegalMove(f"there is no card to play in the {game.phase} phase")
    seat = cast(int, game.turn)
    if not game.hands[seat]:
        raise IllegalMove(f"seat {seat} is on turn, and this view does not show its hand")
    return game if isinstance(game, View) and game.seat == seat else game.view(seat)


def choices(view: Game) -> Sequence[Choice]:
    if not view.hands:
        return view.legal_stalls
    return [Play(card, stall) for card, stalls in sorted(view.plays.items()) for stall in stalls]


def best(options: Sequence[Choice], worths: Sequence[int], rng: Random) -> Choice:
    top = max(worths)
    return rng.choice([option for option, worth in zip(options, worths, strict=True) if worth == top])


def take(view: Game, choice: Choice) -> int:
    """How many cards the choice takes."""
    if isinstance(choice, Play):
        return view.take_with(*choice)
    return view.rows[choice - 1].take_with(open_card(view))


def advantages(view: Game, options: Sequence[Choice]) -> list[int]:
    """Own take less the next player's expected best one, scaled to whole numbers so that ties are exact."""
    if view.hands:
        return _with_hands(view, cast(Sequence[Play], options))
    reply = _longest_take if view.variant.card_worth > 0 else _shortest_take
    unseen, scale = view.unseen.counts().items(), max(len(view.unseen), 1)

    def advantage(stall: int) -> int:
        rows = view.place(stall).rows
        return take(view, stall) * scale - sum(count * reply(rows, card) for card, count in unseen)

    return [advantage(stall) for stall in cast(Sequence[int], options)]


def _longest_take(rows: tuple[Row, ...], card: Card) -> int:
    return max(row.take_with(card) for row in rows)


def _shortest_take(rows: tuple[Row, ...], card: Card) -> int:
    return min(rows[stall - 1].take_with(card) for stall in fitting_stalls(rows, card))


def _with_hands(view: Game, plays: Sequence[Play]) -> list[int]:
    """The sum is over every hand that the next player may hold."""
    held = view.hand_sizes[(cast(int, view.turn) + 1) % view.players]
    if not held:
        return [view.take_with(*play) for play in plays]
    unseen, worth, hands = view.unseen.counts(), view.variant.card_worth, comb(len(view.unseen), held)
    appeal = _appeal(view, list(unseen))
    now = [appeal(row) for row in view.rows]
    sums = []
    for card, stall in plays:
        then = [*now[: stall - 1], appeal(view.play_card(card, stall).row(stall)), *now[stall:]]
        counts: dict[int, int] = {}
        for top, count in zip(map(max, *then), unseen.values(), strict=True):
            gain = top - _FITS if top > _FITS // 2 else top
            counts[gain] = counts.get(gain, 0) + count
        reply = below = 0
        for gain, count in sorted(counts.items()):
            reply += gain * (comb(below + count, held) - comb(below, held))
            below += count
        sums.append(view.take_with(card, stall) * hands - worth * reply)
    return sums


def _appeal(view: Game, cards: Sequence[Card]) -> Callable[[Row], list[int]]:
    """What a row is worth to the holder of each card, and `_FITS` more where the card fits."""
    worth = view.variant.card_worth
    if view.variant.matches:
        return lambda row: [
            _FITS * follows(row, card) + worth * len(row.cards) * takes_row(row, card) for card in cards
        ]
    return lambda row: [
        0 if row.missing.isdisjoint(card.animals) else _FITS + worth * row.take_with(card) for card in cards
    ]
