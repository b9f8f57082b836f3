"""A device that already knows some children."""

import json
import re

from barnful.rules import MODES
from barnful.table.seats import PICTURES

# `knowing` writes an earlier release's storage, whose switches become a pinned step of help.
LIGHTS_AT_ONCE, PLAIN_CARDS = {"aids": {"sparkle": True}}, {"aids": {"places": False}}

_AT_HOME = """async (value) => {
    const main = document.querySelector("script[src$='main.js']").src;
    const load = (path) => import(new URL(`${path}.js`, main));
    const names = ["household", "people", "farms", "tables", "seats", "first-game", "day"];
    const parts = names.map((name) => load(`household/${name}`));
    const h = Object.assign({}, ...await Promise.all([load("saved/home"), load("saved/day"), ...parts]));
    await h.opened;
    await h.change((home) => home);
    return (%s)(value);
}"""


def knowing(device, edition, *children, **settings):
    """Opens the start page. Each child is her name or her fields, and they get the pictures in order."""
    entries = {"barnful.1": settings}
    for at, (picture, child) in enumerate(zip(PICTURES, children, strict=False)):
        fields = {"name": child} if isinstance(child, str) else child
        entry = {"format": 1, "at": at, "picture": picture, "learnt": MODES, **fields}
        entries[f"barnful.child.{picture}-1"] = entry
    return arriving_with(device, edition, {key: json.dumps(entry) for key, entry in entries.items()})


def arriving_with(device, edition, texts):
    """Opens the start page in a browser whose local storage an earlier release has left like this."""
    seed = f"try {{ Object.assign(localStorage, {json.dumps(texts)}); }} catch {{}}"
    with device.context.add_init_script(seed):
        device.open(edition.url).page.locator("#screen > div").wait_for()
    return device


def at_home(device, script, value=None):
    """Runs a function of the value, with the page's household as `h`, once all is saved."""
    return device.page.evaluate(_AT_HOME % script, value)


# A function of the modes, for any driver.
HAVE_LEARNT = (
    _AT_HOME
    % """(modes) => h.change((before) => {
    const home = h.people(before).length ? before : h.addPerson(before, "tractor-1", {});
    const learn = (next, { id }) => modes.reduce((now, mode) => h.noteLearnt(now, id, mode), next);
    return h.people(home).reduce(learn, home);
})"""
)


def have_learnt(device):
    """As one who has had every lesson. A device that knows nobody gets a child with the tractor."""
    device.page.evaluate(HAVE_LEARNT, MODES)
    return device


def set_day(device, minutes, used=0):
    """Gives the device a daily limit, of which some minutes are used already."""
    script = """([minutesADay, usedMs]) => h.change((home) =>
        h.takeOverDay(home.set("settings", { minutesADay }), { at: Date.now(), usedMs }))"""
    at_home(device, script, [minutes, used * 60_000])
    return device


def entries(device, kind):
    """The household's children, things or skills, by id."""
    scripts = {
        "child": "h.people(h.home()).map((child) => [child.id, child])",
        "thing": "h.people(h.home()).flatMap((it) => h.thingsOf(h.home(), it.id)).map(it => [it.id, it])",
        "skill": """h.home().keys("group/").flatMap((key) => [...h.home().facts(key)]
            .filter(([name]) => name.startsWith("skill "))
            .map(([name, { value }]) => [`${key.slice(6)}.${name.slice(6)}`, value]))""",
    }
    return dict(at_home(device, f"() => {scripts[kind]}"))


def all_saved(device):
    """All that the browser holds of the household, as text."""
    earlier = "Object.entries(localStorage).filter(([key]) => key.startsWith('barnful.')).sort()"
    return at_home(device, f"() => JSON.stringify([h.home().rowsSince(new h.Household()), {earlier}])")


def person(device, name):
    """A figure of the start page, at the fence or on the wagon."""
    return device.page.get_by_test_id("person").and_(
        device.page.get_by_label(re.compile(f"^{re.escape(name)}(:|$)"))
    )


def riders(device):
    """The names of those on the wagon, in order."""
    at_home(device, "() => {}")
    labels = "all => all.map((each) => each.ariaLabel.split(':')[0])"
    return device.page.locator("[data-testid=person][aria-pressed=true]").evaluate_all(labels)


def seat(device, *names):
    """Leaves just these on the wagon."""
    device.page.get_by_test_id("play").wait_for()
    if riders(device) != list(names):
        for name in (*riders(device), *names):
            person(device, name).click()


def go(device, *names, button=None):
    """From the start page to a table: these onto the wagon, if any are named, and then the green button."""
    if names:
        seat(device, *names)
    device.state = None
    (device.button(button) if button else device.page.get_by_test_id("play")).click()
    state = device.wait(lambda state: True)
    device.page.get_by_test_id("table").wait_for()
    return state


def go_home(device):
    device.click(device.button("Start page"))
    device.page.get_by_test_id("play").wait_for()


def open_sheet(device, page=None):
    """By mouse, which need not wait between taps."""
    device.button("For adults").click()
    device.pass_gate()
    return device.turn_to(page)


def open_person(device, name):
    """Her page in the grown-ups' room."""
    room = open_sheet(device, "Who plays?")
    room.get_by_role("button", name=f"{name}: name").click()
    return room


def resume(device, at=0):
    """Goes on with an unfinished game from the grown-ups' room. They are counted from the latest."""
    game = unfinished(device).nth(at)
    game.wait_for()
    device.state = None
    game.click()
    return device.wait(lambda state: True)


def confirm(device, text):
    """Presses a button that asks first."""
    device.page.get_by_role("button", name=text).click()
    device.page.get_by_role("button", name="Really?").click()


def unfinished(device):
    """The games that the grown-ups' room offers to go on with."""
    return open_sheet(device, "Saved games").get_by_test_id("resume")
