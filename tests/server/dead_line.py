"""A line to the server that can go dead."""

import socket
import threading
from contextlib import suppress

from tests.harness import Site


class Line(Site):
    """Passes bytes on between its clients and the server, on loopback."""

    def __init__(self, server):
        self._target = ("127.0.0.1", server.port)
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
        while True:  # Until the listener is closed, which raises OSError.
            near, _ = self._listener.accept()
            far = socket.create_connection(self._target)
            self._sockets += [near, far]
            _in_background(self._pass_on, near, far)
            _in_background(self._pass_on, far, near)

    def _pass_on(self, source, sink):
        while data := source.recv(65536):
            if not self._dead:
                sink.sendall(data)
        if not self._dead:
            sink.shutdown(socket.SHUT_WR)


def _in_background(work, *arguments):
    def run():
        with suppress(OSError):
            work(*arguments)

    threading.Thread(target=run, daemon=True).start()
