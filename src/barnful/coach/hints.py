"""The stall that `strong` would choose, with the most telling thing that is true of it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from barnful.bots.simple import open_card
from barnful.rules import AVOID, CLASSIC, STALLS, Game, IllegalMove, in_order

RATED = (CLASSIC, AVOID)  # Where placings decide the game, so that the coach can say which is better.
NEARLY_FULL = 2  # Animals missing, at most.


Reason = Literal["only", "fills", "shortest", "would_fill", "leaves", "nearly_full", "roomy", "brings", "any"]


@dataclass(frozen=True, slots=True)
class Hint:
    """A good stall for the open card, and something true about it that a child can be shown."""

    stall: int
    reason: Reason
    other: int | None  # The stall that "leaves" and "would_fill" warn of.
    animals: tuple[str, ...]  # The animals that the reason speaks of.
    cards: int  # How many cards this placing takes.


def has_hint(game: Game) -> bool:
    return game.card is not None and game.variant in RATED


def hint(game: Game) -> Hint:
    """Where to place the open card in `classic` or `avoid`, and why. One position always gets one hint."""
    from barnful.bots.strong import best_stalls

    if game.variant not in RATED:
        raise IllegalMove(f"there are no hints in {game.mode}")
    view = game.view(game.turn)
    return explain(view, best_stalls(view)[0])


def explain(game: Game, stall: int) -> Hint:
    """The first reason that holds for placing the open card in this legal stall."""
    card, row, avoid = open_card(game), game.row(stall), game.variant.card_worth < 0
    takes = {each: game.row(each).take_with(card) for each in STALLS if game.row(each).is_filled_by(card)}
    brought, lacking = row.missing & card.animals, row.missing - card.animals

    def because(reason: Reason, animals: Collection[str] = (), other: int | None = None) -> Hint:
        return Hint(stall, reason, other, in_order(animals), takes.get(stall, 0))

    if len(game.legal_stalls) == 1:
        return because("only", brought)
    if stall in takes:
        shortest = avoid and takes[stall] == min(takes.values()) < max(takes.values())
        return because("shortest" if shortest else "fills", brought)
    if not brought:
        return because("any", card.animals)
    if avoid and takes:
        other = max(takes, key=takes.__getitem__)
        return because("would_fill", game.row(other).missing, other)
    if _fillers(game, stall):
        nearly_full = avoid and len(lacking) <= NEARLY_FULL
        return because("nearly_full", lacking) if nearly_full else because("brings", brought)
    other = max(game.legal_stalls, key=lambda each: _fillers(game, each))
    if not avoid and _fillers(game, other):
        return because("leaves", game.row(other).missing - card.animals, other)
    return because("roomy", lacking) if game.unseen else because("brings", brought)


def _fillers(game: Game, stall: int) -> int:
    """How many cards in the pile would fill the stall, if the open card went there and did not fill it."""
    lacking = game.row(stall).missing - open_card(game).animals
    return sum(lacking <= card.animals for card in game.unseen) if lacking else 0
