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
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from importlib import import_module
from multiprocessing.process import BaseProcess
from typing import Any, cast

from barnful.record import RecordError
from barnful.table.messages import HintReply
from barnful.table.questions import BotQuestion, HintQuestion, Question, ReviewQuestion, answer
from barnful.table.refusal import Refusal

log = logging.getLogger(__name__)

MOST_WAITING_HINTS = 64
MOST_WAITING_REVIEWS = 32
LONGEST_THOUGHT = 120.0
IDLE_AFTER = 300.0


class Thinker:
    """A pool of one process, started on demand."""

    def __init__(self, niceness: int) -> None:
        self.waiting = 0
        self._niceness = niceness
        # A broken pool fails all that it holds, so it is given one question at a time.
        self._turn = asyncio.Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()
        self._idle_since = 0.0
        self._closed = False

    async def ask(self, question: Question) -> Any:
        self.waiting += 1
        try:
            async with self._turn, asyncio.timeout(LONGEST_THOUGHT):
                return await asyncio.wrap_future(self._submit(question))
        except (RecordError, Refusal):
            raise
        except Exception as error:
            log.warning("a thinking process failed with %r; the next question starts a new one", error)
            self._end_process()
            raise Refusal("unavailable", "the coach could not answer; try again", "coach_failed") from None
        finally:
            self.waiting -= 1
            self._idle_since = time.monotonic()

    def tidy(self, now: float) -> None:
        """Give back the memory of an idle process."""
        if not self.waiting and now - self._idle_since > IDLE_AFTER:
            self._end_process()

    def close(self) -> None:
        self._closed = True
        self._end_process(wait=True)

    def _end_process(self, wait: bool = False) -> None:
        while self._processes:
            self._processes.pop().kill()  # The pool itself would wait for a thought to end.
        if self._pool:
            self._pool.shutdown(wait)
            self._pool = None

    def _submit(self, question: Question) -> Future[Any]:
        if self._closed:
            raise Refusal("unavailable", "the server is stopping", "coach_failed")
        job: Any = answer
        if self._pool:
            with suppress(BrokenExecutor):
                return self._pool.submit(job, question)
            self._end_process()
        os.environ["PYTHONSAFEPATH"] = "1"  # Or the child would import from the current folder as it starts.
        others = set(multiprocessing.active_children())
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare, (self._niceness,))
        thought = self._pool.submit(job, question)
        self._processes = set(multiprocessing.active_children()) - others
        return thought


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


class Thinkers:
    def __init__(self) -> None:
        self._quick, self._slow = Thinker(niceness=5), Thinker(niceness=15)

    async def stall(self, question: BotQuestion) -> int | None:
        """None if no answer could be had."""
        try:
            return cast(int, await self._quick.ask(question))
        except Refusal:
            return None

    async def hint(self, question: HintQuestion) -> HintReply:
        _check_room(self._quick, MOST_WAITING_HINTS)
        return cast(HintReply, await self._quick.ask(question))

    async def review(self, content: bytes) -> str:
        """The review as JSON. Raises RecordError."""
        _check_room(self._slow, MOST_WAITING_REVIEWS)
        return cast(str, await self._slow.ask(ReviewQuestion(content)))

    def tidy(self, now: float) -> None:
        self._quick.tidy(now)
        self._slow.tidy(now)

    def close(self) -> None:
        self._quick.close()
        self._slow.close()


def _check_room(asked: Thinker, most: int) -> None:
    if asked.waiting >= most:
        raise Refusal("too_fast", "the coach is busy; try again in a moment", "coach_busy")
