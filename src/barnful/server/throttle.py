"""Keeps one peer from taking more than its share of the server.

One read can hold 40,000 tiny frames. uvicorn would parse them all before anybody else's turn, and answer
pings without end to a peer that never reads. This stands between the transport and uvicorn's WebSocket
protocol, and speaks only asyncio's public interfaces to either.
"""

import asyncio
from typing import Any, cast

from uvicorn.protocols.websockets.auto import AutoWebSocketsProtocol

SLICE_BYTES = 1024
SLICE_EVERY = 0.01
LINGER = 1.0  # A polite close would wait for ever for a dead peer to read what is left.


class Throttled(asyncio.Protocol):
    """The protocol of the real transport, and the transport of uvicorn's protocol."""

    def __init__(self, **options: Any) -> None:
        self._inner: asyncio.Protocol = cast(Any, AutoWebSocketsProtocol)(**options)
        self._unread = b""
        self._greeted = self._inner_is_busy = self._peer_is_behind = self._lost = False
        self._feeding: asyncio.TimerHandle | None = None
        self._aborting: asyncio.TimerHandle | None = None

    # As a protocol.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._inner.connection_made(cast(asyncio.Transport, self))

    def data_received(self, data: bytes) -> None:
        if self._inner_is_busy:
            self._transport.pause_reading()
        small = len(data) <= SLICE_BYTES and not self._unread and not self._peer_is_behind
        if small or not self._greeted:  # The HTTP request comes first, and in one piece.
            self._greeted = True
            self._inner.data_received(data)
            return
        self._unread += data
        self._transport.pause_reading()
        if self._feeding is None:
            self._feed()

    def eof_received(self) -> bool | None:
        return self._inner.eof_received()

    def pause_writing(self) -> None:
        self._peer_is_behind = True
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._peer_is_behind = False
        self._inner.resume_writing()

    def connection_lost(self, error: Exception | None) -> None:
        self._lost = True
        if self._aborting:
            self._aborting.cancel()
        self._inner.connection_lost(error)

    # As a transport.

    def write(self, data: bytes) -> None:
        self._transport.write(data)

    def pause_reading(self) -> None:
        # uvicorn pauses for every message, and mostly resumes before the next one. Pausing the socket costs
        # system calls, so it is put off until something more has come.
        self._inner_is_busy = True

    def resume_reading(self) -> None:
        self._inner_is_busy = False
        if not self._unread:
            self._transport.resume_reading()

    def close(self) -> None:
        self._transport.close()
        if not self._lost and self._aborting is None:
            self._aborting = asyncio.get_running_loop().call_later(LINGER, self._transport.abort)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def _feed(self) -> None:
        self._feeding = None
        if self._transport.is_closing():
            return
        if not self._peer_is_behind and not self._inner_is_busy:
            data, self._unread = self._unread[:SLICE_BYTES], self._unread[SLICE_BYTES:]
            self._inner.data_received(data)
        if self._unread:
            self._feeding = asyncio.get_running_loop().call_later(SLICE_EVERY, self._feed)
        elif not self._inner_is_busy and not self._transport.is_closing():
            self._transport.resume_reading()
