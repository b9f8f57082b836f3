"""The page in Chromium: its weight, its answer to a tap and its frames, with five full paddocks.

    python benchmarks/page.py
    python benchmarks/page.py --beside CHECKOUT

A tap counts from the finger's lifting. Its first answer, the lifted card, is timed by the browser's Event
Timing, up to the picture on the screen. The server's move is timed until its frame has been painted, and
frames while a figure moves. Takes about eight minutes.

With --frames, it times only the frames. With --beside, it times only the taps, in this checkout and in the
other one by turns, and prints the ratios. The other checkout's server runs on this one's packages.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Browser

sys.path.insert(0, str(Path(__file__).parents[1]))

from barnful.rules import STALLS, STANDARD_DECK
from barnful.server.pages import WEB
from tests.browser.device import PHONE, TABLET, Device, centre, launched
from tests.browser.tables import ended
from tests.harness import HOST_AND_GUEST, UNLIMITED, Server

SLOWDOWN = 4
FULL_PADDOCKS = 50  # Cards, in all five together.
ROUNDS, TAPS_IN_A_ROUND = 6, 6

# A message posted from inside an animation frame arrives once that frame has been painted.
STOPWATCH = """
window.timing = { taps: [], answers: [], shown: [], frames: [] };
addEventListener("pointerup", (event) => timing.taps.push(performance.timeOrigin + event.timeStamp), true);
new PerformanceObserver((list) => {
  timing.answers.push(...list.getEntriesByName("pointerup").map((entry) => entry.duration));
}).observe({ type: "event", durationThreshold: 16 });
const askForFrame = requestAnimationFrame;
const painted = new MessageChannel();
painted.port1.onmessage = () => timing.shown.push(performance.timeOrigin + performance.now());
let seq = 0;
function arrived(message) {
  if (!(message?.seq > seq)) return;
  seq = message.seq;
  askForFrame(() => painted.port2.postMessage(0));
}
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => arrived(JSON.parse(data)));
  }
};
window.Worker = class extends Worker {
  constructor(...values) {
    super(...values);
    this.addEventListener("message", ({ data }) => arrived(data.news?.message));
  }
};
// The stage asks for frames only while a figure moves. A frame counts if the page has asked for it.
let isAsked = false, isTiming = false;
window.requestAnimationFrame = (draw) => {
  if (!isTiming) timeFrames(performance.now());
  isAsked = true;
  return askForFrame(draw);
};
function timeFrames(last) {
  isTiming = true;
  askForFrame((time) => {
    isTiming = isAsked;
    if (!isAsked) return;
    isAsked = false;
    timing.frames.push(Math.max(time - last, 0));
    timeFrames(time);
  });
}
"""


def timed_device(browser: Browser, size: tuple[int, int], url: str) -> Device:
    device = Device(browser, size)
    device.context.add_init_script(STOPWATCH)
    device.open(url)
    take(device, "shown"), take(device, "frames")
    return device


def take(device: Device, name: str) -> list[float]:
    device.page.wait_for_timeout(500)
    times: list[float] = device.page.evaluate(f"timing.{name}.splice(0)")
    return times


def spread(name: str, values: Sequence[float]) -> str:
    cuts = statistics.quantiles(values, n=20, method="inclusive")
    return f"{name}: median {cuts[9]:.1f} ms, 95% within {cuts[18]:.1f} ms ({len(values)} samples)"


def weight(browser: Browser, server: Server) -> None:
    device, requests = Device(browser), {}
    device.page.on("requestfinished", lambda request: requests.update({request.url: request}))
    device.open(server.url).page.wait_for_load_state("networkidle")
    loaded = sum(request.sizes()["responseBodySize"] for request in list(requests.values()))
    files = [file for file in WEB.rglob("*") if file.is_file() and file.suffix != ".ts"]
    files = [file for file in files if file.parent.name != "device"]
    whole = sum(file.stat().st_size for file in files)
    print(f"start page {loaded / 1000:.0f} KB, every file {whole / 1000:.0f} KB")
    device.context.close()


def play_slowly(*devices: Device, taps: int = sys.maxsize) -> None:
    """Lets every scene finish, and leaves the processor to the browser meanwhile."""
    targets = [[centre(each.pile), *(centre(each.stall(stall)) for stall in STALLS)] for each in devices]
    state = devices[0].state
    for _ in range(taps):
        if state["phase"] == "over":
            return
        seat = state["turn"] % len(devices)
        devices[seat].press(targets[seat][state["legal"][0] if state["legal"] else 0])
        time.sleep(0.08)
        devices[seat].lift()
        time.sleep(0.55)
        state = devices[0].wait(lambda now, seq=state["seq"]: now["seq"] > seq)
        time.sleep(5.5 if any(event.get("taken") for event in state["events"]) else 0)


def other_device(browser: Browser, server: Server) -> None:
    table = server.create(seats=HOST_AND_GUEST)
    guest_link = table["url"].replace(table["token"], server.join(table["id"], 1))
    devices = timed_device(browser, TABLET, table["url"]), timed_device(browser, PHONE, guest_link)
    take(devices[0], "shown"), take(devices[0], "frames")  # The guest's arrival is no move.
    play_slowly(*devices)
    taps = sorted((tap, seat) for seat, device in enumerate(devices) for tap in take(device, "taps"))
    shown = [take(device, "shown") for device in devices]
    delays = [shown[1 - seat][at] - tap for at, (tap, seat) in enumerate(taps)]
    print(spread("tap to the move on the other device", delays))
    for device in devices:
        device.context.close()


def tablet_of_five(browser: Browser, server: Server, mode: str) -> Device:
    """A game on a double deck, of which the first half has gone into five paddocks already."""
    deck = {card: 2 * count for card, count in STANDARD_DECK.counts().items()}
    while True:
        table = server.create(mode, [{}] * 5, deck=deck, look_ms=0)
        with server.connect(table["id"], table["token"]) as host:
            while host.state["card"] or sum(host.state["scores"]) < FULL_PADDOCKS:
                state = host.state
                filling = [stall for stall in state["fills"] if stall in state["legal"]]
                host.act("place", stall=filling[0]) if filling else host.move()
            if all(host.state["scores"]):
                return timed_device(browser, TABLET, table["url"])


def slow_down(device: Device, rate: int) -> None:
    device.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})


def tap_times(device: Device) -> dict[str, list[float]]:
    taps = take(device, "taps")
    answers = take(device, "answers")
    answers += [16] * (len(taps) - len(answers))  # The browser does not report quicker ones.
    moves = [end - tap for tap, end in zip(taps, take(device, "shown"), strict=True)]
    return {"tap to the lifted card": answers, "tap to the server's move": moves}


def slow_tablet(browser: Browser, server: Server, mode: str) -> None:
    device = tablet_of_five(browser, server, mode)
    slow_down(device, SLOWDOWN)
    play_slowly(device)
    device.page.locator(".board.ended").wait_for()
    print(f"{mode}, processor slowed {SLOWDOWN} times")
    for name, times in (tap_times(device) | {"frames": take(device, "frames")}).items():
        print(" ", spread(name, times))
    device.context.close()


def side_by_side(browser: Browser, servers: Sequence[Server], mode: str) -> None:
    """Only the page whose turn it is is slowed, since slowing takes a whole core even while a page rests."""
    devices = [tablet_of_five(browser, server, mode) for server in servers]
    for number in range(ROUNDS):
        for device in devices[:: -1 if number % 2 else 1]:
            slow_down(device, SLOWDOWN)
            play_slowly(device, taps=TAPS_IN_A_ROUND)
            slow_down(device, 1)
    here, there = map(tap_times, devices)
    print(f"{mode}, processor slowed {SLOWDOWN} times, {ROUNDS * TAPS_IN_A_ROUND} taps: here / there")
    for name in here:
        for average in (statistics.median, statistics.mean):
            ours, theirs = average(here[name]), average(there[name])
            print(f"  {name}, {average.__name__}: {ours:.1f} / {theirs:.1f} ms = {ours / theirs:.2f}")
    for device in devices:
        device.context.close()


def parade(browser: Browser, server: Server) -> None:
    """Every card of the game walks at once, in two lanes and in five."""
    for scores in ([28, 22], [12, 9, 10, 9, 8]):
        device = timed_device(browser, TABLET, ended(server, scores, pace=1))
        slow_down(device, SLOWDOWN)
        device.page.locator(".ending.counted").wait_for(timeout=90_000)
        print(spread(f"frames of a parade of {scores}, slowed {SLOWDOWN} times", take(device, "frames")))
        device.context.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="another checkout to compare with")
    parser.add_argument("--frames", action="store_true", help="time only the frames")
    options = parser.parse_args()
    other = options.beside
    if other and not (other / "src" / "barnful").is_dir():
        parser.error(f"{other} is not a checkout of Barnful")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(Server(folder / "here", env=UNLIMITED))
        browser = stack.enter_context(launched())
        if other:
            its_code = UNLIMITED | {"PYTHONPATH": str(other.resolve() / "src")}
            servers = server, stack.enter_context(Server(folder / "there", env=its_code))
            for mode in ("classic", "race"):
                side_by_side(browser, servers, mode)
            return
        for mode in ("classic", "race"):
            slow_tablet(browser, server, mode)
        parade(browser, server)
        if not options.frames:
            weight(browser, server)
            other_device(browser, server)


if __name__ == "__main__":
    main()
