"""What the owl says in a lesson. It comes from the position, so it is true wherever the learner has gone."""

from typing import NamedTuple, cast

from barnful.rules import Grabs, Option, View
from barnful.table import lessons
from barnful.table.ledger import LastMove
from barnful.table.lessons import LEARNER, Line, Topic
from barnful.table.round import is_worth_a_look


class Point(NamedTuple):
    topic: Topic
    stall: int | None = None  # The stall that it speaks of.


def point(view: View, last: LastMove | None) -> Point:
    """What has just happened to the open card, else what is at stake, else the script's topic if it holds."""
    place = lessons.option_to_use(view)
    return _after_grabs(last) or _at_stake(view, place) or most_telling(view, place, lessons.open_line(view))


def most_telling(view: View, place: Option, line: Line | None) -> Point:
    """The topic for an option with nothing at stake: the script's if it is true, else the best true one."""
    holding = _holding(view, place)
    return next((each for each in holding if line and each.topic == line.topic), holding[0])


def _after_grabs(last: LastMove | None) -> Point | None:
    if last is None or not isinstance(last.move, Grabs) or not last.move.grabs:
        return None
    wrong = [grab for grab in last.move.grabs if grab.stall not in lessons.filled_stalls(last.before)]
    for seat, stall in wrong:
        if last.before.scores[seat]:
            return Point("penalty", stall)
    return Point("wrong_grab", wrong[0].stall) if wrong else Point("left_over")


def _at_stake(view: View, place: Option) -> Point | None:
    if not (filled := lessons.filled_stalls(view)):
        return None
    hers = view.turn == LEARNER
    if view.phase == "grab":
        if lessons.stall_to_share(view):
            return Point("several", filled[0])
        return Point("grab" if hers else "grab_any_time", filled[0])
    if view.variant.goal.is_shared:
        return Point("lantern" if hers else "for_all", place.stall)
    if hers and view.variant.card_worth > 0:
        return Point("fill", place.stall)
    if place.take:
        return Point("must_take" if hers else "forced", place.stall)
    return Point("danger" if hers else "dodge", filled[0]) if view.variant.card_worth < 0 else None


def _holding(view: View, place: Option) -> list[Point]:
    """All that is true of an option which takes nothing, the most telling first."""
    card, stall, options = place.card, place.stall, view.options_for(place.card)
    missing, looking = view.row(stall).missing, is_worth_a_look(view)
    refusing = next((option.stall for option in options if option.against == "misfit"), None)
    brings, is_mixed = missing & card.animals, len(card.animals) > 1
    checks: list[tuple[object, Point]] = [
        (not any(option.fits for option in options), Point("anywhere")),
        (brings and len(missing - brings) == 1, Point("almost", stall)),
        (brings and brings != card.animals, Point("one_is_enough", stall)),
        (is_mixed, Point("mixed", stall)),
        (refusing and not is_mixed, Point("only_new", refusing)),
        (brings, Point("fits", stall)),
        (view.turn == LEARNER and not looking and not any(each.against for each in options), Point("first")),
        (looking, Point("look")),
        (True, Point("turns")),
        (True, the_goal(view)),
    ]
    return [each for holds, each in checks if holds]


def the_goal(view: View) -> Point:
    return Point(cast(Topic, str(view.variant.goal)))
