"""How soon the server answers, and how much memory it then idles in.

    python benchmarks/server_start.py

Each start is timed from launching the process to the first 200 from /healthz, beside a Python that only
imports FastAPI, uvicorn and SQLAlchemy.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.harness import Server, play, until

ROUNDS = 7


def imports_alone() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import fastapi, sqlalchemy, uvicorn"], check=True)
    return time.perf_counter() - began


def start(server: Server) -> float:
    began = time.perf_counter()
    server.launch()
    until(server.is_healthy)
    return time.perf_counter() - began


def megabytes(server: Server) -> float:
    time.sleep(1)
    process = psutil.Process(server.process.pid)
    return sum(each.memory_info().rss for each in [process, *process.children()]) / 1e6


def one_round() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        try:
            figures = {"imports alone, s": imports_alone(), "first start, s": start(server)}
            figures["idle, MB"] = megabytes(server)
            with server.sit(seats=[{}, {"bot": "strong"}], pace=0) as player:
                play(player)
            figures["idle with the strong bot's process, MB"] = megabytes(server)
            server.stop()
            return figures | {"later start, s": start(server)}
        finally:
            server.kill()


def main() -> None:
    rounds = [one_round() for _ in range(ROUNDS)]
    for name in rounds[0]:
        values = [figures[name] for figures in rounds]
        print(f"{name}: median {statistics.median(values):.2f}, most {max(values):.2f}")


if __name__ == "__main__":
    main()
