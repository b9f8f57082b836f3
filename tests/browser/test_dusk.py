"""Dusk on her own farm. When it begins and ends is tested in tests/page/evenings.test.js."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.families import at_home, entries, knowing, seat
from tests.browser.test_access import findings

pytestmark = [pytest.mark.slow, pytest.mark.calm]

_FALL = """async (farms) => {
    const load = (name) => import(`/static/household/${name}.js`);
    const [{ sleepNow }, { takeIn, nameYoung }] = await Promise.all(["day", "young"].map(load));
    await h.change((before) => sleepNow(Object.entries(farms).reduce((home, [id, [young, ...things]]) => {
        const facts = things.map((thing, at) => [at, { at, thing, x: at * 0.2, y: 0.5 }]);
        return nameYoung(takeIn(home.set(`farm/${id}`, Object.fromEntries(facts)), id, "goat"), id, young);
    }, before)));
}"""
_WATCH_BEDS = """() => {
    window.inBed = new Set();
    new MutationObserver(() => {
        for (const each of document.querySelectorAll(".sleeper")) inBed.add(each.dataset.thing ?? "young");
    }).observe(document.body, { subtree: true, childList: true });
}"""


def dusk_falls(device, farms):
    """Each child's id has her young animal's name and her things, with None for a present."""
    at_home(device, _FALL, farms)
    device.page.get_by_test_id("barn").wait_for()
    return device.page


def buttons(page):
    return page.get_by_role("button").evaluate_all("all => all.map((each) => each.ariaLabel)")


def test_each_child_opens_her_present_and_the_young_ones_go_to_bed_last(server, new_device):
    phone = knowing(new_device(PHONE, reduced_motion="reduce"), server, "Mia", "Ben")
    seat(phone, "Mia", "Ben")
    page = dusk_falls(phone, {"tractor-1": ["Luna", "pig", None], "apple-1": ["Finn", None]})
    for way_on in ("Something new for Ben", "Mia's farm"):
        phone.button("Open the present").click()
        page.get_by_test_id("offer").first.click()
        expect(page.locator(".newcomer")).to_be_visible()
        phone.button(way_on).click()
    assert all(each["thing"] for each in entries(phone, "thing").values())
    assert findings(phone) == []

    phone.tap("Put Luna to bed")
    expect(phone.announced).to_contain_text("Luna may stay up")
    for _ in range(7):
        page.get_by_role("button", name="Put the ").first.press("Enter")
    expect(page.locator('[data-thing="pig"]')).to_have_attribute("data-with", "barn")
    expect(phone.announced).to_contain_text("bedtime for Luna and Finn")
    for _ in ("Luna", "Finn", "the lamp"):
        page.keyboard.press("Enter")
    expect(page.get_by_test_id("night")).to_be_visible()
    assert (buttons(page), findings(phone)) == (["Say it again", "For adults"], [])


def test_left_alone_they_go_by_themselves_and_the_present_keeps(server, tablet):
    tablet.page.clock.install()
    knowing(tablet, server, "Mia").page.evaluate(_WATCH_BEDS)
    page = dusk_falls(tablet, {"tractor-1": ["Luna", "pig", *["tent"] * 10, "cow", None]})
    page.clock.run_for(40_000)
    assert page.evaluate("[...inBed]") == []
    page.clock.run_for(30_000)
    *grown, last = page.evaluate("[...inBed]")
    assert ({"pig", "cow", "pony"} < set(grown), len(grown), last) == (True, 8, "young")
    assert [each["thing"] for each in entries(tablet, "thing").values()].count(None) == 1


def test_it_is_night_within_three_minutes_whatever_she_does_also_without_a_child(server, tablet):
    tablet.page.clock.install(time="2027-01-05T18:00:00")
    tablet.open(server.url).page.clock.pause_at("2027-01-05T18:10:00")
    page = dusk_falls(tablet, {})
    for turn in range(12):
        page.keyboard.press("ArrowDown")
        if turn == 6:
            page.reload()
            page.get_by_test_id("barn").wait_for()
        if turn == 10:
            assert page.get_by_test_id("night").count() == page.locator(".sleeper").count() == 0
        page.clock.fast_forward(15_000 if turn < 11 else 8000)
    page.clock.run_for(4000)
    assert page.get_by_test_id("night").count() == 1
    expect(page.locator('[data-feeling="asleep"]')).to_have_count(6)
