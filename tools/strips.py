"""Frame strips of whatever moves on the page, and the sheets of its cast. `tools.pictures` makes them."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from random import shuffle
from typing import Any

from PIL import Image

from barnful.server.pages import WEB
from tests.browser.device import Device
from tests.browser.scenes import hold_scenes, on_stage, step_scenes

FEELINGS = ("worried", "content", "glad", "unwilling", "asleep")
SIDE = 150
PUPPETS = sorted(path.stem for path in (WEB / "art").glob("*.svg") if "data-gait" in path.read_text("utf-8"))

# Empties the page, and stands each figure in a box of its own on grass with marks, which show a sliding foot.
_CAST = """async ([figures, side]) => {
    const { Actor } = await load("stage/actor"), { loadPuppet } = await load("stage/rig");
    await Promise.all(figures.map(({ file }) => loadPuppet(file)));
    const screen = document.querySelector("#screen");
    screen.style.background = "repeating-linear-gradient(90deg, #cfe8a0 0 28px, #b9d98a 0 30px)";
    window.cast = figures.map(({ file, feeling, x, y }) => {
        const actor = new Actor(file, { wears: "player-star" });
        actor.feel(feeling);
        Object.assign(actor.element.style, { position: "absolute", left: `${x}px`, top: `${y}px` });
        Object.assign(actor.element.style, { width: `${side}px`, height: `${side}px`, color: "#4a94d6" });
        return actor;
    });
    screen.replaceChildren(...cast.map(({ element }) => element));
}"""


def strip(device: Device, frames: int, apart_ms: int, columns: int, clip: Any = None) -> Image.Image:
    """What the page does from now on, frame by frame. Its scenes must be held."""
    shots = []
    for _ in range(frames):
        shots.append(Image.open(BytesIO(device.page.screenshot(clip=clip))))
        step_scenes(device, apart_ms)
    return tiled(shots, columns)


def tiled(shots: Sequence[Image.Image], columns: int, gap: int = 4) -> Image.Image:
    width, height = (length + gap for length in shots[0].size)
    whole = Image.new("RGB", (width * columns, height * -(-len(shots) // columns)), "white")
    for at, shot in enumerate(shots):
        whole.paste(shot, (at % columns * width, at // columns * height))
    return whole


def sheet(device: Device, cells: Sequence[tuple[str, str]], columns: int) -> Image.Image:
    """Each puppet in its feeling, row by row."""
    pitch = SIDE + 30
    device.resize((pitch * columns, pitch * -(-len(cells) // columns)))
    figures = [
        {"file": file, "feeling": feeling, "x": at % columns * pitch + 15, "y": at // columns * pitch + 15}
        for at, (file, feeling) in enumerate(cells)
    ]
    on_stage(device, _CAST, [figures, SIDE])
    device.next_frames()
    return Image.open(BytesIO(device.page.screenshot()))


def gait(device: Device, file: str) -> Image.Image:
    """A puppet looks round, turns and walks off, in frames that are 70 ms apart."""
    device.resize((SIDE * 3, SIDE + 80))
    on_stage(device, _CAST, [[{"file": file, "feeling": "content", "x": 10, "y": 70}], SIDE])
    walk = "([far]) => { cast[0].face(-1); cast[0].walkTo({ ...cast[0].spot, x: cast[0].spot.x + far }); }"
    on_stage(device, walk, [SIDE * 1.8])
    return strip(device, 20, 70, 4)


def save_cast(device: Device, url: str, folder: Path) -> None:
    """Every figure in every feeling, and each gait. The shuffled sheets are for somebody who is to guess."""
    device.open(url).page.get_by_test_id("play").wait_for()
    hold_scenes(device)
    cells = [(file, feeling) for file in PUPPETS for feeling in FEELINGS]
    sheet(device, cells, 2 * len(FEELINGS)).save(folder / "cast.png")
    shuffle(cells)
    for number, start in enumerate(range(0, len(cells), 30), 1):
        sheet(device, cells[start : start + 30], 6).save(folder / f"cast-shuffled-{number}.png")
    key = "".join(f"{file} {feeling}\n" for file, feeling in cells)
    (folder / "cast-shuffled.txt").write_text(key, "utf-8")
    for file in PUPPETS:
        gait(device, file).save(folder / f"gait-{file}.png")
