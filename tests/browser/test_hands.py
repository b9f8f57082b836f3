"""The modes with cards in hand, as fingers, keys and ears meet them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import LAPTOP, PHONE, centre
from tests.browser.families import LIGHTS_AT_ONCE, knowing
from tests.browser.scenes import rush_scenes, watch
from tests.browser.tables import dealt
from tests.browser.test_access import findings
from tests.browser.test_own_devices import join
from tests.browser.test_voice import LOCAL_ENGLISH, LOCAL_GERMAN, said, with_voices

pytestmark = pytest.mark.slow

SMALL = {"pony+goat+rabbit": 4, "duck+chicken": 3, "mouse": 3, "goat": 2}
ROWS = ["pony", "goat", "rabbit", "duck"]
# After four ponies have gone to stall 1, seat 0 holds pony+rabbit, mouse and duck+chicken.
BEFORE_THE_SIXTH = [*ROWS, *["pony"] * 4, "pony+rabbit", "goat", "mouse", "goat", "duck+chicken", "duck"]
# Seat 0 is dealt the three mixed cards, and seat 1 the mice.
MIXED_AND_MICE = ["pony+goat", "mouse", "rabbit+duck", "mouse", "goat+chicken", "mouse"]


def card(device, number):
    return device.page.get_by_test_id(f"hand-{number}")


def shown(device, where="body"):
    """Every card whose face is in the page, seen or not."""
    return device.page.locator(f"{where} [data-card]").evaluate_all("(all) => all.map((e) => e.dataset.card)")


def play_card(device, number=1, stall=None):
    state = device.state
    stalls = state["plays"][state["hands"][state["turn"]][number - 1]]
    device.tap(card(device, number))
    return device.act(device.stall(stall or stalls[0]))


def play_out(*devices):
    first = devices[0]
    while True:
        first.until(lambda: len({each.state["seq"] for each in devices}) == 1)
        if (state := first.state)["phase"] == "over":
            return state
        if mover := next((each for each in devices if each.state["plays"]), None):
            assert shown(mover, ".hand") == mover.state["hands"][mover.state["turn"]]
            play_card(mover, mover.state["hand_sizes"][mover.state["turn"]])
        else:
            first.wait(lambda now, seq=state["seq"]: now["seq"] > seq)


def keeping(device, **settings):
    device.context.add_init_script(f"localStorage['barnful.1'] ??= {json.dumps(json.dumps(settings))}")
    return device


def test_a_whole_game_against_a_robot_whose_cards_never_show(server, new_device):
    table = server.create("hand_avoid", [{}, {"bot": "growing"}], deck=SMALL, pace=0)
    phone = new_device(PHONE).open(table["url"])
    expect(phone.page.locator(".small-hand .back")).to_have_count(3)
    assert shown(phone, ".small-hand") == []
    end = play_out(phone)
    expect(phone.result.locator(".count")).to_have_text([str(score) for score in end["scores"]])
    assert end["card_no"] == 12


@pytest.mark.all_only
def test_on_the_device_alone_strong_plays_a_hint_comes_and_the_record_waits_for_the_end(static, tablet):
    tablet.open(static.create("match", [{}, {"bot": "strong"}], deck=SMALL, pace=0)["url"]).tap("hint")
    expect(tablet.page.locator(".hand-card[aria-pressed=true]")).to_have_count(1)
    tablet.act(tablet.page.locator(".stall.hinted"))
    tablet.wait(lambda state: state["plays"] and state["card_no"] == 2)
    tablet.open_settings().get_by_role("link", name="Download the record").click()
    expect(tablet.page.locator("dialog.notice")).to_contain_text("once the game is over")
    for _ in range(2):
        tablet.page.keyboard.press("Escape")
    play_out(tablet)
    expect(tablet.result).to_be_visible()
    assert sum("play" in move for move in static.record(tablet.table_id)["moves"]) == 8


def test_two_devices_each_show_and_say_only_their_own_hand_and_hear_of_a_takeover(server, new_device):
    seats = [{"name": "Mia"}, {"name": "Tom", "remote": True}, {"bot": "gentle"}]
    table = server.create("hand", seats, deck=SMALL, pace=0)
    host = with_voices(new_device(), LOCAL_ENGLISH).open(table["url"])
    guest = join(new_device(PHONE), server, table, "Tom")
    host.wait(lambda state: state["plays"])
    expect(card(host, 3)).to_be_visible()
    assert [shown(each, ".field") for each in (host, guest)] == [
        host.state["hands"][0],
        guest.state["hands"][1],
    ]
    expect(card(guest, 1)).to_have_count(0)
    for tapped in card(host, 1), host.button("hint"):
        host.tap(tapped)
    host.until(lambda: "Try this card, in this stall." in said(host))
    assert not re.search("pony|goat|rabbit|duck|chicken|mouse", " ".join(said(host)))

    with server.connect(table["id"], table["token"]) as same_host:
        same_host.insist("hand_over", seat=2, to="host")
        same_host.insist("hand_over", seat=2, to="bot")
    expect(guest.page.get_by_test_id("handover")).to_contain_text("A robot has taken Flower's seat")
    expect(guest.announced).to_contain_text("The host has taken Flower's seat")
    guest.page.reload()
    expect(guest.page.get_by_role("img", name="Flower's cards")).to_have_accessible_name(
        re.compile("has seen them")
    )
    expect(guest.page.get_by_test_id("handover")).to_have_count(0)
    assert play_out(host, guest)["card_no"] == 12


def test_a_card_is_dragged_or_tapped_a_refusal_shows_why_and_a_play_is_taken_back(server, tablet):
    tablet.open(dealt(server, "match", BEFORE_THE_SIXTH, [1] * 4))
    assert shown(tablet, ".small-hand") == ["goat", "goat", "duck"]
    tablet.tap(tablet.stall(1))
    expect(tablet.announced).to_contain_text("Choose a card first.")
    tablet.press(centre(card(tablet, 1)))
    tablet.slide(*centre(tablet.stall(2)))
    tablet.lift()
    lit = tablet.page.locator(".stall[data-lit]")
    expect(lit).to_have_count(2)
    expect(tablet.stall(2).locator(".refusing")).to_have_attribute("data-card", "goat")
    assert tablet.commands("play") == []

    tablet.press(centre(card(tablet, 3)))
    tablet.slide(*centre(tablet.stall(4)))
    tablet.lift()
    assert tablet.wait(lambda state: state["turn"] == 1)["stalls"][3] == ["duck", "duck+chicken"]
    expect(card(tablet, 1)).to_have_accessible_name("the goat")
    tablet.act("Take it back")
    expect(card(tablet, 3)).to_have_accessible_name("the duck and the chicken")
    expect(lit).to_have_count(0)
    assert play_card(tablet, 1, stall=3)["hands"][0] == ["mouse", "duck+chicken", "duck"]


def test_a_palm_on_another_card_leaves_her_choice_alone(server, tablet):
    tablet.open(dealt(server, "hand", MIXED_AND_MICE)).tap(card(tablet, 1))
    tablet.press(centre(card(tablet, 3)), radius=120)
    tablet.lift()
    assert tablet.act(tablet.stall(2))["stalls"][1] == ["pony+goat"]


def test_the_last_card_is_large_and_the_sixth_is_warned_of_and_takes_the_row_in_a_scene(server, new_device):
    device = with_voices(new_device(PHONE, locale="de-DE"), LOCAL_GERMAN)
    knowing(device, server, LIGHTS_AT_ONCE)
    device.open(dealt(server, "match", BEFORE_THE_SIXTH, [1] * 4, pace=1))
    row, danger = device.stall(1).locator(".card"), device.stall(1).locator(".danger")
    *earlier, last = [each.bounding_box() for each in row.all()]
    assert all(last["width"] > 1.3 * each["width"] and last["x"] > each["x"] for each in earlier)
    assert danger.bounding_box()["x"] > last["x"]
    for number, warned in (2, 4), (1, 1):
        device.tap(card(device, number))
        expect(device.page.locator("[data-omen=warning]")).to_have_count(warned)
    seen = watch(device, ".stall .counted")
    rush_scenes(device)
    device.act(device.stall(1))
    expect(device.page.locator(".player .score").first).to_have_text("5")
    assert seen() == {".stall .counted": 5}
    assert shown(device, "[data-stall='1']") == ["pony+rabbit"]
    assert "Die sechste Karte! Traktor nimmt die anderen fünf." in said(device)


def test_a_curtain_keeps_each_hand_out_of_the_page_and_the_voice_until_its_player_taps(server, new_device):
    device = keeping(with_voices(new_device(PHONE), LOCAL_ENGLISH), curtain=True)
    device.open(dealt(server, "hand", MIXED_AND_MICE))
    curtain = device.page.get_by_test_id("curtain")

    def named():
        """The animals that the page has words for, outside the stalls."""
        labels = "(all) => all.map((e) => e.getAttribute('aria-label')).join()"
        words = device.page.locator("[aria-label]:not(.stall)").evaluate_all(labels)
        text = words + device.page.locator("body").text_content() + " ".join(said(device))
        return set(re.findall("pony|goat|rabbit|duck|chicken|mouse", text))

    expect(curtain).to_have_accessible_name("Open the curtain for Tractor")
    assert (shown(device), named(), findings(device)) == ([], set(), [])
    device.page.keyboard.press("a")
    device.tap(device.stall(1))
    device.tap(curtain)
    assert shown(device) == ["pony+goat", "rabbit+duck", "goat+chicken"]
    device.tap("hint")
    device.page.locator(".hinted").wait_for()
    device.tap(card(device, 3))
    play_card(device, 1)
    expect(curtain).to_have_accessible_name("Open the curtain for Apple")
    assert (shown(device), named()) == (["pony+goat"], {"pony", "goat"})
    device.tap(curtain)
    assert shown(device, ".hand") + shown(device, ".small-hand") == ["mouse"] * 3
    device.tap(card(device, 1))
    device.tap("Shut the curtain")
    expect(curtain).to_be_visible()
    assert (shown(device), named()) == (["pony+goat"], {"pony", "goat"})
    device.act("Take it back")
    expect(curtain).to_have_accessible_name("Open the curtain for Tractor")
    assert shown(device, ".field") == []


@pytest.mark.parametrize("mode", ["hand", "match"])
def test_a_tap_on_the_owl_where_she_sits_on_the_hinted_stall_plays_the_card_there(server, new_device, mode):
    device = new_device(reduced_motion="reduce").open(dealt(server, mode, [*ROWS, *MIXED_AND_MICE]))
    owl = device.page.get_by_test_id("owl")
    device.tap(owl)
    hinted = int(device.page.locator(".stall.hinted").get_attribute("data-stall"))
    expect(device.page.locator(".owl[data-away]:not(.flying)")).to_be_visible()
    (x, y), height = centre(owl), owl.bounding_box()["height"]
    device.tap_at((x, y - 0.3 * height))
    assert [message["stall"] for message in device.commands("play")] == [hinted]


def test_a_game_is_played_by_keyboard_and_axe_finds_nothing(server, new_device):
    laptop = new_device(LAPTOP, has_touch=False, reduced_motion="reduce")
    laptop.open(dealt(server, "match", [*ROWS, *MIXED_AND_MICE], seats=[None, "greedy"], then=()))
    keys = laptop.page.keyboard
    expect(card(laptop, 1)).to_be_focused()
    for key in "Tab", "Enter":
        keys.press(key)
    expect(card(laptop, 2)).to_have_attribute("aria-pressed", "true")
    expect(laptop.announced).to_contain_text("It fits: 3 and 4.")
    expect(laptop.stall(3)).to_have_accessible_name("Stall 3, 1 card: last the rabbit. The card fits")
    assert findings(laptop) == []
    laptop.stall(3).press("Space")
    laptop.wait(lambda state: state["card_no"] == 2)
    expect(laptop.announced).to_contain_text("Apple plays the mouse.")
    expect(card(laptop, 1)).to_be_focused()
    for key, number in ("s", 2), ("a", 1):
        state = laptop.wait(lambda state, number=number: state["plays"] and state["hand_sizes"][0] == number)
        expect(card(laptop, number + 1)).to_have_count(0)
        keys.press(key)
        keys.press(str(state["plays"][state["hands"][0][-1]][0]))
    expect(laptop.result.get_by_role("heading")).to_be_focused()
