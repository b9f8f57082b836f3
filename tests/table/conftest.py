from copy import copy
from random import Random

import pytest

from barnful import Game
from barnful.table.entries import Opened
from barnful.table.host_commands import rematch
from barnful.table.ledger import Ledger
from barnful.table.messages import DrawCommand, GrabCommand, PlaceCommand, RematchCommand
from barnful.table.refusal import Refusal
from barnful.table.seats import PICTURES, Seat, Settings
from barnful.table.session import Session
from barnful.table.snapshot import snapshot

MOST_STEPS = 2000


class Sitting:
    """A table on fake time. Seats are given as keys, as "bot:NAME", or as None when free."""

    def __init__(self, *holders, moves=(), head_starts=(), settings=None, seed=1, **setup):
        starts = dict(head_starts)
        seats = tuple(
            Seat(PICTURES[number], bot=holder[4:])
            if holder and holder.startswith("bot:")
            else Seat(PICTURES[number], holder=holder, head_start_ms=starts.get(number, 0))
            for number, holder in enumerate(holders)
        )
        self.log = [
            Opened(Game.new(len(seats), **setup).setup, seats, "host", settings or Settings()),
            *moves,
        ]
        self.now, self.seed = 0.0, seed
        self.restart({seat.holder: 0.0 for seat in seats if seat.holder})

    def restart(self, present):
        self.session = Session("table", Ledger.replay(self.log), Random(self.seed))
        self.table = self.session.table
        self.table.attend(present, self.now)

    def fork(self):
        """A copy that can go on differently. Its log starts empty."""
        other, table = copy(self), copy(self.table)
        other.log, other.session, other.table = [], copy(self.session), table
        other.session.table, table._pauses, table.round = table, copy(table._pauses), copy(table.round)
        if table.round:
            table.round.calls, table.round.plans = dict(table.round.calls), dict(table.round.plans)
        return other

    def save(self, entries):
        self.log += entries
        self.table.commit(entries, self.now)

    def state(self, key="host"):
        return snapshot(self.table, key, self.now)

    def handle(self, key, command, now):
        """The entries that the command proposes for this table."""
        appends = self.session.handle(key, command, now).appends
        return appends[0].entries if appends else []

    def send(self, key, command, *arguments, **options):
        self.save(self.handle(key, command(*arguments, seq=self.table.ledger.seq, **options), self.now))

    def draw(self, key):
        self.send(key, DrawCommand)

    def place(self, key, stall):
        self.send(key, PlaceCommand, stall)

    def grab(self, key, seat, stall, reaction_ms):
        self.save(self.handle(key, GrabCommand(seat, stall, self.state().card_no, reaction_ms), self.now))

    def rematch(self):
        return rematch(self.table.ledger, "host", RematchCommand(self.table.ledger.seq))

    def wait(self, seconds):
        end = self.now + seconds
        for _ in range(MOST_STEPS):
            if (deadline := self.table.next_deadline) is None or deadline > end:
                break
            self.now = max(self.now, deadline)
            self.save(self.table.advance(self.now))
        else:
            pytest.fail("the table never comes to rest")
        self.now = end

    def refusal(self, act, *arguments, **options):
        """The code with which the act is refused, having changed nothing."""
        before = self.state()
        with pytest.raises(Refusal) as refusal:
            act(*arguments, **options)
        assert self.state() == before
        return refusal.value.code


@pytest.fixture
def sit():
    return Sitting
