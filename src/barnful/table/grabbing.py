"""How the bots take part in a round of grabs. A lesson's partner grabs only to show a rule."""

from random import Random

from barnful.bots.reactions import PlannedGrab, plan_grab
from barnful.rules import Grab
from barnful.table import lessons
from barnful.table.ledger import Ledger
from barnful.table.lessons import LEARNER, PARTNER
from barnful.table.pauses import FOR_A_SENTENCE
from barnful.table.round import Round, is_worth_a_look


def open_round(ledger: Ledger, now: float, quiet: float, rng: Random) -> Round:
    """The round for the open card. No bot grabs in its first `quiet` seconds."""
    look = ledger.settings.look_ms / 1000
    plans = {
        number: plan._replace(delay=max(plan.delay, quiet))
        for number, seat in enumerate(ledger.seats)
        if seat.bot
        and (
            plan := _partners_plan(ledger, number, look)
            if ledger.settings.lesson
            else plan_grab(seat.bot, ledger.game.view(number), rng, seat.skill)
        )
    }
    head_starts = [seat.head_start_ms / 1000 for seat in ledger.seats]
    people = {number for number, seat in enumerate(ledger.seats) if not seat.bot}
    whole_look = look + max(head_starts) if is_worth_a_look(ledger.game) else 0.0
    return Round(now, whole_look, head_starts, people, plans, lessons.filled_stalls(ledger.game))


def _partners_plan(ledger: Ledger, seat: int, look: float) -> PlannedGrab | None:
    if seat != PARTNER:
        return None
    view, sentence = ledger.game.view(seat), FOR_A_SENTENCE * ledger.settings.pace
    if stall := lessons.stall_to_share(view):
        # The partner grabs late, because a grab closes the round and the learner is meant to be first.
        return PlannedGrab(stall, look + sentence)
    if stall := lessons.stall_to_blunder(view):  # The wrong grab must come before the learner may place.
        return PlannedGrab(stall, min(look, sentence))
    return None


def following(ledger: Ledger, grab: Grab) -> Grab | None:
    """The grab with which a lesson's partner answers the learner's."""
    if not ledger.settings.lesson or grab.seat != LEARNER or ledger.seats[PARTNER].bot is None:
        return None
    stall = lessons.stall_to_follow(ledger.game.view(PARTNER), grab.stall)
    return None if stall is None else Grab(PARTNER, stall)
