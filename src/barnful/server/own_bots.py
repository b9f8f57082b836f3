"""Users' own bots, each with threads and processes of its own, so that it can hold up nobody else."""

import asyncio
import logging
import secrets
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from barnful.bots.stand_in import STAND_IN
from barnful.own_bots.process import LONGEST_THOUGHT, BotTrouble, OwnBot, too_slow
from barnful.rules import View
from barnful.table.questions import BotQuestion, Choice

log = logging.getLogger(__name__)

MOST_PROCESSES = 4  # For each bot.


class _Asker:
    """Asks one bot for a few tables at once. The others wait, and that counts toward the bot's time."""

    def __init__(self, bot: OwnBot) -> None:
        self._bot, self._threads = bot, ThreadPoolExecutor(MOST_PROCESSES)
        self._thoughts: list[Future[Choice]] = []

    async def ask(self, view: View) -> Choice:
        thought = self._threads.submit(self._bot.ask, view, secrets.randbits(64))
        others = [each for each in self._thoughts if not each.done()]
        self._thoughts = [*others, thought]
        # A thought that begins at once is timed by the bot's process, which leaves out the time to load it.
        patience = LONGEST_THOUGHT if len(others) >= MOST_PROCESSES else None
        try:
            return await asyncio.wait_for(asyncio.wrap_future(thought), patience)
        except TimeoutError:
            raise too_slow(LONGEST_THOUGHT) from None

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._bot.close()


class OwnBots:
    def __init__(self, bots: Iterable[OwnBot]) -> None:
        self._askers = {bot.name: _Asker(bot) for bot in bots}
        self.names = tuple(self._askers)
        self._closed = False

    async def ask(self, question: BotQuestion) -> Choice:
        """Raises BotTrouble."""
        name = question.bot
        try:
            return await self._askers[name].ask(question.view)
        except BotTrouble as trouble:
            if self._closed:  # The stopping server has ended the bot, so no stand-in's move is to be saved.
                raise asyncio.CancelledError from None
            log.warning("the bot %s %s; %s stands in for the rest of that game", name, trouble, STAND_IN)
            raise

    def close(self) -> None:
        self._closed = True
        for asker in self._askers.values():
            asker.close()
