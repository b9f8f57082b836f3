"""The tables that are in memory: loaded on demand, and dropped when nobody is there."""

import asyncio
import logging
import re
import time
from contextlib import suppress
from functools import partial

from barnful.server.connection import COME_AGAIN
from barnful.server.room import Room, load_ledger, no_such_table, unavailable
from barnful.server.store import Saver, StoreError
from barnful.server.thinking import Thinkers
from barnful.server.tokens import key_of
from barnful.table.refusal import Refusal

log = logging.getLogger(__name__)

IDLE_AFTER = 60.0
_DELETED_AT_ONCE = 50  # Moves wait for a deletion, so each is kept short.
_TABLE_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


class Rooms:
    def __init__(self, saver: Saver, thinkers: Thinkers) -> None:
        self._saver, self._store, self._thinkers = saver, saver.store, thinkers
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}

    def __len__(self) -> int:
        return len(self._rooms)

    async def get(self, table_id: str) -> Room:
        if not _TABLE_ID.fullmatch(table_id):
            raise no_such_table()
        room = self._rooms.get(table_id)
        if room is None or room.gone:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            return await asyncio.shield(self._loading[table_id])
        room.used_at = time.monotonic()
        if self._store.database.shared:
            await room.catch_up()
        return room

    async def key_for(self, room: Room, token: str) -> str:
        """The token's own key, or if it is a spare, the key that it stands for."""
        key = key_of(token)
        if room.session.admits(key):
            return key
        try:
            return await self._saver.read(self._store.key_behind, key) or key
        except StoreError:
            raise unavailable() from None

    async def delete(self, room: Room) -> None:
        await self._saver.write(partial(self._store.delete, [room.id]))
        self._rooms.pop(room.id, None)
        room.close(Refusal("gone", "the host has deleted this table"))

    def drop_idle(self, now: float) -> None:
        self._rooms = {
            table_id: room
            for table_id, room in self._rooms.items()
            if room.connections or now - room.used_at < IDLE_AFTER
        }

    async def catch_up(self) -> None:
        """Reload the tables whose log has grown behind this process's back."""
        shared = self._store.database.shared
        rooms = [room for room in self._rooms.values() if room.connections and (shared or room.in_doubt)]
        saved = await self._saver.read(self._store.last_seqs, [room.id for room in rooms]) if rooms else {}
        for room in rooms:
            if not room.gone and (room.id not in saved or saved[room.id] > room.session.ledger.seq):
                with suppress(Refusal):
                    await room.catch_up()

    def reroute_split_tables(self) -> None:
        """Send players back through the proxy if somebody is missing, who may be at another process.

        When a process comes back, new sockets go to it while the old ones stay with its stand-in.
        """
        for room in self._rooms.values():
            if room.session.misses_somebody and not room.session.is_timing_grabs:
                for connection in room.connections:
                    if connection.proxied:
                        connection.close(COME_AGAIN)

    async def delete_untouched(self, since: float) -> None:
        old = await self._saver.read(self._store.untouched_since, since)
        for start in range(0, len(old), _DELETED_AT_ONCE):
            await self._saver.write(partial(self._store.delete, old[start : start + _DELETED_AT_ONCE], since))
        for table_id in self._rooms.keys() & old:
            if room := self._rooms.get(table_id):
                with suppress(Refusal):
                    await room.catch_up()
        if old:
            log.info("deleted %d tables that were past the retention time", len(old))

    async def _load(self, table_id: str) -> Room:
        try:
            ledger = await load_ledger(self._saver, table_id)
        finally:
            del self._loading[table_id]
        self._rooms[table_id] = Room(table_id, ledger, self._saver, self._thinkers)
        return self._rooms[table_id]
