"""The move that `strong` would choose, with the most telling thing that is true of it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, cast

from barnful import bots
from barnful.bots.simple import open_card
from barnful.rules import AVOID, CLASSIC, LONGEST_ROW, STALLS, Card, Game, IllegalMove, Play, View, in_order

RATED = (CLASSIC, AVOID)  # Where placings decide the game, so that the coach can say which is better.
NEARLY_FULL = 2  # Animals missing, at most.


Reason = Literal[
    "only", "fills", "shortest", "would_fill", "leaves", "nearly_full", "roomy", "brings", "any",
    "prepares", "matches", "fifth", "would_be_sixth", "cheapest", "takes",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Hint:
    """A good move, and something true about it that a child can be shown."""

    stall: int
    reason: Reason
    other: int | None  # The stall that "leaves", "would_fill" and "would_be_sixth" warn of.
    animals: tuple[str, ...]  # The animals that the reason speaks of.
    cards: int  # How many cards this placing takes.
    card: str | None = None  # With hands, the card to play.


def has_hint(game: Game) -> bool:
    if game.hands:
        return game.phase == "play"
    return game.card is not None and game.variant in RATED


def hint(game: Game) -> Hint:
    """Where to place the open card, or what to play from the hand, and why. One view always gets one hint."""
    from barnful.bots.strong import best_stalls

    if game.hands:
        if not has_hint(game):
            raise IllegalMove(f"there is no card to play in the {game.phase} phase")
        view = game.view(game.turn)
        return explain_play(view, *cast(Play, bots.get("strong")(view, Random(0))))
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


def with_open(view: View, card: Card) -> Game:
    """As if the card had been revealed, for what only asks where a card fits."""
    return Game._make(view)._replace(card=card, legal_stalls=view.stalls_for(card))


def explain_play(view: View, card: Card, stall: int) -> Hint:
    """The first reason that holds for this legal play. It names no animal but those of the own hand."""
    if view.variant.matches:
        return _explain_match(view, card, stall)
    said, kept = explain(with_open(view, card), stall), list(view.hand)
    kept.remove(card)
    lacking = view.row(stall).missing - card.animals
    filler = next((each for each in kept if lacking <= each.animals), None)
    if filler and view.variant.card_worth > 0 and not said.cards:
        return Hint(stall, "prepares", None, in_order(filler.animals), 0, card)
    # What these say is missing can be seen in the row.
    is_about_missing = said.reason in ("leaves", "nearly_full", "roomy")
    return replace(said, card=card, animals=() if is_about_missing else said.animals)


def _explain_match(view: View, card: Card, stall: int) -> Hint:
    row, takes = view.row(stall), {each: view.take_with(card, each) for each in view.stalls_for(card)}
    other = next((each for each, cards in takes.items() if cards), None)
    reason: Reason
    if takes[stall]:
        reason = "cheapest" if takes[stall] == min(takes.values()) < max(takes.values()) else "takes"
    elif other:
        reason = "would_be_sixth"
    else:
        reason = "fifth" if len(row.cards) == LONGEST_ROW - 1 else "matches"
    shared = in_order(row.cards[-1].animals & card.animals)
    return Hint(stall, reason, other if reason == "would_be_sixth" else None, shared, takes[stall], card)


def _fillers(game: Game, stall: int) -> int:
    """How many cards in the pile would fill the stall, if the open card went there and did not fill it."""
    lacking = game.row(stall).missing - open_card(game).animals
    return sum(lacking <= card.animals for card in game.unseen) if lacking else 0
