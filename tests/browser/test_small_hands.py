import json
import subprocess
import time
from itertools import count
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.device import DIGITS, PHONE_SIDEWAYS, TABLET, TABLET_UPRIGHT, centre
from tests.browser.families import at_home, entries, go, knowing
from tests.browser.tables import link_to, played
from tests.browser.test_voice import LOCAL_ENGLISH, said, with_voices
from tests.hosting.needs import program

pytestmark = pytest.mark.slow

# Notes what each touch would do, and keeps it from the table. Nothing wiggles, or the
# machine's speed would decide what lies under the next finger.
NOTE_EFFECTS = """() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function () { return animate.call(this, null); };
    window.effects = [];
    for (const type of ["click", "drop"]) addEventListener(type, (event) => {
        event.stopPropagation();
        const { x = -1, y = -1 } = event.detail || {};
        const stall = document.elementsFromPoint(x, y).find((each) => each.matches(".stall"));
        if (stall) effects.push(`card to ${stall.dataset.testid}`);
        else if (event.target.matches(".toy")) effects.push(event.target.dataset.testid ?? "a button");
    }, true);
}"""


def moves(device):
    return [message["type"] for kind in ("draw", "place", "undo") for message in device.commands(kind)]


def test_two_quick_people_place_every_card_and_neither_zoom_nor_select(server, tablet):
    tablet.open(link_to(server, then=["pony"] * 9, pace=1))
    pile = centre(tablet.pile)
    began = time.time()
    for beat in range(8):
        seq = tablet.state["seq"]
        tablet.press(centre(tablet.stall(beat // 2 + 1)) if beat % 2 else pile, at=began + beat / 4)
        tablet.lift(at=began + beat / 4 + 0.08)
        tablet.wait(lambda state, seq=seq: state["seq"] > seq)
        tablet.next_frames()
    assert tablet.state["stalls"] == [["pony"]] * 4
    assert tablet.page.evaluate("[visualViewport.scale, getSelection().toString()]") == [1, ""]


def test_a_barn_that_is_tapped_three_times_a_second_takes_the_card_at_the_first_tap(server, tablet):
    tablet.open(link_to(server, then=["pony"] * 3, pace=1))
    stall = centre(tablet.stall(1))
    tablet.press(stall)
    tablet.pile.press("Enter")
    tablet.page.get_by_test_id("card").wait_for()
    tablet.lift()
    assert moves(tablet) == ["draw"]  # That finger had landed before the card showed.
    tablet.drum([stall], apart=0.33)
    assert moves(tablet) == ["draw", "place"]


def slide_on(device, target, by):
    (x, y), began = centre(target), time.time()
    device.press((x, y), at=began)
    for share in 0.3, 0.7, 1:
        device.slide(x + share * by[0], y + share * by[1], at=began + share * 0.1)
    device.lift(at=began + 0.12)


def test_a_tap_that_slides_counts_on_the_start_page_and_in_dialogs(server, tablet):
    knowing(tablet, server, "Mia")
    tablet.tap("For adults")
    for word in tablet.page.locator(".code").inner_text().split():
        slide_on(tablet, tablet.button(str(DIGITS.split().index(word) + 1)), (0, 25))
    tab = tablet.page.get_by_role("tab", name="This device")
    slide_on(tablet, tab, (25, 0))
    expect(tab).to_have_attribute("aria-selected", "true")
    slide_on(tablet, tablet.page.locator("dialog > .close"), (-18, 18))
    expect(tablet.page.get_by_role("dialog")).to_have_count(0)
    slide_on(tablet, tablet.page.get_by_test_id("play"), (0, -25))
    assert tablet.wait(lambda state: state)["phase"] == "draw"


def test_a_stroke_on_a_button_in_a_long_list_scrolls_it_and_presses_nothing(server, new_device):
    phone = knowing(new_device(PHONE_SIDEWAYS), server, "Mia")
    phone.tap(phone.page.locator(".new-person"))
    tiles = phone.page.locator("dialog .tile")
    before = centre(tiles.nth(10))
    slide_on(phone, tiles.nth(10), (0, -45))
    phone.until(lambda: centre(tiles.nth(10))[1] < before[1])
    assert len(entries(phone, "child")) == 1


def test_a_palm_makes_no_move_and_a_finger_beside_it_still_does(server, tablet):
    clock = tablet.page.clock
    clock.install()
    tablet.open(link_to(server, then=["pony"] * 3, showing="goat", pace=1))
    clock.pause_at(tablet.page.evaluate("Date.now()") / 1000 + 10)  # So that the sign of a refusal stays.
    tablet.press(centre(tablet.stall(4)), radius=120)
    tablet.lift()
    expect(tablet.page.locator(".refused")).to_be_visible()
    clock.resume()
    assert moves(tablet) == []
    began = time.time()
    tablet.press(centre(tablet.stall(4)), radius=120, at=began)
    tablet.press(centre(tablet.stall(2)), radius=55, at=began + 1)
    tablet.lift(newest_only=True, at=began + 1.1)
    tablet.lift(at=began + 1.2)
    assert [message["stall"] for message in tablet.commands("place")] == [2]


def test_sliding_hands_swipes_and_a_turned_tablet_make_no_move(server, tablet):
    tablet.open(link_to(server, then=["pony"] * 3, showing="goat"))
    (x, y), goal = centre(tablet.page.get_by_test_id("card")), centre(tablet.stall(3))
    for spots, radius in ([(x, y)], 120), ([(x + 15 * n, y) for n in range(4)], 10):
        tablet.press(*spots, radius=radius)
        tablet.slide(*goal)
        tablet.lift()
    tablet.press((goal[0] - 120, goal[1]))
    tablet.slide(goal[0] + 120, goal[1])
    tablet.lift()
    for target, size in (tablet.page.get_by_test_id("card"), TABLET_UPRIGHT), (tablet.stall(1), TABLET):
        tablet.press(centre(target))
        tablet.resize(size)
        tablet.lift()
    assert moves(tablet) == []
    tablet.act(tablet.stall(1))
    tablet.press(spot := centre(tablet.pile))
    tablet.slide(spot[0] + 450, spot[1] + 400)
    tablet.lift()
    assert moves(tablet) == ["place"]


def test_generated_gestures_have_the_same_effects_in_a_browser_as_in_node(server, tablet):
    command = [program("node"), Path(__file__).parents[1] / "page/touches/sample.js"]
    sample = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    tablet.open(link_to(server, then=["pony"] * 3, showing="goat", pace=1))
    tablet.page.evaluate(NOTE_EFFECTS)
    tablet.replay(sample["steps"])
    assert len(sample["effects"]) > 3
    assert tablet.page.evaluate("effects") == sample["effects"]


def test_the_arrow_shows_whose_move_it_was(server, tablet):
    tablet.open(link_to(server, then=["pony"] * 3, showing="goat", pace=1))
    tablet.tap(tablet.stall(1))
    placer = tablet.wait(lambda state: state["undo"])["seats"][0]
    arrow = tablet.button(f"Take it back for {placer['name']}")
    expect(arrow.locator(".medal")).to_have_attribute("data-picture", placer["picture"])


def test_drumming_on_the_ways_out_of_a_lesson_leaves_it_open(server, tablet):
    knowing(tablet, server, {"learnt": []})
    assert go(tablet)["lesson"]
    for way_out in ".skip", ".home-button", ".adults":
        tablet.drum([centre(tablet.page.locator(way_out))] * 4, apart=0.01)
    tablet.act(tablet.pile)
    expect(tablet.page.get_by_role("dialog")).to_have_count(0)
    assert tablet.state["lesson"]
    assert [child["learnt"] for child in entries(tablet, "child").values()] == [[]]


def test_her_pile_turns_itself_and_any_touch_counts_but_only_on_her_turn(server, tablet):
    knowing(tablet, server, "Mia", "Tom")
    needs = "{ anyTouch: true, pileTurns: true }"
    at_home(tablet, f"() => h.change((home) => h.changePerson(home, h.people(home)[0].id, {needs}))")
    go(tablet, "Mia", "Tom")
    tablet.wait(lambda state: state["card"])
    for target in tablet.stall(1), tablet.pile:
        tablet.press(centre(target), radius=120)
        tablet.lift()
        expect(tablet.page.get_by_test_id("table")).to_have_attribute("data-turn", "1")
    assert moves(tablet) == ["draw", "place"]


def test_space_after_a_hint_and_a_digit_takes_nothing_back(server, tablet):
    tablet.open(link_to(server, then=["pony"] * 3, showing="goat", hints=True))
    tablet.button("Give me a hint").press("Enter")
    tablet.page.keyboard.press("1")
    expect(tablet.button("Take it back")).to_be_visible()
    tablet.page.keyboard.press("Space")
    assert tablet.commands("undo") == []


def test_an_installed_app_keeps_the_house_and_the_padlock_out_of_the_top_left_corner(server, tablet):
    tablet.context.add_init_script("navigator.standalone = true")
    assert centre(tablet.open(server.url).button("For adults"))[0] > 200
    assert centre(tablet.open(played(server, 2)).button("Start page"))[0] > 200


def test_the_house_is_left_only_by_its_second_target_which_any_other_touch_takes_away(server, tablet):
    with_voices(tablet, LOCAL_ENGLISH).page.clock.install()
    table_id = tablet.open(link_to(server, then=["pony"] * 3, pace=1)).table_id
    house, clock = centre(tablet.button("Start page")), tablet.page.clock
    clock.pause_at(tablet.page.evaluate("Date.now()") / 1000 + 10)
    for _ in range(10):
        tablet.page.touchscreen.tap(*house)
        clock.run_for(300)
        assert tablet.second_target.count() == 0
    clock.run_for(250)
    assert tablet.second_target.is_visible()
    tablet.until(lambda: "Do you want to stop playing? Then tap this house." in " ".join(said(tablet)))
    second = centre(tablet.second_target)
    tablet.act(tablet.pile)
    tablet.tap_at(second)
    assert (tablet.second_target.count(), tablet.table_id) == (0, table_id)
    clock.resume()
    tablet.tap("Start page")
    tablet.page.get_by_test_id("play").wait_for()


def test_a_finished_game_is_left_by_one_tap_and_more_taps_there_open_no_gate(server, tablet):
    tablet.open(played(server, 52)).result.wait_for()
    tablet.drum([centre(tablet.button("Start page"))] * 4, apart=0.4)
    tablet.page.get_by_test_id("play").wait_for()
    assert tablet.page.get_by_role("dialog").count() == 0


# VoiceOver's contact has no size and lands in the wrong place.
NO_SIZE = """for (const side of ["width", "height"])
    Object.defineProperty(PointerEvent.prototype, side, { value: 0 });"""


@pytest.mark.parametrize(("script", "gates"), [(";", 0), (NO_SIZE, 1)], ids=["finger", "screen reader"])
def test_the_browsers_own_click_after_a_touch_on_nothing_counts_only_for_a_screen_reader(
    server, tablet, script, gates
):
    tablet.context.add_init_script(script)
    x, y = centre(tablet.open(server.url).button("For adults"))
    tablet.press((x, y + 70))
    tablet.button("For adults").evaluate("(padlock) => { padlock.style.translate = '0 70px'; }")
    tablet.page.evaluate("addEventListener('click', () => { window.clicked = true; }, true)")
    tablet.lift()
    tablet.page.wait_for_function("() => window.clicked")
    assert tablet.page.get_by_role("dialog").count() == gates


def test_a_wrong_digit_at_the_gate_places_no_card(server, tablet):
    tablet.open(link_to(server, then=["pony"], showing="goat")).tap("For adults")
    tablet.page.keyboard.press("2" if tablet.page.locator(".code").inner_text().startswith("one") else "1")
    expect(tablet.page.get_by_role("dialog")).to_have_count(0)
    assert moves(tablet) == []


def test_one_wrong_number_shuts_the_gate(server, tablet):
    tablet.open(server.url).tap("For adults")
    first = tablet.page.locator(".code").inner_text().split()[0]
    tablet.button("2" if first == "one" else "1").click()
    expect(tablet.page.get_by_role("dialog")).to_have_count(0)


def test_after_seven_idle_seconds_a_finger_points_at_what_can_be_done(server, tablet):
    tablet.page.clock.install()
    tablet.open(link_to(server, [("pony", 1)], ["pony"] * 3))
    tablet.page.clock.pause_at(tablet.page.evaluate("Date.now()") / 1000 + 60)
    hand = tablet.page.locator(".finger")
    tablet.page.keyboard.press("Shift")
    tablet.page.clock.run_for(6500)
    assert hand.count() == 0
    tablet.page.clock.run_for(1000)
    assert hand.count() == 1

    # The clock's jump looks like a lost link, and the table moves up for that sign.
    def points_at_the_pile():
        tablet.page.clock.run_for(1800)
        spot = [float(px.removesuffix("px")) for px in hand.evaluate("(e) => e.style.translate").split()]
        return spot == pytest.approx(centre(tablet.pile), abs=1)

    tablet.until(points_at_the_pile)


MIDDLES = """(all) => all.map((e) => e.getBoundingClientRect())
    .filter((b) => b.width).map((b) => [b.x + b.width / 2, b.y + b.height / 2])"""

# The gate's numbers are seeded too, and every dialog that only an adult may see is noted.
WATCH = """
let seed = 6;
Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
const showModal = HTMLDialogElement.prototype.showModal;
HTMLDialogElement.prototype.showModal = function () { noteDialog(this.className); showModal.call(this); };
"""


@pytest.mark.all_only
def test_random_touches_lose_no_game_and_leave_the_gate_shut(server, new_device):
    device, rng, dialogs = new_device(reduced_motion="reduce"), Random(6), []
    device.context.expose_function("noteDialog", lambda name: dialogs.append(name))
    device.context.add_init_script(WATCH)
    visited = {device.open(server.create()["url"]).table_id}
    # Most touches aim at a button, above all at the padlock or a lit one, or hardly any would do anything.
    buttons = f"""() => ({MIDDLES})(
        [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")]
        .flatMap((e) => Array(e.matches("[data-next], .adults") ? 12 : 1).fill(e)))"""
    clock = time.time()
    for touch in count():
        if touch >= 250 and touch % 10 == 0 and min(dialogs.count("gate"), len(moves(device))) >= 5:
            break
        assert touch < 1000, f"stuck at {device.page.url} after {moves(device)} and {dialogs}"
        spots, radius = device.page.evaluate(buttons), rng.choice([8, 8, 8, 55, 120])
        fingers = [
            rng.choice(spots) if spots and rng.random() < 0.7 else [rng.uniform(0, side) for side in TABLET]
            for _ in range(rng.choice([1, 1, 1, 1, 2, 3, 5]))
        ]
        # Chance alone would hardly ever hit a second target, so now and then she follows the finger.
        if device.page.locator("[data-guarded][data-asked]").count() and rng.random() < 0.5:
            device.page.wait_for_timeout(550)
            fingers, radius = device.second_target.evaluate_all(MIDDLES) or fingers, 8
        # The stamps run ahead of the clock.
        clock = max(clock, time.time()) + rng.choice([0.1, 0.6, 1.2, 1.2])
        device.press(*fingers, radius=radius, at=clock)
        device.lift(at=clock + 0.05)
        visited.add(device.table_id)
    assert not [name for name in dialogs if "sheet" in name]
    assert device.page.evaluate("[visualViewport.scale, getSelection().toString()]") == [1, ""]
    remembered = at_home(device, "() => h.watchedTables(h.home()).map((table) => table.id)")
    for table_id in visited - {""}:
        table = server.http.get(f"/api/tables/{table_id}").json()
        is_lesson = table["card_no"] + table["left"] < 20
        assert table_id in remembered or is_lesson or table["phase"] == "over" or not table["card_no"]
