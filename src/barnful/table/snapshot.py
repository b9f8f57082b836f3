"""A table as one connection sees it. A page can draw it without knowing any rule."""

from functools import cache
from typing import cast

from barnful import coach
from barnful.rules import STALLS, VARIANTS, GoalName, Mode, Option, View
from barnful.rules.rows import full_rows
from barnful.table import take_backs
from barnful.table.growing import growth
from barnful.table.lesson_views import lesson_view
from barnful.table.lessons import LEARNER
from barnful.table.messages import Call, Cards, SeatView, Snapshot, TableInfo, TablePhase, VariantInfo
from barnful.table.moving_goal import next_level
from barnful.table.table import Table

_Stalls = tuple[int, ...]


def snapshot(table: Table, key: str, now: float) -> Snapshot:
    """Every card in it comes from an onlooker's view, or from the view of a seat that the key holds."""
    ledger, placeable, grabs, view_of = table.ledger, table.placeable, table.round, table.ledger.game.view
    view, waiting = view_of(None), ledger.is_waiting
    card, turn, phase = view.card, view.turn, _phase(view, waiting)
    over, settings, seats = phase == "over", ledger.settings, _seat_views(table, key)
    calls = [call.grab for call in grabs.calls.values()] if grabs else ()
    on_turn = turn is not None and seats[turn].mine and not waiting
    fits, fills, anywhere = _summary(view.options_for(card)) if card else ((), (), False)
    plays, takes, fit_nowhere = _for_the_hand(view_of(turn)) if on_turn and phase == "play" else ({}, {}, ())
    hands = [view_of(at).hand if seat.mine else None for at, seat in enumerate(seats)] if view.hands else ()
    lesson = None
    if settings.lesson:
        learners = view_of(LEARNER) if seats[LEARNER].mine else view
        lesson = lesson_view(learners, ledger.last_move, placeable is not None)
    return Snapshot(
        type="state",
        seq=ledger.seq,
        phase=phase,
        turn=turn,
        scores=view.scores,
        stalls=view.stalls,
        card=card,
        card_no=view.card_no,
        legal=placeable.legal_stalls if placeable else (),
        next=ledger.next,
        mode=view.mode,
        variant=_variant_info(view.mode),
        free_take=view.setup.free_take,
        short=ledger.whole_deck is not None,
        fits=fits,
        fills=fills,
        anywhere=anywhere,
        covered=card is not None and view.variant.grabs and (waiting or table.countdown_until is not None),
        hands=tuple(hands),
        hand_sizes=view.hand_sizes,
        plays=plays,
        takes=takes,
        fit_nowhere=fit_nowhere,
        handovers=ledger.handovers,
        left=view.left,
        set_aside=view.set_aside,
        winners=view.winners if over else (),
        won=view.won,
        leaders=view.variant.goal.leaders(view),
        take_sizes=tuple([row.take_size for row in view.rows]),
        rows_won=_rows_won(view) if over else (),
        grown=growth(ledger) if over else None,
        next_level=next_level(ledger) if over else None,
        seats=seats,
        waiting_for=table.waiting_for,
        host=key == ledger.host,
        undo=take_backs.may_undo(ledger, key),
        rewind=take_backs.may_rewind(ledger, key),
        hints=settings.hints,
        may_hint=on_turn and settings.hints and coach.has_hint(view),
        may_hurry=table.may_hurry,
        quiet=table.may_hurry and table.is_quiet(now),
        pace=settings.pace,
        tempo=settings.tempo,
        look_ms=settings.look_ms,
        look_left_ms=_ms_until(grabs.look_until, now) if grabs and grabs.looking else 0,
        countdown_ms=_ms_until(table.countdown_until, now),
        calls=[Call(seat, stall if seats[seat].mine else None) for seat, stall in calls],
        lesson=lesson,
        events=table.events,
        follows=table.follows,
        **view.goal_facts,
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
        growth(ledger),
        next_level(ledger),
        **view.goal_facts,
    )


def _for_the_hand(view: View) -> tuple[dict[str, _Stalls], dict[str, _Stalls], Cards]:
    """A snapshot's `plays`, `takes` and `fit_nowhere`, from the view of the seat on turn."""
    plays = view.plays
    summaries = {card: _summary(view.options_for(card)) for card in plays}
    nowhere = tuple(card for card, (_, _, anywhere) in summaries.items() if anywhere)
    return {card: plays[card] for card in plays}, {card: summaries[card][1] for card in plays}, nowhere


def _summary(options: list[Option]) -> tuple[_Stalls, _Stalls, bool]:
    """From one card's options: the stalls that it fits, those where it takes, and whether it fits none."""
    fitting: _Stalls = ()
    taking: _Stalls = ()
    for _, stall, take, fits, against in options:
        if fits:
            fitting += (stall,)
        if take and against != "misfit":
            taking += (stall,)
    return fitting or STALLS, taking, not fitting


def _rows_won(view: View) -> tuple[int, ...]:
    """Won cards tell where a row ended, unless penalties took some away or rows are not filled by animals."""
    return () if view.variant.grabs or view.variant.matches else tuple(map(full_rows, view.won))


@cache
def _variant_info(mode: Mode) -> VariantInfo:
    variant = VARIANTS[mode]
    return VariantInfo(cast(GoalName, str(variant.goal)), variant.grabs, variant.hand_size, variant.matches)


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
            table.stand_ins.why(number, seat) if seat.bot else None,
            seat.holder in table.learners,
            seat.person,
            seat.holder in table.sleepers,
        )
        for number, seat in enumerate(table.ledger.seats)
    ]


def _ms_until(deadline: float | None, now: float) -> int:
    """The time left. It is at least 1 while the deadline stands, so that 0 means that there is none."""
    return 0 if deadline is None else max(1, round((deadline - now) * 1000))
