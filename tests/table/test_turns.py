import json

from barnful.rules import Card, Reveal
from barnful.table.entries import entry_from_json, entry_to_json
from barnful.table.ledger import Ledger
from barnful.table.messages import (
    DrawCommand,
    HandOverCommand,
    RematchCommand,
    SettingsCommand,
    UndoCommand,
)
from barnful.table.seating import joining
from tests.positions import NEEDS_A_MOUSE, moves_for

MOUSE_IS_OPEN = [*moves_for(NEEDS_A_MOUSE), Reveal(Card("mouse"))]


def test_nothing_changes_until_it_is_committed(sit):
    at = sit("host", "guest")
    assert at.handle("host", DrawCommand(seq=1), 0.0)
    assert (at.state().seq, at.state().card) == (1, None)


def test_only_the_seat_on_turn_moves_and_only_on_the_latest_state(sit):
    at = sit("host", "guest")
    assert at.refusal(at.draw, "guest") == "not_your_turn"
    assert at.refusal(at.place, "host", 1) == "illegal"
    at.draw("host")
    assert at.refusal(at.handle, "host", DrawCommand(seq=1), 0.0) == "stale"
    assert at.refusal(at.draw, "host") == "illegal"
    assert at.refusal(at.place, "host", 5) == "malformed"


def test_the_table_waits_until_every_seat_is_taken_once(sit):
    at = sit("host", None)
    assert (at.state().phase, at.refusal(at.draw, "host")) == ("wait", "too_early")
    at.save(joining(at.table.ledger, 1, "guest"))
    assert at.state().phase == "draw"
    assert at.refusal(joining, at.table.ledger, 1, "stranger") == "too_late"


def test_in_avoid_the_lights_include_the_stall_that_must_not_be_filled(sit):
    state = sit("host", "guest", mode="avoid", moves=MOUSE_IS_OPEN).state()
    assert (state.fits, state.legal) == ((1, 2, 3, 4), (2, 3, 4))


def test_the_placer_alone_takes_a_filled_row_back_until_the_next_card(sit):
    at = sit("host", "guest", moves=MOUSE_IS_OPEN)
    before = at.table.ledger
    at.place("host", 1)
    assert (at.state().scores, at.state().undo, at.state("guest").undo) == ((3, 0), True, False)
    assert at.refusal(at.send, "guest", UndoCommand) == "not_your_turn"
    at.send("host", UndoCommand)
    assert (at.table.ledger.record(), at.state().seq) == (before.record(), before.seq + 2)
    assert at.refusal(at.send, "host", UndoCommand) == "illegal"
    at.place("host", 2)
    at.draw("guest")
    assert at.refusal(at.send, "host", UndoCommand) == "illegal"


def test_the_last_card_cannot_be_taken_back(sit):
    at = sit("host", "guest", deck={"pony": 1}, moves=moves_for(["pony"]))
    assert at.refusal(at.send, "host", UndoCommand) == "illegal"


def test_no_bot_reveals_while_a_player_is_away(sit):
    at = sit("bot:gentle", "host", "guest")
    at.table.attend({"host": 0.0}, at.now)
    at.wait(60)
    assert (at.state().card_no, [seat.away for seat in at.state().seats]) == (0, [False, False, True])
    at.table.attend({"host": 0.0, "guest": 0.0}, at.now)
    at.wait(60)
    assert at.state().card_no == 1


def test_a_seat_says_whether_the_host_has_held_it_and_handed_it_over(sit):
    at = sit("host", "host", "guest")
    for seat in (1, 2):
        at.send("host", HandOverCommand, seat, "device")
    assert [seat.from_host for seat in at.state().seats] == [False, True, False]


def test_the_host_alone_hands_a_seat_to_a_new_device_or_a_bot(sit):
    at = sit("host", "guest", first=1)
    assert at.refusal(at.send, "guest", HandOverCommand, 0, "bot") == "forbidden"
    at.send("host", HandOverCommand, 1, "device")
    assert (at.state().phase, at.table.ledger.admits("guest")) == ("wait", False)
    at.send("host", HandOverCommand, 1, "bot")
    at.wait(60)
    assert at.state().turn == 0


def test_the_host_can_turn_hints_off(sit):
    at = sit("host", "guest", moves=MOUSE_IS_OPEN)
    assert at.table.view_for_hint("host").card == "mouse"
    at.send("host", SettingsCommand, hints=False)
    assert at.refusal(at.table.view_for_hint, "host") == "forbidden"


def test_there_is_one_rematch_and_the_next_seat_starts_it(sit):
    at = sit("host", "guest", deck={"pony": 1})
    assert at.refusal(at.send, "host", RematchCommand) == "too_early"
    at.save(moves_for(["pony"]))
    at.send("guest", RematchCommand)
    first_answer = at.state().next
    at.send("host", RematchCommand)
    assert at.state().next == first_answer is not None
    opening = at.rematch()
    assert (opening.setup.first, opening.seats) == (1, at.table.ledger.seats)


def test_every_kind_of_entry_comes_back_from_its_saved_form(sit):
    at = sit("host", "guest", mode="avoid", free_take=True, first=1, deck={"pony": 2})
    at.draw("guest")
    at.place("guest", 1)
    at.send("guest", UndoCommand)
    at.send("host", HandOverCommand, 1, "bot", bot="careful")
    at.send("host", SettingsCommand, look_ms=5)
    at.wait(10)
    at.save([Reveal(Card("pony"))])
    at.place("host", at.state().legal[0])
    at.send("host", RematchCommand)
    saved = json.loads(json.dumps([entry_to_json(entry) for entry in at.log]))
    assert len({entry["kind"] for entry in saved}) == 6
    assert Ledger.replay([entry_from_json(entry) for entry in saved]) == at.table.ledger
