"""The daily limit, the last game and "Sleep now" on the screens. The day's arithmetic is tested in Node."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import HOME_NAME, play
from tests.browser.families import at_home, entries, go, go_home, knowing, open_sheet, set_day
from tests.browser.tables import played

pytestmark = [pytest.mark.slow, pytest.mark.calm]

_HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def in_the_evening(device, server):
    device.page.clock.install(time="2027-01-05T18:00:00")
    return knowing(device, server, "Mia")


def spend(device, minutes, *, touching=True):
    """Lets the time pass, with a key pressed each minute."""
    for _ in range(minutes if touching else 1):
        if touching:
            device.page.keyboard.press("Shift")
        at_home(device, "() => {}")
        device.page.clock.fast_forward(60_000 if touching else minutes * 60_000)
    at_home(device, "() => {}")


def follow_link(device, link):
    """Opens a table's link, without waiting for a table."""
    device.page.goto(link.replace("127.0.0.1", HOME_NAME))


def expect_phase(page, phase):
    expect(page.locator("html")).to_have_attribute("data-day", phase)
    if phase in ("dusk", "night"):
        expect(page.get_by_test_id("play").or_(page.get_by_test_id("table"))).to_have_count(0)


def test_the_minutes_run_out_at_a_table_whose_game_is_kept_for_the_morning(server, tablet):
    page = in_the_evening(tablet, server).page
    open_sheet(tablet, "How long?").get_by_role("radio", name="10", exact=True).check()
    page.keyboard.press("Escape")
    expect(page.get_by_role("img", name="10 more minutes today")).to_be_visible()
    go(tablet)
    kept, card = tablet.table_id, tablet.move()["card"]
    spend(tablet, 30, touching=False)
    expect(page.get_by_role("img", name="8 more minutes today")).to_be_visible()
    spend(tablet, 6)
    expect(tablet.announced).to_contain_text("the sun is going down")
    spend(tablet, 2)
    expect(tablet.announced).to_contain_text("This is the last game")
    page.reload()
    tablet.pile.wait_for()
    spend(tablet, 9)
    expect(tablet.announced).to_contain_text("keep your game for tomorrow")
    spend(tablet, 1)
    expect_phase(page, "dusk")
    spend(tablet, 3)
    expect(page.get_by_test_id("night")).to_be_visible()
    spend(tablet, 11 * 60, touching=False)
    expect_phase(page, "night")
    spend(tablet, 10, touching=False)
    tablet.button("Play on").wait_for()
    assert (go(tablet)["card"], tablet.table_id) == (card, kept)


def test_the_farm_counts_but_a_hidden_page_does_not_and_a_higher_limit_wakes_them(server, tablet):
    page = set_day(in_the_evening(tablet, server), minutes=10, used=8).page
    page.get_by_test_id("farm").click()
    page.evaluate(_HIDE, True)
    spend(tablet, 30, touching=False)
    page.evaluate(_HIDE, False)
    spend(tablet, 1)
    expect_phase(page, "day")
    spend(tablet, 1)
    expect_phase(page, "dusk")
    expect(page.get_by_role("dialog")).to_have_count(0)
    follow_link(tablet, played(server, 0))
    expect_phase(page, "dusk")
    open_sheet(tablet).get_by_role("radio", name="20", exact=True).click()
    expect_phase(page, "day")


@pytest.mark.all_only
def test_neither_a_grown_up_nor_a_restart_nor_a_link_gets_round_the_limit(server, tablet):
    set_day(in_the_evening(tablet, server), minutes=10, used=8)
    at_home(tablet, "() => h.change((home) => h.changePerson(home, 'tractor-1', { kind: 'grown-up' }))")
    go(tablet)
    tablet.move()
    spend(tablet, 1)
    go_home(tablet)
    go(tablet, button="New game")
    last = tablet.table_id
    spend(tablet, 1)
    follow_link(tablet, played(server, 0))
    expect(tablet.page.get_by_test_id("play")).to_be_visible()
    expect(tablet.page.get_by_role("button")).to_have_count(3)
    go(tablet)
    assert tablet.table_id == last
    tablet.click(tablet.button("Start page"))
    expect_phase(tablet.page, "dusk")


@pytest.mark.all_only
def test_the_last_games_result_stays_a_while_and_every_other_tab_goes_to_bed(server, tablet):
    other = in_the_evening(tablet, server).open(played(server, 0)).page
    tablet.new_tab()
    open_sheet(tablet.open(played(server, 51)), "How long?").get_by_label("Last game").check()
    tablet.page.keyboard.press("Escape")
    expect(other.get_by_test_id("table")).to_have_count(0)
    play(tablet)
    tablet.button("Good night").wait_for()
    expect(tablet.button("Play again")).to_have_count(0)
    expect_phase(other, "dusk")
    spend(tablet, 3)
    expect_phase(tablet.page, "night")
    assert len(entries(tablet, "thing")) == 1
    open_sheet(tablet).get_by_role("button", name="Wake the animals").click()
    expect(other.get_by_test_id("play")).to_be_visible()


@pytest.mark.all_only
def test_a_short_game_may_take_the_place_of_a_long_last_one_but_gains_no_time(server, tablet):
    go(in_the_evening(tablet, server))
    tablet.move()
    room = open_sheet(tablet, "How long?")
    room.get_by_label("Last game").check()
    room.get_by_label("Short games").check()
    tablet.page.keyboard.press("Escape")
    spend(tablet, 6)
    go_home(tablet)
    tablet.button("Play on").wait_for()
    assert go(tablet, button="New game")["short"]
    spend(tablet, 4)
    expect_phase(tablet.page, "dusk")


def test_sleep_now_begins_dusk_and_a_far_guest_is_told(server, tablet, new_device):
    table = server.create(seats=[{}, {"remote": True}], pace=0)
    guest = new_device().open(f"{server.url}/t/{table['id']}")
    guest.button("Apple").click()
    guest.wait(lambda state: state["phase"] == "draw")
    open_sheet(tablet.open(table["url"]), "How long?").get_by_role("button", name="to sleep now").click()
    expect_phase(tablet.page, "dusk")
    expect(guest.page.get_by_role("status").filter(has_text="day is over")).to_be_visible()
    open_sheet(tablet).get_by_role("button", name="Wake the animals").click()
    tablet.page.get_by_test_id("play").wait_for()
    tablet.open(table["url"])
    guest.wait(lambda state: not state["seats"][0]["bedtime"] and not state["seats"][0]["away"])


def test_the_room_closes_when_it_is_hidden_or_left_alone(server, tablet):
    room = in_the_evening(tablet, server).page.locator("dialog.room")
    open_sheet(tablet)
    room.wait_for()
    spend(tablet, 3)
    expect(room).to_be_visible()
    spend(tablet, 1, touching=False)
    expect(room).to_have_count(0)
    open_sheet(tablet)
    room.wait_for()
    tablet.page.evaluate(_HIDE, True)
    expect(room).to_have_count(0)
