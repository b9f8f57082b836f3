"""The growing robot at a table: the skill with which it begins, and the one with which it leaves."""

from dataclasses import replace

from barnful import bots
from barnful.bots.growth import FIRST_SKILL, next_skill
from barnful.table.ledger import Ledger
from barnful.table.messages import Growth
from barnful.table.seats import MAX_GAMES, Seat


def starting_skill(bot: str | None, wished: float | None = None) -> float | None:
    return FIRST_SKILL if bot == bots.GROWING and wished is None else wished


def growth(ledger: Ledger) -> Growth | None:
    """The growing robot's skill for the next game. Several such robots all get that of the first."""
    if not ledger.game.over or not ledger.game.card_no or ledger.settings.lesson:
        return None
    if ledger.game.variant.goal.is_shared:  # A partner does its best at any skill.
        return None
    people = [number for number, seat in enumerate(ledger.seats) if seat.bot is None]
    for seat in ledger.seats:
        if people and seat.skill is not None:
            skill = next_skill(seat.skill, seat.games, ledger.game, people)
            # Each counted game makes later changes of skill smaller. A game that ended before half its
            # cards tells too little, so it is not counted.
            counts = 2 * ledger.game.card_no >= len(ledger.game.setup.deck)
            return Growth(round(skill, 3), min(seat.games + counts, MAX_GAMES))
    return None


def grown_seats(ledger: Ledger) -> tuple[Seat, ...]:
    grown = growth(ledger)
    return tuple(
        replace(seat, skill=grown.skill, games=grown.games) if grown and seat.skill is not None else seat
        for seat in ledger.seats
    )
