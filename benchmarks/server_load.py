"""The server under load, beside a bare FastAPI relay of messages of the same size.

    python benchmarks/server_load.py [--postgres]
    python benchmarks/server_load.py --ratio

This process is the load generator. Every table has two sockets and plays `classic`; a draw and a placing are
one move each, and each is on disk before it is sent out. Takes about three minutes. The databases go to the
folder for temporary files, so set TMPDIR if that is not a real disk.

`--ratio` measures only the most moves a second, with the server and the relay by turns, in under a minute.
"""

import argparse
import asyncio
import gc
import socket
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import psutil
import uvloop

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests import crowd
from tests.harness import UNLIMITED, Server, free_port, until
from tests.hosting.postgres import Postgres

RATE, SECONDS = 400, 15
WARM_UP_MOVES = 20  # For each table.
WHOLE_GAME = 104
KILLS = 20
RATIO_ROUNDS, MOVES_IN_A_RUSH = 5, 50


class Subject(NamedTuple):
    url: str
    process: psutil.Process
    new_pair: Callable[[], crowd.Pair]


class Figures(NamedTuple):
    cpu: float  # Microseconds a move.
    median: float  # Milliseconds.
    p99: float
    memory: float  # KiB a table.
    most: float  # Moves a second.
    snapshot: str


@contextmanager
def barnful(database: str | None) -> Iterator[Subject]:
    with tempfile.TemporaryDirectory() as folder, Server(folder, env=UNLIMITED, database=database) as server:
        yield Subject(server.url, psutil.Process(server.process.pid), lambda: crowd.Pair.at(server))


@contextmanager
def relay(snapshot: str) -> Iterator[Subject]:
    port, ids = free_port(), count()

    def listens() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    process = psutil.Popen([sys.executable, Path(__file__).with_name("server_relay.py"), str(port), snapshot])
    try:
        until(listens)
        yield Subject(f"http://127.0.0.1:{port}", process, lambda: crowd.Pair(str(next(ids)), ["", ""]))
    finally:
        process.kill()
        process.wait()


def cpu_seconds(process: psutil.Process) -> float:
    used = process.cpu_times()
    return used.user + used.system


async def seated(subject: Subject, tables: int) -> list[crowd.Pair]:
    pairs = [await asyncio.to_thread(subject.new_pair) for _ in range(tables)]
    await crowd.seat(pairs, subject.url)
    return pairs


async def moves_a_second(pairs: list[crowd.Pair], moves: int) -> float:
    began = time.perf_counter()
    await crowd.rush(pairs, moves)
    return len(pairs) * moves / (time.perf_counter() - began)


async def rush_once(subject: Subject) -> tuple[float, str]:
    """The most moves a second at 200 new tables, and a snapshot from before the rush."""
    pairs = await seated(subject, 200)
    await crowd.rush(pairs, WHOLE_GAME - MOVES_IN_A_RUSH - 4)  # As far as `measure` has got by then.
    snapshot = pairs[0].last_text
    gc.disable()
    most = await moves_a_second(pairs, MOVES_IN_A_RUSH)
    gc.enable()
    await crowd.dismiss(pairs)
    return most, snapshot


def compare_with_the_relay() -> None:
    ratios = []
    with barnful(None) as server:
        for _ in range(RATIO_ROUNDS):
            most, snapshot = uvloop.run(rush_once(server))
            with relay(snapshot) as bare:
                ceiling, _ = uvloop.run(rush_once(bare))
            ratios.append(most / ceiling)
            print(f"{most:,.0f} moves a second, and the relay {ceiling:,.0f}: {ratios[-1]:.2f}", flush=True)
    print(f"Most moves a second against the relay, median: {statistics.median(ratios):.2f}")


async def measure(subject: Subject, tables: int) -> Figures:
    first = await seated(subject, 2)  # Loads the code that every table needs.
    await crowd.rush(first, WHOLE_GAME)
    empty = subject.process.memory_info().rss
    pairs = await seated(subject, tables)
    await crowd.rush(pairs, WARM_UP_MOVES)

    gc.disable()  # The generator's own pauses would count against the server.
    before = cpu_seconds(subject.process)
    waits = await crowd.steadily(pairs, RATE, SECONDS)
    cpu = (cpu_seconds(subject.process) - before) / len(waits)
    memory = (subject.process.memory_info().rss - empty) / tables
    snapshot = pairs[0].last_text

    most = await moves_a_second(pairs, min(MOVES_IN_A_RUSH, 40_000 // tables))
    gc.enable()
    await crowd.dismiss(first + pairs)
    percentiles = statistics.quantiles(waits, n=100)
    return Figures(cpu * 1e6, percentiles[49] * 1e3, percentiles[98] * 1e3, memory / 1024, most, snapshot)


def run(subject: Subject, tables: int) -> Figures:
    return uvloop.run(asyncio.wait_for(measure(subject, tables), 300))


def report(columns: dict[str, Figures]) -> None:
    rows = {
        "cpu": "server CPU per move, µs",
        "median": "move to broadcast, median, ms",
        "p99": "move to broadcast, 99th percentile, ms",
        "most": "most moves a second",
        "memory": "resident memory per table, KiB",
    }
    print(f"| {RATE} moves/s | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for field, title in rows.items():
        digits = 1 if title.endswith("ms") else 0
        cells = (f"{getattr(figures, field):,.{digits}f}" for figures in columns.values())
        print(f"| {title} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--postgres", action="store_true", help="add a column for a PostgreSQL on this machine"
    )
    parser.add_argument("--ratio", action="store_true", help="only compare the most moves a second")
    options = parser.parse_args()
    if options.ratio:
        compare_with_the_relay()
        return
    with barnful(None) as subject:
        small = run(subject, 200)
    with relay(small.snapshot) as subject:
        floor = run(subject, 200)
    with barnful(None) as subject:
        large = run(subject, 2000)
    columns = {"relay, 200 tables": floor, "SQLite, 200 tables": small, "SQLite, 2,000 tables": large}
    if options.postgres:
        with ExitStack() as stack:
            database = stack.enter_context(Postgres()).new_database()
            columns["PostgreSQL, 200 tables"] = run(stack.enter_context(barnful(database)), 200)
    report(columns)
    print(f"\nA snapshot has {len(small.snapshot)} bytes. CPU: {small.cpu / floor.cpu:.1f} x the relay's.")
    print(f"At 2,000 tables: CPU {large.cpu / small.cpu:.2f} x, memory {large.memory / small.memory:.2f} x.")
    with tempfile.TemporaryDirectory() as folder, Server(folder, env=UNLIMITED) as server:
        seen, lost = uvloop.run(crowd.kill_in_mid_play(server, KILLS, 200, Random(1)))
        server.stop()
        size = server.database.stat().st_size
    print(f"{KILLS} kills: {lost} of {seen:,} seen moves lost. A move takes {size / seen:.0f} bytes.")


if __name__ == "__main__":
    main()
