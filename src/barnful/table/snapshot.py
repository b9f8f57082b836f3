"""A table as one connection sees it. A page can draw it without knowing any rule."""

from collections.abc import Sequence
from functools import cache
from typing import cast

from barnful import coach
from barnful.rules import STALLS, GoalName, Option, Variant, View
from barnful.rules.rows import full_rows
from barnful.table import take_backs
from barnful.table.growing import growth
from barnful.table.lesson_views import lesson_view
from barnful.table.lessons import LEARNER
from barnful.table.messages import (
    Call,
    Cards,
    PrivatePart,
    PublicPart,
    SeatView,
    Snapshot,
    SteadyPart,
    TableInfo,
    TablePhase,
    VariantInfo,
)
from barnful.table.moving_goal import next_level
from barnful.table.round import Round
from barnful.table.seats import Seat
from barnful.table.table import Table

_Stalls = tuple[int, ...]


def snapshot(table: Table, key: str, now: float) -> Snapshot:
    """Every card in it comes from an onlooker's view, or from the view of a seat that the key holds."""
    public = public_part(table, now)
    return Snapshot(**vars(public), **vars(private_part(table, key, public)), **vars(steady_part(table, key)))


def public_part(table: Table, now: float) -> PublicPart:
    ledger, placeable, grabs, may_hurry = table.ledger, table.placeable, table.round, table.may_hurry
    view, waiting = ledger.game.view(None), ledger.is_waiting
    card, phase, variant = view.card, _phase(view, waiting), view.variant
    over = phase == "over"
    fits, fills, anywhere = _summary(view.options_for(card)) if card else ((), (), False)
    return PublicPart(
        type="state",
        seq=ledger.seq,
        phase=phase,
        turn=view.turn,
        scores=view.scores,
        stalls=view.stalls,
        card=card,
        card_no=view.card_no,
        legal=placeable.legal_stalls if placeable else (),
        fits=fits,
        fills=fills,
        anywhere=anywhere,
        covered=card is not None and variant.grabs and (waiting or table.countdown_until is not None),
        hand_sizes=view.hand_sizes,
        left=view.left,
        set_aside=view.set_aside,
        winners=view.winners if over else (),
        won=view.won,
        leaders=variant.goal.leaders(view),
        take_sizes=tuple([row.take_size for row in view.rows]),
        rows_won=_rows_won(view) if over else (),
        grown=growth(ledger) if over else None,
        next_level=next_level(ledger) if over else None,
        waiting_for=table.waiting_for,
        may_hurry=may_hurry,
        quiet=may_hurry and table.is_quiet(now),
        look_left_ms=_ms_until(grabs.look_until, now) if grabs and grabs.looking else 0,
        countdown_ms=_ms_until(table.countdown_until, now),
        events=table.events,
        follows=table.follows,
        **view.goal_facts,
    )


def private_part(table: Table, key: str, public: PublicPart) -> PrivatePart:
    ledger, turn = table.ledger, public.turn
    game, seats = ledger.game, ledger.seats
    on_turn = turn is not None and seats[turn].holder == key and not ledger.is_waiting
    views = (
        [game.view(at) if seat.holder == key else None for at, seat in enumerate(seats)] if game.hands else ()
    )
    playing = views[turn] if on_turn and turn is not None and public.phase == "play" else None
    plays, takes, fit_nowhere = _for_the_hand(playing) if playing else ({}, {}, ())
    lesson = None
    if ledger.settings.lesson:
        learners = game.view(LEARNER if seats[LEARNER].holder == key else None)
        lesson = lesson_view(learners, ledger.last_move, table.placeable is not None)
    return PrivatePart(
        hands=tuple([view.hand if view else None for view in views]) if views else (),
        plays=plays,
        takes=takes,
        fit_nowhere=fit_nowhere,
        undo=take_backs.may_undo(ledger, key),
        rewind=take_backs.may_rewind(ledger, key),
        may_hint=on_turn and ledger.settings.hints and coach.has_hint(game),
        calls=_calls(table.round, seats, key) if table.round else [],
        lesson=lesson,
    )


def steady_part(table: Table, key: str) -> SteadyPart:
    """It must be made from `steady_sources` alone, since a host keeps it while those are equal."""
    ledger = table.ledger
    setup, settings = ledger.game.setup, ledger.settings
    return SteadyPart(
        mode=setup.mode,
        variant=_variant_info(setup.variant),
        free_take=setup.free_take,
        short=ledger.whole_deck is not None,
        next=ledger.next,
        seats=_seat_views(table, key),
        handovers=ledger.handovers,
        host=key == ledger.host,
        hints=settings.hints,
        pace=settings.pace,
        tempo=settings.tempo,
        look_ms=settings.look_ms,
    )


def steady_sources(table: Table) -> object:
    """All that can change at a table and that its `steady_part` depends on."""
    people = (*table.present,), (*table.learners,), (*table.sleepers,), (*table.stand_ins.failed.items(),)
    return table.ledger.apart_from_moves, people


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


def _calls(grabs: Round, seats: Sequence[Seat], key: str) -> list[Call]:
    made = [call.grab for call in grabs.calls.values()]
    return [Call(seat, stall if seats[seat].holder == key else None) for seat, stall in made]


def _rows_won(view: View) -> tuple[int, ...]:
    """Won cards tell where a row ended, unless penalties took some away or rows are not filled by animals."""
    return () if view.variant.grabs or view.variant.matches else tuple(map(full_rows, view.won))


@cache
def _variant_info(variant: Variant) -> VariantInfo:
    goal = variant.goal
    return VariantInfo(
        cast(GoalName, str(goal)), variant.grabs, variant.hand_size, variant.matches, goal.is_shared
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
            table.stand_ins.why(number, seat) if seat.bot else None,
            seat.holder in table.learners,
            seat.person,
            seat.holder in table.sleepers,
            number in table.ledger.from_host,
        )
        for number, seat in enumerate(table.ledger.seats)
    ]


def _ms_until(deadline: float | None, now: float) -> int:
    """The time left. It is at least 1 while the deadline stands, so that 0 means that there is none."""
    return 0 if deadline is None else max(1, round((deadline - now) * 1000))
