"""What a snapshot says of hands. Each card in it comes from the view of a seat that the token holds."""

from collections.abc import Sequence
from typing import NamedTuple

from barnful.rules import Card, Game, Move, View, fits_nowhere
from barnful.rules.matching import follows
from barnful.table import hand_lessons
from barnful.table.lessons import LEARNER
from barnful.table.messages import CardLesson, Cards, LessonView, SeatView


class Held(NamedTuple):
    """See `Snapshot` for each field."""

    hands: tuple[Cards | None, ...]
    hand_sizes: tuple[int, ...]
    plays: dict[str, tuple[int, ...]]
    takes: dict[str, tuple[int, ...]]
    fit_nowhere: Cards


NO_HANDS = Held((), (), {}, {}, ())


def held(game: Game, seats: Sequence[SeatView], on_turn: bool) -> Held:
    hands = tuple(game.view(number).hand if seat.mine else None for number, seat in enumerate(seats))
    view = game.view(game.turn if on_turn else None)
    plays = view.plays
    return Held(
        hands,
        view.hand_sizes,
        {card: plays[card] for card in plays},
        {card: tuple(stall for stall in plays[card] if view.take_with(card, stall)) for card in plays},
        tuple(card for card in plays if _fits_nowhere(view, card)),
    )


def _fits_nowhere(view: View, card: Card) -> bool:
    if view.variant.matches:
        return not any(follows(row, card) for row in view.rows)
    return fits_nowhere(view.rows, card)


def lesson_view(game: Game, moves: Sequence[Move], is_learner: bool) -> LessonView:
    view = game.view(LEARNER)
    if view.phase != "play" or not is_learner:
        return LessonView(None, None, None, fills=False, brings=(), stall=None)
    topic, stall = hand_lessons.point(view, moves)
    if view.turn != LEARNER:
        return LessonView(topic, None, None, fills=False, brings=(), stall=stall)
    card, place = hand_lessons.play_to_make(view)
    chosen = [
        CardLesson(each, *hand_lessons.point_for(view, each), hand_lessons.stall_to_use(view, each))
        for each in view.plays
    ]
    return LessonView(topic, None, place, view.take_with(card, place) > 0, (), stall, card, tuple(chosen))
