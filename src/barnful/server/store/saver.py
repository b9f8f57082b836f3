"""The store as the event loop sees it: one thread writes, a few read, and nothing blocks.

A move that finds the disk idle is committed at once. Whatever arrives while it is busy goes into the next
commit together, so a slow disk costs latency but hardly any throughput.
"""

import asyncio
import logging
import math
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import NamedTuple, TypeVar

from barnful.server.store.database import StoreError
from barnful.server.store.logs import Conflict, Declined, Held, Store
from barnful.server.store.summaries import Summary
from barnful.table.entries import Append
from barnful.table.ledger import Ledger

T = TypeVar("T")
log = logging.getLogger(__name__)

PATIENCE = 8.0  # Seconds. After that a write counts as failed, though a database that hangs may yet do it.
CHORES_EVERY = 1.0  # Seconds.
QUIET_AFTER = 30.0  # Seconds without a move, after which a game's summary is likely to last.
_SUMMARIES_AT_ONCE = 200
_TIDY_AFTER = 100  # Writes.
_PROBE_BYTES = 8192  # More than a move needs, so that a full disk refuses the probe first.


class _Job(NamedTuple):
    work: Sequence[Append] | Callable[[], None]
    done: asyncio.Future[None]


class _Chore(NamedTuple):
    """Work that nobody waits for, and that may fail."""

    work: Callable[[], None]


_Outcome = tuple[_Job, Exception | None]


class Saver:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | _Chore | None] = SimpleQueue()
        self._readers = ThreadPoolExecutor(2, "reader")
        self._writer = threading.Thread(target=self._write_until_closed, name="writer", daemon=True)
        self._probe: asyncio.Task[str | None] | None = None
        self._trouble: str | None = None
        self._deadlines: dict[asyncio.Future[None], float] = {}
        self._unsummarised: dict[str, tuple[float, Ledger]] = {}  # With the time at which each is due.
        self._chores = self._loop.call_later(CHORES_EVERY, self._do_chores)
        self._writer.start()

    async def write(self, work: Sequence[Append] | Callable[[], None]) -> None:
        """Return once the appends are on disk, or the function has run. Raises StoreError otherwise."""
        done: asyncio.Future[None] = self._loop.create_future()
        self._jobs.put(_Job(work, done))
        # Deadlines are kept in one table, since a timer for each write would cost more.
        self._deadlines[done] = time.monotonic() + PATIENCE
        try:
            await done
        finally:
            del self._deadlines[done]

    def saved(self, table_id: str, ledger: Ledger) -> None:
        """Say what a log now adds up to. Its summary is written later, and never holds a move up."""
        self._unsummarised[table_id] = (0 if ledger.game.over else time.monotonic() + QUIET_AFTER, ledger)

    async def read(self, query: Callable[..., T], *arguments: object) -> T:
        try:
            async with asyncio.timeout(PATIENCE):
                return await self._loop.run_in_executor(self._readers, query, *arguments)
        except TimeoutError:
            raise StoreError("the database does not answer") from None

    async def trouble(self) -> str | None:
        """Why a move could not be saved right now, found by a real write. Callers share one probe."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._try_writing())
        return await asyncio.shield(self._probe)

    async def close(self) -> None:
        """Finish every write that was asked for."""
        self._summarise(math.inf)
        self._jobs.put(None)
        await asyncio.to_thread(self._writer.join, PATIENCE)
        self._chores.cancel()
        self._readers.shutdown(wait=False, cancel_futures=True)

    def _do_chores(self) -> None:
        self._chores = self._loop.call_later(CHORES_EVERY, self._do_chores)
        now = time.monotonic()
        for done in [done for done, deadline in self._deadlines.items() if deadline <= now]:
            self._give_up(done)
        self._jobs.put(_Chore(self.store.database.tidy))
        self._summarise(now)

    def _summarise(self, now: float) -> None:
        due = [table_id for table_id, (at, _) in self._unsummarised.items() if at <= now]
        new = [Summary.of(table_id, self._unsummarised.pop(table_id)[1]) for table_id in due]
        for start in range(0, len(new), _SUMMARIES_AT_ONCE):
            self._jobs.put(_Chore(partial(self.store.summarise, new[start : start + _SUMMARIES_AT_ONCE])))

    async def _try_writing(self) -> str | None:
        try:
            await self.write(partial(self.store.set_note, "probe", secrets.token_hex(_PROBE_BYTES // 2)))
        except StoreError as error:
            return str(error)
        return None

    def _give_up(self, done: asyncio.Future[None]) -> None:
        self._report([(_Job((), done), StoreError("the database does not answer"))])

    def _report(self, outcomes: Sequence[_Outcome]) -> None:
        for job, error in outcomes:
            self._log_change(None if error is None or isinstance(error, Declined) else str(error))
            if job.done.done():
                continue
            if error is None:
                job.done.set_result(None)
            else:
                job.done.set_exception(error)

    def _log_change(self, trouble: str | None) -> None:
        if trouble and not self._trouble:
            log.error("moves are refused, because they cannot be saved: %s", trouble)
        elif self._trouble and not trouble:
            log.warning("the database works again")
        self._trouble = trouble

    def _write_until_closed(self) -> None:
        untidy = 0
        while True:
            waiting = [self._jobs.get()]
            while not self._jobs.empty():
                waiting.append(self._jobs.get())
            jobs = [job for job in waiting if isinstance(job, _Job) and not job.done.done()]
            if appends := [job for job in jobs if not callable(job.work)]:
                self._hand_back(self._commit(appends))
            for job in jobs:
                if callable(job.work):
                    self._hand_back([(job, _attempt(job.work))])
            if (untidy := untidy + len(jobs)) >= _TIDY_AFTER:
                _attempt(partial(self.store.database.tidy, untidy))
                untidy = 0
            for chore in waiting:
                if isinstance(chore, _Chore):
                    _attempt(chore.work)
            if None in waiting:
                return

    def _commit(self, jobs: Sequence[_Job]) -> list[_Outcome]:
        appends = [append for job in jobs if not callable(job.work) for append in job.work]
        error = _attempt(partial(self.store.append, appends))
        if isinstance(error, Conflict | Held) and len(jobs) > 1:
            # One table is to blame. Halving finds it in a few commits, and the others are saved.
            half = len(jobs) // 2
            return self._commit(jobs[:half]) + self._commit(jobs[half:])
        return [(job, type(error)(*error.args) if error else None) for job in jobs]

    def _hand_back(self, outcomes: Sequence[_Outcome]) -> None:
        with suppress(RuntimeError):  # The loop has closed, having run out of patience.
            self._loop.call_soon_threadsafe(self._report, outcomes)


def _attempt(work: Callable[[], None]) -> StoreError | None:
    try:
        work()
    except StoreError as error:
        return error
    except Exception as error:  # The writer must outlive any bug, or every table would stop.
        log.exception("a write failed unexpectedly")
        return StoreError(type(error).__name__)
    return None
