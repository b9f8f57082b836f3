"""A child's own farm: picking, placing and touching its things."""

import re
import time

import pytest
from playwright.sync_api import expect

from barnful.server.pages import WEB
from tests.browser.device import LAPTOP, PHONE, PHONE_SIDEWAYS, TABLET_UPRIGHT, centre
from tests.browser.families import at_home
from tests.browser.test_access import findings
from tests.browser.test_voice import LOCAL_ENGLISH, LOCAL_GERMAN, said, with_voices

pytestmark = pytest.mark.slow

NAMES = sorted(file.stem.removeprefix("thing-") for file in (WEB / "art").glob("thing-*.svg"))
WAITING = None

_VISIT = """async (things) => {
    await h.change((home) => things.reduce((now, place, at) => {
        const game = `game${String(at).padStart(3, "0")}`;
        const given = h.givePresent(now, "mia", game);
        const [thing, x, y] = place ?? [];
        return place ? given.set("farm/mia", { [game]: { at, thing, x, y } }) : given;
    }, home));
    (await import("/static/farm/farm.js")).openFarm({ id: "mia", picture: "flower", name: "Mia" });
}"""


def visit(device, server, *things):
    """Adds things, each as (name, x, y) or WAITING, and opens the farm."""
    at_home(device.open(server.url), _VISIT, things)
    return device


def saved(device):
    things = sorted(at_home(device, "() => h.thingsOf(h.home(), 'mia')"), key=lambda each: each["id"])
    return [each["thing"] and (each["thing"], each["x"], each["y"]) for each in things]


def thing(device, name):
    return device.page.locator(f'.meadow [data-thing="{name}"]')


def tile(device, name):
    return device.page.locator(f'.offer [data-thing="{name}"]')


def names_in(device, selector):
    return device.page.locator(f"{selector} [data-thing]").evaluate_all(
        "all => all.map((it) => it.dataset.thing)"
    )


def drag(device, start, end, **finger):
    device.rest()
    device.press(start, **finger)
    device.slide(*end)
    device.lift()


def off_screen(device):
    return device.page.locator(".own-farm button:visible").evaluate_all("""all => all.filter((button) => {
        const { left, top, right, bottom, width } = button.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || width < 43.9;
    }).map((button) => button.ariaLabel)""")


def test_a_double_tap_takes_one_thing_which_is_saved_at_once_and_follows_a_tap_on_the_grass(server, tablet):
    visit(with_voices(tablet, LOCAL_ENGLISH), server, WAITING, WAITING)
    spot = centre(tile(tablet, "pig"))
    # What lies under the second tap is the meadow by then.
    for at in (now := time.time(), now + 0.15):
        tablet.press(spot, at=at)
        tablet.lift(at=at + 0.05)
    expect(thing(tablet, "pig")).to_be_visible()
    assert sorted(saved(tablet), key=bool) == [WAITING, ("pig", 0.69, 0.88)]
    assert said(tablet)[-1] == "The pig! Tap the grass to choose a place."

    tablet.press((800, 400), at=now + 2)
    tablet.lift(at=now + 2.05)
    tablet.until(lambda: centre(thing(tablet, "pig")) == pytest.approx((800, 400), abs=15))
    before = saved(tablet)
    visit(tablet, server)
    assert saved(tablet) == before
    assert names_in(tablet, ".offer")[-1] == "pig"


def test_on_a_phone_every_thing_is_offered_without_scrolling_and_picking_can_wait(server, new_device):
    phone = visit(new_device(PHONE), server, ("cow", 0.5, 0.5), WAITING)
    offered = []
    for _ in range(3):
        assert off_screen(phone) == []
        offered += names_in(phone, ".offer")
        phone.button("More things").click()
    assert (sorted(offered), offered[-1]) == (NAMES, "cow")
    assert len(NAMES) >= 24
    assert findings(phone) == []

    phone.tap("Pick later")
    expect(thing(phone, "cow")).to_be_visible()
    expect(phone.button("Pick a new thing")).not_to_have_attribute("data-next", "")
    assert (saved(phone), findings(phone)) == ([("cow", 0.5, 0.5), WAITING], [])


def test_a_finger_or_a_mouse_drags_a_thing_but_a_palm_or_a_miss_does_not(server, tablet):
    visit(tablet, server, ("cow", 0.2, 0.5), ("cat", 1.5, 0.5), ("dog", 0.9, 0.1))
    before, cow = saved(tablet), thing(tablet, "cow")
    tablet.page.touchscreen.tap(600, 600)
    drag(tablet, centre(cow), (600, 500), radius=120)
    assert saved(tablet) == before

    drag(tablet, centre(cow), (600, 500))
    tablet.until(lambda: saved(tablet) != before)
    assert centre(cow) == pytest.approx((600, 500), abs=15)
    cow.hover()
    tablet.page.mouse.down()
    tablet.page.mouse.move(300, 400)
    tablet.page.mouse.up()
    tablet.until(lambda: centre(cow) == pytest.approx((300, 400), abs=15))
    expect(tablet.announced).not_to_contain_text("The cow")

    drag(tablet, centre(cow), centre(tablet.button("Next meadow")))
    expect(thing(tablet, "cat")).to_be_visible()
    assert int(saved(tablet)[0][1]) == 1


