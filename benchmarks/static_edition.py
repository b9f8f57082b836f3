"""The static edition in Chromium, beside stock Pyodide and the server edition.

    python benchmarks/static_edition.py

Starts take turns, each in a new tab of one browser. Stock Pyodide comes from the browser's cache, and
only boots. Takes about five minutes.
"""

import statistics
import sys
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs
from playwright.sync_api import Browser, expect

sys.path.insert(0, str(Path(__file__).parents[1]))

from barnful.site.downloads import PYODIDE
from benchmarks.page import STOPWATCH, play_slowly, spread, take
from tests.browser.device import Device, launched
from tests.browser.editions import StaticEdition
from tests.browser.tables import played
from tests.harness import UNLIMITED, Server
from tests.site.hosting import FileServer, build_site

BOOTS, START_PAGES = 9, 25
GAMES = 20

STOCK_PAGE = """<script>
const began = performance.now();
new Worker("boot.js", { type: "module" }).onmessage = () => (window.took = performance.now() - began);
</script>"""
STOCK_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'

# From the start of the navigation to the frame in which something first shows.
WHEN_SHOWN = """
window.shownAt = {};
new MutationObserver(() => {
  for (const id of ["play", "table"]) {
    if (id in shownAt || !document.querySelector(`[data-testid=${id}]`)) continue;
    shownAt[id] = 0;
    requestAnimationFrame(() => (shownAt[id] = performance.now()));
  }
}).observe(document, { subtree: true, childList: true });
"""

# As fast as the worker goes, with a hint for each of the person's cards and a review at the end.
PLAY_GAMES = """async (games) => {
  const from = (path) => import(new URL(path, document.querySelector("script[type=module]").src));
  const { backend } = await from("device/backend.js");
  const { tables, thinker } = await from("device/workers.js");
  const heaps = [];
  for (let game = 0; game < games; game++) {
    const mode = ["classic", "avoid", "race"][game % 3];
    const key = await backend.createTable({ mode, pace: 0, look_ms: 0, seats: [{}, { bot: "strong" }] });
    await new Promise((over) => {
      const line = backend.connect(key, { onMessage({ type, phase, seq, turn, legal, may_hint, hint }) {
        if (type === "hint") line.send({ type: "place", seq, stall: hint.stall });
        else if (phase === "over") over(line.close());
        else if (may_hint) line.send({ type: "hint", seq });
        else if (turn === 0 && phase === "draw") line.send({ type: "draw", seq });
        else if (turn === 0 && legal.length) line.send({ type: "place", seq, stall: legal[0] });
      } });
    });
    await backend.reviewTable(key.id);
    heaps.push([await tables.call("heapBytes"), await thinker.call("heapBytes")]);
  }
  return heaps;
}"""


def stored_copy(browser: Browser, url: str) -> Device:
    device = Device(browser, secure=True, static=StaticEdition(url))
    expect(device.open(url).page.get_by_test_id("offline-ready")).to_be_visible()
    return device


def weight(browser: Browser, folder: Path) -> None:
    with FileServer(folder, zipped=True) as files:
        files.meddle = lambda path, content: None if path.endswith(("numpy.zip", "weights.zip")) else content
        device = Device(browser, secure=True).open(files.url)
        device.tap(device.page.get_by_test_id("play"))
        device.wait(lambda state: True)
        device.act(device.pile)
        first = sum(size for _, size in files.sent)
        files.meddle = lambda path, content: content
        expect(device.open(files.url).page.get_by_test_id("offline-ready")).to_be_visible()
        whole = sum(size for _, size in files.sent)
        print(f"on the wire, gzipped: {first / 1e6:.2f} MB to the first move, {whole / 1e6:.1f} MB in all")
        device.context.close()


def starts(browser: Browser, site: FileServer, stock: FileServer, server: Server) -> None:
    device = stored_copy(browser, site.url)
    link = device.open(played(device.static, 0)).page.url
    device.context.add_init_script(WHEN_SHOWN)

    def timed(url: str, value: str) -> Callable[[], float]:
        def start() -> float:
            device.page.close()
            device.new_tab()
            device.page.wait_for_timeout(700)
            device.page.goto(url)
            return float(device.page.wait_for_function(f"() => {value}", polling=250).json_value())

        return start

    boots = {
        "stock Pyodide boots": timed(stock.url, "window.took"),
        "a table shows, ready for its first move": timed(link, "shownAt.table"),
    }
    pages = {
        "start page, server edition": timed(server.url, "shownAt.play"),
        "start page, static edition": timed(site.url, "shownAt.play"),
    }
    for ways, count in ((boots, BOOTS), (pages, START_PAGES)):
        rounds = [[start() for start in ways.values()] for _ in range(count + 1)][1:]
        medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
        for name, median in zip(ways, medians, strict=True):
            print(f"{name}: {median:.0f} ms")
        print(f"  ratio {medians[1] / medians[0]:.2f}")
    device.context.close()


def moves(browser: Browser, site: FileServer, server: Server) -> None:
    delays: dict[str, list[float]] = {"server": [], "static": []}
    for name in [*delays] * 2:
        device = stored_copy(browser, site.url)
        device.context.add_init_script(STOPWATCH)
        device.page.goto("about:blank")
        device.open(played(server if name == "server" else device.static, 26, pace=1))
        take(device, "shown")  # The first snapshot is no move.
        play_slowly(device)
        delays[name] += [
            end - tap for tap, end in zip(take(device, "taps"), take(device, "shown"), strict=True)
        ]
        device.context.close()
    for name, values in delays.items():
        print(spread(f"tap to the move, {name} edition", values))


def memory(browser: Browser, site: FileServer) -> None:
    device = stored_copy(browser, site.url)
    heaps = device.page.evaluate(PLAY_GAMES, GAMES)
    for game in (1, GAMES):
        table, thinker = (size / 1e6 for size in heaps[game - 1])
        print(
            f"heaps after game {game}: the table's worker {table:.0f} MB, the thinking one {thinker:.0f} MB"
        )
    device.context.close()


def stock_pyodide(folder: Path) -> Path:
    with tarfile.open(platformdirs.user_cache_path("barnful", appauthor=False) / PYODIDE.file) as package:
        package.extractall(folder, filter="data")
    (folder / "package/index.html").write_text(STOCK_PAGE)
    (folder / "package/boot.js").write_text(STOCK_WORKER)
    return folder / "package"


def main() -> None:
    with tempfile.TemporaryDirectory() as name, launched() as browser:
        folder = build_site(Path(name) / "site")
        weight(browser, folder)
        with (
            FileServer(folder) as site,
            FileServer(stock_pyodide(Path(name)), modern=True) as stock,
            Server(name, env=UNLIMITED) as server,
        ):
            starts(browser, site, stock, server)
            moves(browser, site, server)
            memory(browser, site)


if __name__ == "__main__":
    main()
