"""The story that opens a device's first game."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.device import centre
from tests.browser.families import go, go_home
from tests.browser.tables import link_to

pytestmark = [pytest.mark.slow, pytest.mark.story]

ANIMATED = """(story) => story.getAnimations({ subtree: true })
    .flatMap((each) => each.effect.getKeyframes()).flatMap(Object.keys)"""


def story(device):
    return device.page.locator(".story")


def stop_the_clock(device, url):
    device.page.clock.install()
    device.open(url).page.get_by_test_id("play").wait_for()
    device.page.clock.pause_at(device.page.evaluate("Date.now()") / 1000 + 60)


def test_the_first_game_opens_with_a_story_that_goes_by_itself_and_is_told_once(server, tablet):
    tablet.open(link_to(server, then=["pony"]))
    expect(story(tablet)).to_have_count(0)
    stop_the_clock(tablet, server.url)
    assert go(tablet)["lesson"]
    expect(story(tablet).locator(".seeker")).to_have_count(6)
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert set(story(tablet).evaluate(ANIMATED)) - timing == {"transform", "opacity"}
    tablet.page.clock.run_for(4000)
    expect(tablet.announced.locator("p").last).to_contain_text("six animals are looking for a roof")
    expect(tablet.pile).to_have_count(0)
    tablet.page.clock.run_for(1000)
    expect(tablet.pile).to_be_focused()
    expect(tablet.announced.locator("p").last).not_to_contain_text("six animals are looking for a roof")
    expect(story(tablet)).to_have_count(0)
    tablet.page.clock.resume()
    go_home(tablet)
    go(tablet)
    assert story(tablet).count() == 0


def test_a_touch_skips_the_story_and_is_no_move_however_late_it_lifts(server, tablet):
    pile = centre(tablet.open(server.create("classic", [{}, {"bot": "gentle"}], lesson=True)["url"]).pile)
    stop_the_clock(tablet, server.url)
    green = centre(tablet.page.get_by_test_id("play"))
    tablet.page.touchscreen.tap(*green)
    tablet.wait(lambda state: state["lesson"])
    tablet.page.touchscreen.tap(*green)  # The clock stands still, so this is half of a double tap.
    tablet.page.clock.run_for(1000)
    assert story(tablet).count() == 1
    tablet.press(pile)
    tablet.page.clock.run_for(1000)
    expect(story(tablet)).to_have_count(0)
    tablet.lift()
    tablet.page.clock.resume()
    assert tablet.commands("draw") == []
    assert tablet.act(tablet.pile)["card"]


def test_the_story_covers_the_wait_for_python_as_one_still_picture_if_motion_is_reduced(
    own_static, new_device
):
    device, arrived = new_device(reduced_motion="reduce"), threading.Event()
    own_static.files.meddle = lambda path, content: (
        content if "wasm" not in path or arrived.wait(60) else None
    )
    try:
        stop_the_clock(device, own_static.url)
        device.page.get_by_test_id("play").click()
        story(device).wait_for()
        device.page.clock.run_for(8000)
        expect(story(device).get_by_role("progressbar")).to_be_visible()
        assert (story(device).evaluate(ANIMATED), device.page.locator("dialog").count()) == ([], 0)
        device.page.keyboard.press("Escape")
        device.page.clock.resume()
        expect(device.page.get_by_role("dialog")).to_contain_text("on their way")
    finally:
        arrived.set()
