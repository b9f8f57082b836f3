"""All against the storm: the lanterns, the two endings, the review and the next goal."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, play
from tests.browser.ears import with_ears
from tests.browser.families import entries, go, go_home, knowing, open_sheet
from tests.browser.scenes import hold_scenes, on_stage, rush_scenes, step_scenes, watch
from tests.browser.tables import ALL_SIX, link_to

SIGNS_OF_A_WIN = (".rainbow", ".sun", ".cheering", ".marcher", ".owl[data-pose=cheers]")
SIGNS_OF_A_LOSS = (".scenery .storm", ".umbrella")
# Which of these sounds have been played, known by their lengths.
HEARD = """async () => {
    const { effect } = await load("speech/audio/effects");
    const wasPlayed = (name) => sources.some(({ buffer }) => buffer.length === effect(name).length);
    return ["thunder", "fanfare", "comfort"].filter(wasPlayed);
}"""


def lit(place):
    return place.get_by_test_id("lanterns").locator("[data-lit]")


@pytest.mark.calm
def test_every_full_barn_lights_a_lantern_and_all_win_with_no_crown(edition, tablet):
    tablet.open(link_to(edition, then=[ALL_SIX] * 4, mode="together"))
    play(tablet, moves=2)
    expect(tablet.page.get_by_role("img", name="1 of 2 lanterns are lit")).to_be_visible()
    expect(lit(tablet.page)).to_have_count(1)
    lantern, barn = lit(tablet.page).bounding_box(), tablet.stall(1).locator(".barn").bounding_box()
    assert all(
        0 < lantern[axis] - barn[axis] < barn[side] for axis, side in (("x", "width"), ("y", "height"))
    )
    assert play(tablet)["winners"] == [0, 1]
    expect(tablet.result.get_by_role("heading")).to_have_text("We did it! We beat the storm!")
    expect(lit(tablet.result)).to_have_count(2)
    expect(tablet.page.locator("[href$='crown.svg']:visible")).to_have_count(0)
    review = tablet.open_review()
    expect(review.get_by_role("img", name="0 of 2 lanterns are lit")).to_be_visible()
    review.locator(".marks button").last.click()
    expect(lit(review)).to_have_count(2)
    expect(review).not_to_contain_text("cards")
    expect(review.locator(".standings")).to_have_text("2 of 2 lanterns are lit")
    expect(review.locator(".remark")).to_contain_text("We did it!")


def seen(device, selectors):
    return [device.page.locator(selector).first.is_visible() for selector in selectors]


def test_a_win_keeps_the_storm_off(server, new_device):
    tablet = with_ears(new_device())
    tablet.open(link_to(server, [("duck", 2)], ["pony"], "together", showing=ALL_SIX, pace=1))
    scenes = watch(tablet, ".flaring", ".storming", ".clearing")
    rush_scenes(tablet)
    tablet.act(tablet.stall(1))
    tablet.page.locator(".counted").wait_for()
    assert list(scenes()) == [".flaring", ".clearing"]
    assert all(seen(tablet, SIGNS_OF_A_WIN)) and not any(seen(tablet, SIGNS_OF_A_LOSS))
    tablet.until(lambda: on_stage(tablet, HEARD) == ["fanfare"])


def test_if_the_storm_is_first_the_lanterns_shine_through_it_and_it_rains_on(server, new_device):
    phone = with_ears(new_device(PHONE))
    halves = [("pony+goat+rabbit", 1), ("pony+goat+rabbit", 2), ("duck+chicken+mouse", 3)]
    phone.open(link_to(server, [(ALL_SIX, 1), *halves], [], "together", showing="duck+chicken+mouse", pace=1))
    hold_scenes(phone)
    phone.act(phone.stall(4))
    phone.result.wait_for(state="attached")
    step_scenes(phone, 2500)
    expect(phone.page.locator(".storming .field [data-lit] .flame")).to_be_visible()
    rush_scenes(phone)
    phone.page.locator(".counted").wait_for()
    expect(phone.result.get_by_role("heading")).to_have_text("So close! Only one lantern to go.")
    expect(phone.result.get_by_role("img", name="1 of 2 lanterns are lit")).to_be_visible()
    expect(phone.result.locator(".refuge .actor")).to_have_count(6)
    assert all(seen(phone, SIGNS_OF_A_LOSS)) and not any(seen(phone, SIGNS_OF_A_WIN))
    phone.until(lambda: on_stage(phone, HEARD) == ["thunder", "comfort"])


@pytest.mark.calm
@pytest.mark.slow
def test_a_new_game_has_the_groups_goal_or_the_one_that_an_adult_has_set(server, tablet):
    knowing(tablet, server, "Mia").tap("All together")
    assert (go(tablet)["mode"], tablet.state["barns"]) == ("together", 7)
    go_home(tablet)
    open_sheet(tablet, "Which game?").get_by_role("radio", name="Many").check()
    tablet.page.keyboard.press("Escape")
    tablet.page.get_by_test_id("play").wait_for()
    tablet.state = None
    tablet.page.evaluate("document.querySelector('.fresh').click()")
    assert tablet.wait(lambda state: True)["barns"] == 9


@pytest.mark.calm
def test_a_lost_game_lowers_the_goal_of_the_rematch(server, tablet):
    knowing(tablet, server, "Mia")
    table = server.create(
        "together", [{"person": "tractor-1", "name": "Mia"}, {"bot": "random"}], pace=0, barns=11
    )
    with server.connect(table["id"], table["token"]) as hands:
        tablet.open(table["url"])
        while hands.state["phase"] != "over":
            hands.move() if hands.state["turn"] == 0 else hands.next("state")
    tablet.tap(tablet.result.get_by_role("button", name="Play again"))
    assert tablet.wait(lambda state: state["card_no"] < 52)["barns"] == 10
    assert entries(tablet, "skill")["tractor-1.together"]["games"] == 1
