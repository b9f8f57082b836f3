import json

import pytest
from playwright.sync_api import expect

from barnful import Record
from tests.browser.device import LAPTOP, PHONE, centre
from tests.browser.families import knowing, open_person, seat
from tests.browser.scenes import hold_scenes, rush_scenes, step_scenes, watch
from tests.browser.tables import ALL_BUT_THE_MOUSE, ALL_SIX, in_stall, link_to

pytestmark = pytest.mark.slow

TWO_STALLS_LACK_THE_MOUSE = in_stall(1, ALL_BUT_THE_MOUSE) + in_stall(2, ALL_BUT_THE_MOUSE)


def race(edition, device, placings=TWO_STALLS_LACK_THE_MOUSE, look_ms=10_000, **options):
    return device.open(link_to(edition, placings, ["mouse"] * 3, "race", look_ms=look_ms, **options))


def reveal(device):
    device.act(device.pile)
    device.next_frames()


def grab(device, *hands):
    """All these (seat, stall) pads at once. Returns the snapshot with the verdict."""
    seq = device.state["seq"]
    device.press(*[centre(device.pad(*hand)) for hand in hands])
    device.lift()
    return device.wait(lambda state: state["seq"] > seq)


def test_five_players_play_a_whole_race_on_one_touch_screen(server, tablet):
    halves = {"pony+goat+rabbit": 6, "duck+chicken+mouse": 6}
    table = server.create("race", [{}] * 5, deck=halves, pace=0, look_ms=0)
    tablet.open(table["url"])
    right = wrong = 0
    while tablet.state["phase"] != "over":
        reveal(tablet)
        state = tablet.state
        shown = [set("+".join([*row, state["card"]]).split("+")) for row in state["stalls"]]
        hands = [((state["card_no"] + at) % 5, at + 1) for at in range(4) if len(shown[at]) == 6]
        right += len(hands)
        if not hands and not wrong:
            hands, wrong = [(2, 3)], wrong + 1
        if not hands or grab(tablet, *hands)["card"]:
            tablet.move()
    expect(tablet.result).to_be_visible()
    record = server.record(table["id"])
    assert sum(len(move.get("grabs", ())) for move in record["moves"]) == right + wrong
    assert right >= 4
    assert list(Record.parse(json.dumps(record)).game().scores) == tablet.state["scores"]


def test_all_fingers_at_once_count(edition, tablet):
    reveal(race(edition, tablet))
    state = grab(tablet, (0, 1), (1, 2))
    assert (state["scores"], state["card"]) == ([2, 2], "mouse")


def test_a_touch_that_began_before_the_reveal_is_no_grab(server, tablet):
    race(server, tablet).press(centre(tablet.pad(1, 1)))
    tablet.press(centre(tablet.pile))
    tablet.lift(newest_only=True)
    tablet.wait(lambda state: state["phase"] == "grab")
    tablet.next_frames()
    tablet.lift()
    assert tablet.commands("grab") == []
    assert grab(tablet, (1, 1))["scores"] == [0, 3]


def test_a_hand_on_two_of_a_seats_pads_is_no_grab(server, tablet):
    reveal(race(server, tablet))
    (left, y), (right, _) = centre(tablet.pad(0, 1)), centre(tablet.pad(0, 2))
    tablet.press((left, y), (right, y))
    tablet.lift()
    assert tablet.commands("grab") == []
    tablet.press((left + 0.4 * (right - left), y), radius=120)
    tablet.lift()
    assert tablet.commands("grab") == []
    tablet.press((left + 0.3 * (right - left), y), radius=32)
    tablet.lift()
    assert tablet.wait(lambda state: state["phase"] == "draw")["scores"] == [3, 0]


def test_each_player_has_four_keys(server, new_device):
    laptop = new_device(LAPTOP)
    reveal(race(server, laptop, seats=[None] * 5))
    laptop.devtools.send(
        "Input.dispatchKeyEvent", {"type": "keyDown", "key": "&", "code": "Digit1"}
    )  # French
    for key in "8eob":
        laptop.page.keyboard.press(key)
    hands = [(each["seat"], each["stall"]) for each in laptop.commands("grab")]
    assert hands == [(0, 1), (1, 2), (2, 3), (3, 3), (4, 2)]


def test_a_grab_while_the_robot_pauses_with_its_card_hurries_nothing_and_is_judged(server, tablet):
    reveal(tablet.open(server.create("race", [{}, {"bot": "gentle"}], lesson=True, look_ms=0)["url"]))
    tablet.move()
    tablet.wait(lambda state: state["turn"] == 1 and state["card"] and state["may_hurry"])
    expect(tablet.page.get_by_test_id("table")).to_have_attribute("data-card-no", "2")
    tablet.next_frames()
    tablet.tap(tablet.stall(2))
    assert [event["type"] for event in grab(tablet, (0, 2))["events"]] == ["grabbed"]
    assert tablet.commands("hurry") == []


