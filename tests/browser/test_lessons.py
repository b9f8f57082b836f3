import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, centre
from tests.browser.families import go, go_home, knowing
from tests.browser.scenes import hold_scenes_from_the_start, rush_scenes, step_scenes, watch

FINGER = "() => document.querySelector('.finger')?.style.translate"


def test_the_owl_opens_the_lesson_of_the_chosen_mode(server, tablet):
    tablet.open(server.url).tap("Nobody wants a card")
    state = tablet.open_lesson()
    assert (state["mode"], state["left"]) == ("avoid", 10)


def test_a_newcomer_gets_the_lesson_first_and_can_skip_it(edition, tablet):
    tablet.open(edition.url).tap(tablet.page.get_by_test_id("play"))
    tablet.wait(lambda state: state["lesson"])
    tablet.tap("Skip the lesson")
    tablet.wait(lambda state: not state["lesson"] and state["left"] == 52)
    tablet.tap("Start page")
    tablet.state = None
    tablet.tap(tablet.page.get_by_test_id("play"))
    assert tablet.wait(lambda state: True)["lesson"] is None


def test_a_lesson_that_was_left_goes_on_only_for_the_same_riders_and_only_for_a_while(edition, tablet):
    knowing(tablet, edition, {"name": "Mia", "learnt": []}, {"name": "Tom", "learnt": []})
    go(tablet, "Mia")
    tablet.act(tablet.pile)
    hers = tablet.table_id
    go_home(tablet)
    assert go(tablet, "Mia", "Tom")["card_no"] == 0
    go_home(tablet)
    assert (go(tablet, "Mia")["card_no"], tablet.table_id) == (1, hers)
    go_home(tablet)
    tablet.page.evaluate("const { now } = Date; Date.now = () => now() + 3_600_000; 0")
    state = go(tablet, "Mia")
    assert state["lesson"] and state["card_no"] == 0


@pytest.mark.slow
def test_race_is_taught_with_the_aids_that_the_game_has(server, tablet):
    table = server.create("race", [{}, {"bot": "gentle"}], lesson=True, look_ms=10_000, pace=0)
    tablet.open(table["url"]).act(tablet.pile)
    tablet.act(tablet.stall(1))
    tablet.wait(lambda state: state["look_left_ms"])
    expect(tablet.page.locator(".open-card [data-actor]")).to_have_count(3)
    expect(
        tablet.page.locator(":not(.lacking) > .silhouette:visible, .stall[data-light], .shown-yes")
    ).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize(
    "mode", ["classic", *(pytest.param(mode, marks=pytest.mark.all_only) for mode in ("avoid", "race"))]
)
def test_tapping_only_where_the_finger_points_wins_the_lesson_and_starts_a_real_game(
    server, new_device, mode
):
    table = server.create(mode, [{}, {"bot": "gentle"}], lesson=True, pace=0.1, look_ms=3000)
    phone = knowing(new_device(PHONE), server, "", mode=mode).open(table["url"])
    rush_scenes(phone)
    ending = None
    while phone.table_id == table["id"]:
        spot = phone.page.wait_for_function(FINGER).json_value()
        ending = phone.state
        phone.tap_at([float(length.removesuffix("px")) for length in spot.split()])
        phone.until(lambda tapped=ending: phone.state != tapped)
    assert (ending["phase"], ending["winners"]) == ("over", [0])
    assert bool(phone.commands("grab")) == (mode == "race")  # The finger points at the barn itself.
    expect(phone.pile).to_have_accessible_name("Pile, 52 cards")


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["hand", "hand_avoid", "match"])
def test_each_step_of_a_lesson_with_hands_is_acted_and_has_one_thing_to_tap(server, new_device, mode):
    phone = new_device(PHONE).open(server.create(mode, [{}, {"bot": "gentle"}], lesson=True, pace=0)["url"])
    rush_scenes(phone)
    pointed_at, acted = (
        phone.page.locator(".field [data-next]"),
        phone.page.locator(".stall .feeling, .numbered"),
    )
    while (state := phone.wait(lambda state: state["turn"] != 1))["phase"] != "over":
        expect(phone.page.get_by_test_id("table")).to_have_attribute("data-card-no", str(state["card_no"]))
        if state["card_no"] == 0:
            phone.page.locator(".finger").wait_for()
        expect(pointed_at).to_contain_class("hand-card")
        phone.tap(pointed_at)
        expect(pointed_at).to_contain_class("stall")
        acted.first.wait_for()
        phone.tap(pointed_at)
        phone.wait(lambda now, seq=state["seq"]: now["seq"] > seq)
    assert state["winners"] == [0]
    expect(phone.result.locator(".caption")).to_contain_text("Now for the real game.")


@pytest.mark.slow
@pytest.mark.all_only
def test_the_finger_waits_until_the_robot_has_its_row(server, tablet):
    tablet.open(server.create("hand_avoid", [{}, {"bot": "gentle"}], lesson=True, pace=0.15)["url"])
    seen = watch(tablet, ".doors", "body:has(.counted-as) .finger")
    while not (state := tablet.wait(lambda state: state["turn"] == 0))["scores"][1]:
        expect(tablet.page.get_by_test_id("table")).to_have_attribute("data-card-no", str(state["card_no"]))
        tablet.tap(tablet.page.locator(".hand-card[data-next]"))
        tablet.act(tablet.page.locator(".stall[data-next]"))
    tablet.until(lambda: ".doors" in seen())
    tablet.page.locator(".finger").wait_for()
    assert list(seen()) == [".doors"]


def test_a_pretended_crown_stays_in_the_owls_thought_bubble(server, tablet):
    hold_scenes_from_the_start(tablet)
    tablet.open(server.create("classic", [{}, {"bot": "gentle"}], lesson=True, pace=1)["url"])
    step_scenes(tablet, 2000)
    expect(tablet.page.locator('.bubble [data-actor="tractor"] .crowning')).to_be_visible()
    expect(tablet.page.locator(".stage > :not(.daydream), .player[data-leads]")).to_have_count(0)
    tablet.act(tablet.pile)
    expect(tablet.page.locator(".bubble")).to_have_count(0)


def test_the_lesson_of_together_shows_how_it_is_lost_and_then_how_it_is_won(server, tablet):
    hold_scenes_from_the_start(tablet)
    tablet.open(server.create("together", [{}, {"bot": "gentle"}], lesson=True, pace=0.1)["url"])
    bubble = tablet.page.locator(".bubble")
    for ms, lit, feeling in (300, 1, "worried"), (350, 3, "glad"):
        step_scenes(tablet, ms)
        expect(bubble.locator("[data-lit]")).to_have_count(lit)
        expect(bubble.locator(".unlit")).to_have_count(3 - lit)
        expect(bubble.locator(f'[data-feeling="{feeling}"]')).to_have_count(3)
    expect(tablet.page.get_by_test_id("lanterns").locator("[data-lit]")).to_have_count(0)


@pytest.mark.all_only
def test_in_a_shed_the_finger_points_at_the_free_place(server, tablet):
    tablet.open(server.create("match", [{}, {"bot": "gentle"}], lesson=True, pace=0)["url"])
    tablet.tap(tablet.page.locator(".hand-card[data-next]"))
    place = centre(tablet.page.locator(".stall[data-next] .free-place.offered"))
    spot = tablet.page.wait_for_function(FINGER).json_value()
    assert [float(length.removesuffix("px")) for length in spot.split()] == pytest.approx(place, abs=4)
