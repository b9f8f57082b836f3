"""Take the screenshots in the docs, and the README's animation: python -m tools.pictures

Given a folder, it puts these there instead, to look at: every screen at phone, tablet and laptop size, a
sheet of every figure in every feeling, the same shuffled with its key apart, and a frame strip of each gait.
"""

import base64
import sys
import tempfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image

from barnful import puzzles
from tests.browser.device import LAPTOP, PHONE, PHONE_SIDEWAYS, TABLET, TABLET_UPRIGHT, Device, launched
from tests.browser.families import at_home, knowing
from tests.browser.puzzles import climbing, open_puzzle
from tests.browser.tables import ALL_BUT_THE_MOUSE, ROWS_OF_25_AND_7, ended, in_stall, link_to, played
from tests.harness import UNLIMITED, Server
from tools.environment import ROOT
from tools.strips import save_cast

IN_THE_DOCS = ("start", "room", "classic", "race", "together", "ending", "review", "farm", "puzzle")
ON_THE_FARM = (
    "windmill",
    "tree",
    "swing",
    "scarecrow",
    "cow",
    "pond",
    "sheep",
    "sunflower",
    "cat",
    "pig",
    "dog",
    "hedgehog",
)
PICTURES = ROOT / "docs" / "pictures"
FILM_SIZE, FRAME_MS = (560, 420), 100

# A child without one would be asked to choose it at every ending.
WITH_YOUNG_ANIMALS = """async () => {
    const { takeIn, nameYoung, noteShown } = await load("household/young");
    for (const [id, kind, name] of [["tractor-1", "goat", "Luna"], ["apple-1", "duck", "Bongo"]])
        await h.change((home) => noteShown(nameYoung(takeIn(home, id, kind), id, name), id));
}"""


def screens(device: Device, server: Server) -> Iterator[str]:
    """Goes to each screen in turn, and names it."""
    device.context.clock.set_system_time("2026-07-01T10:00")  # The farm follows the time of year.
    family = (None, "gentle", None)
    knowing(device, server, "Mia", "Tom", {"picture": "mum"}, {"picture": "grandpa"})
    at_home(device, WITH_YOUNG_ANIMALS)
    spots = [(0.1 + at % 4 * 0.26 + at // 4 * 0.03, 0.1 + at // 4 * 0.4) for at in range(len(ON_THE_FARM))]
    placed = zip(ON_THE_FARM, spots, strict=True)
    things = {thing: {"at": 0, "thing": thing, "x": x, "y": y} for thing, (x, y) in placed}
    at_home(device, "(things) => h.change((home) => home.set('farm/tractor-1', things))", things)
    climbing(device, solved=22)
    yield "start"
    device.tap("Mia's farm")
    yield "farm"
    device.open(server.url).tap("The owl's puzzles")
    yield "tree"
    open_puzzle(device, puzzles.make(5, 0))
    yield "puzzle"
    device.open(server.url).open_settings("Who plays?").get_by_role("button", name="Mia: name").click()
    yield "room"
    device.open(played(server, 15, seats=family, seed=3, reveal=True))
    yield "classic"
    device.open(played(server, 27, "together", family, seed=3, reveal=True))
    yield "together"
    device.open(played(server, 52, seats=family, seed=3)).page.wait_for_timeout(500)
    yield "ending"
    device.open_review()
    device.page.locator(".marks button").first.click()
    yield "review"
    device.open(played(server, 14, "race", [None] * 2, seed=3, look_ms=10_000)).act(device.pile)
    yield "race"
    device.open(link_to(server, in_stall(2, ALL_BUT_THE_MOUSE), ["pony"] * 9, "avoid", showing="mouse"))
    device.tap(device.stall(2))
    yield "warning"
    device.open(link_to(server, [("duck", stall) for stall in (1, 2, 3, 4)], ["pony"] * 9, showing="duck"))
    yield "anywhere"
    device.open(server.create("avoid", [{}, {"bot": "gentle"}], lesson=True)["url"])
    yield "goal"
    for mode in ("classic", "race"):
        device.open(link_to(server, ROWS_OF_25_AND_7, ["duck"] * 3, mode, [None] * 5))
        yield f"long-rows-{mode}"
    for name, scores in {"line-of-50": [50, 0], "two-winners": [6, 9, 0, 9, 5]}.items():
        device.open(ended(server, scores))
        yield name


def film(device: Device, server: Server) -> None:
    """A child's turn that fills a barn, and the robot's answer."""
    placings = [*in_stall(2, ALL_BUT_THE_MOUSE), ("duck", 1), ("goat+mouse", 3), ("pony", 4), ("rabbit", 1)]
    link = link_to(server, placings, ["chicken"] * 12, seats=(None, "gentle"), showing="mouse", pace=1)
    device.open(link).page.wait_for_timeout(600)
    painted: list[tuple[float, str]] = []

    def keep(frame: dict[str, Any]) -> None:
        painted.append((frame["metadata"]["timestamp"] * 1000, frame["data"]))
        device.devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    device.devtools.on("Page.screencastFrame", keep)
    device.devtools.send("Page.startScreencast", {"format": "png"})
    device.page.wait_for_timeout(1200)
    device.tap(device.stall(2))
    device.page.wait_for_timeout(5000)
    device.devtools.send("Page.stopScreencast")
    times = range(int(painted[0][0]) + 1, int(painted[-1][0]) + 1000, FRAME_MS)
    showing = ([data for at, data in painted if at <= time][-1] for time in times)
    first, *rest = (Image.open(BytesIO(base64.b64decode(data))).resize(FILM_SIZE) for data in showing)
    first.save(
        PICTURES / "playing.webp",
        save_all=True,
        append_images=rest,
        duration=FRAME_MS,
        quality=60,
        minimize_size=True,
    )


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else None
    sizes = (PHONE, PHONE_SIDEWAYS, TABLET, TABLET_UPRIGHT, LAPTOP) if folder else (TABLET,)
    with tempfile.TemporaryDirectory() as data, Server(data, env=UNLIMITED) as server, launched() as browser:
        for size in sizes:
            device = Device(browser, size)
            for name in screens(device, server):
                device.page.wait_for_timeout(600)
                if folder:
                    device.page.screenshot(path=folder / f"{name}-{size[0]}x{size[1]}.png")
                elif name in IN_THE_DOCS:
                    picture = Image.open(BytesIO(device.page.screenshot()))
                    picture.save(PICTURES / f"{name}.webp", quality=88)
            if not folder:
                film(device, server)
            device.context.close()
        if folder:
            save_cast(Device(browser), server.url, folder)


if __name__ == "__main__":
    main()
