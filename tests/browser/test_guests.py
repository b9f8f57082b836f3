"""A guest on her own device: the invitation, her picture and name, her lesson, and waving."""

import math
import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, centre, play
from tests.browser.families import at_home, entries, go, go_home, knowing, open_sheet, person, riders
from tests.browser.scenes import hold_scenes, step_scenes
from tests.harness import HOST_AND_GUEST, Server

pytestmark = [pytest.mark.slow, pytest.mark.calm, pytest.mark.welcome]


# `cut(true)` closes the page's socket, and lets no new one through until `cut(false)`.
CUTTABLE = """let isCut, latest;
window.cut = (on) => { isCut = on; if (on) latest.close(); };
window.WebSocket = class extends WebSocket {
    constructor(address) { latest = super(address); if (isCut) this.close(); }
};"""


def introduce_grandma(guest, link, seat):
    guest.open(link).tap(seat)
    picker = guest.page.get_by_role("dialog", name="Which picture is yours?")
    picker.get_by_role("button", name="Grandma").click()
    picker.get_by_role("textbox").fill("Oma")
    picker.get_by_role("button", name="Done").click()
    guest.wait(lambda state: any(seat["name"] == "Oma" for seat in state["seats"]))


@pytest.mark.all_only
def test_a_new_guest_chooses_a_picture_learns_while_the_others_see_it_and_comes_back(server, new_device):
    table = server.create("together", [{"name": "Mia"}, {"remote": True}], pace=0)
    host, guest = new_device().open(table["url"]), new_device(PHONE)
    introduce_grandma(guest, f"{server.url}/t/{table['id']}", "Apple")
    assert host.wait(lambda state: state["seats"][1]["named"])["seats"][1]["picture"] == "grandma"
    guest.button("Learn with the owl").click()
    assert guest.wait(lambda state: state["lesson"])["mode"] == "together"
    sign = host.page.get_by_role("status").filter(has_text="The owl is showing Oma the game.")
    expect(sign).to_be_visible()
    guest.page.reload()
    guest.button("Skip the lesson").click()
    expect(sign).to_be_hidden()
    assert guest.table_id == table["id"]

    # At the next table she is known, and is asked nothing.
    table = server.create("together", [{"name": "Mia"}, {"remote": True}], pace=0)
    guest.open(f"{server.url}/t/{table['id']}").tap("Apple")
    seat = guest.wait(lambda state: state["seats"][1]["named"])["seats"][1]
    assert (seat["picture"], seat["name"], len(entries(guest, "child"))) == ("grandma", "Oma", 1)
    expect(guest.page.get_by_role("dialog")).to_have_count(0)

    # While the green button leads back there, her wagon shows her host instead of her robot.
    host.open(table["url"]).move()
    host.move()
    go_home(guest)
    wagon = guest.page.get_by_role("group", name="On the wagon")
    expect(wagon.get_by_role("img", name="Mia")).to_be_visible()
    expect(wagon.get_by_role("button")).to_have_count(1)
    at_home(guest, "() => h.change(h.noteFirstGameOver)")
    person(guest, "Robi").click()
    expect(wagon.get_by_role("img")).to_have_count(0)
    expect(guest.page.get_by_test_id("play")).to_have_accessible_name("Play")


@pytest.mark.all_only
def test_the_host_copies_the_link_on_plain_http_and_invites_her_again_with_one_tap(tmp_path, new_device):
    with Server(tmp_path, "--public-url", "http://farm.example") as server:
        host, guest = knowing(new_device(), server, "Mia"), new_device(PHONE)
        open_sheet(host, "Who plays?").get_by_role("button", name="own device").click()
        host.page.keyboard.press("Escape")
        free = go(host)["seats"][1]["name"]
        host.page.evaluate("addEventListener('copy', ({ target }) => { window.copied = target.value; })")
        host.button("Copy the link").click()
        expect(host.page.get_by_role("dialog")).to_contain_text("Copied.")
        assert host.page.evaluate("[isSecureContext, copied]") == [
            False,
            f"http://farm.example/t/{host.table_id}",
        ]

        introduce_grandma(guest, f"{server.url}/t/{host.table_id}", free)
        host.wait(lambda state: state["seats"][1]["named"])
        go_home(host)
        assert riders(host) == ["Mia", "Oma"]
        person(host, "Oma").click()
        assert riders(host) == ["Mia"]
        host.page.reload()
        person(host, "Oma").click()
        assert riders(host) == ["Mia", "Oma"]
        seat = go(host, button="New game")["seats"][1]
        assert (seat["picture"], seat["name"], seat["free"]) == ("grandma", "Oma", True)
        expect(host.button("Copy the link")).to_be_visible()
        assert len(entries(host, "child")) == 2


def invite(host):
    open_sheet(host, "Who plays?").get_by_role("button", name="own device").click()
    host.page.keyboard.press("Escape")


@pytest.mark.all_only
def test_a_child_has_her_lesson_first_and_a_guests_device_asks_who_plays(server, new_device):
    host = knowing(new_device(), server, {"name": "Mia", "learnt": []})
    guest = knowing(new_device(PHONE), server, "Ida", {"name": "Ben", "learnt": []})
    invite(host)
    assert go(host)["lesson"]
    host.button("Skip the lesson").click()
    free = host.wait(lambda state: not state["lesson"])["seats"][1]["name"]
    table_id = host.table_id
    guest.open(f"{server.url}/t/{table_id}").tap(free)
    guest.page.get_by_role("dialog", name="Who is playing?").get_by_role("button", name="Ben").click()
    guest.button("I know the game").click()
    expect(guest.page.locator(".caption")).not_to_contain_text("new to you")
    host.wait(lambda state: state["seats"][1]["name"] == "Ben")
    guest.page.goto("about:blank")
    host.wait(lambda state: state["seats"][1]["away"])

    go_home(host)
    assert riders(host) == ["Mia", "Ben"]
    go(host)
    assert host.table_id == table_id
    expect(host.page.get_by_role("dialog", name="Invite")).to_be_visible()
    go(guest.open(server.url))
    assert guest.table_id == table_id
    expect(host.page.get_by_role("dialog")).to_have_count(0)


