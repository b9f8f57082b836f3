"""The four bots that look one card ahead at most."""

from collections.abc import Callable
from random import Random

from barnful.rules import Card, Game, IllegalMove, Row, fitting_stalls

# How often `gentle` notices that it could fill a row.
GENTLE_NOTICES = 0.3125


def random(game: Game, rng: Random) -> int:
    """Any legal stall."""
    open_card(game)
    return rng.choice(game.legal_stalls)


def gentle(game: Game, rng: Random) -> int:
    """Overlooks most rows that it could fill, and in `avoid` plays to lose."""
    if game.variant.card_worth < 0:
        return _best(game, rng, lambda stall: _advantage(game, stall))
    notices = rng.random() < GENTLE_NOTICES
    return _best(game, rng, lambda stall: (_take(game, stall) > 0) == notices)


def greedy(game: Game, rng: Random) -> int:
    """Takes the longest row that it can fill; in `avoid` none, or else the shortest."""
    card_worth = game.variant.card_worth
    return _best(game, rng, lambda stall: card_worth * _take(game, stall))


def careful(game: Game, rng: Random) -> int:
    """Weighs its own take against what it leaves for the next player."""
    card_worth = game.variant.card_worth
    return _best(game, rng, lambda stall: card_worth * _advantage(game, stall))


def open_card(game: Game) -> Card:
    """The card that a bot is asked to place."""
    if game.card is None or not game.legal_stalls:
        raise IllegalMove(f"there is no card to place in the {game.phase} phase")
    return game.card


def _best(game: Game, rng: Random, worth: Callable[[int], int]) -> int:
    open_card(game)
    worths = {stall: worth(stall) for stall in game.legal_stalls}
    top = max(worths.values())
    return rng.choice([stall for stall, value in worths.items() if value == top])


def _take(game: Game, stall: int) -> int:
    return game.rows[stall - 1].take_with(open_card(game))


def _advantage(game: Game, stall: int) -> int:
    """Own take less the next player's expected one, times the pile's size so that ties are exact."""
    rows = game.place(stall).rows
    take = _longest_take if game.variant.card_worth > 0 else _shortest_take
    left = sum(count * take(rows, card) for card, count in game.unseen.counts().items())
    return _take(game, stall) * max(len(game.unseen), 1) - left


def _longest_take(rows: tuple[Row, ...], card: Card) -> int:
    return max(row.take_with(card) for row in rows)


def _shortest_take(rows: tuple[Row, ...], card: Card) -> int:
    return min(rows[stall - 1].take_with(card) for stall in fitting_stalls(rows, card))
