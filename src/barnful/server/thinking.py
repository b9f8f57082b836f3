"""Slow thoughts happen in other processes, where they cannot hold up a table.

Bots and hints share one process and reviews have another, so that no review delays a move.
"""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, cast

from barnful.record import RecordError
from barnful.table.messages import HintReply
from barnful.table.questions import BotQuestion, HintQuestion, Question, ReviewQuestion
from barnful.table.refusal import Refusal

log = logging.getLogger(__name__)

MOST_WAITING_HINTS = 64
MOST_WAITING_REVIEWS = 32
LONGEST_THOUGHT = 120.0
IDLE_AFTER = 300.0
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")


class Thinker:
    """A child process, started on demand, that answers one question at a time."""

    def __init__(self, niceness: int) -> None:
        self.waiting = 0
        self._command = [sys.executable, "-P", "-m", "barnful.server.thinker", str(niceness)]
        self._line = ThreadPoolExecutor(1, "thinker")
        self._process: subprocess.Popen[bytes] | None = None
        self._since = 0.0  # When the present question began, or the last one ended.

    async def ask(self, question: Question) -> Any:
        self.waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._line, self._ask, question)
        finally:
            self.waiting -= 1

    def tidy(self, now: float) -> None:
        """Give back the memory of an idle process, and end one that is stuck."""
        if self._process and now - self._since > (LONGEST_THOUGHT if self.waiting else IDLE_AFTER):
            self._process.kill()
            self._line.submit(self._bury)

    def close(self) -> None:
        self._line.shutdown(wait=False, cancel_futures=True)
        if process := self._process:
            process.kill()
        self._line.shutdown()
        self._bury()

    def _ask(self, question: Question) -> Any:
        self._since = time.monotonic()
        if self._process and self._process.poll() is not None:
            self._bury()
        try:
            if self._process is None:
                self._process = subprocess.Popen(
                    self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | _ONE_THREAD
                )
            process: Any = self._process
            pickle.dump(question, process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            log.warning("a thinking process ended early; the next question starts a new one")
            self._bury()
            raise Refusal("unavailable", "the coach could not answer; try again") from None
        finally:
            self._since = time.monotonic()

    def _bury(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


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
        review = await self._slow.ask(ReviewQuestion(content))
        if isinstance(review, RecordError):
            raise review
        return cast(str, review)

    def tidy(self, now: float) -> None:
        self._quick.tidy(now)
        self._slow.tidy(now)

    def close(self) -> None:
        self._quick.close()
        self._slow.close()


def _check_room(asked: Thinker, most: int) -> None:
    if asked.waiting >= most:
        raise Refusal("too_fast", "the coach is busy; try again in a moment")
