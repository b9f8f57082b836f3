"""One seated socket: what is waiting to be sent to it, and how far away it is."""

import asyncio
import itertools
import time
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from barnful.server.eager import start_eagerly
from barnful.server.protocol import Ping, ServerMessage, encode
from barnful.table.messages import ErrorMessage
from barnful.table.refusal import Refusal

OUTBOX = 64
PING_EVERY = 15.0
PINGS_REMEMBERED = 5
TURNED_AWAY, COME_AGAIN = 1008, 1012  # Close codes.

_ping_numbers = itertools.count(1)


class Connection:
    def __init__(self, socket: WebSocket, address: str, proxied: bool) -> None:
        self.key = ""  # Until `hello`.
        self.address = address
        self.proxied = proxied
        self.closing: int | None = None
        self._socket = socket
        self._outbox: list[str] = []
        self._sender: asyncio.Task[None] | None = None
        self._pinger: asyncio.TimerHandle | None = None
        self._ping: tuple[int, float] | None = None
        self._round_trips: list[float] = []

    @property
    def round_trip(self) -> float:
        return min(self._round_trips, default=0.0)

    def send(self, message: ServerMessage) -> None:
        self.send_text(encode(message))

    def send_text(self, text: str) -> None:
        """Send an encoded message, or queue it if the socket would make us wait.

        If the client does not read, the oldest are dropped. A snapshot replaces all before it anyway.
        """
        if self.closing is None:
            self._outbox.append(text)
            del self._outbox[:-OUTBOX]
            self._start_sending()

    def offer(self, message: ServerMessage) -> None:
        """Queue a message that may be lost. It is dropped before it could push a snapshot out."""
        if len(self._outbox) < OUTBOX // 2:
            self.send(message)

    def refuse(self, refusal: Refusal) -> None:
        self.send(ErrorMessage(refusal.code, str(refusal), reason=refusal.reason))

    def turn_away(self, refusal: Refusal) -> None:
        self.refuse(refusal)
        self.close(COME_AGAIN if refusal.code == "unavailable" else TURNED_AWAY)

    def close(self, code: int) -> None:
        """Close once the outbox is empty."""
        if self.closing is None:
            self.closing = code
            self._start_sending()

    async def flushed(self) -> None:
        if self._sender:
            await self._sender

    def keep_pinging(self) -> None:
        """Ping now, and at regular intervals from now on."""
        self.stop_pinging()
        self._ping = (next(_ping_numbers) % 2**31, time.monotonic())
        self.send(Ping(self._ping[0]))
        self._pinger = asyncio.get_running_loop().call_later(PING_EVERY, self.keep_pinging)

    def stop_pinging(self) -> None:
        if self._pinger:
            self._pinger.cancel()

    def note_pong(self, n: int, now: float) -> None:
        if self._ping and self._ping[0] == n:
            self._round_trips = [*self._round_trips, now - self._ping[1]][-PINGS_REMEMBERED:]
            self._ping = None

    def _start_sending(self) -> None:
        if self._sender is None:
            self._sender = start_eagerly(self._send_all())

    async def _send_all(self) -> None:
        # Starlette and uvicorn raise RuntimeError for a socket that either side has begun to close.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._outbox:
                await self._socket.send_text(self._outbox.pop(0))
            if self.closing is not None:
                await self._socket.close(self.closing)
        self._sender = None
