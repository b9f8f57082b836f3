"""uvicorn's WebSocket protocol, changed so that one peer cannot take more than its share."""

import asyncio

from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

SLICE_BYTES = 1024
SLICE_EVERY = 0.01


class FairSocket(WebSocketsSansIOProtocol):
    """One read can hold 40,000 tiny frames, and uvicorn would parse them all before anybody else's turn."""

    _unread = b""
    _feeding: asyncio.TimerHandle | None = None

    def data_received(self, data: bytes) -> None:
        small = len(data) <= SLICE_BYTES and not self._unread and self.writable.is_set()
        if small or not self.handshake_initiated:
            super().data_received(data)
            return
        self._unread += data
        self.transport.pause_reading()
        if self._feeding is None:
            self._feed()

    async def receive(self) -> ASGIReceiveEvent:
        event = await super().receive()
        if self._unread and not self.transport.is_closing():
            self.transport.pause_reading()
        return event

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # A polite close would wait for ever for a dead peer to read what is left.

    def _feed(self) -> None:
        self._feeding = None
        if self.transport.is_closing():
            return
        if self.writable.is_set() and (self.queue.empty() or self.close_sent):
            data, self._unread = self._unread[:SLICE_BYTES], self._unread[SLICE_BYTES:]
            super().data_received(data)
        if self._unread:
            self._feeding = self.loop.call_later(SLICE_EVERY, self._feed)
        elif not self.read_paused and not self.transport.is_closing():
            self.transport.resume_reading()
