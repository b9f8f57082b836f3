"""The guided games with cards in hand. Each function takes one seat's view, so the owl gives nothing away.

Cards are dealt in the script's order, and the finger points at the oldest one that does no harm. The learner
may choose any other, so the owl has a sentence ready for each.
"""

from collections.abc import Sequence
from functools import reduce
from typing import cast

from barnful.coach.hints import with_open
from barnful.rules import LONGEST_ROW, STALLS, Card, Deal, Game, Move, Play, View
from barnful.rules.matching import follows
from barnful.table import lessons, topics
from barnful.table.lessons import LEARNER
from barnful.table.topics import Point


def play_to_make(view: View) -> Play:
    """The learner's best take or safest card. The partner spares her what it can, and takes no prize."""
    plays = [Play(card, stall_to_use(view, card)) for card in view.hand]
    if view.turn != LEARNER and view.variant.card_worth < 0:
        return plays[0]
    return max(plays, key=lambda play: _wish(view) * view.take_with(*play))


def stall_to_use(view: View, card: Card) -> int:
    """Of the stalls that suit the player best, the fullest."""

    def worth(stall: int) -> tuple[int, int]:
        row = view.row(stall)
        fullness = len(row.cards) if view.variant.matches else -len(row.missing)
        return _wish(view) * view.take_with(card, stall), fullness

    return max(view.stalls_for(card), key=worth)


def _wish(view: View) -> int:
    """What a card is worth to the player on turn. The partner plays to lose."""
    return view.variant.card_worth if view.turn == LEARNER else -view.variant.card_worth


def point(view: View, moves: Sequence[Move]) -> Point:
    """What the owl says while no card is chosen: what has just been taken, or else what is at hand."""
    if taken := _just_taken(view, moves):
        return taken
    if view.turn == LEARNER:
        return _before_choosing(view)
    drew = isinstance(moves[-1], Deal)
    if drew:
        return Point("refill" if view.card_no == 1 else "secret")
    is_news = sum(view.hand_sizes) == view.players * view.variant.hand_size - 1
    return Point("last_cards" if is_news else view.variant.goal)


def _just_taken(view: View, moves: Sequence[Move]) -> Point | None:
    plays = [at for at, move in enumerate(moves) if isinstance(move, Play)]
    if not plays:
        return None
    # Only the rows of this position are looked at, and everybody saw those.
    before = reduce(Game.play, moves[: plays[-1]], Game.start(view.setup))
    card, stall = cast(Play, moves[plays[-1]])
    if not before.take_with(card, stall):
        return None
    if not view.variant.matches:
        return Point("took_full", stall)
    return Point("took_sixth" if follows(before.row(stall), card) else "took_row", stall)


def _before_choosing(view: View) -> Point:
    card, stall = play_to_make(view)
    if view.variant.card_worth > 0:
        return Point("find_filler", stall) if view.take_with(card, stall) else Point("choose")
    costs = [view.take_with(each, stall_to_use(view, each)) for each in view.hand]
    return Point("hold_back" if any(costs) and not all(costs) else "choose")


def point_for(view: View, card: Card) -> Point:
    """What the owl says once the learner has chosen this card: what is at stake, else what else holds."""
    place = stall_to_use(view, card)
    taking = [stall for stall in view.stalls_for(card) if view.take_with(card, stall)]
    if view.variant.matches:
        if not follows(view.row(place), card):
            return Point("no_match", place)
        return Point("sixth", taking[0]) if taking else _matching(view, card, place)
    if not taking:
        return topics.most_telling(with_open(view, card), lessons.line_to_play(view, card))
    if view.variant.card_worth > 0:
        return Point("fill", place)
    return Point("costly", place) if place in taking else Point("danger", taking[0])


def _matching(view: View, card: Card, place: int) -> Point:
    for stall in STALLS:
        row = view.row(stall)
        if not follows(row, card) and any(each.animals & card.animals for each in row.cards):
            return Point("not_last", stall)
    row = view.row(place)
    if len(row.cards) == LONGEST_ROW - 1:
        return Point("fifth", place)
    return Point("last_card" if row.cards[-1] == card else "one_shared", place)
