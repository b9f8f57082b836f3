import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE


def test_the_owl_beside_play_opens_the_lesson_of_the_chosen_mode(edition, tablet):
    tablet.open(edition.url).tap("Nobody wants a card")
    tablet.tap("Learn with the owl")
    state = tablet.wait(lambda state: state["lesson"])
    assert (state["mode"], state["left"]) == ("avoid", 6)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["classic", "avoid", "race"])
def test_tapping_only_where_the_hand_points_wins_the_lesson_and_starts_a_real_game(edition, new_device, mode):
    table = edition.create(mode, [{}, {"bot": "gentle"}], lesson=True, pace=0.1, look_ms=3000)
    phone = new_device(PHONE).open(table["url"])
    hand, ending = phone.page.locator(".finger"), None
    while phone.table_id == table["id"]:
        spot = hand.evaluate("(e) => e.style.translate.split(' ').map(parseFloat)")
        ending = phone.state
        phone.page.touchscreen.tap(*spot)
        phone.page.wait_for_timeout(300)
    assert (ending["phase"], ending["winners"]) == ("over", [0])
    expect(phone.pile).to_have_accessible_name("Pile, 52 cards")