def test_a_name_that_is_confirmed_while_the_link_is_down_reaches_the_table(server, new_device):
    table = server.create(seats=[{"name": "Mia"}, {"remote": True}])
    host, guest = new_device().open(table["url"]), new_device(PHONE)
    guest.context.add_init_script(CUTTABLE)
    guest.open(f"{server.url}/t/{table['id']}").tap("Apple")
    guest.page.get_by_role("textbox").fill("Oma")
    guest.page.evaluate("cut(true)")
    guest.button("Done").click()
    guest.button("I know the game").click()
    assert not host.state["seats"][1]["named"]
    guest.page.evaluate("cut(false)")
    host.wait(lambda state: state["seats"][1]["name"] == "Oma")


@pytest.mark.all_only
@pytest.mark.parametrize("moves", [0, 2])
def test_a_child_who_borrows_a_phone_stays_herself(server, new_device, moves):
    # Mia comes second, because `knowing` gives the first person on every device the same id.
    host, phone = knowing(new_device(), server, "Tom", "Mia"), knowing(new_device(PHONE), server, "Oma")
    mia = go(host, "Mia", "Tom")["seats"][0]["person"]
    for _ in range(moves):
        host.move()
    host.open_settings().get_by_role("group", name="Mia").get_by_text("To a new device").click()
    host.wait(lambda state: state["phase"] == "wait")
    phone.open(f"{server.url}/t/{host.table_id}").tap("Mia")
    question = phone.page.get_by_role("dialog", name="Who is playing?")
    expect(question.get_by_role("button", name="Oma")).to_be_visible()
    question.get_by_role("button", name="Mia").click()
    seat = play(host, phone, moves=4)["seats"][0]
    assert (seat["name"], seat["person"]) == ("Mia", mia)
    host.open_settings().get_by_role("group", name="Mia").get_by_text("To this device").click()
    caption = phone.page.locator(".join .caption")
    expect(caption).to_contain_text("Your seat has gone")
    expect(caption).to_be_in_viewport(ratio=1)

    # The phone still knows her as Mia, and must not give that name back to her seat.
    at_home(host, "(id) => h.change((home) => h.changePerson(home, id, { name: 'Mimi' }))", mia)
    host.wait(lambda state: state["seats"][0]["name"] == "Mimi")
    expect(phone.button("Mimi")).to_be_disabled()
    host.open_settings().get_by_role("group", name="Mimi").get_by_text("To a new device").click()
    host.wait(lambda state: state["phase"] == "wait")
    phone.tap("Mimi")
    question.get_by_role("button", name="Mimi").click()
    assert play(host, phone, moves=2)["seats"][0]["name"] == "Mimi"
    assert phone.commands("introduce") == []
    go_home(host)
    assert riders(host) == ["Mimi", "Tom"]
    assert len(entries(host, "child")) == 2


def test_a_tap_on_her_seat_counts_although_another_guest_sits_down_meanwhile(server, new_device):
    table = server.create(seats=[*HOST_AND_GUEST, {"name": "Ida", "remote": True}])
    phone, now = new_device(PHONE).open(f"{server.url}/t/{table['id']}"), time.time()
    phone.press(centre(phone.button("Ida")), at=now)
    server.join(table["id"], 1)
    expect(phone.button("Tom")).to_be_disabled()
    phone.lift(at=now + 0.1)
    assert phone.wait(lambda state: True)["seats"][2]["mine"]


def test_a_wave_shows_at_her_seat_on_every_screen_and_holds_no_move_up(server, new_device):
    table = server.create(seats=HOST_AND_GUEST, pace=0, deck={"pony": 2})
    host = new_device().open(table["url"])
    guest = new_device(PHONE).open(f"{server.url}/t/{table['id']}#token={server.join(table['id'], 1)}")
    for device in host, guest:
        hold_scenes(device)
    guest.tap("Wave")
    for device in host, guest:
        reaction = device.page.locator('.reaction[data-seat="1"][data-with="wave"]')
        # It pops up from a smaller size, so it is measured at the end of that.
        reaction.evaluate("(it) => it.getAnimations().forEach((each) => each.finish())")
        wave = reaction.bounding_box()
        figure = device.page.locator(".player [data-actor]").nth(1)
        seat = figure.bounding_box()
        assert wave["width"] >= seat["width"] - 1
        assert math.dist(centre(reaction), centre(figure)) < 1.2 * wave["width"]
        step_scenes(device, 200)
        expect(figure.locator("[data-part=arm-near]")).to_have_attribute("transform", re.compile("matrix"))
        for stall in (device.stall(number).bounding_box() for number in (1, 2, 3, 4)):
            assert stall["y"] + stall["height"] <= wave["y"] or stall["x"] + stall["width"] <= wave["x"]
    expect(host.announced).to_contain_text("Tom waves.")
    play(host, guest)
    host.tap("Send a heart")
    expect(guest.page.locator('.reaction[data-seat="0"][data-with="heart"]')).to_be_visible()


def test_without_a_server_it_says_what_playing_from_far_away_would_take(static, tablet):
    open_sheet(knowing(tablet, static, "Mia"), "Who plays?").get_by_role("button", name="own device").click()
    expect(tablet.page.get_by_role("dialog", name="needs a computer")).to_be_visible()
    assert len(entries(tablet, "child")) == 1
