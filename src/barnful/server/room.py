"""A Session's host: its sockets, its timer and its saving. Each change is saved, and only then shown."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from random import SystemRandom

from barnful.own_bots.process import BotTrouble
from barnful.server.connection import Connection
from barnful.server.limits import REACTIONS, Bucket
from barnful.server.protocol import React
from barnful.server.snapshots import SnapshotEncoder
from barnful.server.store import Append, Conflict, Damaged, Saver, StoreError
from barnful.server.thinking import Thinkers
from barnful.table.forgetting import check_may_forget
from barnful.table.ledger import Ledger
from barnful.table.messages import Command, GrabCommand
from barnful.table.questions import BotQuestion
from barnful.table.refusal import Refusal
from barnful.table.session import Outcome, Session

log = logging.getLogger(__name__)

RETRY_AFTER = 1.0
CHANCE = SystemRandom()


def unavailable() -> Refusal:
    return Refusal("unavailable", "the server cannot reach its saved games just now; nothing is lost")


def no_such_table() -> Refusal:
    return Refusal("gone", "there is no such table")


def not_seated() -> Refusal:
    return Refusal("forbidden", "this token holds no seat at this table")


async def load_ledger(saver: Saver, table_id: str) -> Ledger:
    try:
        ledger = await saver.read(saver.store.load, table_id)
    except StoreError as error:
        # The log gets only the start of an id, because a whole one is an invitation.
        log.error("table %s... could not be opened: %s", table_id[:6], error)
        raise unavailable() from None
    except Damaged as error:
        log.error("table %s... is damaged: %s", table_id[:6], error)
        raise Refusal("gone", "this table's saved log is damaged", "damaged_game") from None
    if ledger is None:
        raise no_such_table()
    return ledger


class Room:
    def __init__(self, table_id: str, ledger: Ledger, saver: Saver, thinkers: Thinkers) -> None:
        self.id = table_id
        self.session = Session(table_id, ledger, CHANCE, thinkers.own_bots.names)
        for bot in {seat.bot for seat in ledger.seats if seat.has_own_bot} - set(thinkers.own_bots.names):
            if not ledger.game.over:
                log.info(
                    "table %s... has the bot %s, which no --bot names; a stand-in plays", table_id[:6], bot
                )
        self.connections: list[Connection] = []
        self.used_at = time.monotonic()
        self.in_doubt = False  # A failed write may have reached the database all the same.
        self.gone = False
        self._saver, self._thinkers = saver, thinkers
        self._snapshots = SnapshotEncoder()
        self._reactions: dict[int, Bucket] = {}
        self._one_at_a_time = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._ticking: asyncio.Task[None] | None = None
        self._failed_at: float | None = None

    def enter(self, connection: Connection, most: float) -> None:
        """Seat a socket. In a full room it replaces its own token's oldest, or else the greediest's."""
        if self.gone:
            raise no_such_table()
        if not self.session.admits(connection.key):
            raise not_seated()
        held = Counter(each.key for each in self.connections)
        if len(self.connections) >= most:
            key = connection.key if connection.key in held else max(held, key=held.__getitem__)
            oldest = next(each for each in self.connections if each.key == key)
            self._show_out(
                oldest,
                Refusal(
                    "too_fast", "too many sockets at this table; a newer one took over", "too_many_sockets"
                ),
            )
        self.connections.append(connection)
        self._show(to=self.connections if self.take_attendance() else [connection])

    def leave(self, connection: Connection) -> None:
        self.used_at = time.monotonic()
        if connection in self.connections:
            self.connections.remove(connection)
            if self.take_attendance():
                self._show(to=self.connections)

    def take_attendance(self, grabbing: Connection | None = None) -> bool:
        """Returns whether a token has come or gone.

        Of a token's sockets the slowest is waited for, and a grab is judged by its own.
        """
        present: dict[str, float] = {}
        for each in self.connections:
            present[each.key] = max(each.round_trip, present.get(each.key, 0.0))
        if grabbing and grabbing.key in present:
            present[grabbing.key] = grabbing.round_trip
        return self.session.attend(present, time.monotonic())

    async def handle(self, connection: Connection, command: Command, arrived: float) -> None:
        async with self._one_at_a_time:
            if self._saver.store.database.shared and getattr(command, "seq", 0) > self.session.ledger.seq:
                await self._reload()  # The client has seen more than this process has.
            if connection not in self.connections:
                return
            if isinstance(command, GrabCommand):
                self.take_attendance(grabbing=connection)
            await self._carry_out(self.session.handle(connection.key, command, arrived), connection)

    def react(self, connection: Connection, message: React, now: float) -> None:
        """Show everybody a wave, a clap or a heart. It changes nothing, so it waits for no move."""
        seat = message["seat"]
        if seat not in self.session.seats_of(connection.key):
            raise Refusal("not_your_turn", "that seat is not yours")
        if self._reactions.setdefault(seat, Bucket(REACTIONS, now)).take(now):
            for each in self.connections:
                each.offer({"type": "reaction", "seat": seat, "with": message["with"]})

    async def join(self, seat: int, key: str) -> int:
        """The seat that the key holds afterwards."""
        await self._insist(lambda: self._carry_out(self.session.join(seat, key)))
        held = self.session.seats_of(key)
        return seat if seat in held else held[0]

    async def give_up_seats(self, key: str) -> None:
        await self._insist(lambda: self._carry_out(self.session.leave(key)))

    async def forget_name(self, seat: int, key: str) -> None:
        async def forget() -> None:
            ledger = self.session.ledger
            check_may_forget(ledger, key, seat)
            await self._write(partial(self._saver.store.forget_name, self.id, seat, ledger))
            self.in_doubt = True  # If the log cannot be read now, it is read at the next catching up.
            await self._reload()
            self.in_doubt = False
            self._saver.saved(self.id, self.session.ledger)

        await self._insist(forget)

    async def _insist(self, change: Callable[[], Awaitable[None]]) -> None:
        """Make a change that holds whatever another process has saved meanwhile."""
        async with self._one_at_a_time:
            try:
                await change()
            except Refusal as refusal:
                if refusal.code != "stale":
                    raise
                await change()  # The log has been read again, and may hold this very wish.

    async def catch_up(self) -> None:
        """Take in what other processes have saved."""
        async with self._one_at_a_time:
            try:
                saved = await self._saver.read(self._saver.store.last_seqs, [self.id])
            except StoreError:
                raise unavailable() from None
            if saved.get(self.id) != self.session.ledger.seq:
                await self._reload()

    def close(self, reason: Refusal) -> None:
        self.gone = True
        for connection in list(self.connections):
            self._show_out(connection, reason)
        self.take_attendance()
        self._set_timer()

    async def _carry_out(self, outcome: Outcome, sender: Connection | None = None) -> None:
        if outcome.appends:
            await self._save(outcome)
        if outcome.audience == "everybody":
            self._show(to=self.connections)
        elif outcome.audience == "sender" and sender:
            self._show(to=[sender])

    async def _save(self, outcome: Outcome) -> None:
        await self._write(outcome.appends)
        self.session.commit(outcome, time.monotonic())
        self._saver.saved(self.id, self.session.ledger)

    async def _write(self, work: Sequence[Append] | Callable[[], None]) -> None:
        try:
            await self._saver.write(work)
        except Conflict:
            await self._reload()
            raise Refusal("stale", "the table has moved on") from None
        except StoreError:
            self.in_doubt = True
            raise unavailable() from None
        self._failed_at, self.in_doubt = None, False

    async def _reload(self) -> None:
        try:
            ledger = await load_ledger(self._saver, self.id)
        except Refusal as refusal:
            if refusal.code == "gone":
                self.close(refusal)
            raise
        if ledger.seq != self.session.ledger.seq:
            self.session = Session(self.id, ledger, CHANCE, self._thinkers.own_bots.names)
            self.take_attendance()
            self._show(to=self.connections)

    def _show(self, to: Sequence[Connection]) -> None:
        for connection in [each for each in self.connections if not self.session.admits(each.key)]:
            lost = "this token holds no seat any more: it has left, or the host has handed its seat over"
            self._show_out(connection, Refusal("forbidden", lost))
            self.take_attendance()
        texts = self._snapshots.encode(self.session.table, [each.key for each in to], time.monotonic())
        for connection, text in zip(to, texts, strict=True):
            connection.send_text(text)
        self._set_timer()

    def _show_out(self, connection: Connection, reason: Refusal) -> None:
        self.connections.remove(connection)
        connection.turn_away(reason)

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        due = self.session.next_deadline
        if due is None or self._ticking or self.gone:
            return
        if self._failed_at is not None:
            due = max(due, self._failed_at + RETRY_AFTER)
        # The loop's timers count whole milliseconds, and one that is early would find nothing to do.
        self._timer = asyncio.get_running_loop().call_later(due - time.monotonic() + 0.001, self._start_tick)

    def _start_tick(self) -> None:
        self._timer, self._ticking = None, asyncio.create_task(self._tick())

    async def _tick(self) -> None:
        try:
            await self._advance()
        except Refusal as refusal:
            if refusal.code == "unavailable":
                self._note_failure(refusal)
        except Exception:
            log.exception("table %s... could not go on", self.id[:6])
            self._note_failure(unavailable())
        finally:
            self._ticking = None
            self._set_timer()

    def _note_failure(self, refusal: Refusal) -> None:
        if self._failed_at is None:  # Once, so that the page can say why the bot does not move.
            for connection in self.connections:
                connection.refuse(refusal)
        self._failed_at = time.monotonic()

    async def _advance(self) -> None:
        now, ledger = time.monotonic(), self.session.ledger
        async with self._one_at_a_time:
            if self.gone or self.session.ledger is not ledger:
                return
            outcome = self.session.advance(now)
            await self._carry_out(outcome)
        if isinstance(question := outcome.question, BotQuestion):
            # A bot thinks without the lock, so that grabs and the host get through meanwhile.
            choice, fault = None, None
            try:
                choice = await self._thinkers.stall(question)
            except BotTrouble as trouble:
                fault = trouble.fault
            async with self._one_at_a_time:
                if self.gone:
                    return
                if fault:
                    await self._carry_out(self.session.failed(question, fault, now))
                else:
                    await self._carry_out(self.session.answered(question, choice, now))
