"""The grown-ups' room: help, visitors, the minutes of a day, the PIN, and names that begin alike."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import DIGITS, LAPTOP, PHONE, PHONE_SIDEWAYS
from tests.browser.families import all_saved, at_home, entries, go, knowing, open_person, open_sheet
from tests.browser.tables import played

pytestmark = [pytest.mark.slow, pytest.mark.calm]

TENS = {"forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90}
ALIKE = ["Maximilian", "Maximiliane", "Anna Alexandra", "Anna Alexandrine", "Tom"]

# For each name: its letters' size, and as much of it as is not cut off.
LEGIBLE = """(names) => names.map((name) => {
    const [box, range, text] = [name.getBoundingClientRect(), new Range(), name.firstChild];
    const room = name.scrollWidth > name.clientWidth ? box.right - 12 : Infinity;
    const shown = [...text.data].filter((_, at) => {
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().right <= room;
    });
    return [parseFloat(getComputedStyle(name).fontSize), shown.join("")];
})"""


def test_an_adult_is_told_when_plain_cards_are_due_and_pins_a_step_or_frees_it(server, tablet):
    knowing(tablet, server, "Mia")
    sure = "{ progress: { ...h.NO_PROGRESS, step: 3, sureTrials: 3 } }"
    at_home(tablet, f"() => h.change((home) => h.changePerson(home, 'tractor-1', {sure}))")
    room = open_person(tablet, "Mia")
    room.get_by_label("Name (optional)").fill("<b>Mimi</b>")
    expect(room.get_by_role("heading", name="<b>Mimi</b>")).to_be_visible()
    expect(room).to_contain_text("<b>Mimi</b> has been finding the right stalls without help.")
    room.get_by_role("radio", name="Plain cards").check()
    expect(room).not_to_contain_text("You could try")
    expect(room.get_by_label("Keep this step")).to_be_checked()
    room.get_by_label("Keep this step").uncheck()
    expect(room.get_by_role("radio", name="No shadows")).to_be_checked()
    for switch in ("Any touch counts", "turns its card"):
        room.get_by_role("checkbox", name=switch).check()
    [hers] = entries(tablet, "child").values()
    assert [hers[name] for name in ("pinnedStep", "anyTouch", "pileTurns")] == [0, True, True]


def test_visitors_and_the_minutes_of_a_day_are_set_up_and_reach_the_table(server, tablet):
    room = open_sheet(knowing(tablet, server, "Mia"), "How long?")
    room.get_by_role("radio", name="30").check()
    tablet.turn_to("Who plays?")
    for visitor in ("A guest here", "Dice robot", "own device"):
        tablet.button(visitor).click()
    room.get_by_role("group", name="A guest here").get_by_label("Name").press_sequentially("Ida")
    for button in ("Say goodbye", "Really?"):
        room.get_by_role("group", name="Dice robot").get_by_role("button", name=button).click()
    room.get_by_label("Head start for Ida").select_option("1000")
    tablet.page.keyboard.press("Escape")
    expect(tablet.page.get_by_role("img", name="30 more minutes today")).to_be_visible()
    _, guest, away = go(tablet)["seats"]
    assert (guest["name"], guest["head_start_ms"], away["free"]) == ("Ida", 1000, True)
    expect(tablet.page.get_by_role("dialog", name="Invite")).to_be_visible()


@pytest.mark.all_only
def test_a_pin_guards_the_room_and_a_sum_opens_it_when_it_is_forgotten(server, tablet):
    page = tablet.page
    page.clock.set_fixed_time("2030-01-01T12:00:00")
    gate, room = page.locator("dialog.gate"), page.locator("dialog.room")

    def enter(digits, answer=None):
        expect(gate.get_by_role("status")).to_have_text("0 of 4 digits")
        page.keyboard.type(str(digits))
        if answer:
            expect(gate).to_contain_text(answer)

    def ask_for_the_sum():
        page.reload()
        tablet.button("For adults").click()
        tablet.button("Forgotten the PIN?").click()
        expect(gate).to_have_count(1)
        factors = re.findall(r"(\w+ty)-(\w+)", gate.inner_text())
        one, other = (TENS[tens] + DIGITS.split().index(unit) + 1 for tens, unit in factors)
        return one * other

    open_sheet(knowing(tablet, server, "Mia"), "This device").get_by_text("Set a PIN").click()
    enter("0420", "once more")
    enter("0421", "not the same")
    enter("0420", "once more")
    enter("0420")
    expect(room).to_contain_text("Change the PIN")
    with page.expect_download() as download:
        tablet.turn_to("Saved games").get_by_role("link", name="Save children").click()
    assert '"0420' not in download.value.path().read_text() and "0420" in all_saved(tablet)

    tablet.open(played(server, 2)).button("For adults").click()
    enter("1111", "That is not the PIN")
    enter("0420")
    expect(tablet.turn_to("Saved games").get_by_role("link", name="Save children")).to_be_visible()

    enter(ask_for_the_sum() + 1, "Try again in 60 s")
    enter(ask_for_the_sum(), "Try again in 60 s")
    assert at_home(tablet, "() => h.home().get('device', 'pin')") == "0420"
    page.clock.set_fixed_time("2030-01-01T12:01:00")
    enter(ask_for_the_sum())
    expect(page.locator("dialog.notice")).to_contain_text("The PIN is removed")
    page.keyboard.press("Escape")
    expect(tablet.turn_to("This device")).to_contain_text("Set a PIN")
    assert [each["name"] for each in entries(tablet, "child").values()] == ["Mia"]


@pytest.mark.all_only
def test_in_german_no_page_is_wider_than_the_screen_and_the_whole_shelf_shows(server, new_device):
    device = knowing(new_device(locale="de"), server, "W" * 30, *ALIKE)
    device.page.locator(".adults").click()
    device.pass_gate("eins zwei drei vier fünf sechs sieben acht neun")
    too_wide = """() => [...document.querySelectorAll("[role=tab]")].filter((tab) => {
        tab.click();
        const [page, { right, bottom }] = [document.querySelector(".page"), tab.getBoundingClientRect()];
        page.querySelector(".portrait")?.click();
        return page.scrollWidth > page.clientWidth || right > innerWidth || bottom > innerHeight;
    }).map((tab) => tab.textContent)"""
    expect(device.page.get_by_role("tab")).to_have_count(7)
    for size in (PHONE, PHONE_SIDEWAYS, (320, 568), (568, 320), LAPTOP):
        device.resize(size)
        assert device.page.evaluate(too_wide) == [], size


@pytest.mark.exact
def test_five_names_that_begin_alike_are_legible_and_told_apart_on_a_phone(server, new_device):
    phone = new_device(PHONE)
    invited = server.create(seats=[{"name": name, "remote": at > 0} for at, name in enumerate(ALIKE)])
    seated = server.create(seats=[{"name": name} for name in ALIKE])
    for address in (f"{server.url}/t/{invited['id']}", seated["url"]):
        names = phone.open(address).page.locator(":is(.seat, .player) .name")
        expect(names).to_have_count(5)
        for size in (PHONE, PHONE_SIDEWAYS):
            phone.resize(size)
            sizes, shown = zip(*names.evaluate_all(LEGIBLE), strict=True)
            assert min(sizes) >= 10 and len(set(shown)) == 5, (size, sizes, shown)
