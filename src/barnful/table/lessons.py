"""The guided games: a few cards in a set order, played on the real rules with a helpful partner.

The learner has seat 0 and may make any legal move. Stalls are interchangeable and the partner always
builds on the fullest row, so the cards teach their rule wherever she has put the earlier ones.
"""

from collections import Counter
from typing import Literal, cast

from barnful.rules import Card, Deck, Game, Mode, dodging_stalls

Topic = Literal[
    "first", "turns", "only_new", "mixed", "one_is_enough", "almost", "fill", "most", "again",
    "fewest", "danger", "dodge", "forced",
    "look", "grab", "grab_any_time",
]  # fmt: skip

_SCRIPTS: dict[Mode, tuple[tuple[str, Topic], ...]] = {
    "classic": (
        ("pony", "first"),
        ("goat", "turns"),
        ("pony", "only_new"),
        ("duck+chicken", "mixed"),
        ("goat+rabbit", "one_is_enough"),
        ("rabbit", "almost"),
        ("mouse", "fill"),
        ("goat", "most"),
        ("mouse", "again"),
    ),
    "avoid": (
        ("goat+rabbit+duck", "fewest"),
        ("pony+chicken", "almost"),
        ("mouse", "danger"),
        ("mouse", "dodge"),
        ("mouse", "danger"),
        ("mouse", "forced"),
    ),
    "race": (
        ("goat+rabbit+duck", "look"),
        ("pony+chicken", "almost"),
        ("mouse", "grab"),
        ("pony+duck+mouse", "look"),
        ("goat+rabbit", "almost"),
        ("chicken", "grab_any_time"),
    ),
}
LEARNER = 0


def deck(mode: Mode) -> Deck:
    return Deck.from_counts(Counter(card for card, _ in _SCRIPTS[mode]))


def next_card(game: Game) -> Card:
    return Card(_SCRIPTS[game.mode][game.card_no][0])


def topic(game: Game) -> Topic | None:
    """What the open card is there to teach."""
    return None if game.card is None else _SCRIPTS[game.mode][game.card_no - 1][1]


def stall_to_grab(game: Game) -> int | None:
    card = cast(Card, game.card)
    return next((stall for stall, row in enumerate(game.rows, 1) if row.is_filled_by(card)), None)


def stall_to_use(game: Game) -> int:
    """Where the lesson wants the open card: on the fullest row, leaving the filling to the learner."""
    card = cast(Card, game.card)
    if game.turn == LEARNER and game.variant.card_worth > 0 and (full := stall_to_grab(game)):
        return full
    return min(dodging_stalls(game.rows, card), key=lambda stall: len(game.row(stall).missing))
