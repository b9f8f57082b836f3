"""Control over the page's scenes, so that a test neither waits for one nor misses a moment of it."""

_ON_STAGE = """(value) => {
    const main = document.querySelector("script[src$='main.js']").src;
    const load = (path) => import(new URL(`${path}.js`, main));
    return (%s)(value);
}"""

_HOLD = "async () => (await load('stage/clock')).clock.hold()"

_WATCH = """(selectors) => {
    const most = new Map();
    new MutationObserver(() => {
        for (const selector of selectors) {
            const count = document.querySelectorAll(selector).length;
            if (count > (most.get(selector) ?? 0)) most.set(selector, count);
        }
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class", "aria-pressed"] });
    return most;
}"""


def hold_scenes(device):
    """From now on, each scene stands still at its first moment."""
    on_stage(device, _HOLD)


def hold_scenes_from_the_start(device):
    """The same for each page that is opened from now on."""
    hold = _ON_STAGE % _HOLD
    device.context.add_init_script(f"addEventListener('DOMContentLoaded', {hold})")


def rush_scenes(device):
    """From now on, scenes go through all their moments twenty times as fast."""
    on_stage(device, "async () => (await load('stage/clock')).clock.run(20)")


def watch(device, *selectors):
    """Returns a function that tells how many of each showed at most, in the order in which they first did."""
    most = device.page.evaluate_handle(_WATCH, selectors)
    return lambda: dict(most.evaluate("(most) => [...most]"))


def on_stage(device, script, value=None):
    """Runs a function of the value in the page, with `load("stage/clock")` for the page's own modules."""
    return device.page.evaluate(_ON_STAGE % script, value)


def step_scenes(device, ms):
    """Lets so much time pass for scenes that are held."""
    on_stage(device, "async (ms) => (await load('stage/clock')).clock.step(ms)", ms)
