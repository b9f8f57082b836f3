"""The server's processor time for a move and its latency, beside those of another checkout.

    python benchmarks/server_cpu.py OTHER_CHECKOUT [--rounds N]

Both servers run throughout and take turns at short rounds, so that a busy moment on the machine weighs on
both alike. Takes about a minute and a half.
"""

import argparse
import gc
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import psutil
import uvloop

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests import crowd  # noqa: E402
from tests.harness import UNLIMITED, Server  # noqa: E402
from tests.hosting.postgres import Postgres  # noqa: E402

TABLES, RATE, SECONDS = 200, 400, 3
MOVES_IN_A_RUSH = 10  # For each table.
ROUNDS_IN_A_GAME = 6


class Round(NamedTuple):
    steady_cpu: float  # Microseconds a move.
    rushed_cpu: float
    waits: list[float]


def cpu_seconds(server: Server) -> float:
    used = psutil.Process(server.process.pid).cpu_times()
    return used.user + used.system


async def one_round(server: Server, pairs: list[crowd.Pair]) -> Round:
    gc.collect()
    began = cpu_seconds(server)
    waits = await crowd.steadily(pairs, RATE, SECONDS)
    between = cpu_seconds(server)
    await crowd.rush(pairs, MOVES_IN_A_RUSH)
    rushed = (cpu_seconds(server) - between) / (TABLES * MOVES_IN_A_RUSH)
    return Round(1e6 * (between - began) / len(waits), 1e6 * rushed, waits)


async def take_turns(servers: list[Server], rounds: int) -> list[list[Round]]:
    gc.disable()  # The generator's own pauses would count against the server.
    results: dict[Server, list[Round]] = {server: [] for server in servers}
    for start in range(0, rounds, ROUNDS_IN_A_GAME):
        tables = {server: [crowd.Pair.at(server) for _ in range(TABLES)] for server in servers}
        for server, pairs in tables.items():
            await crowd.seat(pairs, server.url)
            await crowd.rush(pairs, 4)  # Warms up.
        for number in range(start, min(start + ROUNDS_IN_A_GAME, rounds)):
            for server in servers[:: -1 if number % 2 else 1]:
                results[server].append(await one_round(server, tables[server]))
        for pairs in tables.values():
            await crowd.dismiss(pairs)
    return list(results.values())


def report(ours: list[Round], theirs: list[Round]) -> None:
    for title, field in (f"at {RATE} moves a second", "steady_cpu"), ("flat out", "rushed_cpu"):
        here, there = ([getattr(each, field) for each in rounds] for rounds in (ours, theirs))
        low, middle, high = statistics.quantiles((a / b for a, b in zip(here, there, strict=True)), n=4)
        print(
            f"CPU a move {title}: {statistics.median(here):.0f} µs here, {statistics.median(there):.0f} µs "
            f"there. Ratio by round: median {middle:.2f}, quartiles {low:.2f} and {high:.2f}"
        )
    for where, rounds in ("here", ours), ("there", theirs):
        cuts = statistics.quantiles((1e3 * wait for each in rounds for wait in each.waits), n=100)
        print(f"Move to broadcast {where}: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path, help="the folder of another checkout")
    parser.add_argument("--rounds", type=int, default=12, help="at least 2")
    parser.add_argument("--postgres", action="store_true", help="use a PostgreSQL on this machine")
    options = parser.parse_args()
    other = options.other.resolve()
    if not (other / "src/barnful").is_dir():
        parser.error(f"{other} has no src/barnful")
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres()) if options.postgres else None
        servers = []
        for checkout in ROOT, other:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            env = UNLIMITED | {"PYTHONPATH": str(checkout / "src")}
            server = Server(folder, env=env, database=postgres and postgres.new_database())
            servers.append(stack.enter_context(server))
        report(*uvloop.run(take_turns(servers, max(2, options.rounds))))


if __name__ == "__main__":
    main()
