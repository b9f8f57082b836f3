"""Running the application under uvicorn, on a socket that can be swapped while it runs."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

import uvicorn
from uvicorn.server import HANDLED_SIGNALS

from barnful.server.app import create_app
from barnful.server.guards import is_loopback
from barnful.server.limits import MAX_MESSAGE_BYTES
from barnful.server.network import LAN_NOTE, ORIGIN_NOTE, CannotListen, listen, local_origin
from barnful.server.services import Options
from barnful.server.store import Database, Store, StoreError
from barnful.server.throttle import Throttled

DEAD_AFTER = 20.0  # Seconds: half until the next protocol ping, and half for its answer.
STOP_WITHIN = 10
# Seconds for which an idle connection is kept. Behind a proxy that is longer than the proxy keeps it, or a
# request could meet a connection that is just being closed.
KEEP_ALIVE, KEEP_ALIVE_FOR_A_PROXY = 5, 130


class Server(uvicorn.Server):
    def __init__(self, options: Options, store: Store, port: int, ready: Callable[["Server"], None]) -> None:
        self.port, self.is_open = port, False
        self._ready = ready
        self._switching = asyncio.Lock()
        config = uvicorn.Config(
            create_app(options, store, self),
            loop="barnful.server.windows_loop:new_loop" if sys.platform == "win32" else "auto",
            lifespan="on",
            ws=Throttled,
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=DEAD_AFTER / 2,
            ws_ping_timeout=DEAD_AFTER / 2,
            timeout_keep_alive=KEEP_ALIVE_FOR_A_PROXY if options.public_url else KEEP_ALIVE,
            timeout_graceful_shutdown=STOP_WITHIN,
            server_header=False,
            access_log=False,
            log_config=None,
            # At a lower level, uvicorn writes a line for every socket and every bad request.
            log_level="error",
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # What is loaded by now is never garbage. Freezing it keeps collections from walking it in mid-game.
        gc.freeze()
        # Collections are made rare, since moves leave few cycles behind and each search stalls every table.
        gc.set_threshold(20_000)
        gc.enable()
        self._ready(self)

    async def set_open(self, wanted: bool) -> None:
        async with self._switching:
            if wanted == self.is_open:
                return
            # The old socket closes before the new one opens, since not every system lets both listen at once.
            # Open connections are not affected.
            self.servers.pop().close()
            await asyncio.sleep(0)
            try:
                await self._listen(wanted)
            except CannotListen:
                await self._listen(False)
                raise
            finally:
                if not self.is_open:
                    self._drop_other_machines()

    async def _listen(self, everywhere: bool) -> None:
        protocol = partial(
            self.config.http_protocol_class,
            config=self.config,  # type: ignore[call-arg]
            server_state=self.server_state,
            app_state=self.lifespan.state,
        )
        loop, sock = asyncio.get_running_loop(), listen(self.port, everywhere=everywhere)
        self.servers.append(await loop.create_server(protocol, sock=sock, backlog=self.config.backlog))
        self.is_open = everywhere

    def _drop_other_machines(self) -> None:
        for transport in [connection.transport for connection in self.server_state.connections]:
            if (peer := transport.get_extra_info("peername")) and not is_loopback(peer[0]):
                transport.abort()


def serve(
    options: Options, database: Database, port: int, lan: bool | None, ready: Callable[[Server], None]
) -> None:
    """Serve until a signal says stop. `lan` is None for as it was left. Raises CannotListen or StoreError."""
    _set_up_logging()
    _allow_many_sockets()
    sock = listen(port, everywhere=False)
    port = sock.getsockname()[1]
    database.open(to_serve=True)
    with closing(database):
        store = Store(database)
        server = Server(options, store, port, ready)
        server.is_open = _remembering_lan(store, lan, public=bool(options.public_url))
        _note(store, ORIGIN_NOTE, options.public_url or local_origin(port))
        if server.is_open:
            sock.close()
            sock = listen(port, everywhere=True)
        # uvicorn raises the signal again once it has stopped, which would skip closing the database.
        for stop in HANDLED_SIGNALS:
            signal.signal(stop, server.handle_exit)
        server.run([sock])


def _remembering_lan(store: Store, lan: bool | None, public: bool) -> bool:
    # With a public address the page has no switch to close the home network, so only --lan opens it.
    if public and lan is not False:
        return bool(lan)
    if lan is None:
        return store.note(LAN_NOTE) == "open"
    _note(store, LAN_NOTE, "open" if lan else "closed")
    return lan


def _note(store: Store, name: str, value: str) -> None:
    with suppress(StoreError):  # A full disk is no reason not to start: /healthz tells of it.
        if store.note(name) != value:
            store.set_note(name, value)


def _set_up_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("barnful").setLevel(logging.INFO)
    # A client's bad text is answered by a close, and is no cause for a traceback.
    logging.getLogger("uvicorn.error").addFilter(lambda record: "Invalid UTF-8" not in str(record.msg))


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no limit, but refuses more than 10,240.
        most = 10_240 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
