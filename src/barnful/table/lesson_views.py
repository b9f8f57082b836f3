"""A snapshot's `lesson`: what the owl says, and where the finger points. It is made from views alone."""

from barnful.rules import View
from barnful.table import hand_lessons, lessons, topics
from barnful.table.ledger import LastMove
from barnful.table.lessons import LEARNER
from barnful.table.messages import CardLesson, LessonView


def lesson_view(view: View, last: LastMove | None, may_place: bool) -> LessonView:
    """`view` is the learner's for her own device, and an onlooker's for any other."""
    if view.card:
        return _for_the_open_card(view, last, may_place)
    if view.phase == "play" and view.seat == LEARNER:
        return _for_the_hand(view, last)
    return LessonView(None, None, None, fills=False, stall=None)


def _for_the_open_card(view: View, last: LastMove | None, may_place: bool) -> LessonView:
    grab, place = lessons.stall_to_grab(view), lessons.option_to_use(view)
    topic, stall = topics.point(view, last)
    if not (may_place or grab) and view.phase == "grab" and view.turn == LEARNER:
        topic, stall = "look", None  # To point at a stall now would invite a wrong grab.
    row = view.row(grab or place.stall)
    return LessonView(topic, grab, place.stall, row.is_filled_by(place.card), stall)


def _for_the_hand(view: View, last: LastMove | None) -> LessonView:
    topic, stall = hand_lessons.point(view, last)
    if view.turn != LEARNER:
        return LessonView(topic, None, None, fills=False, stall=stall)
    best = hand_lessons.option_to_use(view)
    each_card = [hand_lessons.option_for(view, card) for card in view.plays]
    chosen = (CardLesson(each.card, *hand_lessons.point_for(view, each), each.stall) for each in each_card)
    return LessonView(topic, None, best.stall, best.take > 0, stall, best.card, tuple(chosen))
