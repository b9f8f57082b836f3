"""The server's processor time for a move, beside that of another checkout.

    python benchmarks/server_cpu.py OTHER_CHECKOUT

One generator plays at both servers at once, so that a busy moment on the machine weighs on both
alike. Takes about a minute.
"""

import argparse
import statistics
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import psutil
import uvloop

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests import crowd  # noqa: E402
from tests.harness import UNLIMITED, Server  # noqa: E402

TABLES, MOVES, ROUNDS = 30, 100, 15


def cpu_seconds(server: Server) -> float:
    used = psutil.Process(server.process.pid).cpu_times()
    return used.user + used.system


async def microseconds_a_move(servers: list[Server]) -> list[float]:
    tables = [[crowd.Pair.at(server) for _ in range(TABLES)] for server in servers]
    for server, pairs in zip(servers, tables, strict=True):
        await crowd.seat(pairs, server.url)
    mixed = [pair for pairs in zip(*tables, strict=True) for pair in pairs]
    before = {server: cpu_seconds(server) for server in servers}
    await crowd.rush(mixed, MOVES)
    costs = [1e6 * (cpu_seconds(server) - before[server]) / (TABLES * MOVES) for server in servers]
    await crowd.dismiss(mixed)
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path, help="the folder of another checkout")
    other = parser.parse_args().other.resolve()
    if not (other / "src/barnful").is_dir():
        parser.error(f"{other} has no src/barnful")
    with ExitStack() as stack:
        servers = []
        for checkout in ROOT, other:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            server = Server(folder, env=UNLIMITED | {"PYTHONPATH": str(checkout / "src")})
            servers.append(stack.enter_context(server))
        rounds = [uvloop.run(microseconds_a_move(servers)) for _ in range(1 + ROUNDS)]
    ours, theirs = zip(*rounds[1:], strict=True)  # The first round warms up.
    low, middle, high = statistics.quantiles((a / b for a, b in zip(ours, theirs, strict=True)), n=4)
    print(f"CPU a move: {statistics.median(ours):.0f} µs here, {statistics.median(theirs):.0f} µs in {other}")
    print(f"Ratio, round by round: median {middle:.2f}, quartiles {low:.2f} and {high:.2f}")


if __name__ == "__main__":
    main()
