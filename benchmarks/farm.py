"""The farm in Chromium: its frames on a full meadow with the processor slowed, and its work when hidden.

python benchmarks/farm.py
"""

import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.page import SLOWDOWN, slow_down, spread
from tests.browser.device import Device, centre, launched
from tests.browser.ears import set_hidden
from tests.browser.test_farm import thing, visit
from tests.harness import UNLIMITED, Server

FULL = "tree slide windmill swing pond cow pig haystack dog frog cat tent"
SECONDS = 10
FRAMES = """window.frames_ = [];
(function frame(last) {
  if (!window.frames_) return;
  requestAnimationFrame((time) => { last && window.frames_?.push(time - last); frame(time); });
})();"""


def report(device: Device, name: str) -> None:
    print(" ", spread(name, device.page.evaluate("frames_.splice(0)")))


def carry(device: Device, animal: str, host: str) -> None:
    (x, y), (to_x, to_y) = centre(thing(device, animal)), centre(thing(device, host))
    device.press((x, y))
    for step in range(1, 61):
        device.slide(x + (to_x - x) * step / 60, y + (to_y - y) * step / 60)
    device.lift()


def script_seconds(device: Device) -> float:
    def used() -> float:
        metrics = device.devtools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    before = used()
    time.sleep(SECONDS)
    return used() - before


def main() -> None:
    things = [(name, at % 4 * 0.3 + at // 4 * 0.04, at // 4 * 0.48) for at, name in enumerate(FULL.split())]
    with tempfile.TemporaryDirectory() as data, Server(data, env=UNLIMITED) as server, launched() as browser:
        device = visit(Device(browser), server, *things, luck=0)
        slow_down(device, SLOWDOWN)
        time.sleep(3)
        print(f"frames with {len(things)} things and the six, processor slowed {SLOWDOWN} times")
        device.page.evaluate(FRAMES)
        time.sleep(2 * SECONDS)
        report(device, "left alone")
        for pair in ("pig pond", "goat slide", "duck windmill", "rabbit swing", "pony tree", "mouse tent"):
            carry(device, *pair.split())
        report(device, "during drags")
        for button in ("The cloud", "The sun"):
            device.tap(button)
            time.sleep(SECONDS / 2)
        report(device, "in rain and puddles")
        device.page.evaluate("frames_ = null")
        slow_down(device, 1)
        device.devtools.send("Performance.enable")
        seen = script_seconds(device)
        set_hidden(device, True)
        time.sleep(1)
        print(f"tasks in {SECONDS} s: {seen:.3f} s when seen, {script_seconds(device):.3f} s when hidden")


if __name__ == "__main__":
    main()