@pytest.mark.parametrize(("locale", "motion"), [("en-GB", "no-preference"), ("de-DE", "reduce")])
def test_each_thing_answers_with_its_name_and_a_movement_of_its_own(server, new_device, locale, motion):
    device = with_voices(new_device(locale=locale, reduced_motion=motion), LOCAL_ENGLISH, LOCAL_GERMAN)
    visit(device, server, *[(name, at % 6 / 6, at // 6 / 4) for at, name in enumerate(NAMES)])
    moves = device.page.locator(".thing").evaluate_all("""all => all.map((thing) => {
        thing.click();
        const [move] = thing.getAnimations({ subtree: true });
        return move.effect.getKeyframes().map((frame) => frame.transform ?? "").join("");
    })""")
    assert len(set(moves) - {""}) == (0 if motion == "reduce" else len(NAMES))
    names = said(device)[-len(NAMES) :]
    assert len(set(names)) == len(NAMES)
    assert all(re.fullmatch(r"The .+!" if locale == "en-GB" else r"D(er|ie|as) .+!", name) for name in names)
    loaded = "Promise.all([...document.querySelectorAll('.own-farm img')].map((image) => image.decode()))"
    assert len(device.page.evaluate(loaded)) > len(NAMES)


def test_the_keyboard_picks_moves_and_leaves(server, new_device):
    laptop = visit(new_device(LAPTOP, has_touch=False), server, ("cat", 1.5, 0.5), ("dog", 0.1, 0.1), WAITING)
    keys = laptop.page.keyboard
    keys.press("Enter")
    expect(thing(laptop, "cow")).to_be_focused()
    _, x, y = saved(laptop)[2]
    for key in ("ArrowRight", "ArrowUp"):
        keys.press(key)
        saved(laptop)
    assert saved(laptop)[2][1:] == pytest.approx((x + 0.05, y - 0.05))
    while saved(laptop)[2][1] < 1:
        keys.press("ArrowRight")
        expect(thing(laptop, "cow")).to_be_focused()
    assert sorted(names_in(laptop, ".meadow")) == ["cat", "cow"]
    expect(laptop.announced).to_contain_text("Meadow 2 of 2")
    keys.press("Escape")
    expect(laptop.page.locator(".own-farm")).to_have_count(0)


def test_three_hundred_things_spread_over_meadows_and_keep_their_places_when_the_device_turns(
    server, new_device
):
    phone = visit(new_device(PHONE, reduced_motion="reduce"), server, *[WAITING] * 13)
    at_home(
        phone,
        """async () => {
        for (let picked = 0; picked < 13; picked++) {
            document.querySelector(".offer button").click();
            while (!document.querySelector(".offer").hidden) await new Promise(requestAnimationFrame);
            if (picked < 12) document.querySelector(".waiting-gift").click();
        }
    }""",
    )
    spots = [spot for _, *spot in saved(phone)]
    assert sorted(int(x) for x, _ in spots) == [0] * 12 + [1]
    assert len(set(map(tuple, spots))) == 13

    first = [each for each in saved(phone) if each[1] < 1]
    visit(phone, server, *[(name, meadow + x, y) for meadow in range(25) for name, x, y in first])
    before = saved(phone)
    assert len(before) == 300
    phone.button("Next meadow").click()
    orders = []
    for size in (PHONE, PHONE_SIDEWAYS, TABLET_UPRIGHT, LAPTOP):
        phone.resize(size)
        assert off_screen(phone) == []
        uncovered = phone.page.locator(".thing").evaluate_all("""all => all.flatMap((thing) => {
            const { x, y, width, bottom } = thing.getBoundingClientRect();
            const isOnTop = document.elementFromPoint(x + width / 2, y + width / 2) === thing;
            return isOnTop ? [[Math.round(bottom), x, thing.dataset.thing]] : [];
        })""")
        orders.append([name for *_, name in sorted(uncovered)])
    assert orders == [[name for name, *_ in sorted(first, key=lambda each: (each[2], each[1]))]] * 4
    assert saved(phone) == before


def test_another_tab_takes_the_gift_and_a_newer_releases_thing_is_kept(server, tablet):
    strange = [("unicorn", 0.69, 0.88), ("constructor", 7.5, 0.5), ("hedgehog", -3, 9)]
    first_tab = visit(tablet, server, *strange, WAITING).page
    tablet.new_tab()
    visit(tablet, server).tap(tile(tablet, "pig"))
    expect(first_tab.locator(".thing")).to_have_count(2)
    expect(first_tab.locator(".offer")).to_be_hidden()
    *kept, (name, *spot) = saved(tablet)
    assert (kept, name, off_screen(tablet)) == (strange, "pig", [])
    assert spot != [0.69, 0.88]
