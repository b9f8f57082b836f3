import json
import re

import pytest
from playwright.sync_api import expect

from barnful import Record
from tests.browser.device import LAPTOP, PHONE, centre, play
from tests.browser.families import knowing, open_person
from tests.browser.scenes import hold_scenes, rush_scenes, step_scenes
from tests.browser.tables import ALL_BUT_THE_MOUSE, in_stall, link_to, played

# Any two different cards make all six, so that even a short game fills its stalls.
HALVES = {"pony+goat+rabbit": 6, "duck+chicken+mouse": 6}


def lit(device):
    return device.page.locator(".stall[data-lit]").evaluate_all("(all) => all.map((e) => +e.dataset.stall)")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "size", "seats"),
    [
        ("classic", LAPTOP, [{"name": "Mia"}, {"bot": "gentle"}]),
        ("avoid", PHONE, [{}, {"bot": "careful"}, {}, {"bot": "strong"}, {"bot": "random"}]),
    ],
)
@pytest.mark.all_only
def test_a_whole_game_is_played_by_tapping_and_the_rematch_moves_the_start_on(
    edition, new_device, mode, size, seats
):
    table = edition.create(mode, seats, deck=HALVES, pace=0)
    device = new_device(size).open(table["url"])
    play(device)
    record = Record.parse(json.dumps(edition.record(table["id"])))
    game = record.game()
    assert game.over
    assert any(game.scores) or mode == "avoid"
    for seat in range(len(seats)):
        line = device.result.locator(".line").nth(seat)
        expect(line.locator(".marcher")).to_have_count(game.scores[seat])
        assert (line.get_attribute("data-winner") is not None) == (seat in game.winners)
        assert (record.players[seat] in device.result.get_by_role("heading").inner_text()) == (
            seat in game.winners
        )
    device.tap("Play again")
    device.until(lambda: device.table_id != table["id"])
    assert edition.record(device.table_id)["first"] == 1


def test_the_lights_wait_four_seconds_and_only_what_was_found_before_them_is_praised(server, tablet):
    placings = [("duck", stall) for stall in (1, 2, 3)] + [("goat", stall) for stall in (1, 2, 3)]
    hold_scenes(tablet.open(link_to(server, placings, ["pony"], showing="duck")))
    tablet.act(tablet.stall(4))
    expect(tablet.page.locator(".caption")).to_have_text("You found it!")
    hold_scenes(tablet.open(link_to(server, placings, ["duck", "duck"])))
    tablet.act(tablet.pile)
    expect(tablet.page.get_by_test_id("card")).to_be_visible()
    step_scenes(tablet, 3900)
    expect(tablet.page.locator(".stall:is([data-light], [data-next]), .wanted")).to_have_count(0)
    step_scenes(tablet, 200)
    assert lit(tablet) == [4]
    expect(tablet.announced).to_contain_text("It fits: 4.")
    tablet.act(tablet.stall(4))
    expect(tablet.announced).to_contain_text("chose stall 4")
    expect(tablet.page.locator(".caption")).to_be_empty()


def test_a_stall_shows_why_it_refuses_and_those_that_fit_then_light_up(server, tablet):
    tablet.open(link_to(server, [("duck", 1), ("duck", 3)], then=["duck"], showing="duck"))
    hold_scenes(tablet)
    tablet.tap(tablet.stall(3))
    tablet.settle()
    step_scenes(tablet, 100)
    assert lit(tablet) == [2, 4]
    expect(tablet.stall(3).locator(".refusing")).to_have_attribute("data-animal", "duck")
    expect(tablet.stall(3).locator('[data-actor="duck"]')).to_have_attribute("data-feeling", "unwilling")
    expect(tablet.stall(2).locator(".welcoming")).to_have_attribute("data-animal", "duck")
    expect(tablet.page.locator(".visitor")).to_have_attribute("data-feeling", "glad")
    expect(tablet.announced).to_contain_text("The duck is in that stall already.")
    assert tablet.commands("place") == []
    assert tablet.act(tablet.stall(4))["stalls"] == [["duck"], [], ["duck"], ["duck"]]


def test_a_card_that_no_stall_lacks_is_shown_to_go_anywhere(server, tablet):
    tablet.open(link_to(server, [("duck", stall) for stall in (1, 2, 3, 4)], ["pony"], showing="duck"))
    rush_scenes(tablet)
    expect(tablet.page.locator('.welcoming[data-animal="duck"]')).to_have_count(4)
    assert lit(tablet) == [1, 2, 3, 4]


