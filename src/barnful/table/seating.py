"""A seat's life cycle. Every change of who sits where is decided here.

    free, left ──join──▶ held ⇄ away ──leave──▶ left
    any ──hand over──▶ free, a bot's, or the host's

A rematch carries each seat as it is, and from then on seats change only at the new table.
"""

from dataclasses import replace
from zlib import crc32

from barnful import bots
from barnful.table.entries import Entry, Reseated
from barnful.table.growing import starting_skill
from barnful.table.ledger import Ledger
from barnful.table.messages import HandOverCommand, IntroduceCommand
from barnful.table.refusal import Refusal
from barnful.table.seats import Seat, seat_name


def seats_of(ledger: Ledger, key: str) -> list[int]:
    return [number for number, seat in enumerate(ledger.seats) if seat.holder == key]


def joining(ledger: Ledger, number: int, key: str) -> list[Entry]:
    """The entry that seats a key. There is none if it has a seat, so that a second tap takes no other."""
    seat = ledger.seat(number)
    if seats_of(ledger, key):
        return []
    _check_not_continued(ledger)
    if not seat.is_free:
        raise Refusal("too_late", "that seat is not free", "seat_taken")
    return [Reseated(number, _for_a_person(seat, key))]


def introducing(ledger: Ledger, key: str, command: IntroduceCommand) -> Entry | None:
    """The entry that gives a seat its player's own id, picture and name, unless it has them already."""
    seat = ledger.seat(command.seat)
    if seat.holder != key:
        raise Refusal("not_your_turn", "that seat is not yours")
    _check_not_continued(ledger)
    if any(other.picture == command.picture for other in ledger.seats if other is not seat):
        raise Refusal("too_late", "another seat has that picture", "picture_taken")
    introduced = replace(seat, picture=command.picture, name=seat_name(command.name))
    if introduced == seat and command.person in (None, seat.person):
        return None
    # A player who gives no id gets one that stands for her token, so she is not taken for the last holder.
    person = f"token-{crc32(key.encode()):08x}" if command.person is None else command.person
    return Reseated(command.seat, replace(introduced, person=person))


def leaving(ledger: Ledger, key: str) -> list[Entry]:
    _check_not_continued(ledger)
    return [
        Reseated(number, replace(ledger.seats[number], holder=None, left=True))
        for number in seats_of(ledger, key)
    ]


def handing_over(ledger: Ledger, command: HandOverCommand) -> Entry:
    seat = ledger.seat(command.seat)
    _check_not_continued(ledger)
    if command.to == "bot":
        return Reseated(command.seat, _for_a_bot(seat, command.bot or bots.DEFAULT))
    return Reseated(command.seat, _for_a_person(seat, ledger.host if command.to == "host" else None))


def _for_a_bot(seat: Seat, bot: str) -> Seat:
    """The seat with a bot on it. A head start would make the bot unbeatable, so it is kept for the child."""
    if seat.bot is None:
        seat = replace(seat, head_start_ms=0, kept_head_start_ms=seat.head_start_ms)
    return replace(seat, holder=None, bot=bot, left=False, skill=starting_skill(bot), games=0)


def _for_a_person(seat: Seat, holder: str | None) -> Seat:
    head_start_ms = seat.kept_head_start_ms or seat.head_start_ms
    return Seat(seat.picture, seat.name, None, holder, head_start_ms, person=seat.person)


def _check_not_continued(ledger: Ledger) -> None:
    if ledger.next:
        raise Refusal("too_late", "the players have gone on to the rematch at `next`")
