"""Control over the page's scenes, so that a test neither waits for one nor misses a moment of it."""

# A scene waits for 0.1 to 4 s at a time. Shorter timers belong to the touches, and longer ones to the socket.
_GATE = """(held) => {
    if (!window.gate) {
        const later = setTimeout, start = (act, ms, values) => later(act, ms / 20, ...values);
        const cancel = clearTimeout, waiting = new Map(), started = new Map();
        window.gate = { open() {
            for (const [id, timer] of waiting) started.set(id, start(...timer));
            waiting.clear();
        } };
        window.setTimeout = (act, ms, ...values) => {
            if (!(ms >= 100 && ms <= 4000)) return later(act, ms, ...values);
            if (!gate.held) return start(act, ms, values);
            const id = later(() => {});
            waiting.set(id, [act, ms, values]);
            return id;
        };
        window.clearTimeout = (id) => waiting.delete(id) || cancel(started.get(id) ?? id);
    }
    gate.held = held;
    if (!held) gate.open();
}"""

_ON_STAGE = """(value) => {
    const main = document.querySelector("script[src$='main.js']").src;
    const load = (path) => import(new URL(`${path}.js`, main));
    return (%s)(value);
}"""

_WATCH = """(selectors) => {
    const most = new Map();
    new MutationObserver(() => {
        for (const selector of selectors) {
            const count = document.querySelectorAll(selector).length;
            if (count > (most.get(selector) ?? 0)) most.set(selector, count);
        }
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
    return most;
}"""


def hold_scenes(device):
    """From now on, each scene stands still at its first moment."""
    on_stage(device, "async () => (await load('stage/clock')).clock.hold()")


def hold_scenes_from_the_start(device):
    """The same for each page that is opened from now on."""
    device.context.add_init_script(f"({_GATE})(true)")


def rush_scenes(device):
    """From now on, scenes go through all their moments twenty times as fast."""
    device.page.evaluate(_GATE, False)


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
