"""All against the storm: the lanterns, the one line, the ending and the next goal."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, play
from tests.browser.families import entries, go, go_home, knowing, open_sheet
from tests.browser.tables import ALL_SIX, link_to

pytestmark = pytest.mark.calm


def lit(place):
    return place.get_by_test_id("lanterns").locator("[data-lit]")


def test_every_full_barn_lights_a_lantern_and_all_win_with_no_crown(edition, tablet):
    tablet.open(link_to(edition, then=[ALL_SIX] * 4, mode="together"))
    play(tablet, moves=2)
    expect(tablet.page.get_by_role("img", name="1 of 2 lanterns are lit")).to_be_visible()
    expect(lit(tablet.page)).to_have_count(1)
    expect(tablet.page.locator(".winnings:visible > i")).to_have_count(1)
    expect(tablet.page.locator(".winnings:visible")).to_have_count(1)
    assert play(tablet)["winners"] == [0, 1]
    expect(tablet.result.get_by_role("heading")).to_have_text("We did it! We beat the storm!")
    expect(lit(tablet.result)).to_have_count(2)
    expect(tablet.page.locator("[href$='crown.svg']:visible")).to_have_count(0)
    review = tablet.open_review()
    review.get_by_role("button", name="All six!").last.click()
    expect(review.locator(".remark")).to_contain_text("We did it!")


def test_if_the_storm_is_first_they_see_how_near_it_was_and_every_animal_is_dry(server, new_device):
    phone = new_device(PHONE)
    halves = [("pony+goat+rabbit", 1), ("pony+goat+rabbit", 2), ("duck+chicken+mouse", 3)]
    phone.open(link_to(server, [(ALL_SIX, 1), *halves, ("duck+chicken+mouse", 4)], mode="together"))
    expect(phone.result.get_by_role("heading")).to_have_text("So close! Only one lantern to go.")
    expect(phone.result.get_by_role("img", name="1 of 2 lanterns are lit")).to_be_visible()
    expect(phone.result.locator(".marcher")).to_have_count(5)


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
    assert tablet.wait(lambda state: state["card_no"] < 52)["barns"] == 6
    assert entries(tablet, "skill")["tractor-1.together"]["games"] == 1
