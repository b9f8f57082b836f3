"""A table as one connection sees it. A page can draw it without knowing any rule."""

from dataclasses import dataclass
from typing import Literal

from barnful.rules import Mode, fitting_stalls
from barnful.table import lessons
from barnful.table.events import Event
from barnful.table.seats import Picture
from barnful.table.table import Table

Cards = tuple[str, ...]


@dataclass(slots=True)
class SeatView:
    name: str
    named: bool  # False while the name is just the picture's word, which a page says in its own language.
    picture: Picture
    bot: str | None
    free: bool
    away: bool
    mine: bool
    head_start_ms: int


@dataclass(slots=True)
class Call:
    """A grab that has not been judged yet. Other devices are not told the stall, or they could copy it."""

    seat: int
    stall: int | None


@dataclass(slots=True)
class LessonView:
    topic: lessons.Topic | None
    grab: int | None
    place: int | None


@dataclass(slots=True)
class Snapshot:
    type: Literal["state"]
    seq: int
    phase: Literal["wait", "draw", "grab", "place", "over"]
    turn: int | None
    scores: tuple[int, ...]
    stalls: tuple[Cards, ...]
    card: str | None
    card_no: int
    legal: tuple[int, ...]
    next: str | None
    mode: Mode
    fits: tuple[int, ...]  # By rules 2 and 3 alone, so in `avoid` it can hold more than `legal`.
    left: int
    set_aside: int
    winners: tuple[int, ...]
    won: tuple[Cards, ...]  # Each seat's cards, once the game is over.
    seats: list[SeatView]
    host: bool
    undo: bool
    hints: bool
    pace: float
    look_ms: int
    look_left_ms: int
    countdown_ms: int
    calls: list[Call]
    lesson: LessonView | None
    events: tuple[Event, ...]


def snapshot(table: Table, key: str, now: float) -> Snapshot:
    ledger, game, placeable, grabs = table.ledger, table.ledger.game, table.placeable, table.round
    placer, settings, seats = ledger.last_placer, ledger.settings, seat_views(table, key)
    hands = grabs.hands.values() if grabs else ()
    return Snapshot(
        type="state",
        seq=ledger.seq,
        phase="wait" if ledger.is_waiting else game.phase,
        turn=game.turn,
        scores=game.scores,
        stalls=game.stalls,
        card=game.card,
        card_no=game.card_no,
        legal=placeable.legal_stalls if placeable else (),
        next=ledger.next,
        mode=game.mode,
        fits=fitting_stalls(game.rows, game.card) if game.card else (),
        left=len(game.unseen),
        set_aside=game.set_aside,
        winners=game.winners,
        won=game.won if game.over else (),
        seats=seats,
        host=key == ledger.host,
        undo=placer is not None and placer.holder == key,
        hints=settings.hints,
        pace=settings.pace,
        look_ms=settings.look_ms,
        look_left_ms=_ms_until(grabs.look_until if grabs and grabs.looking else None, now),
        countdown_ms=_ms_until(table.countdown_until, now),
        calls=[Call(hand.seat, hand.stall if seats[hand.seat].mine else None) for hand in hands],
        lesson=_lesson_view(table) if settings.lesson else None,
        events=table.events,
    )


def seat_views(table: Table, key: str | None) -> list[SeatView]:
    return [
        SeatView(
            seat.label,
            seat.name is not None,
            seat.picture,
            seat.bot,
            seat.is_free,
            table.is_away(seat),
            key is not None and seat.holder == key,
            seat.head_start_ms,
        )
        for seat in table.ledger.seats
    ]


def _ms_until(deadline: float | None, now: float) -> int:
    """At least 1 while the deadline stands, so that 0 always means that it has been dealt with."""
    return 0 if deadline is None else max(1, round((deadline - now) * 1000))


def _lesson_view(table: Table) -> LessonView:
    game = table.ledger.game
    if game.card is None:
        return LessonView(None, None, None)
    grab = lessons.stall_to_grab(game) if game.phase == "grab" else None
    return LessonView(lessons.topic(game), grab, lessons.stall_to_use(game))
