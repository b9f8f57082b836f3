"""A real browser, and one screen in it as a player's hands would use it."""

import json
import math
import socket
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.browser.families import have_learnt
from tests.harness import PATIENCE
from tools.programs import chromium

PHONE, PHONE_SIDEWAYS = (360, 640), (640, 360)
SMALL_TABLET, SMALL_TABLET_SIDEWAYS = (600, 960), (960, 600)
TABLET, TABLET_UPRIGHT, LAPTOP = (1024, 768), (768, 1024), (1366, 680)
SIZES = (PHONE, PHONE_SIDEWAYS, SMALL_TABLET, SMALL_TABLET_SIDEWAYS, TABLET, TABLET_UPRIGHT, LAPTOP)

# Pages are opened under this name, which is no secure context, as on a home network. Localhost would be one.
HOME_NAME = f"{socket.gethostname().lower().partition('.')[0]}.local"
DIGITS = "one two three four five six seven eight nine"
# A tap within so many seconds of another, and so many pixels, is the second half of a double tap.
DOUBLE_TAP, SAME_SPOT = 0.3, 36

# With these, Chromium can reach nothing but loopback.
FLAGS = [
    f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]

# These save a third of the processor time. The list of features replaces Playwright's own, so it repeats it.
THRIFTY = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,"
    "WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,ThirdPartyStoragePartitioning,"
    "AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,"
    "PreconnectToSearch",
]

# Reports the messages to and from the static edition's worker, which takes the place of the socket there.
_OVERHEAR_WORKERS = """
window.workers = [];
const tell = (said, message) => overheard(said, JSON.stringify(message));
window.Worker &&= class extends Worker {
    constructor(...values) {
        super(...values);
        workers.push(Object.assign(this, { script: String(values[0]) }));
        const hear = ({ data }) => data.news?.message && tell(false, data.news.message);
        this.addEventListener("message", hear);
    }
    postMessage(call) {
        if (call.name === "send") tell(true, call.values[1]);
        super.postMessage(call);
    }
};
"""

# Resolves once the page has acted on all input so far. A frame delivers the input, and timers fire in order,
# so this one follows the page's 40 ms wait before a grab, however busy the machine is.
_SETTLED = """
window.settled = ((frame, later) => () => new Promise((done) => frame(() => later(done, 50))))(
    requestAnimationFrame, setTimeout);
"""

# Headless Chromium has no voices, so every page would load the one that Barnful brings.
_OWN_VOICES = """
if (window.speechSynthesis) {
    window.SpeechSynthesisUtterance = class {};
    speechSynthesis.speak = (it) => [it.onstart?.(), it.onend?.()];
    speechSynthesis.getVoices = () =>
        ["de-DE", "en-GB"].map((lang) => ({ lang, name: "Anna", voiceURI: lang, localService: true }));
}
"""

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def launched(*flags, program=None):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program or chromium(), args=[*FLAGS, *flags])
        yield browser
        browser.close()


