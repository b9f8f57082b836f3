"""How long a puzzle takes to make, and how long a child waits for the next one in the static edition.

    python benchmarks/puzzles.py

Chromium slows only the page's own thread, so the worker's search is timed apart. Takes about three minutes.
"""

import sys
import tempfile
from pathlib import Path
from statistics import mean
from time import process_time

sys.path.insert(0, str(Path(__file__).parents[1]))

from barnful import puzzles
from benchmarks.page import SLOWDOWN, slow_down, spread
from tests.browser.device import Device, launched
from tests.browser.editions import StaticEdition
from tests.browser.puzzles import climber, enter, solve
from tests.browser.scenes import on_stage
from tests.site.hosting import FileServer, build_site

SEEDS, IN_THE_WORKER, SOLVED = 100, 20, 5

MAKING = """async ([level, seed]) => {
    const [{ backend }, began] = [await load("backend/backend"), performance.now()];
    await backend.puzzles.make(level, seed);
    return performance.now() - began;
}"""
# From the tap on the green button to the frame that shows the next puzzle.
NEXT = """() => new Promise((shown) => {
    const began = performance.now();
    document.querySelector("[data-testid=goal]")?.classList.add("old");
    document.querySelector("[data-testid=next-puzzle]").click();
    const done = () => setTimeout(() => shown(performance.now() - began));
    const isThere = () => document.querySelector("[data-testid=goal]:not(.old)");
    const look = () => requestAnimationFrame(() => (isThere() ? done() : look()));
    look();
})"""


def in_python(level: int) -> list[float]:
    def timed(seed: int) -> float:
        began = process_time()
        puzzles.make(level, seed)
        return 1000 * (process_time() - began)

    return [timed(seed) for seed in range(1000, 1000 + SEEDS)]


def main() -> None:
    for level in puzzles.LEVELS:
        times = in_python(level)
        print(f"level {level} in CPython: {mean(times):.1f} ms on average, {max(times):.0f} at most")
    with (
        tempfile.TemporaryDirectory() as folder,
        FileServer(build_site(Path(folder))) as files,
        launched() as browser,
    ):
        edition = StaticEdition(files.url)
        device = climber(Device(browser, secure=True, static=edition), edition, solved=40)
        device.page.get_by_test_id("offline-ready").wait_for()
        times = [on_stage(device, MAKING, [8, seed]) for seed in range(IN_THE_WORKER)]
        print(f"level 8 in the worker: {mean(times):.0f} ms on average, {max(times):.0f} at most")
        slow_down(device, SLOWDOWN)
        for level in (1, 8):
            enter(device, level)
            waits = []
            for _ in range(SOLVED):
                solve(device, level)
                waits.append(device.page.evaluate(NEXT))
            print(spread(f"level {level}, until the next puzzle shows", waits))
            device.tap("The owl's tree")


if __name__ == "__main__":
    main()
