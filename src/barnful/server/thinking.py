"""Slow thoughts happen in other processes, where they cannot hold up a table.

Bots and hints share one process and reviews have another, so that no review delays a move.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from importlib import import_module
from multiprocessing.process import BaseProcess
from typing import Any, cast

from barnful.own_bots.process import OwnBot
from barnful.record import RecordError
from barnful.server.limits import HINTS, REVIEWS
from barnful.server.own_bots import OwnBots
from barnful.table.messages import HintReply
from barnful.table.questions import BotQuestion, Choice, HintQuestion, Question, ReviewQuestion, answer
from barnful.table.refusal import Refusal

log = logging.getLogger(__name__)

# Twice what one address may ask for at once, so that one address cannot keep the others out.
MOST_WAITING_HINTS = 2 * int(HINTS.burst)
MOST_WAITING_REVIEWS = 2 * int(REVIEWS.burst)

# All in seconds.
STAND_IN_AFTER = 3.0
LONGEST_START = 60.0
LONGEST_THOUGHT = 10.0
LONGEST_REVIEW = 120.0
IDLE_AFTER = 300.0


class Thinker:
    """A pool of one process, started on demand and replaced when it fails or is stuck."""

    def __init__(self, niceness: int, longest: float) -> None:
        self._niceness, self._longest = niceness, longest
        # A broken pool fails all that it holds, so it is given one question at a time.
        self._turn = asyncio.Lock()
        self._thought: asyncio.Task[Any] | None = None
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()
        self._since = 0.0  # When the thought began, or the last one ended.
        self._closed = False

    @property
    def busy_for(self) -> float:
        return time.monotonic() - self._since if self._thought else 0.0

    async def ask(self, question: Question) -> Any:
        """A thought outlives an asker who gives up: a slow start must finish, and a stuck process be seen."""
        await self._turn.acquire()
        self._since = time.monotonic()
        thought = self._thought = asyncio.create_task(self._think(question))
        thought.add_done_callback(self._pass_turn)
        await asyncio.wait([thought])
        return thought.result()

    def tidy(self, now: float) -> None:
        """Give back the memory of an idle process."""
        if not self._thought and now - self._since > IDLE_AFTER:
            self._end_process()

    def close(self) -> None:
        self._closed = True
        self._end_process(wait=True)

    def _pass_turn(self, thought: asyncio.Task[Any]) -> None:
        if not thought.cancelled():
            thought.exception()  # Or asyncio would log that of an asker who has given up.
        self._thought, self._since = None, time.monotonic()
        self._turn.release()

    async def _think(self, question: Question) -> Any:
        job: Any = answer
        try:
            if self._pool:
                with suppress(BrokenExecutor):  # It has died since the last question.
                    return await _within(self._longest, self._pool.submit(job, question))
                self._end_process()
            pool = await self._start()
            return await _within(self._longest, pool.submit(job, question))
        except (RecordError, Refusal):
            raise
        except Exception as error:
            if not self._closed:
                log.warning("a thinking process failed with %r; the next question starts a new one", error)
            self._end_process()
            raise Refusal("unavailable", "the coach could not answer; try again", "coach_failed") from None

    async def _start(self) -> ProcessPoolExecutor:
        if self._closed:
            raise Refusal("unavailable", "the server is stopping", "coach_failed")
        os.environ["PYTHONSAFEPATH"] = "1"  # Or the child would import from the current folder as it starts.
        others = set(multiprocessing.active_children())
        spawning = multiprocessing.get_context("spawn")
        pool = self._pool = ProcessPoolExecutor(1, spawning, _prepare, (self._niceness,))
        started = pool.submit(os.getpid)
        self._processes = set(multiprocessing.active_children()) - others
        await _within(LONGEST_START, started)
        return pool

    def _end_process(self, wait: bool = False) -> None:
        while self._processes:
            self._processes.pop().kill()  # The pool itself would wait for a thought to end.
        if self._pool:
            self._pool.shutdown(wait)
            self._pool = None


async def _within(seconds: float, work: Future[Any]) -> Any:
    # Not cancelled on a timeout: a pool that then breaks trips over its cancelled futures.
    waited = asyncio.wrap_future(work)
    waited.add_done_callback(lambda done: done.cancelled() or done.exception())
    if not (await asyncio.wait([waited], timeout=seconds))[0]:
        raise TimeoutError
    return waited.result()


def _prepare(niceness: int) -> None:
    """Runs in the child."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is the server's.
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(niceness)
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    import_module("numpy")  # On Windows, loading it can hang once another thread waits on a pipe.
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A thread of its own notices the server's end even in the middle of a thought."""
    cast(BaseProcess, multiprocessing.parent_process()).join()
    os._exit(0)


class _Queue:
    """Lets one question at a time go on to a thinker, so that a bot's never waits for more than one."""

    def __init__(self, thinker: Thinker, most: int) -> None:
        self._thinker, self._room = thinker, most
        self._front = asyncio.Lock()

    async def ask(self, question: Question) -> Any:
        if not self._room:
            raise Refusal("too_fast", "the coach is busy; try again in a moment", "coach_busy")
        self._room -= 1
        try:
            async with self._front:
                return await self._thinker.ask(question)
        finally:
            self._room += 1


class Thinkers:
    def __init__(self, own_bots: Iterable[OwnBot] = ()) -> None:
        self.own_bots = OwnBots(own_bots)
        self._quick = Thinker(niceness=5, longest=LONGEST_THOUGHT)
        self._slow = Thinker(niceness=15, longest=LONGEST_REVIEW)
        self._hints = _Queue(self._quick, MOST_WAITING_HINTS)
        self._reviews = _Queue(self._slow, MOST_WAITING_REVIEWS)
        self._standing_in = False

    async def stall(self, question: BotQuestion) -> Choice | None:
        """None if no answer could be had in time. While a thought is overdue, no table waits at all.

        Raises BotTrouble for a user's own bot.
        """
        if question.bot in self.own_bots.names:
            return await self.own_bots.ask(question)
        stall = None
        if (patience := STAND_IN_AFTER - self._quick.busy_for) > 0:
            with suppress(Refusal, TimeoutError):
                async with asyncio.timeout(patience):
                    stall = cast(Choice, await self._quick.ask(question))
        if stall is None and not self._standing_in:
            log.warning("%s does not answer in time; a stand-in moves until it does", question.bot)
        self._standing_in = stall is None
        return stall

    async def hint(self, question: HintQuestion) -> HintReply:
        return cast(HintReply, await self._hints.ask(question))

    async def review(self, content: bytes) -> str:
        """The review as JSON. Raises RecordError."""
        return cast(str, await self._reviews.ask(ReviewQuestion(content)))

    def tidy(self, now: float) -> None:
        self._quick.tidy(now)
        self._slow.tidy(now)

    def close(self) -> None:
        self._quick.close()
        self._slow.close()
        self.own_bots.close()
