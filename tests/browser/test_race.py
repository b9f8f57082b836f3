import json
import time

import pytest
from playwright.sync_api import expect

from barnful import Record
from barnful.table.pauses import BEFORE_REVEALING
from barnful.table.round import GRACE, MAX_ROUND_TRIP
from tests.browser.device import LAPTOP, PHONE, centre
from tests.browser.families import go, knowing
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
    """All these (seat, stall) strokes at once. Returns the snapshot with the verdict."""
    seq = device.state["seq"]
    pushed_at = device.push(*hands)
    device.lift(at=pushed_at + 0.05)
    return device.wait(lambda state: state["seq"] > seq)


def verdict(device, clock, grabs):
    """Closes the round at the stepped server once so many grabs have reached it, and returns the snapshot."""
    seq = device.wait(lambda state: len(state["calls"]) == grabs)["seq"]
    clock.advance(2 * GRACE + MAX_ROUND_TRIP)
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


def test_a_finger_may_wait_on_her_hand_but_must_leave_it_after_the_card_shows(server, tablet):
    race(server, tablet).press(centre(tablet.paw(0)))
    tablet.push((1, 1))
    tablet.pile.press("Enter")
    tablet.wait(lambda state: state["phase"] == "grab")
    tablet.next_frames()
    tablet.lift(newest_only=True)
    assert tablet.commands("grab") == []
    (x, y), now = centre(tablet.stall(2)), time.time()
    tablet.slide(x, y, at=now)
    assert centre(tablet.page.locator(".reaching .palm")) == pytest.approx((x, y), abs=2)
    assert tablet.commands("grab") == []
    tablet.lift(at=now + 0.5)
    assert tablet.wait(lambda state: state["phase"] == "draw")["scores"] == [3, 0]


def test_a_tap_on_a_barn_is_the_grab_of_the_hand_that_was_tapped_last_while_that_is_ready(stepped, tablet):
    reveal(race(stepped, tablet, seats=[None] * 3))
    was_ready = watch(tablet, '[data-testid="paw-0"][aria-pressed="true"]')
    tablet.tap(tablet.paw(0))
    tablet.until(was_ready)
    expect(tablet.paw(0)).to_have_attribute("aria-pressed", "false")
    tablet.tap(tablet.stall(1))
    expect(tablet.announced).to_contain_text("push your hand")
    assert tablet.commands("grab") == tablet.commands("place") == []
    # The hands beckon after that tap, so they are measured once they lie still again.
    tablet.until(
        lambda: not any(tablet.paw(seat).evaluate("it => it.getAnimations().length") for seat in (1, 2))
    )
    spots = [centre(each) for each in (tablet.paw(1), tablet.paw(2), tablet.stall(3), tablet.stall(4))]
    # The taps are dated ahead, so that the hands stay ready however busy the machine is.
    tablet.drum(spots, apart=0.2, ahead=30)
    expect(tablet.page.locator(".reaching")).to_have_count(2)
    assert [(each["seat"], each["stall"]) for each in tablet.commands("grab")] == [(2, 3), (1, 4)]


def test_a_mouse_pushes_a_hand_and_a_key_makes_one_ready(stepped, new_device):
    laptop = new_device(LAPTOP)
    reveal(race(stepped, laptop))
    laptop.paw(0).drag_to(laptop.stall(3))
    laptop.paw(1).press("Enter")
    laptop.stall(4).press("Enter")
    assert [(each["seat"], each["stall"]) for each in laptop.commands("grab")] == [(0, 3), (1, 4)]


def test_each_player_has_four_keys(stepped, new_device):
    laptop = new_device(LAPTOP)
    reveal(race(stepped, laptop, seats=[None] * 5))
    laptop.devtools.send(
        "Input.dispatchKeyEvent", {"type": "keyDown", "key": "&", "code": "Digit1"}
    )  # French
    for key in "8eob":
        laptop.page.keyboard.press(key)
    hands = [(each["seat"], each["stall"]) for each in laptop.commands("grab")]
    assert hands == [(0, 1), (1, 2), (2, 3), (3, 3), (4, 2)]


