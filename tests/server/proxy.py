"""A slow or dead line on loopback."""

import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue

from tests.harness import Site


class DelayingProxy(Site):
    """Passes bytes on to the server, each way after half of the round trip."""

    def __init__(self, server, round_trip=0.0):
        self._target, self._delay = ("127.0.0.1", server.port), round_trip / 2
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self._dead = False
        super().__init__(f"http://127.0.0.1:{self._listener.getsockname()[1]}")

    def __enter__(self):
        _in_background(self._accept)
        return self

    def __exit__(self, *_):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def go_dead(self):
        """Swallow everything and close nothing, like Wi-Fi that is out of reach."""
        self._dead = True

    def connect(self, table_id, token=None):
        return super().connect(table_id, token, close_timeout=0, ping_interval=None)

    def _accept(self):
        while True:
            near, _ = self._listener.accept()
            far = socket.create_connection(self._target)
            self._sockets += [near, far]
            for source, sink in ((near, far), (far, near)):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                under_way = SimpleQueue()
                _in_background(self._take, source, under_way)
                _in_background(self._deliver, under_way, sink)

    def _take(self, source, under_way):
        data = None
        while data != b"":
            data = source.recv(65536)
            under_way.put((time.monotonic() + self._delay, data))

    def _deliver(self, under_way, sink):
        for due, data in iter(under_way.get, None):
            time.sleep(max(0, due - time.monotonic()))
            if not data:
                break
            if not self._dead:
                sink.sendall(data)
        if not self._dead:
            sink.shutdown(socket.SHUT_WR)


def _in_background(work, *arguments):
    def run():
        with suppress(OSError):
            work(*arguments)

    threading.Thread(target=run, daemon=True).start()
