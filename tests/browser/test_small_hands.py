import time
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.device import TABLET, TABLET_UPRIGHT, centre
from tests.browser.families import at_home
from tests.browser.tables import link_to, played


def moves(device):
    return [message["type"] for kind in ("draw", "place", "undo") for message in device.commands(kind)]


def test_a_double_tap_and_drumming_make_one_move_and_neither_zoom_nor_select(server, tablet):
    tablet.open(link_to(server, then=["pony"] * 9, pace=1))
    pile, stall, undo = centre(tablet.pile), centre(tablet.stall(1)), centre(tablet.page.locator(".extra"))
    tablet.drum([pile, pile, stall, stall, undo, pile, stall, pile], apart=0.15)
    assert moves(tablet) == ["draw"]
    assert tablet.page.evaluate("[visualViewport.scale, getSelection().toString()]") == [1, ""]


def test_a_palm_makes_no_move_and_a_finger_beside_it_still_does(server, tablet):
    tablet.open(link_to(server, then=["pony"] * 3, showing="goat", pace=1))
    tablet.page.evaluate("window.setTimeout = () => {}; 0")  # So that the sign of a refusal stays.
    tablet.press(centre(tablet.stall(4)), radius=120)
    tablet.lift()
    expect(tablet.page.locator(".refused")).to_be_visible()
    assert moves(tablet) == []
    tablet.rest()
    tablet.press(centre(tablet.stall(4)), radius=120, at=time.time())
    tablet.press(centre(tablet.stall(2)), radius=55, at=time.time() + 1)
    tablet.lift(newest_only=True, at=time.time() + 1.1)
    tablet.lift(at=time.time() + 1.2)
    assert [message["stall"] for message in tablet.commands("place")] == [2]


@pytest.mark.slow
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


@pytest.mark.slow
def test_steady_drumming_stops_counting_and_hammering_on_the_arrow_takes_the_card_back(server, tablet):
    tablet.open(link_to(server, then=["pony+goat"] * 30, pace=1))
    pile, stall, arrow = centre(tablet.pile), centre(tablet.stall(1)), centre(tablet.page.locator(".extra"))
    tablet.drum([pile, stall] * 12, apart=0.35)
    assert len(moves(tablet)) <= 3
    tablet.page.reload()
    tablet.pile.wait_for()
    if tablet.state["phase"] == "draw":
        tablet.act(tablet.pile)
    card_no = tablet.state["card_no"]
    tablet.stall(tablet.state["legal"][0]).press("Enter")
    tablet.wait(lambda state: state["undo"])
    tablet.drum([stall] + [arrow] * 14, apart=0.25)
    assert tablet.wait(lambda state: state["card"])["card_no"] == card_no
    assert (len(tablet.commands("undo")), tablet.commands("hint")) == (1, [])


def test_drumming_on_the_house_leaves_one_tap_to_go_back(server, tablet):
    table_id = tablet.open(played(server, 2, pace=1)).table_id
    tablet.drum([centre(tablet.button("Start page"))] * 8, apart=0.35)
    expect(tablet.page.get_by_role("dialog")).to_have_count(0)
    tablet.tap(tablet.page.get_by_test_id("resume"))
    tablet.until(lambda: tablet.table_id == table_id)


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
    spot = [float(value.removesuffix("px")) for value in hand.evaluate("(e) => e.style.translate").split()]
    assert spot == pytest.approx(centre(tablet.pile), abs=1)


# The gate's numbers are seeded too, and every dialog that only an adult may see is noted.
WATCH = """
let seed = 6;
Math.random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
const showModal = HTMLDialogElement.prototype.showModal;
HTMLDialogElement.prototype.showModal = function () { noteDialog(this.className); showModal.call(this); };
"""


@pytest.mark.slow
@pytest.mark.timeout(900)
@pytest.mark.parametrize("touches", [400, pytest.param(2000, marks=pytest.mark.all_only)])
def test_random_touches_lose_no_game_and_leave_the_gate_shut(server, new_device, touches):
    device, rng, dialogs = new_device(reduced_motion="reduce"), Random(6), []
    device.context.expose_function("noteDialog", lambda name: dialogs.append(name))
    device.context.add_init_script(WATCH)
    visited = {device.open(server.create()["url"]).table_id}
    # Most touches aim at a button, and above all at one that is lit, or hardly any would make a move. Their
    # stamps run ahead of the clock, so that the page takes many of them for unhurried taps.
    buttons = """() => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")]
        .flatMap((e) => Array(e.matches("[data-next]") ? 12 : 1).fill(e.getBoundingClientRect()))
        .filter((b) => b.width).map((b) => [b.x + b.width / 2, b.y + b.height / 2])"""
    clock, spots = time.time(), []
    for touch in range(touches):
        if touch % 2 == 0:
            spots = device.page.evaluate(buttons)
        fingers = [
            rng.choice(spots) if spots and rng.random() < 0.7 else [rng.uniform(0, side) for side in TABLET]
            for _ in range(rng.choice([1, 1, 1, 1, 2, 3, 5]))
        ]
        clock = max(clock, time.time()) + rng.choice([0.1, 0.6, 0.6, 0.6])
        device.press(*fingers, radius=rng.choice([8, 8, 8, 55, 120]), at=clock)
        device.lift(at=clock + 0.05)
        visited.add(device.table_id)
    assert dialogs.count("gate") >= touches // 400
    assert not [name for name in dialogs if "sheet" in name]
    assert len(moves(device)) >= touches // 400
    assert device.page.evaluate("[visualViewport.scale, getSelection().toString()]") == [1, ""]
    remembered = at_home(device, "() => h.watchedTables(h.home()).map((table) => table.id)")
    for table_id in visited - {""}:
        table = server.http.get(f"/api/tables/{table_id}").json()
        is_lesson = table["card_no"] + table["left"] < 20
        assert table_id in remembered or is_lesson or table["phase"] == "over" or not table["card_no"]