def test_in_avoid_a_stall_that_would_fill_is_barred_and_takes_no_card(server, tablet):
    tablet.open(link_to(server, in_stall(2, ALL_BUT_THE_MOUSE), ["pony"], "avoid", showing="mouse"))
    tablet.tap(tablet.stall(2))
    expect(tablet.stall(2)).to_contain_class("barred")
    assert lit(tablet) == [1, 3, 4]
    expect(tablet.stall(2).locator(".barrier")).to_be_visible()
    expect(tablet.page.locator(".pretended, .omen")).to_have_count(0)
    assert tablet.commands("place") == []
    tablet.act(tablet.stall(1))
    expect(tablet.stall(2).locator(".barrier")).to_be_hidden()


def test_the_card_can_be_dragged_to_a_stall(server, tablet):
    tablet.open(link_to(server, then=["pony"], showing="goat"))
    tablet.press(centre(tablet.page.locator(".open-card")))
    tablet.slide(*centre(tablet.stall(3)))
    tablet.lift()
    assert tablet.wait(lambda state: state["phase"] == "draw")["stalls"][2] == ["goat"]


def test_the_storm_draws_nearer_as_the_pile_shrinks(server, tablet):
    early, late = (
        tablet.open(played(server, cards)).page.locator(".storm").bounding_box() for cards in (2, 48)
    )
    assert late["height"] > early["height"]


def test_a_hint_shows_a_stall_and_its_reason_until_the_host_turns_hints_off(edition, tablet):
    tablet.open(link_to(edition, in_stall(2, ALL_BUT_THE_MOUSE), ["pony"], showing="mouse"))
    tablet.tap("Give me a hint")
    expect(tablet.stall(2)).to_have_class(re.compile("hinted"))
    expect(tablet.stall(2).locator(".numbered")).to_have_count(6)
    expect(tablet.page.locator(".pretended")).to_have_count(3)
    expect(tablet.announced).to_contain_text("This one fills the stall. You get 3 cards!")
    tablet.open_settings().get_by_label("Allow hints").uncheck()
    tablet.wait(lambda state: not state["hints"])
    expect(tablet.page.get_by_test_id("owl")).to_have_attribute("aria-label", "Say it again")


def test_an_adult_can_choose_the_plain_cards(server, tablet):
    knowing(tablet, server, "", "").open(link_to(server, [("duck", 1)], ["pony"], showing="duck"))
    expect(tablet.stall(1).locator(".animal:visible")).to_have_count(1)
    open_person(tablet, "Apple").get_by_role("radio", name="Plain cards").check()
    expect(tablet.stall(1)).to_have_attribute("data-look", "cards")
    tablet.page.reload()
    expect(tablet.stall(1).locator('.card [src$="duck.svg"]')).to_be_visible()
    expect(tablet.page.locator(".animal:visible, .silhouette:visible")).to_have_count(0)
    assert lit(tablet) == []


def test_a_name_stays_text(edition, tablet):
    name, requests = "<img src=x onerror=alert(1)>", tablet.watch_requests()
    table = edition.create(seats=[{"name": name}, {}], deck={"pony": 1}, pace=0)
    tablet.open(table["url"])
    expect(tablet.page.locator(".player .name").first).to_have_text(name)
    play(tablet)
    expect(tablet.result.get_by_role("heading")).to_contain_text(name)
    assert not [url for url in requests if url.endswith("/x")]


def test_the_record_can_be_downloaded_and_a_game_given_up(edition, tablet):
    table_id = tablet.open(played(edition, 5)).table_id
    settings = tablet.open_settings()
    with tablet.page.expect_download() as download:
        settings.get_by_role("link", name="Download the record").click()
    assert len(Record.read(download.value.path()).moves) == 10
    settings.get_by_role("button", name="Give up").click()
    assert edition.record(table_id)
    settings.get_by_role("button", name="Really?").click()
    expect(tablet.page.get_by_test_id("play")).to_be_visible()
    assert not edition.has(table_id)


def test_a_hint_that_a_change_of_name_overtakes_still_shows(server, tablet):
    table, held = server.create(), []

    def hold_hints(page_side):
        def forward(text):
            is_hint = json.loads(text)["type"] == "hint"
            held.append(lambda: page_side.send(text)) if is_hint else page_side.send(text)

        page_side.connect_to_server().on_message(forward)

    tablet.page.route_web_socket("**/socket", hold_hints)
    tablet.open(table["url"]).act(tablet.pile)
    tablet.tap("Give me a hint")
    tablet.until(lambda: held)
    with server.connect(table["id"], table["token"]) as host:
        host.send("introduce", seat=1, picture="star", name="Zoe")
        expect(tablet.page.locator(".player .name").last).to_have_text("Zoe")
    held[0]()
    expect(tablet.page.locator(".stall.hinted")).to_be_visible()
