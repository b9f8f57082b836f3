"""No guest can use up the part of the log that the host, or another guest, needs."""

from itertools import count

import pytest

from barnful.rules.deck import MAX_CARDS
from barnful.table import log_limits
from barnful.table.messages import HandOverCommand, IntroduceCommand, SettingsCommand, UndoCommand
from barnful.table.refusal import Refusal

SHARE = 40
_numbers = count()


@pytest.fixture(autouse=True)
def small_share(monkeypatch):
    monkeypatch.setattr(log_limits, "MAX_EXTRA_ENTRIES", SHARE)


def carry_out(at, outcome):
    at.save(outcome.appends[0].entries)


def introduce(at, seat=0):
    held = at.table.ledger.seats[seat]
    at.save(at.handle(held.holder, IntroduceCommand(seat, held.picture, f"Mia {next(_numbers)}"), at.now))


def place_and_undo(at):
    key = at.table.ledger.seats[0].holder
    if at.state().phase == "draw":
        at.draw(key)
    at.place(key, at.state().legal[0])
    at.wait(60)  # The bot's moves are taken back with hers.
    at.send(key, UndoCommand)


def leave_and_join_with_a_new_token(at):
    carry_out(at, at.session.leave(at.table.ledger.seats[0].holder))
    carry_out(at, at.session.join(0, f"token {next(_numbers)}"))
    at.table.attend({seat.holder: 0.0 for seat in at.table.ledger.seats if seat.holder}, at.now)


def repeat_until_refused(act, at):
    with pytest.raises(Refusal) as refusal:
        for _ in range(SHARE + 1):
            act(at)
    assert refusal.value.reason == "log_full"


@pytest.mark.parametrize("act", [introduce, place_and_undo, leave_and_join_with_a_new_token])
def test_a_guest_uses_up_only_her_own_share_and_the_host_can_hand_her_seat_on(sit, act):
    at = sit("guest", "bot:greedy", "other", "host")
    repeat_until_refused(act, at)
    assert SHARE <= len(at.log) < SHARE + 10
    at.restart({})
    assert at.refusal(introduce, at) == "illegal"

    introduce(at, seat=2)
    at.send("host", HandOverCommand, 0, "device")
    carry_out(at, at.session.join(0, "next guest"))
    introduce(at)
    assert at.state("next guest").seats[0].name.startswith("Mia")


def test_the_host_has_no_share_to_use_up(sit):
    at = sit("host", "guest")
    for _ in range(2 * SHARE):
        introduce(at)
    introduce(at, seat=1)
    assert len(at.log) == 2 * SHARE + 2


def test_guest_after_guest_leaves_the_host_room_and_the_log_bounded(sit, monkeypatch):
    monkeypatch.setattr(log_limits, "MAX_ENTRIES_FOR_GUESTS", 100)
    monkeypatch.setattr(log_limits, "MAX_ENTRIES_FOR_THE_HOST", 120)
    at = sit("guest", "host")
    for number in range(5):
        repeat_until_refused(introduce, at)
        at.send("host", HandOverCommand, 0, "device")
        carry_out(at, at.session.join(0, f"guest {number}"))
    repeat_until_refused(lambda at: at.send("host", SettingsCommand, hints=False), at)
    assert len(at.log) == 120


def test_playing_the_longest_game_out_does_not_use_up_the_hosts_room():
    moves = 3 * MAX_CARDS  # In `race`, a card is revealed, grabbed for and placed.
    assert log_limits.MAX_ENTRIES_FOR_GUESTS + moves + 1000 < log_limits.MAX_ENTRIES_FOR_THE_HOST
