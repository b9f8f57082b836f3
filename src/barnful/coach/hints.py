"""The move that `strong` would choose, with the most telling thing that is true of it."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from barnful import bots
from barnful.bots.choices import own_view
from barnful.rules import Game, IllegalMove, Option, View, in_order, move_of

if TYPE_CHECKING:
    from _typeshed import SupportsLenAndGetItem

T = TypeVar("T")
NEARLY_FULL = 2  # Animals missing, at most.


HintReason = Literal[
    "only", "fills", "shortest", "would_fill", "leaves", "nearly_full", "roomy", "brings", "any",
    "prepares", "matches", "fifth", "would_be_sixth", "cheapest", "takes",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Hint:
    """A good move, and something true about it that a child can be shown."""

    stall: int
    reason: HintReason
    other: int | None  # The stall that "leaves", "would_fill" and "would_be_sixth" warn of.
    animals: tuple[str, ...]  # The animals that the reason speaks of.
    cards: int  # How many cards this placing takes.
    card: str | None = None  # With hands, the card to play.


class _Why(NamedTuple):
    reason: HintReason
    animals: Collection[str]
    other: int | None = None


class _FirstOfEquals(Random):
    """Makes a bot choose the lowest of the stalls that are equally good."""

    def choice(self, seq: "SupportsLenAndGetItem[T]") -> T:
        return seq[0]


def has_hint(game: Game) -> bool:
    return game.phase in ("place", "play") and not game.variant.grabs


def hint(game: Game) -> Hint:
    """Where to place the open card, or what to play from the hand, and why. One view always gets one hint."""
    if game.variant.grabs:
        raise IllegalMove(f"there are no hints in {game.mode}")
    view = own_view(game).view(game.turn)
    choice = bots.get("strong")(view, _FirstOfEquals() if view.card else Random(0))
    return explain(view, view.option_of(move_of(choice)))


def explain(view: View, option: Option) -> Hint:
    """The first reason that holds for this allowed option. With hands it names only the hand's animals."""
    reason, animals, other = (_for_a_match if view.variant.matches else _for_six_animals)(view, option)
    is_held = option.card in view.hand
    if is_held and reason in ("leaves", "nearly_full", "roomy"):  # The row shows what these say is missing.
        animals = ()
    return Hint(option.stall, reason, other, in_order(animals), option.take, option.card if is_held else None)


def _for_six_animals(view: View, option: Option) -> _Why:
    card, row, avoid = option.card, view.row(option.stall), view.variant.card_worth < 0
    options = view.options_for(card)
    allowed, taking = [each for each in options if not each.against], [each for each in options if each.take]
    brought, lacking = row.missing & card.animals, row.missing - card.animals
    kept = list(view.hand or [card])
    kept.remove(card)
    if not avoid and not option.take and (filler := next((c for c in kept if lacking <= c.animals), None)):
        return _Why("prepares", filler.animals)
    if len(allowed) == 1:
        return _Why("only", brought)
    if option.take:
        return _Why("shortest" if avoid and _takes_least(option, taking) else "fills", brought)
    if not option.fits:
        return _Why("any", card.animals)
    if view.variant.goal.is_shared:  # A partner takes nothing away, so there is no stall to beware of.
        return _Why("nearly_full", lacking) if len(lacking) <= NEARLY_FULL else _Why("brings", brought)
    if avoid and taking:
        other = max(taking, key=lambda each: each.take).stall
        return _Why("would_fill", view.row(other).missing, other)
    if _fillers(view, option):
        nearly_full = avoid and len(lacking) <= NEARLY_FULL
        return _Why("nearly_full", lacking) if nearly_full else _Why("brings", brought)
    riskiest = max(allowed, key=lambda each: _fillers(view, each))
    if not avoid and _fillers(view, riskiest):
        return _Why("leaves", view.row(riskiest.stall).missing - card.animals, riskiest.stall)
    return _Why("roomy", lacking) if view.unseen else _Why("brings", brought)


def _for_a_match(view: View, option: Option) -> _Why:
    row, allowed = view.row(option.stall), [each for each in view.options if each.card == option.card]
    shared = row.deciding_animals & option.card.animals
    if option.take:
        return _Why("cheapest" if _takes_least(option, allowed) else "takes", shared)
    if other := next((each.stall for each in allowed if each.take), None):
        return _Why("would_be_sixth", shared, other)
    return _Why("fifth" if row.room == 1 else "matches", shared)


def _takes_least(option: Option, among: Collection[Option]) -> bool:
    takes = [each.take for each in among]
    return option.take == min(takes) < max(takes)


def _fillers(view: View, option: Option) -> int:
    """How many unseen cards would fill the row after this option. None, if the option itself takes it."""
    row = view.row(option.stall).after(option.card)
    return 0 if option.take else sum(map(row.is_filled_by, view.unseen))
