"""Opens a farm with given things, and reads and touches what is on it."""

from barnful.server.pages import WEB
from tests.browser.families import at_home

NAMES = sorted(file.stem.removeprefix("thing-") for file in (WEB / "art").glob("thing-*.svg"))
WAITING = None
SIX = ["chicken", "duck", "goat", "mouse", "pony", "rabbit"]
# As an earlier release has saved them: ten to a meadow.
THIRTY = [(name, at // 10 + at % 10 * 0.09 + 0.08, at % 3 * 0.45) for at, name in enumerate(NAMES)]

GIVE = """async (things) => {
    await h.change((home) => things.reduce((now, place, at) => {
        const game = `game${String(at).padStart(3, "0")}`;
        const given = h.givePresent(now, "mia", game);
        const [thing, x, y] = place ?? [];
        return place ? given.set("farm/mia", { [game]: { at, thing, x, y } }) : given;
    }, home));
}"""
OPEN = """async () => {
    (await import("/static/farm/farm.js")).openFarm({ id: "mia", picture: "flower", name: "Mia" });
}"""


def visit(device, server, *things, luck=0.2):
    """Opens the farm with these things, each (name, x, y) or WAITING. By default animals only nap."""
    device.open(server.url).page.evaluate("(luck) => { if (luck) Math.random = () => luck; }", luck)
    at_home(device, GIVE, things)
    device.page.evaluate(OPEN)
    return device


def saved(device):
    things = sorted(at_home(device, "() => h.thingsOf(h.home(), 'mia')"), key=lambda each: each["id"])
    return [each["thing"] and (each["thing"], each["x"], each["y"]) for each in things]


def thing(device, name):
    return device.page.locator(f'.land [data-thing="{name}"]')


def unwrapped(device):
    """The names of the things in the present."""
    device.button("Open the present").dispatch_event("click")
    offers = device.page.get_by_test_id("offer")
    offers.first.wait_for()
    come_to_rest(device)
    return offers.evaluate_all("all => all.map((it) => it.dataset.offer)")


def on_the_land(device):
    return sorted(
        device.page.get_by_test_id("thing").evaluate_all("all => all.map((it) => it.dataset.thing)")
    )


def come_to_rest(device):
    device.page.wait_for_function("""() => !document.querySelector(
            "[data-with]:not([data-with=barn]), .thing[style*=transform]")
        && document.getAnimations()
            .every((it) => it.playState !== "running" || it.effect.getTiming().iterations === Infinity)""")


def hidden(device):
    """The things in view whose middle a finger would not reach."""
    return device.page.get_by_test_id("thing").evaluate_all("""all => all.filter((thing) => {
        const { x, y, width, height } = thing.getBoundingClientRect();
        return ![null, thing].includes(document.elementFromPoint(x + width / 2, y + height / 2));
    }).map((thing) => thing.dataset.thing)""")


def drag(device, start, end, **finger):
    device.press(start, **finger)
    device.slide(*end)
    device.lift()


def slide_all(device, across):
    for finger in device._fingers.values():
        finger["x"] += across
    device._touch("touchMove", device._fingers.values(), None)


def slid(device):
    """How far the land has been slid, in px."""
    return -device.page.locator(".land").bounding_box()["x"]


def off_screen(device):
    return device.page.locator(".own-farm button:visible").evaluate_all("""all => all.filter((button) => {
        const { left, top, right, bottom, width } = button.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || width < 43.9;
    }).map((button) => button.ariaLabel)""")
