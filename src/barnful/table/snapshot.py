"""A table as one connection sees it. A page can draw it without knowing any rule."""

from barnful import coach
from barnful.rules import STALLS, VARIANTS, Move, View, fits_nowhere, fitting_stalls, in_order
from barnful.table import hand_views, lessons, take_backs, topics
from barnful.table.growing import growth
from barnful.table.messages import Call, LessonView, SeatView, Snapshot, TableInfo, TablePhase, VariantInfo
from barnful.table.table import Table

_VARIANTS = {
    name: VariantInfo(each.goal, each.grabs, each.hand_size, each.matches) for name, each in VARIANTS.items()
}


def snapshot(table: Table, key: str, now: float) -> Snapshot:
    ledger, placeable, grabs = table.ledger, table.placeable, table.round
    # A token may hold several seats or none, so all but its hands is what an onlooker may know.
    view = ledger.game.view(None)
    card, turn, waiting = view.card, view.turn, ledger.is_waiting
    settings, seats = ledger.settings, _seat_views(table, key)
    calls = [call.grab for call in grabs.calls.values()] if grabs else ()
    fits = fitting_stalls(view.rows, card) if card else ()
    on_turn = turn is not None and seats[turn].mine and not waiting
    held = hand_views.held(ledger.game, seats, on_turn) if view.hands else hand_views.NO_HANDS
    lesson = None
    if settings.lesson and view.hands:
        lesson = hand_views.lesson_view(ledger.game, ledger.moves, seats[lessons.LEARNER].mine)
    elif settings.lesson:
        lesson = _lesson_view(view, ledger.moves, placeable is not None)
    return Snapshot(
        type="state",
        seq=ledger.seq,
        phase=_phase(view, waiting),
        turn=turn,
        scores=view.scores,
        stalls=view.stalls,
        card=card,
        card_no=view.card_no,
        legal=placeable.legal_stalls if placeable else (),
        next=ledger.next,
        mode=view.mode,
        variant=_VARIANTS[view.mode],
        free_take=ledger.game.setup.free_take,
        short=ledger.whole_deck is not None,
        fits=fits,
        fills=tuple(stall for stall in fits if view.rows[stall - 1].is_filled_by(card)) if card else (),
        anywhere=card is not None and fits == STALLS and fits_nowhere(view.rows, card),
        covered=card is not None and view.variant.grabs and (waiting or table.countdown_until is not None),
        hands=held.hands,
        hand_sizes=held.hand_sizes,
        plays=held.plays,
        takes=held.takes,
        fit_nowhere=held.fit_nowhere,
        handovers=ledger.handovers,
        left=view.left,
        set_aside=view.set_aside,
        winners=view.winners,
        won=view.won if view.over else (),
        grown=growth(ledger),
        seats=seats,
        waiting_for=table.waiting_for,
        host=key == ledger.host,
        undo=take_backs.may_undo(ledger, key),
        rewind=take_backs.may_rewind(ledger, key),
        hints=settings.hints,
        may_hint=on_turn and settings.hints and coach.has_hint(view),
        may_hurry=table.may_hurry,
        pace=settings.pace,
        tempo=settings.tempo,
        look_ms=settings.look_ms,
        look_left_ms=_ms_until(grabs.look_until if grabs and grabs.looking else None, now),
        countdown_ms=_ms_until(table.countdown_until, now),
        calls=[Call(seat, stall if seats[seat].mine else None) for seat, stall in calls],
        lesson=lesson,
        events=table.events,
        follows=table.follows,
    )


def table_info(table_id: str, table: Table, key: str | None) -> TableInfo:
    ledger, view = table.ledger, table.ledger.game.view(None)
    phase = _phase(view, ledger.is_waiting)
    seats, admitted = _seat_views(table, key), key is not None and ledger.admits(key)
    return TableInfo(
        table_id,
        view.mode,
        phase,
        seats,
        view.scores,
        view.left,
        ledger.next,
        view.card_no,
        admitted,
        ledger.whole_deck is not None,
    )


def _phase(view: View, waiting: bool) -> TablePhase:
    phase = view.phase
    return "wait" if waiting or phase == "deal" else phase


def _seat_views(table: Table, key: str | None) -> list[SeatView]:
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
            seat.left,
            seat.skill,
            seat.games,
            table.stand_ins.why(number, seat),
        )
        for number, seat in enumerate(table.ledger.seats)
    ]


def _ms_until(deadline: float | None, now: float) -> int:
    """At least 1 while the deadline stands, so that 0 always means that it has been dealt with."""
    return 0 if deadline is None else max(1, round((deadline - now) * 1000))


def _lesson_view(view: View, moves: tuple[Move, ...], may_place: bool) -> LessonView:
    if (card := view.card) is None:
        return LessonView(None, None, None, fills=False, brings=(), stall=None)
    grab, place = lessons.stall_to_grab(view), lessons.stall_to_use(view)
    row, (topic, stall) = view.row(grab or place), topics.point(view, moves)
    if not (may_place or grab) and view.phase == "grab" and view.turn == lessons.LEARNER:
        topic, stall = "look", None  # To point at a stall now would invite a wrong grab.
    return LessonView(topic, grab, place, row.is_filled_by(card), in_order(row.missing & card.animals), stall)
