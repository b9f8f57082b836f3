"""Slow thoughts happen in other processes, where they cannot hold up a table.

Bots and hints share one process and reviews have another, so that no review delays a move.
"""

import asyncio
import logging
import os
import pickle
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, cast

from barnful.child_process import ChildProcess
from barnful.own_bots.process import OwnBot
from barnful.record import RecordError
from barnful.server.limits import HINTS, REVIEWS
from barnful.server.own_bots import OwnBots
from barnful.table.messages import HintReply
from barnful.table.questions import BotQuestion, Choice, HintQuestion, Question, ReviewQuestion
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
    """One process that answers one question at a time. It starts on demand, and is replaced if it fails."""

    def __init__(self, niceness: int, longest: float) -> None:
        self._niceness, self._longest = niceness, longest
        self._turn = asyncio.Lock()
        self._thought: asyncio.Task[Any] | None = None
        self._process: ChildProcess | None = None
        self._thread = ThreadPoolExecutor(1)
        self._since = 0.0  # When the thought began, or the last one ended.
        self._closed = False

    @property
    def busy_for(self) -> float:
        return time.monotonic() - self._since if self._thought else 0.0

    async def ask(self, question: Question) -> Any:
        """The answer. If the asker gives up, the thought goes on, so that a slow start can finish."""
        await self._turn.acquire()
        self._since = time.monotonic()
        thought = self._thought = asyncio.create_task(self._think(question))
        thought.add_done_callback(self._pass_turn)
        await asyncio.wait([thought])
        return thought.result()

    def tidy(self, now: float) -> None:
        """End a process that has been idle for long, to give its memory back."""
        if not self._thought and now - self._since > IDLE_AFTER:
            self._end_process()

    def close(self) -> None:
        self._closed = True
        self._end_process()

    def _pass_turn(self, thought: asyncio.Task[Any]) -> None:
        if not thought.cancelled():
            thought.exception()  # Marks a failure as seen. Otherwise asyncio logs it if the asker has left.
        self._thought, self._since = None, time.monotonic()
        self._turn.release()

    async def _think(self, question: Question) -> Any:
        try:
            if self._process:
                with suppress(EOFError):  # It has died since the last question.
                    return await self._await(self._process.ask, question, self._longest)
                self._end_process()
            if self._closed:
                raise Refusal("unavailable", "the server is stopping", "coach_failed")
            process = self._process = ChildProcess(
                ["barnful.server.thinker", str(self._niceness)],
                pickle.load,
                env=os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
                process_group=0,  # Ctrl-C is for the server, which then ends this process.
            )
            await self._await(process.reply, LONGEST_START)
            return await self._await(process.ask, question, self._longest)
        except (RecordError, Refusal):
            raise
        except Exception as error:
            if not self._closed:
                log.warning("a thinking process failed with %r; the next question starts a new one", error)
            self._end_process()
            raise Refusal("unavailable", "the coach could not answer; try again", "coach_failed") from None

    async def _await(self, get_reply: Callable[..., Any], *arguments: object) -> Any:
        reply = await asyncio.wrap_future(self._thread.submit(get_reply, *arguments))
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _end_process(self) -> None:
        if self._process:
            self._process.end()
            self._process = None


class _Queue:
    """Passes hints or reviews to a thinker one at a time, so that a bot waits behind one at most."""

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
        """A bot's choice, or None if it takes too long. While a thought is overdue, None comes at once.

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