def centre(target):
    # An element that is replaced while it is being measured has no box.
    while not (box := target.bounding_box()):
        target.wait_for()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Device:
    """`state` is the latest snapshot that the page has been sent, and `sent` all that it has said."""

    def __init__(
        self, browser, size=TABLET, locale="en-GB", has_touch=True, secure=False, static=None, **options
    ):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(viewport=viewport, locale=locale, has_touch=has_touch, **options)
        self.context.expose_binding("overheard", self._overhear)
        self.context.add_init_script(_OVERHEAR_WORKERS + _SETTLED + _OWN_VOICES)
        self.secure, self.static = secure, static
        self.context.set_default_timeout(PATIENCE * 1000)
        self.forget()
        self.new_tab()

    def forget(self):
        """Drop all that has been noted about the page."""
        self.errors, self.state, self.sent = [], None, []
        self._hosts, self._fingers = set(), {}
        self._tapped_at, self._tapped_spot = 0.0, (0, 0)

    def new_tab(self):
        self.page, self.state, self.sent = self.context.new_page(), None, []
        self.devtools = self.context.new_cdp_session(self.page)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("console", self._note_violation)
        # Any request to another host fails, since the browser can resolve no other name.
        self.page.on("requestfailed", lambda request: self._hosts.add(urlsplit(request.url).hostname))
        self.page.on("websocket", self._listen)

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def _overhear(self, source, said, text):
        if source["page"] is not self.page:
            return
        message = json.loads(text)
        if said:
            self.sent.append(message)
        elif message["type"] == "state":
            self.state = message

    def _listen(self, socket):
        def received(text):
            if (message := json.loads(text))["type"] == "state":
                self.state = message

        self._hosts.add(urlsplit(socket.url).hostname)
        socket.on("framereceived", received)
        socket.on("framesent", lambda text: self.sent.append(json.loads(text)))

    @property
    def strangers(self):
        """Every other host that the page has asked for anything."""
        return self._hosts - {HOME_NAME, "127.0.0.1", None}

    @property
    def is_touched(self):
        return bool(self._fingers)

    def watch_requests(self):
        """A list that gets the address of each request from now on."""
        addresses = []
        self.page.on("request", lambda request: addresses.append(request.url))
        return addresses

    @property
    def table_id(self):
        return self.page.url.partition("/t/")[2]

    def open(self, url):
        url = url if self.secure else url.replace("127.0.0.1", HOME_NAME)
        if self.static:
            self.static.prepare(self, url)
        self.state = None
        self.page.goto(url)
        if "#token=" in url or "#/t/" in url:
            self.wait(lambda state: True)
            self.pile.wait_for(state="attached")
        return self

    def have_learnt(self):
        """As one who has had every lesson."""
        return have_learnt(self)

    def resize(self, size):
        self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        self.next_frames()

    def next_frames(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def until(self, condition):
        deadline, pause = time.monotonic() + PATIENCE, 5
        while not (value := condition()):
            assert time.monotonic() < deadline, f"waited in vain; errors: {self.errors}; state: {self.state}"
            self.page.wait_for_timeout(pause)
            pause = min(1.5 * pause, 80)  # Each look costs processor time, so a long wait looks less often.
        return value

    def wait(self, condition):
        """The latest snapshot, once it meets the condition. One that is soon replaced may be missed."""
        return self.until(lambda: self.state and condition(self.state) and self.state)

    @property
    def pile(self):
        return self.page.get_by_test_id("pile")

    @property
    def result(self):
        return self.page.get_by_test_id("result")

    @property
    def announced(self):
        """What a screen reader has been given lately."""
        return self.page.get_by_role("log")

    def stall(self, number):
        return self.page.get_by_test_id(f"stall-{number}")

    def paw(self, seat):
        return self.page.get_by_test_id(f"paw-{seat}")

    def button(self, name):
        return self.page.get_by_role("button", name=name).filter(visible=True).last

    def settle(self):
        """Return once the page has acted on all input so far."""
        self.page.evaluate("settled()")

    def commands(self, kind):
        """The messages of one type that the page has sent, once it has acted on all input so far."""
        self.settle()
        return [message for message in self.sent if message["type"] == kind]

    @property
    def second_target(self):
        return self.page.get_by_test_id("second-target")

    def tap(self, target):
        """Tap the middle of an element, or of the button with this name, and then its second target.

        It waits while the element is disabled, since the page may not yet know what the test knows.
        """
        target = self.button(target) if isinstance(target, str) else target
        self.until(lambda: target.get_attribute("disabled") is None)
        is_guarded = target.get_attribute("data-guarded") is not None
        self.tap_at(centre(target))
        if is_guarded:
            self.tap_at(centre(self.second_target))

    def tap_at(self, spot):
        """One tap, late enough not to be the second half of a double tap."""
        if math.dist(spot, self._tapped_spot) < SAME_SPOT:
            time.sleep(max(0, self._tapped_at + DOUBLE_TAP + 0.01 - time.time()))
        self.page.touchscreen.tap(*spot)
        self._tapped_at, self._tapped_spot = time.time(), spot

    def click(self, target):
        """A click of the mouse. A tap that follows in the same spot waits, as it does after a tap."""
        spot = centre(target)
        target.click()
        self._tapped_at, self._tapped_spot = time.time(), spot

    def drum(self, spots, apart, ahead=0):
        """Taps that are stamped so many seconds apart, however long this machine takes to deliver them.

        The first is stamped `ahead` seconds from now.
        """
        began = time.time() + ahead
        for beat, spot in enumerate(spots):
            self.press(spot, at=began + beat * apart)
            self.lift(at=began + (beat + 0.4) * apart)
            self.next_frames()

    def replay(self, steps):
        """The steps of tests/page/touches/, with their own stamps."""
        began = time.time()
        for step in steps:
            number, at, radius = step["finger"], began + step["time"] / 1000, step["size"] / 2
            finger = {"id": number, "x": step["x"], "y": step["y"], "radiusX": radius, "radiusY": radius}
            if step["type"] == "up":
                self._touch("touchEnd", [self._fingers.pop(number)], at)
            else:
                self._fingers[number] = finger
                self._touch(
                    "touchStart" if step["type"] == "down" else "touchMove", self._fingers.values(), at
                )

    def press(self, *spots, radius=8, at=None):
        """Put more fingers down, all at once. `at` stamps the touch, in seconds since 1970."""
        for x, y in spots:
            number = max(self._fingers, default=0) + 1
            self._fingers[number] = {"id": number, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        self._touch("touchStart", self._fingers.values(), at)
        self._tapped_spot = spots[-1]

    def slide(self, x, y, at=None):
        self._fingers[max(self._fingers)] |= {"x": x, "y": y}
        self._touch("touchMove", self._fingers.values(), at)

    def push(self, *hands):
        """Push the hand of each (seat, stall) onto that stall, all at once, and leave the fingers there.

        Returns the time with which the stroke is stamped.
        """
        self.press(*[centre(self.paw(seat)) for seat, _ in hands])
        for number, (_, stall) in zip(sorted(self._fingers)[-len(hands) :], hands, strict=True):
            self._fingers[number] |= dict(zip("xy", centre(self.stall(stall)), strict=True))
        self._touch("touchMove", self._fingers.values(), now := time.time())
        return now

    def lift(self, newest_only=False, at=None):
        lifted = [max(self._fingers)] if newest_only else list(self._fingers)
        self._touch("touchEnd", [self._fingers.pop(number) for number in lifted], at)
        self._tapped_at = at or time.time()

    def _touch(self, kind, fingers, at):
        event = {"type": kind, "touchPoints": list(fingers)} | ({"timestamp": at} if at else {})
        self.devtools.send("Input.dispatchTouchEvent", event)

    def act(self, target):
        """Tap, and return the snapshot that shows the move."""
        seq = self.state["seq"]
        self.tap(target)
        return self.wait(lambda state: state["seq"] > seq)

    def move(self):
        """Draw, or place on a legal stall."""
        state = self.wait(lambda state: state["phase"] == "draw" or state["legal"])
        legal = state["legal"]
        return self.act(self.stall(legal[state["card_no"] % len(legal)]) if legal else self.pile)

    def pass_gate(self, digits=DIGITS):
        gate = self.page.locator("dialog.gate")
        for word in gate.locator(".code").inner_text().split():
            gate.get_by_role("button", name=str(digits.split().index(word) + 1)).click()

    def open_review(self):
        self.open_settings().get_by_role("button", name="Review the game").click()
        return self.page.get_by_role("dialog", name="Review the game")

    def open_lesson(self):
        self.open_settings("Which game?").get_by_role("button", name="Learn with the owl").click()
        return self.wait(lambda state: state["lesson"])

    def open_settings(self, page=None):
        """The grown-ups' room, at the page with this name."""
        self.tap("For adults")
        self.pass_gate()
        return self.turn_to(page)

    def turn_to(self, page):
        room = self.page.locator("dialog.room")
        if page:
            room.get_by_role("tab", name=page).click()
        return room


def play(*devices, moves=None):
    """Let the devices take their turns, to the end or for so many moves. Returns the last snapshot."""
    first = devices[0]
    while moves != 0:
        first.until(lambda: len({each.state and each.state["seq"] for each in devices}) == 1 and first.state)
        state = first.state
        if state["phase"] == "over":
            break
        if mover := next((each for each in devices if each.state["seats"][state["turn"]]["mine"]), None):
            mover.move()
            moves = moves and moves - 1
        else:
            first.wait(lambda now, seq=state["seq"]: now["seq"] > seq)
    return first.state
