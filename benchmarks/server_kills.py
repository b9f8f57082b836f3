"""Kill the server at random moments of full load, and count the seen moves that are lost.

    python benchmarks/server_kills.py [--kills 1000] [--tables 20] [--postgres]

Each life of the server is `barnful serve` in a process of its own, ended by SIGKILL. It is forked from one
that has imported the modules and done nothing else, since imports are most of a start.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Self

import uvloop

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests import crowd
from tests.harness import UNLIMITED, Server, environment, until
from tests.hosting.postgres import Postgres

FORKS = multiprocessing.get_context("forkserver")
# What a server imports, and what this file does, since each fork reads it again.
_PRELOADED = """
    barnful.cli barnful.server.launch barnful.server.store.sqlite barnful.server.store.postgres
    sqlalchemy.dialects.sqlite uvicorn.lifespan.on uvicorn.loops.auto uvicorn.protocols.http.auto uvloop
    httpx pytest websockets.asyncio.client websockets.sync.client
"""
FORKS.set_forkserver_preload(_PRELOADED.split())


def serve(arguments: list[str], env: dict[str, str]) -> None:
    from barnful.cli import main

    os.environ.clear()
    os.environ.update(env)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.argv = ["barnful", "serve", *arguments]
    main()


class ForkedServer(Server):
    def start(self) -> Self:
        arguments = ["--port", str(self.port), "--database", str(self.database)]
        self.process = FORKS.Process(target=serve, args=(arguments, environment(self.folder, UNLIMITED)))
        self.process.start()
        until(self.is_healthy)
        return self

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.join()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--tables", type=int, default=20, help="each moves as fast as it can")
    parser.add_argument("--postgres", action="store_true", help="use a PostgreSQL on this machine")
    options, began = parser.parse_args(), time.monotonic()
    with ExitStack() as stack:
        database = stack.enter_context(Postgres()).new_database() if options.postgres else None
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(ForkedServer(folder, database=database))
        seen, lost = uvloop.run(crowd.kill_in_mid_play(server, options.kills, options.tables, Random(1)))
    print(f"{options.kills:,} kills in {time.monotonic() - began:.0f} s: {lost} of {seen:,} seen moves lost.")
    sys.exit(lost > 0)


if __name__ == "__main__":
    main()
