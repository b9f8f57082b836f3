"""asyncio's loop for Windows, mended so that a client that resets harms nobody else.

The stock loop closes its listener for good when a connection is reset while it is being accepted. The
selector loop is no way out, since it fails beyond 512 sockets.
"""

import asyncio
import socket
import sys
from typing import Any

RETRY_AFTER = 0.005  # So that a failure which lasts, such as a lack of memory, does not spin.

if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(self._accept_one_that_stays(listener))

        async def _accept_one_that_stays(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError:  # Its number depends on the step at which the client went.
                    if listener.fileno() == -1:
                        raise
                await asyncio.sleep(RETRY_AFTER)

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report)
        return loop


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The stock loop prints a traceback for each client that has gone, as it accepts or closes it."""
    where = f"{context.get('future')} {context.get('handle')}"
    gone = "accept_coro" in where or "_call_connection_lost" in where
    if not (gone and isinstance(context.get("exception"), OSError)):
        loop.default_exception_handler(context)
