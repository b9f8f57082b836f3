"""The barn is alive, and no flourish holds a move up or hides the truth."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, TABLET, centre
from tests.browser.scenes import (
    hold_scenes,
    hold_scenes_from_the_start,
    on_stage,
    rush_scenes,
    step_scenes,
    watch,
)
from tests.browser.tables import ALL_BUT_THE_MOUSE, dealt, in_stall, link_to, played

ABOUT_TO_FILL = in_stall(2, ALL_BUT_THE_MOUSE)
OPEN_MOUTH = '[data-show="open"]:not([display])'

# Notes every animation that a script starts, as "what: how".
NOTE_ANIMATIONS = """
window.animated = [];
const { animate } = Element.prototype;
Element.prototype.animate = function (frames, ...rest) {
    const owner = this.className || this.parentNode.className;
    animated.push(`${owner}: ${JSON.stringify(frames)}`);
    return animate.call(this, frames, ...rest);
};
"""


def animals(stall):
    return stall.locator(".animal:visible").evaluate_all("(all) => all.map((e) => e.dataset.actor)")


def test_an_animal_stands_in_its_berth_once_and_a_missing_one_is_a_silhouette(server, tablet):
    tablet.open(link_to(server, in_stall(1, ["pony", "pony+duck", "pony+goat"]), ["mouse"]))
    stall = tablet.stall(1)
    assert animals(stall) == ["pony", "goat", "duck"]
    expect(stall.locator(".silhouette:visible")).to_have_count(3)
    peeking = "(e) => ['::before', '::after'].map((part) => getComputedStyle(e, part).content)"
    assert stall.locator('.berth[data-animal="pony"]').evaluate(peeking) == ['""', '""']
    assert stall.locator('.berth[data-animal="duck"]').evaluate(peeking) == ["none", "none"]
    expect(stall.locator(".card")).to_have_count(3)
    expect(stall.locator(".card img:visible")).to_have_count(0)


@pytest.mark.slow
def test_each_animal_and_the_scenery_answer_a_touch(server, tablet):
    tablet.context.add_init_script(NOTE_ANIMATIONS)
    tablet.open(link_to(server, [("pony+goat+rabbit", 3), ("duck+chicken+mouse", 4)], ["pony"] * 9))
    hold_scenes(tablet)
    for animal in tablet.page.locator(".animal:visible").all():
        tablet.tap(animal)
        step_scenes(tablet, 100)
        assert animal.locator(OPEN_MOUTH).count() and animal.locator("[data-part][transform]").count()
    for name in "sun", "storm":
        tablet.tap(tablet.page.locator(f".{name}"))
        assert [each for each in tablet.page.evaluate("animated.splice(0)") if each.startswith(name)]
    birds = '.particle[src$="bird.svg"]'
    seen = watch(tablet, birds)
    tablet.page.touchscreen.tap(TABLET[0] / 2, 150)
    assert tablet.until(seen) == {birds: 3}
    assert tablet.commands("place") == tablet.commands("draw") == []


@pytest.mark.slow
@pytest.mark.parametrize(("preference", "lively"), [("no-preference", True), ("reduce", False)])
def test_animals_blink_and_fidget_unless_motion_is_reduced(server, new_device, preference, lively):
    device = new_device(reduced_motion=preference)
    hold_scenes_from_the_start(device)
    device.open(link_to(server, [("pony", 1)], ["pony"]))
    pony = device.stall(1).locator(".animal:visible")
    # Chance picks the pony each time.
    pony.evaluate("""(pony) => {
        const awake = [...document.querySelectorAll('.actor:not([hidden], [data-feeling="asleep"])')];
        Math.random = () => (awake.indexOf(pony) + 0.5) / awake.length;
    }""")
    blinked = False
    for _ in range(14):
        step_scenes(device, 100)
        blinked |= pony.locator('[data-part="eyes"] > [data-show="asleep"]:not([display])').count() > 0
    step_scenes(device, 5250)
    fidgeted = pony.locator("[data-part][transform]").count()
    assert (bool(blinked), bool(fidgeted)) == (lively, lively)


def feelings(place):
    return place.locator(".actor:visible").evaluate_all("(all) => all.map((e) => e.dataset.feeling)")


@pytest.mark.parametrize("preference", ["no-preference", "reduce"])
@pytest.mark.all_only
def test_the_open_cards_animal_calls_and_worries_more_as_the_storm_nears(server, new_device, preference):
    device, felt = new_device(reduced_motion=preference), []
    hold_scenes_from_the_start(device)
    card = device.page.locator(".open-card")
    for left in 11, 5, 0:
        device.open(link_to(server, [("pony", 1)], ["pony"] * left, showing="goat"))
        expect(card.locator(OPEN_MOUTH)).to_have_count(1)
        felt.append(feelings(card))
        step_scenes(device, 800)
        felt[-1] += feelings(card)
    assert felt == [["content", "content"], ["content", "worried"], ["worried", "worried"]]


def test_a_chosen_card_comes_to_life_but_does_not_call_while_it_is_a_secret(server, tablet):
    hold_scenes_from_the_start(tablet)
    hand = tablet.page.locator(".hand")
    for seats, calling in ((None, "gentle"), 1), ((None, None), 0):
        tablet.open(dealt(server, "hand", ["pony", "goat"] * 3, seats=seats))
        if not calling:
            tablet.open_settings().get_by_label("curtain").check()
            tablet.page.keyboard.press("Escape")
            tablet.tap(tablet.page.get_by_test_id("curtain"))
        tablet.tap(tablet.page.get_by_test_id("hand-2"))
        expect(hand.locator(".actor svg")).to_have_count(1)
        expect(hand.locator(OPEN_MOUTH)).to_have_count(calling)


def test_an_animal_runs_in_shakes_itself_dry_and_snuggles_up_while_its_neighbour_looks(server, tablet):
    tablet.open(link_to(server, [("duck", 1)], ["pony"], showing="goat", pace=1))
    goat, duck = (tablet.stall(1).locator(f'[data-actor="{name}"]') for name in ("goat", "duck"))
    hold_scenes(tablet)
    tablet.act(tablet.stall(1))
    runner = tablet.page.locator(".walker")
    expect(runner).to_have_attribute("data-feeling", "worried")
    step_scenes(tablet, 600)
    assert runner.locator('[data-part="fore-near"]').get_attribute("transform")
    step_scenes(tablet, 500)
    assert (runner.count(), goat.is_visible()) == (0, True)
    assert tablet.page.locator('.particle[src$="drop.svg"]').count()
    assert duck.locator('[data-part="eyes"]').get_attribute("transform")
    step_scenes(tablet, 700)
    assert feelings(tablet.stall(1)) == ["glad", "content"]
    step_scenes(tablet, 1500)
    assert feelings(tablet.stall(1)) == ["content", "content"]
    assert not duck.locator('[data-part="eyes"]').get_attribute("transform")


def test_the_owl_wakes_and_moves_her_beak_while_a_voice_speaks_and_briefly_for_a_caption(server, tablet):
    hold_scenes_from_the_start(tablet)
    tablet.open(link_to(server, [("duck", 1)], ["pony"] * 3))
    owl = tablet.page.get_by_test_id("owl")
    note = "async (is) => (await load('speech/audio/output')).noteSpeaking('brought', is)"

    def after(ms):
        step_scenes(tablet, ms)
        return feelings(owl), owl.locator(OPEN_MOUTH).count()

    assert after(1000) == (["asleep"], 0)
    on_stage(tablet, note, True)
    assert (after(0), after(250), after(1000)[0]) == ((["content"], 1), (["content"], 0), ["content"])
    on_stage(tablet, note, False)
    assert after(0) == (["asleep"], 0)
    on_stage(tablet, "async () => { (await load('speech/voice')).caption.textContent = 'Hoot'; }")
    assert (after(0), after(1000)) == ((["content"], 1), (["asleep"], 0))


def test_a_tap_on_an_animal_places_the_card_in_its_stall(server, tablet):
    tablet.open(link_to(server, [("pony", 3)], ["pony"], showing="goat"))
    assert tablet.act(tablet.stall(3).locator(".animal:visible"))["stalls"][2] == ["pony", "goat"]


def test_a_full_barn_is_counted_and_closed_and_its_animals_walk_into_her_paddock(server, tablet):
    tablet.open(link_to(server, ABOUT_TO_FILL, ["pony"] * 3, showing="mouse", pace=1))
    page, paddock = tablet.page, tablet.page.get_by_test_id("paddock-0")
    hold_scenes(tablet)
    tablet.act(tablet.stall(2))
    expect(page.locator(".walker")).to_have_count(1)
    step_scenes(tablet, 2400)
    assert tablet.stall(2).locator(".answer").all_inner_texts() == list("123456")
    step_scenes(tablet, 500)
    assert page.locator(".doors .window").count() == 6
    step_scenes(tablet, 1000)
    assert (page.locator(".walker").count(), animals(paddock), animals(tablet.stall(2))) == (6, [], [])
    assert paddock.get_attribute("data-count") == "3"
    step_scenes(tablet, 2000)
    assert [animals(place) for place in paddock.locator(".place").all()] == [
        ["pony", "goat", "rabbit"],
        ["duck", "chicken"],
        ["mouse"],
    ]
    assert page.locator(".walker, .doors, .answer").count() == 0


def test_when_a_robots_card_may_go_anywhere_every_barn_shows_why_and_the_owl_says_so(server, tablet):
    ponies = [("pony", stall) for stall in (1, 2, 3, 4)]
    hold_scenes_from_the_start(tablet)
    tablet.open(link_to(server, ponies, ["pony"] * 5, seats=(None, "gentle"), showing="goat", pace=0.1))
    tablet.act(tablet.stall(1))
    expect(tablet.page.locator('.at-home[data-animal="pony"]')).to_have_count(4)
    expect(tablet.announced).to_contain_text("No stall needs this card")


def test_while_she_takes_a_barn_the_sun_stays_on_her_and_the_robot_is_not_seen_on_turn(stepped, tablet):
    tablet.open(link_to(stepped, ABOUT_TO_FILL, ["pony"], seats=(None, "gentle"), showing="mouse", pace=1))
    hold_scenes(tablet)
    assert tablet.act(tablet.stall(2))["turn"] == 1
    expect(tablet.page.locator(".turn")).to_be_hidden()
    assert [glow.is_visible() for glow in tablet.page.locator(".glow").all()] == [True, False]


@pytest.mark.slow
def test_in_the_middle_of_a_scene_the_page_agrees_with_the_game(server, tablet):
    tablet.open(link_to(server, ABOUT_TO_FILL, ["pony"] * 3, showing="mouse", pace=1))
    hold_scenes(tablet)
    tablet.act(tablet.stall(2))
    expect(tablet.page.locator(".walker")).to_have_count(1)
    expect(tablet.button("Take it back")).to_be_visible()
    expect(tablet.pile).to_have_attribute("data-next", "")
    expect(tablet.stall(2)).to_have_accessible_name("Stall 2, empty")
    expect(tablet.announced).to_contain_text("All six! Tractor gets 3 cards.")
    tablet.pile.press("Enter")
    tablet.wait(lambda state: state["card"])
    step_scenes(tablet, 3000)
    expect(tablet.page.locator(".walker, .doors, .answer")).to_have_count(0)
    assert animals(tablet.stall(2)) == []


@pytest.mark.slow
def test_the_robot_is_seen_thinking_and_a_touch_hurries_it(stepped, tablet):
    tablet.open(played(stepped, 6, seats=(None, "gentle"), reveal=True, pace=1))
    assert tablet.act(tablet.stall(tablet.state["legal"][0]))["card"] is None
    expect(tablet.page.locator('.turn [data-stance="thinks"]')).to_be_visible()
    assert tablet.act(tablet.page.locator(".spot"))["card_no"] == 8
    assert len(tablet.commands("hurry")) == 1


@pytest.mark.slow
def test_a_take_back_reaches_past_the_robot_who_then_draws_the_same_card(edition, tablet):
    before = tablet.open(played(edition, 6, seats=(None, "gentle"), reveal=True)).state

    def robots_card_after(stall):
        tablet.tap(tablet.stall(stall))
        return tablet.wait(lambda state: (state["card_no"], state["turn"]) == (8, 0))["events"][-1]["card"]

    card = robots_card_after(before["legal"][0])
    back = tablet.act(tablet.button("Take it back"))
    assert (back["stalls"], back["card"]) == (before["stalls"], before["card"])
    assert robots_card_after(before["legal"][-1]) == card


@pytest.mark.slow
def test_an_adult_goes_back_turn_by_turn_and_chooses_the_pace(edition, tablet):
    settings = tablet.open(played(edition, 6, seats=(None, "gentle"))).open_settings()
    for card_no in (5, 3, 1):
        settings.get_by_role("button", name="Go back one turn").click()
        tablet.wait(lambda state, card_no=card_no: (state["card_no"], state["phase"]) == (card_no, "place"))
    settings.get_by_label("quicker").click()
    tablet.wait(lambda state: state["tempo"] == "quick")
    expect(settings.locator(".announcements")).to_contain_text("Taken back: the")


def test_the_owl_brings_a_hint_sits_on_its_stall_until_the_move_and_dozes_again(server, new_device):
    device = new_device(PHONE)
    hold_scenes_from_the_start(device)
    device.open(link_to(server, in_stall(2, ALL_BUT_THE_MOUSE), ["pony"] * 5, "avoid", showing="mouse"))
    owl = device.page.get_by_test_id("owl")
    expect(owl).to_have_attribute("data-pose", "dozes")
    device.tap("Give me a hint")
    hinted = int(device.page.locator(".stall.hinted").get_attribute("data-stall"))
    step_scenes(device, 8000)
    rush_scenes(device)
    device.resize((PHONE[0], PHONE[1] + 1))
    expect(device.stall(hinted).locator(".welcoming")).to_be_visible()
    (x, y), stall = centre(owl), device.stall(hinted).bounding_box()
    assert stall["x"] < x < stall["x"] + stall["width"] and stall["y"] < y < stall["y"] + stall["height"]
    device.tap(device.page.locator(".roost"))
    expect(device.announced.get_by_text("Take this one.")).to_have_count(2)
    assert (len(device.commands("hint")), device.commands("place")) == (1, [])
    expect(device.page.locator(".stall[data-next]")).to_have_attribute("data-stall", str(hinted))
    expect(device.stall(2)).to_have_class(re.compile("shown-no"))
    assert device.act(device.page.locator(".visitor.faint"))["stalls"][hinted - 1] == ["mouse"]
    expect(device.page.locator(".hinted, .visitor, .welcoming")).to_have_count(0)
    hold_scenes(device)  # Otherwise she would soon wake up again, to offer a hint.
    device.act(device.pile)
    expect(owl).to_have_attribute("data-pose", "dozes")


@pytest.mark.slow
@pytest.mark.all_only
def test_the_storm_breaks_and_no_stray_tap_loses_the_result(edition, tablet):
    table_id = tablet.open(link_to(edition, ABOUT_TO_FILL, showing="mouse", pace=1)).table_id
    spot = centre(tablet.stall(4))
    seen = watch(tablet, ".storming .window")
    hold_scenes(tablet)
    tablet.act(tablet.stall(4))
    tablet.result.wait_for(state="attached")
    tablet.page.touchscreen.tap(*spot)
    rush_scenes(tablet)
    expect(tablet.page.locator(".rainbow")).to_be_visible()
    assert (seen(), tablet.commands("rematch")) == ({".storming .window": 6}, [])
    tablet.button("Play again").wait_for()
    tablet.tap("Play again")
    tablet.until(lambda: tablet.table_id != table_id)
    tablet.tap("Start page")
    expect(tablet.page.get_by_test_id("play")).to_be_focused()
    tablet.open_settings("Saved games").get_by_text("The last result").click()
    expect(tablet.result.get_by_role("heading")).to_have_text("Tractor and Apple win!")
    assert tablet.table_id == table_id
