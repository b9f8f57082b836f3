"""The story that opens a device's first game."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, centre
from tests.browser.families import go, go_home
from tests.browser.scenes import hold_scenes, on_stage, rush_scenes, step_scenes
from tests.browser.tables import link_to

pytestmark = [pytest.mark.slow, pytest.mark.story]

# By then the animals wait at the door, and the owl has not yet come to help.
AT_THE_DOOR_MS = 8000


def story(device):
    return device.page.locator(".story")


def feelings(device):
    animals = story(device).locator("[data-actor]:not([data-actor=owl])")
    return animals.evaluate_all("(all) => all.map((each) => each.dataset.feeling)")


def stop_the_clock(device, url):
    device.open(url).page.get_by_test_id("play").wait_for()
    hold_scenes(device)


def test_the_first_game_opens_with_a_story_that_goes_by_itself_and_is_told_once(server, tablet):
    tablet.open(link_to(server, then=["pony"]))
    expect(story(tablet)).to_have_count(0)
    stop_the_clock(tablet, server.url)
    assert go(tablet)["lesson"]
    expect(tablet.announced).to_contain_text("Six animals are playing in the sun.")
    expect(tablet.pile).to_have_count(0)
    rush_scenes(tablet)
    expect(tablet.pile).to_be_focused()
    expect(tablet.announced).to_contain_text("I will help.Hooray! Now they are all warm and dry.")
    expect(story(tablet)).to_have_count(0)
    go_home(tablet)
    go(tablet)
    assert story(tablet).count() == 0


@pytest.mark.parametrize("by", ["finger", "key"])
def test_she_opens_the_door_to_worried_animals_and_a_stray_tap_does_nothing(server, new_device, by):
    device = new_device(reduced_motion="reduce")
    stop_the_clock(device, server.url)
    go(device)
    door = device.button("Open the barn door")
    device.tap(door)
    step_scenes(device, AT_THE_DOOR_MS)
    device.tap_at((800, 600))
    step_scenes(device, 500)
    assert (feelings(device), door.is_enabled()) == (["worried"] * 6, True)
    device.tap(door) if by == "finger" else device.page.keyboard.press("Enter")
    expect(door).to_be_disabled()
    step_scenes(device, 3500)
    assert feelings(device) == ["glad"] * 6
    barn = door.bounding_box()
    for x, y in map(centre, story(device).locator("[data-actor]:not([data-actor=owl])").all()):
        assert 0 < x - barn["x"] < barn["width"] and 0 < y - barn["y"] < barn["height"]
    step_scenes(device, 2000)
    expect(device.pile).to_be_focused()
    expect(device.announced).not_to_contain_text("I will help")


def test_a_button_skips_the_story_and_a_finger_that_lifts_after_it_is_no_move(server, tablet):
    pile = centre(tablet.open(server.create("classic", [{}, {"bot": "gentle"}], lesson=True)["url"]).pile)
    stop_the_clock(tablet, server.url)
    go(tablet)
    tablet.tap("Skip the story")
    tablet.press(pile)
    step_scenes(tablet, 1000)
    expect(story(tablet)).to_have_count(0)
    tablet.lift()
    assert tablet.commands("draw") == []
    assert tablet.act(tablet.pile)["card"]


def test_while_the_story_fades_a_tap_reaches_the_pile_under_its_door(server, new_device):
    phone = new_device(PHONE)
    stop_the_clock(phone, server.url)
    go(phone)
    phone.tap("Skip the story")
    step_scenes(phone, 450)
    phone.pile.wait_for()
    phone.next_frames()
    (x, y), door = centre(phone.pile), phone.page.locator(".story.over .gateway").bounding_box()
    assert 0 < x - door["x"] < door["width"] and 0 < y - door["y"] < door["height"]
    phone.tap_at((x, y))
    phone.until(lambda: phone.commands("draw"))


def test_the_story_takes_no_time_at_a_table_without_pace(server, tablet):
    stop_the_clock(tablet, server.url)
    go(tablet)
    on_stage(tablet, "async () => (await load('parts/story')).Story.running.setPace(0)")
    expect(tablet.pile).to_be_focused()


def test_the_story_covers_the_wait_for_python_and_escape_skips_it(own_static, new_device):
    device, arrived = new_device(reduced_motion="reduce"), threading.Event()
    own_static.files.meddle = lambda path, content: (
        content if "wasm" not in path or arrived.wait(60) else None
    )
    try:
        stop_the_clock(device, own_static.url)
        device.page.get_by_test_id("play").click()
        story(device).wait_for()
        rush_scenes(device)
        expect(story(device).get_by_role("progressbar")).to_be_visible()
        assert (feelings(device), device.page.locator("dialog").count()) == (["glad"] * 6, 0)
        device.page.keyboard.press("Escape")
        expect(device.page.get_by_role("dialog")).to_contain_text("on their way")
    finally:
        arrived.set()