def test_alone_on_her_own_turn_a_stalls_key_places_the_card_as_a_tap_does(server, tablet):
    tablet.open(link_to(server, then=["mouse"] * 3, mode="race", seats=[None, "gentle"], look_ms=0))
    reveal(tablet)
    expect(tablet.announced).to_contain_text("It fits")
    tablet.page.keyboard.press("1")
    assert (tablet.commands("grab"), len(tablet.commands("place"))) == ([], 1)


def test_while_everybody_looks_there_are_no_aids_and_tapping_a_row_does_nothing(server, tablet):
    reveal(race(server, knowing(tablet, server, "")))
    aids = tablet.page.locator(".silhouette, .stall[data-light]").filter(visible=True)
    expect(aids).to_have_count(0)
    tablet.tap(tablet.stall(1))
    assert tablet.commands("grab") == tablet.commands("place") == []
    open_person(tablet, "Tractor").get_by_label("while everybody looks").check()
    expect(tablet.page.locator(".silhouette:visible").first).to_be_visible()


def test_a_reveal_cancels_what_is_flying_and_shows_the_face_at_once(server, tablet):
    reveal(race(server, tablet, pace=1))
    hold_scenes(tablet)
    grab(tablet, (0, 1))
    expect(tablet.page.locator(".reaching")).to_be_visible()
    tablet.pile.press("Enter")
    tablet.wait(lambda state: state["phase"] == "grab")
    assert tablet.page.locator(".stage > *").count() == 0
    assert tablet.page.locator(".open-card").evaluate("(card) => card.getAnimations()") == []
    assert tablet.page.locator('.open-card [data-actor="mouse"] svg').is_visible()


def test_a_right_grab_is_called_out_and_its_six_animals_are_ticked_off(server, tablet):
    reveal(race(server, tablet, pace=1))
    ticks = '[data-stall="2"] .answer[src$="check.svg"]'
    seen = watch(tablet, ticks)
    rush_scenes(tablet)
    tablet.tap(tablet.pad(1, 2))
    expect(tablet.announced).to_contain_text("Six nimmt!")
    tablet.until(lambda: seen() == {ticks: 6})
    expect(tablet.page.get_by_role("img", name="Apple, 3 cards")).to_be_visible()


def test_of_two_hands_on_one_barn_the_quicker_lands_and_the_slower_is_crossed_out(server, tablet):
    reveal(race(server, tablet, pace=1))
    hold_scenes(tablet)
    tablet.tap(tablet.pad(1, 2))
    tablet.tap(tablet.pad(0, 2))
    hands = tablet.page.locator(".reaching")
    expect(hands).to_have_count(2)
    step_scenes(tablet, 400)
    expect(hands.filter(has=tablet.page.locator(".slap"))).to_have_attribute("data-picture", "apple")
    step_scenes(tablet, 700)
    expect(hands.filter(has=tablet.page.locator(".crossed"))).to_have_attribute("data-picture", "tractor")


def test_a_wrong_grab_shows_what_is_missing_and_a_card_leaves_the_game(edition, tablet):
    reveal(race(edition, tablet, [(ALL_SIX, 1), ("pony+goat+rabbit+duck", 3)], look_ms=0, pace=1))
    missing = '[data-stall="3"] .absent[data-animal="chicken"]'
    seen = watch(tablet, missing, ".penalty")
    hold_scenes(tablet)
    assert grab(tablet, (0, 3))["set_aside"] == 1
    tablet.stall(1).press("Enter")
    assert (tablet.commands("place"), tablet.page.locator(".stall[data-light]").count()) == ([], 0)
    rush_scenes(tablet)
    tablet.page.locator(".stall[data-next]").first.wait_for()
    assert seen() == {missing: 1, ".penalty": 1}
    expect(tablet.announced).to_contain_text("The chicken is still missing.Tractor gives up one card.")


def test_a_third_player_on_a_phone_is_offered_an_own_device(server, new_device):
    phone = knowing(new_device(PHONE, reduced_motion="reduce"), server, "Mia", "Tom", "Ida")
    seat(phone, "Mia", "Robi", "Tom", "Ida")
    phone.tap("Everyone at once")
    phone.tap(phone.page.get_by_role("button", name="Play", exact=True))
    phone.tap("Use own devices")
    phone.pass_gate()
    seats = phone.wait(lambda state: state["phase"] == "wait")["seats"]
    assert [seat["free"] for seat in seats] == [False, False, False, True]
    expect(phone.page.get_by_role("dialog", name="Invite")).to_be_visible()
