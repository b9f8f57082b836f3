"""The server's processor time for a move, beside that of another checkout.

    python benchmarks/server_cpu.py OTHER_CHECKOUT

Both servers run throughout and take short turns under the same load, so that a busy moment on the
machine weighs on both alike. Takes about a minute.
"""

import argparse
import asyncio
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

TABLES, MOVES, ROUNDS = 40, 50, 15


async def microseconds_a_move(server: Server) -> float:
    process = psutil.Process(server.process.pid)
    pairs = [await asyncio.to_thread(crowd.Pair.at, server) for _ in range(TABLES)]
    await crowd.seat(pairs, server.url)
    before = sum(process.cpu_times()[:2])
    await crowd.rush(pairs, MOVES)
    used = sum(process.cpu_times()[:2]) - before
    await crowd.dismiss(pairs)
    return 1e6 * used / (TABLES * MOVES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path, help="the folder of another checkout")
    other = parser.parse_args().other.resolve()
    if not (other / "src/barnful").is_dir():
        parser.error(f"{other} has no src/barnful")
    with ExitStack() as stack:
        costs: dict[Server, list[float]] = {}
        for checkout in ROOT, other:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            server = Server(folder, env=UNLIMITED | {"PYTHONPATH": str(checkout / "src")})
            costs[stack.enter_context(server)] = []
        for number in range(1 + ROUNDS):
            for server in reversed(costs) if number % 2 else costs:
                costs[server].append(uvloop.run(microseconds_a_move(server)))
    ours, theirs = (figures[1:] for figures in costs.values())  # The first round warms up.
    low, middle, high = statistics.quantiles((a / b for a, b in zip(ours, theirs, strict=True)), n=4)
    print(f"CPU a move: {statistics.median(ours):.0f} µs here, {statistics.median(theirs):.0f} µs in {other}")
    print(f"Ratio, round by round: median {middle:.2f}, quartiles {low:.2f} and {high:.2f}")


if __name__ == "__main__":
    main()
