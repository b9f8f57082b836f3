"""Renders every sound through the page's mixer in Chromium, measures it, and draws its spectrogram.

    python benchmarks/sound.py FOLDER

The folder gets a WAV file for each sound, and sheets of spectrograms. Then it times the brought voice, and
measures what an idle table costs in the rain. Takes about two minutes.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import platformdirs
from matplotlib.figure import Figure
from numpy.typing import NDArray
from playwright.sync_api import Browser, Page
from scipy import signal
from scipy.io import wavfile

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser.device import THRIFTY, Device, launched
from tests.browser.ears import MIX_RATE, has_spoken, mixed, sounding, with_ears, with_voices
from tests.browser.tables import played
from tests.harness import UNLIMITED, Server
from tests.site.hosting import build_site

Samples = NDArray[np.float32]

SENTENCES = {
    "de": "Die Ziege und der Hase sind schon in diesem Stall, also such einen anderen für die beiden aus.",
    "en": "The goat and the rabbit are already in this barn, so pick another one for the two of them.",
}
STORM = (["music", "wind"], ["music", "rain"])
IDLE_S, TRIES, ON_A_SHEET = 20, 9, 20

# The two filters of ITU-R BS.1770 at 48 kHz, which weigh frequencies as an ear does.
K_WEIGHTING = (
    (1.53512485958697, -2.69169618940638, 1.19839281085285, 1, -1.69065929318241, 0.73248077421585),
    (1, -2, 1, 1, -1.99004745483398, 0.99007225036621),
)

# From the call to the moment for which the first samples are scheduled.
TIME_A_SENTENCE = """async (text) => {
    const { speak } = await import("/static/speech/voice.js");
    const [known, began] = [sources.length, performance.now()];
    speak(text);
    const first = () => sources.slice(known).find((it) => it.kind === "voice");
    while (!first()) await new Promise((later) => setTimeout(later, 20));
    return first().startedAt - began;
}"""


def everything(page: Page) -> dict[str, Samples]:
    effects = page.evaluate("import('/static/speech/audio/effects.js').then((it) => it.EFFECTS)")
    voice = ["voice", ["de", SENTENCES["de"]]]
    loud = [["effects", name] for name in ("thunder", "cheer", "fanfare", "cow")]
    found = {f"voice-{each[0]}": mixed(page, ["voice", each]) for each in SENTENCES.items()}
    found |= {name: mixed(page, ["music", name]) for name in ("theme", "lullaby", "wind", "rain")}
    found |= {
        "storm": mixed(page, *STORM, seconds=7),
        "storm-ducked": mixed(page, *STORM, seconds=7, ducked=True)[MIX_RATE // 4 :],
        "theme-ducked": mixed(page, ["music", "theme"], ducked=True)[MIX_RATE // 4 :],
        "worst-mix": mixed(page, voice, *STORM, *loud, seconds=7, ducked=True),
    }
    found |= {name: mixed(page, ["effects", name]) for name in effects}
    return {name: np.array(samples, np.float32) for name, samples in found.items()}


def loudness(samples: Samples) -> float:
    """The loudest 0.4 s, in LUFS."""
    power = signal.sosfilt(np.array(K_WEIGHTING), samples) ** 2
    window = int(0.4 * MIX_RATE)
    return float(-0.691 + 10 * np.log10(signal.fftconvolve(power, np.ones(window) / window).max()))


def report(sounds: dict[str, Samples], folder: Path) -> None:
    for name, samples in sounds.items():
        wavfile.write(folder / f"{name}.wav", MIX_RATE, samples)
        peak = 20 * np.log10(np.abs(samples).max())
        print(
            f"{name:13} {len(samples) / MIX_RATE:5.1f} s {loudness(samples):6.1f} LUFS, peak {peak:5.1f} dBFS"
        )
    for start in range(0, len(sounds), ON_A_SHEET):
        sheet = Figure(figsize=(18, 12), layout="constrained")
        for at, (name, samples) in enumerate(list(sounds.items())[start : start + ON_A_SHEET]):
            axes = sheet.add_subplot(4, 5, at + 1, title=name)
            hertz, times, power = signal.spectrogram(samples, MIX_RATE, "hann", 1024, 768, scaling="spectrum")
            decibels = 10 * np.log10(power[hertz <= 8000] + 1e-12)
            extent = (0, times[-1], 0, 8000)
            axes.imshow(decibels, "magma", aspect="auto", vmin=-85, vmax=-20, origin="lower", extent=extent)
        sheet.savefig(folder / f"spectrograms-{start // ON_A_SHEET + 1}.png")


def first_samples(browser: Browser, server: Server) -> None:
    for language, text in SENTENCES.items():
        device = with_ears(with_voices(Device(browser, locale=language))).open(server.url)
        device.page.get_by_test_id("play").wait_for()
        device.page.touchscreen.tap(300, 5)
        device.until(lambda device=device: has_spoken(device))
        times = [device.page.evaluate(TIME_A_SENTENCE, text) for _ in range(TRIES)]
        median = statistics.median(times)
        print(f"the brought voice begins in {language} after {median:.0f} ms, at most {max(times):.0f} ms")
        device.context.close()


def idle(browser: Browser, server: Server) -> None:
    """All of the browser's processes together, with a card open and the finger pointing."""
    system = browser.new_browser_cdp_session()
    device = with_ears(Device(browser)).open(played(server, 46, reveal=True, pace=1))

    def used() -> float:
        return float(sum(each["cpuTime"] for each in system.send("SystemInfo.getProcessInfo")["processInfo"]))

    def share() -> str:
        time.sleep(8)
        before = used()
        time.sleep(IDLE_S)
        return f"{(used() - before) / IDLE_S:.1%} of a core"

    print(f"an idle table before the first touch, without sound: {share()}")
    device.page.keyboard.press("Shift")
    device.until(lambda: "weather" in sounding(device))
    print(f"an idle table in wind and rain: {share()}")
    device.context.close()


def main() -> None:
    (folder := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
    cache = {"XDG_CACHE_HOME": str(platformdirs.user_cache_path())}
    with tempfile.TemporaryDirectory() as name, launched(*THRIFTY) as browser:
        build_site(Path(name) / "site")  # This fetches the voice.
        with Server(name, env=UNLIMITED | cache) as server:
            device = Device(browser).open(server.url)
            sounds = everything(device.page)
            device.context.close()
            report(sounds, folder)
            first_samples(browser, server)
            idle(browser, server)


if __name__ == "__main__":
    main()