def test_a_grab_while_the_robot_pauses_with_its_card_hurries_nothing_and_is_judged(stepped, clock, tablet):
    table = stepped.create("race", [{}, {"bot": "gentle"}], deck={"pony": 3})
    reveal(tablet.open(table["url"]))
    tablet.move()
    clock.advance(BEFORE_REVEALING + 0.1)
    tablet.wait(lambda state: state["turn"] == 1 and state["card"] and state["may_hurry"])
    expect(tablet.page.get_by_test_id("table")).to_have_attribute("data-card-no", "2")
    tablet.next_frames()
    tablet.tap(tablet.stall(2))
    assert verdict(tablet, clock, grabs=1)["events"][0]["type"] == "grabbed"
    assert tablet.commands("hurry") == []


@pytest.mark.all_only
def test_alone_on_her_own_turn_a_stalls_key_places_the_card_as_a_tap_does(server, tablet):
    tablet.open(link_to(server, then=["mouse"] * 3, mode="race", seats=[None, "gentle"], look_ms=0))
    reveal(tablet)
    expect(tablet.announced).to_contain_text("It fits")
    tablet.page.keyboard.press("1")
    assert (tablet.commands("grab"), len(tablet.commands("place"))) == ([], 1)


def test_while_everybody_looks_there_are_no_aids_and_a_tap_on_a_row_neither_grabs_nor_places(stepped, tablet):
    reveal(race(stepped, knowing(tablet, stepped, "")))
    aids = tablet.page.locator(".silhouette, .stall[data-light]").filter(visible=True)
    expect(aids).to_have_count(0)
    tablet.tap(tablet.stall(1))
    assert tablet.commands("grab") == tablet.commands("place") == []


def test_a_reveal_cancels_what_is_flying_and_shows_the_face_at_once(server, tablet):
    reveal(race(server, tablet, pace=1))
    hold_scenes(tablet)
    grab(tablet, (0, 1))
    expect(tablet.page.locator(".reaching .palm")).to_be_visible()
    tablet.pile.press("Enter")
    tablet.wait(lambda state: state["phase"] == "grab")
    assert tablet.page.locator(".stage > *").count() == 0
    assert tablet.page.locator(".open-card").evaluate("(card) => card.getAnimations()") == []
    assert tablet.page.locator('.open-card [data-actor="mouse"] svg').is_visible()


def test_a_right_grab_is_called_out_and_its_six_animals_are_counted(server, tablet):
    reveal(race(server, tablet, pace=1))
    ticks = '[data-stall="2"] .counted-as'
    seen = watch(tablet, ticks)
    rush_scenes(tablet)
    grab(tablet, (1, 2))
    expect(tablet.announced).to_contain_text("Six nimmt!")
    tablet.until(lambda: seen() == {ticks: 6})
    expect(tablet.page.get_by_role("img", name="Apple, 3 cards")).to_be_visible()


def test_of_two_hands_on_one_barn_the_quicker_lands_and_the_slower_goes_back(stepped, clock, tablet):
    reveal(race(stepped, tablet, pace=1))
    hold_scenes(tablet)
    pushed_at = tablet.push((0, 2), (1, 2))
    tablet.lift(newest_only=True, at=pushed_at + 0.05)
    tablet.lift(at=pushed_at + 0.15)
    assert verdict(tablet, clock, grabs=2)["phase"] == "draw"
    hands = tablet.page.locator(".reaching")
    expect(hands).to_have_count(2)
    step_scenes(tablet, 400)
    expect(hands.filter(has=tablet.page.locator(".slap"))).to_have_attribute("data-picture", "apple")
    step_scenes(tablet, 1100)
    expect(hands).to_have_attribute("data-picture", "apple")


