"""Ordinary slips with seats, invitations and results lose nothing, and the page tells the truth."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import HOME_NAME, PHONE, play
from tests.browser.families import confirm, resume, unfinished
from tests.browser.tables import played
from tests.harness import HOST_AND_GUEST, Server

pytestmark = [pytest.mark.slow, pytest.mark.calm]

TWO_GUESTS = (*HOST_AND_GUEST, {"name": "Ida", "remote": True})


def invitation(server, table):
    return f"{server.url}/t/{table['id']}"


def seats(server, table, field):
    return [seat[field] for seat in server.http.get(f"/api/tables/{table['id']}").json()["seats"]]


def seated(device, number):
    return device.wait(lambda state: state["seats"][number]["mine"])


@pytest.fixture
def pair(server, new_device):
    """A table of two cards with its host, and a guest who has joined by the invitation."""

    def sit(mode="classic", at=server):
        table = at.create(mode, HOST_AND_GUEST, deck={"pony": 2}, pace=0)
        host, guest = new_device().open(table["url"]), new_device(PHONE).open(invitation(at, table))
        guest.tap("Tom")
        seated(guest, 1)
        host.wait(lambda state: state["phase"] == "draw" and not state["seats"][1]["away"])
        guest.pile.wait_for()
        guest.next_frames()
        return table, host, guest

    return sit


def test_two_taps_on_a_slow_link_whose_replies_are_lost_take_one_seat(server, tablet):
    table, held = server.create(seats=TWO_GUESTS), []
    tablet.page.route("**/join", lambda route: held.append(route))
    tablet.open(invitation(server, table))
    for name in ("Tom", "Ida"):
        tablet.tap(name)
    tablet.until(lambda: len(held) == 2)
    for route in held:
        server.http.post(f"/api/tables/{table['id']}/join", json=route.request.post_data_json)
        route.abort()
    seated(tablet, 1)
    assert seats(server, table, "free") == [False, False, True]


@pytest.mark.all_only
def test_however_an_invitation_is_mangled_it_leads_to_the_picker_the_seat_or_the_truth(server, tablet):
    table = server.create(seats=HOST_AND_GUEST)
    link = invitation(server, table).replace("127.0.0.1", HOME_NAME)
    ends = ["/", ".", ")", "%20bitte", "/x/y", "?fbclid=1", "Komm", "%E2%80%A6", "#token=cut"]
    for mangled in [*(link + end for end in ends), link.replace(table["id"], table["id"].upper())]:
        tablet.page.goto("about:blank")
        tablet.page.goto(mangled)
        expect(tablet.button("Tom")).to_be_enabled()
    tablet.tap("Tom")
    seated(tablet, 1)
    for mangled in (f"{link}.", f"{link}#token={'x' * 32}", f"{link}/"):
        tablet.page.goto("about:blank")
        tablet.state = None
        tablet.page.goto(mangled)
        seated(tablet, 1)
    tablet.page.goto("about:blank")
    tablet.page.goto(f"{link}#token={table['token']}).")
    seated(tablet, 0)
    for cut in (link[:-3], link.removesuffix(table["id"])):
        tablet.page.goto(cut)
        expect(tablet.announced).to_contain_text("deleted, or the link is cut short")


@pytest.mark.all_only
def test_a_guest_whose_seat_was_freed_gets_the_picker_and_after_the_end_keeps_the_result(pair):
    table, host, guest = pair()

    def free_the_seat():
        host.open_settings().get_by_role("group", name="Tom").get_by_text("To a new device").click()
        host.page.get_by_role("dialog", name="Invite").wait_for()
        host.tap("Back")

    free_the_seat()
    guest.state = None
    guest.tap("Tom")
    play(host, guest)
    free_the_seat()
    guest.wait(lambda state: state["seats"][1]["free"])
    expect(guest.result).to_be_visible()
    guest.tap("Play again")
    guest.until(lambda: guest.table_id != table["id"])
    guest.tap("Tom")
    guest.wait(lambda state: state["phase"] == "draw" and state["seats"][1]["mine"])


def test_a_guest_who_leaves_frees_the_seat_and_the_host_is_told(server, pair):
    table, host, guest = pair()
    guest.open_settings()
    confirm(guest, "Leave this game")
    expect(host.page.get_by_role("status")).to_contain_text("Tom has left the game")
    guest.page.get_by_test_id("play").wait_for()
    expect(guest.page.get_by_role("dialog")).to_have_count(0)
    guest.open(invitation(server, table)).tap("Tom")
    seated(guest, 1)


@pytest.mark.all_only
def test_each_device_leaves_the_result_when_it_is_ready_and_a_sheet_acts_on_what_it_shows(server, pair):
    table, host, guest = pair()
    play(host, guest)
    host.open_settings()
    guest.tap("Play again")
    rematch = host.wait(lambda state: state["next"])["next"]
    expect(host.page.get_by_role("button", name="Delete this finished game")).to_be_visible()
    expect(host.page.get_by_text("To a robot")).to_have_count(0)
    host.page.reload()
    expect(host.result).to_be_visible()
    expect(host.announced).to_contain_text("The next game is waiting")
    assert (host.table_id, guest.table_id) == (table["id"], rematch)
    host.open_settings()
    confirm(host, "Delete this finished game")
    host.page.get_by_test_id("play").wait_for()
    resume(host)
    host.until(lambda: host.table_id == rematch)
    assert not server.has(table["id"])


@pytest.mark.all_only
def test_a_guest_who_has_played_other_games_is_offered_the_old_seat_in_the_rematch(server, pair, new_device):
    table, host, guest = pair()
    play(host, guest)
    for _ in range(4):
        play(guest.open(server.create(deck={"pony": 1}, pace=0)["url"]))
        guest.open(server.url).open_settings("Saved games").get_by_text("The last result").wait_for()
    before = new_device(PHONE, storage_state=guest.context.storage_state(indexed_db=True))
    host.tap("Play again")
    guest.page.get_by_test_id("resume").click()
    guest.wait(lambda state: state["phase"] == "draw" and state["seats"][1]["mine"])
    # With the finished table gone too, only the token is left to go by.
    server.http.delete(f"/api/tables/{table['id']}", headers={"Authorization": f"Bearer {table['token']}"})
    seated(before.open(f"{server.url}/t/{host.table_id}"), 1)


@pytest.mark.all_only
def test_while_the_server_is_down_a_change_is_said_not_to_be_done_and_saved_games_return(tmp_path, tablet):
    with Server(tmp_path) as server:
        sheet = tablet.open(played(server, 2, "race")).open_settings()
        server.kill()
        sheet.get_by_label("Looking time").select_option("8000")
        expect(tablet.page.locator("dialog.notice")).to_contain_text("does not answer")
        tablet.tap("Back")
        expect(sheet.get_by_label("Looking time")).to_have_value("3000")
        sheet.get_by_text("To a robot").first.click()
        expect(tablet.page.locator("dialog.notice")).to_contain_text("does not answer")
        for _ in range(2):
            tablet.page.keyboard.press("Escape")
        tablet.page.get_by_role("button", name="Start page").click()
        expect(tablet.page.get_by_role("alert")).to_contain_text("does not answer")
        server.start()
        expect(unfinished(tablet)).to_have_count(1)


def test_back_closes_a_dialog_and_goes_on_past_a_deleted_game(edition, tablet):
    tablet.open(edition.url).have_learnt()
    start = tablet.page.url
    tablet.tap(tablet.page.get_by_test_id("play"))
    tablet.wait(lambda state: True)
    tablet.open_settings()
    tablet.page.go_back()
    expect(tablet.page.get_by_role("dialog")).to_have_count(0)
    tablet.page.go_forward()
    tablet.pile.wait_for()
    tablet.open_settings()
    confirm(tablet, "Give up and delete")
    tablet.page.get_by_test_id("play").wait_for()
    tablet.page.go_back()
    assert tablet.page.url == start
    tablet.page.go_back()
    assert tablet.page.url == "about:blank"


def test_a_table_that_opens_late_does_not_replace_the_one_that_she_has_gone_to(server, tablet):
    table_id, held = tablet.open(played(server, 2, "avoid")).table_id, []
    tablet.open(server.url).have_learnt().page.route("**/api/tables", lambda route: held.append(route))
    tablet.tap(tablet.page.get_by_test_id("play"))
    tablet.until(lambda: held)
    resume(tablet)
    tablet.until(lambda: held and tablet.table_id == table_id)
    with tablet.page.expect_request_finished(lambda request: request.url.endswith("/api/tables")):
        held[0].continue_()
    tablet.settle()
    assert tablet.table_id == table_id


@pytest.mark.all_only
def test_saved_games_are_told_apart_and_empty_ones_are_not_offered(edition, tablet):
    for cards in (12, 0, 30, 0, 0):
        tablet.open(played(edition, cards, seats=(None, "gentle") if cards else (None, None), first=0))
    strips = unfinished(tablet.open(edition.url))
    expect(strips).to_have_count(2)
    assert len({strip.inner_text() for strip in strips.all()}) == 2


def test_play_again_takes_up_what_an_adult_has_set_meanwhile_such_as_the_house_rule(edition, tablet):
    tablet.open(edition.create("avoid", deck={"pony": 1}, free_take=True, look_ms=1000, pace=0)["url"])
    expect(tablet.page.get_by_role("group", name="House rule")).to_be_visible()
    play(tablet)
    tablet.tap("Start page")
    rule = tablet.open_settings("Which game?").get_by_label("House rule")
    rule.check()
    rule.uncheck()
    tablet.turn_to("Saved games").get_by_role("button", name="The last result").click()
    tablet.tap("Play again")
    state = tablet.wait(lambda state: state["phase"] == "draw")
    assert (state["free_take"], state["look_ms"]) == (False, 1000)
    expect(tablet.page.get_by_role("group", name="House rule")).to_have_count(0)


def test_in_race_an_absent_player_is_shown(pair):
    _, host, guest = pair("race")
    guest.page.goto("about:blank")
    host.act(host.pile)
    expect(host.page.get_by_role("img", name="Tom, 0 cards, away")).to_be_visible()
