"""What a kindergarten's saved data costs the page in Chromium, as ratios within one run.

    python benchmarks/household.py [--beside SITE]

Two browser profiles know the same 30 children, who have 1,000 games each in one and none in the other.
Their starts take turns. The same is measured with a server, where one profile has abandoned 250 games.
Then a file of 3,200 whole games is loaded, and with `--beside` also by the site
that another version has built. Takes about five minutes, and two more for a slow version.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any

from playwright.sync_api import Browser, expect

sys.path.insert(0, str(Path(__file__).parents[1]))

from barnful import Game, bots
from barnful.rules import MODES
from barnful.table.seats import PICTURES
from tests.browser.device import FLAGS, Device, launched
from tests.browser.families import at_home
from tests.harness import Server
from tests.site.hosting import FileServer, build_site
from tools.programs import chromium

CHILDREN, GAMES_EACH, GAMES_IN_THE_FILE, ABANDONED, ROUNDS = 30, 1000, 3200, 250, 15
LONG_MS = 600_000

# Resolves in the frame in which a selector first matches.
WHEN = """
window.when = (selector) => new Promise((done) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => done(performance.now()));
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});
window.startPage = when("[data-testid=play]");
window.afterClick = async ([target, shown]) => {
  const [began, showing] = [performance.now(), when(shown)];
  document.querySelector(target).click();
  return (await showing) - began;
};
"""

# Leaves what the page notes when it visits a table.
NOTE_TABLE = "(info) => h.change((home) => h.noteSeats(h.watch(home, info), info.id, info))"


def log_of(picture: str, rng: Random, deck: dict[str, int] | None = None) -> list[dict[str, Any]]:
    seats = [
        {"picture": picture, "name": None, "bot": None, "holder": "device", "head_start_ms": 0},
        {"picture": "robot", "name": None, "bot": "gentle", "holder": None, "head_start_ms": 0},
    ]
    settings = {"look_ms": 3000, "pace": 1.0, "hints": True, "lesson": False}
    opened = {"kind": "opened", "mode": "classic", "seats": seats, "host": "device", "settings": settings}
    log, game = [opened | ({"deck": deck} if deck else {})], Game.new(2, deck=deck) if deck else Game.new(2)
    while not game.over:
        game = game.reveal(card := game.unseen.draw(rng))
        game = game.place(stall := bots.get("random")(game, rng))
        log += [{"kind": "move", "move": {"reveal": card}}, {"kind": "move", "move": {"place": stall}}]
    return log


def write_file(path: Path, games: int, deck: dict[str, int] | None = None) -> Path:
    """A device's file of format 2, which every version with children reads."""
    rng = Random(1)
    shelves: dict[str, dict[str, Any]] = {"child": {}, "thing": {}, "skill": {}, "table": {}}
    for at, picture in enumerate(PICTURES[:CHILDREN]):
        child = {"format": 1, "at": at, "picture": picture, "name": f"Child {at}", "learnt": MODES}
        shelves["child"][f"{picture}-1"] = child
    logs = []
    for number in range(games):
        picture, game_id = PICTURES[number % CHILDREN], f"{rng.getrandbits(96):024x}"
        thing = {"format": 1, "at": number, "thing": "cow", "x": rng.uniform(0, 80), "y": rng.random()}
        shelves["thing"][f"{picture}-1.{game_id}"] = thing
        shelves["table"][game_id] = {"format": 1, "children": [f"{picture}-1", ""], "alone": True}
        logs.append({"id": game_id, "touched": number, "log": log_of(picture, rng, deck)})
    backup = {"kind": "barnful-device", "format": 2, "settings": {}, "children": shelves, "games": logs}
    path.write_text(json.dumps(backup))
    return path


