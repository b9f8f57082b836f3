"""A family gets its household back from the home server, in a browser that has never seen it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.families import at_home, go, knowing, open_sheet, person, set_day
from tests.harness import UNLIMITED, Server
from tests.hosting.test_copies import TABLET, Browser, files_of

pytestmark = [pytest.mark.slow, pytest.mark.calm]

_SET = "([key, values]) => h.change((home) => home.set(key, values))"
_REMOVE = """(name) => h.change((home) => {
    const { id } = h.people(home).find((each) => each.name === name);
    return home.with(home.keys().filter((key) => key.endsWith(id)).map((key) => [key, new Map()]));
})"""


@pytest.fixture
def computer(tmp_path):
    with Server(tmp_path, env=UNLIMITED) as running:
        yield running
        assert "Traceback" not in running.log


def copies(computer):
    """The names in each copy."""
    listed = computer.http.get("/api/copies").json()["copies"]
    return [[each["name"] for each in copy["people"]] for copy in listed]


def offer(device):
    return device.page.get_by_test_id("bring-back")


def hosting(device, computer, *names):
    """A browser that knows these children, and has a table open."""
    knowing(device, computer, *names).open(computer.create()["url"])
    device.until(lambda: list(names) in copies(computer))
    return device


def test_one_tap_on_the_computer_brings_the_family_its_day_and_its_game_back(computer, new_device):
    old = knowing(new_device(), computer, "Philippa", "Thaddeus")
    go(old, "Philippa", "Thaddeus")
    seen = old.move()
    set_day(old, minutes=30, used=18)
    at_home(old, _SET, ["device", {"pin": "2580"}])
    token = at_home(old, "(id) => h.knownTable(h.home(), id).token", old.table_id)
    old.until(lambda: b'"2580"' in files_of(computer))
    assert token.encode() not in files_of(computer)

    new = new_device(secure=True).open(computer.url)
    new.tap(offer(new))
    expect(person(new, "Thaddeus")).to_be_visible()
    expect(offer(new)).to_have_count(0)
    assert at_home(new, "() => h.home().get('device', 'pin')") == "2580"
    assert 10 < at_home(new, "() => h.today().leftMs") / 60_000 <= 12
    new.button("Play on").wait_for()
    assert (go(new)["card"], new.table_id, new.state["host"]) == (seen["card"], old.table_id, True)
    assert new.move()["seq"] > seen["seq"]

    at_home(new, _REMOVE, "Thaddeus")
    new.until(lambda: [("Thaddeus" in names) for names in copies(computer)] == [False])


@pytest.mark.all_only
def test_a_tablet_is_offered_only_the_copy_that_an_adult_allows_on_the_computer(computer, new_device):
    hosting(new_device(), computer, "Philippa")
    Browser(computer).send({"a": "{}"}, people=["Thaddeus"])
    tablet = new_device(extra_http_headers=TABLET)
    with tablet.page.expect_response("**/api/copies"):
        tablet.open(computer.url)
    tablet.next_frames()
    expect(offer(tablet)).to_have_count(0)

    desk = new_device().open(computer.url)
    offer(desk).click()
    expect(desk.page.get_by_role("dialog").get_by_role("button", name="Philippa")).to_be_visible()
    expect(desk.page.get_by_role("dialog").get_by_role("button", name="Thaddeus")).to_be_visible()
    desk.page.keyboard.press("Escape")
    hers = open_sheet(desk, "Saved games").locator(".kept-copy", has_text="Philippa")
    hers.get_by_role("button", name="Allow another device").click()
    expect(hers).to_contain_text("10 more minutes")

    offer(tablet).click()
    expect(person(tablet, "Philippa")).to_be_visible()
    expect(hers).not_to_contain_text("more minutes")


@pytest.mark.all_only
def test_only_changed_records_are_sent_also_after_the_server_was_away(computer, tablet):
    hosting(tablet, computer, "Philippa")
    long = "x" * 70_000
    for key in ("one", "two", "three"):
        at_home(tablet, _SET, [key, {"fact": long, "end": f"end of {key}"}])
    tablet.until(lambda: b"end of three" in files_of(computer))
    tablet.open(computer.url).page.get_by_test_id("play").wait_for()

    computer.kill()
    sent = []
    tablet.page.on("request", lambda it: it.url.endswith("/household") and sent.append(it.post_data or "{}"))
    with tablet.page.expect_event("requestfailed", lambda it: it.url.endswith("/household")):
        at_home(tablet, _SET, ["two", {"end": "while away"}])
    computer.start()
    tablet.until(lambda: b"while away" in files_of(computer))
    keys = {record["key"] for body in sent for record in json.loads(body).get("records", [])}
    assert keys & {"one", "two", "three"} == {"two"}


@pytest.mark.all_only
def test_a_copy_that_is_outgrown_stays_until_somebody_in_it_is_removed(tmp_path, tablet):
    with Server(tmp_path, patches={"households.MAX_COPY_BYTES": 20_000}) as computer:
        hosting(tablet, computer, "Philippa", "Thaddeus").open(computer.url)
        with tablet.page.expect_response(lambda response: response.status == 413):
            at_home(tablet, _SET, ["one", {"fact": "x" * 20_000}])
        expect(open_sheet(tablet, "Saved games")).to_contain_text("too much in this browser")
        assert copies(computer) == [["Philippa", "Thaddeus"]]
        at_home(tablet, _REMOVE, "Thaddeus")
        tablet.until(lambda: b"Thaddeus" not in files_of(computer))
