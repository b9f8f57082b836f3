"""The farm in Chromium with the processor slowed: its frames, how fast it opens, and its work when hidden.

python benchmarks/farm.py
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.page import SLOWDOWN, slow_down, spread
from tests.browser.device import Device, launched
from tests.browser.ears import set_hidden
from tests.browser.families import at_home
from tests.browser.farms import GIVE, OPEN, THIRTY, slid, visit
from tests.harness import UNLIMITED, Server

SECONDS = 10
OPENINGS = 7
SKY_Y = 200
FRAMES = """window.frames_ = [];
(function frame(last) {
  if (!window.frames_) return;
  requestAnimationFrame((time) => { last && window.frames_?.push(time - last); frame(time); });
})();"""
TIMED_OPENING = f"""async () => {{
    await import("/static/farm/farm.js");
    const start = performance.now();
    await ({OPEN})();
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return performance.now() - start;
}}"""


def report(device: Device, name: str) -> None:
    print(" ", spread(name, device.page.evaluate("frames_.splice(0)")))


def pull(device: Device, start: float, end: float) -> None:
    device.press((start, SKY_Y))
    for step in range(1, 41):
        device.slide(start + (end - start) * step / 40, SKY_Y)
    device.lift()


def opening_ms(device: Device, server: Server, count: int) -> float:
    """The median time until the farm is painted, each time on a page that has just loaded."""
    things = [(name, x + at // 30 * 3, y) for at in range(count) for name, x, y in [THIRTY[at % 30]]]
    at_home(device.open(server.url), GIVE, things)
    times = []
    for _ in range(OPENINGS):
        device.open(server.url).page.get_by_test_id("play").wait_for()
        time.sleep(0.5)
        slow_down(device, SLOWDOWN)
        times.append(device.page.evaluate(TIMED_OPENING))
        slow_down(device, 1)
    return float(statistics.median(times))


def task_seconds(device: Device) -> float:
    def used() -> float:
        metrics = device.devtools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    before = used()
    time.sleep(SECONDS)
    return used() - before


def main() -> None:
    with tempfile.TemporaryDirectory() as data, Server(data, env=UNLIMITED) as server, launched() as browser:
        device = visit(Device(browser), server, *THIRTY, luck=0)
        slow_down(device, SLOWDOWN)
        print(f"frames with {len(THIRTY)} things and the six, processor slowed {SLOWDOWN} times")
        device.page.evaluate(FRAMES)
        for start, end in [(900, 100), (100, 900)] * 2:
            for _ in range(5):
                pull(device, start, end)
            assert (slid(device) > 3000) == (start > end)
        report(device, "while it slides")
        for button in ("The cloud", "The sun"):
            device.tap(button)
            time.sleep(SECONDS / 2)
        report(device, "in rain and puddles")
        device.page.evaluate("frames_ = null")
        slow_down(device, 1)
        device.devtools.send("Performance.enable")
        seen = task_seconds(device)
        set_hidden(device, True)
        time.sleep(1)
        print(f"tasks in {SECONDS} s: {seen:.3f} s when seen, {task_seconds(device):.3f} s when hidden")
        device.context.close()
        device = Device(browser)
        few, many = (opening_ms(device, server, count) for count in (30, 1000))
        print(f"opens in {few:.0f} ms with 30 things, and {many:.0f} ms with 1,000: {many / few:.2f} times")


if __name__ == "__main__":
    main()
