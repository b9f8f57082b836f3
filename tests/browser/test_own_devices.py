import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.device import LAPTOP, PHONE, play
from tests.harness import HOST_AND_GUEST, Server

pytestmark = [pytest.mark.slow, pytest.mark.calm]


def join(device, server, table, name):
    """Take a seat as a new guest, and wait until her welcome is over.

    Until then its dialogs can swallow a tap, and her introduction can make another command stale.
    """
    device.open(f"{server.url}/t/{table['id']}").tap(name)
    her = device.until(lambda: device.commands("introduce"))[-1]
    device.wait(lambda state: state["seats"][her["seat"]]["person"] == her["person"])
    expect(device.page.locator("dialog, #screen[inert]")).to_have_count(0)
    return device


def all_here(state):
    return not any(seat["away"] or seat["free"] for seat in state["seats"])


@pytest.mark.all_only
def test_three_devices_play_a_whole_game_through_a_restart_and_stay_together(tmp_path, new_device):
    seats = [
        {"name": "Mia"},
        {"name": "Tom", "remote": True},
        {"name": "Ida", "remote": True},
        {"bot": "greedy"},
    ]
    with Server(tmp_path) as server:
        table = server.create(seats=seats, pace=0, deck={"pony+goat+rabbit": 6, "duck+chicken+mouse": 6})
        devices = [new_device(LAPTOP).open(table["url"])]
        devices += [join(new_device(PHONE), server, table, name) for name in ("Tom", "Ida")]
        play(*devices, moves=7)
        before = server.record(table["id"])["moves"]
        server.kill()
        for device in devices:
            sign = device.page.get_by_role("status").filter(has_text="does not answer")
            assert sign.locator("img").evaluate("(picture) => picture.naturalWidth") > 0
            device.state = None
        server.start()
        for device in devices:
            device.wait(all_here)
        play(*devices, moves=6)
        devices[1].state = None
        devices[1].page.reload()
        play(*devices)
        moves = server.record(table["id"])["moves"]
        assert (len(moves), moves[: len(before)]) == (24, before)
        assert len({device.result.get_by_role("heading").inner_text() for device in devices}) == 1
        for device in reversed(devices):
            device.tap("Play again")
        for seat, device in enumerate(devices):
            state = device.wait(lambda state: state["phase"] == "draw" and all_here(state))
            assert (state["turn"], state["seats"][seat]["mine"]) == (1, True)


@pytest.mark.all_only
def test_a_race_across_devices_shows_its_card_again_after_a_restart(tmp_path, new_device):
    with Server(tmp_path) as server:
        table = server.create("race", HOST_AND_GUEST, look_ms=10_000, deck={"pony": 3})
        host = new_device().open(table["url"])
        guest = join(new_device(PHONE), server, table, "Tom")
        host.wait(all_here)
        host.act(host.pile)
        server.restart()
        guest.page.locator(".countdown").wait_for()
        assert guest.page.locator(".open-card").is_hidden()
        expect(guest.stall(2)).to_have_attribute("data-grabbable", "")
        expect(guest.paw(1)).to_have_count(0)
        guest.next_frames()
        guest.tap(guest.stall(2))
        host.page.locator('.reaching[data-picture="apple"] .palm').wait_for()


def test_a_phone_that_wakes_up_does_not_trust_its_old_socket(server, tablet):
    tablet.open(server.create(pace=0)["url"])
    tablet.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tablet.until(lambda: len(tablet.commands("hello")) == 2)
    assert play(tablet, moves=2)["seq"] == 3


@pytest.mark.all_only
def test_the_host_sees_who_is_away_and_hands_the_seat_to_a_new_device(server, new_device):
    table = server.create(seats=HOST_AND_GUEST, first=1, pace=0)
    host = new_device().open(table["url"])
    old = join(new_device(PHONE), server, table, "Tom")
    old.page.goto("about:blank")
    expect(host.page.get_by_role("img", name="Tom, 0 cards, away")).to_be_visible()
    host.open_settings().get_by_role("group", name="Tom").get_by_text("To a new device").click()
    host.wait(lambda state: state["phase"] == "wait")
    new = join(new_device(PHONE), server, table, "Tom")
    assert play(host, new, moves=4)["card_no"] == 2
    old.open(f"{server.url}/t/{table['id']}")
    expect(old.announced).to_contain_text("Your seat has gone to another device")


@pytest.mark.all_only
def test_an_adult_opens_the_home_network_and_closes_it_again(tmp_path, new_device):
    with Server(tmp_path) as server:
        laptop = new_device(LAPTOP).open(server.url)
        laptop.open_settings("Who plays?")
        assert not server.http.get("/api/network").json()["open"]
        laptop.button("Play on a tablet or phone").click()
        close = laptop.button("Close to other devices")
        close.wait_for()
        network = server.http.get("/api/network").json()
        assert network["open"]
        for address in network["addresses"][:1]:  # A machine on no network has none.
            expect(laptop.page.get_by_role("textbox")).to_have_value(address)
            laptop.page.get_by_alt_text("QR code").evaluate("(picture) => picture.decode()")
        close.click()
        expect(laptop.page.get_by_role("dialog").last).to_contain_text("cannot reach this computer")
        assert not server.http.get("/api/network").json()["open"]


@pytest.mark.all_only
def test_a_move_that_cannot_be_saved_is_explained_and_play_resumes(tmp_path, tablet):
    with Server(tmp_path) as server, closing(sqlite3.connect(server.database)) as other_program:
        tablet.open(server.create(pace=0)["url"])
        other_program.execute("BEGIN IMMEDIATE")
        tablet.tap(tablet.pile)
        expect(tablet.page.get_by_role("status")).to_contain_text("cannot be saved just now")
        other_program.rollback()
        assert tablet.act(tablet.pile)["card_no"] == 1
        expect(tablet.page.get_by_role("status")).to_be_hidden()


def test_a_move_counts_although_a_name_changed_while_it_was_on_its_way(server, tablet):
    tablet.open(server.create(seats=[{}, {}], pace=0)["url"])
    tablet.page.evaluate("""() => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
            if (!text.includes("draw")) return send.call(this, text);
            WebSocket.prototype.send = send;
            this.send(JSON.stringify({ type: "introduce", seat: 1, picture: "boat", name: "Tom" }));
            this.send(text);
        };
    }""")
    tablet.tap(tablet.pile)
    assert tablet.wait(lambda state: state["card"])["seats"][1]["name"] == "Tom"
    assert len(tablet.commands("draw")) == 2


def test_a_guest_whose_hint_is_refused_keeps_the_seat(server, tablet):
    table = server.create(seats=HOST_AND_GUEST, first=1, hints=False, pace=0)
    guest = join(tablet, server, table, "Tom")
    guest.move()
    guest.wait(lambda state: state["card"])
    # As if the host had turned hints off while the request was on its way.
    guest.page.evaluate("""() => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
            if (!text.includes("place")) return send.call(this, text);
            WebSocket.prototype.send = send;
            this.send(JSON.stringify({ type: "hint", seq: JSON.parse(text).seq }));
        };
    }""")
    guest.tap(guest.stall(1))
    assert len(guest.commands("hint")) == 1
    assert guest.move()["turn"] == 0
