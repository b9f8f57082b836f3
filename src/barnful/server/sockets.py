"""One socket's life: `hello`, then messages until either side leaves."""

import asyncio
import time
from contextlib import suppress
from typing import cast

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from barnful.server.connection import Connection
from barnful.server.guards import address_of, is_proxied
from barnful.server.limits import Bucket
from barnful.server.protocol import ClientMessage, Hello, Pong, read_message
from barnful.server.room import Room
from barnful.server.services import Services
from barnful.table.messages import HintRequest
from barnful.table.questions import HintQuestion
from barnful.table.refusal import Refusal

HELLO_WITHIN = 10.0
FLOOD_PAUSE = 0.001  # After each message beyond the rate, so that refusing a flood takes little time.

router = APIRouter()


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    services = Services.of(socket)
    connection = Connection(socket, address_of(socket), is_proxied(socket))
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with services.limits.socket_from(connection.address):
                token = await _hello(socket)
                room = await services.rooms.get(table_id)
                connection.key = await services.rooms.key_for(room, token)
                # The visit is a task of its own, so that waking it does not pass through all the middleware.
                await asyncio.create_task(_Visit(services, room, connection).run(socket))
        except Refusal as refusal:
            connection.turn_away(refusal)
        await connection.flushed()


async def _receive(socket: WebSocket) -> str | None:
    """The next message, or None if it is binary."""
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return event.get("text")


async def _hello(socket: WebSocket) -> str:
    with suppress(TimeoutError):
        async with asyncio.timeout(HELLO_WITHIN):
            if isinstance(message := read_message(await _receive(socket)), Hello):
                return message.token
    raise Refusal("malformed", "the first message must be hello, with a token")


class _Visit:
    def __init__(self, services: Services, room: Room, connection: Connection) -> None:
        self._services, self._room, self._connection = services, room, connection
        self._messages = Bucket(services.limits.messages, time.monotonic())
        self._hinting: asyncio.Task[None] | None = None

    async def run(self, socket: WebSocket) -> None:
        limits, room, connection = self._services.limits, self._room, self._connection
        room.enter(connection, limits.sockets_per_table)
        try:
            connection.keep_pinging()
            while connection.closing is None:
                text = await _receive(socket)
                arrived, ledger = time.monotonic(), room.session.ledger
                try:
                    if not self._messages.take(arrived):
                        await asyncio.sleep(FLOOD_PAUSE)
                        raise Refusal("too_fast", "too many messages; wait a little")
                    await self._handle(read_message(text), arrived)
                except Refusal as refusal:
                    connection.refuse(refusal)
                if room.session.ledger is ledger:  # Nothing was saved, so other sockets may have had no turn.
                    await asyncio.sleep(0)
                await connection.flushed()  # This stops reading from a client that does not read.
        finally:
            connection.stop_pinging()
            room.leave(connection)

    async def _handle(self, message: ClientMessage, arrived: float) -> None:
        room, connection, limits = self._room, self._connection, self._services.limits
        match message:
            case Pong(n):
                connection.note_pong(n, arrived)
                room.take_attendance()
            case dict():
                room.react(connection, message, arrived)
                self._messages.put_back()  # A flood of reactions must not use up what her next move needs.
            case Hello():
                raise Refusal("malformed", "this socket has said hello already")
            case HintRequest():  # It changes nothing, so it does not wait for a move that is being saved.
                question = room.session.handle(connection.key, message, arrived).question
                limits.hints.spend(connection.address)
                # The coach may take many seconds to start, and a page gives up a socket that is silent.
                connection.keep_pinging()
                self._hinting = asyncio.create_task(
                    self._hint(cast(HintQuestion, question), after=self._hinting)
                )
            case _ if room.session.would_open_table(message):
                with limits.new_tables.spending(connection.address):
                    await room.handle(connection, message, arrived)
            case _:
                await room.handle(connection, message, arrived)

    async def _hint(self, question: HintQuestion, after: asyncio.Task[None] | None) -> None:
        """Answer a hint after the socket's last one, so that it has one place in the coach's queue."""
        if after:
            await after
        try:
            if self._connection in self._room.connections:
                self._connection.send(await self._services.thinkers.hint(question))
        except Refusal as refusal:
            self._services.limits.hints.refund(self._connection.address)
            self._connection.refuse(refusal)
