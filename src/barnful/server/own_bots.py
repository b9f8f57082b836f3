"""Users' own bots, each with threads and processes of its own, so that it can hold up nobody else."""

import asyncio
import logging
import secrets
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from barnful.bots.stand_in import STAND_IN
from barnful.own_bots.process import BotTrouble, OwnBot
from barnful.table.questions import BotQuestion, Choice

log = logging.getLogger(__name__)

MOST_PROCESSES = 4  # For each bot.


class OwnBots:
    def __init__(self, bots: Iterable[OwnBot]) -> None:
        self._bots = {bot.name: (bot, ThreadPoolExecutor(MOST_PROCESSES)) for bot in bots}
        self.names = tuple(self._bots)
        self._closed = False

    async def ask(self, question: BotQuestion) -> Choice:
        """Raises BotTrouble."""
        (bot, threads), loop = self._bots[question.bot], asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(threads, bot.ask, question.view, secrets.randbits(64))
        except BotTrouble as trouble:
            if self._closed:  # No fault of the bot's, and no stand-in's move is to be saved.
                raise asyncio.CancelledError from None
            log.warning("the bot %s %s; %s stands in for the rest of that game", bot.name, trouble, STAND_IN)
            raise

    def close(self) -> None:
        self._closed = True
        for bot, threads in self._bots.values():
            threads.shutdown(wait=False, cancel_futures=True)
            bot.close()
