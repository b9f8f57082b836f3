"""What the owl says in a lesson. It comes from the position, so it is true wherever the learner has gone."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple, cast

from barnful.rules import STALLS, Card, Game, Grabs, Move, fits_nowhere, fitting_stalls
from barnful.table import lessons
from barnful.table.lessons import LEARNER, Line, Topic


class Point(NamedTuple):
    topic: Topic
    stall: int | None = None  # The stall that it speaks of.


def point(game: Game, moves: Sequence[Move]) -> Point:
    """What has just happened to the card, else what is at stake, else the script's topic if it holds."""
    return _after_grabs(game, moves) or _at_stake(game) or most_telling(game, lessons.open_line(game))


def most_telling(game: Game, line: Line | None) -> Point:
    """For an open card with nothing at stake."""
    holding = _holding(game)
    return next((each for each in holding if line and each.topic == line.topic), holding[0])


def _after_grabs(game: Game, moves: Sequence[Move]) -> Point | None:
    if not isinstance(last := moves[-1], Grabs) or not last.grabs:
        return None
    before = reduce(Game.play, moves[:-1], Game.start(game.setup))
    wrong = [grab for grab in last.grabs if grab.stall not in lessons.filled_stalls(before)]
    for seat, stall in wrong:
        if before.scores[seat]:
            return Point("penalty", stall)
    return Point("wrong_grab", wrong[0].stall) if wrong else Point("left_over")


def _at_stake(game: Game) -> Point | None:
    if not (filled := lessons.filled_stalls(game)):
        return None
    hers, place = game.turn == LEARNER, lessons.stall_to_use(game)
    if game.phase == "grab":
        if lessons.stall_to_share(game):
            return Point("several", filled[0])
        return Point("grab" if hers else "grab_any_time", filled[0])
    if hers and game.variant.card_worth > 0:
        return Point("fill", place)
    if place in filled:
        return Point("must_take" if hers else "forced", place)
    return Point("danger" if hers else "dodge", filled[0]) if game.variant.card_worth < 0 else None


def _holding(game: Game) -> list[Point]:
    """All that is true of a card which fills nothing where the lesson wants it, the most telling first."""
    card, place = cast(Card, game.card), lessons.stall_to_use(game)
    missing, fits = game.row(place).missing, fitting_stalls(game.rows, card)
    refusing = next((stall for stall in STALLS if stall not in fits), None)
    brings, is_mixed = missing & card.animals, len(card.animals) > 1
    checks: list[tuple[object, Point]] = [
        (fits_nowhere(game.rows, card), Point("anywhere")),
        (brings and len(missing - brings) == 1, Point("almost", place)),
        (brings and brings != card.animals, Point("one_is_enough", place)),
        (is_mixed, Point("mixed", place)),
        (refusing and not is_mixed, Point("only_new", refusing)),
        (brings, Point("fits", place)),
        (game.turn == LEARNER and game.legal_stalls == STALLS, Point("first")),
        (game.phase == "grab", Point("look")),
        (True, Point("turns")),
        (True, Point(game.variant.goal)),
    ]
    return [each for holds, each in checks if holds]
