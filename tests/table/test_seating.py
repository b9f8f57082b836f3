import json
from pathlib import Path
from random import Random

import pytest

from barnful.rules import Card, Place, Reveal
from barnful.table.entries import entry_from_json, entry_to_json
from barnful.table.ledger import Ledger
from barnful.table.messages import HandOverCommand, PlanCommand, RematchCommand
from barnful.table.refusal import Refusal
from barnful.table.seats import Seat
from barnful.table.session import Session
from tests.harness import opened

SAMPLE = json.loads((Path(__file__).with_name("samples") / "seats.json").read_text(encoding="utf-8"))
TO_THE_END = [Reveal(Card("pony")), Place(1)]


def table(*moves, **options):
    """The host, a guest with a head start, and a free seat."""
    seats = (None, Seat("apple", holder="guest", head_start_ms=3000), Seat("flower"))
    log = [opened(None, seats=seats, host="host", deck={"pony": 1}, **options), *moves]
    return Session("id", Ledger.replay(log), Random(1))


def do(session, outcome):
    session.commit(outcome, 0)
    return outcome


def send(session, key, command, *arguments, **options):
    return do(session, session.handle(key, command(*arguments, seq=session.ledger.seq, **options), 0))


def refusal(act, *arguments, **options):
    with pytest.raises(Refusal) as refused:
        act(*arguments, **options)
    return refused.value.code


def test_a_key_that_has_a_seat_takes_no_other_and_a_stranger_takes_no_held_one():
    session = table()
    assert [session.join(seat, "guest").appends for seat in (0, 1, 2)] == [(), (), ()]
    assert refusal(session.join, 1, "stranger") == "too_late"
    assert refusal(session.join, 3, "guest") == "malformed"


def test_a_seat_that_was_left_is_free_and_says_so_until_it_is_taken():
    session = table()
    do(session, session.leave("guest"))
    seat = session.snapshot("host", 0).seats[1]
    assert (seat.free, seat.left, seat.away, session.admits("guest")) == (True, True, False, False)
    assert session.leave("guest").appends == ()
    do(session, session.join(1, "another"))
    assert not session.snapshot("host", 0).seats[1].left


def test_a_bot_gets_no_head_start_and_the_child_has_hers_back():
    session, starts = table(), []
    for to in ("bot", "bot", "device", "bot", "host"):
        send(session, "host", HandOverCommand, 1, to)
        starts.append(session.ledger.seats[1].head_start_ms)
    assert starts == [0, 0, 3000, 0, 3000]


def test_who_loses_a_seat_after_the_end_keeps_the_result_but_not_the_rematch():
    session = table(*TO_THE_END)
    send(session, "host", HandOverCommand, 1, "device")
    assert session.admits("guest")
    assert session.snapshot("guest", 0).phase == "over"
    rematch = Ledger.replay(send(session, "host", RematchCommand).appends[1].entries)
    assert (rematch.admits("guest"), rematch.seats[1].is_free) == (False, True)


def test_once_there_is_a_rematch_no_seat_changes_at_the_old_table():
    session = table(*TO_THE_END)
    send(session, "guest", RematchCommand)
    assert refusal(session.join, 2, "late") == refusal(session.leave, "guest") == "too_late"
    assert refusal(send, session, "host", HandOverCommand, 1, "bot") == "too_late"


def test_only_the_host_changes_the_rematch_and_nonsense_opens_none():
    session = table(*TO_THE_END, mode="avoid", free_take=True, look_ms=1000)
    assert refusal(send, session, "guest", RematchCommand, free_take=False) == "forbidden"
    for nonsense in ({"look_ms": -1}, {"head_starts_ms": [0]}, {"head_starts_ms": [0, 0, 9999]}):
        assert refusal(send, session, "host", RematchCommand, **nonsense) == "malformed"
    outcome = send(session, "host", RematchCommand, free_take=False, hints=False, head_starts_ms=[500, 0, 0])
    [rematch] = outcome.appends[1].entries
    assert (rematch.setup.free_take, rematch.settings.hints, rematch.settings.look_ms) == (False, False, 1000)
    assert [seat.head_start_ms for seat in rematch.seats] == [500, 0, 0]


def test_the_hosts_plan_holds_for_a_rematch_that_a_guest_begins():
    session = table(*TO_THE_END)
    assert refusal(session.handle, "guest", PlanCommand(hints=False), 0) == "forbidden"
    assert refusal(session.handle, "host", PlanCommand(head_starts_ms=[0]), 0) == "malformed"
    assert not session.handle("host", PlanCommand(short=True, head_starts_ms=[0, 500, 0]), 0).appends
    [rematch] = send(session, "guest", RematchCommand).appends[1].entries
    assert rematch.whole_deck and [seat.head_start_ms for seat in rematch.seats] == [0, 500, 0]


def test_the_saved_form_of_left_and_lent_seats_reads_and_writes_unchanged():
    log = [entry_from_json(entry) for entry in SAMPLE]
    assert [entry_to_json(entry) for entry in log] == SAMPLE
    lent, left = Ledger.replay(log).seats
    assert (lent.kept_head_start_ms, left.left, left.person) == (1500, True, "apple-1")
