"""The guided games with cards in hand. Each function takes one seat's view, so the owl gives nothing away.

Cards are dealt in the script's order, and the finger points at the oldest one that does no harm. The learner
may choose any other, so the owl has a sentence ready for each.
"""

from barnful.rules import Card, Option, Play, View
from barnful.table import lessons, topics
from barnful.table.ledger import LastMove
from barnful.table.lessons import LEARNER
from barnful.table.topics import Point


def option_to_use(view: View) -> Option:
    """The best take or the safest card. Where cards are unwanted, the partner plays its oldest card."""
    options = [option_for(view, card) for card in view.hand]
    if view.turn != LEARNER and view.variant.card_worth < 0:
        return options[0]
    return max(options, key=lambda option: _wish(view) * option.take)


def option_for(view: View, card: Card) -> Option:
    """Where the lesson wants this card: of the stalls that suit the player best, the fullest."""
    options = [option for option in view.options if option.card == card]
    return max(options, key=lambda option: (_wish(view) * option.take, -view.row(option.stall).room))


def _wish(view: View) -> int:
    """What a card is worth to the player on turn.

    The partner takes every row that it can. To pass one over would hide the rule that it is there to show.
    """
    return view.variant.card_worth if view.turn == LEARNER else 1


def point(view: View, last: LastMove | None) -> Point:
    """What the owl says while no card is chosen: what has just been taken, or else what is at hand."""
    if last and isinstance(last.move, Play) and (played := last.before.option_of(last.move)).take:
        if not view.variant.matches:
            return Point("took_full", played.stall)
        return Point("took_sixth" if played.fits else "took_row", played.stall)
    if view.turn == LEARNER:
        return _before_choosing(view)
    not_refilled = view.players * view.variant.hand_size - sum(view.hand_sizes)
    if not not_refilled:
        return Point("refill" if view.card_no == 1 else "secret")
    return Point("last_cards") if not_refilled == 1 else topics.the_goal(view)


def _before_choosing(view: View) -> Point:
    if view.variant.card_worth > 0:
        best = option_to_use(view)
        return Point("find_filler", best.stall) if best.take else Point("choose")
    costs = [option_for(view, card).take for card in view.hand]
    return Point("hold_back" if any(costs) and not all(costs) else "choose")


def point_for(view: View, place: Option) -> Point:
    """What the owl says once the learner has chosen this option's card: what is at stake, else what holds."""
    taking = next((each.stall for each in view.options if each.card == place.card and each.take), None)
    if view.variant.matches:
        if not place.fits:
            return Point("no_match", place.stall)
        return Point("sixth", taking) if taking else _matching(view, place)
    if not taking:
        return topics.most_telling(view, place, lessons.line_to_play(view, place.card))
    if view.variant.card_worth > 0:
        return Point("fill", place.stall)
    return Point("costly", place.stall) if place.take else Point("danger", taking)


def _matching(view: View, place: Option) -> Point:
    for stall, row in enumerate(view.rows, 1):
        if not row.fits(place.card) and place.card.animals - row.missing:
            return Point("not_last", stall)
    row = view.row(place.stall)
    if row.room == 1:
        return Point("fifth", place.stall)
    return Point("last_card" if row.cards[-1] == place.card else "one_shared", place.stall)