def test_a_wrong_grab_shows_what_is_missing_and_a_card_leaves_the_game(edition, tablet):
    reveal(race(edition, tablet, [(ALL_SIX, 1), ("pony+goat+rabbit+duck", 3)], look_ms=0, pace=1))
    missing = '[data-stall="3"] .absent[data-animal="chicken"]'
    seen = watch(tablet, missing, ".penalty")
    hold_scenes(tablet)
    assert grab(tablet, (0, 3))["set_aside"] == 1
    expect(tablet.page.locator(missing)).to_be_visible()
    assert tablet.page.locator(".stall[data-light]").count() == 0
    step_scenes(tablet, 2000)
    expect(tablet.page.locator(".penalty")).to_have_count(1)
    assert seen() == {missing: 1, ".penalty": 1}
    expect(tablet.announced).to_contain_text("The chicken is still missing.Tractor gives up one card.")
    step_scenes(tablet, 5000)
    expect(tablet.page.locator(".stall[data-lit]").first).to_be_visible()


@pytest.mark.parametrize("stall", [1, 3])
def test_a_tap_places_the_card_while_a_wrong_grab_is_still_explained(server, tablet, stall):
    reveal(race(server, tablet, [(ALL_SIX, 1), ("pony+goat+rabbit+duck", 3)], look_ms=0, pace=1))
    hold_scenes(tablet)
    grab(tablet, (0, 3))
    expect(tablet.page.locator(".absent").first).to_be_visible()
    tablet.tap(tablet.stall(stall))
    assert tablet.wait(lambda state: state["phase"] == "draw")["stalls"][stall - 1][-1] == "mouse"
    step_scenes(tablet, 5000)
    expect(tablet.page.locator(".absent, .penalty, .reaching")).to_have_count(0)
    expect(tablet.page.get_by_test_id("paddock-0")).to_have_attribute("data-count", "0")


def test_three_children_on_a_phone_learn_the_grab_that_their_game_then_uses(server, new_device):
    children = [{"name": name, "learnt": []} for name in ("Mia", "Tom", "Ida")]
    phone = knowing(new_device(PHONE), server, *children, mode="race")
    assert go(phone, "Mia", "Tom", "Ida")["lesson"]
    rush_scenes(phone)
    while not phone.state["lesson"]["grab"]:
        state = phone.wait(
            lambda state: state["phase"] == "draw" or state["legal"] or state["lesson"]["grab"]
        )
        if state["turn"] == 1:
            phone.tap(phone.pile if state["phase"] == "draw" else phone.page.locator(".player-figure").last)
            phone.wait(lambda now, seq=state["seq"]: now["seq"] > seq)
        elif not state["lesson"]["grab"]:
            phone.act(phone.stall(state["lesson"]["place"]) if state["card"] else phone.pile)
    stall = phone.state["lesson"]["grab"]
    expect(phone.page.locator(".field [data-next]")).to_have_attribute("data-testid", "paw-0")
    expect(phone.announced).to_contain_text("Push your hand")
    phone.tap(phone.stall(stall))
    assert phone.commands("grab") == []
    assert grab(phone, (0, stall))["scores"] == [3, 0]

    phone.tap("Skip the lesson")
    phone.wait(lambda state: not state["lesson"])
    expect(phone.pile).to_have_accessible_name("Pile, 52 cards")
    expect(phone.page.get_by_role("status")).to_be_hidden()
    reveal(phone)
    events = grab(phone, (0, 1), (1, 2), (2, 3))["events"]
    assert sorted((event["seat"], event["stall"]) for event in events) == [(0, 1), (1, 2), (2, 3)]


@pytest.mark.parametrize("target", ['[data-testid="pile"]', ".player[aria-current] .player-figure"])
def test_after_a_full_barn_only_a_tap_on_the_pile_or_the_robot_hurries_it(stepped, tablet, target):
    placings = in_stall(1, ALL_BUT_THE_MOUSE)
    table = {"seats": [None, "gentle"], "pace": 1, "tempo": "slow", "showing": "mouse"}
    tablet.open(link_to(stepped, placings, ["pony"], **table))
    spots = [centre(tablet.page.get_by_test_id(name)) for name in ("stall-1", "stall-2", "paddock-0")]
    assert tablet.act(tablet.stall(1))["quiet"]
    for spot in spots:
        tablet.tap_at(spot)
    assert tablet.commands("hurry") == []
    tablet.tap(tablet.page.locator(target))
    assert len(tablet.commands("hurry")) == 1
