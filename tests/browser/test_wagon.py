"""The start page's fence and wagon."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import SIZES, centre
from tests.browser.families import entries, go, go_home, knowing, person, riders, seat
from tests.browser.scenes import hold_scenes, step_scenes

pytestmark = pytest.mark.slow

# The buttons that are off the screen, too small for a finger, or under something else.
OUT_OF_REACH = """() => [...document.querySelectorAll(".home button")].filter((button) => {
    const { x, y, width, height, right, bottom } = button.getBoundingClientRect();
    if (!width) return false;
    const isOnTop = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return !isOnTop || x < 0 || y < 0 || right > innerWidth + 1 || bottom > innerHeight + 1 || width < 43.9;
}).map((button) => button.ariaLabel)"""


def test_a_newcomer_picks_a_picture_and_only_that_one_stays(server, tablet):
    tablet.open(server.url).page.get_by_test_id("play").wait_for()
    tablet.next_frames()
    # A figure hops only once that is saved, so each tap waits for the last before it takes aim.
    for name, aboard in ("Rocket", ["Rocket"]), ("Rainbow", ["Rocket", "Rainbow"]), ("Rocket", ["Rainbow"]):
        tablet.tap(person(tablet, name))
        assert riders(tablet) == aboard
    state = go(tablet)
    assert state["lesson"] and state["seats"][0]["picture"] == "rainbow"
    go_home(tablet)
    expect(tablet.page.get_by_test_id("person")).to_have_count(1)


def test_her_figure_hops_onto_the_wagon_and_cheers_and_a_twin_looks_different(server, tablet):
    knowing(tablet, server, "Mia", {"name": "Tom", "picture": "tractor"})
    mia, tom = (person(tablet, name).locator("[data-actor=tractor]") for name in ("Mia", "Tom"))
    ground = "(disc) => getComputedStyle(disc).fill"
    assert mia.locator(".disc").evaluate(ground) != tom.locator(".disc").evaluate(ground)
    hold_scenes(tablet)
    at_the_fence = centre(tom)
    tablet.tap(person(tablet, "Tom"))
    assert riders(tablet) == ["Mia", "Tom"]
    assert centre(tom) == pytest.approx(at_the_fence, abs=4)
    step_scenes(tablet, 700)
    expect(tom).to_have_attribute("data-feeling", "glad")
    assert centre(tom)[1] == pytest.approx(centre(mia)[1], abs=1)


def test_a_grown_up_joins_without_a_lesson_and_the_wagons_order_is_the_tables(server, tablet):
    knowing(tablet, server, "Mia").button("Somebody new").click()
    tablet.page.get_by_role("dialog").get_by_role("button", name="Grandpa").click()
    tablet.button("Done").click()
    state = go(tablet, "Bolt", "Grandpa", "Mia")
    assert not state["lesson"]
    assert [(seat["picture"], seat["bot"]) for seat in state["seats"]] == [
        ("bolt", "strong"),
        ("grandpa", None),
        ("tractor", None),
    ]


def test_a_name_without_a_picture_is_somebody_too(server, tablet):
    knowing(tablet, server, "Mia").button("Somebody new").click()
    tablet.page.get_by_label("Name").fill("Ida")
    tablet.button("Done").click()
    expect(person(tablet, "Ida")).to_have_attribute("aria-pressed", "true")
    assert len(entries(tablet, "child")) == 2


@pytest.mark.exact
@pytest.mark.parametrize("children", [2, 12, 30])
def test_everybody_can_be_reached_on_every_screen_and_a_hop_moves_nobody_else(server, new_device, children):
    names = ["Maximilian", "Maximiliane", *(f"Child {number}" for number in range(children - 2))]
    device = knowing(new_device(reduced_motion="reduce"), server, *names)
    for size in SIZES:
        device.resize(size)
        assert (size, device.page.evaluate(OUT_OF_REACH)) == (size, [])
    assert len({person(device, name).locator(".name").inner_text()[:6] for name in names[:2]}) == 2
    before = centre(person(device, "Bolt"))
    person(device, "Maximiliane").click()
    assert (riders(device), centre(person(device, "Bolt"))) == (names[:2], before)


def test_a_locked_group_cannot_go_back_to_the_game_of_the_child_before(server, tablet):
    knowing(tablet, server, "Mia", "Tom", lockedWith="growing")
    go(tablet, "Mia")
    tablet.page.go_back()
    expect(person(tablet, "Mia")).to_have_attribute("aria-pressed", "false")
    expect(tablet.page.get_by_test_id("farm")).to_be_hidden()
    tablet.page.go_forward()
    tablet.until(lambda: not tablet.table_id)
    person(tablet, "Tom").click()
    tablet.page.get_by_test_id("farm").click()
    tablet.page.get_by_role("dialog", name="Tom's farm").get_by_role("button", name="Back").click()
    expect(person(tablet, "Tom")).to_have_attribute("aria-pressed", "false")


def test_in_an_installed_app_back_neither_leaves_a_game_nor_opens_one(server, tablet):
    tablet.context.add_init_script("navigator.standalone = true")
    back = "new Promise((done) => { addEventListener('popstate', () => setTimeout(done)); history.back(); })"
    go(knowing(tablet, server, "Mia"))
    table_id = tablet.table_id
    for _ in range(2):
        tablet.page.evaluate(back)
    assert tablet.page.evaluate("location.pathname") == f"/t/{table_id}"
    expect(tablet.pile).to_be_visible()
    go_home(tablet)
    tablet.page.evaluate(back)
    assert tablet.page.evaluate("location.pathname") == "/"
    expect(person(tablet, "Mia")).to_be_visible()


def test_a_waiting_game_marks_its_mode_and_a_look_at_the_other_modes_leads_back_to_it(server, tablet):
    knowing(tablet, server, {"name": "Mia", "mode": "avoid"}, "Tom")
    go(tablet, "Mia", "Tom")
    tablet.pile.dispatch_event("click")
    tablet.wait(lambda state: state["card_no"])
    go_home(tablet)
    green, marked = tablet.page.get_by_test_id("play"), tablet.page.locator(".mode[data-waits]:visible")
    for button in ("cards in hand", "with a pile"):
        tablet.button(button).click()
    expect(green).to_have_accessible_name("Play on")
    tablet.button("Collect cards").click()
    expect(marked).to_have_text("Nobody wants a card")
    seat(tablet, "Mia")
    expect(marked).to_have_count(0)


@pytest.mark.all_only
@pytest.mark.parametrize("size", [(412, 380), (240, 427)])
def test_on_the_smallest_screens_the_start_page_has_every_button_in_view(server, new_device, size):
    page = knowing(new_device(size), server, "Mia").page
    outside = page.locator("button:visible").evaluate_all("""all => all.filter((button) => {
        const { left, top, right, bottom } = button.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    }).map((button) => button.ariaLabel)""")
    assert outside == []
