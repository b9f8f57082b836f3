"""What the routes share, and the chores that keep it tidy."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import cast

from starlette.requests import HTTPConnection

from barnful.own_bots.process import OwnBot
from barnful.rules import STANDARD_DECK, Deck
from barnful.server.guards import address_of, is_loopback, is_proxied, site_of
from barnful.server.households import Households
from barnful.server.limits import Limits
from barnful.server.network import Listener
from barnful.server.rooms import Rooms
from barnful.server.store import Saver, Store, StoreError
from barnful.server.thinking import Thinkers

log = logging.getLogger(__name__)

# Seconds between two runs of each chore.
TIDY_EVERY = 10
CATCH_UP_EVERY = 1
REROUTE_EVERY = 20
DELETE_EVERY = 3600
_DAY = 86_400


@dataclass(frozen=True, slots=True)
class Options:
    public_url: str | None = None
    deck: Deck = STANDARD_DECK
    keep_days: float | None = None
    rate_limits: bool = True
    own_bots: tuple[OwnBot, ...] = ()


class Services:
    def __init__(self, options: Options, store: Store, listener: Listener) -> None:
        self.options, self.listener = options, listener
        self.limits = Limits(options.rate_limits)
        self.saver = Saver(store)
        self.thinkers = Thinkers(options.own_bots)
        self.rooms = Rooms(self.saver, self.thinkers)
        self.households = Households(self.saver)

    @staticmethod
    def of(request: HTTPConnection) -> "Services":
        return cast(Services, request.scope["state"]["services"])

    @property
    def is_at_home(self) -> bool:
        return not self.options.public_url

    def is_at_the_computer(self, request: HTTPConnection) -> bool:
        """Whether a request comes from a home server's own machine, and through no proxy."""
        direct = not is_proxied(request) and site_of(request).port == self.listener.port
        return self.is_at_home and direct and is_loopback(address_of(request))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [_repeat(self._tidy, TIDY_EVERY), _repeat(self.rooms.catch_up, CATCH_UP_EVERY)]
        if self.saver.store.database.shared:
            chores.append(_repeat(self._reroute, REROUTE_EVERY))
        if self.options.keep_days is not None:
            chores.append(_repeat(self._delete_old, min(DELETE_EVERY, max(1, self._kept_for / 2))))
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await self.saver.close()
            self.thinkers.close()

    @property
    def _kept_for(self) -> float:
        return cast(float, self.options.keep_days) * _DAY

    async def _tidy(self) -> None:
        now = time.monotonic()
        self.rooms.drop_idle(now)
        self.limits.forget_idle(now)
        self.thinkers.tidy(now)

    async def _reroute(self) -> None:
        self.rooms.reroute_split_tables()

    async def _delete_old(self) -> None:
        await self.rooms.delete_untouched(since=max(0, time.time() - self._kept_for))


def _repeat(chore: Callable[[], Awaitable[None]], every: float) -> asyncio.Task[None]:
    async def for_ever() -> None:
        while True:
            try:
                with suppress(StoreError):  # The next run makes up for it.
                    await chore()
            except Exception:
                log.exception("a chore failed")
            await asyncio.sleep(every)

    return asyncio.create_task(for_ever())