def loaded(
    browser: Browser, url: str, profile: Path, file: Path, ready: str = "offline-ready"
) -> tuple[Device, float]:
    """A browser with a profile on disk that has loaded the file, and how many seconds that took."""

    def launch(**options: Any) -> Any:
        return browser.browser_type.launch_persistent_context(
            profile, executable_path=chromium(), args=FLAGS, **options
        )

    device = Device(SimpleNamespace(new_context=launch), secure=True)
    device.context.add_init_script(WHEN)
    expect(device.open(url).page.get_by_test_id(ready)).to_be_attached(timeout=LONG_MS)
    device.page.wait_for_timeout(4000)  # Python is there by then.
    device.open_settings()
    tab, upload = (
        device.page.get_by_role("tab", name="Saved games"),
        device.page.get_by_label("Load a saved file"),
    )
    tab.or_(upload).wait_for(state="attached")
    if tab.count():  # An older version has one sheet and no pages.
        tab.click()
    began = time.perf_counter()
    upload.set_input_files(file)
    expect(device.page.locator("dialog.notice")).to_contain_text("Loaded", timeout=LONG_MS)
    return device, time.perf_counter() - began


def one_round(device: Device, url: str, number: int) -> list[float]:
    page = device.page
    page.goto("about:blank")
    page.goto(url)
    start = page.evaluate("startPage")
    page.locator("[data-testid=person][aria-pressed=true]").click()  # The last round's child hops off.
    page.wait_for_timeout(2500)
    child = f'[aria-label="Child {number + 2}"]'
    choosing = page.evaluate("afterClick", [child, f"{child}[aria-pressed=true]"])
    page.wait_for_timeout(200)
    return [start, choosing, page.evaluate("afterClick", ["[data-testid=play]", "[data-testid=table]"])]


def kindergarten(browser: Browser, url: str, folder: Path) -> None:
    # Their games are one card long, since no start reads the log of a finished game.
    files = [write_file(folder / f"{games}.json", games, {"pony": 1}) for games in (0, CHILDREN * GAMES_EACH)]
    compare([loaded(browser, url, file.with_suffix(""), file)[0] for file in files], url)


def abandoned(browser: Browser, folder: Path) -> None:
    """The games are those of the children who ride in the rounds, so each start has some to ask about."""
    with Server(folder) as server:
        file = write_file(folder / "children.json", 0)
        devices = [loaded(browser, server.url, folder / name, file, "play")[0] for name in ("tidy", "untidy")]
        for number in range(ABANDONED):
            picture = PICTURES[number % (ROUNDS + 3)]
            seats = [{"picture": picture, "person": f"{picture}-1"}, {"picture": "robot", "bot": "growing"}]
            table = server.create(seats=seats)
            with server.connect(table["id"], table["token"]) as host:
                info = {"id": table["id"], "token": table["token"], **host.act("draw")}
            at_home(devices[1], NOTE_TABLE, info)
        print(f"with a server, and {ABANDONED} abandoned games:")
        compare(devices, server.url)


def compare(devices: list[Device], url: str) -> None:
    rounds = [[one_round(device, url, number) for device in devices] for number in range(ROUNDS + 1)][1:]
    for step, name in enumerate(("the start page", "choosing a child", "starting a game")):
        empty, full = (statistics.median(each[side][step] for each in rounds) for side in (0, 1))
        print(f"{name}: {full:.0f} ms beside {empty:.0f} ms without games, ratio {full / empty:.2f}")
    for device in devices:
        device.context.close()


def large_file(browser: Browser, sites: list[Path], folder: Path) -> None:
    file, times = write_file(folder / "large.json", GAMES_IN_THE_FILE), []
    for number, site in enumerate(sites):
        with FileServer(site) as files:
            device, seconds = loaded(browser, files.url, folder / f"large-{number}", file)
            device.context.close()
        times.append(seconds)
    beside = f" beside {times[1]:.1f} s, ratio {times[0] / times[1]:.3f}" if times[1:] else ""
    print(f"a file of {GAMES_IN_THE_FILE} games loads in {times[0]:.1f} s{beside}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--beside", type=Path, help="a folder that another version's `barnful site` wrote")
    beside = parser.parse_args().beside
    with tempfile.TemporaryDirectory() as name, launched() as browser:
        site = build_site(Path(name) / "site")
        with FileServer(site) as files:
            kindergarten(browser, files.url, Path(name))
        abandoned(browser, Path(name))
        large_file(browser, [site, *filter(None, [beside])], Path(name))


if __name__ == "__main__":
    main()
