"""A child's own farm in a browser. Its arithmetic and its data are tested in tests/page/farm.test.js."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.device import LAPTOP, PHONE, PHONE_SIDEWAYS, TABLET_UPRIGHT, centre
from tests.browser.ears import set_hidden
from tests.browser.families import at_home
from tests.browser.farms import (
    NAMES,
    OPEN,
    SIX,
    THIRTY,
    WAITING,
    come_to_rest,
    drag,
    hidden,
    off_screen,
    on_the_land,
    saved,
    slid,
    slide_all,
    thing,
    unwrapped,
    visit,
)
from tests.browser.scenes import hold_scenes, on_stage, step_scenes
from tests.browser.test_access import findings
from tests.browser.test_voice import LOCAL_ENGLISH, LOCAL_GERMAN, said, with_voices

pytestmark = pytest.mark.slow


def test_a_present_holds_three_new_things_also_after_a_reload_and_a_double_tap_takes_one(server, tablet):
    visit(with_voices(tablet, LOCAL_ENGLISH), server, WAITING, WAITING)
    hold_scenes(tablet)
    step_scenes(tablet, 5000)
    expect(tablet.page.get_by_test_id("offer")).to_have_count(0)
    on_stage(tablet, "async () => (await load('stage/clock')).clock.run()")
    first = unwrapped(tablet)
    assert len(first) == 3 and unwrapped(visit(tablet, server)) == first
    spot = centre(tablet.page.get_by_test_id("offer").first)
    # What lies under the second tap is the land by then.
    for at in (now := time.time(), now + 0.15):
        tablet.press(spot, at=at)
        tablet.lift(at=at + 0.05)
    picked = thing(tablet, first[0])
    expect(picked).to_be_visible()
    assert sorted((each and each[0]) or "" for each in saved(tablet)) == ["", first[0]]
    assert said(tablet)[-1].endswith("! Tap the grass to choose a place.")

    tablet.press((600, 450), at=now + 2)
    tablet.lift(at=now + 2.05)
    tablet.until(lambda: centre(picked) == pytest.approx((600, 450), abs=25))
    before = saved(tablet)
    assert not set(unwrapped(visit(tablet, server))) & set(first)
    assert saved(tablet) == before


@pytest.mark.all_only
def test_once_she_has_dragged_a_new_thing_the_farm_stops_asking_for_its_place(server, tablet):
    name = unwrapped(visit(tablet, server, WAITING))[0]
    tablet.tap(tablet.page.get_by_test_id("offer").first)
    caption = tablet.page.locator(".own-farm .said")
    expect(caption).to_contain_text("choose a place")
    come_to_rest(tablet)
    drag(tablet, centre(thing(tablet, name)), (600, 500))
    expect(caption).not_to_contain_text("choose a place")


def test_on_a_phone_the_present_can_wait_and_the_finger_points_at_something_to_play_with(server, new_device):
    phone = visit(new_device(PHONE, reduced_motion="reduce"), server, ("cow", 0.5, 0.5), WAITING)
    unwrapped(phone)
    assert (off_screen(phone), findings(phone)) == ([], [])
    phone.tap("Pick later")
    expect(thing(phone, "cow")).to_be_visible()
    assert on_the_land(phone) == sorted([*SIX, "cow"])
    pointed_at = phone.page.locator(".own-farm [data-next]:visible")
    labels = pointed_at.evaluate_all("all => all.map((it) => it.ariaLabel)")
    assert labels == ["The cow", "The pony", "The cloud: let it rain"]
    assert (saved(phone), findings(phone)) == ([("cow", 0.5, 0.5), WAITING], [])


@pytest.mark.all_only
def test_an_animal_uses_what_it_is_dropped_on_and_is_never_left_hidden(server, tablet):
    things = ("pig", 0.5, 0.9), ("pond", 0.9, 0.2), ("frog", 0.1, 0.6), ("tree", 0.35, 0.3)
    visit(with_voices(tablet, LOCAL_ENGLISH), server, *things)
    for animal, host in ("pig", "pond"), ("frog", "tree"), ("mouse", "pony"):
        drag(tablet, centre(thing(tablet, animal)), centre(thing(tablet, host)))
        expect(thing(tablet, animal)).to_have_attribute("data-with", host)
    assert said(tablet)[-3:] == [
        "Oh, the pig makes the pond all muddy!",
        "The frog has a snack!",
        "The mouse gets a ride!",
    ]
    come_to_rest(tablet)
    assert hidden(tablet) == []
    assert saved(tablet)[0][1] > 0.7

    # A thing that is dragged onto another steps aside, and so does an animal in its way.
    for below in "tree", "pony":
        drag(tablet, centre(thing(tablet, "pond")), centre(thing(tablet, below)))
        saved(tablet), come_to_rest(tablet)
        assert hidden(tablet) == []


def test_the_rain_sends_everybody_into_the_barn_and_the_sun_out_to_the_puddles(server, new_device):
    phone = visit(new_device(PHONE, reduced_motion="reduce"), server, ("cow", 0.5, 0.5), ("cat", 0.1, 0.9))
    barn = phone.page.get_by_test_id("barn").bounding_box()

    def outside():
        return [
            name for name in on_the_land(phone) if centre(thing(phone, name))[1] > barn["y"] + barn["height"]
        ]

    assert len(outside()) == 8
    phone.tap("The cloud")
    phone.until(lambda: outside() == [])
    assert hidden(phone) == off_screen(phone) == []
    phone.tap("The sun")
    expect(phone.page.locator('[data-with="puddle"]')).to_have_count(3)
    assert len(outside()) == 8


def test_animals_live_by_themselves_but_not_on_a_hidden_or_closed_farm(server, tablet):
    tablet.page.clock.install()
    page = visit(tablet, server, ("slide", 0.5, 0.5), luck=0.05).page
    page.evaluate("""() => {
        window.changes = 0;
        new MutationObserver((all) => { changes += all.filter((it) => it.target.matches(".thing")).length; })
            .observe(document.querySelector(".land"), { subtree: true, attributes: true });
    }""")

    def changes_in(ms):
        page.evaluate("changes = 0")
        page.clock.run_for(ms)
        return page.evaluate("changes")

    assert changes_in(3500)
    expect(page.locator('[data-with="slide"]')).to_have_count(1)
    set_hidden(tablet, True)
    changes_in(500)
    assert changes_in(20_000) == 0
    set_hidden(tablet, False)
    assert changes_in(3500)
    page.keyboard.press("Escape")
    expect(page.locator(".own-farm")).to_have_count(0)
    changes_in(500)
    assert changes_in(20_000) == 0


def test_a_finger_or_a_mouse_drags_a_thing_but_a_palm_or_a_miss_does_not(server, tablet):
    visit(tablet, server, ("tent", 0.2, 0.5), ("dog", 0.9, 0.1))
    before, tent = saved(tablet), thing(tablet, "tent")
    tablet.page.touchscreen.tap(600, 600)
    drag(tablet, centre(tent), (600, 500), radius=120)
    assert saved(tablet) == before

    drag(tablet, centre(tent), (600, 500))
    tablet.until(lambda: saved(tablet) != before)
    tablet.until(lambda: centre(tent) == pytest.approx((600, 500), abs=15))
    tent.hover()
    tablet.page.mouse.down()
    tablet.page.mouse.move(300, 400)
    tablet.page.mouse.up()
    tablet.until(lambda: centre(tent) == pytest.approx((300, 400), abs=15))
    expect(tablet.announced).not_to_contain_text("The tent")


def test_a_second_finger_neither_doubles_a_drag_nor_takes_the_pony_from_the_first(server, new_device):
    tablet = visit(new_device(reduced_motion="reduce"), server)
    pony = thing(tablet, "pony")
    (x, y), now = centre(pony), time.time()
    tablet.press((x - 15, y), at=now - 0.4)
    tablet.press((x + 15, y), at=now - 0.2)
    slide_all(tablet, -80)
    tablet.lift()
    assert centre(pony) == pytest.approx((x - 80, y), abs=4)

    tablet.press((x - 80, y))
    tablet.slide(x, y)
    tablet.press(centre(tablet.button("The cloud")))
    tablet.lift(newest_only=True)
    expect(thing(tablet, "goat")).to_have_attribute("data-with", "barn")
    assert centre(pony) == pytest.approx((x, y), abs=4)


def test_her_own_animals_go_into_the_barn_and_what_they_find_stays(server, new_device):
    things = ("pig", 0.5, 0.9), ("cow", 0.1, 0.6), ("pond", 0.9, 0.6)
    tablet = visit(new_device(reduced_motion="reduce"), server, *things)
    barn, pig = tablet.page.get_by_test_id("barn"), thing(tablet, "pig")
    drag(tablet, centre(pig), centre(barn))
    tablet.tap(thing(tablet, "cow"))
    tablet.tap(barn)
    inside = tablet.page.locator('[data-with="barn"]')
    expect(inside).to_have_count(2)
    assert inside.evaluate_all("all => all.map((it) => it.dataset.thing).sort()") == ["cow", "pig"]
    assert centre(pig)[1] < barn.bounding_box()["y"] + barn.bounding_box()["height"]

    drag(tablet, centre(pig), centre(thing(tablet, "pond")))
    expect(thing(tablet, "pond").locator(".prop")).to_be_visible()
    saved(tablet)
    expect(thing(visit(tablet, server), "pond").locator(".prop")).to_be_visible()


@pytest.mark.all_only
@pytest.mark.parametrize(
    ("things", "motion", "strokes"),
    [(30, "no-preference", True), (10, "no-preference", False), (30, "reduce", False)],
)
def test_the_finger_shows_a_stroke_only_if_there_is_more_land(server, new_device, things, motion, strokes):
    tablet = visit(new_device(reduced_motion=motion), server, *THIRTY[:things])
    thing(tablet, "pony").wait_for()
    start, end = tablet.page.evaluate("""async () => {
        (await import("/static/core/finger.js")).pointAfter(0);
        await new Promise((resolve) => setTimeout(resolve));
        const finger = document.querySelector(".own-farm > .finger");
        return [0.2, 0.8].map((share) => {
            for (const each of finger.getAnimations())
                each.currentTime = share * each.effect.getTiming().duration;
            const { x, y, width } = finger.getBoundingClientRect();
            return [x + width * 0.4, y];
        });
    }""")
    assert (start[0] - end[0] > 300) == strokes
    if strokes:
        drag(tablet, start, end)
        assert slid(tablet) > 300


def test_finger_wheel_keys_and_what_she_carries_slide_the_land(server, new_device):
    tablet = visit(new_device(reduced_motion="reduce"), server, *THIRTY)
    drag(tablet, (800, 230), (500, 230))
    assert (slid(tablet), tablet.page.locator(".refused").count()) == (300, 0)
    tablet.page.mouse.move(500, 230)
    tablet.page.mouse.wheel(0, 200)
    tablet.until(lambda: slid(tablet) > 300)
    tablet.page.keyboard.press("End")
    expect(tablet.announced).to_contain_text("The wood")
    thing(tablet, "pony").focus()
    assert 0 < centre(thing(tablet, "pony"))[0] < 1024

    tablet.page.keyboard.press("Home")
    name, *_ = THIRTY[4]
    hold_scenes(tablet)
    tablet.press(centre(thing(tablet, name)))
    tablet.slide(1000, 500)
    tablet.next_frames()
    step_scenes(tablet, 4000)
    tablet.slide(500, 500)
    tablet.lift()
    assert centre(thing(tablet, name)) == pytest.approx((500, 500), abs=4)
    after = saved(tablet)
    assert after[4][1] > 3 and slid(tablet) > 3000
    assert [each[1] for each in after[:4]] == pytest.approx([each[1] for each in THIRTY[:4]], abs=0.15)


@pytest.mark.parametrize("size", [(412, 380), (240, 427)])
def test_on_the_smallest_screens_every_button_is_in_reach(server, new_device, size):
    phone = visit(new_device(size, reduced_motion="reduce"), server, ("cow", 0.5, 0.5), WAITING)
    phone.tap("Pick later")
    covered = phone.page.locator(".own-farm button:visible").evaluate_all("""all => all.filter((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2)?.closest("button") !== button;
    }).map((button) => button.ariaLabel)""")
    assert covered == off_screen(phone) == []


@pytest.mark.all_only
def test_a_closed_farm_leaves_no_listener_behind(server, new_device):
    tablet = visit(new_device(reduced_motion="reduce"), server, WAITING)

    def listeners_after(visits):
        for _ in range(visits):
            tablet.button("Open the present").click(force=True)
            tablet.page.get_by_test_id("offer").first.click(force=True)
            expect(tablet.page.locator(".newcomer")).to_be_visible()
            tablet.page.keyboard.press("Escape")
            expect(tablet.page.locator(".own-farm")).to_have_count(0)
            at_home(tablet, "() => h.change((home) => h.givePresent(home, 'mia', home.moment.luck))")
            tablet.page.evaluate(OPEN)
        tablet.page.wait_for_timeout(1500)
        tablet.devtools.send("HeapProfiler.collectGarbage")
        return tablet.devtools.send("Memory.getDOMCounters")["jsEventListeners"]

    # Each of her things that is on the open farm has five. A farm that stayed would add more than twenty.
    before = listeners_after(2)
    assert listeners_after(4) - before < 4 * 10


@pytest.mark.parametrize(("locale", "motion"), [("en-GB", "no-preference"), ("de-DE", "reduce")])
def test_each_thing_answers_with_its_name_and_a_movement_of_its_own(server, new_device, locale, motion):
    device = with_voices(new_device(locale=locale, reduced_motion=motion), LOCAL_ENGLISH, LOCAL_GERMAN)
    visit(device, server, *THIRTY)
    touch_all = """(all, six) => all.filter((thing) => !six.includes(thing.dataset.thing)).map((thing) => {
        document.querySelector(".thing.chosen")?.click();
        thing.click();
        if (thing.querySelector(".actor")) return [thing.ariaLabel, null];
        const [move] = thing.querySelector(".figure").getAnimations({ subtree: true });
        return [thing.ariaLabel, move.effect.getKeyframes().map((frame) => frame.transform ?? "").join("")];
    })"""
    expect(device.page.get_by_test_id("thing")).to_have_count(len(NAMES) + len(SIX))
    moves = dict(device.page.locator(".thing").evaluate_all(touch_all, SIX))
    # An animal is a puppet, whose tricks test_cast.py covers.
    of_things = [move for move in moves.values() if move is not None]
    assert len(set(of_things) - {""}) == (0 if motion == "reduce" else len(of_things))
    assert all(re.fullmatch(r"The .+" if locale == "en-GB" else r"D(er|ie|as) .+", name) for name in moves)
    # The tree and the beehive drop something to eat, and then the voice says who comes for it.
    assert len({f"{name}!" for name in moves} - set(said(device))) == 2
    loaded = "Promise.all([...document.querySelectorAll('.own-farm img')].map((image) => image.decode()))"
    assert device.page.evaluate(loaded)


def test_the_keyboard_unwraps_picks_moves_plays_and_leaves(server, new_device):
    laptop = new_device(LAPTOP, has_touch=False, reduced_motion="reduce")
    keys = visit(laptop, server, *THIRTY[:10], WAITING).page.keyboard
    expect(laptop.button("Open the present")).to_be_focused()
    keys.press("Enter")
    name = laptop.page.locator("[data-offer]:focus").get_attribute("data-offer")
    keys.press("Enter")
    expect(thing(laptop, name)).to_be_focused()
    _, x, _ = saved(laptop)[10]
    assert x > 1 and 0 < centre(thing(laptop, name))[0] < LAPTOP[0]
    for _ in range(14):
        keys.press("ArrowRight")
    expect(thing(laptop, name)).to_be_focused()
    assert saved(laptop)[10][1] == pytest.approx(min(x + 0.7, 1.97), abs=0.04)
    assert 0 < centre(thing(laptop, name))[0] < LAPTOP[0]
    thing(laptop, "goat").press("Enter")
    thing(laptop, name).press("Enter")
    expect(thing(laptop, "goat")).to_have_attribute("data-with", name)
    expect(laptop.announced).to_contain_text("The goat ")
    keys.press("Escape")
    expect(laptop.page.locator(".own-farm")).to_have_count(0)


def test_on_a_released_farm_with_a_heap_nothing_is_hidden_on_any_screen_and_nothing_is_rewritten(
    server, new_device
):
    heap = [(name, 0.5, 0.5 + at / 1000) for at, name in enumerate(NAMES)]
    phone = visit(new_device(PHONE, reduced_motion="reduce"), server, *heap)
    for size in (PHONE, PHONE_SIDEWAYS, TABLET_UPRIGHT, LAPTOP):
        phone.resize(size)
        phone.page.keyboard.press("Home")
        for _ in range(5):
            assert hidden(phone) == []
            phone.page.keyboard.press("PageDown")
        assert on_the_land(phone) == sorted(NAMES + SIX)
    assert saved(phone) == heap


@pytest.mark.all_only
def test_another_tab_takes_the_gift_and_a_newer_releases_thing_is_kept(server, tablet):
    strange = [("unicorn", 0.69, 0.88), ("constructor", 7.5, 0.5), ("hedgehog", -3, 9)]
    first_tab = visit(tablet, server, *strange, WAITING).page
    tablet.new_tab()
    name, *_ = unwrapped(visit(tablet, server))
    tablet.tap(tablet.page.get_by_test_id("offer").first)
    expect(first_tab.get_by_test_id("thing")).to_have_count(2 + len(SIX))
    expect(first_tab.locator(".unwrapping")).to_be_hidden()
    *kept, (picked, *spot) = saved(tablet)
    assert (kept, picked, off_screen(tablet)) == (strange, name, [])
    assert spot != [0.69, 0.88]


@pytest.mark.all_only
def test_a_tap_on_the_barn_calls_an_animal_in_and_it_crosses_over_the_pond_in_its_way(server, tablet):
    visit(tablet, server, ("pond", 0.5, 0.45))
    mouse, pond = thing(tablet, "mouse"), thing(tablet, "pond")
    drag(tablet, centre(mouse), (centre(pond)[0], 640))
    come_to_rest(tablet)
    tablet.tap(mouse)
    mouse.evaluate("""(it) => {
        window.depths = [];
        new MutationObserver(() => depths.push(Number(getComputedStyle(it).zIndex)))
            .observe(it, { attributeFilter: ["style"] });
    }""")
    barn = tablet.page.get_by_test_id("barn")
    tablet.tap(barn)
    come_to_rest(tablet)
    assert centre(mouse)[1] < barn.bounding_box()["y"] + barn.bounding_box()["height"]
    depths, of_the_pond = (
        tablet.page.evaluate("depths"),
        int(pond.evaluate("it => getComputedStyle(it).zIndex")),
    )
    assert min(depths[:2]) > of_the_pond > depths[-1]


def test_at_the_edge_an_animal_lies_down_on_the_other_side_of_the_fire(server, new_device):
    tablet = visit(new_device(reduced_motion="reduce"), server, ("campfire", 0, 0.9))
    pony, fire = thing(tablet, "pony"), thing(tablet, "campfire")
    drag(tablet, centre(pony), centre(fire))
    expect(pony.locator(".actor")).to_have_attribute("data-feeling", "asleep")
    assert centre(pony)[0] > fire.bounding_box()["x"] + fire.bounding_box()["width"]
